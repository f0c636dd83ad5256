//! Faults of the machine, and those of a program that does not build.

use std::fmt::{self, Display};

use adivina_text::{Problem, pick};
use serde::{Deserialize, Serialize};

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

/// Why a program does not build, for its author. Each text is the start of what the build printed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum BuildFailure {
    /// The build ended with an error.
    Failed(String),
    /// It passed its time.
    TooSlow(String),
    /// It passed its memory or its space.
    TooLarge(String),
}

impl Display for BuildFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cause, log) = match self {
            Self::Failed(log) if log.trim().is_empty() => {
                (pick(", and gives no message", ", y no da ningún mensaje"), log)
            }
            Self::Failed(log) => ("", log),
            Self::TooSlow(log) => (pick(": it takes too long", ": tarda demasiado"), log),
            Self::TooLarge(log) => {
                (pick(": it needs too much memory or space", ": necesita demasiada memoria o espacio"), log)
            }
        };
        write!(
            f,
            "{}{cause}\n{}",
            pick("the program does not build", "el programa no compila"),
            log.trim_end()
        )
    }
}
