//! Runs Oráculo contests: entries become jobs, jobs become plays, and plays become standings and reports.
//!
//! This crate is internal to `adivina` and promises no stable API.

mod anonymous;
mod check;
mod entry;
mod error;
mod folder;
pub mod god;
mod play;
mod program_files;
mod referee;
mod report;
mod results;
mod run;
pub mod sequence;
mod settings;
pub mod starter;
mod store;

pub use check::{Findings, check};
pub use entry::{Entry, read_program};
pub use error::ContestError;
pub use folder::Contest;
pub use play::{Play, Player, Round, Verdict};
pub use referee::{Event, Plays, Ready, Referee};
pub use results::{Results, Standing};
pub use run::{Field, RunOptions, run};
pub use settings::Settings;
