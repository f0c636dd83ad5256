//! Why a contest cannot go on.

use std::path::Path;

use adivina_messages::{Message, ToValue, msg};
use adivina_runner::MachineFault;
use adivina_text::Problem;

/// Why a contest cannot go on.
#[derive(Debug, Clone, thiserror::Error)]
pub enum ContestError {
    /// Files of the organiser's or of entrants are wrong. Every fault found is listed.
    #[error("{}", self.message())]
    Invalid(Vec<Problem>),
    /// The machine is at fault.
    #[error(transparent)]
    Machine(#[from] MachineFault),
}

impl ContestError {
    /// Each problem, on a line.
    pub fn message(&self) -> Message {
        match self {
            Self::Invalid(problems) => Message::joined(problems, "\n"),
            Self::Machine(fault) => Message::verbatim(&fault.0),
        }
    }
}

impl From<Problem> for ContestError {
    fn from(problem: Problem) -> Self {
        Self::Invalid(vec![problem])
    }
}

/// The fault of a machine on which `path` cannot be written.
pub fn cannot_write(path: &Path, error: impl ToValue) -> MachineFault {
    let problem = Problem::new(msg!(cannot_written, error)).in_file(path.display());
    MachineFault(problem.help(msg!(check_disk_free)))
}

/// Writes a file whole, making its folder if need be.
pub(crate) fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), MachineFault> {
    let made = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    made.and_then(|()| adivina_text::write_whole(path, contents)).map_err(|error| cannot_write(path, error))
}
