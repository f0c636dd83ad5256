//! Mastermind: scoring, judging and solving.
//!
//! A [`Judge`] rules on the guesses of a game. A [`Solver`] takes a [`Position`] and gives the next guess, or a
//! whole [`Tree`] of them.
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

mod board;
mod code;
mod engine;
mod feedback;
mod floor;
mod improve;
mod judge;
mod monitor;
mod position;
mod proof;
mod search;
mod solver;
mod span;
mod strategy;
mod tree;

pub use board::{Board, BoardError};
pub use code::{Code, CodeError};
pub use feedback::Feedback;
pub use judge::{Contradiction, Judge, Ruling};
pub use monitor::Monitor;
pub use position::{NotOnBoard, Position, Suspect};
pub use solver::{Solution, SolveError, Solver};
pub use strategy::{Strategy, UnknownStrategy};
pub use tree::{Summary, Tree, Unsolved};
