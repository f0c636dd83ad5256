//! Who is invited.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use adivina_contest::{entrant_name, require_contest};
use adivina_jobs::RunError;
use adivina_messages::msg;
use adivina_text::{Problem, composed};
use rusqlite::OptionalExtension;
use serde::Serialize;

use super::{Store, Stored};
use crate::token::{hash_of, new_token};

/// A person's way in. This is its JSON.
#[derive(Debug, Serialize)]
pub struct Invitation {
    /// Whose it is.
    pub name: String,
    /// It is shown once, and only its hash is kept.
    pub token: String,
}

/// Gives each of `names` a new token, and revokes any that they had. If one name is unfit, nobody
/// is invited.
pub fn invite(contest: &Path, names: &[String]) -> Result<Vec<Invitation>, RunError> {
    require_contest(contest)?;
    Store::open(contest)?.invite(contest, names)
}

impl Store {
    pub(crate) fn invite(
        &self,
        contest: &Path,
        names: &[String],
    ) -> Result<Vec<Invitation>, RunError> {
        let known = self.people()?.into_keys();
        let mut spellings: HashMap<String, String> =
            known.map(|name| (name.to_lowercase(), name)).collect();
        let mut invitations: Vec<Invitation> = Vec::new();
        for name in names {
            let name = composed(&entrant_name(contest, name)?);
            let other = spellings
                .entry(name.to_lowercase())
                .or_insert_with(|| name.clone());
            if *other != name {
                return Err(Problem::new(msg!(exists_already_differs, other = *other))
                    .help(msg!(spell_same_choose))
                    .into());
            }
            // Two people of one name would share an entry.
            if invitations.iter().any(|earlier| earlier.name == name) {
                return Err(Problem::new(msg!(invited_twice, name))
                    .help(msg!(tell_namesakes_apart))
                    .into());
            }
            invitations.push(Invitation {
                name,
                token: new_token(),
            });
        }
        self.write(|db| {
            let mut replace = db.prepare("REPLACE INTO people VALUES (?, ?)")?;
            for Invitation { name, token } in &invitations {
                replace.execute((name, hash_of(token).as_bytes()))?;
            }
            Ok(())
        })?;
        Ok(invitations)
    }

    /// Their link stops working. What they sent stays.
    pub(crate) fn revoke(&self, name: &str) -> Stored<()> {
        self.execute("UPDATE people SET token_hash = NULL WHERE name = ?", [name])
    }

    pub(crate) fn holder_of(&self, token: &str) -> Stored<Option<String>> {
        self.read(|db| {
            db.query_row(
                "SELECT name FROM people WHERE token_hash = ?",
                [hash_of(token).as_bytes()],
                |row| row.get(0),
            )
            .optional()
        })
    }

    /// All who were ever invited, and whether their link works.
    pub(crate) fn people(&self) -> Stored<BTreeMap<String, bool>> {
        self.read(|db| {
            db.prepare("SELECT name, token_hash IS NOT NULL FROM people")?
                .query_map([], |row| row.try_into())?
                .collect()
        })
    }
}
