//! A piece of work, and whoever does it.

use adivina_messages::{Message, msg};
use adivina_runner::{Batch, BuildFailure, Limits, MachineFault, Source, Talk, Transcript};
use serde::{Deserialize, Serialize};

use crate::RunError;

/// A program to build, and perhaps to run. It holds no path of any machine.
#[derive(Debug, Clone)]
pub struct Job<'a> {
    /// The same whenever the work is, in any run.
    pub id: String,
    /// Whose program it is, for messages.
    pub owner: &'a str,
    /// The program.
    pub source: &'a Source,
    /// Its hash.
    pub source_hash: &'a str,
    /// A short talk on which a new program is tried, to learn whether it starts and whether it
    /// needs a terminal.
    pub probe: Option<&'a Talk>,
    /// What it may use in that, and in a trial of its language.
    pub probe_limits: Limits,
    /// What to run it on. With none, it is only built and tried.
    pub run: Option<Run<'a>>,
    /// Whether it must have its machine to itself.
    pub is_alone: bool,
}

/// One run of a program.
#[derive(Debug, Clone, Copy)]
pub struct Run<'a> {
    /// What it is given.
    pub input: &'a Input,
    /// What it may use.
    pub limits: Limits,
}

/// What a program is given.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Input {
    /// Lines, one at a time. The probe decides whether it gets a terminal.
    Talk(Talk),
    /// A file.
    Batch(Batch),
}

/// What came of a [`Job`].
#[derive(Debug, Serialize, Deserialize)]
pub enum Outcome {
    /// The program can run.
    Done {
        /// What it was built and run with.
        toolchain: String,
        /// What it did, if the job had a run.
        transcript: Option<Transcript>,
    },
    /// It cannot.
    Refused(Refusal),
}

/// Why a program cannot run, for its author.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Refusal {
    /// It does not build.
    Build(BuildFailure),
    /// Its own run command cannot be started, and the shell said this.
    Start(String),
}

/// Takes the outcome of the job with this index.
pub type OnOutcome<'a> = dyn Fn(usize, Outcome) -> Result<(), RunError> + Sync + 'a;

/// Carries out jobs: on this machine, or through workers elsewhere.
pub trait Executor: Sync {
    /// Whether programs are confined.
    fn is_sandboxed(&self) -> bool;

    /// Why `source` cannot be run for want of a compiler, if that is known beforehand.
    fn lacks(&self, _source: &Source, _limits: Limits) -> Option<MachineFault> {
        None
    }

    /// Reports each job's outcome exactly once, in any order. It stops at the first error.
    fn carry_out(&self, jobs: &[Job<'_>], on_outcome: &OnOutcome<'_>) -> Result<(), RunError>;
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
