//! Faults of the machine, and those of a program that does not build.

use adivina_messages::{Message, ToValue, msg};
use adivina_text::Problem;
use serde::{Deserialize, Serialize};

use crate::plan::LONGEST_COMMAND;

/// Something is wrong with this machine. It must never be turned into a score.
#[derive(Debug, Clone, thiserror::Error)]
#[error(transparent)]
pub struct MachineFault(pub Problem);

impl MachineFault {
    /// What is wrong, and how to mend it.
    pub fn new(message: Message, help: Message) -> Self {
        Self(Problem::new(message).help(help))
    }

    pub(crate) fn running(error: impl ToValue) -> Self {
        let help = msg!(programs_run_temporary);
        Self::new(msg!(cannot_run_programs, error), help)
    }
}

/// Why a program does not build, for its author. Unless it says otherwise, a text is the start of
/// what was printed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum BuildFailure {
    /// The build ended with an error.
    Failed(String),
    /// It passed its time.
    TooSlow(String),
    /// It passed its memory or its space.
    TooLarge(String),
    /// It has or makes a file whose path cannot be used. The text is that path.
    UnfitPath(String),
    /// A command is longer than a program can be started with.
    LongCommand,
}

impl BuildFailure {
    /// A headline, with what the build printed below it.
    pub fn message(&self) -> Message {
        match self {
            Self::Failed(log) if log.trim().is_empty() => msg!(build_fails_silently),
            Self::Failed(log) => msg!(build_fails, log = log.trim_end()),
            Self::TooSlow(log) => msg!(build_too_slow, log = log.trim_end()),
            Self::TooLarge(log) => msg!(build_too_large, log = log.trim_end()),
            Self::UnfitPath(path) => msg!(build_unfit_path, path),
            Self::LongCommand => msg!(build_long_command, kibibytes = LONGEST_COMMAND >> 10),
        }
    }
}
