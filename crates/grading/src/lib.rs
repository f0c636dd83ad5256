//! The Mastermind rules as a programming exercise: tests for it, and the marking of solutions.
//!
//! This crate is internal to `adivina` and promises no stable API.

mod attempt;
mod compare;
mod feedback;
mod file_names;
mod game;
mod generate;
mod habit;
mod mark;
mod marks;
mod paper;
mod similar;
mod submissions;
mod verdict;
mod worksheet;

pub use compare::{Mistake, compare, why_incoherent};
pub use feedback::{Feedback, statement};
pub use game::{Game, Test};
pub use generate::generate;
pub use habit::Habit;
pub use mark::{Marked, Marker};
pub use marks::Marks;
pub use paper::Allowed;
pub use similar::Similar;
pub use submissions::{Absence, Submission, submissions};
pub use verdict::{TestResult, Verdict};
pub use worksheet::{Worksheet, for_canvas};
