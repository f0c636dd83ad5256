//! Learns the mixer's weights. It is for `examples/train.rs`, and is no part of the stable API.

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::Number;
use crate::champion::Champion;
use crate::mixer::*;

const EPOCHS: usize = 6;
const BATCH: usize = 192;
/// At four times this, half of the units die.
const RATE: f32 = 0.001;
const DECAY: f32 = 0.02;
/// Past its first turns, a sequence gives only a sample: of those after a recent miss, and of those
/// in a streak.
const FIRST_TURNS: usize = 100;
const SAMPLE_AFTER_A_MISS: f64 = 0.7;
const SAMPLE_IN_A_STREAK: f64 = 0.04;

/// A turn on which some vote was right.
pub struct Example {
    inputs: Vec<Input>,
    actual: u16,
}

/// The examples that one sequence gives.
pub fn examples(sequence: &[Number]) -> Vec<Example> {
    let mut champion = Champion::default();
    let mut rng = ChaCha8Rng::seed_from_u64(sequence.len() as u64);
    let mut examples = Vec::new();
    for (turn, pair) in sequence.windows(2).enumerate() {
        let (inputs, actual) = (champion.deliberate(pair[0]), pair[1].get() % 1000);
        let sample = if champion.has_missed_lately() {
            SAMPLE_AFTER_A_MISS
        } else {
            SAMPLE_IN_A_STREAK
        };
        if inputs.iter().any(|input| input.value == actual)
            && (turn < FIRST_TURNS || rng.random_bool(sample))
        {
            examples.push(Example { inputs, actual });
        }
    }
    examples
}

/// The bytes of `mixer-weights.bin`, by AdamW on the cross-entropy of a softmax over the values
/// voted for.
pub fn train(mut examples: Vec<Example>) -> Vec<u8> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let places = examples
        .iter()
        .flat_map(|example| &example.inputs)
        .map(|input| input.place + 1)
        .max()
        .unwrap_or(0);
    let initial = |index| {
        if index < OWN_AT {
            rng.random_range(-0.25..0.25)
        } else {
            0.0
        }
    };
    let mut network = Network(
        (0..OWN_AT + places * OWN_INPUTS * HIDDEN)
            .map(initial)
            .collect(),
    );
    let mut gradient = vec![0.0; network.0.len()];
    let mut moments = vec![(0.0f32, 1e-2f32); network.0.len()];
    let (steps, mut step) = (EPOCHS * examples.len().div_ceil(BATCH), 0);
    for _ in 0..EPOCHS {
        examples.shuffle(&mut rng);
        for batch in examples.chunks(BATCH) {
            gradient.fill(0.0);
            batch
                .iter()
                .for_each(|example| add_gradient(&network, example, &mut gradient));
            let rate = RATE * (1.0 - step as f32 / steps as f32);
            step += 1;
            for ((weight, slope), (mean, square)) in
                network.0.iter_mut().zip(&gradient).zip(&mut moments)
            {
                *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
                *square = 0.995 * *square + 0.005 * slope * slope + 1e-20;
                *weight -= rate * (*mean / (square.sqrt() + 1e-4) + DECAY * *weight);
            }
        }
    }
    network
        .0
        .iter()
        .flat_map(|weight| weight.to_le_bytes())
        .collect()
}

fn add_gradient(network: &Network, example: &Example, gradient: &mut [f32]) {
    let forward = |votes: &[Input]| {
        let hidden: Vec<[f32; HIDDEN]> = votes.iter().map(|vote| network.hidden(vote)).collect();
        (network.score(hidden.iter().copied()), hidden)
    };
    let values: Vec<_> = example
        .inputs
        .chunk_by(|one, other| one.value == other.value)
        .map(|votes| (votes, forward(votes)))
        .collect();
    let top = values
        .iter()
        .map(|(_, (value, _))| value.score)
        .fold(f32::MIN, f32::max);
    let total: f32 = values
        .iter()
        .map(|(_, (value, _))| (value.score - top).exp())
        .sum();
    for (votes, (value, hidden)) in values {
        let error = (value.score - top).exp() / total - f32::from(votes[0].value == example.actual);
        if error.abs() < 1e-3 {
            continue;
        }
        add_outer(&mut gradient[OUTPUT_AT..], &[error], &value.second);
        let second: [f32; SECOND] = std::array::from_fn(|unit| {
            if value.second[unit] > 0.0 {
                error * network.0[OUTPUT_AT + unit]
            } else {
                0.0
            }
        });
        add_outer(&mut gradient[SECOND_AT..], &value.pooled, &second);
        add_outer(&mut gradient[SECOND_BIAS_AT..], &[1.0], &second);
        let pooled: [f32; POOLED] = std::array::from_fn(|unit| {
            second
                .iter()
                .zip(&network.0[SECOND_AT + unit * SECOND..])
                .map(|(slope, weight)| slope * weight)
                .sum()
        });
        for (vote, hidden) in votes.iter().zip(hidden) {
            let slope = |unit: usize| {
                SUM_SCALE * pooled[unit]
                    + if hidden[unit] == value.pooled[HIDDEN + unit] {
                        pooled[HIDDEN + unit]
                    } else {
                        0.0
                    }
            };
            let first: [f32; HIDDEN] =
                std::array::from_fn(|unit| if hidden[unit] > 0.0 { slope(unit) } else { 0.0 });
            add_outer(gradient, &vote.features, &first);
            add_outer(
                &mut gradient[OWN_AT + vote.place * OWN_INPUTS * HIDDEN..],
                &vote.features[..OWN_INPUTS],
                &first,
            );
        }
    }
}

fn add_outer<const N: usize>(gradient: &mut [f32], inputs: &[f32], slopes: &[f32; N]) {
    for (input, row) in inputs.iter().zip(gradient.as_chunks_mut::<N>().0) {
        for (entry, slope) in row.iter_mut().zip(slopes) {
            *entry += input * slope;
        }
    }
}
