//! Bounds every multiset for a large set, and keeps those that may hold a wanted guess.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::Context;
use crate::engine::buckets::{self, Buckets};
use crate::engine::multisets::{FEATURES, feature};
use crate::engine::packed::SIDE;
use crate::engine::rank::{Rank, Wanted};
use crate::engine::vectors::{
    Kernel, LANES, Lanes, Target, Vector, bits, first_lanes, lanes_up_to, lanes_with_sum_up_to,
    splat, widened,
};
use crate::monitor::Stopped;

/// A multiset that may hold a wanted guess.
#[derive(Clone, Copy)]
pub(super) struct Prospect {
    /// None of its arrangements ranks below this.
    pub(super) bound: Rank,
    pub(super) multiset: usize,
    pub(super) buckets: Buckets,
}

pub(super) struct Survey<'a, 'w> {
    pub(super) context: &'a Context<'a>,
    pub(super) wanted: &'a Wanted<'w>,
    pub(super) prospects: &'a mut Vec<Prospect>,
}

impl Kernel for Survey<'_, '_> {
    type Output = Result<(), Stopped>;

    #[inline(always)]
    fn run(mut self, target: impl Target) -> Self::Output {
        let multisets = self.context.multisets;
        for (block, features) in multisets.blocks.iter().enumerate() {
            self.context.check_clock()?;
            let existing = first_lanes(multisets.all.len() - LANES * block);
            let needed = existing & !self.needless(target, features);
            if needed == 0 {
                continue;
            }
            let mut sizes = [[0; LANES]; SIDE];
            let needed = needed & self.count_buckets(target, features, &mut sizes);
            for lane in bits(needed) {
                let mut buckets = Buckets {
                    sizes: [0; SIDE],
                    most_ways: target.pegs(),
                };
                for (size, lanes) in buckets.sizes[..target.pegs() + 1].iter_mut().zip(&sizes) {
                    *size = lanes[lane % LANES];
                }
                self.consider(target, LANES * block + lane, buckets);
            }
        }
        Ok(())
    }
}

impl Survey<'_, '_> {
    /// The multisets in which a colour outnumbers a lower one of its class.
    #[inline(always)]
    fn needless(&self, target: impl Target, features: &[Lanes; FEATURES]) -> u32 {
        let (simd, palette) = (target.simd(), self.context.palette);
        let mut outnumbers = splat(simd, 0);
        for (lower, higher) in self.context.symmetry.neighbours() {
            for times in 0..target.pegs() {
                let has_lower = features[feature(palette.number(lower), times)].load(simd);
                let has_higher = features[feature(palette.number(higher), times)].load(simd);
                outnumbers |= has_higher.saturating_sub(has_lower);
            }
        }
        !lanes_up_to(outnumbers, 0)
    }

    /// Adds the sizes of the buckets to `totals`, and returns the lanes that are worth a look.
    #[inline(always)]
    fn count_buckets(
        &self,
        target: impl Target,
        features: &[Lanes; FEATURES],
        totals: &mut [[u32; LANES]; SIDE],
    ) -> u32 {
        let set = self.context.set;
        let mut lanes = u32::MAX;
        let mut start = 0;
        for run in &set.runs {
            let sizes = buckets::sizes(target, features, &set.groups[start..run.end], run.total);
            if let Some(knees) = self.wanted.costs.criterion.knees(set.size) {
                lanes = within_by_knees(target, &sizes, knees, self.wanted.cutoff.cost());
                if lanes == 0 {
                    break;
                }
            }
            for (totals, &sizes) in totals[..target.pegs() + 1].iter_mut().zip(&sizes) {
                for (total, more) in totals.as_chunks_mut().0.iter_mut().zip(widened(sizes)) {
                    let earlier = u32x8::load_array_ref(target.simd(), total);
                    (earlier + (more << run.shift)).store_array(total);
                }
            }
            start = run.end;
        }
        lanes
    }

    #[inline(always)]
    fn consider(&mut self, target: impl Target, index: usize, buckets: Buckets) {
        let (context, pegs, wanted) = (self.context, target.pegs(), self.wanted);
        let may_be_possible = buckets.sizes[pegs] > 0;
        if context.engine.possible_only && !may_be_possible {
            return;
        }
        let even_cost = buckets.even_cost(wanted.costs, pegs);
        if even_cost > wanted.cutoff.cost() {
            return;
        }
        let multiset = &context.multisets.all[index];
        let most_hits = context.set.most_hits(&multiset.features, pegs);
        let least_hits = context
            .mean_bound
            .least_hits(target, &buckets, wanted.cutoff.cost());
        if most_hits < least_hits {
            return;
        }
        let cost = even_cost.max(context.mean_bound.least_cost(target, &buckets, most_hits));
        let lowest = context.palette.code(multiset.lowest, pegs);
        let bound = wanted.rank(cost, may_be_possible, lowest);
        if bound < wanted.cutoff {
            self.prospects.push(Prospect {
                bound,
                multiset: index,
                buckets,
            });
        }
    }
}

/// The lanes whose buckets, split evenly, cost no more than `budget`.
#[inline(always)]
fn within_by_knees<T: Target>(
    target: T,
    sizes: &[Vector<T>; SIDE],
    knees: [u8; 2],
    budget: u64,
) -> u32 {
    let mut excesses = [splat(target.simd(), 0); 2];
    for (matches, &size) in sizes[..target.pegs() + 1].iter().enumerate() {
        let ways = (matches + 1).min(target.pegs()) as u8;
        for (excess, knee) in excesses.iter_mut().zip(knees) {
            *excess += size.saturating_sub(knee.saturating_mul(ways));
        }
    }
    lanes_with_sum_up_to(excesses, budget)
}
