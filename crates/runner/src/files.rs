//! A folder's contents as plain data.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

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
        Self(BTreeMap::from([(name.to_owned(), File::Bytes(bytes.into()))]))
    }
}
