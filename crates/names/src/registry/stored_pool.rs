//! The pool's pairs in SQLite, behind a cache that lasts for one transaction.

use rusqlite::{Connection, OptionalExtension};
use rustc_hash::FxHashMap;

use crate::pool::Partners;

/// Reading a row in a scan costs about this many times less than looking one up.
const SCAN_ADVANTAGE: u64 = 16;

pub(super) struct StoredPartners<'c> {
    connection: &'c Connection,
    /// The whole table, if it has been read.
    loaded: Option<FxHashMap<u64, u64>>,
    changes: FxHashMap<u64, Option<u64>>,
}

impl<'c> StoredPartners<'c> {
    pub(super) fn new(connection: &'c Connection) -> Self {
        Self {
            connection,
            loaded: None,
            changes: FxHashMap::default(),
        }
    }

    /// Reads the whole table at once if that is cheaper than looking up what `draws` draws need.
    pub(super) fn prepare_for(&mut self, draws: u64, taken: u64) -> rusqlite::Result<()> {
        if draws.saturating_mul(SCAN_ADVANTAGE) > taken {
            let mut select = self
                .connection
                .prepare("SELECT number, partner FROM pool")?;
            self.loaded = Some(
                select
                    .query_map([], |row| row.try_into())?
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
            .prepare_cached("REPLACE INTO pool VALUES (?, ?)")?;
        let mut delete = self
            .connection
            .prepare_cached("DELETE FROM pool WHERE number = ?")?;
        for (number, partner) in changes {
            match partner {
                Some(partner) => put.execute((number, partner))?,
                None if self
                    .loaded
                    .as_ref()
                    .is_some_and(|loaded| !loaded.contains_key(&number)) =>
                {
                    0
                }
                None => delete.execute([number])?,
            };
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
            .prepare_cached("SELECT partner FROM pool WHERE number = ?")?;
        select.query_row([number], |row| row.get(0)).optional()
    }

    fn set(&mut self, number: u64, partner: Option<u64>) {
        self.changes.insert(number, partner);
    }
}
