//! The built-in oracles, by name.

use std::fmt;
use std::str::FromStr;

use crate::Number;
use crate::champion::Champion;
use crate::simple::{Last, MostFrequent, Ppm, Recurrence, Stride};

/// Something that sees a sequence number by number.
pub(crate) trait Predictor: Send + Sync {
    /// Takes the latest number, and predicts the next.
    fn predict_after(&mut self, latest: Number) -> Number;
}

/// A way of predicting. Its predictions are deterministic, but may improve from release to release.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Model {
    /// The strongest.
    #[default]
    Champion,
    /// The latest number again.
    Last,
    /// The most frequent number so far.
    Frequent,
    /// The latest difference again.
    Stride,
    /// Prediction by partial matching.
    Ppm,
    /// A linear recurrence modulo 1000.
    Recurrence,
}

/// A name that no [`Model`] has.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no built-in oracle called {0:?}; there are {all}", all = all_names())]
pub struct UnknownModel(String);

fn all_names() -> String {
    Model::ALL
        .iter()
        .map(|model| model.name())
        .collect::<Vec<_>>()
        .join(", ")
}

impl Model {
    /// Every model.
    pub const ALL: &[Model] = &[
        Self::Champion,
        Self::Last,
        Self::Frequent,
        Self::Stride,
        Self::Ppm,
        Self::Recurrence,
    ];

    /// The name that it is parsed from.
    pub fn name(self) -> &'static str {
        match self {
            Self::Champion => "champion",
            Self::Last => "last",
            Self::Frequent => "frequent",
            Self::Stride => "stride",
            Self::Ppm => "ppm",
            Self::Recurrence => "recurrence",
        }
    }

    /// What it predicts, in a line.
    pub fn description(self) -> &'static str {
        match self {
            Self::Champion => "weighs many experts by how well each has been doing",
            Self::Last => "the latest number again",
            Self::Frequent => "the most frequent number so far",
            Self::Stride => "the latest number plus the latest difference",
            Self::Ppm => "what most often followed the longest context seen before",
            Self::Recurrence => "a linear recurrence modulo 1000, fitted as it goes",
        }
    }

    /// The points that it would score in a round on `sequence`: at most one less than its length.
    pub fn hits(self, sequence: &[Number]) -> usize {
        let mut oracle = Oracle::new(self);
        sequence
            .windows(2)
            .filter(|pair| oracle.predict_after(pair[0]) == pair[1])
            .count()
    }
}

impl FromStr for Model {
    type Err = UnknownModel;

    fn from_str(name: &str) -> Result<Self, UnknownModel> {
        Self::ALL
            .iter()
            .copied()
            .find(|model| model.name() == name)
            .ok_or_else(|| UnknownModel(name.to_owned()))
    }
}

impl fmt::Display for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A model at work on one sequence.
pub struct Oracle(Box<dyn Predictor>);

impl Oracle {
    /// An oracle that has seen nothing yet.
    pub fn new(model: Model) -> Self {
        Self(match model {
            Model::Champion => Box::new(Champion::default()),
            Model::Last => Box::new(Last),
            Model::Frequent => Box::new(MostFrequent::default()),
            Model::Stride => Box::new(Stride::default()),
            Model::Ppm => Box::new(Ppm::default()),
            Model::Recurrence => Box::new(Recurrence::default()),
        })
    }

    /// Shows it the latest number of the sequence, and returns its prediction of the next.
    pub fn predict_after(&mut self, latest: Number) -> Number {
        self.0.predict_after(latest)
    }
}

impl fmt::Debug for Oracle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Oracle").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sequence(term: impl FnMut(i64) -> i64) -> Vec<Number> {
        (0..1000).map(term).map(Number::wrapping).collect()
    }

    #[test]
    fn each_simple_model_finds_its_own_kind_of_sequence_and_the_champion_finds_them_all() {
        let mut state = (3, 10);
        let recurrence = sequence(|_| {
            state = (state.1, (7 * state.1 + 11 * state.0 + 5) % 1000);
            state.0
        });
        let cases = [
            (Model::Last, sequence(|n| (n / 100) * (n / 100) * 37), 990),
            (
                Model::Frequent,
                sequence(|n| if n % 10 == 9 { n } else { 7 }),
                899,
            ),
            (Model::Stride, sequence(|n| 37 * n), 998),
            (
                Model::Ppm,
                sequence(|n| [5, 1, 5, 2, 5, 1, 9][n as usize % 7]),
                985,
            ),
            (Model::Recurrence, recurrence, 985),
        ];
        for (model, sequence, least) in cases {
            assert!(
                model.hits(&sequence) >= least,
                "{model}: {}",
                model.hits(&sequence)
            );
            assert!(
                Model::Champion.hits(&sequence) + 10 >= least,
                "the champion on {model}'s sequence"
            );
        }
    }

    #[test]
    fn models_are_parsed_from_their_names() {
        assert!(
            Model::ALL
                .iter()
                .all(|&model| model.name().parse() == Ok(model))
        );
        assert!(
            "best"
                .parse::<Model>()
                .unwrap_err()
                .to_string()
                .contains("champion, last")
        );
    }
}
