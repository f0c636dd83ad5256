//! The simple models: honest baselines, each with one idea.

use rustc_hash::FxHashMap;

use crate::Number;
use crate::model::Predictor;
use crate::regression::Regression;

/// Repeats the latest number.
pub(crate) struct Last;

impl Predictor for Last {
    fn predict_after(&mut self, latest: Number) -> Number {
        latest
    }
}

/// Gives the most frequent number so far, the latest to get there on a tie.
#[derive(Default)]
pub(crate) struct MostFrequent {
    counts: FxHashMap<Number, u64>,
    leader: Option<(Number, u64)>,
}

impl Predictor for MostFrequent {
    fn predict_after(&mut self, latest: Number) -> Number {
        let count = self.counts.entry(latest).or_default();
        *count += 1;
        self.leader.take_if(|&mut (_, most)| *count >= most);
        self.leader.get_or_insert((latest, *count)).0
    }
}

/// Repeats the latest difference.
#[derive(Default)]
pub(crate) struct Stride(Option<Number>);

impl Predictor for Stride {
    fn predict_after(&mut self, latest: Number) -> Number {
        let previous = self.0.replace(latest).unwrap_or(latest);
        Number::wrapping(2 * i64::from(latest.get()) - i64::from(previous.get()))
    }
}

/// Gives what most often followed the longest context that has been seen before.
#[derive(Default)]
pub(crate) struct Ppm {
    /// The latest numbers, ten bits each, the newest lowest.
    context: u64,
    counts: FxHashMap<(u64, Number), u32>,
    leaders: FxHashMap<u64, (Number, u32)>,
}

impl Ppm {
    const LONGEST: u32 = 5;
    const BITS_OF_A_NUMBER: u32 = 10;
    /// Forgetting at this size bounds the memory on endless noise.
    const MOST_COUNTS: usize = 400_000;

    /// The contexts that end at the latest number, longest first. No number is 0, so lengths do not
    /// clash.
    fn contexts(&self) -> impl Iterator<Item = u64> + use<> {
        let context = self.context;
        (0..=Self::LONGEST)
            .rev()
            .map(move |length| context & ((1 << (Self::BITS_OF_A_NUMBER * length)) - 1))
    }
}

impl Predictor for Ppm {
    fn predict_after(&mut self, latest: Number) -> Number {
        if self.counts.len() > Self::MOST_COUNTS {
            self.counts.clear();
            self.leaders.clear();
        }
        for context in self.contexts() {
            let count = self.counts.entry((context, latest)).or_default();
            *count = count.saturating_add(1);
            let leader = self.leaders.entry(context).or_insert((latest, 0));
            if *count >= leader.1 {
                *leader = (latest, *count);
            }
        }
        self.context = self.context << Self::BITS_OF_A_NUMBER | u64::from(latest.get());
        self.contexts()
            .find_map(|context| self.leaders.get(&context))
            .map_or(latest, |leader| leader.0)
    }
}

/// Fits a linear recurrence modulo 1000, with a constant term, and follows the shortest that holds.
pub(crate) struct Recurrence {
    /// 1, and then the latest numbers, the newest first.
    features: Vec<u16>,
    fits: [Fit; Self::ORDERS.len()],
}

struct Fit {
    regression: Regression,
    /// The last prediction, if one was made, and whether it was forced.
    prediction: Option<(u16, bool)>,
    streak: u64,
}

impl Recurrence {
    const ORDERS: [usize; 6] = [1, 2, 3, 5, 8, 14];
}

impl Default for Recurrence {
    fn default() -> Self {
        Self {
            features: vec![1],
            fits: Self::ORDERS.map(|order| Fit {
                regression: Regression::new(order + 1),
                prediction: None,
                streak: 0,
            }),
        }
    }
}

impl Predictor for Recurrence {
    fn predict_after(&mut self, latest: Number) -> Number {
        let value = latest.residue();
        self.features.insert(1, value);
        self.features
            .truncate(Self::ORDERS[Self::ORDERS.len() - 1] + 1);
        for (fit, order) in self.fits.iter_mut().zip(Self::ORDERS) {
            if let Some((predicted, is_forced)) = fit.prediction {
                fit.regression.learn(value);
                if is_forced {
                    fit.streak = if predicted == value {
                        fit.streak + 1
                    } else {
                        0
                    };
                }
            }
            fit.prediction = self
                .features
                .get(..=order)
                .map(|features| fit.regression.predict(features));
        }
        let forced = self
            .fits
            .iter()
            .rev()
            .filter_map(|fit| match fit.prediction {
                Some((value, true)) => Some((fit.streak, value)),
                _ => None,
            });
        forced
            .max_by_key(|&(streak, _)| streak)
            .map_or(latest, |(_, value)| Number::wrapping(value.into()))
    }
}
