//! Real curves, rounded: lines, parabolas, roots, waves, and a ball between two walls.

use super::{Ballot, Expert};
use crate::history::{History, signed};
use crate::statement::Statement;
use crate::team::{Team, rule};

const WAVE_ORDER: usize = 36;
/// Sums of squares lose their precision in time, so the fits start again this often.
const LIFETIME: usize = 4096;
/// A miss by more than this means that the curve has changed.
const BREAK: f64 = 2.5;
/// Of each weight, while nothing is known.
const FIRST_VARIANCE: f64 = 1e9;
/// A wilder prediction is cut down to this, where a float still holds every integer.
const LARGEST_PREDICTION: f64 = 1e15;

/// Recursive least squares.
#[derive(Default)]
struct LeastSquares {
    weights: Vec<f64>,
    /// The inverse of the features' covariance.
    inverse: Vec<f64>,
    features: Vec<f64>,
    rows: usize,
}

impl LeastSquares {
    fn new(size: usize) -> Self {
        let mut inverse = vec![0.0; size * size];
        for index in 0..size {
            inverse[index * size + index] = FIRST_VARIANCE;
        }
        Self {
            weights: vec![0.0; size],
            inverse,
            ..Self::default()
        }
    }

    /// Takes the `error` of the prediction from the last features.
    fn correct(&mut self, error: f64) {
        let size = self.features.len();
        let gain: Vec<f64> = self
            .inverse
            .chunks(size)
            .map(|row| dot(row, &self.features))
            .collect();
        let scale = 1.0 / (1.0 + dot(&gain, &self.features));
        let rows = self.inverse.chunks_mut(size).zip(&mut self.weights);
        for ((row, weight), &own) in rows.zip(&gain) {
            *weight += own * scale * error;
            for (entry, other) in row.iter_mut().zip(&gain) {
                *entry -= own * other * scale;
            }
        }
    }

    /// Learns that the last features came with `value`, and predicts from the new ones.
    fn step(&mut self, value: f64, features: Vec<f64>, may_break: bool) -> f64 {
        let size = features.len();
        let error = value - dot(&self.weights, &self.features);
        let has_broken = may_break && self.rows > 2 * size && error.abs() > BREAK;
        if self.rows == 0 || self.rows == LIFETIME || !error.is_finite() || has_broken {
            *self = Self::new(size);
        } else {
            self.correct(error);
        }
        self.rows += 1;
        self.features = features;
        dot(&self.weights, &self.features)
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

#[derive(Default)]
pub(super) struct Curves {
    team: Team,
    fits: [LeastSquares; 8],
    /// The latest value as if it had never wrapped, if each step was the smallest possible.
    by_step: i64,
    /// The same if each change of step was, and the latest step by that reading.
    by_bend: i64,
    step: i64,
    speed: i64,
    /// Twice the places of the lower and the upper wall.
    walls: [Option<i64>; 2],
    heading: i64,
}

impl Expert for Curves {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        self.team.start(past);
        self.follow(past);
        self.offer_fits(past);
        self.offer_growth(past);
        self.offer_bounce(past);
        self.team.vote(ballot);
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        self.team.describe_vote(index)
    }
}

impl Curves {
    fn follow(&mut self, past: &History) {
        let change = past.back(1) - past.back(2);
        self.by_step += if past.len() == 1 {
            past.back(1)
        } else {
            signed(change)
        };
        self.step += signed(change - self.step);
        self.by_bend += self.step;
    }

    fn offer_fits(&mut self, past: &History) {
        let x = (past.len() % LIFETIME + 1) as f64 / 100.0;
        let slow = self.by_step as f64;
        let fast = self.by_bend as f64;
        let raw = past.number(1) as f64;
        let centred = |lag| (past.number(lag) - 500) as f64 / 500.0;
        let wave = |order| {
            [1.0]
                .into_iter()
                .chain((1..=order).map(centred))
                .collect::<Vec<f64>>()
        };
        // Each with the latest value as it reads it, its features, and how far back they look.
        let curves = [
            ("a straight line, rounded", slow, vec![1.0, x], 0),
            ("a parabola, rounded", fast, vec![1.0, x, x * x], 0),
            ("a cubic, rounded", fast, vec![1.0, x, x * x, x * x * x], 0),
            ("a curve of roots, rounded", slow, vec![1.0, x, x.sqrt()], 0),
            (
                "a smooth curve, rounded",
                fast,
                vec![1.0, x, x.sqrt(), x * x.sqrt(), x * x],
                0,
            ),
            ("a sum of waves, rounded", raw, wave(4), 4),
            ("a sum of waves, rounded", raw, wave(12), 12),
            ("a sum of waves, rounded", raw, wave(WAVE_ORDER), WAVE_ORDER),
        ];
        for (fit, (text, value, features, order)) in self.fits.iter_mut().zip(curves) {
            if order > past.len() {
                continue;
            }
            let predicted = fit.step(value, features, order == 0).round();
            let predicted = predicted.clamp(-LARGEST_PREDICTION, LARGEST_PREDICTION);
            self.team.guess(rule(text, order), predicted as i64);
        }
    }

    fn offer_growth(&mut self, past: &History) {
        let [now, before, earlier] = [1, 2, 3].map(|lag| past.number(lag) as f64);
        self.team.guess(
            rule("it grows by a steady factor, rounded", 1),
            (now * now / before).round() as i64,
        );
        self.team.guess(
            rule("it grows by a steady factor, rounded", 2),
            (now * before / earlier).round() as i64,
        );
    }

    fn offer_bounce(&mut self, past: &History) {
        let (now, before) = (past.number(1), past.number(2));
        if (now - before).abs() == (before - past.number(3)).abs() {
            self.speed = (now - before).abs();
        }
        if (now - before).abs() == self.speed && (now - before) * self.heading >= 0 {
            self.heading = (now - before).signum();
        } else {
            self.walls[usize::from(self.heading > 0)] =
                Some(now + before + self.heading * self.speed);
            self.heading = -self.heading;
        }
        let straight = now + self.heading * self.speed;
        let wall = self.walls[usize::from(self.heading > 0)]
            .filter(|wall| (2 * straight - wall) * self.heading > 0);
        self.team.guess(
            rule("it bounces between two walls", 0),
            wall.map_or(straight, |wall| wall - straight),
        );
    }
}
