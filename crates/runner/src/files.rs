//! A folder's contents as plain data.

use std::collections::BTreeMap;
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};

use crate::BuildFailure;

/// In bytes, from a program's folder. With that folder's own path in front, it is well within
/// Linux's 4096.
pub(crate) const LONGEST_PATH: usize = 1024;
/// In bytes, as on most file systems.
const LONGEST_NAME: usize = 255;

/// One member of [`Files`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum File {
    /// A regular file's bytes.
    Bytes(Vec<u8>),
    /// A symbolic link that a build made. We never follow it; the program may, within its sandbox.
    Link(String),
}

/// Files by their paths, which are relative and use `/`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Files(pub BTreeMap<String, File>);

impl Files {
    /// Just one file.
    pub fn single(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self(BTreeMap::from([(
            name.to_owned(),
            File::Bytes(bytes.into()),
        )]))
    }

    /// The bytes of the regular file at `path`.
    pub fn bytes(&self, path: &str) -> Option<&[u8]> {
        match self.0.get(path)? {
            File::Bytes(bytes) => Some(bytes),
            File::Link(_) => None,
        }
    }

    /// The same files, if they can be written to a folder.
    pub(crate) fn checked(self) -> Result<Self, BuildFailure> {
        match self.unfit_path() {
            Some(path) => Err(BuildFailure::UnfitPath(
                path.chars().take(LONGEST_NAME).collect(),
            )),
            None => Ok(self),
        }
    }

    /// A path that cannot be written to a folder: it is too long, leads out, or lies under a file.
    pub(crate) fn unfit_path(&self) -> Option<&str> {
        let is_plain = |part: Component<'_>| match part {
            Component::Normal(name) => name.len() <= LONGEST_NAME,
            _ => false,
        };
        let is_fit = |name: &str, file: &File| {
            let mut above = Path::new(name).ancestors().skip(1);
            name.len() <= LONGEST_PATH
                && Path::new(name).components().all(is_plain)
                && !above.any(|folder| self.0.contains_key(&*folder.to_string_lossy()))
                && !matches!(file, File::Link(target) if target.len() > LONGEST_PATH)
        };
        self.0
            .iter()
            .find(|(name, file)| !is_fit(name, file))
            .map(|(name, _)| name.as_str())
    }
}
