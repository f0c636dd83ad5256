//! More names: a new pattern for a pool, or a new pool.

use super::Registry;
use super::change::Change;
use super::error::{Fault, RegistryError};
use super::log::Action;
use super::patterns::{DEFAULT_POOL, PoolPatterns, compile_like};
use super::text::check_label;
use crate::Pattern;

/// One of a registry's pools.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PoolStatus {
    /// The first is called `default`.
    pub name: String,
    /// What it draws from.
    pub pattern: Pattern,
    /// How many of those names no pool has given, and are not reserved.
    pub free: u64,
}

impl Registry {
    /// Draws from `pattern` from now on, in the context's pool or else the default.
    ///
    /// Every name issued stays valid, and is not drawn again, not even with another check character.
    /// Only the text of `pattern` counts: the check character and the avoided words are the registry's.
    pub fn grow(&self, pattern: &Pattern) -> Result<(), RegistryError> {
        let source = pattern.to_string();
        self.change(|change| {
            let number = change.chosen_pool()?.unwrap_or(DEFAULT_POOL);
            let pool = &change.patterns.pools[number];
            if pool.present.to_string() == source {
                return Ok(());
            }
            change.log(Action::Grow, None, &format!("{}={source}", pool.name))?;
            change.draw_from(number, &source)
        })
    }

    /// Adds a pool, with a pattern as for [`Registry::grow`]. No name is issued twice, even where
    /// patterns overlap. Adding the same again changes nothing.
    pub fn add_pool(&self, name: &str, pattern: &Pattern) -> Result<(), RegistryError> {
        check_label(name)?;
        let source = pattern.to_string();
        self.change(|change| match change.patterns.pool(Some(name)) {
            Ok(number) if change.patterns.pools[number].present.to_string() == source => Ok(()),
            Ok(_) => Err(RegistryError::PoolExists(name.into()).into()),
            Err(_) => {
                let number = change.patterns.pools.len();
                change
                    .view
                    .execute("INSERT INTO pools VALUES (?, ?, 0)", (number, name))?;
                change.log(Action::AddPool, None, &format!("{name}={source}"))?;
                change.draw_from(number, &source)
            }
        })
    }

    /// Every pool, the default first.
    pub fn pools(&self) -> Result<Vec<PoolStatus>, RegistryError> {
        let status = |pool: PoolPatterns| PoolStatus {
            name: pool.name,
            free: pool.present.capacity() - pool.taken,
            pattern: Pattern::clone(&pool.present),
        };
        self.read_with_patterns(|_, patterns| Ok(patterns.pools.into_iter().map(status).collect()))
    }
}

impl Change<'_> {
    /// It must be the last step of its change.
    fn draw_from(&mut self, pool: usize, source: &str) -> Result<(), Fault> {
        let pattern =
            compile_like(&self.settings.pattern, source).map_err(RegistryError::Pattern)?;
        self.view.execute(
            "INSERT INTO patterns (pool, source) VALUES (?, ?)",
            (pool, source),
        )?;
        self.stock.restock(pool, pattern)
    }
}
