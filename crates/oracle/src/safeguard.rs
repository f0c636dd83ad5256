//! Keeps the champion from trailing a simple model on noise, where its network may see patterns that
//! are not there.

use crate::Number;
use crate::model::Predictor;
use crate::simple::{MostFrequent, Ppm};

/// A hit counts for half after about 140 turns.
const MEMORY: f32 = 0.995;
/// A simple model answers only while it is this many hits ahead.
const LEAD: f32 = 3.0;
/// Keeps a count from subnormal numbers, which are slow.
const FLOOR: f32 = 1e-6;

#[derive(Default)]
pub(crate) struct Safeguard {
    frequent: MostFrequent,
    ppm: Ppm,
    /// The network's, and then each simple model's.
    tallies: [Tally; 3],
}

#[derive(Default, Clone, Copy)]
struct Tally {
    prediction: Option<Number>,
    hits: f32,
}

impl Safeguard {
    /// The network's `choice` of what follows `latest`, unless a simple model has been doing better.
    pub(crate) fn answer(&mut self, latest: Number, choice: Number) -> Number {
        let predictions = [
            choice,
            self.frequent.predict_after(latest),
            self.ppm.predict_after(latest),
        ];
        for (tally, prediction) in self.tallies.iter_mut().zip(predictions) {
            let is_hit = tally.prediction.replace(prediction) == Some(latest);
            tally.hits = (tally.hits * MEMORY).max(FLOOR) + f32::from(is_hit);
        }
        let [network, simple @ ..] = self.tallies;
        let ahead = simple
            .into_iter()
            .filter(|tally| tally.hits > network.hits + LEAD);
        let best = ahead.max_by(|one, other| one.hits.total_cmp(&other.hits));
        best.and_then(|tally| tally.prediction).unwrap_or(choice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_simple_model_answers_only_while_it_is_well_ahead() {
        let [seven, nine] = [7, 9].map(Number::wrapping);
        let mut safeguard = Safeguard::default();
        let answers: Vec<Number> = (0..6).map(|_| safeguard.answer(seven, nine)).collect();
        assert_eq!(answers, [nine, nine, nine, nine, seven, seven]);

        let mut safeguard = Safeguard::default();
        (0..50).for_each(|_| assert_eq!(safeguard.answer(seven, seven), seven));
        assert_eq!(safeguard.answer(seven, nine), nine);
    }
}
