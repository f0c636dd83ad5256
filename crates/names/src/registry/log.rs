//! The log of who did what and why.

use std::time::{SystemTime, UNIX_EPOCH};

use rusqlite::Row;

use super::Registry;
use super::change::Change;
use super::error::{Fault, RegistryError};
use super::record::from_seconds;

/// Something that was done to a registry. Adding and naming a robot are in its records instead.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// When.
    pub at: SystemTime,
    /// Who, if the [`Context`](super::Context) said.
    pub by: Option<String>,
    /// One word, such as `reset`, `remove`, `assign`, `note` or `grow`.
    pub action: String,
    /// The robot, if it was done to one.
    pub id: Option<String>,
    /// The name, note or pattern that it was about.
    pub detail: String,
    /// Why, if the context said.
    pub reason: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Reset,
    Remove,
    Mint,
    Assign,
    Reserve,
    Unreserve,
    Note,
    Grow,
    AddPool,
    Import,
    Merge,
    IssueToken,
    RevokeToken,
}

impl Action {
    /// As it is stored.
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Reset => "reset",
            Self::Remove => "remove",
            Self::Mint => "mint",
            Self::Assign => "assign",
            Self::Reserve => "reserve",
            Self::Unreserve => "unreserve",
            Self::Note => "note",
            Self::Grow => "grow",
            Self::AddPool => "pool",
            Self::Import => "import",
            Self::Merge => "merge",
            Self::IssueToken => "token",
            Self::RevokeToken => "revoke",
        }
    }
}

impl Event {
    fn from_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        let (at, by, action, id, detail, reason) = row.try_into()?;
        let at = from_seconds(at).unwrap_or(UNIX_EPOCH);
        Ok(Self {
            at,
            by,
            action,
            id,
            detail,
            reason,
        })
    }
}

impl Registry {
    /// What was done to one robot, or else to the whole registry, the oldest first.
    pub fn log(&self, id: Option<&str>) -> Result<Vec<Event>, RegistryError> {
        let filter = if id.is_some() { "WHERE id = ?" } else { "" };
        let select = format!(
            "SELECT at, author, action, id, detail, reason FROM events {filter} ORDER BY position"
        );
        self.read(|view| view.rows_with(&select, rusqlite::params_from_iter(id), Event::from_row))
    }
}

impl Change<'_> {
    pub(super) fn log(&self, action: Action, id: Option<&str>, detail: &str) -> Result<(), Fault> {
        let insert =
            "INSERT INTO events (at, author, action, id, detail, reason) VALUES (?, ?, ?, ?, ?, ?)";
        let values = (
            self.now,
            &self.context.by,
            action.word(),
            id,
            detail,
            &self.context.reason,
        );
        self.view.execute(insert, values).map(drop)
    }

    pub(super) fn was_ever_removed(&self, id: &str) -> Result<bool, Fault> {
        self.view.exists(
            "SELECT 1 FROM events WHERE id = ? AND action = ?",
            [id, Action::Remove.word()],
        )
    }
}
