//! The steps of one write transaction.

use std::time::SystemTime;

use rand::RngExt;
use rusqlite::{Connection, OptionalExtension};
use rustc_hash::FxHashSet;

use super::error::{Fault, RegistryError, damaged};
use super::record::{Record, State, from_seconds, to_seconds};
use super::stored_pool::StoredPartners;
use crate::pool::Pool;
use crate::{Exhausted, Policy, Settings};

const LONGEST_ID: usize = 1024;
const LARGE_BATCH: u64 = 10_000;
pub(super) const MINTED_PREFIX: &str = "robot-";

/// The counts in the table `registry`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Counts {
    pub(super) taken: u64,
    pub(super) retired: u64,
    minted: u64,
}

impl Counts {
    pub(super) fn read(connection: &Connection, capacity: u64) -> Result<Self, Fault> {
        let mut select =
            connection.prepare_cached("SELECT taken, retired, minted FROM registry")?;
        let (taken, retired, minted) = select.query_row([], |row| row.try_into())?;
        if retired > taken || taken > capacity {
            return Err(damaged("its counts do not add up"));
        }
        Ok(Self {
            taken,
            retired,
            minted,
        })
    }
}

pub(super) struct Change<'c> {
    pub(super) connection: &'c Connection,
    pub(super) settings: &'c Settings,
    pub(super) pool: Pool<StoredPartners<'c>>,
    pub(super) retired: u64,
    pub(super) minted: u64,
    before: Counts,
    now: u64,
}

pub(super) struct RobotRow {
    pub(super) name: Option<String>,
    wiped: Option<String>,
}

pub(super) fn is_valid_id(id: &str) -> bool {
    !id.trim().is_empty() && id.len() <= LONGEST_ID && !id.contains(char::is_control)
}

impl<'c> Change<'c> {
    pub(super) fn begin(connection: &'c Connection, settings: &'c Settings) -> Result<Self, Fault> {
        let capacity = settings.pattern.capacity();
        let before @ Counts {
            taken,
            retired,
            minted,
        } = Counts::read(connection, capacity)?;
        let pool = Pool {
            capacity,
            taken,
            partners: StoredPartners::new(connection),
        };
        Ok(Self {
            connection,
            settings,
            pool,
            before,
            retired,
            minted,
            now: to_seconds(SystemTime::now()),
        })
    }

    pub(super) fn finish(self) -> Result<(), Fault> {
        let after @ Counts {
            taken,
            retired,
            minted,
        } = Counts {
            taken: self.pool.taken,
            retired: self.retired,
            minted: self.minted,
        };
        self.pool.partners.write_back()?;
        if after != self.before {
            let update = "UPDATE registry SET taken = ?, retired = ?, minted = ?";
            self.connection
                .prepare_cached(update)?
                .execute((taken, retired, minted))?;
        }
        Ok(())
    }

    /// False if the robot was there already.
    pub(super) fn add(&mut self, id: &str) -> Result<bool, Fault> {
        if !is_valid_id(id) {
            return Err(RegistryError::InvalidId(id.chars().take(LONGEST_ID).collect()).into());
        }
        let insert = "INSERT INTO robots (id) VALUES (?) ON CONFLICT (id) DO NOTHING";
        Ok(self.connection.prepare_cached(insert)?.execute([id])? == 1)
    }

    /// The names of `ids`, drawing those that are missing.
    pub(super) fn name(&mut self, ids: &[&str]) -> Result<Vec<String>, Fault> {
        let mut seen = FxHashSet::default();
        let (mut unnamed, mut wiped) = (Vec::new(), Vec::new());
        for &id in ids {
            let robot = self.robot(id)?;
            if robot.name.is_none() && seen.insert(id) {
                unnamed.push(id);
                wiped.push(robot.wiped.map(|name| self.number(&name)).transpose()?);
            }
        }
        for (id, name) in unnamed.into_iter().zip(self.draw(&wiped)?) {
            self.give_name(id, &name, Some(self.now))?;
        }
        ids.iter()
            .map(|id| {
                self.robot(id)?
                    .name
                    .ok_or_else(|| damaged("a name was not stored"))
            })
            .collect()
    }

    pub(super) fn give_name(
        &self,
        id: &str,
        name: &str,
        named_at: Option<u64>,
    ) -> Result<(), Fault> {
        let update = "UPDATE robots SET name = ?, named_at = ? WHERE id = ?";
        self.connection
            .prepare_cached(update)?
            .execute((name, named_at, id))?;
        Ok(())
    }

    /// False if the robot had no name.
    pub(super) fn wipe(&mut self, id: &str) -> Result<bool, Fault> {
        let Some(name) = self.robot(id)?.name else {
            return Ok(false);
        };
        if self.pool.taken <= self.retired {
            return Err(damaged("its counts do not add up"));
        }
        match self.settings.policy {
            Policy::Retire => self.retired += 1,
            Policy::Reuse => self.pool.release(self.number(&name)?)?,
        }
        let remember = "INSERT INTO history (id, name, named_at, wiped_at, retired)
            SELECT id, name, named_at, ?, ? FROM robots WHERE id = ?";
        self.connection.prepare_cached(remember)?.execute((
            self.now,
            self.settings.policy == Policy::Retire,
            id,
        ))?;
        let wipe = "UPDATE robots SET wiped = name, name = NULL, named_at = NULL WHERE id = ?";
        self.connection.prepare_cached(wipe)?.execute([id])?;
        Ok(true)
    }

    pub(super) fn remove(&mut self, id: &str) -> Result<(), Fault> {
        self.wipe(id)?;
        self.connection
            .prepare_cached("DELETE FROM robots WHERE id = ?")?
            .execute([id])?;
        Ok(())
    }

    pub(super) fn mint(&mut self, count: u64) -> Result<Vec<Record>, Fault> {
        self.check_free(count)?;
        if count <= self.pool.taken.max(LARGE_BATCH) {
            return self.insert_minted(count);
        }
        // Sorting all the names is quicker than putting so many into the index at random places.
        self.connection.execute_batch("DROP INDEX robots_by_name")?;
        let records = self.insert_minted(count)?;
        self.connection
            .execute_batch("CREATE UNIQUE INDEX robots_by_name ON robots (name)")?;
        Ok(records)
    }

    fn insert_minted(&mut self, count: u64) -> Result<Vec<Record>, Fault> {
        let insert =
            "INSERT INTO robots (id, name, named_at) VALUES (?, ?, ?) ON CONFLICT (id) DO NOTHING";
        let mut insert = self.connection.prepare_cached(insert)?;
        let mut records = Vec::new();
        if records.try_reserve_exact(count as usize).is_err() {
            return Err(RegistryError::Storage("this batch does not fit in memory".into()).into());
        }
        for name in self.draw(&vec![None; count as usize])? {
            // A user may have given a robot of their own an ID of this form.
            let id = loop {
                self.minted += 1;
                let id = format!("{MINTED_PREFIX}{:06}", self.minted);
                if insert.execute((&id, &name, self.now))? == 1 {
                    break id;
                }
            };
            let named_at = from_seconds(self.now);
            records.push(Record {
                id,
                name: Some(name),
                state: State::InUse,
                named_at,
                wiped_at: None,
            });
        }
        Ok(records)
    }

    /// Mints a batch, or repeats the one stored under `key`.
    pub(super) fn mint_batch(&mut self, key: &str, count: u64) -> Result<Vec<Record>, Fault> {
        let select =
            "SELECT id, name, named_at, NULL, NULL FROM batches WHERE key = ? ORDER BY position";
        let mut select = self.connection.prepare(select)?;
        let stored: Vec<Record> = select
            .query_map([key], Record::from_row)?
            .collect::<Result<_, _>>()?;
        match stored.len() as u64 {
            0 => {}
            size if size == count => return Ok(stored),
            size => return Err(RegistryError::BatchSize(size).into()),
        }
        let records = self.mint(count)?;
        let mut insert = self
            .connection
            .prepare("INSERT INTO batches VALUES (?, ?, ?, ?, ?)")?;
        for (position, record) in records.iter().enumerate() {
            insert.execute((key, position, &record.id, &record.name, self.now))?;
        }
        Ok(records)
    }

    fn check_free(&self, wanted: u64) -> Result<(), Exhausted> {
        let free = self.pool.free();
        if wanted > free {
            Err(Exhausted { wanted, free })
        } else {
            Ok(())
        }
    }

    /// One name for each element of `wiped`, which is the number that it must not be.
    fn draw(&mut self, wiped: &[Option<u64>]) -> Result<Vec<String>, Fault> {
        let (wanted, free) = (wiped.len() as u64, self.pool.free());
        self.check_free(wanted)?;
        self.pool.partners.prepare_for(wanted, self.pool.taken)?;
        let mut rng = rand::rng();
        let mut numbers = Vec::with_capacity(wiped.len());
        for &except in wiped {
            if let Some(number) = self.pool.draw(except, &mut rng)? {
                numbers.push(number);
                continue;
            }
            // The last free name is the one that the last robot may not have, so it trades with
            // another.
            let traders: Vec<usize> = (0..numbers.len())
                .filter(|&index| wiped[index] != except)
                .collect();
            let last = self
                .pool
                .draw(None, &mut rng)?
                .filter(|_| !traders.is_empty());
            numbers.push(last.ok_or(Exhausted { wanted, free })?);
            numbers.swap(traders[rng.random_range(0..traders.len())], wiped.len() - 1);
        }
        numbers
            .into_iter()
            .map(|number| self.checked_name(number))
            .collect()
    }

    /// The name of a drawn number, after a second guard against a damaged pool.
    fn checked_name(&self, number: u64) -> Result<String, Fault> {
        if number >= self.pool.capacity {
            return Err(damaged("its pool holds a number outside the pattern"));
        }
        let name = self.settings.pattern.name(number);
        if self.retired > 0
            && self
                .connection
                .prepare_cached("SELECT 1 FROM history WHERE name = ? AND retired")?
                .exists([&name])?
        {
            return Err(damaged("its pool holds a retired name"));
        }
        Ok(name)
    }

    pub(super) fn robot(&self, id: &str) -> Result<RobotRow, Fault> {
        let mut select = self
            .connection
            .prepare_cached("SELECT name, wiped FROM robots WHERE id = ?")?;
        let row = select
            .query_row([id], |row| {
                Ok(RobotRow {
                    name: row.get(0)?,
                    wiped: row.get(1)?,
                })
            })
            .optional()?;
        Ok(row.ok_or_else(|| RegistryError::UnknownRobot(id.to_owned()))?)
    }

    pub(super) fn number(&self, name: &str) -> Result<u64, Fault> {
        self.settings
            .pattern
            .number(name)
            .map_err(|_| damaged("it holds a name outside its pattern"))
    }
}
