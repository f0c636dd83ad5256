//! Robots and their names in one SQLite file.

mod arrival;
mod change;
mod chosen;
mod error;
mod file;
mod grow;
mod holder;
mod import;
mod log;
mod marks;
mod merge;
mod mint;
mod notes;
mod patterns;
mod record;
mod rejection;
mod select;
mod stations;
mod stock;
mod stored_pool;
mod text;
mod transaction;
mod upkeep;
mod view;

use std::path::Path;
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashSet;

use self::change::{Change, Counts};
pub use self::error::RegistryError;
use self::error::{Fault, publicly};
pub use self::grow::PoolStatus;
pub use self::import::Imported;
pub use self::log::Event;
use self::patterns::Compiled;
pub use self::record::{FullRecord, Record, State};
pub use self::rejection::{Reason, Rejection};
pub use self::select::Selection;
use self::text::{check_label, check_remark};
use self::transaction::Shared;
use crate::{Settings, Status};

/// A durable registry of robots, each known by an ID of the caller's choosing.
///
/// - No two robots have the same name, however many threads or processes have the file open.
/// - Every method is one transaction: it does all or nothing, and what it returns is on the disk.
/// - Names come from a cryptographic generator seeded by the system, each free name equally likely.
/// - A retired name is never given again, and a robot never draws the name that was just wiped from
///   it.
/// - A file that is damaged, not a registry or of a newer format is refused, and left as it is.
/// - A file of an earlier format is migrated by the first call that changes something.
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
    shared: Mutex<Shared>,
    settings: Settings,
    context: Context,
}

/// Who uses a [`Registry`], why, and on which pool.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Context {
    /// The person or station, for the history.
    pub by: Option<String>,
    /// For the history too.
    pub reason: Option<String>,
    /// The pool to draw from. Without it, a robot keeps to the one that it had, or else to the default.
    pub pool: Option<String>,
}

impl Context {
    fn check(&self) -> Result<(), RegistryError> {
        if let Some(by) = &self.by {
            check_label(by)?;
        }
        if let Some(reason) = &self.reason {
            check_remark(reason)?;
        }
        Ok(())
    }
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
        let first = (
            settings.pattern.to_string(),
            Arc::new(settings.pattern.clone()),
        );
        let shared = Shared {
            connection,
            compiled: Compiled::from_iter([first]),
            is_grouping: false,
            has_changed: false,
        };
        Ok(Self {
            shared: Mutex::new(shared),
            settings,
            context: Context::default(),
        })
    }

    /// The settings that it was created with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The context of the calls that follow, which is empty at first.
    pub fn context_mut(&mut self) -> &mut Context {
        &mut self.context
    }

    /// Adds robots without names, and counts those that were new.
    pub fn add(&self, ids: &[impl AsRef<str>]) -> Result<usize, RegistryError> {
        self.count_changes(ids, |change, id| change.add(id))
    }

    /// The robots' names, in order. A robot that has none draws one.
    pub fn name(&self, ids: &[impl AsRef<str>]) -> Result<Vec<String>, RegistryError> {
        self.change(|change| change.name(ids))
    }

    /// [`Registry::add`] and then [`Registry::name`], as one transaction.
    pub fn add_and_name(&self, ids: &[impl AsRef<str>]) -> Result<Vec<String>, RegistryError> {
        self.change(|change| {
            for id in ids {
                change.add(id.as_ref())?;
            }
            change.name(ids)
        })
    }

    /// Wipes the robots' names, and counts those that had one.
    pub fn reset(&self, ids: &[impl AsRef<str>]) -> Result<usize, RegistryError> {
        self.count_changes(ids, |change, id| change.reset(id))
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
        let records: Vec<FullRecord> = records.iter().cloned().map(FullRecord::from).collect();
        Ok(self.import_full(&records)?.new)
    }

    /// How the names are spent. The capacity and the free names are those of the context's pool, or
    /// else of the default.
    pub fn status(&self) -> Result<Status, RegistryError> {
        self.read_with_patterns(|view, patterns| {
            let pool = &patterns.pools[patterns.pool(self.context.pool.as_deref())?];
            let Counts { taken, retired, .. } = Counts::read(view)?;
            let (reserved,) = view.rows("SELECT count(*) FROM reserved", [])?[0];
            let capacity = pool.present.capacity();
            Ok(Status {
                capacity,
                in_use: taken - retired,
                retired,
                free: capacity - pool.taken,
                reserved,
            })
        })
    }

    /// Applies `step` once to each different ID, and counts the times that it changed something.
    fn count_changes(
        &self,
        ids: &[impl AsRef<str>],
        step: impl Fn(&mut Change<'_>, &str) -> Result<bool, Fault>,
    ) -> Result<usize, RegistryError> {
        let mut seen = FxHashSet::default();
        self.change(|change| {
            let mut changed = 0;
            for id in ids.iter().map(AsRef::as_ref) {
                if seen.insert(id) && step(change, id)? {
                    changed += 1;
                }
            }
            Ok(changed)
        })
    }
}
