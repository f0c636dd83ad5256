//! AdamW on the cross-entropy of a softmax over the values that are voted for.

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::network::{
    Activations, HIDDEN, Input, Network, OWN_INPUTS, OWN_WEIGHTS, POOLED, SECOND, SUM_SCALE,
};

/// At four times this, half of the units die.
const RATE: f32 = 0.001;
const DECAY: f32 = 0.02;
/// A value whose chance is off by less teaches nothing.
const LEAST_ERROR: f32 = 1e-3;
const FIRST_WEIGHTS: std::ops::Range<f32> = -0.25..0.25;

/// Some votes, of which one at least is for the value that came.
pub struct Example<const INPUTS: usize> {
    pub(super) inputs: Vec<Input<INPUTS>>,
    pub(super) actual: u16,
}

#[derive(Clone, Copy)]
pub(super) struct Schedule {
    pub(super) epochs: usize,
    pub(super) batch: usize,
}

/// A file of weights for `places`.
pub(super) fn train<const INPUTS: usize>(
    mut examples: Vec<Example<INPUTS>>,
    places: &[String],
    Schedule { epochs, batch }: Schedule,
) -> Vec<u8> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut weights: Vec<f32> = (0..Network::<INPUTS>::OWN_AT)
        .map(|_| rng.random_range(FIRST_WEIGHTS))
        .collect();
    weights.resize(weights.len() + places.len() * OWN_WEIGHTS, 0.0);
    let mut network = Network::<INPUTS>(weights);
    let mut gradient = vec![0.0; network.0.len()];
    let mut moments = vec![(0.0f32, 1e-2f32); network.0.len()];
    let steps = epochs * examples.len().div_ceil(batch);
    let mut step = 0;
    for _ in 0..epochs {
        examples.shuffle(&mut rng);
        for batch in examples.chunks(batch) {
            gradient.fill(0.0);
            for example in batch {
                add_gradient(&network, example, &mut gradient);
            }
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
    let names = places.join("\t") + "\n";
    names
        .bytes()
        .chain(network.0.iter().flat_map(|weight| weight.to_le_bytes()))
        .collect()
}

fn add_gradient<const INPUTS: usize>(
    network: &Network<INPUTS>,
    example: &Example<INPUTS>,
    gradient: &mut [f32],
) {
    let forward = |votes: &[Input<INPUTS>]| {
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
        if error.abs() < LEAST_ERROR {
            continue;
        }
        propagate(network, votes, &hidden, &value, error, gradient);
    }
}

/// Carries the `error` in one value's chance back through the layers, to each of its votes.
fn propagate<const INPUTS: usize>(
    network: &Network<INPUTS>,
    votes: &[Input<INPUTS>],
    hidden: &[[f32; HIDDEN]],
    value: &Activations,
    error: f32,
    gradient: &mut [f32],
) {
    add_outer(
        &mut gradient[Network::<INPUTS>::OUTPUT_AT..],
        &[error],
        &value.second,
    );
    let second: [f32; SECOND] = std::array::from_fn(|unit| {
        if value.second[unit] > 0.0 {
            error * network.0[Network::<INPUTS>::OUTPUT_AT + unit]
        } else {
            0.0
        }
    });
    add_outer(
        &mut gradient[Network::<INPUTS>::SECOND_AT..],
        &value.pooled,
        &second,
    );
    add_outer(
        &mut gradient[Network::<INPUTS>::SECOND_BIAS_AT..],
        &[1.0],
        &second,
    );
    let pooled: [f32; POOLED] = std::array::from_fn(|unit| {
        second
            .iter()
            .zip(&network.0[Network::<INPUTS>::SECOND_AT + unit * SECOND..])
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
            &mut gradient[Network::<INPUTS>::OWN_AT + vote.place * OWN_WEIGHTS..],
            &vote.features[..OWN_INPUTS],
            &first,
        );
    }
}

fn add_outer<const N: usize>(gradient: &mut [f32], inputs: &[f32], slopes: &[f32; N]) {
    for (input, row) in inputs.iter().zip(gradient.as_chunks_mut::<N>().0) {
        for (entry, slope) in row.iter_mut().zip(slopes) {
            *entry += input * slope;
        }
    }
}
