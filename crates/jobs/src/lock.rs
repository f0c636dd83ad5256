//! Lets processes take turns.

use std::fs::{DirBuilder, File, TryLockError};
use std::io;
use std::path::Path;

use adivina_runner::MachineFault;

use crate::cannot_write;

/// Holds the lock at `path` for as long as the file is open. It calls `on_wait` if another process
/// has it now.
///
/// Its folder is made if need be, and closed to other users: what a program printed may give its
/// input away.
pub fn lock(path: &Path, on_wait: impl FnOnce()) -> Result<File, MachineFault> {
    let folder = path.parent().unwrap_or(path);
    let locked = make_private(folder).and_then(|()| {
        let lock = File::create(path)?;
        // On Windows, a second lock would wait for the first even on the same handle.
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                on_wait();
                lock.lock()?;
            }
            Err(TryLockError::Error(error)) => return Err(error),
        }
        Ok(lock)
    });
    locked.map_err(|error| cannot_write(folder, error))
}

pub(crate) fn make_private(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
