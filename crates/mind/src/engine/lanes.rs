//! Bytes laid out for vectors of any width, and the few operations that every kernel uses.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use crate::Board;

/// The widest vector, in bytes.
pub(crate) const LANES: usize = 64;
/// Room for each number of matches.
pub(crate) const SIDE: usize = Board::MAX_PEGS + 1;

/// One widest vector, aligned so that no load straddles two cache lines. Narrower vectors take it
/// in pieces.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Chunk(pub(crate) [u8; LANES]);

impl Chunk {
    pub(crate) const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, simd: S, offset: usize) -> S::u8s {
        S::u8s::from_slice(simd, &self.0[offset..][..S::u8s::LEN])
    }

    #[inline(always)]
    pub(crate) fn store<S: Simd>(&mut self, vector: S::u8s, offset: usize) {
        vector.store_slice(&mut self.0[offset..][..S::u8s::LEN]);
    }
}

/// A table for `swizzle_dyn_within_blocks`.
#[inline(always)]
pub(crate) fn lookup<S: Simd>(simd: S, entries: [u8; 16]) -> S::u8s {
    S::u8s::block_splat(u8x16::from_slice(simd, &entries))
}

/// Counts, in each lane, how often each value from 0 to `MOST` comes, for up to 255 values.
///
/// It sums by how much the values exceed each number. The counts are those sums' second
/// differences, which come out right even though the sums wrap. That needs no comparisons, which
/// are slow on the widest vectors.
pub(crate) struct Tally<S: Simd, const MOST: usize>([S::u8s; MOST]);

impl<S: Simd, const MOST: usize> Tally<S, MOST> {
    #[inline(always)]
    pub(crate) fn new(simd: S) -> Self {
        Self([S::u8s::splat(simd, 0); MOST])
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, value: S::u8s) {
        for (number, excess) in self.0.iter_mut().enumerate() {
            *excess += value.saturating_sub(number as u8);
        }
    }

    /// The counts, given how many values were added.
    #[inline(always)]
    pub(crate) fn counts(&self, simd: S, added: usize) -> [S::u8s; SIDE] {
        let zero = S::u8s::splat(simd, 0);
        let mut counts = [zero; SIDE];
        let mut at_least = S::u8s::splat(simd, added as u8);
        for (number, &excess) in self.0.iter().enumerate() {
            let above = excess
                - if number + 1 < MOST {
                    self.0[number + 1]
                } else {
                    zero
                };
            counts[number] = at_least - above;
            at_least = above;
        }
        counts[MOST] = at_least;
        counts
    }
}

/// The places of the bits that are set, from the lowest.
#[inline(always)]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}
