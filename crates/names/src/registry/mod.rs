//! Robots and their names in one SQLite file.

mod change;
mod error;
mod file;
mod import;
mod record;
mod stored_pool;

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, Params, TransactionBehavior};
use rustc_hash::FxHashSet;

use self::change::{Change, Counts};
pub use self::error::RegistryError;
use self::error::{Fault, publicly};
pub use self::import::{Reason, Rejection};
pub use self::record::{Record, State};
use crate::{Settings, Status};

/// A durable registry of robots, each known by an ID of the caller's choosing.
///
/// - No two robots have the same name, however many threads or processes have the file open.
/// - Every method is one transaction: it does all or nothing, and what it returns is on the disk.
/// - Names come from a cryptographic generator seeded by the system, each free name equally likely.
/// - A retired name is never given again, and a robot never draws the name that was just wiped from
///   it.
/// - A file that is damaged, not a registry or of a newer format is refused, and left as it is.
/// - One value may be shared between threads.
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
    connection: Mutex<Connection>,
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
        Ok(Self {
            connection: Mutex::new(connection),
            settings,
        })
    }

    /// The settings that it was created with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Adds robots without names, and counts those that were new.
    pub fn add(&self, ids: &[impl AsRef<str>]) -> Result<usize, RegistryError> {
        self.count_changes(ids, |change, id| change.add(id))
    }

    /// The robots' names, in order. A robot that has none draws one.
    pub fn name(&self, ids: &[impl AsRef<str>]) -> Result<Vec<String>, RegistryError> {
        self.change(|change| change.name(&as_strs(ids)))
    }

    /// [`Registry::add`] and then [`Registry::name`], as one transaction.
    pub fn add_and_name(&self, ids: &[impl AsRef<str>]) -> Result<Vec<String>, RegistryError> {
        self.change(|change| {
            for id in ids {
                change.add(id.as_ref())?;
            }
            change.name(&as_strs(ids))
        })
    }

    /// Wipes the robots' names, and counts those that had one.
    pub fn reset(&self, ids: &[impl AsRef<str>]) -> Result<usize, RegistryError> {
        self.count_changes(ids, |change, id| change.wipe(id))
    }

    /// Removes robots, whose names go as at a reset, and counts them.
    pub fn remove(&self, ids: &[impl AsRef<str>]) -> Result<usize, RegistryError> {
        self.count_changes(ids, |change, id| change.remove(id).map(|()| true))
    }

    /// Adds and names `count` robots, with IDs from `robot-000001` on.
    ///
    /// With a `key` that was used before, it changes nothing and returns that batch as it was then.
    pub fn mint(&self, count: u64, key: Option<&str>) -> Result<Vec<Record>, RegistryError> {
        self.change(|change| match key {
            Some(key) => change.mint_batch(key, count),
            None => change.mint(count),
        })
    }

    /// Takes over robots, with their names and their history, and counts the records that were new.
    ///
    /// A record that the registry has already is no fault, so an import can be repeated. If any
    /// record is at fault, the error lists them all.
    pub fn import(&self, records: &[Record]) -> Result<usize, RegistryError> {
        self.change(|change| change.import(records))
    }

    /// Every robot, in the order in which they were added.
    pub fn robots(&self) -> Result<Vec<Record>, RegistryError> {
        self.read(|connection| select(connection, ROBOTS, "", []))
    }

    /// Every robot, followed by every name that was ever wiped.
    pub fn records(&self) -> Result<Vec<Record>, RegistryError> {
        self.read(|connection| {
            let mut records = select(connection, ROBOTS, "", [])?;
            records.extend(select(connection, HISTORY, "", [])?);
            Ok(records)
        })
    }

    /// Every robot that has had `name`, the present one last.
    /// [`Pattern::read`](crate::Pattern::read) gives a name its exact spelling.
    pub fn history(&self, name: &str) -> Result<Vec<Record>, RegistryError> {
        self.read(|connection| {
            let mut records = select(connection, HISTORY, "WHERE name = ?", [name])?;
            records.extend(select(connection, ROBOTS, "WHERE name = ?", [name])?);
            Ok(records)
        })
    }

    /// How the names are spent.
    pub fn status(&self) -> Result<Status, RegistryError> {
        let capacity = self.settings.pattern.capacity();
        let counts = self.read(|connection| Counts::read(connection, capacity))?;
        Ok(Status::new(capacity, counts.taken, counts.retired))
    }

    /// Looks for damage in the whole file. Other methods see only the parts of a large one that
    /// they use.
    pub fn verify(&self) -> Result<(), RegistryError> {
        self.read(file::verify)
    }

    fn read<T>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, RegistryError> {
        publicly(|| work(&*self.connection().transaction()?))
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        // A panic rolls its transaction back.
        self.connection
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Applies `step` once to each different ID, and counts the times that it changed something.
    fn count_changes(
        &self,
        ids: &[impl AsRef<str>],
        step: impl Fn(&mut Change<'_>, &str) -> Result<bool, Fault>,
    ) -> Result<usize, RegistryError> {
        let mut seen = FxHashSet::default();
        let mut distinct = ids.iter().map(AsRef::as_ref).filter(|id| seen.insert(*id));
        self.change(|change| {
            distinct.try_fold(
                0,
                |changed, id| Ok(changed + usize::from(step(change, id)?)),
            )
        })
    }

    fn change<T>(
        &self,
        work: impl FnOnce(&mut Change<'_>) -> Result<T, Fault>,
    ) -> Result<T, RegistryError> {
        publicly(|| {
            // Locking before the first read leaves no gap between finding a name free and taking
            // it.
            let mut connection = self.connection();
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let mut change = Change::begin(&transaction, &self.settings)?;
            let result = work(&mut change)?;
            change.finish()?;
            transaction.commit()?;
            Ok(result)
        })
    }
}

const ROBOTS: &str = "SELECT id, name, named_at, NULL, NULL FROM robots";
const HISTORY: &str = "SELECT id, name, named_at, wiped_at, retired FROM history";

fn select(
    connection: &Connection,
    table: &str,
    filter: &str,
    params: impl Params,
) -> Result<Vec<Record>, Fault> {
    let mut select = connection.prepare(&format!("{table} {filter} ORDER BY position"))?;
    Ok(select
        .query_map(params, Record::from_row)?
        .collect::<Result<_, _>>()?)
}

fn as_strs(ids: &[impl AsRef<str>]) -> Vec<&str> {
    ids.iter().map(AsRef::as_ref).collect()
}
