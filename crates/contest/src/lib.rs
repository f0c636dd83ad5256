//! Runs Oráculo contests: entries become jobs, jobs become plays, and plays become standings and
//! reports.
//!
//! This crate is internal to `adivina` and promises no stable API.

mod anonymous;
mod check;
mod edition;
mod entry;
mod folder;
pub mod god;
mod inbox;
mod last_run;
mod play;
mod referee;
mod report;
mod results;
mod run;
pub mod sequence;
mod settings;
pub mod starter;
mod stored_play;

pub use check::{Findings, Turn, check};
pub use edition::Edition;
pub use entry::{Entry, read_program};
pub use folder::{Contest, open_cache, private_folder, require_contest};
pub use inbox::{Filing, Inbox};
pub use play::{Play, Player, Round, Verdict};
pub use referee::{Plays, Referee};
pub use results::{Results, Standing};
pub use run::{Lineup, Played, RunOptions, run};
pub use settings::{Settings, unknown_oracle};
