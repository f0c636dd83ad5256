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
mod exact;
mod experts;
mod explain;
mod expression;
mod history;
mod integer;
mod lattice;
mod mixer;
mod model;
mod modulus;
mod network;
mod number;
mod profile;
mod regression;
mod safeguard;
mod simple;
mod statement;
mod team;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

/// The version of `rand` whose generators this crate takes.
pub use rand;

pub use compose::{Composition, compose};
pub use exact::{Continuation, next_terms};
pub use explain::{Explanation, explain};
#[doc(hidden)]
pub use expression::Function;
pub use integer::{Integer, IntegerError};
pub use model::{Model, Oracle, UnknownModel};
pub use number::{Number, NumberError};
