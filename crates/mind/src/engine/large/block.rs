//! Splits a large set by 32 guesses at once, a guess to a lane.
//!
//! The guesses are arrangements of one multiset, so a bucket splits by exact matches alone. A byte
//! of a secret holds two pegs. For each value of each byte, the exact matches that those two pegs
//! give in every lane are worked out beforehand. A secret then takes one load and one addition for
//! each two pegs, and is counted in [`nibbles`].
//!
//! The parts' costs are estimated in floats, and never too high. That picks the few lanes whose
//! exact cost is worth working out.

use std::cmp::Reverse;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, u32x8};

use super::set::{COPIED, LargeSet};
use crate::Board;
use crate::engine::buckets::Buckets;
use crate::engine::criterion::{COLLISION, Costs, Criterion, found_by_three};
use crate::engine::nibbles::{self, MOST_COUNTED};
use crate::engine::packed::{Packed, SIDE};
use crate::engine::vectors::{
    LANES, Lanes, Planes, TABLE, Target, Vector, bits, splat, where_equal, widened,
};

/// What a byte can count.
const RUN: usize = u8::MAX as usize;
/// The floats in a vector.
const FLOATS: usize = 8;
/// More than the relative error of summing 45 parts in single precision.
const ROUNDING: f32 = 1e-5;

pub(super) struct Splitter {
    /// The secrets by bucket, with room to spare after each.
    secrets: Vec<Packed>,
    starts: [usize; SIDE],
    /// The buckets that can split, the likeliest to rule guesses out first.
    order: [usize; Board::MAX_PEGS],
    /// For each byte of a secret and each value of it, the exact matches in each lane.
    exact: Box<[[Lanes; 1 << u8::BITS]; Board::MAX_PEGS / 2]>,
    /// The size of each part in each lane, by matches and exact matches.
    sizes: Box<[[[u32; LANES]; SIDE]; SIDE]>,
}

impl Default for Splitter {
    fn default() -> Self {
        Self {
            secrets: Vec::new(),
            starts: [0; SIDE],
            order: [0; _],
            exact: Box::new([[Lanes::ZERO; _]; _]),
            sizes: Box::new([[[0; _]; _]; _]),
        }
    }
}

impl Splitter {
    /// Sorts the secrets into the `buckets` of a multiset with these `features`.
    #[inline(always)]
    pub(super) fn sort(&mut self, set: &LargeSet, features: u128, buckets: &Buckets) {
        let mut end = 0;
        for (start, &size) in self.starts.iter_mut().zip(&buckets.sizes) {
            *start = end;
            end += size as usize + COPIED;
        }
        if self.secrets.len() < end {
            self.secrets.resize(end, 0);
        }
        let mut next = self.starts;
        for span in &set.spans {
            let next = &mut next[(span.features & features).count_ones() as usize];
            let (start, length) = (span.start as usize, span.length as usize);
            let mut copied = 0;
            while copied < length {
                let source = &set.by_multiset[start + copied..][..COPIED];
                self.secrets[*next + copied..][..COPIED].copy_from_slice(source);
                copied += COPIED;
            }
            *next += length;
        }
    }

    /// Where only the number of parts counts, high buckets need the most luck. Otherwise the large
    /// ones make most of the cost.
    #[inline(always)]
    pub(super) fn order(&mut self, pegs: usize, buckets: &Buckets, criterion: Criterion) {
        self.order = std::array::from_fn(|index| pegs.saturating_sub(index));
        if matches!(
            criterion,
            Criterion::Largest | Criterion::Pairs | Criterion::Entropy | Criterion::Estimate
        ) {
            self.order[..pegs].sort_unstable_by_key(|&matches| Reverse(buckets.sizes[matches]));
        }
    }

    #[inline(always)]
    pub(super) fn load<T: Target>(&mut self, target: T, set: &LargeSet, guesses: &Planes<T::Simd>) {
        let simd = target.simd();
        for (byte, table) in self.exact[..target.pegs().div_ceil(2)]
            .iter_mut()
            .enumerate()
        {
            let (low, high) = (2 * byte, 2 * byte + 1);
            for colour in bits(set.colours_at[low]) {
                let is_exact = where_equal(guesses[low], splat(simd, colour as u8));
                table[colour] = Lanes::of(splat(simd, 0) - is_exact);
            }
            if high == target.pegs() {
                break;
            }
            // The row of colour 0 holds the low peg's matches alone until it is done, last.
            for other in bits(set.colours_at[high].reverse_bits()).map(|bit| TABLE - 1 - bit) {
                let is_exact = where_equal(guesses[high], splat(simd, other as u8));
                for colour in bits(set.colours_at[low]) {
                    let both = table[colour % TABLE].load(simd) - is_exact;
                    table[(TABLE * other + colour) % (TABLE * TABLE)] = Lanes::of(both);
                }
            }
        }
    }

    /// For a set of up to 255 secrets and a criterion with `knees`: each lane's cost, in two terms.
    #[inline(always)]
    pub(super) fn excesses<T: Target>(
        &self,
        target: T,
        buckets: &Buckets,
        knees: [u8; 2],
    ) -> [Vector<T>; 2] {
        let simd = target.simd();
        let unsplit = splat(simd, buckets.sizes[0] as u8);
        let mut excesses = [
            unsplit.saturating_sub(knees[0]),
            unsplit.saturating_sub(knees[1]),
        ];
        for matches in 1..target.pegs() + 1 {
            let size = buckets.sizes[matches] as usize;
            if size < 2 {
                continue;
            }
            let secrets = &self.secrets[self.starts[matches]..][..size];
            let mut counts = self.count_run(target, secrets, matches.div_ceil(2));
            counts[0] = splat(simd, size as u8);
            for exact in (0..matches + 1).rev() {
                let count = counts[exact];
                counts[0] -= count;
                for (excess, knee) in excesses.iter_mut().zip(knees) {
                    *excess += count.saturating_sub(knee);
                }
            }
        }
        excesses
    }

    /// Those of `lanes` whose guess may cost no more than `budget`.
    #[inline(always)]
    pub(super) fn within(
        &mut self,
        target: impl Target,
        buckets: &Buckets,
        mut lanes: u32,
        costs: &Costs,
        budget: u64,
    ) -> u32 {
        let (simd, unit) = (target.simd(), costs.criterion.unit());
        let mut estimates = [f32x8::splat(simd, 0.0); LANES / FLOATS];
        let order = self.order;
        let mut uncounted = buckets.even_cost(costs, target.pegs());
        for &matches in &order[..target.pegs()] {
            if buckets.sizes[matches] < 2 {
                continue;
            }
            self.count(target, matches, buckets.sizes[matches] as usize);
            for sizes in &self.sizes[matches][..matches + 1] {
                for (estimate, sizes) in estimates.iter_mut().zip(sizes.as_chunks().0) {
                    let sizes: i32x8<_> = u32x8::load_array_ref(simd, sizes).cast_signed();
                    *estimate = with_part(costs.criterion, *estimate, sizes.to_float());
                }
            }
            uncounted = if costs.takes_largest() {
                0
            } else {
                uncounted - buckets.even_cost_of(costs, matches)
            };
            let allowed = budget.saturating_sub(uncounted) as f32 * unit * (1.0 + ROUNDING);
            let mut within = 0;
            for (quarter, estimate) in estimates.iter().enumerate() {
                within |= (estimate.simd_le(allowed).to_bitmask() as u32) << (FLOATS * quarter);
            }
            lanes &= within;
            if lanes == 0 {
                break;
            }
        }
        lanes
    }

    /// The exact cost of a lane that was [within](Self::within) the budget.
    #[inline(always)]
    pub(super) fn cost(&self, pegs: usize, buckets: &Buckets, costs: &Costs, lane: usize) -> u64 {
        let mut cost = costs.of_part(buckets.sizes[0] as usize);
        for matches in (1..pegs + 1).filter(|&matches| buckets.sizes[matches] >= 2) {
            let sizes = self.sizes[matches][..matches + 1].iter();
            cost = costs.join(cost, costs.of_split(sizes.map(|sizes| sizes[lane % LANES])));
        }
        cost
    }

    #[inline(always)]
    fn count(&mut self, target: impl Target, matches: usize, size: usize) {
        let simd = target.simd();
        let secrets = &self.secrets[self.starts[matches]..][..size];
        for (index, run) in secrets.chunks(RUN).enumerate() {
            // With the number of counters fixed, they stay in registers.
            let mut counts = match matches.div_ceil(2) {
                1 => self.count_run(target, run, 1),
                2 => self.count_run(target, run, 2),
                _ => self.count_run(target, run, target.pegs().div_ceil(2)),
            };
            counts[0] = splat(simd, run.len() as u8);
            for exact in (0..matches + 1).rev() {
                let count = counts[exact];
                counts[0] -= count;
                let totals = self.sizes[matches][exact].as_chunks_mut().0;
                for (total, more) in totals.iter_mut().zip(widened(count)) {
                    let earlier = u32x8::load_array_ref(simd, total);
                    let sum = if index == 0 { more } else { earlier + more };
                    sum.store_array(total);
                }
            }
        }
    }

    #[inline(always)]
    fn count_run<T: Target>(&self, target: T, run: &[Packed], pairs: usize) -> [Vector<T>; SIDE] {
        let simd = target.simd();
        let mut counts = [splat(simd, 0); SIDE];
        for secrets in run.chunks(MOST_COUNTED) {
            let mut tally = nibbles::Tally::new(simd, pairs);
            for secret in secrets {
                let mut exact = splat(simd, 0);
                let tables = &self.exact[..target.pegs().div_ceil(2)];
                for (table, byte) in tables.iter().zip(secret.to_le_bytes()) {
                    exact += table[usize::from(byte)].load(simd);
                }
                tally.add(exact);
            }
            tally.add_to(&mut counts);
        }
        counts
    }
}

#[inline(always)]
fn with_part<S: Simd>(criterion: Criterion, estimate: f32x8<S>, size: f32x8<S>) -> f32x8<S> {
    let collisions = (size - 1.0).max(0.0);
    match criterion {
        Criterion::Largest => estimate.max(collisions),
        Criterion::Collisions | Criterion::Yield => estimate + collisions,
        Criterion::Pairs => (size * 0.5).mul_add(collisions, estimate),
        Criterion::Entropy => size.mul_add(log2_from_below(size), estimate),
        Criterion::Estimate => {
            let each = COLLISION as f32 * criterion.unit();
            size.mul_add(log2_from_below(size), collisions.mul_add(each, estimate))
        }
        Criterion::Floor {
            best_yield,
            branches,
        } => {
            let after_two = (size - f32::from(best_yield - 1)).max(0.0);
            let after_three = (size - found_by_three(branches) as f32).max(0.0);
            estimate + collisions + after_two + after_three
        }
    }
}

/// At most log₂ `x`, and within 0.003 of it, for `x` of at least 1. Finite for 0.
///
/// A float's bits, read as an integer, are its logarithm with straight lines between the powers of
/// two. A cubic in the mantissa adds the bow of the true curve.
#[inline(always)]
pub(in crate::engine) fn log2_from_below<S: Simd>(x: f32x8<S>) -> f32x8<S> {
    const MANTISSA_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    /// The exponent's bias, and a little more to stay below the curve.
    const BIAS: f32 = 127.0012;
    const BOW: [f32; 2] = [0.4229, -0.1592];
    let bits = x.to_bits();
    let straight: f32x8<S> = bits.cast_signed().to_float();
    let straight = straight.mul_add(1.0 / (1 << MANTISSA_BITS) as f32, -BIAS);
    let fraction = f32x8::from_bits((bits & ((1 << MANTISSA_BITS) - 1)) | 1f32.to_bits()) - 1.0;
    let bow = fraction.mul_add(-fraction, fraction);
    bow.mul_add(fraction.mul_add(BOW[1], BOW[0]), straight)
}
