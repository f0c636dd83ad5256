//! What hobbyists send as gods, and `compose` does not make: mostly rules with chance in them.

use std::f64::consts::TAU;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::Number;
use crate::compose::{Rule, any_number, compose, some_numbers, unfold};

const LENGTH: usize = 1000;
const MAKERS: [fn(&mut ChaCha8Rng) -> Rule; 13] = [
    die,
    walk,
    markov_chain,
    wave,
    palindromes,
    c_rand,
    hailstones,
    noisy,
    switching,
    shifted_blocks,
    long_cycle,
    odd_modulus,
    noisy_cycle,
];
/// How many there are.
pub const FAMILIES: usize = MAKERS.len();

/// The families take turns by `seed`.
pub fn hobbyists_sequence(seed: usize) -> Vec<Number> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed as u64);
    unfold(MAKERS[seed % FAMILIES](&mut rng), LENGTH, &mut rng)
}

/// Each of `faces` some number of times, so that choosing one is like throwing a loaded die.
fn loaded(faces: &[i64], rng: &mut ChaCha8Rng) -> Vec<i64> {
    let skew = rng.random_range(1..=3);
    faces
        .iter()
        .flat_map(|&face| vec![face; rng.random_range(1..=6usize).pow(skew)])
        .collect()
}

fn die(rng: &mut ChaCha8Rng) -> Rule {
    let faces = loaded(&some_numbers(3..=20, rng), rng);
    Box::new(move |_, rng| *faces.choose(rng).expect("it has faces"))
}

fn walk(rng: &mut ChaCha8Rng) -> Rule {
    let steps: Vec<i64> = (0..rng.random_range(2..=6))
        .map(|_| rng.random_range(-20..=20))
        .collect();
    let (steps, start) = (loaded(&steps, rng), any_number(rng));
    Box::new(move |terms, rng| {
        terms.last().unwrap_or(&start) + steps.choose(rng).expect("it has steps")
    })
}

fn markov_chain(rng: &mut ChaCha8Rng) -> Rule {
    let states = some_numbers(4..=40, rng);
    let ways_on = |_| {
        loaded(
            &[(); 3].map(|()| rng.random_range(0..states.len() as i64)),
            rng,
        )
    };
    let (ways, mut state): (Vec<Vec<i64>>, usize) = ((0..states.len()).map(ways_on).collect(), 0);
    Box::new(move |_, rng| {
        state = *ways[state].choose(rng).expect("it has a way on") as usize;
        states[state]
    })
}

fn wave(rng: &mut ChaCha8Rng) -> Rule {
    let [height, pace, phase] =
        [50.0..499.0, 0.03..1.3, 0.0..TAU].map(|range| rng.random_range(range));
    Box::new(move |terms, _| {
        (500.0 + height * (pace * terms.len() as f64 + phase).sin()).round() as i64
    })
}

fn palindromes(rng: &mut ChaCha8Rng) -> Rule {
    let half = *[5, 10, 25, 50, 100, 250, 500]
        .choose(rng)
        .expect("there are some");
    Box::new(
        move |terms, rng| match (terms.len() % (2 * half)).checked_sub(half) {
            Some(past_the_turn) => terms[terms.len() - 1 - 2 * past_the_turn],
            None => any_number(rng),
        },
    )
}

fn c_rand(rng: &mut ChaCha8Rng) -> Rule {
    let mut states: Vec<u32> = (0..31).map(|_| rng.random()).collect();
    Box::new(move |_, _| {
        states.push(states[states.len() - 3].wrapping_add(states[states.len() - 31]));
        i64::from(states[states.len() - 1] >> 1) + 1
    })
}

fn hailstones(rng: &mut ChaCha8Rng) -> Rule {
    let (mut start, mut term, is_in_order) = (any_number(rng), 1, rng.random());
    Box::new(move |_, rng| {
        if term == 1 {
            start = if is_in_order {
                start + 1
            } else {
                any_number(rng)
            };
            term = start;
        } else {
            term = if term % 2 == 0 {
                term / 2
            } else {
                3 * term + 1
            };
        }
        term
    })
}

fn with_slips(numbers: Vec<i64>, rng: &mut ChaCha8Rng) -> Rule {
    let percent = rng.random_range(5..=35);
    Box::new(move |terms, rng| {
        if rng.random_ratio(percent, 100) {
            any_number(rng)
        } else {
            numbers[terms.len() % numbers.len()]
        }
    })
}

fn composed(length: usize, rng: &mut ChaCha8Rng) -> Vec<i64> {
    compose(length, rng)
        .numbers
        .iter()
        .map(|number| number.get().into())
        .collect()
}

fn noisy(rng: &mut ChaCha8Rng) -> Rule {
    with_slips(composed(LENGTH, rng), rng)
}

fn noisy_cycle(rng: &mut ChaCha8Rng) -> Rule {
    with_slips(some_numbers(3..=60, rng), rng)
}

fn switching(rng: &mut ChaCha8Rng) -> Rule {
    let numbers: Vec<i64> = (0..LENGTH / 20)
        .flat_map(|_| composed(rng.random_range(20..120), rng))
        .collect();
    Box::new(move |terms, _| numbers[terms.len()])
}

fn shifted_blocks(rng: &mut ChaCha8Rng) -> Rule {
    let (block, shifts) = (
        some_numbers(4..=60, rng),
        some_numbers(LENGTH..=LENGTH, rng),
    );
    let is_steady: bool = rng.random();
    Box::new(move |terms, _| {
        let round = terms.len() / block.len();
        block[terms.len() % block.len()]
            + if is_steady {
                shifts[0] * round as i64
            } else {
                shifts[round]
            }
    })
}

fn long_cycle(rng: &mut ChaCha8Rng) -> Rule {
    let period = some_numbers(50..=450, rng);
    Box::new(move |terms, _| period[terms.len() % period.len()])
}

fn odd_modulus(rng: &mut ChaCha8Rng) -> Rule {
    let (modulus, [first, second, constant]) = (
        rng.random_range(90..=1030),
        [(); 3].map(|()| any_number(rng)),
    );
    let (mut last, mut before, kind) = (any_number(rng), any_number(rng), rng.random_range(0..3));
    Box::new(move |terms, _| {
        let n = terms.len() as i64;
        let sums = [
            first * n.pow(3) + second * n,
            first * last + second * before,
            last * before + n,
        ];
        (before, last) = (last, (sums[kind] + constant) % modulus);
        last + 1
    })
}
