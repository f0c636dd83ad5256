//! Tries the arrangements of one multiset on a large set.
//!
//! Scoring a block costs far more than sifting one. So the arrangements are first sifted, 32 at a
//! time: one goes if it has too few hits for the budget, or if a symmetry maps it to a lower one.
//! The rest are gathered into full blocks.

use fearless_simd::prelude::*;

use super::Context;
use super::block::Splitter;
use super::set::feature_bits;
use super::survey::Prospect;
use crate::engine::mean_bound::lanes_with_hits;
use crate::engine::multisets::{Multiset, filled};
use crate::engine::packed::{self, Packed};
use crate::engine::rank::Wanted;
use crate::engine::symmetry::Permutation;
use crate::engine::vectors::{
    Kernel, LANES, Lanes, Planes, TABLE, Table, Target, bits, first_lanes, lanes_with_sum_up_to,
    planes_of,
};
use crate::monitor::Stopped;

pub(super) struct Arrangements<'a, 'w> {
    pub(super) context: &'a Context<'a>,
    pub(super) prospect: &'a Prospect,
    /// Symmetries that keep its multiset.
    pub(super) symmetries: &'a [Permutation],
    pub(super) splitter: &'a mut Splitter,
    pub(super) wanted: &'a mut Wanted<'w>,
}

/// Arrangements that have passed the sieve.
struct Gathered {
    arrangements: [Packed; 2 * LANES],
    count: usize,
    /// The colour of each slot.
    colours: [u8; TABLE],
}

impl Kernel for Arrangements<'_, '_> {
    type Output = Result<(), Stopped>;

    #[inline(always)]
    fn run(mut self, target: impl Target) -> Self::Output {
        let context = self.context;
        let multiset = &context.multisets.all[self.prospect.multiset];
        let mut gathered = Gathered {
            arrangements: [0; _],
            count: 0,
            colours: context.palette.colours_of(target.simd(), multiset),
        };
        let mut blocks = 0..context.engine.catalogue.shape(multiset).blocks.len();
        let mut is_sorted = false;
        loop {
            self.gather(target, multiset, &mut blocks, &mut gathered);
            if gathered.count == 0 {
                return Ok(());
            }
            let lowest =
                packed::renamed(gathered.arrangements[0], target.pegs(), &gathered.colours);
            let Some(budget) = self.budget(lowest) else {
                return Ok(());
            };
            if !is_sorted {
                let features = feature_bits(&multiset.features);
                let buckets = &self.prospect.buckets;
                self.splitter.sort(context.set, features, buckets);
                self.splitter
                    .order(target.pegs(), buckets, self.wanted.costs.criterion);
                is_sorted = true;
            }
            context.check_clock()?;
            self.try_block(target, &gathered, budget);
            gathered.arrangements.copy_within(LANES.., 0);
            gathered.count = gathered.count.saturating_sub(LANES);
        }
    }
}

impl Arrangements<'_, '_> {
    /// What the arrangements from `lowest` up may cost. `None` if none can cost so little.
    #[inline(always)]
    fn budget(&self, lowest: Packed) -> Option<u64> {
        let bound = self.prospect.bound;
        // A guess may stand for a lower one of its family, but none is below the multiset's lowest.
        let is_alone = self.context.symmetry.is_trivial();
        let lowest = if is_alone { lowest } else { bound.guess() };
        let least = bound.cost() - self.wanted.costs.penalty(bound.is_possible());
        let budget = self.wanted.budget(bound.is_possible(), lowest);
        budget.filter(|&budget| budget >= least)
    }

    /// Sifts `blocks` until a whole block is gathered, or none is left.
    #[inline(always)]
    fn gather(
        &self,
        target: impl Target,
        multiset: &Multiset,
        blocks: &mut std::ops::Range<usize>,
        gathered: &mut Gathered,
    ) {
        let Context {
            engine,
            set,
            mean_bound,
            ..
        } = self.context;
        let Some(budget) = self.budget(self.prospect.bound.guess()) else {
            return;
        };
        let least_hits = mean_bound.least_hits(target, &self.prospect.buckets, budget);
        let least_steps = u8::try_from(least_hits.div_ceil(set.hits_step)).unwrap_or(u8::MAX);
        let shape = engine.catalogue.shape(multiset);
        let colours = Table::new(target.simd(), &gathered.colours);
        while gathered.count < LANES
            && let Some(block) = blocks.next()
        {
            let arrangements = &shape.arrangements[LANES * block..];
            let guesses = filled(target, &shape.blocks[block], colours);
            let mut lanes = first_lanes(arrangements.len())
                & lanes_with_hits(target, &guesses, &set.frequencies, least_steps);
            for symmetry in self.symmetries {
                if lanes == 0 {
                    break;
                }
                lanes &= not_above_image(target, &guesses, symmetry);
            }
            for lane in bits(lanes) {
                let arrangement = arrangements[lane];
                let code = || packed::renamed(arrangement, target.pegs(), &gathered.colours);
                if !engine.possible_only || self.context.is_possible(code()) {
                    gathered.arrangements[gathered.count] = arrangement;
                    gathered.count += 1;
                }
            }
        }
    }

    #[inline(always)]
    fn try_block(&mut self, target: impl Target, gathered: &Gathered, budget: u64) {
        let (simd, pegs, costs) = (target.simd(), target.pegs(), self.wanted.costs);
        let buckets = &self.prospect.buckets;
        let colours = Table::new(simd, &gathered.colours);
        let mut guesses = planes_of(simd, &gathered.arrangements);
        for plane in &mut guesses[..pegs] {
            *plane = colours.get(*plane);
        }
        self.splitter.load(target, self.context.set, &guesses);
        let lanes = first_lanes(gathered.count);
        let knees = costs.criterion.knees(self.context.set.size);
        let mut excesses = [Lanes::ZERO; 2];
        let lanes = if let Some(knees) = knees {
            let found = self.splitter.excesses(target, buckets, knees);
            excesses = [Lanes::of(found[0]), Lanes::of(found[1])];
            lanes & lanes_with_sum_up_to(found, budget)
        } else {
            self.splitter.within(target, buckets, lanes, costs, budget)
        };
        for lane in bits(lanes) {
            let guess = packed::renamed(gathered.arrangements[lane], pegs, &gathered.colours);
            let Some(budget) = self.budget(guess) else {
                return;
            };
            let cost = match knees {
                Some(_) => excesses
                    .iter()
                    .map(|excess| u64::from(excess.0[lane % LANES]))
                    .sum(),
                None => self.splitter.cost(pegs, buckets, costs, lane),
            };
            if cost <= budget {
                let is_possible = buckets.sizes[pegs] > 0 && self.context.is_possible(guess);
                self.wanted
                    .offer(cost, is_possible, self.context.symmetry.lowest(guess));
            }
        }
    }
}

/// The lanes whose guess `symmetry` does not map to a lower one.
#[inline(always)]
fn not_above_image<T: Target>(target: T, guesses: &Planes<T::Simd>, symmetry: &Permutation) -> u32 {
    let colours = Table::new(target.simd(), &symmetry.colours);
    let mut is_above = fearless_simd::mask8x32::splat(target.simd(), false);
    // From the last peg to the first, since the earliest difference decides.
    for (&own, &source) in guesses[..target.pegs()].iter().zip(&symmetry.sources) {
        let image = colours.get(guesses[usize::from(source) % guesses.len()]);
        is_above = own.cast_signed().simd_gt(image.cast_signed()) | (own.simd_eq(image) & is_above);
    }
    !(is_above.to_bitmask() as u32)
}
