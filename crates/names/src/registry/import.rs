//! Takes over robots and names from elsewhere.

use std::collections::hash_map::Entry;

use rusqlite::OptionalExtension;
use rustc_hash::{FxHashMap, FxHashSet};

use super::change::{Change, MINTED_PREFIX, is_valid_id};
use super::error::{Fault, RegistryError};
use super::record::{Record, State, to_seconds};
use crate::{NameError, Pattern};

/// A record that cannot be imported.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rejection {
    /// Its index among those given.
    pub record: usize,
    /// What is wrong with it.
    pub reason: Reason,
}

/// Why a record cannot be imported.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Reason {
    /// Its name is not one of the pattern's.
    #[error(transparent)]
    Name(NameError),
    /// It has a name and the state [`State::Unnamed`], or no name and another state.
    #[error("the name and the state do not agree")]
    WrongState,
    /// Its ID is blank, too long, or holds a control character.
    #[error("this cannot be an ID")]
    InvalidId,
    /// The record with this index has the same name.
    #[error("this name is given twice")]
    SameName(usize),
    /// The record with this index has the same ID.
    #[error("this ID is given twice")]
    SameId(usize),
    /// In the registry, the robot with this ID has the name.
    #[error("the registry has this name already, for {0:?}")]
    HeldBy(String),
    /// The registry has retired the name.
    #[error("the registry has retired this name")]
    Retired,
    /// In the registry, the robot has this other name.
    #[error("the registry has this robot already, named {0}")]
    NamedOtherwise(String),
}

impl Record {
    /// Everything that would keep `records` out of an empty registry of `pattern`.
    pub fn rejections(records: &[Self], pattern: &Pattern) -> Vec<Rejection> {
        let (mut ids, mut numbers) = (FxHashMap::default(), FxHashMap::default());
        let mut rejections = Vec::new();
        for (index, record) in records.iter().enumerate() {
            let mut reject = |reason| {
                rejections.push(Rejection {
                    record: index,
                    reason,
                })
            };
            let is_robot = matches!(record.state, State::Unnamed | State::InUse);
            if !is_valid_id(&record.id) && (is_robot || !record.id.is_empty()) {
                reject(Reason::InvalidId);
            } else if is_robot && *ids.entry(&record.id).or_insert(index) != index {
                reject(Reason::SameId(ids[&record.id]));
            }
            match (
                record.name.as_deref().map(|name| pattern.number(name)),
                record.state,
            ) {
                (Some(_), State::Unnamed) => reject(Reason::WrongState),
                (None, State::Unnamed) | (Some(Ok(_)), State::Released) => {}
                (None, _) => reject(Reason::WrongState),
                (Some(Err(error)), _) => reject(Reason::Name(error)),
                (Some(Ok(number)), _) => match *numbers.entry(number).or_insert(index) {
                    first if first != index => reject(Reason::SameName(first)),
                    _ => {}
                },
            }
        }
        rejections
    }
}

/// A row of the history, without its name: the ID, and when the robot got the name and lost it.
type Tenure = (String, Option<u64>, Option<u64>);

/// The times that each name has been released, for the names met so far. Searching the table for
/// each record would take quadratic time over one name's long history.
type Releases = FxHashMap<String, FxHashSet<Tenure>>;

fn tenure_of(record: &Record) -> Tenure {
    (
        record.id.clone(),
        record.named_at.map(to_seconds),
        record.wiped_at.map(to_seconds),
    )
}

impl Change<'_> {
    /// Counts the records that the registry did not have already.
    pub(super) fn import(&mut self, records: &[Record]) -> Result<usize, Fault> {
        let mut rejections = Record::rejections(records, &self.settings.pattern);
        let mut is_rejected = vec![false; records.len()];
        rejections
            .iter()
            .for_each(|rejection| is_rejected[rejection.record] = true);
        self.pool
            .partners
            .prepare_for(records.len() as u64, self.pool.taken)?;
        let (mut new, mut releases) = (0, Releases::default());
        for (index, record) in records
            .iter()
            .enumerate()
            .filter(|&(index, _)| !is_rejected[index])
        {
            match self.take_over(record, &mut releases)? {
                Ok(is_new) => new += usize::from(is_new),
                Err(reason) => rejections.push(Rejection {
                    record: index,
                    reason,
                }),
            }
        }
        rejections.sort_by_key(|rejection| rejection.record);
        if rejections.is_empty() {
            Ok(new)
        } else {
            Err(RegistryError::Rejected(rejections).into())
        }
    }

    /// Whether the record is new, or how it clashes with the registry.
    fn take_over(
        &mut self,
        record: &Record,
        releases: &mut Releases,
    ) -> Result<Result<bool, Reason>, Fault> {
        // Minting must not give the ID of a robot that was removed before the move.
        let serial = record
            .id
            .strip_prefix(MINTED_PREFIX)
            .and_then(|digits| digits.parse::<u32>().ok());
        self.minted = self.minted.max(serial.unwrap_or(0).into());

        let Some(given) = &record.name else {
            return self.add(&record.id).map(Ok);
        };
        let number = self.number(given)?;
        let name = self.settings.pattern.name(number);
        if record.state == State::Released {
            return self.take_release(record, &name, releases).map(Ok);
        }
        if !self.pool.claim(number)? {
            let mut select = self
                .connection
                .prepare_cached("SELECT id FROM robots WHERE name = ?")?;
            let holder: Option<String> = select.query_row([&name], |row| row.get(0)).optional()?;
            return Ok(match (holder, record.state) {
                (Some(holder), State::InUse) if holder == record.id => Ok(false),
                (Some(holder), _) => Err(Reason::HeldBy(holder)),
                (None, State::Retired) => Ok(false),
                (None, _) => Err(Reason::Retired),
            });
        }
        if record.state == State::Retired {
            self.retired += 1;
            return self.remember(record, &name).map(|()| Ok(true));
        }
        self.add(&record.id)?;
        if let Some(other) = self.robot(&record.id)?.name {
            return Ok(Err(Reason::NamedOtherwise(other)));
        }
        self.give_name(&record.id, &name, record.named_at.map(to_seconds))?;
        Ok(Ok(true))
    }

    /// False if the history has the same release already.
    fn take_release(
        &self,
        record: &Record,
        name: &str,
        releases: &mut Releases,
    ) -> Result<bool, Fault> {
        let known = match releases.entry(name.to_owned()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => {
                let select =
                    "SELECT id, named_at, wiped_at FROM history WHERE name = ? AND NOT retired";
                let mut select = self.connection.prepare_cached(select)?;
                unknown.insert(
                    select
                        .query_map([name], |row| row.try_into())?
                        .collect::<Result<_, _>>()?,
                )
            }
        };
        let is_new = known.insert(tenure_of(record));
        if is_new {
            self.remember(record, name)?;
        }
        Ok(is_new)
    }

    /// Adds a wiped name to the history.
    fn remember(&self, record: &Record, name: &str) -> Result<(), Fault> {
        let insert =
            "INSERT INTO history (id, name, named_at, wiped_at, retired) VALUES (?, ?, ?, ?, ?)";
        let (id, named_at, wiped_at) = tenure_of(record);
        self.connection.prepare_cached(insert)?.execute((
            id,
            name,
            named_at,
            wiped_at,
            record.state == State::Retired,
        ))?;
        Ok(())
    }
}
