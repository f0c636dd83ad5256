//! Predicts the next number of a sequence, as the oracles of Oráculo do, and composes sequences for
//! its gods.
//!
//! ```
//! use adivina_oracle::{Model, Number, Oracle};
//!
//! let mut oracle = Oracle::new(Model::Champion);
//! let mut prediction = None;
//! for value in [1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144] {
//!     prediction = Some(oracle.predict_after(Number::try_from(value)?));
//! }
//! assert_eq!(prediction.map(Number::get), Some(233));
//! # Ok::<(), adivina_oracle::NumberError>(())
//! ```

mod arithmetic;
mod catalogue;
mod champion;
mod compose;
mod experts;
mod habits;
mod history;
mod lattice;
mod mixer;
mod model;
mod number;
mod regression;
mod simple;
mod team;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

/// The version of `rand` whose generators this crate takes.
pub use rand;

pub use champion::{Explanation, explain};
pub use compose::{Composition, compose};
pub use model::{Model, Oracle, UnknownModel};
pub use number::{Number, NumberError};
