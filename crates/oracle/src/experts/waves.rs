//! A rounded wave, line or parabola, fitted to all the history so that its worst error is least.
//!
//! Rounding errs evenly and by at most a half. So making the worst error small pins a curve down far
//! sooner than least squares do. A high power of the errors stands in for the worst, and is brought
//! down by Newton's steps.

use super::{Ballot, Expert, Vote};
use crate::history::{History, residue, signed};
use crate::statement::Statement;
use crate::team::Score;

const FIRST_TRY: usize = 7;
/// A fit starts again after this many values, to keep the time per number level.
const LIFETIME: usize = 1024;
/// A curve that errs by more than this has not just been rounded.
const LARGEST_ERROR: f64 = 0.7;
/// The power of the errors at each step: of a first fit, and of a mend.
const FIRST_POWERS: [i32; 14] = [2, 2, 2, 2, 2, 2, 4, 4, 8, 8, 8, 16, 16, 16];
const MENDING_POWERS: [i32; 10] = [6, 6, 12, 12, 12, 24, 24, 24, 24, 24];
const PARAMETERS: usize = 4;

type Parameters = [f64; PARAMETERS];

#[derive(Clone, Copy)]
enum Shape {
    Line,
    Parabola,
    Wave,
}

struct Fit {
    shape: Shape,
    /// As they would be if they had never wrapped.
    values: Vec<f64>,
    parameters: Option<Parameters>,
    next_try: usize,
    expected: Option<u16>,
    score: Score,
}

pub(super) struct Waves([Fit; 3]);

impl Default for Waves {
    fn default() -> Self {
        Self([Shape::Line, Shape::Parabola, Shape::Wave].map(Fit::new))
    }
}

impl Expert for Waves {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        ballot.extend(self.0.iter_mut().map(|fit| fit.vote(past)));
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        vec![Statement::words(match self.0[index].shape {
            Shape::Line => "a straight line, rounded",
            Shape::Parabola => "a parabola, rounded",
            Shape::Wave => "a wave, rounded",
        })]
    }
}

impl Fit {
    fn new(shape: Shape) -> Self {
        Self {
            shape,
            values: Vec::new(),
            parameters: None,
            next_try: FIRST_TRY,
            expected: None,
            score: Score::default(),
        }
    }

    fn vote(&mut self, past: &History) -> Option<Vote> {
        if self.values.len() == LIFETIME {
            *self = Self::new(self.shape);
        }
        let is_hit = self.expected == Some(past.latest());
        self.score.update(is_hit, past.surprise);
        self.values
            .push(self.shape.unwrapped(past.number(1), &self.values));
        if !is_hit {
            self.parameters = self
                .parameters
                .and_then(|parameters| self.refined(parameters, &MENDING_POWERS));
        }
        if self.parameters.is_none() && self.values.len() >= self.next_try {
            self.next_try = self.values.len() * 5 / 4 + 1;
            self.parameters = self.refined(self.shape.first_guess(&self.values), &FIRST_POWERS);
        }
        self.expected = self.parameters.map(|parameters| {
            residue(self.shape.at(parameters, self.values.len()).0.round() as i64)
        });
        Some(Vote::new(self.expected?, self.score.confidence()))
    }

    fn refined(&self, start: Parameters, powers: &[i32]) -> Option<Parameters> {
        let parameters = powers.iter().fold(start, |parameters, &power| {
            self.newton_step(parameters, power)
        });
        let is_close = |(place, value): (usize, &f64)| {
            (value - self.shape.at(parameters, place).0).abs() < LARGEST_ERROR
        };
        self.values
            .iter()
            .enumerate()
            .all(is_close)
            .then_some(parameters)
    }

    fn newton_step(&self, parameters: Parameters, power: i32) -> Parameters {
        let mut equations = [[0.0; PARAMETERS + 1]; PARAMETERS];
        for (place, value) in self.values.iter().enumerate() {
            let (fitted, slopes) = self.shape.at(parameters, place);
            let error = value - fitted;
            let [a, b, c, d] = slopes;
            let weight = error.powi(power - 2);
            for (equation, own) in equations.iter_mut().zip(slopes) {
                equation
                    .iter_mut()
                    .zip([a, b, c, d, error])
                    .for_each(|(sum, other)| *sum += weight * own * other);
            }
        }
        let step = solve(equations);
        std::array::from_fn(|index| parameters[index] + step[index] / f64::from(power - 1))
    }
}

impl Shape {
    /// The value at `place`, and its slope by each parameter.
    fn at(self, [level, first, second, pace]: Parameters, place: usize) -> (f64, Parameters) {
        let x = place as f64;
        match self {
            Self::Line => (level + first * x, [1.0, x, 0.0, 0.0]),
            Self::Parabola => (level + first * x + second * x * x, [1.0, x, x * x, 0.0]),
            Self::Wave => {
                let (sin, cos) = (pace * x).sin_cos();
                (
                    level + first * cos + second * sin,
                    [1.0, cos, sin, x * (second * cos - first * sin)],
                )
            }
        }
    }

    /// A wave stays in range. The others go on by the step nearest to their last.
    fn unwrapped(self, number: i64, earlier: &[f64]) -> f64 {
        let near = match (self, earlier) {
            (Self::Wave, _) | (_, []) => number,
            (_, [only]) => *only as i64,
            (_, [.., before, last]) => (2.0 * last - before) as i64,
        };
        (near + signed(number - near)) as f64
    }

    /// The second differences of a wave are its values times 2·cos(pace) − 2, plus a constant.
    fn first_guess(self, values: &[f64]) -> Parameters {
        if !matches!(self, Self::Wave) {
            return [0.0; PARAMETERS];
        }
        let middles = &values[1..values.len() - 1];
        let mean = middles.iter().sum::<f64>() / middles.len() as f64;
        let covariance: f64 = values
            .windows(3)
            .map(|three| (three[1] - mean) * (three[0] + three[2]))
            .sum();
        let variance: f64 = middles.iter().map(|middle| (middle - mean).powi(2)).sum();
        let pace = (covariance / variance / 2.0).acos();
        [0.0, 0.0, 0.0, pace]
    }
}

/// By Gauss and Jordan, for normal equations. An unknown that they do not settle is 0.
fn solve(mut equations: [[f64; PARAMETERS + 1]; PARAMETERS]) -> Parameters {
    for column in 0..PARAMETERS {
        let leading = equations[column][column];
        let pivot =
            equations[column].map(|entry| if leading > 0.0 { entry / leading } else { 0.0 });
        for equation in &mut equations {
            let factor = equation[column];
            equation
                .iter_mut()
                .zip(pivot)
                .for_each(|(entry, above)| *entry -= factor * above);
        }
        equations[column] = pivot;
    }
    equations.map(|equation| equation[PARAMETERS])
}
