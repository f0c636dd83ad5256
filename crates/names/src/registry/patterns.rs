//! Every pattern that a registry has had, by pool, and the names that they spell.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::error::{Fault, RegistryError, damaged, miscounted};
use super::view::View;
use crate::{NameError, Pattern, PatternError};

/// Patterns by their text. Counting the names that avoid some words is too slow to do each time.
pub(super) type Compiled = FxHashMap<String, Arc<Pattern>>;

/// The number of the pool that every registry starts with.
pub(super) const DEFAULT_POOL: usize = 0;

pub(super) struct Patterns {
    /// Each one's place is its number.
    pub(super) pools: Vec<PoolPatterns>,
}

pub(super) struct PoolPatterns {
    pub(super) name: String,
    pub(super) taken: u64,
    pub(super) present: Arc<Pattern>,
    earlier: Vec<Arc<Pattern>>,
}

/// The pattern that `source` gives in a registry with these rules.
pub(super) fn compile(
    source: &str,
    has_check_char: bool,
    avoided: Vec<String>,
) -> Result<Pattern, PatternError> {
    let mut pattern: Pattern = source.parse()?;
    if has_check_char {
        pattern = pattern.with_check_char()?;
    }
    pattern.avoiding_as_spelled(avoided)
}

/// `source` with the check character and the avoided words of `first`.
pub(super) fn compile_like(first: &Pattern, source: &str) -> Result<Pattern, PatternError> {
    compile(source, first.has_check_char(), first.avoided().to_vec())
}

impl PoolPatterns {
    /// The newest first.
    fn all(&self) -> impl Iterator<Item = &Pattern> {
        [&self.present]
            .into_iter()
            .chain(self.earlier.iter().rev())
            .map(Arc::as_ref)
    }
}

impl Patterns {
    /// They are read in every transaction, since another process may have added to them.
    pub(super) fn read(
        view: View<'_>,
        first: &Pattern,
        compiled: &mut Compiled,
    ) -> Result<Self, Fault> {
        let select = "SELECT pool, name, taken, source FROM patterns JOIN pools ON pool = number ORDER BY position";
        let mut pools: Vec<PoolPatterns> = Vec::new();
        for (number, name, taken, source) in
            view.rows::<(usize, String, u64, String)>(select, [])?
        {
            if !compiled.contains_key(&source) {
                let pattern = compile_like(first, &source)
                    .map_err(|error| damaged(format!("its pattern: {error}")))?;
                compiled.insert(source.clone(), Arc::new(pattern));
            }
            let present = compiled[&source].clone();
            match pools.get_mut(number) {
                Some(pool) => pool
                    .earlier
                    .push(std::mem::replace(&mut pool.present, present)),
                None => pools.push(PoolPatterns {
                    name,
                    taken,
                    present,
                    earlier: Vec::new(),
                }),
            }
        }
        if pools.is_empty()
            || pools
                .iter()
                .any(|pool| pool.taken > pool.present.capacity())
        {
            return Err(miscounted());
        }
        Ok(Self { pools })
    }

    /// The number of the pool with this name, or of the default.
    pub(super) fn pool(&self, name: Option<&str>) -> Result<usize, RegistryError> {
        let Some(name) = name else {
            return Ok(DEFAULT_POOL);
        };
        let found = self.pools.iter().position(|pool| pool.name == name);
        found.ok_or_else(|| RegistryError::UnknownPool(name.into()))
    }

    /// The first pool that has had `name` among its own, with any check character.
    pub(super) fn pool_of(&self, name: &str) -> Option<usize> {
        let has_it = |pattern: &Pattern| pattern.number_by_stem(name).is_some();
        self.pools.iter().position(|pool| pool.all().any(has_it))
    }

    /// The name that `text` spells: one of some pattern's, or one that came from another registry.
    pub(super) fn spell(
        &self,
        view: View<'_>,
        text: &str,
    ) -> Result<Result<String, NameError>, Fault> {
        let mut spellings = Vec::new();
        let mut error = NameError::Misfit;
        for pattern in self.pools.iter().flat_map(PoolPatterns::all) {
            match pattern.read(text) {
                Ok(name) if name == text => return Ok(Ok(name)),
                Ok(name) => spellings.push(name),
                Err(NameError::Misfit) => {}
                Err(other) => error = other,
            }
        }
        let select =
            "SELECT 1 FROM robots WHERE name = ?1 UNION ALL SELECT 1 FROM history WHERE name = ?1
            UNION ALL SELECT 1 FROM reserved WHERE name = ?1";
        let as_typed = [text.to_owned(), text.to_uppercase(), text.to_lowercase()];
        for name in as_typed.iter().chain(&spellings) {
            if view.exists(select, [name])? {
                return Ok(Ok(name.clone()));
            }
        }
        Ok(spellings.into_iter().next().ok_or(error))
    }

    /// The name that `text` spells but for its check character, by a pattern that is drawn from.
    pub(super) fn complete(&self, text: &str) -> Option<String> {
        self.pools
            .iter()
            .find_map(|pool| pool.present.complete(text))
    }
}
