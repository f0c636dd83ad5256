//! Why a run cannot go on.

use std::path::Path;

use adivina_messages::{Message, ToValue, msg};
use adivina_runner::MachineFault;
use adivina_text::Problem;

/// Why a run cannot go on.
#[derive(Debug, Clone, thiserror::Error)]
pub enum RunError {
    /// Users' files are wrong. Every fault found is listed.
    #[error("{}", self.message())]
    Invalid(Vec<Problem>),
    /// The machine is at fault.
    #[error(transparent)]
    Machine(#[from] MachineFault),
}

impl RunError {
    /// Each problem, on a line.
    pub fn message(&self) -> Message {
        match self {
            Self::Invalid(problems) => Message::joined(problems, "\n"),
            Self::Machine(fault) => Message::verbatim(&fault.0),
        }
    }
}

impl From<Problem> for RunError {
    fn from(problem: Problem) -> Self {
        Self::Invalid(vec![problem])
    }
}

/// The fault of a machine on which `path` cannot be written.
pub fn cannot_write(path: &Path, error: impl ToValue) -> MachineFault {
    let problem = Problem::new(msg!(cannot_written, error)).in_file(path.display());
    MachineFault(problem.help(msg!(check_disk_free)))
}
