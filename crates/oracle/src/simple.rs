//! The simple models: honest baselines, each with one idea.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::Number;
use crate::model::Predictor;
use crate::regression::Regression;

/// Repeats the latest number.
#[derive(Default)]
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

/// Runs another predictor on the differences between neighbours.
#[derive(Default)]
pub(crate) struct OnDifferences<P> {
    previous: Option<Number>,
    inner: P,
}

impl<P: Predictor> Predictor for OnDifferences<P> {
    fn predict_after(&mut self, latest: Number) -> Number {
        let Some(previous) = self.previous.replace(latest) else { return latest };
        let difference = Number::wrapping(i64::from(latest.get()) - i64::from(previous.get()));
        Number::wrapping(i64::from(latest.get() + self.inner.predict_after(difference).get()))
    }
}

/// Repeats the latest difference.
pub(crate) type Stride = OnDifferences<Last>;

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
    /// Forgetting at this size bounds the memory on endless noise.
    const MOST_COUNTS: usize = 400_000;

    /// The contexts that end at the latest number, longest first. No number is 0, so lengths do not clash.
    fn contexts(&self) -> impl Iterator<Item = u64> + use<> {
        let context = self.context;
        (0..=Self::LONGEST).rev().map(move |length| context & ((1 << (10 * length)) - 1))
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
        self.context = self.context << 10 | u64::from(latest.get());
        self.contexts().find_map(|context| self.leaders.get(&context)).map_or(latest, |leader| leader.0)
    }
}

/// Fits a linear recurrence modulo 1000, with a constant term, and follows the shortest that holds.
#[derive(Default)]
pub(crate) struct Recurrence {
    /// The latest numbers, the newest first.
    recent: VecDeque<u16>,
    fits: [Fit; Self::ORDERS.len()],
}

#[derive(Default)]
struct Fit {
    regression: Regression,
    prediction: Option<u16>,
    streak: u64,
}

impl Recurrence {
    const ORDERS: [usize; 6] = [1, 2, 3, 5, 8, 14];

    fn features(&self, order: usize) -> Option<Vec<u16>> {
        (self.recent.len() >= order)
            .then(|| [1].into_iter().chain(self.recent.iter().copied().take(order)).collect())
    }
}

impl Predictor for Recurrence {
    fn predict_after(&mut self, latest: Number) -> Number {
        let value = latest.get() % 1000;
        let before = Self::ORDERS.map(|order| self.features(order));
        self.recent.push_front(value);
        self.recent.truncate(Self::ORDERS[Self::ORDERS.len() - 1]);
        let after = Self::ORDERS.map(|order| self.features(order));
        for ((fit, before), after) in self.fits.iter_mut().zip(before).zip(after) {
            match fit.prediction {
                Some(predicted) if predicted == value => fit.streak += 1,
                Some(_) => fit.streak = 0,
                None => {}
            }
            if let Some(features) = before {
                fit.regression.learn(&features, value);
            }
            fit.prediction = after.and_then(|features| fit.regression.forced(&features));
        }
        let best = self.fits.iter().rev().filter(|fit| fit.prediction.is_some()).max_by_key(|fit| fit.streak);
        best.and_then(|fit| fit.prediction).map_or(latest, |value| Number::wrapping(value.into()))
    }
}
