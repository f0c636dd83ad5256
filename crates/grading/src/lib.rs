//! The Mastermind rules as a programming exercise: tests for it, and the marking of solutions.
//!
//! This crate is internal to `adivina` and promises no stable API.

mod compare;
mod game;
mod generate;
mod mark;
mod submissions;

pub use compare::{Mistake, compare, why_incoherent};
pub use game::{Game, Test};
pub use generate::generate;
pub use mark::{Marker, Marks, TestResult, Verdict};
pub use submissions::{Submission, submissions};
