//! Robots and their names in one SQLite file.

mod change;
mod error;
mod file;
mod record;
mod stored_pool;

use std::path::Path;

use rusqlite::{Connection, Params, TransactionBehavior};
use rustc_hash::FxHashSet;

use self::change::{Change, Counts};
pub use self::error::RegistryError;
use self::error::{Fault, publicly};
pub use self::record::{Record, State};
use crate::{Policy, Settings, Status};

/// A durable registry of robots, each known by an ID of the caller's choosing.
///
/// - No two robots have the same name, however many threads or processes have the file open.
/// - Every method is one transaction: it does all or nothing, and what it returns is on the disk.
/// - Names come from a cryptographic generator seeded by the system, each free name equally likely.
///
/// An ID is 1 to 1024 bytes of text, not blank and without control characters.
///
/// ```
/// use adivina_names::{Registry, Settings};
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("robots.db");
/// let names = Registry::create(&path, Settings::default())?.add_and_name(&["serial-1"])?;
/// assert_eq!(Registry::open(&path)?.name(&["serial-1"])?, names);
/// # Ok::<(), adivina_names::RegistryError>(())
/// ```
#[derive(Debug)]
pub struct Registry {
    connection: Connection,
    settings: Settings,
}

impl Registry {
    /// Makes a new registry, and its folder if need be. It never overwrites a file.
    pub fn create(path: impl AsRef<Path>, settings: Settings) -> Result<Self, RegistryError> {
        publicly(|| file::create(path.as_ref(), &settings))?;
        Self::open(path)
    }

    /// Opens a registry that exists.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, RegistryError> {
        let (connection, settings) = publicly(|| file::open(path.as_ref()))?;
        Ok(Self { connection, settings })
    }

    /// The settings that it was created with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Adds robots without names, and counts those that were new.
    pub fn add(&mut self, ids: &[impl AsRef<str>]) -> Result<usize, RegistryError> {
        self.count_changes(ids, |change, id| change.add(id))
    }

    /// The robots' names, in order. A robot that has none draws one.
    pub fn name(&mut self, ids: &[impl AsRef<str>]) -> Result<Vec<String>, RegistryError> {
        self.change(|change| change.name(&as_strs(ids)))
    }

    /// [`Registry::add`] and then [`Registry::name`], as one transaction.
    pub fn add_and_name(&mut self, ids: &[impl AsRef<str>]) -> Result<Vec<String>, RegistryError> {
        self.change(|change| {
            for id in ids {
                change.add(id.as_ref())?;
            }
            change.name(&as_strs(ids))
        })
    }

    /// Wipes the robots' names, and counts those that had one.
    pub fn reset(&mut self, ids: &[impl AsRef<str>]) -> Result<usize, RegistryError> {
        self.count_changes(ids, |change, id| change.wipe(id))
    }

    /// Removes robots, whose names go as at a reset, and counts them.
    pub fn remove(&mut self, ids: &[impl AsRef<str>]) -> Result<usize, RegistryError> {
        self.count_changes(ids, |change, id| change.remove(id).map(|()| true))
    }

    /// Adds and names `count` robots, with IDs from `robot-000001` on.
    ///
    /// With a `key` that was used before, it changes nothing and returns that batch as it was then.
    pub fn mint(&mut self, count: u64, key: Option<&str>) -> Result<Vec<Record>, RegistryError> {
        self.change(|change| match key {
            Some(key) => change.mint_batch(key, count),
            None => change.mint(count),
        })
    }

    /// Every robot, in the order in which they were added.
    pub fn robots(&self) -> Result<Vec<Record>, RegistryError> {
        publicly(|| self.select_robots("", []))
    }

    /// Every robot, followed by every name that was ever wiped, as of one moment.
    pub fn records(&self) -> Result<Vec<Record>, RegistryError> {
        publicly(|| {
            let _snapshot = self.connection.unchecked_transaction()?;
            let mut records = self.select_robots("", [])?;
            records.extend(self.select_history("", [])?);
            Ok(records)
        })
    }

    /// How the names are spent.
    pub fn status(&self) -> Result<Status, RegistryError> {
        let capacity = self.settings.pattern.capacity();
        let counts = publicly(|| Counts::read(&self.connection, capacity))?;
        Ok(Status::new(capacity, counts.taken, counts.retired))
    }

    fn select_robots(&self, filter: &str, params: impl Params) -> Result<Vec<Record>, Fault> {
        self.select(
            &format!("SELECT id, name, named_at, NULL FROM robots {filter} ORDER BY position"),
            params,
            State::InUse,
        )
    }

    fn select_history(&self, filter: &str, params: impl Params) -> Result<Vec<Record>, Fault> {
        let state = match self.settings.policy {
            Policy::Retire => State::Retired,
            Policy::Reuse => State::Released,
        };
        self.select(
            &format!("SELECT id, name, named_at, wiped_at FROM history {filter} ORDER BY position"),
            params,
            state,
        )
    }

    fn select(&self, sql: &str, params: impl Params, state: State) -> Result<Vec<Record>, Fault> {
        let mut select = self.connection.prepare(sql)?;
        Ok(select.query_map(params, |row| Record::from_row(row, state))?.collect::<Result<_, _>>()?)
    }

    /// Applies `step` once to each different ID, and counts the times that it changed something.
    fn count_changes(
        &mut self,
        ids: &[impl AsRef<str>],
        step: impl Fn(&mut Change<'_>, &str) -> Result<bool, Fault>,
    ) -> Result<usize, RegistryError> {
        let mut seen = FxHashSet::default();
        let mut distinct = ids.iter().map(AsRef::as_ref).filter(|id| seen.insert(*id));
        self.change(|change| distinct.try_fold(0, |changed, id| Ok(changed + usize::from(step(change, id)?))))
    }

    fn change<T>(
        &mut self,
        work: impl FnOnce(&mut Change<'_>) -> Result<T, Fault>,
    ) -> Result<T, RegistryError> {
        publicly(|| {
            // Locking before the first read leaves no gap between finding a name free and taking it.
            let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let mut change = Change::begin(&transaction, &self.settings)?;
            let result = work(&mut change)?;
            change.finish()?;
            transaction.commit()?;
            Ok(result)
        })
    }
}

fn as_strs(ids: &[impl AsRef<str>]) -> Vec<&str> {
    ids.iter().map(AsRef::as_ref).collect()
}
