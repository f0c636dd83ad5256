//! Whoever builds and plays for the referee: this machine's threads, or workers elsewhere.

use adivina_messages::{Message, msg};
use adivina_oracle::Number;
use adivina_runner::{BuildFailure, Limits, Source};
use serde::{Deserialize, Serialize};

use crate::{ContestError, Play};

/// One piece of work. It holds no path of any machine.
#[derive(Debug, Clone)]
pub struct Task<'a> {
    /// The same whenever the work is, in any run.
    pub id: String,
    /// Whose program it is, for messages.
    pub player: &'a str,
    /// The program.
    pub source: &'a Source,
    /// Its hash.
    pub source_hash: &'a str,
    /// What it may use for each 1000 numbers.
    pub limits: Limits,
    /// The sequence to play. With none, the program is only built and tried.
    pub numbers: Option<&'a [Number]>,
    /// Whether it must have its machine to itself.
    pub is_alone: bool,
}

/// What came of a [`Task`].
#[derive(Debug)]
pub enum Outcome {
    /// The program can play.
    Done {
        /// What it was built and run with.
        toolchain: String,
        /// Its play, if the task had a sequence.
        play: Option<Play>,
    },
    /// It cannot.
    Refused(Refusal),
}

/// Why a program cannot play, for its author.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Refusal {
    /// It does not build.
    Build(BuildFailure),
    /// Its own run command cannot be started, and the shell said this.
    Start(String),
}

/// Takes the outcome of the task with this index.
pub type OnOutcome<'a> = dyn Fn(usize, Outcome) -> Result<(), ContestError> + Sync + 'a;

/// Carries out tasks.
pub trait Crew: Sync {
    /// Whether programs are confined.
    fn is_sandboxed(&self) -> bool;

    /// Reports each task's outcome exactly once, in any order. It stops at the first error.
    fn carry_out(&self, tasks: &[Task<'_>], on_outcome: &OnOutcome<'_>) -> Result<(), ContestError>;
}

impl Refusal {
    /// A headline, with what was printed below it.
    pub fn message(&self) -> Message {
        match self {
            Self::Build(failure) => failure.message(),
            Self::Start(log) => msg!(run_command_fails, log),
        }
    }
}
