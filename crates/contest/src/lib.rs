//! Runs Oráculo contests: entries become jobs, jobs become plays, and plays become standings and
//! reports.
//!
//! This crate is internal to `adivina` and promises no stable API.

mod anonymous;
mod check;
mod club;
mod copies;
mod deadline;
mod edition;
mod entry;
mod fault;
mod folder;
pub mod god;
mod inbox;
mod ladder;
mod last_run;
mod play;
mod published;
mod referee;
mod replay;
mod report;
mod results;
mod revealed;
mod run;
pub mod sequence;
mod settings;
pub mod starter;
mod stored;
mod stored_play;

pub use check::{Findings, Turn, check};
pub use copies::{Shared, shared_among};
pub use deadline::{Deadline, clock_time, now};
pub use edition::Edition;
pub use entry::{Entry, playable, read_program};
pub use fault::Fault;
pub use folder::{Contest, entrant_name, open_cache, private_folder, require_contest};
pub use inbox::{Draft, Filing, Inbox};
pub use ladder::{Ladder, Rung};
pub use play::{Play, Player, Round, Verdict};
pub use published::{Account, Outline, Shelf, ToldFault, publish, withdraw};
pub use referee::{Plays, Referee};
pub use replay::{Replay, ReplayedRound, replay};
pub use results::{Results, Standing};
pub use run::{Lineup, Played, RunOptions, run, warnings};
pub use settings::Settings;
