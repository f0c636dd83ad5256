//! A robot and a name, as a registry reports them.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rusqlite::Row;

/// A robot with the name that it has, or had.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The robot's ID. Empty for a retired name whose robot is not known.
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

    /// From the columns `id, name, named_at, wiped_at, retired`, of which the last is null for a
    /// robot.
    pub(super) fn from_row(row: &Row<'_>) -> rusqlite::Result<Self> {
        let name: Option<String> = row.get(1)?;
        Ok(Self {
            id: row.get(0)?,
            state: match row.get(4)? {
                Some(true) => State::Retired,
                Some(false) => State::Released,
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
