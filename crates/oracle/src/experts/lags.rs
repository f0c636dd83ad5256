//! Repetition at a distance: cycles, repeated steps, extrapolation across noise, and mirrors.

use std::ops::Range;

use super::{Ballot, Expert, Vote};
use crate::expression::Expr;
use crate::history::History;
use crate::modulus::RESIDUES;
use crate::statement::Statement;

const LAGS: usize = 512;
/// In words, and as a formula in the lag m.
const KINDS: [(&str, Option<&str>); 5] = [
    ("it repeats every {} numbers", Some("a(n-m)")),
    (
        "its steps repeat every {} numbers",
        Some("a(n-1) + a(n-m) - a(n-m-1)"),
    ),
    (
        "numbers {} apart rise or fall evenly",
        Some("2*a(n-m) - a(n-2*m)"),
    ),
    (
        "numbers {} apart lie on a parabola",
        Some("3*a(n-m) - 3*a(n-2*m) + a(n-3*m)"),
    ),
    ("it mirrors itself", None),
];
/// The kinds that share a vote.
const POLLS: [Range<usize>; 3] = [0..1, 1..MIRROR, MIRROR..KINDS.len()];
/// The shortest lag with this share of the best score is the one that is told.
const NEARLY_BEST: f32 = 0.9;
const MIRROR: usize = 4;
/// How much of a score is left after a turn: one to notice a change, and one to see through noise.
const MEMORIES: [f32; 2] = [0.8, 0.98];
/// Rules with at least this share of the best score join in a vote.
const QUORUM: f32 = 0.6;
/// With no better score than this, a poll abstains.
const LEAST_SCORE: f32 = 0.01;
/// Added at a miss, to keep scores from subnormal numbers, which are slow.
const FLOOR: f32 = 1e-9;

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
            predictions: [[-1; LAGS]; KINDS.len()],
            scores: [[[0.0; LAGS]; KINDS.len()]; MEMORIES.len()],
            weights: vec![0.0; RESIDUES],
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
            for kinds in POLLS {
                ballot.push(self.poll(memory, kinds));
            }
        }
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        let scores = &self.scores[index / POLLS.len()];
        let of_kind = |kind: usize| {
            scores[kind]
                .iter()
                .zip(1..=LAGS)
                .map(move |(&score, lag)| (score, kind, lag))
        };
        let mut rules = POLLS[index % POLLS.len()].clone().flat_map(of_kind);
        let best = rules.clone().map(|(score, ..)| score).fold(0.0, f32::max);
        let Some((_, kind, lag)) = rules.find(|&(score, ..)| score >= NEARLY_BEST * best) else {
            return Vec::new();
        };
        let (words, formula) = KINDS[kind];
        let words = Statement::words(words.replace("{}", &lag.to_string()));
        let exact = formula.map(|text| {
            words
                .clone()
                .with_formula(Expr::parse(text).with('m', &Expr::number(lag)))
        });
        exact.into_iter().chain([words]).collect()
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
                let gain = if prediction == actual {
                    past.surprise
                } else {
                    FLOOR
                };
                *score = *score * memory + gain;
            }
            // A mirror stays where it is, so its lag grows by two each turn.
            scores[MIRROR].rotate_right(2);
            scores[MIRROR][..2].fill(0.0);
        }
    }

    fn predict(&mut self) {
        let recent = &self.recent;
        let [copy, step, line, parabola, mirror] = &mut self.predictions;
        // In 16 bits, so that it is vectorised. No value here is as far below 0 as four moduli.
        let wrapped = |value: i16| ((value + 4 * RESIDUES as i16) as u16 % RESIDUES as u16) as i16;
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
    fn poll(&mut self, memory: usize, kinds: Range<usize>) -> Option<Vote> {
        let scores = self.scores[memory][kinds.clone()].as_flattened();
        let predictions = self.predictions[kinds].as_flattened();
        // Positive floats are ordered as their bits are, and comparing integers is vectorised.
        let best = f32::from_bits(scores.iter().map(|score| score.to_bits()).max()?);
        if best < LEAST_SCORE {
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
            if self.weights[prediction as usize] > self.weights[winner] {
                winner = prediction as usize;
            }
        }
        (total > 0.0).then(|| {
            Vote::new(
                winner as u16,
                (best * (1.0 - MEMORIES[memory])).sqrt() * self.weights[winner] / total,
            )
        })
    }
}
