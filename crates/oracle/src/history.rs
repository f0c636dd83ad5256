//! The sequence so far, as the experts see it.

use crate::Number;
use crate::modulus::{MODULUS, RESIDUES};
use crate::profile::Profile;

/// How fast the estimate of each value's frequency forgets.
const MEMORY: f32 = 0.97;
/// After so many turns nothing is left of a value.
const FORGOTTEN_AFTER: usize = 600;

/// Polynomials in n, and binomials of it up to the 11th, repeat modulo 1000 after this many terms.
const POLYNOMIAL_PERIOD: usize = 8000;

/// Values are residues modulo 1000, so the number 1000 is 0.
pub(crate) struct History {
    pub(crate) values: Vec<u16>,
    /// What a hit on the latest value is worth: little if it was common, and 1 if it was new.
    pub(crate) surprise: f32,
    /// A bit for each of the champion's latest predictions that missed, the newest lowest.
    misses: u32,
    pub(crate) profile: Profile,
    /// For each value, its recent share, and when that was worked out.
    shares: Vec<(f32, usize)>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            values: Vec::new(),
            surprise: 1.0,
            misses: 0,
            profile: Profile::default(),
            shares: vec![(0.0, 0); RESIDUES],
        }
    }
}

impl History {
    pub(crate) fn push(&mut self, value: u16, was_predicted: bool) {
        let share = self.share(value);
        self.surprise = 0.08 + 0.92 * (1.0 - share).powi(4);
        self.shares[usize::from(value)] = (share * self.weight() * MEMORY + 1.0, self.len() + 1);
        self.values.push(value);
        self.profile.push(value);
        self.misses = self.misses << 1 | u32::from(!was_predicted);
    }

    /// How many of its last `turns` predictions the champion missed.
    pub(crate) fn missed_in_last(&self, turns: u32) -> u32 {
        (self.misses & ((1 << turns) - 1)).count_ones()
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
        Number::wrapping(self.back(lag)).get().into()
    }

    /// The n of the term to predict, kept small enough for its powers to fit.
    pub(crate) fn place(&self) -> i64 {
        (self.len() % POLYNOMIAL_PERIOD) as i64 + 1
    }

    /// The terms of a formula in which the one to predict is at `n`: numbers, or 0 where there are none.
    pub(crate) fn terms(&self, n: i64) -> impl Fn(char, [i64; 2]) -> i64 {
        move |_, [place, _]| {
            let value = self.values.get((self.len() as i64 + place - n) as usize);
            value.map_or(0, |&value| if value == 0 { MODULUS } else { value.into() })
        }
    }
}

fn decay(steps: usize) -> f32 {
    if steps < FORGOTTEN_AFTER {
        MEMORY.powi(steps as i32)
    } else {
        0.0
    }
}

pub(crate) fn residue(value: i64) -> u16 {
    value.rem_euclid(MODULUS) as u16
}

/// The number nearest 0 with the same residue.
pub(crate) fn signed(value: i64) -> i64 {
    const MOST_BELOW: i64 = MODULUS / 2 - 1;
    (value + MOST_BELOW).rem_euclid(MODULUS) - MOST_BELOW
}
