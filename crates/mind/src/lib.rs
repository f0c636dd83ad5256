//! Mastermind: scoring and judging.
//!
//! ```
//! use adivina_mind::{Code, Judge};
//!
//! let mut judge = Judge::new(Code::new(&[1, 4, 4, 5, 7])?);
//! let first = judge.judge(Code::new(&[2, 3, 4, 5, 6])?);
//! let second = judge.judge(Code::new(&[2, 4, 4, 5, 8])?);
//! assert_eq!((first.feedback.exact, first.feedback.near, first.coherent), (2, 0, true));
//! assert_eq!((second.feedback.exact, second.feedback.near, second.coherent), (3, 0, false));
//! # Ok::<(), adivina_mind::CodeError>(())
//! ```

mod code;
mod feedback;
mod judge;
mod span;

pub use code::{Code, CodeError};
pub use feedback::Feedback;
pub use judge::{Contradiction, Judge, Ruling};
