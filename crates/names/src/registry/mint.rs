//! Adds and names many robots at once.

use super::change::Change;
use super::error::{Fault, RegistryError};
use super::log::Action;
use super::marks::unmarked;
use super::patterns::DEFAULT_POOL;
use super::record::{Record, State, from_seconds};

const LARGE_BATCH: u64 = 10_000;
const MINTED_PREFIX: &str = "robot-";

/// The serial number in an ID that some registry minted.
pub(super) fn serial_of(id: &str) -> Option<u32> {
    unmarked(id).strip_prefix(MINTED_PREFIX)?.parse().ok()
}

impl Change<'_> {
    pub(super) fn mint(&mut self, count: u64) -> Result<Vec<Record>, Fault> {
        let pool = self.chosen_pool()?;
        self.stock.check_free(pool.unwrap_or(DEFAULT_POOL), count)?;
        // Sorting all the names is quicker than putting so many into the index at random places.
        let is_large = count > self.counts.taken.max(LARGE_BATCH);
        if is_large {
            self.view.execute("DROP INDEX robots_by_name", [])?;
        }
        let records = self.insert_minted(count, pool)?;
        if is_large {
            self.view
                .execute("CREATE UNIQUE INDEX robots_by_name ON robots (name)", [])?;
        }
        if let (Some(first), Some(last)) = (records.first(), records.last()) {
            self.log(Action::Mint, None, &format!("{}..{}", first.id, last.id))?;
        }
        Ok(records)
    }

    fn insert_minted(&mut self, count: u64, pool: Option<usize>) -> Result<Vec<Record>, Fault> {
        let insert = "INSERT INTO robots (id, name, named_at, named_by, pool) VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING";
        let mut insert = self.view.prepare(insert)?;
        let mut records = Vec::new();
        if records.try_reserve_exact(count as usize).is_err() {
            return Err(RegistryError::Storage("this batch does not fit in memory".into()).into());
        }
        for name in self.draw(
            pool.unwrap_or(DEFAULT_POOL),
            std::iter::repeat_n(None, count as usize),
        )? {
            // A user may have given a robot of their own an ID of this form.
            let id = loop {
                self.counts.minted += 1;
                let id = format!("{MINTED_PREFIX}{:06}", self.counts.minted);
                if insert.execute((&id, &name, self.now, &self.context.by, pool))? == 1 {
                    break id;
                }
            };
            let named_at = from_seconds(self.now);
            records.push(Record {
                named_at,
                ..Record::new(id, Some(name), State::InUse)
            });
        }
        self.counts.taken += count;
        Ok(records)
    }

    /// Mints a batch, or repeats the one stored under `key`.
    pub(super) fn mint_batch(&mut self, key: &str, count: u64) -> Result<Vec<Record>, Fault> {
        let select =
            "SELECT id, name, named_at, NULL, NULL FROM batches WHERE key = ? ORDER BY position";
        let stored = self.view.rows_with(select, [key], Record::from_row)?;
        match stored.len() as u64 {
            0 => {}
            size if size == count => return Ok(stored),
            size => return Err(RegistryError::BatchSize(size).into()),
        }
        let records = self.mint(count)?;
        let mut insert = self
            .view
            .prepare("INSERT INTO batches VALUES (?, ?, ?, ?, ?, ?)")?;
        for (position, record) in records.iter().enumerate() {
            insert.execute((
                key,
                position,
                &record.id,
                &record.name,
                self.now,
                &self.context.by,
            ))?;
        }
        Ok(records)
    }
}
