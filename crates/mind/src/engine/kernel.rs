//! Splits the secrets by a whole vector of guesses at once, one guess to a lane.
//!
//! The guesses of a block are arrangements of one multiset, so within a bucket only the exact
//! matches differ. For each of the multiset's colours, a guess and a secret each have a byte with a
//! bit for every peg of that colour; the exact matches are the bits that they share. The costs that
//! come out are estimates that never exceed the true ones; they only pick the few lanes whose exact
//! cost is worth working out.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::criterion::{COLLISION, Costs, Criterion, FRACTION_BITS};
use super::index::{BucketSizes, Index};
use super::lanes::{Chunk, LANES, SIDE, Tally, bits, lookup};
use super::multisets::{Multiset, Shape};
use super::packed::{PARTS, part};

/// How many guesses a block holds.
#[inline(always)]
pub(super) fn width<S: Simd>() -> usize {
    S::u8s::LEN
}

/// Into how many parts the secrets with this many matches can fall. All but one peg exact cannot
/// happen.
#[inline(always)]
pub(super) fn ways<const PEGS: usize>(matches: usize) -> usize {
    (matches + 1).min(PEGS)
}

/// The size of each part in each lane, for the buckets of more than one secret.
pub(super) struct Counts {
    narrow: Vec<Chunk>,
    wide: Vec<[u32; LANES]>,
    is_wide: bool,
}

impl Default for Counts {
    fn default() -> Self {
        Self {
            narrow: vec![Chunk::ZERO; PARTS],
            wide: vec![[0; LANES]; PARTS],
            is_wide: false,
        }
    }
}

impl Counts {
    #[inline(always)]
    pub(super) fn size(&self, exact: usize, matches: usize, lane: usize) -> usize {
        let part = part(exact, matches);
        if self.is_wide {
            self.wide[part][lane] as usize
        } else {
            self.narrow[part].0[lane].into()
        }
    }
}

/// A vector of guesses: for each colour of their multiset, the pegs that have it in each lane.
pub(super) struct Block<'a, S: Simd, const PEGS: usize> {
    simd: S,
    index: &'a Index,
    palette: [usize; PEGS],
    places: [S::u8s; PEGS],
}

impl<'a, S: Simd, const PEGS: usize> Block<'a, S, PEGS> {
    /// The arrangements of `multiset` from the one at `first` on. `index` must hold that multiset's
    /// buckets.
    #[inline(always)]
    pub(super) fn load(
        simd: S,
        index: &'a Index,
        shape: &Shape,
        multiset: &Multiset,
        first: usize,
    ) -> Self {
        let mut block = Self {
            simd,
            index,
            palette: [0; PEGS],
            places: [S::u8s::splat(simd, 0); PEGS],
        };
        for (slot, places) in shape.slots[first / LANES * PEGS..][..PEGS]
            .iter()
            .enumerate()
        {
            block.palette[slot] = multiset.palette[slot].into();
            block.places[slot] = places.load(simd, first % LANES);
        }
        block
    }

    /// A bit for each lane that may cost no more than `dearest`. `counts` gets those lanes' parts.
    #[inline(always)]
    pub(super) fn promising(
        &self,
        sizes: &BucketSizes,
        costs: &Costs,
        dearest: u64,
        counts: &mut Counts,
    ) -> u64 {
        counts.is_wide =
            self.index.size > u8::MAX.into() || dearest >> costs.in_bytes().shift >= u8::MAX.into();
        if counts.is_wide {
            self.promising_in_floats(sizes, costs, dearest, counts)
        } else {
            self.promising_in_bytes(sizes, costs, dearest, counts)
        }
    }

    #[inline(always)]
    fn promising_in_bytes(
        &self,
        sizes: &BucketSizes,
        costs: &Costs,
        dearest: u64,
        counts: &mut Counts,
    ) -> u64 {
        let table = lookup(self.simd, costs.in_bytes().table);
        let mut estimate =
            table.swizzle_dyn_within_blocks(S::u8s::splat(self.simd, sizes[0].min(15) as u8));
        for matches in crowded::<PEGS>(sizes) {
            let found = self.count(0..self.index.buckets.len(), matches, sizes[matches]);
            for (exact, &size) in found[..matches + 1].iter().enumerate() {
                counts.narrow[part(exact, matches)].store::<S>(size, 0);
                estimate = match costs.criterion {
                    Criterion::Largest => estimate.max(size.saturating_sub(1)),
                    Criterion::Collisions => estimate.saturating_add(size.saturating_sub(1)),
                    _ => estimate.saturating_add(table.swizzle_dyn_within_blocks(size.min(15))),
                };
            }
        }
        estimate
            .simd_le((dearest >> costs.in_bytes().shift) as u8)
            .to_bitmask()
    }

    #[inline(always)]
    fn promising_in_floats(
        &self,
        sizes: &BucketSizes,
        costs: &Costs,
        dearest: u64,
        counts: &mut Counts,
    ) -> u64 {
        let unit = 1.0 / (1u64 << costs.criterion.fraction_bits()) as f32;
        let mut estimates = [S::f32s::splat(self.simd, costs.of_part(sizes[0]) as f32 * unit); 4];
        let mut left = crowded::<PEGS>(sizes).fold(0u64, |set, matches| set | 1 << matches);
        let mut lanes = u64::MAX;
        // The largest bucket goes first, as the likeliest to show that no lane is good enough.
        while let Some(matches) = bits(left)
            .max_by_key(|&matches| sizes[matches])
            .filter(|_| lanes != 0)
        {
            left &= !(1 << matches);
            self.count_widely(matches, counts);
            for exact in 0..matches + 1 {
                for (estimate, sizes) in estimates
                    .iter_mut()
                    .zip(counts.wide[part(exact, matches)].chunks_exact(S::u32s::LEN))
                {
                    let size: S::f32s =
                        S::i32s::from_bytes(S::u32s::from_slice(self.simd, sizes).to_bytes())
                            .to_float();
                    *estimate = add_part::<S>(costs.criterion, *estimate, size);
                }
            }
            let to_come: u64 = bits(left)
                .map(|matches| costs.at_least(sizes[matches], ways::<PEGS>(matches)))
                .sum();
            let allowed = if costs.criterion == Criterion::Largest {
                dearest
            } else {
                dearest.saturating_sub(to_come)
            };
            lanes = 0;
            for (quarter, estimate) in estimates.iter().enumerate() {
                lanes |= estimate
                    .simd_le(allowed as f32 * unit * (1.0 + ROUNDING))
                    .to_bitmask()
                    << (quarter * S::u32s::LEN);
            }
        }
        lanes
    }

    /// Counts one bucket of any size, in runs of secrets that a byte can count.
    #[inline(always)]
    fn count_widely(&self, matches: usize, counts: &mut Counts) {
        for exact in 0..matches + 1 {
            counts.wide[part(exact, matches)][..width::<S>()].fill(0);
        }
        let (buckets, mut start) = (&self.index.buckets, 0);
        while start < buckets.len() {
            let (mut end, mut taken) = (start, 0);
            while end < buckets.len() && taken + 64 <= u8::MAX.into() {
                taken += buckets[end][matches].count_ones() as usize;
                end += 1;
            }
            for (exact, size) in self.count(start..end, matches, taken)[..matches + 1]
                .iter()
                .enumerate()
            {
                let (low, high) = size.widen();
                let ((first, second), (third, fourth)) = (low.widen(), high.widen());
                for (total, more) in counts.wide[part(exact, matches)]
                    .chunks_exact_mut(S::u32s::LEN)
                    .zip([first, second, third, fourth])
                {
                    (S::u32s::from_slice(self.simd, total) + more).store_slice(total);
                }
            }
            start = end;
        }
    }

    /// For each number of exact matches, how many of a bucket's secrets in `words` have it. They
    /// are `size` in all.
    #[inline(always)]
    fn count(&self, words: Range<usize>, matches: usize, size: usize) -> [S::u8s; SIDE] {
        // With the number of counters fixed, they stay in registers.
        match matches {
            1 => self.count_up_to::<1>(words, size),
            2 if PEGS > 2 => self.count_up_to::<2>(words, size),
            3 if PEGS > 3 => self.count_up_to::<3>(words, size),
            4 if PEGS > 4 => self.count_up_to::<4>(words, size),
            5 if PEGS > 5 => self.count_up_to::<5>(words, size),
            6 if PEGS > 6 => self.count_up_to::<6>(words, size),
            7 if PEGS > 7 => self.count_up_to::<7>(words, size),
            _ => self.count_up_to::<PEGS>(words, size),
        }
    }

    #[inline(always)]
    fn count_up_to<const MATCHES: usize>(
        &self,
        words: Range<usize>,
        size: usize,
    ) -> [S::u8s; SIDE] {
        let Index {
            places,
            colours,
            buckets,
            ..
        } = self.index;
        let mut tally = Tally::<S, MATCHES>::new(self.simd);
        for word in words {
            for bit in bits(buckets[word][MATCHES]) {
                let secret = &places[(64 * word + bit) * colours..][..*colours];
                let mut hits = S::u8s::splat(self.simd, 0);
                for (&guessed, &colour) in self.places.iter().zip(&self.palette) {
                    hits |= guessed & S::u32s::splat(self.simd, secret[colour]).to_bytes();
                }
                tally.add(hits.count_ones());
            }
        }
        tally.counts(self.simd, size)
    }
}

/// The buckets that an arrangement can split: those with some match and more than one secret.
#[inline(always)]
pub(super) fn crowded<const PEGS: usize>(sizes: &BucketSizes) -> impl Iterator<Item = usize> {
    bits((1..PEGS + 1).fold(0, |set, matches| {
        set | u64::from(sizes[matches] > 1) << matches
    }))
}

/// More than the relative error of summing 45 parts in single precision.
const ROUNDING: f32 = 1e-5;

#[inline(always)]
fn add_part<S: Simd>(criterion: Criterion, estimate: S::f32s, size: S::f32s) -> S::f32s {
    match criterion {
        Criterion::Largest => estimate.max(size - 1.0),
        Criterion::Collisions => estimate + (size - 1.0).max(0.0),
        Criterion::Pairs => (size * 0.5).mul_add(size - 1.0, estimate),
        Criterion::Entropy => size.mul_add(log2_from_below::<S>(size), estimate),
        Criterion::Estimate => {
            let collisions = (size - 1.0)
                .max(0.0)
                .mul_add(COLLISION as f32 / (1u64 << FRACTION_BITS) as f32, estimate);
            size.mul_add(log2_from_below::<S>(size), collisions)
        }
    }
}

/// At most log₂ `x`, and within 0.003 of it, for `x` of at least 1. Finite for 0.
#[inline(always)]
pub(super) fn log2_from_below<S: Simd>(x: S::f32s) -> S::f32s {
    // A float's bits, read as an integer, are its logarithm with straight lines between the powers
    // of two.
    let bits = x.to_bits();
    let straight: S::f32s = S::i32s::from_bytes(bits.to_bytes()).to_float();
    let fraction = S::f32s::from_bits((bits & 0x007f_ffff) | 0x3f80_0000) - 1.0;
    let bow = fraction.mul_add(-fraction, fraction);
    bow.mul_add(
        fraction.mul_add(-0.1592, 0.4229),
        straight.mul_add(1.0 / 8_388_608.0, -127.0012),
    )
}
