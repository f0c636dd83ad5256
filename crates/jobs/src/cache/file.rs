//! Opens the cache's file, and mends one whose pages are damaged.

use std::fs;
use std::path::Path;

use adivina_messages::msg;
use adivina_text::Problem;
use rusqlite::{Connection, ErrorCode};

use crate::{RunError, cannot_write};

const FORMAT: i64 = 1;
/// `plays` holds the rows of all records. The first release had no `seals`, and ignores them.
const SCHEMA: &str = "
    BEGIN;
    CREATE TABLE IF NOT EXISTS builds (key BLOB PRIMARY KEY) STRICT;
    CREATE TABLE IF NOT EXISTS files (build BLOB, path TEXT, bytes BLOB, link TEXT, PRIMARY KEY (build, path)) STRICT;
    CREATE TABLE IF NOT EXISTS probes (key BLOB PRIMARY KEY, terminal INTEGER NOT NULL) STRICT;
    CREATE TABLE IF NOT EXISTS plays (key BLOB PRIMARY KEY, predictions BLOB NOT NULL, outcome TEXT NOT NULL) STRICT;
    CREATE TABLE IF NOT EXISTS seals (key BLOB PRIMARY KEY, seal TEXT NOT NULL) STRICT;
    PRAGMA user_version = 1;
    COMMIT;";
/// A play need not outlast a power cut, only a killed process, so commits are not synced one by
/// one.
const MODES: &str =
    "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL";

/// The cache at `path`, and whether it had to be mended.
pub(super) fn open(path: &Path) -> Result<(Connection, bool), RunError> {
    let failed = |error| failure(path, &error);
    let connection = Connection::open(path).map_err(failed)?;
    let format: i64 = connection
        .pragma_query_value(None, "user_version", |row| row.get(0))
        .map_err(failed)?;
    if format > FORMAT {
        let problem = Problem::new(msg!(format_newer_program, format));
        return Err(problem
            .in_file(path.display())
            .help(msg!(upgrade_adivina))
            .into());
    }
    match prepare(&connection).and_then(|()| is_sound(&connection)) {
        Ok(true) => return Ok((connection, false)),
        Err(error) if !is_damage(&error) => return Err(failed(error)),
        _ => replace_with_its_plays(connection, path)?,
    }
    let connection = Connection::open(path).map_err(failed)?;
    prepare(&connection).map_err(failed)?;
    Ok((connection, true))
}

fn prepare(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch(MODES)?;
    connection.execute_batch(SCHEMA)
}

fn is_sound(connection: &Connection) -> rusqlite::Result<bool> {
    connection.query_row("PRAGMA integrity_check(1)", [], |row| {
        Ok(row.get::<_, String>(0)? == "ok")
    })
}

/// Builds are quickly made again, so only plays are saved. Each is verified when it is used.
fn replace_with_its_plays(damaged: Connection, path: &Path) -> Result<(), RunError> {
    let draft = path.with_extension("mending");
    // One that a killed run left may be half written.
    let _ = fs::remove_file(&draft);
    copy_plays(&damaged, &draft).map_err(|error| cannot_write(&draft, error.to_string()))?;
    drop(damaged);
    // SQLite may have failed to empty the old file's log, which must not be applied to the new one.
    let _ = fs::remove_file(path.with_extension("db-wal"));
    Ok(fs::rename(&draft, path).map_err(|error| cannot_write(path, error))?)
}

/// A scan stops at a damaged page, so there is one from each end.
fn copy_plays(damaged: &Connection, to: &Path) -> rusqlite::Result<()> {
    let mut mended = Connection::open(to)?;
    mended.execute_batch(SCHEMA)?;
    let transaction = mended.transaction()?;
    for direction in ["ASC", "DESC"] {
        let scan =
            format!("SELECT key, predictions, outcome FROM plays ORDER BY rowid {direction}");
        let Ok(mut select) = damaged.prepare(&scan) else {
            continue;
        };
        let rows = select.query_map([], |row| {
            Ok(<([u8; 32], Vec<u8>, String)>::try_from(row).ok())
        })?;
        for row in rows.map_while(Result::ok).flatten() {
            transaction
                .prepare_cached("INSERT OR IGNORE INTO plays VALUES (?, ?, ?)")?
                .execute(row)?;
        }
    }
    transaction.commit()
}

/// Our statements suit a sound cache, so one that is refused, or that gives the wrong types, has
/// met damage.
pub(super) fn is_damage(error: &rusqlite::Error) -> bool {
    matches!(
        error.sqlite_error_code(),
        None | Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt | ErrorCode::Unknown)
    )
}

pub(super) fn failure(path: &Path, error: &rusqlite::Error) -> RunError {
    if !is_damage(error) {
        return cannot_write(path, error.to_string()).into();
    }
    let problem =
        Problem::new(msg!(store_earlier_plays, error = error.to_string())).in_file(path.display());
    problem.help(msg!(delete_file_everything)).into()
}
