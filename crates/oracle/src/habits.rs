//! What the values so far have tended to be like, by which the mixer judges whether a vote is
//! plausible.

use crate::arithmetic::is_prime;
use crate::history::{residue, signed};

pub(crate) const HABITS: usize = 8;
const MOST_CLASSES: usize = 1000;
/// Counts are halved whenever they add up to this, so that habits can change.
const MEMORY: f32 = 96.0;

pub(crate) struct Habits {
    counts: Vec<[f32; HABITS]>,
    total: f32,
    is_seen: Vec<bool>,
    latest: i64,
}

impl Default for Habits {
    fn default() -> Self {
        Self {
            counts: vec![[0.0; HABITS]; MOST_CLASSES],
            total: 0.0,
            is_seen: vec![false; 1000],
            latest: 0,
        }
    }
}

impl Habits {
    pub(crate) fn push(&mut self, value: u16) {
        for (habit, class) in self.classes(value).into_iter().enumerate() {
            self.counts[class][habit] += 1.0;
        }
        self.total += 1.0;
        if self.total >= MEMORY {
            self.total /= 2.0;
            self.counts
                .as_flattened_mut()
                .iter_mut()
                .for_each(|count| *count = (*count / 2.0).max(1e-9));
        }
        self.is_seen[usize::from(value)] = true;
        self.latest = value.into();
    }

    /// For each habit, how usual it would be for `value` to come next, from 0 to 1.
    pub(crate) fn fit(&self, value: u16) -> [f32; HABITS] {
        let classes = self.classes(value);
        std::array::from_fn(|habit| {
            (self.counts[classes[habit]][habit] / (self.total + 1.0)).sqrt()
        })
    }

    fn classes(&self, value: u16) -> [usize; HABITS] {
        let (index, value) = (usize::from(value), i64::from(value));
        let step = signed(value - self.latest);
        let size = |number: i64| (number.abs() + 1).ilog2() as usize;
        [
            residue(step).into(),
            (step.signum() + 1) as usize,
            size(step),
            size(signed(value)),
            index % 6,
            index % 10,
            self.is_seen[index].into(),
            is_prime(value).into(),
        ]
    }
}
