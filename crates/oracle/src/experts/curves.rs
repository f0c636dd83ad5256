//! Real curves, rounded: lines, parabolas, roots, waves, and a ball between two walls.

use super::{Ballot, Expert};
use crate::history::{History, signed};
use crate::team::{Team, rule};

const WAVE_ORDER: usize = 36;
/// Sums of squares lose their precision in time, so the fits start again this often.
const LIFETIME: usize = 4096;
/// A miss by more than this means that the curve has changed.
const BREAK: f64 = 2.5;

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
    /// Learns that the last features came with `value`, and predicts from the new ones.
    fn step(&mut self, value: f64, features: Vec<f64>, may_break: bool) -> f64 {
        let size = features.len();
        let error = value - dot(&self.weights, &self.features);
        if self.rows == 0
            || self.rows == LIFETIME
            || !error.is_finite()
            || (may_break && self.rows > 2 * size && error.abs() > BREAK)
        {
            let inverse = (0..size * size)
                .map(|index| if index % (size + 1) == 0 { 1e9 } else { 0.0 })
                .collect();
            *self = Self {
                weights: vec![0.0; size],
                inverse,
                ..Self::default()
            };
        } else {
            let gain: Vec<f64> = self
                .inverse
                .chunks(size)
                .map(|row| dot(row, &self.features))
                .collect();
            let scale = 1.0 / (1.0 + dot(&gain, &self.features));
            for ((row, weight), &own) in self
                .inverse
                .chunks_mut(size)
                .zip(&mut self.weights)
                .zip(&gain)
            {
                *weight += own * scale * error;
                row.iter_mut()
                    .zip(&gain)
                    .for_each(|(entry, other)| *entry -= own * other * scale);
            }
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
    /// The latest value and step as if they had never wrapped: by the nearest step, and by the
    /// nearest bend.
    unwrapped: [(i64, i64); 2],
    speed: i64,
    /// Twice the places of the lower and the upper wall.
    walls: [Option<i64>; 2],
    heading: i64,
}

impl Expert for Curves {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        self.team.start(past);
        let change = past.back(1) - past.back(2);
        let [(by_step, _), (by_bend, step)] = &mut self.unwrapped;
        *by_step += if past.len() == 1 {
            past.back(1)
        } else {
            signed(change)
        };
        *step += signed(change - *step);
        *by_bend += *step;

        let (x, at) = ((past.len() % LIFETIME + 1) as f64 / 100.0, |lag| {
            f64::from(past.number(lag) as i16 - 500) / 500.0
        });
        let (slow, fast, raw) = (*by_step as f64, *by_bend as f64, past.number(1) as f64);
        let wave = |order| {
            [1.0]
                .into_iter()
                .chain((1..=order).map(at))
                .collect::<Vec<f64>>()
        };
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
        for (fit, (text, value, features, order)) in self
            .fits
            .iter_mut()
            .zip(curves)
            .filter(|(_, curve)| curve.3 <= past.len())
        {
            let predicted = fit.step(value, features, order == 0);
            self.team.guess(
                rule(text, order),
                predicted.round().clamp(-1e15, 1e15) as i64,
            );
        }
        let [now, before, earlier] = [1, 2, 3].map(|lag| past.number(lag) as f64);
        self.team.guess(
            rule("it grows by a steady factor, rounded", 1),
            (now * now / before).round() as i64,
        );
        self.team.guess(
            rule("it grows by a steady factor, rounded", 2),
            (now * before / earlier).round() as i64,
        );
        self.bounce(past);
        self.team.vote(ballot);
    }

    fn describe(&self, index: usize) -> Option<String> {
        (index == 0).then(|| self.team.describe())
    }
}

impl Curves {
    fn bounce(&mut self, past: &History) {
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
