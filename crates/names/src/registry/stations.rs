//! The tokens with which stations use a registry through a site.

use rand::RngExt;

use super::Registry;
use super::error::RegistryError;
use super::log::Action;
use super::text::check_label;

/// A token is too long to guess, so a quick hash is enough to keep it by.
fn hash_of(token: &str) -> [u8; 32] {
    blake3::hash(token.trim().as_bytes()).into()
}

impl Registry {
    /// A new token for `station`, which revokes its earlier one. Only a hash of it is stored.
    pub fn issue_token(&self, station: &str) -> Result<String, RegistryError> {
        check_label(station)?;
        // 160 bits, as 40 digits.
        let (high, low): (u32, u128) = rand::rng().random();
        let token = format!("{high:08x}{low:032x}");
        self.change(|change| {
            change.view.execute(
                "REPLACE INTO stations VALUES (?, ?)",
                (station, hash_of(&token)),
            )?;
            change.log(Action::IssueToken, None, station)
        })?;
        Ok(token)
    }

    /// False if `station` had no token.
    pub fn revoke_token(&self, station: &str) -> Result<bool, RegistryError> {
        self.change(|change| {
            let delete = "DELETE FROM stations WHERE name = ?";
            let had_one = change.view.execute(delete, [station])? > 0;
            if had_one {
                change.log(Action::RevokeToken, None, station)?;
            }
            Ok(had_one)
        })
    }

    /// The station whose present token this is.
    pub fn station_of(&self, token: &str) -> Result<Option<String>, RegistryError> {
        let select = "SELECT name FROM stations WHERE token_hash = ?";
        self.read(|view| Ok(view.texts(select, [hash_of(token)])?.pop()))
    }

    /// Those that have a token.
    pub fn stations(&self) -> Result<Vec<String>, RegistryError> {
        self.read(|view| view.texts("SELECT name FROM stations ORDER BY name", []))
    }
}
