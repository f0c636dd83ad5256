//! Moves [`Files`] to and from folders that programs have had their hands on.

use std::collections::BTreeMap;
use std::fs::{self, FileTimes, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt, symlink};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::{File, Files};

impl Files {
    /// What lies under `folder`, or `None` if that is over `most_bytes`.
    pub(crate) fn collect(folder: &Path, most_bytes: u64) -> io::Result<Option<Self>> {
        let found: Vec<_> = walk(folder).filter(|(_, metadata)| !metadata.is_dir()).collect();
        if found.iter().map(|(_, metadata)| metadata.len()).sum::<u64>() > most_bytes {
            return Ok(None);
        }
        let mut files = BTreeMap::new();
        for (path, metadata) in found {
            let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().into_owned();
            if metadata.is_symlink() {
                files.insert(name, File::Link(fs::read_link(&path)?.to_string_lossy().into_owned()));
            } else if metadata.is_file() {
                fs::set_permissions(&path, Permissions::from_mode(0o700))?;
                files.insert(name, File::Bytes(fs::read(&path)?));
            }
        }
        Ok(Some(Self(files)))
    }

    /// Writes the files under `folder`, all executable.
    pub(crate) fn unpack(&self, folder: &Path) -> io::Result<()> {
        // Reading leaves a time in the future alone, so a program cannot keep notes in access times.
        let never_read = FileTimes::new().set_accessed(SystemTime::now() + Duration::from_secs(365 * 86_400));
        for (name, file) in &self.0 {
            let relative = Path::new(name);
            let is_under_a_file =
                relative.ancestors().skip(1).any(|above| self.0.contains_key(&*above.to_string_lossy()));
            if is_under_a_file || !relative.components().all(|part| matches!(part, Component::Normal(_))) {
                return Err(io::Error::other(format!("{name:?} leads out of its folder")));
            }
            let path = folder.join(relative);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            match file {
                File::Link(target) => symlink(target, path)?,
                File::Bytes(bytes) => {
                    let mut file = fs::File::options().write(true).create_new(true).mode(0o755).open(path)?;
                    file.write_all(bytes)?;
                    file.set_times(never_read)?;
                }
            }
        }
        Ok(())
    }
}

/// Everything that can be seen under `folder`, without following links.
pub(crate) fn walk(folder: &Path) -> impl Iterator<Item = (PathBuf, fs::Metadata)> + use<> {
    let mut folders = vec![folder.to_owned()];
    let mut entries: Option<fs::ReadDir> = None;
    std::iter::from_fn(move || {
        loop {
            let Some(entry) = entries.as_mut().and_then(Iterator::next) else {
                entries = fs::read_dir(folders.pop()?).ok();
                continue;
            };
            let Ok((path, metadata)) = entry.and_then(|entry| Ok((entry.path(), entry.metadata()?))) else {
                continue;
            };
            if metadata.is_dir() {
                // A program may make a folder that it can write but that we could neither measure nor remove.
                if metadata.permissions().mode() & 0o700 != 0o700 {
                    let _ = fs::set_permissions(&path, Permissions::from_mode(0o700));
                }
                folders.push(path.clone());
            }
            return Some((path, metadata));
        }
    })
}

/// Removes `folder`, whatever permissions a program gave to what is in it.
pub(crate) fn remove_folder(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder).or_else(|_| {
        walk(folder).for_each(drop);
        fs::remove_dir_all(folder)
    })
}
