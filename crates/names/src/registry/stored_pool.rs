//! The pool's pairs in SQLite, behind a cache that lasts for one transaction.

use rusqlite::{Connection, OptionalExtension};
use rustc_hash::FxHashMap;

use crate::pool::Partners;

/// Reading a row in a scan costs about this many times less than looking one up.
const SCAN_ADVANTAGE: u64 = 16;

pub(super) struct StoredPartners<'c> {
    connection: &'c Connection,
    pool: usize,
    /// All its pairs, if they have been read.
    loaded: Option<FxHashMap<u64, u64>>,
    changes: FxHashMap<u64, Option<u64>>,
}

impl<'c> StoredPartners<'c> {
    pub(super) fn new(connection: &'c Connection, pool: usize) -> Self {
        Self {
            connection,
            pool,
            loaded: None,
            changes: FxHashMap::default(),
        }
    }

    /// Reads all the pairs at once if that is cheaper than looking up what `draws` draws need.
    pub(super) fn prepare_for(&mut self, draws: u64, taken: u64) -> rusqlite::Result<()> {
        if self.loaded.is_none() && draws.saturating_mul(SCAN_ADVANTAGE) > taken {
            let mut select = self
                .connection
                .prepare_cached("SELECT number, partner FROM pairs WHERE pool = ?")?;
            self.loaded = Some(
                select
                    .query_map([self.pool], |row| row.try_into())?
                    .collect::<Result<_, _>>()?,
            );
        }
        Ok(())
    }

    pub(super) fn write_back(self) -> rusqlite::Result<()> {
        if self.changes.is_empty() {
            return Ok(());
        }
        let mut changes: Vec<_> = self.changes.into_iter().collect();
        changes.sort_unstable();
        let mut put = self
            .connection
            .prepare_cached("REPLACE INTO pairs VALUES (?, ?, ?)")?;
        let mut delete = self
            .connection
            .prepare_cached("DELETE FROM pairs WHERE pool = ? AND number = ?")?;
        let may_be_stored = |number| {
            self.loaded
                .as_ref()
                .is_none_or(|loaded| loaded.contains_key(&number))
        };
        for (number, partner) in changes {
            if let Some(partner) = partner {
                put.execute((self.pool, number, partner))?;
            } else if may_be_stored(number) {
                delete.execute((self.pool, number))?;
            }
        }
        Ok(())
    }
}

impl Partners for StoredPartners<'_> {
    type Error = rusqlite::Error;

    fn get(&mut self, number: u64) -> rusqlite::Result<Option<u64>> {
        if let Some(&changed) = self.changes.get(&number) {
            return Ok(changed);
        }
        if let Some(loaded) = &self.loaded {
            return Ok(loaded.get(&number).copied());
        }
        let mut select = self
            .connection
            .prepare_cached("SELECT partner FROM pairs WHERE pool = ? AND number = ?")?;
        select
            .query_row((self.pool, number), |row| row.get(0))
            .optional()
    }

    fn set(&mut self, number: u64, partner: Option<u64>) {
        self.changes.insert(number, partner);
    }
}
