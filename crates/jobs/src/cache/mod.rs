//! Builds and records from earlier runs, in SQLite. Each is verified when it is read, and one that
//! fails is made again.

mod file;
mod key;

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use adivina_runner::{File, Files};
use rusqlite::{Connection, OptionalExtension};

pub use self::key::Key;
use crate::lock::make_private;
use crate::mutex::locked;
use crate::{Found, Input, Record, Row, RunError, lock};

const FILE: &str = "plays.db";
const LOCK: &str = "lock";

/// What earlier runs found. While it is open, no other run can use its folder.
pub struct Cache {
    connection: Mutex<Connection>,
    path: PathBuf,
    has_met_damage: AtomicBool,
    _lock: std::fs::File,
}

impl Cache {
    /// Opens the cache in `folder`, calling `on_wait` if another run has to finish first.
    pub fn open(folder: &Path, on_wait: impl FnOnce()) -> Result<Self, RunError> {
        Self::open_locked(folder.join(FILE), Self::lock(folder, on_wait)?)
    }

    /// Opens a cache that can be done without: `None` if it is in use or unfit. One of over
    /// `most_bytes` starts afresh. A new folder is closed to other users.
    pub fn open_if_free(folder: &Path, most_bytes: u64) -> Option<Self> {
        make_private(folder).ok()?;
        let lock = std::fs::File::create(folder.join(LOCK)).ok()?;
        let path = folder.join(FILE);
        lock.try_lock().ok()?;
        if path
            .metadata()
            .is_ok_and(|metadata| metadata.len() > most_bytes)
        {
            let _ = std::fs::remove_file(path.with_extension("db-wal"));
            std::fs::remove_file(&path).ok()?;
        }
        Self::open_locked(path, lock).ok()
    }

    fn open_locked(path: PathBuf, lock: std::fs::File) -> Result<Self, RunError> {
        let (connection, was_mended) = file::open(&path)?;
        Ok(Self {
            connection: Mutex::new(connection),
            path,
            has_met_damage: was_mended.into(),
            _lock: lock,
        })
    }

    /// Keeps runs from using the cache in `folder`, without opening it.
    pub fn lock(folder: &Path, on_wait: impl FnOnce()) -> Result<std::fs::File, RunError> {
        Ok(lock(&folder.join(LOCK), on_wait)?)
    }

    /// Its file, if something in it was found damaged, and so was not reused.
    pub fn damaged_file(&self) -> Option<&Path> {
        self.has_met_damage
            .load(Ordering::Relaxed)
            .then_some(&self.path)
    }

    pub(crate) fn build(&self, key: Key) -> Result<Option<Files>, RunError> {
        let files = self.read(|connection| {
            let mut select =
                connection.prepare_cached("SELECT path, bytes, link FROM files WHERE build = ?")?;
            let files = select.query_map([key.0], |row| {
                let file = match row.get(2)? {
                    Some(target) => File::Link(target),
                    None => File::Bytes(row.get(1)?),
                };
                Ok((row.get(0)?, file))
            })?;
            Ok(Some(Files(files.collect::<Result<_, _>>()?)))
        })?;
        self.if_sealed(key, files, |files| seal_of_files(key, files))
    }

    pub(crate) fn put_build(&self, key: Key, files: &Files) -> Result<(), RunError> {
        self.write_sealed(key, &seal_of_files(key, files), |connection| {
            connection.execute("REPLACE INTO builds VALUES (?)", [key.0])?;
            connection.execute("DELETE FROM files WHERE build = ?", [key.0])?;
            for (path, file) in &files.0 {
                let (bytes, link) = match file {
                    File::Bytes(bytes) => (Some(bytes), None),
                    File::Link(target) => (None, Some(target)),
                };
                connection.execute(
                    "INSERT INTO files VALUES (?, ?, ?, ?)",
                    (key.0, path, bytes, link),
                )?;
            }
            Ok(())
        })
    }

    pub(crate) fn needs_terminal(&self, key: Key) -> Result<Option<bool>, RunError> {
        let select = "SELECT terminal FROM probes WHERE key = ?";
        let found = self.read(|connection| {
            connection
                .query_row(select, [key.0], |row| row.get(0))
                .optional()
        })?;
        self.if_sealed(key, found, |&terminal| seal_of_probe(key, terminal))
    }

    pub(crate) fn put_needs_terminal(&self, key: Key, terminal: bool) -> Result<(), RunError> {
        self.write_sealed(key, &seal_of_probe(key, terminal), |connection| {
            connection
                .execute("REPLACE INTO probes VALUES (?, ?)", (key.0, terminal))
                .map(drop)
        })
    }

    /// The record of a run on `input`.
    pub(crate) fn record<R: Record>(&self, key: Key, input: &Input) -> Result<Option<R>, RunError> {
        let row = self.read(|connection| {
            let mut select = connection
                .prepare_cached("SELECT predictions, outcome FROM plays WHERE key = ?")?;
            select
                .query_row([key.0], |row| {
                    Ok(Row {
                        bytes: row.get(0)?,
                        text: row.get(1)?,
                    })
                })
                .optional()
        })?;
        let Some(row) = row else { return Ok(None) };
        match R::from_row(key, &row, input) {
            Found::Sealed(record) => Ok(Some(record)),
            Found::Unsealed(record) => self.put_record(key, &record).map(|()| Some(record)),
            Found::Unproven => Ok(None),
            Found::Damaged => {
                self.note_damage();
                Ok(None)
            }
        }
    }

    pub(crate) fn put_record(&self, key: Key, record: &impl Record) -> Result<(), RunError> {
        let Row { bytes, text } = record.to_row(key);
        self.with(|connection| {
            let mut replace = connection.prepare_cached("REPLACE INTO plays VALUES (?, ?, ?)")?;
            replace.execute((key.0, bytes, text)).map(drop)
        })
    }

    /// Forgets all but the builds.
    pub fn forget_runs(&self) -> Result<(), RunError> {
        let forget = "DELETE FROM plays; DELETE FROM probes; \
            DELETE FROM seals WHERE key NOT IN (SELECT key FROM builds)";
        self.with(|connection| connection.execute_batch(forget))
    }

    /// `found`, if it matches the seal under `key`. What has no seal is new, or of the first
    /// release.
    fn if_sealed<T>(
        &self,
        key: Key,
        found: Option<T>,
        seal_of: impl Fn(&T) -> String,
    ) -> Result<Option<T>, RunError> {
        let select = "SELECT seal FROM seals WHERE key = ?";
        let seal: Option<String> = self.read(|connection| {
            connection
                .query_row(select, [key.0], |row| row.get(0))
                .optional()
        })?;
        let Some(seal) = seal else { return Ok(None) };
        let intact = found.filter(|found| seal_of(found) == seal);
        if intact.is_none() {
            self.note_damage();
        }
        Ok(intact)
    }

    fn write_sealed(
        &self,
        key: Key,
        seal: &str,
        write: impl FnOnce(&Connection) -> rusqlite::Result<()>,
    ) -> Result<(), RunError> {
        self.with(|connection| {
            let transaction = connection.unchecked_transaction()?;
            write(&transaction)?;
            transaction.execute("REPLACE INTO seals VALUES (?, ?)", (key.0, seal))?;
            transaction.commit()
        })
    }

    /// A row that cannot be read is as good as missing.
    fn read<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<Option<T>>,
    ) -> Result<Option<T>, RunError> {
        self.with(|connection| match work(connection) {
            Err(error) if file::is_damage(&error) => {
                self.note_damage();
                Ok(None)
            }
            other => other,
        })
    }

    fn note_damage(&self) {
        self.has_met_damage.store(true, Ordering::Relaxed);
    }

    fn with<T>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, RunError> {
        work(&locked(&self.connection)).map_err(|error| file::failure(&self.path, &error))
    }
}

fn seal_of_files(key: Key, files: &Files) -> String {
    key.seal(files.0.iter().flat_map(|(path, file)| match file {
        File::Bytes(bytes) => [path.as_bytes(), b"bytes", bytes],
        File::Link(target) => [path.as_bytes(), b"link", target.as_bytes()],
    }))
}

fn seal_of_probe(key: Key, terminal: bool) -> String {
    key.seal([&[u8::from(terminal)][..]])
}
