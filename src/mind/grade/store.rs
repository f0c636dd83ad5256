//! Where marking keeps its builds and runs, so that marking again runs only what has changed.

use std::path::{Path, PathBuf};

use adivina_jobs::{Cache, RunError};
use adivina_messages::msg;

use crate::terminal::Console;

/// The user's own cache is emptied once it is larger, since nobody else would.
const LARGEST_USUAL: u64 = 256 << 20;

/// In the user's cache folder. A late submission comes in a new download, so it serves every class.
pub fn usual_folder() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("adivina").join("marking"))
}

/// The cache in the folder that was asked for; or else the usual one, if it can be had at once.
pub fn open(console: Console, asked_for: Option<&Path>) -> Result<Option<Cache>, RunError> {
    if let Some(folder) = asked_for {
        return Cache::open(folder, || console.note(msg!(cache_in_use))).map(Some);
    }
    Ok(usual_folder().and_then(|folder| Cache::open_if_free(&folder, LARGEST_USUAL)))
}
