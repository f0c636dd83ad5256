//! Splits the secrets by a whole vector of guesses at once, one guess to a lane.
//!
//! The guesses of a block are arrangements of one multiset, so within a bucket only the exact matches differ:
//! a compare and an add for each peg, counted in bytes. The costs that come out are estimates that never
//! exceed the true ones; they only pick the few lanes whose exact cost is worth working out.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::criterion::{COLLISION, Costs, Criterion, FRACTION_BITS};
use super::multisets::{LANES, Multiset, Shape};
use super::packed::{PARTS, part};
use super::scan::{Buckets, bits};
use crate::Board;

/// A peg's colour in each of four bytes, which a processor spreads over a vector as it loads it.
pub(super) type Spread = u32;

const SIDE: usize = Board::MAX_PEGS + 1;

#[inline(always)]
pub(super) fn spread(colour: u8) -> Spread {
    Spread::from_ne_bytes([colour; 4])
}

/// How many guesses a block holds.
#[inline(always)]
pub(super) fn width<S: Simd>() -> usize {
    S::u8s::LEN
}

/// Into how many parts the secrets with this many matches can fall. All but one peg exact cannot happen.
#[inline(always)]
pub(super) fn ways<const PEGS: usize>(matches: usize) -> usize {
    (matches + 1).min(PEGS)
}

/// The size of each part in each lane, for the buckets of more than one secret.
pub(super) struct Counts {
    narrow: Vec<[u8; LANES]>,
    wide: Vec<[u32; LANES]>,
    is_wide: bool,
}

impl Default for Counts {
    fn default() -> Self {
        Self { narrow: vec![[0; LANES]; PARTS], wide: vec![[0; LANES]; PARTS], is_wide: false }
    }
}

impl Counts {
    #[inline(always)]
    pub(super) fn size(&self, exact: usize, matches: usize, lane: usize) -> usize {
        let part = part(exact, matches);
        if self.is_wide { self.wide[part][lane] as usize } else { self.narrow[part][lane].into() }
    }
}

/// A vector of guesses: for each peg, its colour in each lane.
pub(super) struct Block<S: Simd, const PEGS: usize> {
    simd: S,
    pegs: [S::u8s; PEGS],
}

impl<S: Simd, const PEGS: usize> Block<S, PEGS> {
    /// The arrangements of `multiset` from the one at `first` on.
    #[inline(always)]
    pub(super) fn load(simd: S, shape: &Shape, multiset: &Multiset, first: usize) -> Self {
        let mut palette = [0; 16];
        palette[..Board::MAX_PEGS].copy_from_slice(&multiset.palette);
        let palette = S::u8s::block_splat(u8x16::from_slice(simd, &palette));
        let slots = &shape.slots[first / LANES * PEGS..][..PEGS];
        let mut pegs = [palette; PEGS];
        for (peg, slots) in pegs.iter_mut().zip(slots) {
            *peg = palette
                .swizzle_dyn_within_blocks(S::u8s::from_slice(simd, &slots[first % LANES..][..width::<S>()]));
        }
        Self { simd, pegs }
    }

    /// A bit for each lane that may cost no more than `dearest`. `counts` gets those lanes' parts.
    #[inline(always)]
    pub(super) fn promising(
        &self,
        secrets: &[[Spread; PEGS]],
        buckets: &[Buckets],
        sizes: &[usize; SIDE],
        costs: &Costs,
        dearest: u64,
        counts: &mut Counts,
    ) -> u64 {
        let byte_costs = costs.in_bytes();
        counts.is_wide = secrets.len() > u8::MAX.into() || dearest >> byte_costs.shift >= u8::MAX.into();
        if counts.is_wide {
            self.promising_in_floats(secrets, buckets, sizes, costs, dearest, counts)
        } else {
            let table = S::u8s::block_splat(u8x16::from_slice(self.simd, &byte_costs.table));
            let of_part = |size: S::u8s| table.swizzle_dyn_within_blocks(size.min(15));
            let mut estimate = of_part(S::u8s::splat(self.simd, sizes[0] as u8));
            for matches in (1..=PEGS).filter(|&matches| sizes[matches] > 1) {
                let found = self.count(secrets, buckets, matches, sizes[matches]);
                for (exact, &size) in found.iter().enumerate().take(matches + 1) {
                    size.store_slice(&mut counts.narrow[part(exact, matches)][..width::<S>()]);
                    estimate = match costs.criterion {
                        Criterion::Largest => estimate.max(size.saturating_sub(1)),
                        Criterion::Collisions => estimate.saturating_add(size.saturating_sub(1)),
                        _ => estimate.saturating_add(of_part(size)),
                    };
                }
            }
            estimate.simd_le((dearest >> byte_costs.shift) as u8).to_bitmask()
        }
    }

    #[inline(always)]
    fn promising_in_floats(
        &self,
        secrets: &[[Spread; PEGS]],
        buckets: &[Buckets],
        sizes: &[usize; SIDE],
        costs: &Costs,
        dearest: u64,
        counts: &mut Counts,
    ) -> u64 {
        let quarter = S::u32s::LEN;
        let unit = 1.0 / (1u64 << costs.criterion.fraction_bits()) as f32;
        let mut estimates = [S::f32s::splat(self.simd, costs.of_part(sizes[0]) as f32 * unit); 4];
        for matches in (1..=PEGS).filter(|&matches| sizes[matches] > 1) {
            for exact in 0..=matches {
                counts.wide[part(exact, matches)][..width::<S>()].fill(0);
            }
            // A byte counter holds 255, so the secrets are taken in runs of words that have no more.
            let mut start = 0;
            while start < buckets.len() {
                let (mut end, mut taken) = (start, 0);
                while end < buckets.len() && taken + 64 <= u8::MAX.into() {
                    taken += buckets[end][matches].count_ones() as usize;
                    end += 1;
                }
                let found = self.count(&secrets[64 * start..], &buckets[start..end], matches, taken);
                for (exact, size) in found.iter().enumerate().take(matches + 1) {
                    let (low, high) = size.widen();
                    let ((first, second), (third, fourth)) = (low.widen(), high.widen());
                    let totals = counts.wide[part(exact, matches)].chunks_exact_mut(quarter);
                    for (total, more) in totals.zip([first, second, third, fourth]) {
                        (S::u32s::from_slice(self.simd, total) + more).store_slice(total);
                    }
                }
                start = end;
            }
            for exact in 0..=matches {
                for (estimate, sizes) in
                    estimates.iter_mut().zip(counts.wide[part(exact, matches)].chunks_exact(quarter))
                {
                    let size: S::f32s =
                        S::i32s::from_bytes(S::u32s::from_slice(self.simd, sizes).to_bytes()).to_float();
                    *estimate = add_part::<S>(costs.criterion, *estimate, size);
                }
            }
        }
        let allowed = dearest as f32 * unit * (1.0 + ROUNDING);
        (0..4).fold(0, |lanes, index| {
            lanes | estimates[index].simd_le(allowed).to_bitmask() << (index * quarter)
        })
    }

    /// For each number of exact matches, how many of a bucket's `size` secrets have it. `size` is under 256.
    #[inline(always)]
    fn count(
        &self,
        secrets: &[[Spread; PEGS]],
        buckets: &[Buckets],
        matches: usize,
        size: usize,
    ) -> [S::u8s; SIDE] {
        // With the number of counters fixed, they stay in registers.
        match matches {
            1 => self.count_up_to::<1>(secrets, buckets, size),
            2 if PEGS > 2 => self.count_up_to::<2>(secrets, buckets, size),
            3 if PEGS > 3 => self.count_up_to::<3>(secrets, buckets, size),
            4 if PEGS > 4 => self.count_up_to::<4>(secrets, buckets, size),
            5 if PEGS > 5 => self.count_up_to::<5>(secrets, buckets, size),
            6 if PEGS > 6 => self.count_up_to::<6>(secrets, buckets, size),
            7 if PEGS > 7 => self.count_up_to::<7>(secrets, buckets, size),
            _ => self.count_up_to::<PEGS>(secrets, buckets, size),
        }
    }

    #[inline(always)]
    fn count_up_to<const MATCHES: usize>(
        &self,
        secrets: &[[Spread; PEGS]],
        buckets: &[Buckets],
        size: usize,
    ) -> [S::u8s; SIDE] {
        let zero = S::u8s::splat(self.simd, 0);
        let mut found = [zero; SIDE];
        for (secrets, buckets) in secrets.chunks(64).zip(buckets) {
            for secret in bits(buckets[MATCHES]).map(|bit| &secrets[bit]) {
                let mut exact = zero;
                for (&guessed, &hidden) in self.pegs.iter().zip(secret) {
                    exact = guessed
                        .simd_eq(S::u32s::splat(self.simd, hidden).to_bytes())
                        .select(exact + 1, exact);
                }
                for (number, found) in found.iter_mut().enumerate().take(MATCHES + 1).skip(1) {
                    *found = exact.simd_eq(number as u8).select(*found + 1, *found);
                }
            }
        }
        found[0] =
            found[1..=MATCHES].iter().fold(S::u8s::splat(self.simd, size as u8), |rest, &some| rest - some);
        found
    }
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
            let collisions =
                (size - 1.0).max(0.0).mul_add(COLLISION as f32 / (1u64 << FRACTION_BITS) as f32, estimate);
            size.mul_add(log2_from_below::<S>(size), collisions)
        }
    }
}

/// At most log₂ `x`, and within 0.003 of it, for `x` of at least 1. Finite for 0.
#[inline(always)]
pub(super) fn log2_from_below<S: Simd>(x: S::f32s) -> S::f32s {
    // A float's bits, read as an integer, are its logarithm with straight lines between the powers of two.
    let bits = x.to_bits();
    let straight: S::f32s = S::i32s::from_bytes(bits.to_bytes()).to_float();
    let fraction = S::f32s::from_bits((bits & 0x007f_ffff) | 0x3f80_0000) - 1.0;
    let bow = fraction.mul_add(-fraction, fraction);
    bow.mul_add(fraction.mul_add(-0.1592, 0.4229), straight.mul_add(1.0 / 8_388_608.0, -127.0012))
}
