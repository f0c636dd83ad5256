//! Creates and opens the SQLite file.
//!
//! It uses a rollback journal, not a write-ahead log: after each commit the registry is then one
//! file, and no process ever has to switch its mode while others open it.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use super::error::{Fault, RegistryError, damaged};
use crate::{Pattern, Policy, Settings};

/// "ADIN" in ASCII, which marks the file as ours.
const APPLICATION_ID: u32 = 0x4144_494e;
const FORMAT: u32 = 1;
/// Long enough to wait for another process to mint millions.
const PATIENCE: Duration = Duration::from_secs(600);
/// A file up to this size is checked whole at every opening, which costs far less than a commit.
const QUICKLY_CHECKED: u64 = 512 * 1024;
const CACHE_KIB: i32 = 256 * 1024;

/// Builds the registry under another name and then links it into place, so that no process ever
/// sees half of one. An empty file is therefore never a new registry, but perhaps a ruined one, and
/// is refused.
pub(super) fn create(path: &Path, settings: &Settings) -> Result<(), Fault> {
    let path = std::path::absolute(path)?;
    if path.symlink_metadata().is_ok() {
        return Err(RegistryError::AlreadyExists.into());
    }
    let folder = path.parent().unwrap_or(&path);
    std::fs::create_dir_all(folder)?;
    let draft = tempfile::Builder::new()
        .prefix(".adivina-")
        .make_in(folder, |path| File::create_new(path))?;
    let mut connection = connect(draft.path())?;
    let transaction = connection.transaction()?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", FORMAT)?;
    transaction.execute_batch(include_str!("schema.sql"))?;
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
    transaction.commit()?;
    drop(connection);
    match draft.persist_noclobber(&path) {
        Err(failed) if failed.error.kind() == io::ErrorKind::AlreadyExists => {
            Err(RegistryError::AlreadyExists.into())
        }
        Err(failed) => Err(failed.error.into()),
        Ok(_) if cfg!(unix) => Ok(File::open(folder)?.sync_all()?),
        Ok(_) => Ok(()),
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

/// Reads the whole file, and refuses it if anything in it is out of order.
pub(super) fn verify(connection: &Connection) -> Result<(), Fault> {
    check_pages(connection, "integrity_check")?;
    let counts_agree = "SELECT retired = (SELECT count(*) FROM history WHERE history.retired)
        AND taken - retired = (SELECT count(name) FROM robots) FROM registry";
    if connection.query_row(counts_agree, [], |row| row.get(0))? {
        Ok(())
    } else {
        Err(damaged("its counts do not add up"))
    }
}

fn check_pages(connection: &Connection, pragma: &str) -> Result<(), Fault> {
    match connection.pragma_query_value(None, pragma, |row| row.get::<_, String>(0))? {
        verdict if verdict == "ok" => Ok(()),
        verdict => Err(damaged(
            verdict
                .lines()
                .find(|line| !line.starts_with('*'))
                .unwrap_or_default(),
        )),
    }
}

fn connect(path: &Path) -> Result<Connection, Fault> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(PATIENCE)?;
    // EXTRA also syncs the journal's removal, which is the moment of commit.
    connection.pragma_update(None, "synchronous", "EXTRA")?;
    connection.pragma_update(None, "cache_size", -CACHE_KIB)?;
    Ok(connection)
}

fn read_settings(connection: &Connection) -> Result<Settings, Fault> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    if pragma("application_id")? != i64::from(APPLICATION_ID) {
        return Err(RegistryError::NotARegistry.into());
    }
    match u32::try_from(pragma("user_version")?) {
        Ok(FORMAT) => {}
        Ok(newer) if newer > FORMAT => return Err(RegistryError::NewerFormat(newer).into()),
        _ => return Err(damaged("it has no format")),
    }
    let (source, policy, has_check_char): (String, String, bool) = connection.query_row(
        "SELECT pattern, policy, check_char FROM registry",
        [],
        |row| row.try_into(),
    )?;
    let mut select = connection.prepare("SELECT word FROM avoided")?;
    let words: Vec<String> = select
        .query_map([], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    let pattern = source
        .parse()
        .and_then(|pattern: Pattern| {
            if has_check_char {
                pattern.with_check_char()
            } else {
                Ok(pattern)
            }
        })
        .and_then(|pattern| pattern.avoiding_as_spelled(words))
        .map_err(|error| damaged(format!("its pattern: {error}")))?;
    Ok(Settings::new(
        pattern,
        if policy == "reuse" {
            Policy::Reuse
        } else {
            Policy::Retire
        },
    ))
}
