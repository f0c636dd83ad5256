//! The fast paths against plain ones, at every vector level.

use std::collections::{BTreeMap, BTreeSet};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::ceiling::{self, Ceilings, Own};
use super::criterion::Criterion;
use super::packed::{self, Packed};
use super::rank::{Best, Collector, Rank};
use super::symmetry::History;
use super::vectors::{Kernel, LANES, Target};
use super::{Engine, large};
use crate::monitor::Clock;
use crate::{Board, Code, Feedback, Position};

const CRITERIA: [Criterion; 7] = [
    Criterion::Largest,
    Criterion::Collisions,
    Criterion::Pairs,
    Criterion::Entropy,
    Criterion::Estimate,
    Criterion::Yield,
    Criterion::Floor {
        best_yield: 9,
        branches: 9,
    },
];
/// Each is a regime of the scan, or the edge of one. From 13 to 22, a possible secret may or may
/// not split the set perfectly, and such ties are where a scan is likeliest to go wrong.
const SIZES: [usize; 12] = [4, 7, 12, 15, 18, 22, 33, 64, 90, 255, 400, 2500];
/// The pairs of a guess and a secret that one plain scan may score.
const MOST_PAIRS: usize = 1_000_000;

/// Every vector level that this machine has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let levels = [
        Some(best),
        #[cfg(feature = "test-portable")]
        Some(Level::fallback()),
        #[cfg(target_arch = "x86_64")]
        best.as_sse4_2().map(Level::Sse4_2),
        #[cfg(target_arch = "x86_64")]
        best.as_sse2().map(Level::Sse2),
    ];
    levels.into_iter().flatten().collect()
}

fn engines(board: Board, possible_only: bool) -> Vec<Engine> {
    let at = |level| {
        let mut engine = Engine::new(board, possible_only);
        engine.processor.level = level;
        engine
    };
    levels().into_iter().map(at).collect()
}

fn boards() -> Vec<Board> {
    let repeating = [
        (1, 7),
        (2, 16),
        (3, 14),
        (4, 6),
        (4, 8),
        (5, 4),
        (5, 6),
        (6, 3),
        (6, 4),
        (7, 3),
        (8, 2),
        (8, 3),
    ];
    let distinct = [(3, 10), (4, 9), (5, 7), (6, 6), (7, 7)];
    let repeating = repeating.map(|(pegs, colours)| Board::new(pegs, colours));
    let distinct = distinct.map(|(pegs, colours)| Board::without_repeats(pegs, colours));
    repeating.into_iter().chain(distinct).flatten().collect()
}

/// Of many random games, the position whose number of secrets is nearest to `size`.
fn position_of_about(board: Board, size: usize, rng: &mut ChaCha8Rng) -> Position {
    let (start, codes) = (Position::new(board), Vec::from_iter(board.codes()));
    let mut seen = Vec::new();
    for _ in 0..12 {
        let (secret, mut position) = (*codes.choose(rng).unwrap(), start.clone());
        for _ in 0..6 {
            // Possible secrets leave clusters, and other guesses leave scattered sets.
            let possible = Vec::from_iter(position.candidates());
            let guess = *if rng.random() { &possible } else { &codes }
                .choose(rng)
                .unwrap();
            position = position.after(guess, secret.score(guess)).unwrap();
            seen.push(position.clone());
        }
    }
    let size = size.min(MOST_PAIRS / codes.len());
    seen.into_iter()
        .min_by_key(|position| position.secrets().len().abs_diff(size))
        .unwrap()
}

fn positions(seed: u64) -> impl Iterator<Item = Position> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let cases = boards()
        .into_iter()
        .flat_map(|board| SIZES.map(|size| (board, size)));
    cases.map(move |(board, size)| position_of_about(board, size, &mut rng))
}

/// One guess's split, by the plain scorer.
struct PlainSplit {
    guess: Packed,
    is_possible: bool,
    sizes: Vec<u32>,
}

fn plain_splits(position: &Position) -> Vec<PlainSplit> {
    let split = |guess: Code| {
        let mut sizes = [[0; packed::SIDE]; packed::SIDE];
        for secret in position.candidates() {
            let Feedback { exact, near } = secret.score(guess);
            sizes[usize::from(exact)][usize::from(near)] += 1;
        }
        let mut sizes: Vec<u32> = sizes
            .into_iter()
            .flatten()
            .filter(|&size| size > 0)
            .collect();
        sizes.sort_unstable();
        PlainSplit {
            guess: packed::from_code(guess),
            is_possible: position.allows(guess),
            sizes,
        }
    };
    position.board().codes().map(split).collect()
}

impl PlainSplit {
    fn rank(&self, criterion: Criterion) -> Rank {
        let costs = criterion.costs();
        let cost = costs.of_split(self.sizes.iter().copied()) + costs.penalty(self.is_possible);
        Rank::new(cost, self.is_possible, self.guess)
    }
}

fn scan(engine: &Engine, position: &Position, criterion: Criterion, collector: &mut dyn Collector) {
    let history = History::of(position);
    engine
        .scan(
            position.secrets(),
            &history,
            criterion,
            Clock::default(),
            collector,
        )
        .unwrap();
}

#[test]
fn the_best_guess_equals_that_of_a_plain_scan() {
    for position in positions(7) {
        let splits = plain_splits(&position);
        for possible_only in [false, true] {
            let allowed = splits
                .iter()
                .filter(|split| split.is_possible || !possible_only);
            for engine in engines(position.board(), possible_only) {
                for criterion in CRITERIA {
                    let mut best = Best(Rank::WORST);
                    scan(&engine, &position, criterion, &mut best);
                    let expected = allowed.clone().map(|split| split.rank(criterion)).min();
                    assert_eq!(
                        Some(best.0),
                        expected,
                        "{criterion:?} {:?}",
                        position.clues()
                    );
                }
            }
        }
    }
}

#[test]
fn costs_order_splits_as_the_strategies_are_defined() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let splits = plain_splits(&position_of_about(Board::new(4, 6).unwrap(), 90, &mut rng));
    let defined = |split: &PlainSplit| {
        let sizes = || split.sizes.iter().map(|&size| f64::from(size));
        let (squares, entropy) = (sizes().map(|n| n * n), sizes().map(|n| n * n.log2()));
        [
            sizes().fold(0.0, f64::max),
            -(sizes().count() as f64),
            squares.sum(),
            entropy.sum(),
        ]
    };
    for (one, other) in splits.iter().zip(&splits[1..]) {
        for (index, &criterion) in CRITERIA[..4].iter().enumerate() {
            let difference = ((defined(one)[index] - defined(other)[index]) * 1e7).round() as i64;
            let costs = [one, other].map(|split| split.rank(criterion).cost());
            assert_eq!(costs[0].cmp(&costs[1]), difference.cmp(&0), "{criterion:?}");
        }
    }
}

struct AllBelow(Rank, Vec<Rank>);

impl Collector for AllBelow {
    fn cutoff(&self) -> Rank {
        self.0
    }

    fn take(&mut self, rank: Rank) {
        self.1.push(rank);
    }
}

/// A proof rests on this. Guesses that are alike have parts of the same sizes.
#[test]
fn a_scan_misses_no_kind_of_split_below_a_cutoff_and_gives_true_costs() {
    let criterion = Criterion::Floor {
        best_yield: 9,
        branches: 9,
    };
    for position in positions(8) {
        let splits = plain_splits(&position);
        let by_guess: BTreeMap<_, _> = splits.iter().map(|split| (split.guess, split)).collect();
        let least = splits
            .iter()
            .map(|split| split.rank(criterion).cost())
            .min()
            .unwrap();
        let cutoff = Rank::first_at(least + 2 + least / 8);
        for engine in engines(position.board(), false) {
            let mut found = AllBelow(cutoff, Vec::new());
            scan(&engine, &position, criterion, &mut found);
            let mut kinds = BTreeSet::new();
            for rank in found.1 {
                let split = by_guess[&rank.guess()];
                let as_impossible = u64::from(split.is_possible && !rank.is_possible());
                assert_eq!(rank.cost(), split.rank(criterion).cost() + as_impossible);
                kinds.insert((&split.sizes, rank.is_possible()));
            }
            for split in splits.iter().filter(|split| split.rank(criterion) < cutoff) {
                let has = |is_possible| kinds.contains(&(&split.sizes, is_possible));
                assert!(
                    has(true) || has(split.is_possible),
                    "{:?}",
                    position.clues()
                );
            }
        }
    }
}

fn plain_ceiling(guess: Code, secrets: &[Code]) -> usize {
    let pegs = guess.colours().count();
    let mut sizes = vec![0; pegs + 1];
    for feedback in secrets.iter().map(|secret| secret.score(guess)) {
        sizes[usize::from(feedback.exact + feedback.near)] += 1;
    }
    let parts = (0..=pegs).map(|matches| sizes[matches].min((matches + 1).min(pegs)));
    parts.sum::<usize>() + sizes[pegs].min(1)
}

fn plain_yield(guess: Code, secrets: &[Code]) -> usize {
    let feedbacks = BTreeSet::from_iter(secrets.iter().map(|secret| secret.score(guess)));
    feedbacks.len() + usize::from(secrets.contains(&guess))
}

#[test]
fn a_ceiling_equals_its_plain_sum_and_no_guess_yields_more() {
    for position in positions(9) {
        let (board, secrets) = (position.board(), Vec::from_iter(position.candidates()));
        let of_multiset = |guess: Code| plain_ceiling(guess, &secrets) as u64;
        let of_split = |split: &PlainSplit| split.sizes.len() as u64 + u64::from(split.is_possible);
        let sorted = board.codes().filter(|code| code.colours().is_sorted());
        let of_all = sorted.map(of_multiset).max();
        assert!(plain_splits(&position).iter().map(of_split).max() <= of_all);
        let of_possible = position.candidates().map(of_multiset).max();
        for (possible_only, expected) in [(false, of_all), (true, of_possible)] {
            for engine in engines(board, possible_only) {
                let ceilings = Ceilings::new(&engine, &packed::all_codes(board), u64::MAX).unwrap();
                let ceiling = ceilings.of(&ceilings.rows(position.secrets()), u64::MAX);
                assert_eq!(Some(ceiling), expected, "{board} {:?}", position.clues());
            }
        }
    }
}

/// The ceiling of a part of `set` over its own multisets, and their best yield from `least` up.
struct OfOwn<'a> {
    engine: &'a Engine,
    set: &'a [Packed],
    part: &'a [Packed],
    least: usize,
}

impl Kernel for OfOwn<'_> {
    type Output = Option<(usize, Option<usize>)>;

    #[inline(always)]
    fn run(self, target: impl Target) -> Self::Output {
        let mut masks = vec![0; self.set.len().div_ceil(LANES)];
        for (index, secret) in self.set.iter().enumerate() {
            masks[index / LANES] |= u32::from(self.part.contains(secret)) << (index % LANES);
        }
        let (own, room) = (Own::new(target, self.set)?, &mut ceiling::Room::default());
        let best = own.best_yield(target, self.engine, (&masks, self.part), self.least, room);
        Some((own.ceiling(target, &masks, room), best))
    }
}

#[test]
fn own_multisets_give_the_plain_ceiling_and_yield_and_the_rest_stay_within_their_bound() {
    let mut rng = ChaCha8Rng::seed_from_u64(11);
    let multiset = |code: Code| packed::tally(packed::from_code(code), code.colours().count());
    let (mut largest_table, mut refused) = (0, 0);
    for board in boards() {
        let codes = Vec::from_iter(board.codes());
        for (set_size, part_size) in [(3, 1), (40, 9), (150, 25), (700, 60)] {
            let set = Vec::from_iter(codes.sample(&mut rng, set_size).copied());
            let part = Vec::from_iter(set.iter().copied().step_by(set_size / part_size));
            let multisets = BTreeSet::from_iter(part.iter().copied().map(multiset));
            let (own, rest): (Vec<Code>, Vec<Code>) =
                (codes.iter()).partition(|&&code| multisets.contains(&multiset(code)));
            let best_of =
                |guesses: &[Code]| guesses.iter().map(|&guess| plain_yield(guess, &part)).max();
            assert!(best_of(&rest) <= Some(Own::most_of_the_rest(part.len(), board.pegs())));
            let ceiling = part
                .iter()
                .map(|&guess| plain_ceiling(guess, &part))
                .max()
                .unwrap();
            let best = best_of(&own).unwrap();
            let in_set = BTreeSet::from_iter(set.iter().copied().map(multiset)).len();
            let [set, part] =
                &[set, part].map(|codes| Vec::from_iter(codes.into_iter().map(packed::from_code)));
            for engine in &engines(board, false) {
                for least in [0, best - 1, best + 1] {
                    let found = engine.processor.run(OfOwn {
                        engine,
                        set,
                        part,
                        least,
                    });
                    let expected = (ceiling, (board.pegs() < 8).then_some(best.max(least)));
                    assert_eq!(
                        found,
                        (in_set <= 256).then_some(expected),
                        "{board} {part:x?}"
                    );
                }
            }
            match in_set {
                ..=256 => largest_table = largest_table.max(in_set),
                _ => refused += 1,
            }
        }
    }
    assert!(
        largest_table > 192 && refused > 0,
        "{largest_table} {refused}"
    );
}

#[test]
fn a_partition_equals_the_plain_scorers() {
    for board in boards() {
        let guess = board.code(board.size() / 3).unwrap();
        let mut expected: BTreeMap<Feedback, Vec<Packed>> = BTreeMap::new();
        for secret in board.codes().filter(|&secret| secret != guess) {
            expected
                .entry(secret.score(guess))
                .or_default()
                .push(packed::from_code(secret));
        }
        for engine in engines(board, false) {
            let partition = engine.partition(packed::from_code(guess), &packed::all_codes(board));
            let parts = partition
                .parts()
                .map(|(feedback, part)| (feedback, part.to_vec()));
            assert!(partition.wins && parts.eq(expected.clone()), "{board}");
        }
    }
}

#[test]
fn the_kernels_logarithm_is_never_too_high() {
    fn log2<S: Simd>(simd: S, x: f32) -> f32 {
        large::log2_from_below(f32x8::splat(simd, x)).as_slice()[0]
    }
    for level in levels() {
        for size in (1..5000).chain((5000..20_000_000).step_by(997)) {
            let found = dispatch!(level, simd => log2(simd, size as f32));
            let shortfall = f64::from(size).log2() - f64::from(found);
            assert!((0.0..0.003).contains(&shortfall), "{size}: {shortfall}");
        }
    }
}
