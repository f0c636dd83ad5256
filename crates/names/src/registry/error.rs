//! What can go wrong with a registry.

use rusqlite::ErrorCode;

use super::{Reason, Rejection};
use crate::{Exhausted, NameError, PatternError};

/// Why an operation on a registry failed. The registry is as it was before.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RegistryError {
    /// There is no file at that path.
    #[error("there is no registry here")]
    Missing,
    /// There is a file at that path already.
    #[error("there is a file here already")]
    AlreadyExists,
    /// The file is something else.
    #[error("this is not a registry of robot names")]
    NotARegistry,
    /// The file is a registry, but its contents make no sense.
    #[error("the registry is damaged: {0}")]
    Damaged(String),
    /// The file has this format, which is from a later release.
    #[error("the registry has format {0}, which is newer than this program")]
    NewerFormat(u32),
    /// No robot has this ID.
    #[error("no robot has the ID {0:?}")]
    UnknownRobot(String),
    /// This ID is blank, too long, or holds a control character.
    #[error("{0:?} cannot be an ID")]
    InvalidId(String),
    /// The key belongs to a batch of this other size.
    #[error("this key belongs to a batch of {0}")]
    BatchSize(u64),
    /// These records cannot be imported, so none was.
    #[error("some records cannot be imported")]
    Rejected(Vec<Rejection>),
    /// There are not enough names.
    #[error(transparent)]
    Exhausted(#[from] Exhausted),
    /// The disk or the system failed, or another process held the registry for too long.
    #[error("{0}")]
    Storage(String),
    /// No pool has this name.
    #[error("no pool is called {0:?}")]
    UnknownPool(String),
    /// A pool has this name already, with another pattern.
    #[error("there is a pool called {0:?} already")]
    PoolExists(String),
    /// The pattern cannot have the registry's check character, or avoid its words.
    #[error(transparent)]
    Pattern(PatternError),
    /// This text is none of the registry's names.
    #[error("{0:?}: {1}")]
    Name(String, NameError),
    /// This name is not free.
    #[error("{0}: {1}")]
    Taken(String, Reason),
    /// The text that starts so is blank where it names something, too long, or holds a control character.
    #[error("{0:?} cannot be stored")]
    InvalidText(String),
}

/// A [`RegistryError`] that SQLite's errors convert to, which keeps them out of the public API.
#[derive(Debug)]
pub(super) struct Fault(pub(super) RegistryError);

impl<E: Into<RegistryError>> From<E> for Fault {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        Self(match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => RegistryError::NotARegistry,
            // Our statements are right for a sound registry, so a refused one means missing tables
            // or rows.
            Some(
                ErrorCode::DatabaseCorrupt | ErrorCode::ConstraintViolation | ErrorCode::Unknown,
            )
            | None => RegistryError::Damaged(error.to_string()),
            Some(_) => RegistryError::Storage(error.to_string()),
        })
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self(RegistryError::Storage(error.kind().to_string()))
    }
}

/// Runs `work`, giving its failure the public type.
pub(super) fn publicly<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, RegistryError> {
    work().map_err(|fault| fault.0)
}

pub(super) fn damaged(how: impl Into<String>) -> Fault {
    RegistryError::Damaged(how.into()).into()
}

pub(super) fn miscounted() -> Fault {
    damaged("its counts do not add up")
}
