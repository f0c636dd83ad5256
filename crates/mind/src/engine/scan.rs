//! Looks at every guess for one set of secrets, skipping the multisets that cannot be good enough.
//!
//! The secrets with m matches against a multiset fall into at most m + 1 parts, whatever its arrangement. If
//! even splitting every such bucket evenly would not beat the bar, no arrangement will.

use std::cell::RefCell;

use fearless_simd::{Simd, dispatch};

use super::Engine;
use super::criterion::{Costs, Criterion};
use super::kernel::{self, Block, Counts, Spread};
use super::multisets::{FEATURES, Multiset, feature};
use super::packed::{self, PARTS, Packed};
use super::shortlist::{Collector, Rank};
use super::symmetry::{Played, Symmetry};
use crate::Board;

/// In sets up to this size the possible secrets are tried first, because one often splits them perfectly.
const FEW: usize = 20;
/// In larger sets, this many multisets with the best bounds go first, to lower the bar early.
const VANGUARD: usize = 8;

/// A bit for each of 64 secrets in each bucket.
pub(super) type Buckets = [u64; Board::MAX_PEGS + 1];

/// Memory that one thread's scans use again and again.
#[derive(Default)]
struct Scratch {
    spread: Vec<Spread>,
    /// For each 64 secrets and each feature, a bit for each that has it.
    holders: Vec<[u64; FEATURES]>,
    buckets: Vec<Buckets>,
    queue: Vec<(Rank, usize)>,
    counts: Counts,
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = RefCell::default();
}

/// The places of the bits that are set, from the lowest.
#[inline(always)]
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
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
            let request =
                Request { engine: self, secrets, played, costs: criterion.costs(), collector, scratch };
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
    collector: &'a mut dyn Collector,
    scratch: &'a mut Scratch,
}

struct Scan<'a, S: Simd, const PEGS: usize> {
    simd: S,
    request: Request<'a>,
    symmetry: Symmetry,
    bar: Rank,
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
        let is_few = self.secrets.len() <= FEW;
        if is_few {
            let is_perfect = self.try_possible_secrets::<PEGS>();
            let best_other = Rank::new(self.costs.penalty(false), false, 0);
            if is_perfect || self.engine.possible_only || best_other >= self.collector.bar() {
                return;
            }
        }
        let symmetry = Symmetry::new(self.engine.board, self.played, self.index_secrets::<PEGS>());
        let mut scan = Scan::<S, PEGS> {
            simd,
            bar: self.collector.bar(),
            request: self,
            symmetry,
            has_tried_possible: is_few,
        };
        scan.run();
    }

    /// True if one splits the set perfectly.
    #[inline(always)]
    fn try_possible_secrets<const PEGS: usize>(&mut self) -> bool {
        let mut bar = self.collector.bar();
        for &guess in self.secrets {
            let scorer = packed::Scorer::new(guess, PEGS);
            let mut sizes = [0u8; PARTS];
            let mut cost = 0;
            for &secret in self.secrets {
                let size = &mut sizes[scorer.part(secret)];
                *size += 1;
                cost = self.costs.after_growing(cost, usize::from(*size));
            }
            let rank = Rank::new(cost, true, guess);
            if rank < bar {
                self.collector.take(rank);
                bar = self.collector.bar();
            }
            if cost == 0 {
                return true;
            }
        }
        false
    }

    /// Lays the secrets out for the bound and the kernel, and returns their colours.
    #[inline(always)]
    fn index_secrets<const PEGS: usize>(&mut self) -> u16 {
        let Scratch { spread, holders, buckets, .. } = &mut *self.scratch;
        let words = self.secrets.len().div_ceil(64);
        spread.clear();
        holders.clear();
        holders.resize(words, [0; FEATURES]);
        buckets.resize(words, Buckets::default());
        let mut present = 0;
        for (index, &secret) in self.secrets.iter().enumerate() {
            let mut seen = 0u64;
            for colour in packed::colours(secret, PEGS) {
                holders[index / 64][feature(colour, (seen >> (4 * colour)) as usize & 7)] |=
                    1 << (index % 64);
                seen += 1 << (4 * colour);
                present |= 1 << colour;
                spread.push(kernel::spread(colour));
            }
        }
        present
    }
}

impl<S: Simd, const PEGS: usize> Scan<'_, S, PEGS> {
    #[inline(always)]
    fn run(&mut self) {
        let multisets = &self.request.engine.multisets;
        let mut queue = std::mem::take(&mut self.request.scratch.queue);
        queue.clear();
        // A small set is scanned in order of code, a few multisets at a time: after a perfect split, only
        // lower codes matter. A large one has all its bounds worked out first.
        for (word, holders) in multisets.holders.iter().enumerate() {
            let first = 64 * word;
            if Rank::new(
                self.request.costs.penalty(!self.has_tried_possible),
                !self.has_tried_possible,
                multisets.all[first].lowest,
            ) >= self.bar
            {
                break;
            }
            let existing = u64::MAX >> (64 - (multisets.all.len() - first).min(64));
            for index in bits(existing & !self.symmetry.redundant(holders)).map(|bit| first + bit) {
                let sizes = self.sort_into_buckets::<false>(&multisets.all[index]);
                let bound = self.bound(&multisets.all[index], &sizes);
                if bound < self.bar && (sizes[PEGS] > 0 || !self.request.engine.possible_only) {
                    queue.push((bound, index));
                }
            }
            if !self.has_tried_possible && word + 1 < multisets.holders.len() {
                continue;
            }
            if !self.has_tried_possible && queue.len() > VANGUARD {
                queue.select_nth_unstable(VANGUARD);
            }
            for (bound, index) in queue.drain(..) {
                if bound < self.bar {
                    self.try_arrangements(&multisets.all[index], bound);
                }
            }
        }
        self.request.scratch.queue = queue;
    }

    /// How many secrets have each number of matches with `multiset`. With `KEEP`, it also notes which.
    #[inline(always)]
    fn sort_into_buckets<const KEEP: bool>(&mut self, multiset: &Multiset) -> [usize; Board::MAX_PEGS + 1] {
        let Scratch { holders, buckets, .. } = &mut *self.request.scratch;
        let mut sizes = [0; Board::MAX_PEGS + 1];
        for (holders, buckets) in holders.iter().zip(buckets) {
            // `at_least[m]` has the secrets that share at least m of the features so far.
            let mut at_least = [0u64; Board::MAX_PEGS + 2];
            at_least[0] = u64::MAX;
            for peg in 0..PEGS {
                let shares = holders[usize::from(multiset.features[peg]) % FEATURES];
                for matches in (0..=peg).rev() {
                    at_least[matches + 1] |= at_least[matches] & shares;
                }
            }
            for matches in 1..=PEGS {
                let bucket = at_least[matches] & !at_least[matches + 1];
                sizes[matches] += bucket.count_ones() as usize;
                if KEEP {
                    buckets[matches] = bucket;
                }
            }
        }
        sizes[0] = self.request.secrets.len() - sizes[1..=PEGS].iter().sum::<usize>();
        sizes
    }

    /// No arrangement of `multiset` that is still to be tried ranks below this.
    #[inline(always)]
    fn bound(&self, multiset: &Multiset, sizes: &[usize]) -> Rank {
        let costs = self.request.costs;
        let cost = (0..=PEGS).fold(0, |cost, matches| {
            costs.join(cost, costs.at_least(sizes[matches], kernel::ways::<PEGS>(matches)))
        });
        let may_be_possible = sizes[PEGS] > 0 && !self.has_tried_possible;
        Rank::new(cost + costs.penalty(may_be_possible), may_be_possible, multiset.lowest)
    }

    #[inline(always)]
    fn try_arrangements(&mut self, multiset: &Multiset, bound: Rank) {
        let sizes = self.sort_into_buckets::<true>(multiset);
        let shape = self.request.engine.multisets.shape(multiset);
        let arrangements = if self.request.played.is_nothing() { 1 } else { shape.arrangements.len() };
        for first in (0..arrangements).step_by(kernel::width::<S>()) {
            // A tie is of use only if this multiset could win it.
            let can_win_tie = bound.with_cost(self.bar.cost()) < self.bar;
            let Some(dearest) =
                self.bar.cost().checked_sub(u64::from(!can_win_tie)).filter(|&cost| cost >= bound.cost())
            else {
                return;
            };
            let dearest = dearest - self.request.costs.penalty(bound.is_possible());
            let Scratch { spread, buckets, counts, .. } = &mut *self.request.scratch;
            let block = Block::<S, PEGS>::load(self.simd, shape, multiset, first);
            let existing = u64::MAX >> (64 - (arrangements - first).min(kernel::width::<S>()));
            let lanes =
                block.promising(spread.as_chunks().0, buckets, &sizes, self.request.costs, dearest, counts);
            for lane in bits(lanes & existing) {
                self.offer(multiset, shape.arrangements[first + lane], lane, &sizes, dearest);
            }
        }
    }

    /// Works out one lane's exact cost, which the kernel only estimates.
    #[inline(always)]
    fn offer(
        &mut self,
        multiset: &Multiset,
        arrangement: Packed,
        lane: usize,
        sizes: &[usize],
        dearest: u64,
    ) {
        let (costs, counts) = (self.request.costs, &self.request.scratch.counts);
        let mut cost = costs.of_part(sizes[0]);
        for matches in (1..=PEGS).filter(|&matches| sizes[matches] > 1) {
            for exact in 0..=matches {
                cost = costs.join(cost, costs.of_part(counts.size(exact, matches, lane)));
            }
        }
        if cost > dearest.min(self.bar.cost()) {
            return;
        }
        let guess = self.symmetry.lowest(multiset.fill(arrangement, PEGS));
        let is_possible = sizes[PEGS] > 0 && self.request.secrets.binary_search(&guess).is_ok();
        let is_wanted =
            if is_possible { !self.has_tried_possible } else { !self.request.engine.possible_only };
        let rank = Rank::new(cost + costs.penalty(is_possible), is_possible, guess);
        if is_wanted && rank < self.bar {
            self.request.collector.take(rank);
            self.bar = self.request.collector.bar();
        }
    }
}
