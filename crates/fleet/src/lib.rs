//! What the program and the site do with a registry of names, and how they word it.
//!
//! This crate is internal to `adivina` and promises no stable API.
//!
//! A [`Task`] is one command's work. A [`Place`] performs it on a file, or sends it to a site, which
//! performs it in the same way.

mod client;
pub mod export;
pub mod import;
pub mod issue;
pub mod labels;
pub mod look;
mod place;
mod row;
mod task;
mod trouble;
pub mod wording;

pub use place::Place;
pub use row::{EventRow, Named, Row};
pub use task::{Effect, Outcome, Request, Task};
pub use trouble::{Blame, Trouble};
