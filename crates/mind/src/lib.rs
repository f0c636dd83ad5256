//! Mastermind: scoring, judging and solving.
//!
//! | to | use |
//! |---|---|
//! | read and write codes | [`Code`]'s `parse` and `to_string`, or a [`Notation`] |
//! | judge a game, or a MIND.DAT | [`Judge`], [`GameFile`] |
//! | play a guess at a time | [`Game`], [`Position`] |
//! | get a hint or a review | [`Adviser`] |
//! | build a whole strategy | [`Solver`], [`Tree`] |
//! | load and save one | [`TreeFile`] |
//! | make puzzles | [`PuzzleMaker`] |
//!
//! The feature `serde` makes codes, feedback, boards, rulings, hints and reviews serialisable.
//! Items that these pages do not show are for the `adivina` program alone, and may change.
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

mod advice;
mod board;
mod code;
mod engine;
mod feedback;
mod floor;
mod game;
mod game_file;
mod greedy;
mod improve;
#[doc(hidden)]
pub mod json;
mod judge;
mod monitor;
mod node;
mod notation;
mod position;
mod proof;
mod puzzle;
mod read_error;
mod search;
#[cfg(feature = "serde")]
mod serial;
mod solver;
mod span;
mod strategy;
mod suspects;
mod tree;
mod tree_file;
#[doc(hidden)]
pub mod wording;

pub use advice::{Adviser, Basis, Comparison, Effect, Hint, ReviewedGuess};
pub use board::{Board, BoardError};
pub use code::{Code, CodeError};
pub use feedback::Feedback;
pub use game::Game;
pub use game_file::GameFile;
pub use judge::{Contradiction, Judge, Ruling};
pub use monitor::Monitor;
pub use notation::{Notation, Symbols};
pub use position::{NotOnBoard, Position};
pub use puzzle::{Puzzle, PuzzleMaker};
pub use read_error::ReadError;
pub use solver::{Solution, SolveError, Solver};
pub use strategy::{Strategy, UnknownStrategy};
pub use suspects::{Impossibility, Suspect};
pub use tree::{Summary, Tree, Unsolved};
pub use tree_file::TreeFile;
