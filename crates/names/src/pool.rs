//! The free numbers of `0..capacity`, from which a uniform draw takes constant time at any fill.
//!
//! With k numbers taken, there are exactly as many taken numbers at or above k as free numbers
//! below k, so the two kinds are kept in pairs. The slots `k..capacity` are then the free numbers,
//! one to one: a paired slot stands for its partner, and any other for itself. Taking or releasing
//! a number moves k by one and mends at most two pairs. Space follows the numbers taken, not the
//! capacity.

use rand::{Rng, RngExt};

/// Where the pairs are kept, each under both of its numbers.
pub(crate) trait Partners {
    type Error;

    fn get(&mut self, number: u64) -> Result<Option<u64>, Self::Error>;
    fn set(&mut self, number: u64, partner: Option<u64>);
}

#[derive(Debug)]
pub(crate) struct Pool<P> {
    pub(crate) capacity: u64,
    pub(crate) taken: u64,
    pub(crate) partners: P,
}

impl<P: Partners> Pool<P> {
    pub(crate) fn free(&self) -> u64 {
        self.capacity - self.taken
    }

    /// Takes a free number other than `except`, each as likely as any other. `None` if there is
    /// none.
    pub(crate) fn draw<R: Rng + ?Sized>(
        &mut self,
        except: Option<u64>,
        rng: &mut R,
    ) -> Result<Option<u64>, P::Error> {
        let except_slot = match except {
            Some(number) => self.slot(number)?,
            None => None,
        };
        let choices = self.free() - u64::from(except_slot.is_some());
        if choices == 0 {
            return Ok(None);
        }
        // Trying the whole range first makes a generator state give the same number whenever that
        // is free.
        let mut number = rng.random_range(0..self.capacity);
        let slot = match self.slot(number)? {
            Some(slot) if Some(slot) != except_slot => slot,
            _ => {
                let pick = self.taken + rng.random_range(0..choices);
                let slot = pick + u64::from(except_slot.is_some_and(|skipped| pick >= skipped));
                number = self.partners.get(slot)?.unwrap_or(slot);
                slot
            }
        };
        self.take(number, slot)?;
        Ok(Some(number))
    }

    /// Takes `number`. False if it is not free.
    pub(crate) fn claim(&mut self, number: u64) -> Result<bool, P::Error> {
        let Some(slot) = self.slot(number)? else {
            return Ok(false);
        };
        self.take(number, slot)?;
        Ok(true)
    }

    fn take(&mut self, number: u64, slot: u64) -> Result<(), P::Error> {
        self.move_boundary_past(self.taken, number, slot)?;
        self.taken += 1;
        Ok(())
    }

    /// Frees a number that is taken.
    pub(crate) fn release(&mut self, number: u64) -> Result<(), P::Error> {
        let slot = self.partners.get(number)?.unwrap_or(number);
        self.taken -= 1;
        self.move_boundary_past(self.taken, number, slot)
    }

    /// The slot that stands for `number`, if it is free.
    #[inline]
    fn slot(&mut self, number: u64) -> Result<Option<u64>, P::Error> {
        Ok(match (number < self.taken, self.partners.get(number)?) {
            (true, partner) => partner,
            (false, None) => Some(number),
            (false, Some(_)) => None,
        })
    }

    /// Mends the pairs when `number`, which `slot` stood for, changes state and `edge` changes
    /// side.
    #[inline]
    fn move_boundary_past(&mut self, edge: u64, number: u64, slot: u64) -> Result<(), P::Error> {
        if number != slot {
            self.partners.set(number, None);
        }
        if slot == edge {
            self.partners.set(slot, None);
            return Ok(());
        }
        // `slot` is now on the wrong side. So is the edge, or else the partner that the edge leaves
        // behind.
        let left_behind = self.partners.get(edge)?;
        if left_behind.is_some() {
            self.partners.set(edge, None);
        }
        let partner = left_behind.unwrap_or(edge);
        self.partners.set(slot, Some(partner));
        self.partners.set(partner, Some(slot));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::convert::Infallible;

    use proptest::prelude::{ProptestConfig, any, prop, prop_assert, prop_assert_eq, proptest};
    use proptest::test_runner::RngSeed;
    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;
    use rustc_hash::FxHashMap;

    use super::*;

    impl Partners for FxHashMap<u64, u64> {
        type Error = Infallible;

        fn get(&mut self, number: u64) -> Result<Option<u64>, Infallible> {
            Ok(FxHashMap::get(self, &number).copied())
        }

        fn set(&mut self, number: u64, partner: Option<u64>) {
            match partner {
                Some(partner) => self.insert(number, partner),
                None => self.remove(&number),
            };
        }
    }

    fn pool(capacity: u64) -> Pool<FxHashMap<u64, u64>> {
        Pool {
            capacity,
            taken: 0,
            partners: FxHashMap::default(),
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..Default::default() })]

        #[test]
        fn the_slots_are_always_the_free_numbers(
            capacity in 1..20u64,
            steps in prop::collection::vec((0..4u8, any::<u64>()), 0..100),
        ) {
            let mut pool = pool(capacity);
            let mut free: BTreeSet<u64> = (0..capacity).collect();
            for (kind, seed) in steps {
                let number = seed % capacity;
                if kind == 0 && free.insert(number) {
                    pool.release(number).unwrap();
                } else if kind == 1 {
                    prop_assert_eq!(pool.claim(number).unwrap(), free.remove(&number));
                } else if let Some(drawn) = pool.draw(Some(number), &mut ChaCha8Rng::seed_from_u64(seed)).unwrap() {
                    prop_assert!(drawn != number && free.remove(&drawn));
                } else {
                    prop_assert!(free.iter().all(|&other| other == number));
                }
                let slots = (pool.taken..capacity).map(|slot| *FxHashMap::get(&pool.partners, &slot).unwrap_or(&slot));
                prop_assert_eq!(&slots.collect::<BTreeSet<_>>(), &free);
                prop_assert_eq!(pool.partners.len(), 2 * free.range(..pool.taken).count());
            }
        }
    }

    #[test]
    fn every_order_of_drawing_is_equally_likely() {
        let mut rng = ChaCha8Rng::seed_from_u64(5);
        let mut counts: FxHashMap<Vec<u64>, f64> = FxHashMap::default();
        for _ in 0..24_000 {
            let mut pool = pool(5);
            let order = std::iter::from_fn(|| pool.draw(Some(2), &mut rng).unwrap()).collect();
            *counts.entry(order).or_default() += 1.0;
        }
        let chi_squared: f64 = counts
            .values()
            .map(|count| (count - 1000.0).powi(2) / 1000.0)
            .sum();
        assert_eq!(counts.len(), 24);
        assert!(
            chi_squared < 49.7,
            "{chi_squared} is past the 99.9th percentile for 23 degrees of freedom"
        );
    }
}
