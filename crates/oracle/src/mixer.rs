//! A small network that picks one value from the experts' votes.
//!
//! Each vote, with its confidence and its caster's record, feeds some hidden units. Those are
//! pooled over the votes for each value, and a second layer scores the value. The weights are
//! learned offline.

use crate::experts::{Ballot, Vote};
use crate::habits::HABITS;
use crate::history::History;

/// A vote is seen through its record, and through how well its value fits the habits of the
/// sequence.
const RECORD_INPUTS: usize = 16;
pub(crate) const INPUTS: usize = RECORD_INPUTS + HABITS;
pub(crate) const HIDDEN: usize = 24;
/// The sums of the hidden units over a value's votes, and their maxima.
pub(crate) const POOLED: usize = 2 * HIDDEN;
pub(crate) const SECOND: usize = 32;
/// The first inputs also have weights of their own for each place on the ballot.
pub(crate) const OWN_INPUTS: usize = 4;
/// Sums are scaled down to the size of maxima.
pub(crate) const SUM_SCALE: f32 = 0.2;

/// Where each layer starts among the weights. Those for each place come last, so a new expert moves
/// no others.
pub(crate) const SECOND_AT: usize = INPUTS * HIDDEN;
pub(crate) const SECOND_BIAS_AT: usize = SECOND_AT + POOLED * SECOND;
pub(crate) const OUTPUT_AT: usize = SECOND_BIAS_AT + SECOND;
pub(crate) const OWN_AT: usize = OUTPUT_AT + SECOND;

/// How one place on the ballot has been doing.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Record {
    vote: Option<u16>,
    /// Its latest turns, the newest first: 1 for a hit, -1 for a miss, 0 for abstaining.
    latest: [f32; 4],
    /// Decaying counts of hits and of votes: short, long, and short weighted by surprise.
    rates: [(f32, f32); 3],
    /// The surprise of the hits since its last miss.
    credit: f32,
    pub(crate) streak: usize,
    pub(crate) hits: usize,
}

impl Record {
    pub(crate) fn settle(&mut self, past: &History) {
        let is_hit = self.vote == Some(past.latest());
        self.latest.rotate_right(1);
        self.latest[0] = self.vote.map_or(0.0, |_| if is_hit { 1.0 } else { -1.0 });
        self.streak = if is_hit { self.streak + 1 } else { 0 };
        self.hits += usize::from(is_hit);
        if self.vote.is_some() {
            for ((hits, votes), (memory, weight)) in
                self.rates
                    .iter_mut()
                    .zip([(0.85, 1.0), (0.99, 1.0), (0.95, past.surprise)])
            {
                // The constant keeps the count from subnormal numbers, which are slow.
                *hits = *hits * memory + if is_hit { weight } else { 1e-9 };
                *votes = *votes * memory + weight;
            }
            self.credit = if is_hit {
                self.credit + past.surprise
            } else {
                0.0
            };
        }
    }

    fn inputs(&self, vote: Vote, past: &History) -> [f32; INPUTS] {
        let [short, long, surprising] = self.rates.map(|(hits, votes)| hits / (votes + 0.7));
        let [first, second, third, fourth] = self.latest;
        let (confidence, turns) = (vote.confidence, past.len() as f32);
        let is_repeat = f32::from(vote.value == past.latest());
        let (share, recent_misses) = (
            past.share(vote.value),
            (past.misses & 0xff).count_ones() as f32 / 8.0,
        );
        let own: [f32; RECORD_INPUTS] = [
            1.0,
            confidence,
            long,
            short,
            surprising,
            self.credit / (self.credit + 3.0),
            first,
            second,
            third,
            fourth,
            confidence * confidence,
            share.sqrt(),
            is_repeat,
            20.0 / (turns + 20.0),
            recent_misses,
            long.sqrt(),
        ];
        let habits = past.habits.fit(vote.value);
        std::array::from_fn(|index| {
            if index < RECORD_INPUTS {
                own[index]
            } else {
                habits[index - RECORD_INPUTS]
            }
        })
    }
}

/// One vote as the network sees it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Input {
    pub(crate) place: usize,
    pub(crate) value: u16,
    pub(crate) features: [f32; INPUTS],
}

/// Notes each vote in its record, and gives the inputs, sorted by value.
pub(crate) fn inputs(ballot: &Ballot, records: &mut [Record], past: &History) -> Vec<Input> {
    let mut inputs = Vec::with_capacity(ballot.len());
    for (place, (vote, record)) in ballot.iter().zip(records).enumerate() {
        record.vote = vote.map(|vote| vote.value);
        inputs.extend(vote.map(|vote| Input {
            place,
            value: vote.value,
            features: record.inputs(vote, past),
        }));
    }
    inputs.sort_by_key(|input| input.value);
    inputs
}

pub(crate) struct Network(pub(crate) Vec<f32>);

/// The network's work on one value's votes.
#[cfg_attr(
    not(feature = "training"),
    expect(dead_code, reason = "only training looks inside")
)]
pub(crate) struct Activations {
    pub(crate) pooled: [f32; POOLED],
    pub(crate) second: [f32; SECOND],
    pub(crate) score: f32,
}

fn accumulate<const N: usize>(sums: &mut [f32; N], inputs: &[f32], weights: &[f32]) {
    for (input, weights) in inputs.iter().zip(weights.as_chunks::<N>().0) {
        for (sum, weight) in sums.iter_mut().zip(weights) {
            *sum += input * weight;
        }
    }
}

impl Network {
    /// From little-endian 32-bit floats.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        Self(
            bytes
                .as_chunks()
                .0
                .iter()
                .map(|&weight| f32::from_le_bytes(weight))
                .collect(),
        )
    }

    pub(crate) fn hidden(&self, input: &Input) -> [f32; HIDDEN] {
        let mut hidden = [0.0; HIDDEN];
        accumulate(&mut hidden, &input.features, &self.0);
        // A place that was added since the training has no weights of its own yet.
        accumulate(
            &mut hidden,
            &input.features[..OWN_INPUTS],
            self.0
                .get(OWN_AT + input.place * OWN_INPUTS * HIDDEN..)
                .unwrap_or_default(),
        );
        hidden.map(|unit| unit.max(0.0))
    }

    /// Scores one value from the hidden units of its votes.
    pub(crate) fn score(&self, votes: impl Iterator<Item = [f32; HIDDEN]>) -> Activations {
        let mut pooled = [0.0f32; POOLED];
        for hidden in votes {
            for (unit, value) in hidden.into_iter().enumerate() {
                pooled[unit] += SUM_SCALE * value;
                pooled[HIDDEN + unit] = pooled[HIDDEN + unit].max(value);
            }
        }
        let mut second = [0.0; SECOND];
        accumulate(&mut second, &pooled, &self.0[SECOND_AT..]);
        accumulate(&mut second, &[1.0], &self.0[SECOND_BIAS_AT..]);
        let second = second.map(|unit| unit.max(0.0));
        Activations {
            pooled,
            second,
            score: second
                .iter()
                .zip(&self.0[OUTPUT_AT..])
                .map(|(unit, weight)| unit * weight)
                .sum(),
        }
    }

    /// The value with the best score, among `inputs` sorted by value.
    pub(crate) fn choose(&self, inputs: &[Input]) -> Option<u16> {
        let scored = inputs
            .chunk_by(|one, other| one.value == other.value)
            .map(|votes| {
                (
                    votes[0].value,
                    self.score(votes.iter().map(|vote| self.hidden(vote))).score,
                )
            });
        scored
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(value, _)| value)
    }
}
