//! Builds and plays from earlier runs, in SQLite.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use adivina_runner::{File, Files, MachineFault};
use adivina_text::Problem;
use rusqlite::types::Type;
use rusqlite::{Connection, ErrorCode, OptionalExtension};
use serde::Serialize;

use crate::error::cannot_write;
use crate::folder::{lock, private_folder};
use crate::{ContestError, Play};

const FORMAT: i64 = 1;
const SCHEMA: &str = "
    BEGIN;
    CREATE TABLE builds (key BLOB PRIMARY KEY) STRICT;
    CREATE TABLE files (build BLOB, path TEXT, bytes BLOB, link TEXT, PRIMARY KEY (build, path)) STRICT;
    CREATE TABLE probes (key BLOB PRIMARY KEY, terminal INTEGER NOT NULL) STRICT;
    CREATE TABLE plays (key BLOB PRIMARY KEY, predictions BLOB NOT NULL, outcome TEXT NOT NULL) STRICT;
    PRAGMA user_version = 1;
    COMMIT;";

/// The hash of all that a stored thing depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Key([u8; 32]);

impl Key {
    pub(crate) fn of(causes: &impl Serialize) -> Self {
        Self(blake3::hash(&serde_json::to_vec(causes).expect("plain data can be serialised")).into())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        blake3::Hash::from_bytes(self.0).fmt(f)
    }
}

/// A contest's store. While it is open, no other run can use the contest's folder.
pub struct Store {
    connection: Mutex<Connection>,
    path: PathBuf,
    _lock: std::fs::File,
}

impl Store {
    /// Opens the store, calling `on_wait` if another run has to finish first.
    pub fn open(contest: &Path, on_wait: impl FnOnce()) -> Result<Self, ContestError> {
        let lock = lock(contest, on_wait)?;
        let path = private_folder(contest).join("plays.db");
        let connection = Connection::open(&path).map_err(|error| failure(&path, &error))?;
        let store = Self { connection: Mutex::new(connection), path, _lock: lock };
        let format: i64 =
            store.with(|connection| connection.pragma_query_value(None, "user_version", |row| row.get(0)))?;
        if format > FORMAT {
            let problem = Problem::new(format!("this has format {format}, which is newer than this program"));
            return Err(problem.in_file(store.path.display()).help("upgrade adivina").into());
        }
        // A play need not outlast a power cut, only a killed process, so commits are not synced one by one.
        store.with(|connection| {
            connection.execute_batch(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL",
            )?;
            if format == 0 { connection.execute_batch(SCHEMA) } else { Ok(()) }
        })?;
        Ok(store)
    }

    pub(crate) fn build(&self, key: Key) -> Result<Option<Files>, ContestError> {
        self.with(|connection| {
            if !connection.prepare_cached("SELECT 1 FROM builds WHERE key = ?")?.exists([key.0])? {
                return Ok(None);
            }
            let mut select =
                connection.prepare_cached("SELECT path, bytes, link FROM files WHERE build = ?")?;
            let files = select.query_map([key.0], |row| {
                let link: Option<String> = row.get(2)?;
                Ok((
                    row.get(0)?,
                    link.map_or_else(|| row.get(1).map(File::Bytes), |link| Ok(File::Link(link)))?,
                ))
            })?;
            Ok(Some(Files(files.collect::<Result<_, _>>()?)))
        })
    }

    pub(crate) fn put_build(&self, key: Key, files: &Files) -> Result<(), ContestError> {
        self.with(|connection| {
            let transaction = connection.unchecked_transaction()?;
            // Two entrants may have sent the same program.
            if transaction.execute("INSERT OR IGNORE INTO builds VALUES (?)", [key.0])? == 1 {
                for (path, file) in &files.0 {
                    let (bytes, link) = match file {
                        File::Bytes(bytes) => (Some(bytes), None),
                        File::Link(target) => (None, Some(target)),
                    };
                    transaction
                        .execute("INSERT INTO files VALUES (?, ?, ?, ?)", (key.0, path, bytes, link))?;
                }
            }
            transaction.commit()
        })
    }

    pub(crate) fn needs_terminal(&self, key: Key) -> Result<Option<bool>, ContestError> {
        self.with(|connection| {
            connection
                .query_row("SELECT terminal FROM probes WHERE key = ?", [key.0], |row| row.get(0))
                .optional()
        })
    }

    pub(crate) fn put_needs_terminal(&self, key: Key, terminal: bool) -> Result<(), ContestError> {
        self.with(|connection| {
            connection.execute("REPLACE INTO probes VALUES (?, ?)", (key.0, terminal)).map(drop)
        })
    }

    pub(crate) fn play(&self, key: Key) -> Result<Option<Play>, ContestError> {
        self.with(|connection| {
            let mut select =
                connection.prepare_cached("SELECT predictions, outcome FROM plays WHERE key = ?")?;
            let read = |row: &rusqlite::Row<'_>| {
                let (bytes, outcome): (Vec<u8>, String) = row.try_into()?;
                let play = serde_json::from_str(&outcome).map_err(|error| {
                    rusqlite::Error::FromSqlConversionFailure(1, Type::Text, error.into())
                })?;
                Ok(Play {
                    predictions: bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect(),
                    ..play
                })
            };
            select.query_row([key.0], read).optional()
        })
    }

    pub(crate) fn put_play(&self, key: Key, play: &Play) -> Result<(), ContestError> {
        let predictions: Vec<u8> =
            play.predictions.iter().flat_map(|prediction| prediction.to_le_bytes()).collect();
        let outcome = serde_json::to_string(play).expect("plain data can be serialised");
        self.with(|connection| {
            connection
                .prepare_cached("REPLACE INTO plays VALUES (?, ?, ?)")?
                .execute((key.0, predictions, outcome))
                .map(drop)
        })
    }

    /// Forgets all but the builds.
    pub(crate) fn forget_plays(&self) -> Result<(), ContestError> {
        self.with(|connection| connection.execute_batch("DELETE FROM plays; DELETE FROM probes"))
    }

    fn with<T>(&self, work: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, ContestError> {
        work(&self.connection.lock().unwrap_or_else(PoisonError::into_inner))
            .map_err(|error| failure(&self.path, &error))
    }
}

fn failure(path: &Path, error: &rusqlite::Error) -> ContestError {
    match error.sqlite_error_code() {
        None | Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown) => {
            let problem = Problem::new(format!("the store of earlier plays is damaged: {error}"))
                .in_file(path.display());
            problem.help("delete this file; everything will be built and played again").into()
        }
        Some(_) => MachineFault::into(cannot_write(path, error)),
    }
}

#[cfg(test)]
mod tests {
    use adivina_runner::Ending;

    use super::*;

    #[test]
    fn plays_stored_in_format_1_still_open() {
        let endings = [
            (r#""Answered""#, Ending::Answered),
            (r#"{"Exited":1}"#, Ending::Exited(1)),
            (r#"{"Signalled":11}"#, Ending::Signalled(11)),
            (r#""CpuLimit""#, Ending::CpuLimit),
            (r#"{"WallLimit":{"starved":true}}"#, Ending::WallLimit { starved: true }),
            (r#""WaitedForInput""#, Ending::WaitedForInput),
            (r#""MemoryLimit""#, Ending::MemoryLimit),
            (r#""ResourceLimit""#, Ending::ResourceLimit),
            (r#""OutputLimit""#, Ending::OutputLimit),
        ];
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path(), || {}).unwrap();
        for (stored, ending) in endings {
            let outcome = format!(
                r#"{{"ending":{stored},"first_bad_answer":"x","stderr":"e","cpu":{{"secs":1,"nanos":0}}}}"#
            );
            let insert = "REPLACE INTO plays VALUES (zeroblob(32), x'e8030000', ?)";
            store.with(|connection| connection.execute(insert, [outcome])).unwrap();
            let play = store.play(Key([0; 32])).unwrap().unwrap();
            assert_eq!((play.predictions, play.ending, play.stderr), (vec![1000, 0], ending, "e".into()));
        }
    }
}
