//! The free names of all the pools together.
//!
//! A name that is taken is taken in every pool whose pattern has it, whichever gave it. Names are
//! told apart by their stems, since a wider pattern gives the same stem another check character.

use std::sync::Arc;

use rand::RngExt;

use super::error::{Fault, damaged, miscounted};
use super::patterns::Patterns;
use super::stored_pool::StoredPartners;
use super::view::View;
use crate::pool::Pool;
use crate::{Exhausted, Pattern};

/// Every name that is not free.
pub(super) const TAKEN_NAMES: &str = "SELECT name FROM robots WHERE name NOT NULL
    UNION ALL SELECT name FROM history WHERE retired UNION ALL SELECT name FROM reserved";

pub(super) struct Stock<'c> {
    view: View<'c>,
    pools: Vec<OpenPool<'c>>,
}

struct OpenPool<'c> {
    pattern: Arc<Pattern>,
    free: Pool<StoredPartners<'c>>,
    /// `None` if it starts afresh, so that the file's count is of no use.
    stored_taken: Option<u64>,
}

impl<'c> OpenPool<'c> {
    fn new(
        view: View<'c>,
        number: usize,
        pattern: Arc<Pattern>,
        stored_taken: Option<u64>,
    ) -> Self {
        let free = Pool {
            capacity: pattern.capacity(),
            taken: stored_taken.unwrap_or(0),
            partners: StoredPartners::new(view.connection, number),
        };
        Self {
            pattern,
            free,
            stored_taken,
        }
    }

    fn number(&self, name: &str) -> Option<u64> {
        self.pattern.number_by_stem(name)
    }

    /// Whether it was free. `None` if it is none of this pool's.
    fn claim(&mut self, name: &str) -> Result<Option<bool>, Fault> {
        match self.number(name) {
            Some(number) => Ok(Some(self.free.claim(number)?)),
            None => Ok(None),
        }
    }

    /// One number for each element of `excepted`, which is the number that it must not be.
    fn draw(&mut self, excepted: &[Option<u64>]) -> Result<Vec<u64>, Fault> {
        let exhausted = Exhausted {
            wanted: excepted.len() as u64,
            free: self.free.free(),
        };
        let mut rng = rand::rng();
        let mut numbers = Vec::with_capacity(excepted.len());
        for &except in excepted {
            if let Some(number) = self.free.draw(except, &mut rng)? {
                numbers.push(number);
                continue;
            }
            // The last free name is the one that the last robot may not have, so it trades with
            // another.
            let traders: Vec<usize> = (0..numbers.len())
                .filter(|&index| excepted[index] != except)
                .collect();
            let last = self
                .free
                .draw(None, &mut rng)?
                .filter(|_| !traders.is_empty());
            numbers.push(last.ok_or(exhausted)?);
            numbers.swap(
                traders[rng.random_range(0..traders.len())],
                excepted.len() - 1,
            );
        }
        if numbers.iter().any(|&number| number >= self.free.capacity) {
            return Err(damaged("its pool holds a number outside the pattern"));
        }
        Ok(numbers)
    }
}

impl<'c> Stock<'c> {
    pub(super) fn open(view: View<'c>, patterns: &Patterns) -> Self {
        let numbered = patterns.pools.iter().enumerate();
        let pools = numbered.map(|(number, pool)| {
            OpenPool::new(view, number, pool.present.clone(), Some(pool.taken))
        });
        Self {
            view,
            pools: pools.collect(),
        }
    }

    pub(super) fn write_back(self) -> Result<(), Fault> {
        for (number, pool) in self.pools.into_iter().enumerate() {
            let free = pool.free;
            free.partners.write_back()?;
            if pool.stored_taken != Some(free.taken) {
                self.view.execute(
                    "UPDATE pools SET taken = ? WHERE number = ?",
                    (free.taken, number),
                )?;
            }
        }
        Ok(())
    }

    /// Gets ready to take so many names.
    pub(super) fn prepare_for(&mut self, names: u64) -> Result<(), Fault> {
        for OpenPool { free, .. } in &mut self.pools {
            free.partners.prepare_for(names, free.taken)?;
        }
        Ok(())
    }

    pub(super) fn check_free(&self, pool: usize, wanted: u64) -> Result<(), Exhausted> {
        let free = self.pools[pool].free.free();
        if wanted > free {
            Err(Exhausted { wanted, free })
        } else {
            Ok(())
        }
    }

    /// One name for each element of `wiped`, which is the name that it must not be.
    pub(super) fn draw<'w>(
        &mut self,
        pool: usize,
        wiped: impl ExactSizeIterator<Item = Option<&'w str>>,
    ) -> Result<Vec<String>, Fault> {
        self.check_free(pool, wiped.len() as u64)?;
        self.prepare_for(wiped.len() as u64)?;
        let own = &mut self.pools[pool];
        let excepted: Vec<Option<u64>> = wiped.map(|name| own.number(name?)).collect();
        let names: Vec<String> = own
            .draw(&excepted)?
            .into_iter()
            .map(|number| own.pattern.name(number))
            .collect();
        for (number, other) in self.pools.iter_mut().enumerate() {
            if number == pool {
                continue;
            }
            for name in &names {
                if other.claim(name)? == Some(false) {
                    return Err(damaged("its pools disagree"));
                }
            }
        }
        Ok(names)
    }

    /// Takes `name`, and says whether it was free. `None` if no pool could draw it.
    pub(super) fn claim(&mut self, name: &str) -> Result<Option<bool>, Fault> {
        let mut was_free = None;
        for pool in &mut self.pools {
            was_free = pool.claim(name)?.or(was_free);
        }
        Ok(was_free)
    }

    /// Frees a name that is taken.
    pub(super) fn release(&mut self, name: &str) -> Result<(), Fault> {
        for pool in &mut self.pools {
            match pool.number(name) {
                Some(_) if pool.free.taken == 0 => return Err(miscounted()),
                Some(number) => pool.free.release(number)?,
                None => {}
            }
        }
        Ok(())
    }

    /// Starts a pool afresh on `pattern`, less every name that is taken. It may be the next new one.
    pub(super) fn restock(&mut self, number: usize, pattern: Pattern) -> Result<(), Fault> {
        self.view
            .execute("DELETE FROM pairs WHERE pool = ?", [number])?;
        let mut pool = OpenPool::new(self.view, number, Arc::new(pattern), None);
        // It has no pairs now. Reading that once saves a look-up for each name.
        pool.free.partners.prepare_for(1, 0)?;
        for name in self.view.texts(TAKEN_NAMES, [])? {
            pool.claim(&name)?;
        }
        match self.pools.get_mut(number) {
            Some(earlier) => *earlier = pool,
            None => self.pools.push(pool),
        }
        Ok(())
    }
}
