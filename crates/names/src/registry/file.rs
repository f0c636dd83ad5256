//! Creates and opens the SQLite file.
//!
//! It uses a rollback journal, not a write-ahead log: after each commit the registry is then one
//! file, and no process ever has to switch its mode while others open it.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};
use tempfile::TempPath;

use super::error::{Fault, RegistryError, damaged};
use super::patterns::compile;
use crate::{Policy, Settings};

/// "ADIN" in ASCII, which marks the file as ours.
const APPLICATION_ID: u32 = 0x4144_494e;
pub(super) const FORMAT: u32 = 2;
/// Long enough to wait for another process to mint millions.
const PATIENCE: Duration = Duration::from_secs(600);
/// A file up to this size is checked whole at every opening, which costs far less than a commit.
const QUICKLY_CHECKED: u64 = 512 * 1024;
const CACHED_STATEMENTS: usize = 64;
const CACHE_KIB: i32 = 256 * 1024;

/// Builds the registry under another name and then links it into place, so that no process ever
/// sees half of one. An empty file is therefore never a new registry, but perhaps a ruined one, and
/// is refused.
pub(super) fn create(path: &Path, settings: &Settings) -> Result<(), Fault> {
    let path = std::path::absolute(path)?;
    if path.symlink_metadata().is_ok() {
        return Err(RegistryError::AlreadyExists.into());
    }
    std::fs::create_dir_all(folder_of(&path))?;
    let draft = draft_beside(&path)?;
    let mut connection = connect(&draft)?;
    let transaction = connection.transaction()?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.execute_batch(include_str!("format-1.sql"))?;
    let policy = match settings.policy {
        Policy::Retire => "retire",
        Policy::Reuse => "reuse",
    };
    let pattern = &settings.pattern;
    transaction.execute(
        "INSERT INTO registry (pattern, policy, check_char) VALUES (?, ?, ?)",
        (pattern.to_string(), policy, pattern.has_check_char()),
    )?;
    for word in pattern.avoided() {
        transaction
            .prepare_cached("INSERT INTO avoided VALUES (?)")?
            .execute([word])?;
    }
    transaction.execute_batch(include_str!("format-2.sql"))?;
    transaction.commit()?;
    drop(connection);
    put_in_place(draft, &path, false)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// An empty file with the usual permissions, where a temporary file's are private.
pub(super) fn draft_beside(path: &Path) -> io::Result<TempPath> {
    let draft = tempfile::Builder::new()
        .prefix(".adivina-")
        .make_in(folder_of(path), |path| File::create_new(path))?;
    Ok(draft.into_temp_path())
}

/// Moves `draft` to `path`, which must be absolute, and waits for the disk.
pub(super) fn put_in_place(draft: TempPath, path: &Path, may_replace: bool) -> Result<(), Fault> {
    File::options().write(true).open(&draft)?.sync_all()?;
    let placed = if may_replace {
        draft.persist(path)
    } else {
        draft.persist_noclobber(path)
    };
    match placed.map_err(|failed| failed.error) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            Err(RegistryError::AlreadyExists.into())
        }
        Err(error) => Err(error.into()),
        Ok(()) if cfg!(unix) => Ok(File::open(folder_of(path))?.sync_all()?),
        Ok(()) => Ok(()),
    }
}

pub(super) fn open(path: &Path) -> Result<(Connection, Settings), Fault> {
    if !path.try_exists()? {
        return Err(RegistryError::Missing.into());
    }
    if !path.is_file() {
        return Err(RegistryError::NotARegistry.into());
    }
    // An absolute path cannot be taken for `:memory:` or a URI.
    let mut connection = connect(&std::path::absolute(path)?)?;
    let snapshot = connection.transaction()?;
    let settings = read_settings(&snapshot)?;
    if path.metadata()?.len() <= QUICKLY_CHECKED {
        check_pages(&snapshot, "quick_check")?;
    }
    drop(snapshot);
    Ok((connection, settings))
}

pub(super) fn check_pages(connection: &Connection, pragma: &str) -> Result<(), Fault> {
    let verdict: String = connection.pragma_query_value(None, pragma, |row| row.get(0))?;
    if verdict == "ok" {
        return Ok(());
    }
    // SQLite heads its list of faults with a line between asterisks.
    let first_fault = verdict.lines().find(|line| !line.starts_with('*'));
    Err(damaged(first_fault.unwrap_or_default()))
}

fn connect(path: &Path) -> Result<Connection, Fault> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(PATIENCE)?;
    // EXTRA also syncs the journal's removal, which is the moment of commit.
    connection.pragma_update(None, "synchronous", "EXTRA")?;
    connection.pragma_update(None, "cache_size", -CACHE_KIB)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    Ok(connection)
}

/// The file's format. It is an error if this release does not know it.
pub(super) fn format(connection: &Connection) -> Result<u32, Fault> {
    let stored: i64 = connection
        .prepare_cached("PRAGMA user_version")?
        .query_row([], |row| row.get(0))?;
    match u32::try_from(stored) {
        Ok(known @ 1..=FORMAT) => Ok(known),
        Ok(newer) if newer > FORMAT => Err(RegistryError::NewerFormat(newer).into()),
        _ => Err(damaged("it has no format")),
    }
}

fn read_settings(connection: &Connection) -> Result<Settings, Fault> {
    let application: i64 =
        connection.pragma_query_value(None, "application_id", |row| row.get(0))?;
    if application != i64::from(APPLICATION_ID) {
        return Err(RegistryError::NotARegistry.into());
    }
    format(connection)?;
    let (source, policy, has_check_char): (String, String, bool) = connection.query_row(
        "SELECT pattern, policy, check_char FROM registry",
        [],
        |row| row.try_into(),
    )?;
    let mut select = connection.prepare("SELECT word FROM avoided")?;
    let words: Vec<String> = select
        .query_map([], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    let pattern = compile(&source, has_check_char, words)
        .map_err(|error| damaged(format!("its pattern: {error}")))?;
    let policy = if policy == "reuse" {
        Policy::Reuse
    } else {
        Policy::Retire
    };
    Ok(Settings::new(pattern, policy))
}
