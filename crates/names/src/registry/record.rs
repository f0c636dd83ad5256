//! A robot and a name, as a registry reports them.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rusqlite::Row;

use super::text::{is_valid_id, is_valid_remark};

/// A robot with the name that it has, or had.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The robot's ID. Empty for a reserved name, or a retired one whose robot is not known.
    pub id: String,
    /// The name, unless the robot has none.
    pub name: Option<String>,
    /// Whether the robot has the name still.
    pub state: State,
    /// When it got the name, if known.
    pub named_at: Option<SystemTime>,
    /// When it lost the name, if it has and that is known.
    pub wiped_at: Option<SystemTime>,
}

/// How a [`Record`]'s robot and name stand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum State {
    /// The robot has no name.
    Unnamed,
    /// The robot has the name.
    InUse,
    /// The robot had the name, which will never be given again.
    Retired,
    /// The robot had the name, which went back to the pool.
    Released,
    /// The name is kept from the draw, and has no robot.
    Reserved,
}

/// A [`Record`], with all else that a registry keeps of it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct FullRecord {
    /// The robot and the name.
    pub record: Record,
    /// Who gave the name, if known.
    pub named_by: Option<String>,
    /// Who wiped it, if known.
    pub wiped_by: Option<String>,
    /// Why it was wiped, if they said.
    pub reason: Option<String>,
    /// The key of the batch that minted the name.
    pub batch: Option<String>,
    /// The robot's notes, by their keys.
    pub notes: BTreeMap<String, String>,
}

impl From<Record> for FullRecord {
    fn from(record: Record) -> Self {
        Self {
            record,
            named_by: None,
            wiped_by: None,
            reason: None,
            batch: None,
            notes: BTreeMap::new(),
        }
    }
}

impl FullRecord {
    /// From the columns of a [`Record`], and then `named_by, wiped_by, reason`.
    pub(super) fn from_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        Ok(Self {
            named_by: row.get(5)?,
            wiped_by: row.get(6)?,
            reason: row.get(7)?,
            ..Record::from_row(row)?.into()
        })
    }

    pub(super) fn has_valid_texts(&self) -> bool {
        let mut labels = self
            .named_by
            .iter()
            .chain(&self.wiped_by)
            .chain(self.notes.keys());
        labels.all(|text| is_valid_id(text))
            && self
                .reason
                .iter()
                .chain(self.notes.values())
                .all(|text| is_valid_remark(text))
    }
}

impl Record {
    /// A record to import, with no times.
    pub fn new(id: impl Into<String>, name: Option<String>, state: State) -> Self {
        Self {
            id: id.into(),
            name,
            state,
            named_at: None,
            wiped_at: None,
        }
    }

    /// Whether it is of a robot as it is now, and not only of a name.
    pub fn is_robot(&self) -> bool {
        matches!(self.state, State::Unnamed | State::InUse)
    }

    /// From the columns `id, name, named_at, wiped_at`, and one that is null for a robot, and 0, 1 or 2
    /// for a name that is released, retired or reserved.
    pub(super) fn from_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        let name: Option<String> = row.get(1)?;
        Ok(Self {
            id: row.get(0)?,
            state: match row.get::<_, Option<u8>>(4)? {
                Some(0) => State::Released,
                Some(1) => State::Retired,
                Some(_) => State::Reserved,
                None if name.is_some() => State::InUse,
                None => State::Unnamed,
            },
            name,
            named_at: row.get::<_, Option<u64>>(2)?.and_then(from_seconds),
            wiped_at: row.get::<_, Option<u64>>(3)?.and_then(from_seconds),
        })
    }
}

pub(super) fn from_seconds(seconds: u64) -> Option<SystemTime> {
    UNIX_EPOCH.checked_add(Duration::from_secs(seconds))
}

pub(super) fn to_seconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH)
        .map_or(0, |elapsed| elapsed.as_secs())
}
