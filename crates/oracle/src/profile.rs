//! What the values so far have tended to be like, by which the mixer judges whether a vote is
//! plausible.

use crate::arithmetic::is_prime;
use crate::history::{residue, signed};
use crate::modulus::RESIDUES;

pub(crate) const TRAITS: usize = 8;
/// Counts are halved whenever they add up to this, so that the profile can change.
const MEMORY: f32 = 96.0;
/// Keeps a count from subnormal numbers, which are slow.
const FLOOR: f32 = 1e-9;

pub(crate) struct Profile {
    /// For each class and each trait, how often a value has fallen in it.
    counts: Vec<[f32; TRAITS]>,
    total: f32,
    is_seen: Vec<bool>,
    latest: i64,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            counts: vec![[0.0; TRAITS]; RESIDUES],
            total: 0.0,
            is_seen: vec![false; RESIDUES],
            latest: 0,
        }
    }
}

impl Profile {
    pub(crate) fn push(&mut self, value: u16) {
        for (index, class) in self.classes(value).into_iter().enumerate() {
            self.counts[class][index] += 1.0;
        }
        self.total += 1.0;
        if self.total >= MEMORY {
            self.total /= 2.0;
            for count in self.counts.as_flattened_mut() {
                *count = (*count / 2.0).max(FLOOR);
            }
        }
        self.is_seen[usize::from(value)] = true;
        self.latest = value.into();
    }

    /// For each trait, how usual it would be for `value` to come next, from 0 to 1.
    pub(crate) fn fit(&self, value: u16) -> [f32; TRAITS] {
        let classes = self.classes(value);
        std::array::from_fn(|index| {
            (self.counts[classes[index]][index] / (self.total + 1.0)).sqrt()
        })
    }

    /// The class of `value` by each trait.
    fn classes(&self, value: u16) -> [usize; TRAITS] {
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
