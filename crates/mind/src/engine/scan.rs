//! Looks at every guess for one set of secrets, skipping the multisets that cannot be good enough.
//!
//! The secrets with m matches against a multiset fall into at most m + 1 parts, whatever its
//! arrangement. If even splitting every such bucket evenly would not beat the bar, no arrangement
//! will.

use std::cell::RefCell;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::Engine;
use super::criterion::{Costs, Criterion};
use super::index::{BucketSizes, Index};
use super::kernel::{self, Block, Counts};
use super::lanes::{Chunk, LANES, SIDE, bits};
use super::multisets::Multiset;
use super::packed::{PARTS, Packed, Scorer};
use super::shortlist::{Collector, Rank};
use super::symmetry::{Played, Symmetry};

/// In sets up to this size the possible secrets are tried first, because one often splits them
/// perfectly.
const FEW: usize = 12;
/// In sets whose buckets can be counted in bytes, this many possible secrets are tried first, to
/// set a bar.
const SEEDS: usize = 4;
/// In sets of more than a few, this many multisets with the best bounds go first, to lower the bar
/// early.
const VANGUARD: usize = 4;

/// Memory that one thread's scans use again and again.
#[derive(Default)]
struct Scratch {
    index: Index,
    queue: Vec<(Rank, usize)>,
    counts: Counts,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

impl Engine {
    /// Gives `collector` every guess that ranks below its bar, or the lowest one equivalent to it.
    ///
    /// It may stop at a possible secret that splits the set perfectly, which nothing can beat.
    pub(crate) fn scan(
        &self,
        secrets: &[Packed],
        played: Played,
        criterion: Criterion,
        collector: &mut dyn Collector,
    ) {
        SCRATCH.with_borrow_mut(|scratch| {
            let request = Request {
                engine: self,
                secrets,
                played,
                costs: criterion.costs(),
                bar: collector.bar(),
                collector,
                scratch,
            };
            match self.board.pegs() {
                1 => request.dispatch::<1>(),
                2 => request.dispatch::<2>(),
                3 => request.dispatch::<3>(),
                4 => request.dispatch::<4>(),
                5 => request.dispatch::<5>(),
                6 => request.dispatch::<6>(),
                7 => request.dispatch::<7>(),
                _ => request.dispatch::<8>(),
            }
        });
    }
}

struct Request<'a> {
    engine: &'a Engine,
    secrets: &'a [Packed],
    played: Played,
    costs: &'a Costs,
    bar: Rank,
    collector: &'a mut dyn Collector,
    scratch: &'a mut Scratch,
}

struct Scan<'a, S: Simd, const PEGS: usize> {
    simd: S,
    request: Request<'a>,
    symmetry: Symmetry,
    /// Whether the possible secrets have all been tried already.
    has_tried_possible: bool,
}

impl Request<'_> {
    /// The one place where the vector level is chosen.
    fn dispatch<const PEGS: usize>(self) {
        dispatch!(self.engine.level, simd => self.run::<_, PEGS>(simd));
    }

    #[inline(always)]
    fn run<S: Simd, const PEGS: usize>(mut self, simd: S) {
        let (engine, secrets) = (self.engine, self.secrets);
        if self.played.is_nothing() {
            return engine
                .openings()
                .for_each(|guess| self.try_one::<PEGS>(guess));
        }
        let is_few = secrets.len() <= FEW;
        if is_few {
            for &guess in secrets {
                self.try_one::<PEGS>(guess);
                if self.bar.cost() == 0 {
                    return;
                }
            }
            if engine.possible_only || Rank::new(self.costs.penalty(false), false, 0) >= self.bar {
                return;
            }
        } else if secrets.len() <= u8::MAX.into() {
            (0..SEEDS).for_each(|seed| {
                self.try_one::<PEGS>(secrets[(2 * seed + 1) * secrets.len() / (2 * SEEDS)])
            });
        }
        let present = self
            .scratch
            .index
            .fill::<PEGS>(secrets, engine.board.colours());
        let symmetry = Symmetry::new(engine.board, self.played, present);
        Scan::<S, PEGS> {
            simd,
            request: self,
            symmetry,
            has_tried_possible: is_few,
        }
        .run();
    }

    /// Tries one possible secret, without vectors.
    #[inline(always)]
    fn try_one<const PEGS: usize>(&mut self, guess: Packed) {
        let scorer = Scorer::new(guess, PEGS);
        let cost = if self.secrets.len() <= FEW {
            let mut sizes = [0u8; PARTS];
            self.secrets.iter().fold(0, |cost, &secret| {
                let size = &mut sizes[scorer.part(secret)];
                *size += 1;
                self.costs.after_growing(cost, usize::from(*size))
            })
        } else {
            scorer.sizes(self.secrets).iter().fold(0, |cost, &size| {
                self.costs.join(cost, self.costs.of_part(size as usize))
            })
        };
        self.offer(Rank::new(cost, true, guess));
    }

    #[inline(always)]
    fn offer(&mut self, rank: Rank) {
        if rank < self.bar {
            self.collector.take(rank);
            self.bar = self.collector.bar();
        }
    }
}

impl<S: Simd, const PEGS: usize> Scan<'_, S, PEGS> {
    #[inline(always)]
    fn run(&mut self) {
        let multisets = &self.request.engine.multisets;
        let least_penalty = self.request.costs.penalty(!self.has_tried_possible);
        let mut queue = std::mem::take(&mut self.request.scratch.queue);
        queue.clear();
        // A small set is scanned in order of code, a few multisets at a time: after a perfect
        // split, only lower codes matter. A large one has all its bounds worked out first.
        for (word, holders) in multisets.holders.iter().enumerate() {
            let first = LANES * word;
            let best_case = Rank::new(
                least_penalty,
                !self.has_tried_possible,
                multisets.all[first].lowest,
            );
            let Some(dearest) = self.dearest(best_case) else {
                break;
            };
            let needed = u64::MAX >> (LANES - (multisets.all.len() - first).min(LANES))
                & !self.symmetry.redundant(holders);
            if self.request.secrets.len() > u8::MAX.into() {
                for index in bits(needed).map(|bit| first + bit) {
                    let sizes = self
                        .request
                        .scratch
                        .index
                        .sort_into_buckets::<PEGS, false>(&multisets.all[index]);
                    queue.extend(
                        self.bound(&multisets.all[index], &sizes)
                            .map(|bound| (bound, index)),
                    );
                }
            } else if needed != 0 {
                let mut sizes = [Chunk::ZERO; SIDE];
                for lane in bits(needed & self.sift(word, dearest, &mut sizes)) {
                    let sizes = std::array::from_fn(|matches| {
                        if matches <= PEGS {
                            sizes[matches].0[lane].into()
                        } else {
                            0
                        }
                    });
                    queue.extend(
                        self.bound(&multisets.all[first + lane], &sizes)
                            .map(|bound| (bound, first + lane)),
                    );
                }
            }
            if !self.has_tried_possible && word + 1 < multisets.holders.len() {
                continue;
            }
            if !self.has_tried_possible && queue.len() > VANGUARD {
                queue.select_nth_unstable(VANGUARD);
            }
            for (bound, index) in queue.drain(..) {
                if bound < self.request.bar {
                    self.try_arrangements(&multisets.all[index], bound);
                }
            }
        }
        self.request.scratch.queue = queue;
    }

    /// The highest cost, before any penalty, at which a guess that ranks no better than `bound` is
    /// still wanted.
    #[inline(always)]
    fn dearest(&self, bound: Rank) -> Option<u64> {
        let bar = self.request.bar;
        let loses_tie = bound.with_cost(bar.cost()) >= bar;
        (bound < bar).then(|| {
            bar.cost() - u64::from(loses_tie) - self.request.costs.penalty(bound.is_possible())
        })
    }

    /// Of 64 multisets, those whose bound, rounded down to a byte, is within `dearest`; and their
    /// bucket sizes.
    #[inline(always)]
    fn sift(&self, word: usize, dearest: u64, sizes: &mut [Chunk; SIDE]) -> u64 {
        let Request {
            engine,
            costs,
            scratch,
            ..
        } = &self.request;
        let (tables, dearest) = costs.scaled_to(dearest);
        let mut lanes = 0;
        for offset in (0..LANES).step_by(S::u8s::LEN) {
            let found = scratch.index.bucket_sizes::<S, PEGS>(
                self.simd,
                &engine.multisets.holder_lanes[word],
                offset,
            );
            let mut bound = S::u8s::splat(self.simd, 0);
            for matches in 0..PEGS + 1 {
                sizes[matches].store::<S>(found[matches], offset);
                let table = tables[kernel::ways::<PEGS>(matches) - 1].load(self.simd, 0);
                let cost = table.swizzle_dyn(found[matches].min(S::u8s::LEN as u8 - 1));
                bound = if costs.criterion == Criterion::Largest {
                    bound.max(cost)
                } else {
                    bound.saturating_add(cost)
                };
            }
            lanes |= bound.simd_le(dearest).to_bitmask() << offset;
        }
        lanes
    }

    /// No arrangement of `multiset` that is still to be tried ranks below this. `None` if none is
    /// wanted.
    #[inline(always)]
    fn bound(&self, multiset: &Multiset, sizes: &BucketSizes) -> Option<Rank> {
        let costs = self.request.costs;
        let cost = (0..PEGS + 1).fold(0, |cost, matches| {
            costs.join(
                cost,
                costs.at_least(sizes[matches], kernel::ways::<PEGS>(matches)),
            )
        });
        let may_be_possible = sizes[PEGS] > 0 && !self.has_tried_possible;
        let bound = Rank::new(
            cost + costs.penalty(may_be_possible),
            may_be_possible,
            multiset.lowest,
        );
        (bound < self.request.bar && (may_be_possible || !self.request.engine.possible_only))
            .then_some(bound)
    }

    #[inline(always)]
    fn try_arrangements(&mut self, multiset: &Multiset, bound: Rank) {
        let sizes = self
            .request
            .scratch
            .index
            .sort_into_buckets::<PEGS, true>(multiset);
        let shape = self.request.engine.multisets.shape(multiset);
        for first in (0..shape.arrangements.len()).step_by(kernel::width::<S>()) {
            let Some(dearest) = self.dearest(bound) else {
                return;
            };
            let Scratch { index, counts, .. } = &mut *self.request.scratch;
            let lanes = Block::<S, PEGS>::load(self.simd, index, shape, multiset, first).promising(
                &sizes,
                self.request.costs,
                dearest,
                counts,
            );
            let existing =
                u64::MAX >> (LANES - (shape.arrangements.len() - first).min(kernel::width::<S>()));
            for lane in bits(lanes & existing) {
                let guess = multiset.fill(shape.arrangements[first + lane], PEGS);
                // Arrangements come in ascending order, so once one is too late to win a tie, all
                // the rest are.
                if self.symmetry.permutes_nothing()
                    && Rank::new(bound.cost(), bound.is_possible(), guess) >= self.request.bar
                {
                    return;
                }
                self.try_lane(guess, lane, &sizes);
            }
        }
    }

    /// Works out one lane's exact cost, which the kernel only estimates.
    #[inline(always)]
    fn try_lane(&mut self, guess: Packed, lane: usize, sizes: &BucketSizes) {
        let (costs, counts) = (self.request.costs, &self.request.scratch.counts);
        let mut cost = costs.of_part(sizes[0]);
        for matches in kernel::crowded::<PEGS>(sizes) {
            for exact in 0..matches + 1 {
                cost = costs.join(cost, costs.of_part(counts.size(exact, matches, lane)));
            }
        }
        if cost > self.request.bar.cost() {
            return;
        }
        let guess = self.symmetry.lowest(guess);
        let is_possible = sizes[PEGS] > 0 && self.request.secrets.binary_search(&guess).is_ok();
        let is_wanted = if is_possible {
            !self.has_tried_possible
        } else {
            !self.request.engine.possible_only
        };
        if is_wanted {
            self.request.offer(Rank::new(
                cost + costs.penalty(is_possible),
                is_possible,
                guess,
            ));
        }
    }
}
