//! Takes over robots and names from elsewhere.

use rusqlite::OptionalExtension;
use rustc_hash::FxHashMap;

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
            let mut reject = |reason| rejections.push(Rejection { record: index, reason });
            let is_robot = matches!(record.state, State::Unnamed | State::InUse);
            if !is_valid_id(&record.id) && (is_robot || !record.id.is_empty()) {
                reject(Reason::InvalidId);
            } else if is_robot && *ids.entry(&record.id).or_insert(index) != index {
                reject(Reason::SameId(ids[&record.id]));
            }
            match (record.name.as_deref().map(|name| pattern.number(name)), record.state) {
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

impl Change<'_> {
    /// Counts the records that the registry did not have already.
    pub(super) fn import(&mut self, records: &[Record]) -> Result<usize, Fault> {
        let mut rejections = Record::rejections(records, &self.settings.pattern);
        let mut is_rejected = vec![false; records.len()];
        rejections.iter().for_each(|rejection| is_rejected[rejection.record] = true);
        self.pool.partners.prepare_for(records.len() as u64, self.pool.taken)?;
        let mut new = 0;
        for (index, record) in records.iter().enumerate().filter(|&(index, _)| !is_rejected[index]) {
            match self.take_over(record)? {
                Ok(is_new) => new += usize::from(is_new),
                Err(reason) => rejections.push(Rejection { record: index, reason }),
            }
        }
        rejections.sort_by_key(|rejection| rejection.record);
        if rejections.is_empty() { Ok(new) } else { Err(RegistryError::Rejected(rejections).into()) }
    }

    /// Whether the record is new, or how it clashes with the registry.
    fn take_over(&mut self, record: &Record) -> Result<Result<bool, Reason>, Fault> {
        // Minting must not give the ID of a robot that was removed before the move.
        let serial = record.id.strip_prefix(MINTED_PREFIX).and_then(|digits| digits.parse::<u32>().ok());
        self.minted = self.minted.max(serial.unwrap_or(0).into());

        let Some(given) = &record.name else { return self.add(&record.id).map(Ok) };
        let number = self.number(given)?;
        let name = self.settings.pattern.name(number);
        if record.state == State::Released {
            return self.remember(record, &name).map(Ok);
        }
        if !self.pool.claim(number)? {
            let mut select = self.connection.prepare_cached("SELECT id FROM robots WHERE name = ?")?;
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
            return self.remember(record, &name).map(Ok);
        }
        self.add(&record.id)?;
        if let Some(other) = self.robot(&record.id)?.name {
            return Ok(Err(Reason::NamedOtherwise(other)));
        }
        self.give_name(&record.id, &name, record.named_at.map(to_seconds))?;
        Ok(Ok(true))
    }

    /// Adds a wiped name to the history. False if the same entry is there.
    fn remember(&self, record: &Record, name: &str) -> Result<bool, Fault> {
        let insert = "INSERT INTO history (id, name, named_at, wiped_at, retired) SELECT ?1, ?2, ?3, ?4, ?5
            WHERE NOT EXISTS (SELECT 1 FROM history
                WHERE name = ?2 AND (id, named_at, wiped_at, retired) IS (?1, ?3, ?4, ?5))";
        let [named_at, wiped_at] = [record.named_at, record.wiped_at].map(|time| time.map(to_seconds));
        let entry = (&record.id, name, named_at, wiped_at, record.state == State::Retired);
        Ok(self.connection.prepare_cached(insert)?.execute(entry)? == 1)
    }
}
