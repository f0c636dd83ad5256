//! Creates and opens the SQLite file.
//!
//! It uses a rollback journal, not a write-ahead log: at rest the registry is then one file that can be
//! copied, and no process ever has to switch its mode while others open it.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use super::error::{Fault, RegistryError};
use crate::{Policy, Settings};

/// "ADIN" in ASCII, which marks the file as ours.
const APPLICATION_ID: u32 = 0x4144_494e;
const FORMAT: u32 = 1;
/// Long enough to wait for another process to mint millions.
const PATIENCE: Duration = Duration::from_secs(600);
const CACHE_KIB: i32 = 256 * 1024;

/// Builds the registry under another name and then links it into place, so that no process ever sees half
/// of one. An empty file is therefore never a new registry, but perhaps a ruined one, and is refused.
pub(super) fn create(path: &Path, settings: &Settings) -> Result<(), Fault> {
    let path = std::path::absolute(path)?;
    if path.symlink_metadata().is_ok() {
        return Err(RegistryError::AlreadyExists.into());
    }
    let folder = path.parent().unwrap_or(&path);
    std::fs::create_dir_all(folder)?;
    let draft =
        tempfile::Builder::new().prefix(".adivina-").make_in(folder, |path| File::create_new(path))?;
    let mut connection = connect(draft.path())?;
    let transaction = connection.transaction()?;
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", FORMAT)?;
    transaction.execute_batch(include_str!("schema.sql"))?;
    let policy = match settings.policy {
        Policy::Retire => "retire",
        Policy::Reuse => "reuse",
    };
    transaction.execute(
        "INSERT INTO registry (pattern, policy) VALUES (?, ?)",
        (settings.pattern.to_string(), policy),
    )?;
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
    let settings = read_settings(&*connection.transaction()?)?;
    Ok((connection, settings))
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
        _ => return Err(RegistryError::Damaged("it has no format".into()).into()),
    }
    let (pattern, policy): (String, String) =
        connection.query_row("SELECT pattern, policy FROM registry", [], |row| row.try_into())?;
    let pattern = pattern.parse().map_err(|error| RegistryError::Damaged(format!("its pattern: {error}")))?;
    Ok(Settings::new(pattern, if policy == "reuse" { Policy::Reuse } else { Policy::Retire }))
}
