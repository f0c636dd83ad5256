//! Estimates what 32 guesses cost on a small set, a guess to a lane.
//!
//! The guesses are arrangements of one multiset, so a bucket splits by exact matches alone. In a
//! bucket of a few secrets, each is compared with those before it, and pays for the twins that it
//! finds. In a larger one, each number of exact matches is counted in half a byte.
//!
//! Costs are rounded down to bytes, so an estimate is never too high. It starts from the cost of
//! even splits, and rises as each bucket is found to do worse. Once every lane is over the budget,
//! the other buckets are not looked at.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u32x8};

use super::set::SmallSet;
use crate::engine::buckets::Buckets;
use crate::engine::criterion::{ByteCosts, Costs};
use crate::engine::nibbles::{self, MOST_COUNTED};
use crate::engine::packed::SIDE;
use crate::engine::vectors::{
    LANES, Lanes, Planes, TABLE, Table, Target, Vector, bits, lanes_up_to, splat, where_equal,
};

/// Up to this size, comparing a bucket's secrets in pairs is quicker than counting.
const PAIRWISE: usize = 6;

/// Costs in bytes, with the way in which they add up.
#[derive(Clone, Copy)]
pub(super) struct Estimator<'a, S: Simd> {
    pub(super) costs: &'a ByteCosts,
    takes_largest: bool,
    growth: Table<S>,
}

impl<'a, S: Simd> Estimator<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, costs: &'a Costs, budget: u64) -> Self {
        let in_bytes = costs.in_bytes(budget);
        Self {
            costs: in_bytes,
            takes_largest: costs.takes_largest(),
            growth: Table::new(simd, &in_bytes.growth),
        }
    }

    #[inline(always)]
    pub(super) fn join(self, one: u8x32<S>, other: u8x32<S>) -> u8x32<S> {
        if self.takes_largest {
            one.max(other)
        } else {
            one.saturating_add(other)
        }
    }

    /// What a secret adds, from its part and those of the `earlier` secrets.
    #[inline(always)]
    pub(super) fn of_newcomer(self, part: u8x32<S>, earlier: &[u8x32<S>]) -> u8x32<S> {
        let mut twins = splat(part.simd, 0);
        for &other in earlier {
            twins -= where_equal(part, other);
        }
        self.growth.get(twins.min(TABLE as u8 - 1))
    }
}

/// One multiset's buckets, ready for its blocks of arrangements.
pub(super) struct Splitter<'a, T: Target> {
    pub(super) target: T,
    pub(super) set: &'a SmallSet,
    pub(super) buckets: &'a Buckets,
    /// The secrets of each bucket, a bit each.
    pub(super) members: [u64; SIDE],
    pub(super) estimator: Estimator<'a, T::Simd>,
    /// The estimate if every bucket splits evenly.
    pub(super) even_estimate: u8,
}

impl<T: Target> Splitter<'_, T> {
    /// Those of `lanes` whose guess may cost no more than `budget`, and their estimates.
    #[inline(always)]
    pub(super) fn within(
        &self,
        guesses: &Planes<T::Simd>,
        mut lanes: u32,
        budget: u64,
    ) -> (u32, Lanes) {
        let estimator = self.estimator;
        let budget = estimator.costs.scaled(budget);
        let mut estimate = splat(self.target.simd(), self.even_estimate);
        // High buckets need the most luck to split evenly, so they rule out the most.
        for matches in (1..self.target.pegs() + 1).rev() {
            let size = self.buckets.sizes[matches] as usize;
            if size < 2 {
                continue;
            }
            let cost = if size <= PAIRWISE {
                self.by_pairs(guesses, matches, estimator)
            } else {
                self.by_counts(guesses, matches, estimator)
            };
            estimate = if estimator.takes_largest {
                estimate.max(cost)
            } else {
                let even = &estimator.costs.even[self.buckets.ways(matches) - 1];
                estimate.saturating_add(cost.saturating_sub(even.0[size.min(LANES - 1)]))
            };
            lanes &= lanes_up_to(estimate, budget);
            if lanes == 0 {
                break;
            }
        }
        (lanes, Lanes::of(estimate))
    }

    #[inline(always)]
    fn exact(&self, guesses: &Planes<T::Simd>, secret: usize) -> Vector<T> {
        let simd = self.target.simd();
        let mut exact = splat(simd, 0);
        let colours = &self.set.colours[secret % (2 * LANES)];
        for (&guessed, &colour) in guesses[..self.target.pegs()].iter().zip(colours) {
            exact -= where_equal(guessed, u32x8::splat(simd, colour).to_bytes());
        }
        exact
    }

    #[inline(always)]
    fn by_pairs(
        &self,
        guesses: &Planes<T::Simd>,
        matches: usize,
        estimator: Estimator<'_, T::Simd>,
    ) -> Vector<T> {
        let mut cost = splat(self.target.simd(), 0);
        let mut earlier = [cost; PAIRWISE];
        let mut secrets = bits(self.members[matches]);
        for index in 0..PAIRWISE {
            let Some(secret) = secrets.next() else { break };
            earlier[index] = self.exact(guesses, secret);
            let added = estimator.of_newcomer(earlier[index], &earlier[..index]);
            cost = estimator.join(cost, added);
        }
        cost
    }

    #[inline(always)]
    fn by_counts(
        &self,
        guesses: &Planes<T::Simd>,
        matches: usize,
        estimator: Estimator<'_, T::Simd>,
    ) -> Vector<T> {
        let (simd, pegs) = (self.target.simd(), self.target.pegs());
        let mut counts = [splat(simd, 0); SIDE];
        let mut secrets = bits(self.members[matches]);
        let mut left = self.buckets.sizes[matches] as usize;
        while left > 0 {
            let mut tally = nibbles::Tally::new(simd, pegs.div_ceil(2));
            for secret in secrets.by_ref().take(MOST_COUNTED) {
                tally.add(self.exact(guesses, secret));
            }
            tally.add_to(&mut counts);
            left = left.saturating_sub(MOST_COUNTED);
        }
        let parts = estimator.costs.even[0].load(simd);
        let mut cost = splat(simd, 0);
        let mut rest = splat(simd, self.buckets.sizes[matches] as u8);
        for &count in &counts[1..pegs + 1] {
            cost = estimator.join(cost, parts.swizzle_dyn(count.min(LANES as u8 - 1)));
            rest -= count;
        }
        estimator.join(cost, parts.swizzle_dyn(rest.min(LANES as u8 - 1)))
    }
}
