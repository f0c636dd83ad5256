//! Faults of the machine, as opposed to faults of a program.

use std::fmt::Display;

use adivina_text::Problem;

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
