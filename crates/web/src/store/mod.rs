//! What the site remembers, in `.adivina/site.db`: who is invited, and what they have sent.

mod outcome;
mod people;
mod uploads;

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use adivina_contest::private_folder;
use adivina_jobs::{RunError, cannot_write};
use adivina_messages::msg;
use adivina_runner::MachineFault;
use adivina_text::Problem;
use rusqlite::{Connection, Params};

pub(crate) use self::outcome::{Mark, Outcome, Told, Trace};
pub use self::people::{Invitation, invite};
pub use self::uploads::unchecked_entries;
pub(crate) use self::uploads::{Arrival, Kind, State, Upload};
use crate::lock::locked;

const FILE: &str = "site.db";
const FORMAT: i64 = 1;
const SCHEMA: &str = "
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS people (name TEXT PRIMARY KEY, token_hash BLOB UNIQUE) STRICT;
    CREATE TABLE IF NOT EXISTS offer (entries INTEGER NOT NULL, solutions INTEGER NOT NULL) STRICT;
    INSERT INTO offer SELECT 1, 1 WHERE NOT EXISTS (SELECT * FROM offer);
    CREATE TABLE IF NOT EXISTS uploads (
        number INTEGER PRIMARY KEY, id TEXT UNIQUE NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL,
        received_at INTEGER NOT NULL, bytes INTEGER NOT NULL, wants_sequences INTEGER NOT NULL,
        state TEXT NOT NULL, outcome TEXT, trace TEXT) STRICT;
    CREATE INDEX IF NOT EXISTS uploads_by_name ON uploads (name, kind);
    CREATE INDEX IF NOT EXISTS uploads_by_state ON uploads (state);
    PRAGMA user_version = 1;
    COMMIT;";
/// An upload that was acknowledged must outlast a power cut.
const MODES: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
/// For another process, such as `contest invite`.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

pub(crate) type Stored<T> = Result<T, MachineFault>;

/// Reading has a connection of its own, so that no page waits for the disk.
pub(crate) struct Store {
    path: PathBuf,
    reader: Mutex<Connection>,
    writer: Mutex<Connection>,
}

/// What the site takes from those who are invited.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Offer {
    pub(crate) entries: bool,
    pub(crate) solutions: bool,
}

impl Offer {
    pub(crate) const NOTHING: Self = Self {
        entries: false,
        solutions: false,
    };

    pub(crate) fn has(self, kind: Kind) -> bool {
        match kind {
            Kind::Entry => self.entries,
            Kind::Solution => self.solutions,
        }
    }
}

impl Store {
    pub(crate) fn open(contest: &Path) -> Result<Self, RunError> {
        let path = private_folder(contest).join(FILE);
        // Two that both turn on the log would lock each other out. This also makes the folder.
        let _alone = adivina_jobs::lock(&path.with_extension("opening"), || {})?;
        let failed = |error: rusqlite::Error| cannot_write(&path, error.to_string());
        let reader = connect(&path).map_err(failed)?;
        let writer = connect(&path).map_err(failed)?;
        let format: i64 = writer
            .pragma_query_value(None, "user_version", |row| row.get(0))
            .map_err(failed)?;
        if format > FORMAT {
            let problem = Problem::new(msg!(format_newer_program, format)).in_file(path.display());
            return Err(problem.help(msg!(left_untouched_upgrade)).into());
        }
        writer.execute_batch(MODES).map_err(failed)?;
        writer.execute_batch(SCHEMA).map_err(failed)?;
        Ok(Self {
            path,
            reader: reader.into(),
            writer: writer.into(),
        })
    }

    pub(crate) fn offer(&self) -> Stored<Offer> {
        let offer = |row: &rusqlite::Row<'_>| {
            Ok(Offer {
                entries: row.get(0)?,
                solutions: row.get(1)?,
            })
        };
        self.read(|db| db.query_row("SELECT entries, solutions FROM offer", [], offer))
    }

    pub(crate) fn set_offer(&self, offer: Offer) -> Stored<()> {
        let update = "UPDATE offer SET entries = ?, solutions = ?";
        self.execute(update, (offer.entries, offer.solutions))
    }

    fn read<T>(&self, query: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Stored<T> {
        query(&locked(&self.reader)).map_err(|error| cannot_write(&self.path, error.to_string()))
    }

    /// Writes with one statement.
    fn execute(&self, statement: &str, values: impl Params) -> Stored<()> {
        self.write(|db| db.execute(statement, values).map(drop))
    }

    /// All of `change` is made, or none.
    fn write<T>(&self, change: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Stored<T> {
        let mut writer = locked(&self.writer);
        let written = writer
            .transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)
            .and_then(|transaction| {
                let value = change(&transaction)?;
                transaction.commit().map(|()| value)
            });
        written.map_err(|error| cannot_write(&self.path, error.to_string()))
    }
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(LONGEST_WAIT)?;
    Ok(connection)
}
