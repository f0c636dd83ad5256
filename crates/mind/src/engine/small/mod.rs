//! The scan of a set of up to 64 secrets. Most sets are that small, and most of their guesses tie.
//!
//! 1. The possible secrets are tried first, all at once. They win ties, and one often splits the
//!    set perfectly. What is left to find is the lowest code that does strictly better.
//! 2. That code has no needless idle colour ([`Palette`]), and never uses a colour without a lower
//!    one that could be swapped for it. So the multisets are those of a smaller board, and fewer.
//! 3. Each multiset gets the cost of splitting its buckets evenly, 32 at a time, in bytes.
//! 4. They are visited by that bound, the best first, and in order of code, which is how ties go.
//!    One that passes the mean bound has its arrangements tried by [`block`].

mod block;
mod set;

use std::ops::Range;

use fearless_simd::mask8x32;
use fearless_simd::prelude::*;

use self::block::{Estimator, Splitter};
use self::set::SmallSet;
use super::Engine;
use super::buckets::{self, Buckets};
use super::columns::Guess;
use super::mean_bound::{MeanBound, lanes_with_hits};
use super::multisets::{FEATURES, Multiset, Multisets, feature, filled};
use super::packed::{self, Packed, SIDE};
use super::palette::Palette;
use super::rank::Wanted;
use super::symmetry::{History, Symmetry};
use super::vectors::{
    Kernel, LANES, Lanes, Planes, Table, Target, bits, first_lanes, lanes_up_to, splat,
};

/// A word has a bit for each.
pub(crate) const MOST_SECRETS: usize = 64;
/// Each pass over the multisets takes this part of the range from the best bound to the budget.
const PASS_SHARE: u8 = 4;

/// Memory that one thread's scans use again and again.
#[derive(Default)]
pub(super) struct Scratch {
    set: SmallSet,
    surveys: Vec<Survey>,
}

/// What is known of 32 multisets.
#[derive(Clone, Copy)]
struct Survey {
    block: usize,
    /// Those that are still to be visited.
    lanes: u32,
    bounds: Lanes,
    sizes: [Lanes; SIDE],
}

pub(super) struct Request<'a, 'w> {
    pub(super) engine: &'a Engine,
    pub(super) secrets: &'a [Packed],
    pub(super) history: &'a History,
    pub(super) wanted: &'a mut Wanted<'w>,
    pub(super) scratch: &'a mut Scratch,
}

impl Kernel for Request<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run(self, target: impl Target) {
        let Scratch { set, surveys } = self.scratch;
        let active = set.fill(target, self.secrets);
        try_possible(target, set, self.secrets, self.wanted);
        if self.engine.possible_only || active == 0 {
            return;
        }
        let Some(budget) = self.wanted.budget(false, 0) else {
            return;
        };
        let palette = Palette::new(self.engine.board, active);
        set.index(target, self.secrets, &palette);
        let varying = set.varying.count_ones() as usize;
        let mut scan = Scan {
            target,
            engine: self.engine,
            multisets: self.engine.catalogue.multisets(palette.len()),
            classes: Symmetry::classes(self.history, &palette),
            palette: &palette,
            mean_bound: MeanBound::get(self.wanted.costs, set.size),
            estimator: Estimator::new(target.simd(), self.wanted.costs, budget),
            most_ways: (varying + 1).min(target.pegs()),
            set,
            wanted: self.wanted,
        };
        scan.run(surveys);
    }
}

/// Scoring is symmetric. So one secret's parts, with every secret as the guess, fill a vector.
#[inline(always)]
fn try_possible(target: impl Target, set: &SmallSet, secrets: &[Packed], wanted: &mut Wanted<'_>) {
    let (simd, costs) = (target.simd(), wanted.costs);
    wanted.offer(set.cost(target, costs, secrets[0]), true, secrets[0]);
    let mut parts = [splat(simd, 0); MOST_SECRETS];
    for (columns, guesses) in set.columns().iter().zip(secrets.chunks(LANES)) {
        let Some(budget) = wanted.budget(true, guesses[0]) else {
            return;
        };
        let estimator = Estimator::new(simd, costs, budget);
        let mut estimate = splat(simd, 0);
        for (index, &secret) in secrets.iter().enumerate() {
            parts[index] = columns.parts(target, &Guess::new(secret, target.pegs()));
            let added = estimator.of_newcomer(parts[index], &parts[..index]);
            estimate = estimator.join(estimate, added);
        }
        let lanes = lanes_up_to(estimate, estimator.costs.scaled(budget));
        for lane in bits(lanes & first_lanes(guesses.len())) {
            let guess = guesses[lane];
            let is_within = |budget| estimate.as_array()[lane] <= estimator.costs.scaled(budget);
            if wanted.budget(true, guess).is_some_and(is_within) {
                wanted.offer(set.cost(target, costs, guess), true, guess);
            }
        }
    }
}

/// The search among the guesses that cannot be the secret.
struct Scan<'a, 'w, T: Target> {
    target: T,
    engine: &'a Engine,
    set: &'a SmallSet,
    palette: &'a Palette,
    /// Sets of colours that can be swapped.
    classes: [u16; 2],
    multisets: &'a Multisets,
    mean_bound: &'static MeanBound,
    estimator: Estimator<'static, T::Simd>,
    most_ways: usize,
    wanted: &'a mut Wanted<'w>,
}

impl<T: Target> Scan<'_, '_, T> {
    #[inline(always)]
    fn run(&mut self, surveys: &mut Vec<Survey>) {
        let estimator = self.estimator;
        surveys.clear();
        // The first pass takes only multisets that may split perfectly. After such a guess no
        // higher code is wanted, so the blocks are surveyed as it goes.
        let mut unsurveyed = 0..self.multisets.blocks.len();
        let mut level = 0;
        loop {
            let mut lowest_left = splat(self.target.simd(), u8::MAX);
            let mut index = 0;
            while index < surveys.len() || self.survey_more(&mut unsurveyed, surveys) {
                let survey = &mut surveys[index];
                let bounds = survey.bounds.load(self.target.simd());
                let due = survey.lanes & lanes_up_to(bounds, level);
                survey.lanes &= !due;
                for lane in bits(due) {
                    self.visit(survey, lane);
                }
                if survey.lanes != 0 {
                    let is_left = mask8x32::from_bitmask(self.target.simd(), survey.lanes.into());
                    lowest_left = is_left.select(lowest_left.min(bounds), lowest_left);
                }
                index += 1;
            }
            let lowest_left = lowest_left.reduce_min();
            let budget = self.wanted.budget(false, 0);
            match budget.map(|budget| estimator.costs.scaled(budget)) {
                Some(budget) if lowest_left <= budget && level < u8::MAX => {
                    level = lowest_left + (budget - lowest_left) / PASS_SHARE;
                }
                _ => return,
            }
        }
    }

    /// Adds the next block in which some multiset is within the budget. False if there is none.
    #[inline(always)]
    fn survey_more(&self, blocks: &mut Range<usize>, surveys: &mut Vec<Survey>) -> bool {
        let estimator = self.estimator;
        let (simd, pegs) = (self.target.simd(), self.target.pegs());
        for block in blocks {
            let multisets = &self.multisets.all[LANES * block..];
            let lowest = self.palette.code(multisets[0].lowest, pegs);
            let Some(budget) = self.wanted.budget(false, lowest) else {
                return false;
            };
            let features = &self.multisets.blocks[block];
            let needed = first_lanes(multisets.len()) & !self.needless(features);
            if needed == 0 {
                continue;
            }
            let sizes =
                buckets::sizes(self.target, features, &self.set.groups, self.set.size as u8);
            let mut bounds = splat(simd, 0);
            for (matches, size) in sizes[..pegs + 1].iter().enumerate() {
                let even = estimator.costs.even[matches.min(self.most_ways - 1)].load(simd);
                bounds = estimator.join(bounds, even.swizzle_dyn(size.min(LANES as u8 - 1)));
            }
            let lanes = needed & lanes_up_to(bounds, estimator.costs.scaled(budget));
            if lanes != 0 {
                let mut survey = Survey {
                    block,
                    lanes,
                    bounds: Lanes::of(bounds),
                    sizes: Default::default(),
                };
                for (stored, &size) in survey.sizes[..pegs + 1].iter_mut().zip(&sizes) {
                    *stored = Lanes::of(size);
                }
                surveys.push(survey);
                return true;
            }
        }
        false
    }

    /// The multisets that have a colour without a lower one of its class.
    #[inline(always)]
    fn needless(&self, features: &[Lanes; FEATURES]) -> u32 {
        let mut needless = 0;
        for class in self.classes {
            let mut has_lower = u32::MAX;
            for colour in bits(class) {
                let lanes = &features[feature(self.palette.number(colour), 0)];
                let has_this = !lanes_up_to(lanes.load(self.target.simd()), 0);
                needless |= has_this & !has_lower;
                has_lower = has_this;
            }
        }
        needless
    }

    #[inline(always)]
    fn visit(&mut self, survey: &Survey, lane: usize) {
        let pegs = self.target.pegs();
        let multiset = &self.multisets.all[LANES * survey.block + lane];
        let lowest = self.palette.code(multiset.lowest, pegs);
        let even_estimate = survey.bounds.0[lane % LANES];
        let Some(budget) = self.budget_from(lowest, even_estimate) else {
            return;
        };
        let mut buckets = Buckets {
            sizes: [0; SIDE],
            most_ways: self.most_ways,
        };
        for (size, lanes) in buckets.sizes[..pegs + 1].iter_mut().zip(&survey.sizes) {
            *size = lanes.0[lane % LANES].into();
        }
        let least_hits = self.mean_bound.least_hits(self.target, &buckets, budget);
        if least_hits <= self.set.most_hits(&multiset.features, pegs) {
            self.try_arrangements(multiset, &buckets, even_estimate, least_hits);
        }
    }

    #[inline(always)]
    fn try_arrangements(
        &mut self,
        multiset: &Multiset,
        buckets: &Buckets,
        even_estimate: u8,
        least_hits: u32,
    ) {
        let (simd, pegs, costs) = (self.target.simd(), self.target.pegs(), self.wanted.costs);
        let features = self.palette.board_features(&multiset.features, pegs);
        let splitter = Splitter {
            target: self.target,
            set: self.set,
            buckets,
            members: self.set.buckets(self.target, &features),
            estimator: self.estimator,
            even_estimate,
        };
        let colours = self.palette.colours_of(simd, multiset);
        let shape = self.engine.catalogue.shape(multiset);
        for (slots, arrangements) in shape.blocks.iter().zip(shape.arrangements.chunks(LANES)) {
            let guesses = filled(self.target, slots, Table::new(simd, &colours));
            let lanes = first_lanes(arrangements.len()) & self.with_hits(&guesses, least_hits);
            if lanes == 0 {
                continue;
            }
            let code = |lane: usize| packed::renamed(arrangements[lane], pegs, &colours);
            let Some(budget) = self.budget_from(code(0), even_estimate) else {
                return;
            };
            let (lanes, estimates) = splitter.within(&guesses, lanes, budget);
            for lane in bits(lanes) {
                let guess = code(lane);
                let estimate = estimates.0[lane % LANES];
                if self.budget_from(guess, estimate).is_none() {
                    continue;
                }
                let cost = match self.estimator.costs.exactly(estimate) {
                    Some(cost) => cost,
                    None => self.set.cost(self.target, costs, guess),
                };
                self.wanted.offer(cost, false, guess);
            }
        }
    }

    /// What guesses from `lowest` up may cost, unless that is below a bound with this `estimate`.
    #[inline(always)]
    fn budget_from(&self, lowest: Packed, estimate: u8) -> Option<u64> {
        let budget = self.wanted.budget(false, lowest);
        budget.filter(|&budget| estimate <= self.estimator.costs.scaled(budget))
    }

    /// The lanes whose guess has at least `least_hits`.
    #[inline(always)]
    fn with_hits(&self, guesses: &Planes<T::Simd>, least_hits: u32) -> u32 {
        let least = u8::try_from(least_hits).unwrap_or(u8::MAX);
        lanes_with_hits(self.target, guesses, &self.set.frequencies, least)
    }
}
