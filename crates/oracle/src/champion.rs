//! The champion: the simple models, of which it follows whichever has been right most often of late.

use crate::Number;
use crate::model::Predictor;
use crate::simple::{Last, MostFrequent, OnDifferences, Ppm, Recurrence, Stride};

/// The share of a member's score that is left after each turn.
const MEMORY: f32 = 0.97;

struct Member {
    predictor: Box<dyn Predictor>,
    prediction: Option<Number>,
    score: f32,
}

pub(crate) struct Champion(Vec<Member>);

impl Default for Champion {
    fn default() -> Self {
        let predictors: [Box<dyn Predictor>; 6] = [
            Box::new(Last),
            Box::new(MostFrequent::default()),
            Box::new(Stride::default()),
            Box::new(OnDifferences::<Ppm>::default()),
            Box::new(Ppm::default()),
            Box::new(Recurrence::default()),
        ];
        Self(
            predictors
                .into_iter()
                .map(|predictor| Member { predictor, prediction: None, score: 0.0 })
                .collect(),
        )
    }
}

impl Predictor for Champion {
    fn predict_after(&mut self, latest: Number) -> Number {
        for member in &mut self.0 {
            member.score = member.score * MEMORY + f32::from(member.prediction == Some(latest));
            member.prediction = Some(member.predictor.predict_after(latest));
        }
        let leader = self.0.iter().max_by(|one, other| one.score.total_cmp(&other.score));
        leader.and_then(|member| member.prediction).unwrap_or(latest)
    }
}
