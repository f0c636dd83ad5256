//! Hashes that name stored things, and that show whether they are intact.

use std::fmt;

use serde::Serialize;

/// The hash of all that a stored thing depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(pub(super) [u8; 32]);

impl Key {
    /// The key of what has these causes.
    pub fn of(causes: &impl Serialize) -> Self {
        Self(
            blake3::hash(&serde_json::to_vec(causes).expect("plain data can be serialised")).into(),
        )
    }

    /// A checksum of `parts` as they are stored under this key. SQLite keeps none of its own.
    pub fn seal<'a>(self, parts: impl IntoIterator<Item = &'a [u8]>) -> String {
        let mut hasher = blake3::Hasher::new_keyed(&self.0);
        for part in parts {
            hasher
                .update(&(part.len() as u64).to_le_bytes())
                .update(part);
        }
        hasher.finalize().to_string()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        blake3::Hash::from_bytes(self.0).fmt(f)
    }
}
