//! The random generators that programmers reach for, with the seeds that they reach for.

use std::iter::successors;

use super::Shelf;

const SEEDS: [i64; 16] = [
    1, 42, 2, 3, 4, 5, 6, 7, 10, 100, 123, 1000, 1234, 1337, 2008, 12_345,
];
const MINIMAL_MODULUS: i64 = (1 << 31) - 1;

pub(super) fn stock(shelf: &mut Shelf) {
    for seed in SEEDS {
        shelf.add(format!("glibc's rand() with seed {seed}"), glibc(seed));
    }
    for seed in [1, 42, 12_345] {
        let congruential = |factor: i64, step: i64, modulus: i64| {
            successors(Some(seed), move |state| {
                Some((state * factor + step) % modulus)
            })
            .skip(1)
        };
        let sample = || congruential(1_103_515_245, 12_345, 1 << 31);
        shelf.add(
            format!("the C standard's rand() with seed {seed}"),
            sample().map(|state| state >> 16),
        );
        shelf.add(
            format!("the state of the C standard's rand() with seed {seed}"),
            sample(),
        );
        shelf.add(
            format!("Microsoft's rand() with seed {seed}"),
            congruential(214_013, 2_531_011, 1 << 31).map(|state| state >> 16),
        );
        shelf.add(
            format!("the minimal standard generator with seed {seed}"),
            congruential(16_807, 0, MINIMAL_MODULUS),
        );
    }
}

/// An additive generator with lags 3 and 31, filled by the minimal standard one, whose first
/// outputs are dropped.
fn glibc(seed: i64) -> impl Iterator<Item = i64> {
    let mut state: Vec<u32> = successors(Some(seed), |last| Some(last * 16_807 % MINIMAL_MODULUS))
        .take(31)
        .map(|word| word as u32)
        .collect();
    let outputs = (3..).map(move |index: usize| {
        state[index % 31] = state[index % 31].wrapping_add(state[(index - 3) % 31]);
        i64::from(state[index % 31] >> 1)
    });
    outputs.skip(310)
}
