//! The mean bound: a guess with few exact matches cannot split the secrets well.
//!
//! Call a guess's exact matches, summed over all the secrets, its *hits*. They are known without
//! scoring anything: for each peg, add how many secrets have the guess's colour there.
//!
//! A bucket of secrets with equal matches splits by exact matches e into parts of sizes n(e). An
//! even split is cheapest, but it needs many secrets with a high e, and so many hits. Put a price λ
//! on each hit, and let T(λ) be the least that any sizes can make of
//!
//! ```text
//! the sum, over e, of  cost(n(e)) + λ · e · n(e)
//! ```
//!
//! No real split does better. So, summing over the buckets, every guess has
//!
//! ```text
//! cost ≥ the sum of T(λ) − λ · hits,    for every λ ≥ 0.
//! ```
//!
//! Costs are convex, so T is found by adding secrets one at a time where each is cheapest. It is
//! tabulated for eight prices, which fill one vector. Read one way, that bounds the cost of a whole
//! multiset from the most hits that it could have. Read the other way, it gives the hits that a
//! guess needs to be within a budget.
//!
//! [`Criterion::Largest`] is no sum, and has a rule of its own. If no part may exceed L, then all
//! but L secrets of a bucket have an exact match, all but 2L have a second, and so on.

use std::sync::OnceLock;

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::buckets::Buckets;
use super::criterion::{COLLISION, Costs, Criterion, TABULATED};
use super::vectors::{Planes, TABLE, Table, Target, lanes_with, splat};
use crate::Board;

const PRICES: usize = 8;
type ByPrice = [f32; PRICES];

/// The prices of a hit. Any would be correct; these prune best.
const ENTROPY_PRICES: ByPrice = [0.1, 0.25, 0.45, 0.65, 0.85, 1.1, 1.4, 2.0];
const ESTIMATE_PRICES: ByPrice = [0.25, 0.45, 0.65, 0.85, 1.15, 1.6, 2.4, 4.0];
const COLLISION_PRICES: ByPrice = [0.06, 0.125, 0.2, 0.25, 0.334, 0.5, 0.667, 1.0];
/// For each secret of the set, since pairs grow with the square of a size.
const PAIR_PRICES: ByPrice = [0.006, 0.012, 0.018, 0.026, 0.036, 0.048, 0.064, 0.088];
/// Smaller sets are priced as if they had this many secrets.
const LEAST_PRICED: usize = 8;
/// Where costs grow in a straight line, a short table is enough.
const SHORT_TABLE: usize = 256;
/// Totals are lowered by this part, which is far more than single precision can be off by.
const ROUNDING: f32 = 1e-5;

/// The bounds of one criterion, each made when first needed: by the bits of a set's size, if its
/// prices depend on that.
#[derive(Default)]
pub(super) struct MeanBounds([OnceLock<MeanBound>; u32::BITS as usize]);

pub(super) struct MeanBound {
    costs: &'static Costs,
    prices: ByPrice,
    inverse_prices: ByPrice,
    /// `least[ways - 1][size]` is T.
    least: [Vec<ByPrice>; Board::MAX_PEGS],
    /// The [`spread`] of each price, by `ways - 1`.
    spreads: [ByPrice; Board::MAX_PEGS],
}

impl MeanBound {
    /// The bound for sets of about `size` secrets.
    #[inline]
    pub(super) fn get(costs: &'static Costs, size: usize) -> &'static Self {
        let bits = match costs.criterion {
            Criterion::Pairs => size.max(LEAST_PRICED).ilog2(),
            _ => 0,
        };
        costs.mean_bounds.0[bits as usize].get_or_init(|| Self::new(costs, bits))
    }

    fn new(costs: &'static Costs, bits: u32) -> Self {
        // Midway between the powers of two that bound the sizes.
        let typical_size = 1.5 * (1u32 << bits) as f32;
        let (prices, length) = match costs.criterion {
            Criterion::Largest => (COLLISION_PRICES, 0),
            Criterion::Entropy => (ENTROPY_PRICES, TABULATED),
            Criterion::Estimate => (ESTIMATE_PRICES, TABULATED),
            Criterion::Pairs => (
                PAIR_PRICES.map(|price| price * typical_size),
                TABULATED.min(2 << bits),
            ),
            _ => (COLLISION_PRICES, SHORT_TABLE),
        };
        Self {
            costs,
            prices,
            inverse_prices: prices.map(f32::recip),
            least: std::array::from_fn(|index| tabulate(costs, &prices, index + 1, length)),
            spreads: std::array::from_fn(|index| prices.map(|price| spread(price, index + 1))),
        }
    }

    /// A guess with at most `hits` costs no less than this.
    #[inline(always)]
    pub(super) fn least_cost(&self, target: impl Target, buckets: &Buckets, hits: u32) -> u64 {
        if self.costs.takes_largest() {
            return least_largest(buckets, target.pegs(), hits) - 1;
        }
        let prices = f32x8::load_array_ref(target.simd(), &self.prices);
        let least = (self.totals(target, buckets) - prices * hits as f32).reduce_max();
        (least / self.costs.criterion.unit()).ceil() as u64
    }

    /// A guess with fewer hits than this costs more than `budget`.
    #[inline(always)]
    pub(super) fn least_hits(&self, target: impl Target, buckets: &Buckets, budget: u64) -> u32 {
        if self.costs.takes_largest() {
            let largest = u32::try_from(budget.saturating_add(1)).unwrap_or(u32::MAX);
            return hits_for_largest(buckets, target.pegs(), largest);
        }
        let inverse_prices = f32x8::load_array_ref(target.simd(), &self.inverse_prices);
        let excess = self.totals(target, buckets) - budget as f32 * self.costs.criterion.unit();
        (excess * inverse_prices).reduce_max().ceil() as u32
    }

    #[inline(always)]
    fn totals<T: Target>(&self, target: T, buckets: &Buckets) -> f32x8<T::Simd> {
        let simd = target.simd();
        let mut totals = f32x8::splat(simd, 0.0);
        for matches in 0..target.pegs() + 1 {
            let (size, ways) = (buckets.sizes[matches], buckets.ways(matches));
            totals += match self.least[ways - 1].get(size as usize) {
                Some(least) => f32x8::load_array_ref(simd, least),
                None => f32x8::load_array(simd, self.beyond_table(size, ways)),
            };
        }
        totals * (1.0 - ROUNDING)
    }

    /// At most T, for a bucket too large for the table: the least if sizes need not be whole.
    fn beyond_table(&self, size: u32, ways: usize) -> ByPrice {
        let table = &self.least[ways - 1];
        let (last, before) = (table[table.len() - 1], table[table.len() - 2]);
        let (size, tabulated) = (size as f32, (table.len() - 1) as f32);
        match self.costs.criterion {
            Criterion::Entropy => self.entropy_beyond_table(size, ways),
            Criterion::Estimate => {
                let each = COLLISION as f32 * self.costs.criterion.unit();
                let entropy = self.entropy_beyond_table(size, ways);
                entropy.map(|least| least + each * (size - ways as f32))
            }
            Criterion::Pairs => self.prices.map(|price| least_pairs(size, ways, price)),
            // T is convex too, so it lies above the line through its last two entries.
            _ => std::array::from_fn(|index| {
                let step = (last[index] - before[index]) * (1.0 - SHORT_TABLE as f32 * ROUNDING);
                last[index] + step * (size - tabulated)
            }),
        }
    }

    /// Parts shrink by a factor of 2^λ from one to the next, so T is n log₂(n / Σ 2^(−λe)).
    fn entropy_beyond_table(&self, size: f32, ways: usize) -> ByPrice {
        let spread = self.spreads[ways - 1];
        let logarithm = size.log2();
        spread.map(|spread| size * (logarithm - spread))
    }
}

/// The lanes whose guess has at least `least` hits, given each place's `frequencies` by colour.
#[inline(always)]
pub(super) fn lanes_with_hits<T: Target>(
    target: T,
    guesses: &Planes<T::Simd>,
    frequencies: &[[u8; TABLE]; Board::MAX_PEGS],
    least: u8,
) -> u32 {
    let simd = target.simd();
    let mut missing = splat(simd, least);
    for (&colours, frequencies) in guesses[..target.pegs()].iter().zip(frequencies) {
        missing = missing.saturating_sub(Table::new(simd, frequencies).get(colours));
    }
    lanes_with(missing, 0)
}

/// log₂ of the sum of 2^(−λe), for each e below `ways`.
fn spread(price: f32, ways: usize) -> f32 {
    let share = |exact: usize| (-price * exact as f32).exp2();
    (0..ways).map(share).sum::<f32>().log2()
}

/// T for each size below `length`.
fn tabulate(costs: &Costs, prices: &ByPrice, ways: usize, length: usize) -> Vec<ByPrice> {
    let unit = f64::from(costs.criterion.unit());
    let growth = |size: usize| (costs.of_part(size + 1) - costs.of_part(size)) as f64 * unit;
    let mut table = vec![[0.0; PRICES]; length];
    for (index, &price) in prices.iter().enumerate() {
        let mut sizes = [0; Board::MAX_PEGS];
        // What one more secret would add in each part.
        let mut next: Vec<f64> = (0..ways)
            .map(|exact| exact as f64 * f64::from(price))
            .collect();
        let mut total = 0.0;
        for entry in table.iter_mut().skip(1) {
            let mut cheapest = 0;
            for exact in 1..ways {
                if next[exact] < next[cheapest] {
                    cheapest = exact;
                }
            }
            total += next[cheapest];
            entry[index] = total as f32;
            sizes[cheapest] += 1;
            next[cheapest] = growth(sizes[cheapest]) + cheapest as f64 * f64::from(price);
        }
    }
    table
}

/// Parts shrink by λ from one to the next, from a level at which they hold all the secrets.
fn least_pairs(size: f32, ways: usize, price: f32) -> f32 {
    let level_with = |parts: usize| size / parts as f32 + price * (parts - 1) as f32 / 2.0;
    let level = (1..=ways).map(level_with).fold(f32::INFINITY, f32::min);
    let square = |exact: usize| (level - price * exact as f32).max(0.0).powi(2);
    (level - 0.5) * size - (0..ways).map(square).sum::<f32>() / 2.0
}

/// The hits that it takes for no part to exceed `largest`.
#[inline(always)]
fn hits_for_largest(buckets: &Buckets, pegs: usize, largest: u32) -> u32 {
    let mut hits = 0;
    for matches in 1..pegs + 1 {
        let mut left = buckets.sizes[matches];
        for _ in 0..matches {
            left = left.saturating_sub(largest);
            hits += left;
        }
    }
    hits
}

/// The smallest that the largest part can be with so many hits.
#[inline(always)]
fn least_largest(buckets: &Buckets, pegs: usize, hits: u32) -> u64 {
    let (mut too_small, mut enough) = (0, buckets.sizes.into_iter().fold(1, u32::max));
    while too_small + 1 < enough {
        let middle = too_small.midpoint(enough);
        if hits_for_largest(buckets, pegs, middle) <= hits {
            enough = middle;
        } else {
            too_small = middle;
        }
    }
    enough.into()
}
