//! The sequence so far, as the experts see it.

use crate::habits::Habits;

/// How fast the estimate of each value's frequency forgets.
const MEMORY: f32 = 0.97;

/// Values are residues modulo 1000, so the number 1000 is 0.
pub(crate) struct History {
    pub(crate) values: Vec<u16>,
    /// What a hit on the latest value is worth: little if it was common, and 1 if it was new.
    pub(crate) surprise: f32,
    /// A bit for each of the champion's latest predictions that missed, the newest lowest.
    pub(crate) misses: u32,
    pub(crate) habits: Habits,
    /// For each value, its recent share, and when that was worked out.
    shares: Vec<(f32, usize)>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            values: Vec::new(),
            surprise: 1.0,
            misses: 0,
            habits: Habits::default(),
            shares: vec![(0.0, 0); 1000],
        }
    }
}

impl History {
    pub(crate) fn push(&mut self, value: u16, was_predicted: bool) {
        let share = self.share(value);
        self.surprise = 0.08 + 0.92 * (1.0 - share).powi(4);
        self.shares[usize::from(value)] = (share * self.weight() * MEMORY + 1.0, self.len() + 1);
        self.values.push(value);
        self.habits.push(value);
        self.misses = self.misses << 1 | u32::from(!was_predicted);
    }

    /// How much of the recent past is `value`, from 0 to 1.
    pub(crate) fn share(&self, value: u16) -> f32 {
        let (count, then) = self.shares[usize::from(value)];
        count * decay(self.len() - then) / self.weight()
    }

    fn weight(&self) -> f32 {
        (1.0 - decay(self.len())) / (1.0 - MEMORY) + 1.0
    }

    /// How many values there are, which is also the index of the one to predict.
    pub(crate) fn len(&self) -> usize {
        self.values.len()
    }

    pub(crate) fn latest(&self) -> u16 {
        self.values[self.len() - 1]
    }

    /// The value `lag` places before the one to predict, or 0 if there is none.
    pub(crate) fn back(&self, lag: usize) -> i64 {
        self.at(self.len() as i64 - lag as i64)
    }

    /// The value at `index`, or 0 if there is none.
    pub(crate) fn at(&self, index: i64) -> i64 {
        self.values
            .get(index as usize)
            .map_or(0, |&value| value.into())
    }

    /// Like [`History::back`], but as the number from 1 to 1000.
    pub(crate) fn number(&self, lag: usize) -> i64 {
        (self.back(lag) + 999) % 1000 + 1
    }
}

fn decay(steps: usize) -> f32 {
    if steps < 600 {
        MEMORY.powi(steps as i32)
    } else {
        0.0
    }
}

pub(crate) fn residue(value: i64) -> u16 {
    value.rem_euclid(1000) as u16
}

/// The number nearest 0 with the same residue.
pub(crate) fn signed(value: i64) -> i64 {
    (value + 499).rem_euclid(1000) - 499
}
