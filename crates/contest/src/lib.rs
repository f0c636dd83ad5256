//! Runs Oráculo contests: entries become jobs, jobs become plays, and plays become standings and reports.
//!
//! This crate is internal to `adivina` and promises no stable API.

mod anonymous;
mod check;
mod crew;
mod edition;
mod entry;
mod error;
mod folder;
pub mod god;
mod inbox;
mod last_run;
mod local;
mod play;
mod referee;
mod report;
mod results;
mod run;
pub mod sequence;
mod settings;
pub mod starter;
mod store;

pub use check::{Findings, Turn, check};
pub use crew::{Crew, OnOutcome, Outcome, Refusal, Task};
pub use edition::Edition;
pub use entry::{Entry, read_program};
pub use error::{ContestError, cannot_write};
pub use folder::{Contest, private_folder, require_contest};
pub use inbox::{Filing, Inbox};
pub use local::LocalCrew;
pub use play::{Play, Player, Round, Verdict};
pub use referee::{Event, Plays, Ready, Referee};
pub use results::{Results, Standing};
pub use run::{Field, RunOptions, run};
pub use settings::{Settings, unknown_oracle};
pub use store::Store;
