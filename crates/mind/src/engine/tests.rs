//! The fast path against a naive scan.

use std::collections::BTreeMap;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use proptest::prelude::{ProptestConfig, any, prop, prop_assert_eq, proptest};
use proptest::test_runner::RngSeed;

use super::criterion::Criterion;
use super::greedy::Greedy;
use super::symmetry::Played;
use super::{Engine, kernel, packed};
use crate::{Board, Code, Position};

const CRITERIA: [Criterion; 4] = [
    Criterion::Largest,
    Criterion::Collisions,
    Criterion::Pairs,
    Criterion::Entropy,
];

/// Every vector level that this machine has, and the portable one.
pub(crate) fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best, Level::fallback()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        [
            best.as_avx2().map(Level::Avx2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_sse2().map(Level::Sse2),
        ]
        .into_iter()
        .flatten(),
    );
    levels
}

/// Each criterion's choice, straight from its definition, with and without `possible_only`.
fn naive_choices(board: Board, secrets: &[Code]) -> [[Code; 4]; 2] {
    let mut best = [[(f64::INFINITY, true, secrets[0]); 4]; 2];
    for guess in board.codes() {
        let mut parts = BTreeMap::new();
        for secret in secrets {
            *parts.entry(secret.score(guess)).or_insert(0.0) += 1.0;
        }
        let sizes = || parts.values().copied();
        let costs = [
            sizes().fold(0.0, f64::max),
            -(parts.len() as f64),
            sizes().map(|n| n * n).sum(),
            sizes().map(|n: f64| n * n.log2()).sum(),
        ];
        let is_impossible = !parts.contains_key(&board.win());
        for best in best.iter_mut().take(if is_impossible { 1 } else { 2 }) {
            for (best, cost) in best.iter_mut().zip(costs) {
                if cost < best.0 - 1e-9 || (cost < best.0 + 1e-9 && best.1 && !is_impossible) {
                    *best = (cost, is_impossible, guess);
                }
            }
        }
    }
    best.map(|best| best.map(|(_, _, guess)| guess))
}

fn boards() -> Vec<Board> {
    let repeating = [
        (1, 7),
        (2, 16),
        (3, 9),
        (3, 14),
        (4, 6),
        (4, 8),
        (5, 4),
        (5, 6),
        (6, 3),
        (6, 5),
        (7, 3),
        (7, 4),
        (8, 2),
        (8, 3),
    ];
    let distinct = [(3, 10), (4, 9), (5, 7), (6, 7), (7, 7), (8, 8)];
    let repeating = repeating.map(|(pegs, colours)| Board::new(pegs, colours));
    repeating
        .into_iter()
        .chain(distinct.map(|(pegs, colours)| Board::without_repeats(pegs, colours)))
        .flatten()
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), cases: 160, ..Default::default() })]

    #[test]
    fn the_choice_equals_a_naive_scan_at_every_vector_level(
        board in prop::sample::select(boards()),
        seeds in prop::array::uniform24(any::<u32>()),
        most_secrets in prop::sample::select(vec![6, 20, 60, 300, 1500]),
    ) {
        let mut codes = seeds.into_iter().filter_map(|seed| board.code(u64::from(seed) % board.size()));
        let secret = codes.next().unwrap();
        let mut position = Position::new(board);
        for guess in codes {
            if position.candidates().len() as u64 > most_secrets.min(2_000_000 / board.size()) {
                position = position.after(guess, secret.score(guess)).unwrap();
            }
        }
        let secrets: Vec<Code> = board.codes().filter(|&code| position.allows(code)).collect();
        prop_assert_eq!(&position.candidates().collect::<Vec<_>>(), &secrets);
        for (possible_only, expected) in [false, true].into_iter().zip(naive_choices(board, &secrets)) {
            let mut engine = Engine::new(board, possible_only);
            for level in levels() {
                engine.level = level;
                let choose = |criterion| Greedy { engine: &engine, criterion: Some(criterion) }.choose(position.secrets(), Played::of(&position));
                prop_assert_eq!(CRITERIA.map(|criterion| packed::to_code(choose(criterion), board)), expected, "{:?}", level);
            }
        }
    }
}

#[test]
fn the_kernels_logarithm_is_never_too_high() {
    fn log2<S: Simd>(simd: S, x: f32) -> f32 {
        kernel::log2_from_below::<S>(S::f32s::splat(simd, x)).as_slice()[0]
    }
    for level in levels() {
        for size in (1..5000).chain((5000..20_000_000).step_by(997)) {
            let shortfall = f64::from(size).log2()
                - f64::from(dispatch!(level, simd => log2(simd, size as f32)));
            assert!((0.0..0.003).contains(&shortfall), "{size}: {shortfall}");
        }
    }
}
