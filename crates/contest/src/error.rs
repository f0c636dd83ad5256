//! Why a contest cannot go on.

use std::fmt::Display;
use std::path::Path;

use adivina_runner::MachineFault;
use adivina_text::Problem;

/// Why a contest cannot go on.
#[derive(Debug, Clone, thiserror::Error)]
pub enum ContestError {
    /// Files of the organiser's or of entrants are wrong. Every fault found is listed.
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
    Invalid(Vec<Problem>),
    /// The machine is at fault.
    #[error(transparent)]
    Machine(#[from] MachineFault),
}

impl From<Problem> for ContestError {
    fn from(problem: Problem) -> Self {
        Self::Invalid(vec![problem])
    }
}

pub(crate) fn cannot_write(path: &Path, error: impl Display) -> MachineFault {
    let problem = Problem::new(format!("cannot be written: {error}")).in_file(path.display());
    MachineFault(problem.help("check the disk's free space and the folder's permissions"))
}

/// Writes a file whole, making its folder if need be.
pub(crate) fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), MachineFault> {
    let made = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    made.and_then(|()| adivina_text::write_whole(path, contents)).map_err(|error| cannot_write(path, error))
}
