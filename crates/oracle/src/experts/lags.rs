//! Repetition at a distance: cycles, repeated steps, extrapolation across noise, and mirrors.

use super::{Ballot, Expert, Vote};
use crate::history::History;

const LAGS: usize = 512;
const KINDS: [&str; 5] = [
    "it repeats every {} numbers",
    "its steps repeat every {} numbers",
    "numbers {} apart rise or fall evenly",
    "numbers {} apart lie on a parabola",
    "it mirrors itself",
];
const MIRROR: usize = 4;
/// How much of a score is left after a turn: one to notice a change, and one to see through noise.
const MEMORIES: [f32; 2] = [0.8, 0.98];
/// Rules with at least this share of the best score join in a vote.
const QUORUM: f32 = 0.6;

pub(super) struct Lags {
    /// The latest values, the newest first.
    recent: Vec<i16>,
    /// For each kind, the prediction at each lag, or -1.
    predictions: [[i16; LAGS]; KINDS.len()],
    scores: [[[f32; LAGS]; KINDS.len()]; MEMORIES.len()],
    weights: Vec<f32>,
}

impl Default for Lags {
    fn default() -> Self {
        Self {
            recent: Vec::new(),
            predictions: [[-1; LAGS]; 5],
            scores: [[[0.0; LAGS]; 5]; 2],
            weights: vec![0.0; 1000],
        }
    }
}

impl Expert for Lags {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        self.score(past);
        self.recent.insert(0, past.latest() as i16);
        self.recent.truncate(3 * LAGS);
        self.predict();
        for memory in 0..MEMORIES.len() {
            for kinds in [0..1, 1..MIRROR, MIRROR..KINDS.len()] {
                ballot.push(self.poll(memory, kinds));
            }
        }
    }

    fn describe(&self, _: usize) -> Option<String> {
        let scores = self.scores[1]
            .iter()
            .enumerate()
            .flat_map(|(kind, scores)| {
                scores
                    .iter()
                    .zip(1..=LAGS)
                    .map(move |(&score, lag)| (score, kind, lag))
            });
        let best = scores.clone().map(|(score, ..)| score).fold(0.0, f32::max);
        let (_, kind, lag) = scores.clone().find(|&(score, ..)| score >= 0.9 * best)?;
        Some(KINDS[kind].replace("{}", &lag.to_string()))
    }
}

impl Lags {
    fn score(&mut self, past: &History) {
        let actual = past.latest() as i16;
        for (scores, memory) in self.scores.iter_mut().zip(MEMORIES) {
            for (score, &prediction) in scores
                .as_flattened_mut()
                .iter_mut()
                .zip(self.predictions.as_flattened())
            {
                // The constant keeps scores from subnormal numbers, which are slow.
                *score = *score * memory
                    + if prediction == actual {
                        past.surprise
                    } else {
                        1e-9
                    };
            }
            // A mirror stays where it is, so its lag grows by two each turn.
            scores[MIRROR].rotate_right(2);
            scores[MIRROR][..2].fill(0.0);
        }
    }

    fn predict(&mut self) {
        let recent = &self.recent;
        let [copy, step, line, parabola, mirror] = &mut self.predictions;
        let wrapped = |value: i16| ((value + 4000) as u16 % 1000) as i16;
        let known = recent.len().min(LAGS);
        copy[..known].copy_from_slice(&recent[..known]);
        mirror[..known].copy_from_slice(&recent[..known]);
        for (step, pair) in step.iter_mut().zip(recent.windows(2)) {
            *step = wrapped(recent[0] + pair[0] - pair[1]);
        }
        for ((line, once), twice) in line.iter_mut().zip(recent).zip(recent.as_chunks::<2>().0) {
            *line = wrapped(2 * once - twice[1]);
        }
        for (((parabola, once), twice), thrice) in parabola
            .iter_mut()
            .zip(recent)
            .zip(recent.as_chunks::<2>().0)
            .zip(recent.as_chunks::<3>().0)
        {
            *parabola = wrapped(3 * (once - twice[1]) + thrice[2]);
        }
    }

    /// The value that the best rules of some kinds agree on, each weighted by a high power of its
    /// score.
    fn poll(&mut self, memory: usize, kinds: std::ops::Range<usize>) -> Option<Vote> {
        let scores = self.scores[memory][kinds.clone()].as_flattened();
        let predictions = self.predictions[kinds].as_flattened();
        // Positive floats are ordered as their bits are, and comparing integers is vectorised.
        let best = f32::from_bits(scores.iter().map(|score| score.to_bits()).max()?);
        if best < 0.01 {
            return None;
        }
        self.weights.fill(0.0);
        let (mut winner, mut total) = (0, 0.0);
        for (&score, &prediction) in scores
            .iter()
            .zip(predictions)
            .filter(|&(&score, &prediction)| score >= QUORUM * best && prediction >= 0)
        {
            let weight = (score / best).powi(8);
            self.weights[prediction as usize] += weight;
            total += weight;
            winner = if self.weights[prediction as usize] > self.weights[winner] {
                prediction as usize
            } else {
                winner
            };
        }
        (total > 0.0).then(|| {
            Vote::new(
                winner as u16,
                (best * (1.0 - MEMORIES[memory])).sqrt() * self.weights[winner] / total,
            )
        })
    }
}
