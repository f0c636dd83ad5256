//! Moves [`Files`] to and from folders that programs have had their hands on.

use std::collections::BTreeMap;
use std::fs::{self, FileTimes, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use adivina_messages::msg;

use crate::files::LONGEST_PATH;
use crate::{File, Files};

/// Folders are removed no deeper than this, which keeps paths short and open files few.
const DEEPEST_REMOVED: usize = 8;
const DAY: Duration = Duration::from_secs(24 * 3600);

impl Files {
    /// What lies under `folder`, or `None` if that is over `most_bytes` or the other limits of
    /// [`Usage`].
    pub(crate) fn collect(folder: &Path, most_bytes: u64) -> io::Result<Option<Self>> {
        if !Usage::of(&[folder]).is_within(most_bytes) {
            return Ok(None);
        }
        let mut files = BTreeMap::new();
        for (path, metadata) in walk(folder) {
            let name = path
                .strip_prefix(folder)
                .unwrap_or(&path)
                .to_string_lossy()
                .into_owned();
            if metadata.is_symlink() {
                files.insert(
                    name,
                    File::Link(fs::read_link(&path)?.to_string_lossy().into_owned()),
                );
            } else if metadata.is_file() {
                fs::set_permissions(&path, Permissions::from_mode(0o700))?;
                files.insert(name, File::Bytes(fs::read(&path)?));
            }
        }
        Ok(Some(Self(files)))
    }

    /// Writes the files under `folder`, all executable.
    pub(crate) fn unpack(&self, folder: &Path) -> io::Result<()> {
        // Reading leaves a time in the future alone, so a program cannot keep notes in access
        // times.
        let never_read = FileTimes::new().set_accessed(SystemTime::now() + 365 * DAY);
        if let Some(name) = self.unfit_path() {
            return Err(io::Error::other(msg!(
                path_leads_out,
                name = format!("{name:?}")
            )));
        }
        for (name, file) in &self.0 {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            match file {
                File::Link(target) => symlink(target, path)?,
                File::Bytes(bytes) => {
                    let mut file = fs::File::options()
                        .write(true)
                        .create_new(true)
                        .mode(0o755)
                        .open(path)?;
                    file.write_all(bytes)?;
                    file.set_times(never_read)?;
                }
            }
        }
        Ok(())
    }

    /// Makes the files that are not text older than the rest, once they are unpacked in `folder`.
    /// Their true times are lost, and `make` must not take an old object file or program for a new
    /// one.
    pub(crate) fn backdate_binaries(&self, folder: &Path) -> io::Result<()> {
        let yesterday = SystemTime::now() - DAY;
        for (name, file) in &self.0 {
            if matches!(file, File::Bytes(bytes) if bytes.contains(&0)) {
                fs::File::open(folder.join(name))?.set_modified(yesterday)?;
            }
        }
        Ok(())
    }
}

/// What a program has put in its folders, counted only as far as the limits.
#[derive(Default)]
pub(crate) struct Usage {
    files: usize,
    bytes: u64,
    /// What lies under a longer path could not be measured.
    has_too_long_a_path: bool,
}

impl Usage {
    const MOST_FILES: usize = 20_000;

    pub(crate) fn of(folders: &[&Path]) -> Self {
        let mut usage = Self::default();
        for folder in folders {
            for (path, metadata) in walk(folder) {
                usage.files += 1;
                usage.bytes += metadata.len();
                usage.has_too_long_a_path =
                    path.as_os_str().len() > folder.as_os_str().len() + 1 + LONGEST_PATH;
                if !usage.is_within(u64::MAX) {
                    return usage;
                }
            }
        }
        usage
    }

    pub(crate) fn is_within(&self, most_bytes: u64) -> bool {
        self.files <= Self::MOST_FILES && self.bytes <= most_bytes && !self.has_too_long_a_path
    }
}

/// Everything that can be seen under `folder`, without following links.
fn walk(folder: &Path) -> impl Iterator<Item = (PathBuf, fs::Metadata)> + use<> {
    let mut folders = vec![folder.to_owned()];
    let mut entries = None;
    std::iter::from_fn(move || {
        loop {
            let Some((path, metadata)) = entries.as_mut().and_then(Iterator::next) else {
                entries = Some(contents(&folders.pop()?));
                continue;
            };
            if metadata.is_dir() {
                folders.push(path.clone());
            }
            return Some((path, metadata));
        }
    })
}

/// What is right inside `folder`.
fn contents(folder: &Path) -> impl Iterator<Item = (PathBuf, fs::Metadata)> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| {
            let (path, metadata) = (entry.path(), entry.metadata().ok()?);
            // A program may make a folder that it can write but that we could neither measure nor
            // remove.
            if metadata.is_dir() && metadata.permissions().mode() & 0o700 != 0o700 {
                let _ = fs::set_permissions(&path, Permissions::from_mode(0o700));
            }
            Some((path, metadata))
        })
}

/// Removes `folder`, however deep a program has made it and whatever permissions it gave.
pub(crate) fn remove_folder(folder: &Path) -> io::Result<()> {
    // A build may have put a link in a folder's place, and what that leads to is not ours to move.
    if folder.symlink_metadata()?.is_dir() {
        flatten(folder);
    }
    fs::remove_dir_all(folder)
}

/// Moves every deep folder up to the top. Removing takes an open file for each level, and there may
/// be thousands.
fn flatten(top: &Path) {
    let places = (0u64..).map(|number| top.join(format!("deep-{number}")));
    let mut free_places = places.filter(|place| place.symlink_metadata().is_err());
    let mut pending = vec![(top.to_owned(), 0)];
    while let Some((folder, depth)) = pending.pop() {
        for (path, _) in contents(&folder).filter(|(_, metadata)| metadata.is_dir()) {
            if depth < DEEPEST_REMOVED {
                pending.push((path, depth + 1));
            } else if let Some(place) = free_places.next()
                && fs::rename(&path, &place).is_ok()
            {
                pending.push((place, 1));
            }
        }
    }
}
