//! What people have sent, which is also the queue of what is to be checked.

use std::path::Path;

use adivina_contest::{Settings, now, private_folder};
use adivina_messages::Message;
use jiff::Timestamp;
use rusqlite::types::Type;
use rusqlite::{OptionalExtension, Params, Row};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{FILE, Outcome, Store, Stored, Trace};

const COLUMNS: &str = "id, name, kind, received_at, wants_sequences, state, outcome";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    /// To the contest.
    Entry,
    /// To the Mastermind exercise.
    Solution,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum State {
    Queued,
    Checking,
    Accepted,
    Rejected,
    /// The machine could not check it, as for want of a compiler. It can be tried again.
    Stalled,
}

/// An upload whose files are on the disk.
pub(crate) struct Arrival {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) kind: Kind,
    pub(crate) bytes: u64,
    /// Whether ten sequences are to be made, if it has none.
    pub(crate) wants_sequences: bool,
}

#[derive(Debug)]
pub(crate) struct Upload {
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) kind: Kind,
    pub(crate) received_at: Timestamp,
    pub(crate) wants_sequences: bool,
    pub(crate) state: State,
    /// Empty until it is checked.
    pub(crate) outcome: Outcome,
}

/// What the limits on uploads are about.
pub(crate) struct Load {
    pub(crate) own_waiting: usize,
    pub(crate) own_bytes: u64,
    pub(crate) all_waiting: usize,
}

/// How many entries the site of `contest` has received and not yet checked.
pub fn unchecked_entries(contest: &Path) -> usize {
    if !private_folder(contest).join(FILE).exists() {
        return 0;
    }
    match Store::open(contest) {
        Ok(store) => store.waiting_entries().unwrap_or(0),
        Err(_) => 0,
    }
}

impl State {
    pub(crate) fn is_waiting(self) -> bool {
        matches!(self, Self::Queued | Self::Checking)
    }
}

impl Store {
    /// Puts it in the queue, and gives the time; or says that it is late.
    ///
    /// The clock is read while no other can be added, so the times are in the order of the queue.
    pub(crate) fn add(
        &self,
        arrival: &Arrival,
        settings: &Settings,
    ) -> Stored<Result<Timestamp, Message>> {
        let insert = "INSERT INTO uploads (id, name, kind, received_at, bytes, wants_sequences, state) VALUES (?, ?, ?, ?, ?, ?, 'queued')";
        let Arrival {
            id,
            name,
            kind,
            bytes,
            wants_sequences,
        } = arrival;
        self.write(|db| {
            let time = now();
            if let Some(lateness) = settings.lateness(time) {
                return Ok(Err(lateness));
            }
            db.execute(
                insert,
                (
                    id,
                    name,
                    word(kind),
                    time.as_second(),
                    bytes,
                    wants_sequences,
                ),
            )?;
            Ok(Ok(time))
        })
    }

    /// The oldest in the queue whose sender has none being checked. So each person's are filed in
    /// order, and nobody has more than one of the threads.
    pub(crate) fn take_next(&self) -> Stored<Option<Upload>> {
        let take = format!("UPDATE uploads SET state = 'checking' WHERE number = (
            SELECT min(number) FROM uploads WHERE state = 'queued'
            AND name NOT IN (SELECT name FROM uploads WHERE state = 'checking')) RETURNING {COLUMNS}");
        self.write(|db| db.query_row(&take, [], upload).optional())
    }

    pub(crate) fn finish(
        &self,
        id: &str,
        state: State,
        outcome: &Outcome,
        trace: Option<&Trace>,
    ) -> Stored<()> {
        let values = (
            word(state),
            json!(outcome).to_string(),
            json!(trace).to_string(),
            id,
        );
        let update = "UPDATE uploads SET state = ?, outcome = ?, trace = ? WHERE id = ?";
        self.execute(update, values)
    }

    /// Puts back in the queue those that a stop cut short.
    pub(crate) fn resume(&self) -> Stored<()> {
        let resume = "UPDATE uploads SET state = 'queued' WHERE state = 'checking'";
        self.execute(resume, [])
    }

    /// Puts back those that the machine could not check, unless a later one plays or may.
    pub(crate) fn retry_stalled(&self) -> Stored<()> {
        let retry = "UPDATE uploads SET state = 'queued', outcome = NULL WHERE state = 'stalled' AND NOT EXISTS (
            SELECT * FROM uploads AS later WHERE later.name = uploads.name AND later.kind = uploads.kind
            AND later.number > uploads.number AND later.state IN ('accepted', 'checking'))";
        self.execute(retry, [])
    }

    pub(crate) fn upload(&self, id: &str) -> Stored<Option<Upload>> {
        Ok(self.select("id = ?", [id])?.pop())
    }

    pub(crate) fn trace(&self, id: &str) -> Stored<Option<Trace>> {
        self.read(|db| {
            db.query_row("SELECT trace FROM uploads WHERE id = ?", [id], |row| {
                from_json(row, 0)
            })
        })
    }

    /// The latest first.
    pub(crate) fn uploads_of(&self, name: &str, kind: Kind) -> Stored<Vec<Upload>> {
        self.select("name = ? AND kind = ?", (name, word(kind)))
    }

    /// Each person's last, of all or of those that were accepted.
    pub(crate) fn latest(&self, kind: Kind, only_accepted: bool) -> Stored<Vec<Upload>> {
        let condition = "number IN (SELECT max(number) FROM uploads WHERE kind = ? AND (state = 'accepted' OR NOT ?) GROUP BY name)";
        self.select(condition, (word(kind), only_accepted))
    }

    pub(crate) fn load(&self, name: &str) -> Stored<Load> {
        let select = "SELECT count(*) FILTER (WHERE state IN ('queued', 'checking')), coalesce(sum(bytes), 0),
            (SELECT count(*) FROM uploads WHERE state IN ('queued', 'checking')) FROM uploads WHERE name = ?";
        self.read(|db| {
            db.query_row(select, [name], |row| {
                Ok(Load {
                    own_waiting: row.get(0)?,
                    own_bytes: row.get(1)?,
                    all_waiting: row.get(2)?,
                })
            })
        })
    }

    pub(crate) fn waiting_entries(&self) -> Stored<usize> {
        let count =
            "SELECT count(*) FROM uploads WHERE kind = 'entry' AND state IN ('queued', 'checking')";
        self.read(|db| db.query_row(count, [], |row| row.get(0)))
    }

    fn select(&self, condition: &str, values: impl Params) -> Stored<Vec<Upload>> {
        let select =
            format!("SELECT {COLUMNS} FROM uploads WHERE {condition} ORDER BY number DESC");
        self.read(|db| {
            db.prepare_cached(&select)?
                .query_map(values, upload)?
                .collect()
        })
    }
}

fn upload(row: &Row<'_>) -> rusqlite::Result<Upload> {
    Ok(Upload {
        id: row.get(0)?,
        name: row.get(1)?,
        kind: from_word(row, 2)?,
        received_at: Timestamp::from_second(row.get(3)?).unwrap_or_default(),
        wants_sequences: row.get(4)?,
        state: from_word(row, 5)?,
        outcome: from_json(row, 6)?,
    })
}

/// The name of a kind or a state.
fn word(value: impl Serialize) -> String {
    json!(value).as_str().unwrap_or_default().to_owned()
}

fn from_word<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    serde_json::from_value(Value::String(row.get(column)?)).map_err(|error| unfit(column, error))
}

fn from_json<T: DeserializeOwned + Default>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    let text: Option<String> = row.get(column)?;
    match text {
        Some(text) => serde_json::from_str(&text).map_err(|error| unfit(column, error)),
        None => Ok(T::default()),
    }
}

fn unfit(column: usize, error: serde_json::Error) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
}
