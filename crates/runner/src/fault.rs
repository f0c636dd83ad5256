//! Faults of the machine, and those of a program that does not build.

use std::fmt::{self, Display};

use adivina_text::{Problem, pick, tr};
use serde::{Deserialize, Serialize};

use crate::source::LONGEST_COMMAND;

/// Something is wrong with this machine. It must never be turned into a score.
#[derive(Debug, Clone, thiserror::Error)]
#[error(transparent)]
pub struct MachineFault(pub Problem);

impl MachineFault {
    /// What is wrong, and how to mend it.
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self(Problem::new(message).help(help))
    }

    pub(crate) fn running(error: impl Display) -> Self {
        let help = "programs run in the temporary folder: check its free space, or set TMPDIR to another";
        Self::new(format!("cannot run programs: {error}"), help)
    }
}

/// Why a program does not build, for its author. Unless it says otherwise, a text is the start of what was printed.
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

impl Display for BuildFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cause, details) = match self {
            Self::Failed(log) if log.trim().is_empty() => {
                (tr!(", and gives no message", ", y no da ningún mensaje"), "")
            }
            Self::Failed(log) => (String::new(), log.as_str()),
            Self::TooSlow(log) => (tr!(": it takes too long", ": tarda demasiado"), log.as_str()),
            Self::TooLarge(log) => (
                tr!(": it needs too much memory or space", ": necesita demasiada memoria o espacio"),
                log.as_str(),
            ),
            Self::UnfitPath(path) => (
                tr!(
                    ": this file's name is too long, or taken",
                    ": el nombre de este archivo es demasiado largo, o ya se usa"
                ),
                path.as_str(),
            ),
            Self::LongCommand => {
                let kibibytes = LONGEST_COMMAND >> 10;
                (
                    tr!(
                        ": a command is longer than {kibibytes} KiB",
                        ": una orden ocupa más de {kibibytes} KiB"
                    ),
                    "",
                )
            }
        };
        write!(
            f,
            "{}{cause}\n{}",
            pick("the program does not build", "el programa no compila"),
            details.trim_end()
        )
    }
}
