//! Output files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf, Prefix};

use tempfile::TempPath;

/// A file that replaces its destination only at [`WholeFile::commit`].
pub struct WholeFile {
    file: File,
    /// The draft and its destination. `None` for a device or a pipe, which cannot be replaced.
    rename: Option<(TempPath, PathBuf)>,
}

impl WholeFile {
    /// Starts a draft beside `path`, or beside the file that it links to.
    pub fn create(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        let is_special = existing
            .as_ref()
            .is_some_and(|metadata| !metadata.is_file());
        if is_special || is_windows_device(path) {
            return Ok(Self {
                file: File::options().write(true).open(path)?,
                rename: None,
            });
        }
        let destination = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = destination.parent().unwrap_or(Path::new("."));
        // `File::create_new` gives the usual permissions, where a temporary file's are private.
        let draft = tempfile::Builder::new()
            .prefix(".adivina-")
            .make_in(folder, |path| File::create_new(path))?;
        let (file, draft) = draft.into_parts();
        if let Some(metadata) = existing {
            file.set_permissions(metadata.permissions())?;
        }
        Ok(Self {
            file,
            rename: Some((draft, destination)),
        })
    }

    /// Makes the draft durable and puts it in place.
    pub fn commit(self) -> io::Result<()> {
        if let Some((draft, destination)) = self.rename {
            self.file.sync_all()?;
            draft.persist(destination)?;
        }
        Ok(())
    }
}

/// Such as `NUL`, which has no metadata to say so.
fn is_windows_device(path: &Path) -> bool {
    let absolute = std::path::absolute(path).unwrap_or_default();
    matches!(
        absolute.components().next(),
        Some(Component::Prefix(prefix)) if matches!(prefix.kind(), Prefix::DeviceNS(_))
    )
}

impl Write for WholeFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Replaces the file at `path` with `contents`, or leaves it as it was.
pub fn write_whole(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let mut file = WholeFile::create(path)?;
    file.write_all(contents.as_ref())?;
    file.commit()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_draft_leaves_no_trace() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        write_whole(&path, "old").unwrap();
        WholeFile::create(&path).unwrap().write_all(b"new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_is_written_through() {
        let folder = tempfile::tempdir().unwrap();
        let (target, link) = (folder.path().join("target"), folder.path().join("link"));
        fs::write(&target, "old").unwrap();
        std::os::unix::fs::symlink(&target, &link).unwrap();
        write_whole(&link, "new").unwrap();
        assert_eq!(fs::read_to_string(&target).unwrap(), "new");
    }
}
