//! The secrets by their matches with a multiset, for 32 multisets at once.
//!
//! The secrets with m matches are *bucket* m. Whatever the arrangement, a bucket splits only by
//! exact matches, and so in at most m + 1 ways.
//!
//! Secrets of one multiset share a bucket, so they are counted as one *group* with a weight. A
//! group's matches with 32 multisets are a sum of one stored vector for each of its features.

use fearless_simd::prelude::*;

use super::criterion::Costs;
use super::multisets::{FEATURES, Features};
use super::packed::SIDE;
use super::vectors::{Lanes, Target, Vector, splat, where_equal};

/// One multiset's buckets.
#[derive(Debug, Clone, Copy)]
pub(super) struct Buckets {
    /// By matches.
    pub(super) sizes: [u32; SIDE],
    /// No bucket splits in more ways than this.
    pub(super) most_ways: usize,
}

impl Buckets {
    #[inline(always)]
    pub(super) fn ways(&self, matches: usize) -> usize {
        (matches + 1).min(self.most_ways)
    }

    /// The cost of bucket `matches`, if it is split as evenly as can be.
    #[inline(always)]
    pub(super) fn even_cost_of(&self, costs: &Costs, matches: usize) -> u64 {
        costs.at_least(self.sizes[matches] as usize, self.ways(matches))
    }

    /// No arrangement costs less.
    #[inline(always)]
    pub(super) fn even_cost(&self, costs: &Costs, pegs: usize) -> u64 {
        let mut cost = 0;
        for matches in 0..pegs + 1 {
            cost = costs.join(cost, self.even_cost_of(costs, matches));
        }
        cost
    }
}

/// Secrets of one multiset.
#[derive(Debug, Clone, Copy)]
pub(super) struct Group {
    pub(super) features: Features,
    /// How many, in each of four bytes: a processor can spread a word over a vector as it loads it.
    pub(super) weight: u32,
}

/// A [`Group::weight`] of one secret.
pub(super) const ONE_SECRET: u32 = 0x0101_0101;

/// The matches of a secret that has `features` with each multiset of a block.
#[inline(always)]
pub(super) fn matches<T: Target>(
    target: T,
    block: &[Lanes; FEATURES],
    features: &Features,
) -> Vector<T> {
    let mut matches = splat(target.simd(), 0);
    for &feature in &features[..target.pegs()] {
        matches += block[usize::from(feature) % FEATURES].load(target.simd());
    }
    matches
}

/// The sizes of the buckets of a block of multisets. The groups weigh `total`, which fits a byte.
#[inline(always)]
pub(super) fn sizes<T: Target>(
    target: T,
    block: &[Lanes; FEATURES],
    groups: &[Group],
    total: u8,
) -> [Vector<T>; SIDE] {
    let (simd, pegs) = (target.simd(), target.pegs());
    let mut sizes = [splat(simd, 0); SIDE];
    for group in groups {
        let matches = matches(target, block, &group.features);
        let weight = fearless_simd::u32x8::splat(simd, group.weight).to_bytes();
        for (bucket, size) in sizes[..pegs].iter_mut().enumerate() {
            *size += where_equal(matches, splat(simd, bucket as u8)) & weight;
        }
    }
    let mut rest = splat(simd, total);
    for &size in &sizes[..pegs] {
        rest -= size;
    }
    sizes[pegs] = rest;
    sizes
}
