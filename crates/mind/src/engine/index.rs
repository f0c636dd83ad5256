//! One set of secrets, laid out for the bound and for the kernel.

use fearless_simd::prelude::*;

use super::lanes::{Chunk, SIDE, Tally};
use super::multisets::{FEATURES, Multiset, feature};
use super::packed::{self, Packed};
use crate::Board;

/// A bit for each of 64 secrets in each bucket.
pub(super) type Buckets = [u64; SIDE];
/// How many secrets have each number of matches with a multiset.
pub(super) type BucketSizes = [usize; SIDE];

#[derive(Default)]
pub(super) struct Index {
    pub(super) size: usize,
    pub(super) colours: usize,
    /// For each secret and colour, a bit for each peg of that colour. It is repeated in all four
    /// bytes, since a processor can spread a word over a vector as it loads it.
    pub(super) places: Vec<u32>,
    /// Each secret's features.
    features: Vec<[u8; Board::MAX_PEGS]>,
    /// For each 64 secrets and each feature, a bit for each that has it.
    holders: Vec<[u64; FEATURES]>,
    /// As of the last [`Index::sort_into_buckets`] that kept them.
    pub(super) buckets: Vec<Buckets>,
}

impl Index {
    /// Takes in `secrets`, and returns their colours.
    #[inline(always)]
    pub(super) fn fill<const PEGS: usize>(&mut self, secrets: &[Packed], colours: usize) -> u16 {
        (self.size, self.colours) = (secrets.len(), colours);
        self.places.clear();
        self.places.resize(self.size * colours, 0);
        self.features.resize(self.size, Default::default());
        self.holders.clear();
        self.holders.resize(self.size.div_ceil(64), [0; FEATURES]);
        self.buckets.resize(self.holders.len(), Buckets::default());
        let mut present = 0;
        for (index, &secret) in secrets.iter().enumerate() {
            for (peg, colour) in packed::colours(secret, PEGS).enumerate() {
                let places = &mut self.places[index * colours + usize::from(colour)];
                let feature = feature(colour, (*places as u8).count_ones() as usize);
                *places |= 0x0101_0101 << peg;
                self.features[index][peg] = feature as u8;
                self.holders[index / 64][feature] |= 1 << (index % 64);
                present |= 1 << colour;
            }
        }
        present
    }

    /// One multiset's bucket sizes, 64 secrets at a time. With `KEEP`, it also notes which secrets
    /// they hold.
    #[inline(always)]
    pub(super) fn sort_into_buckets<const PEGS: usize, const KEEP: bool>(
        &mut self,
        multiset: &Multiset,
    ) -> BucketSizes {
        let mut sizes = BucketSizes::default();
        for (holders, buckets) in self.holders.iter().zip(&mut self.buckets) {
            // `at_least[m]` has the secrets that share at least m of the features so far.
            let mut at_least = [0u64; SIDE + 1];
            at_least[0] = u64::MAX;
            for peg in 0..PEGS {
                let shares = holders[usize::from(multiset.features[peg]) % FEATURES];
                for matches in (0..PEGS).rev() {
                    at_least[matches + 1] |= at_least[matches] & shares;
                }
            }
            for matches in 1..PEGS + 1 {
                let bucket = at_least[matches] & !at_least[matches + 1];
                sizes[matches] += bucket.count_ones() as usize;
                if KEEP {
                    buckets[matches] = bucket;
                }
            }
        }
        sizes[0] = self.size - sizes.iter().sum::<usize>();
        sizes
    }

    /// The bucket sizes of a whole vector of multisets, for up to 255 secrets.
    #[inline(always)]
    pub(super) fn bucket_sizes<S: Simd, const PEGS: usize>(
        &self,
        simd: S,
        multisets: &[Chunk; FEATURES],
        offset: usize,
    ) -> [S::u8s; SIDE] {
        let mut tally = Tally::<S, PEGS>::new(simd);
        for features in &self.features {
            let mut matches = S::u8s::splat(simd, 0);
            for &feature in &features[..PEGS] {
                matches += multisets[usize::from(feature) % FEATURES].load(simd, offset);
            }
            tally.add(matches);
        }
        tally.counts(simd, self.size)
    }
}
