//! The secret in a personal link.

use rand::RngExt;

const BYTES: usize = 20;

pub(crate) fn new_token() -> String {
    rand::rng()
        .random::<[u8; BYTES]>()
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// All that is kept of a token. It is too long to guess, so a quick hash is enough.
pub(crate) fn hash_of(token: &str) -> blake3::Hash {
    blake3::hash(token.trim().as_bytes())
}

/// The link that signs in to the site at `address`. The token follows a `#`, so a browser puts it
/// in no request, and no log or referrer can hold it.
pub fn personal_link(address: &str, token: &str) -> String {
    format!("{}/in#{token}", address.trim_end_matches('/'))
}
