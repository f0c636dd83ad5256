//! How hard it is to raise a set's bound. This steers the proof, and proves nothing.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

/// A part that is past its expected gap is still taken to have this part of it left.
const LEAST_LEFT: f64 = 0.1;
/// Steps, as parts of the expected gap.
const FIRST_STEP: f64 = 0.15;
const LONGEST_STEP: f64 = 0.12;
const SHORTEST_STEP: f64 = 0.04;
/// A step should make the next this many times as dear: shorter ones repeat work, and longer ones
/// overshoot.
const GROWTH: f64 = 3.0;
/// Beyond so many, all paces are forgotten.
const MOST_PACES: usize = 1 << 18;

/// The work of finding a set's best yield. A unit is about the time to try a guess on a small set.
pub(super) const OF_A_LOOK: u64 = 4;

/// With less work than this, a guess is as soon tried again as noted.
pub(super) const WORTH_NOTING: u64 = 200;

/// The work of trying one guess on `size` secrets, with no search.
pub(super) fn of_a_try(size: u64) -> u64 {
    const SECRETS_PER_UNIT: u64 = 128;
    1 + size / SECRETS_PER_UNIT
}

/// The work of listing the candidates for `size` secrets.
pub(super) fn of_a_scan(size: u64) -> u64 {
    const SETTING_UP: u64 = 20;
    const SECRETS_PER_UNIT: u64 = 3;
    SETTING_UP + size / SECRETS_PER_UNIT
}

/// By how much a set of `size` usually costs more than its floor. Measured on five pegs.
fn expected_gap(size: usize) -> f64 {
    let size = size as f64;
    match size {
        ..200.0 => 0.0024 * size * size,
        ..400.0 => 96.0 + 0.65 * (size - 200.0),
        ..1000.0 => 226.0 + 0.273 * (size - 400.0),
        _ => 0.39 * size,
    }
}

/// How much more a set of `size` is expected to cost, once `proved` is known above its floor.
pub(super) fn gap_left(size: usize, proved: u64) -> f64 {
    let expected = expected_gap(size);
    (expected - proved as f64).max(LEAST_LEFT * expected)
}

/// How a set's bound has been rising.
#[derive(Debug, Clone, Copy)]
pub(super) struct Pace {
    /// The work that the next unit is expected to take.
    pub(super) rate: f64,
    /// How much to ask for next.
    pub(super) step: u64,
}

impl Pace {
    /// For a set of `size`, of which `proved` is known above its floor.
    pub(super) fn first(size: usize, proved: u64) -> Self {
        let (expected, proved) = (expected_gap(size), proved as f64);
        let step = (FIRST_STEP * expected - proved).max(SHORTEST_STEP * expected);
        Self {
            rate: 0.0,
            step: step.ceil() as u64,
        }
    }

    /// The pace after `work` has raised the bound by `gain`.
    pub(super) fn after(self, size: usize, work: u64, gain: u64) -> Self {
        let expected = expected_gap(size);
        let rate = work as f64 / gain.max(1) as f64;
        // A step that was cut short repeats as much work for less, and says little.
        if gain < self.step {
            let rate = (work as f64 / self.step as f64).max(self.rate);
            return Self { rate, ..self };
        }
        let step = if self.rate > 0.0 && rate > self.rate {
            self.step as f64 * GROWTH.ln() / (rate / self.rate).ln()
        } else {
            f64::INFINITY
        };
        let step = step.clamp(SHORTEST_STEP * expected, LONGEST_STEP * expected);
        Self {
            rate,
            step: step.ceil() as u64,
        }
    }
}

/// Paces by a hash of their set.
#[derive(Default)]
pub(super) struct Paces(Mutex<FxHashMap<u64, Pace>>);

impl Paces {
    pub(super) fn get(&self, hash: u64) -> Option<Pace> {
        let paces = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        paces.get(&hash).copied()
    }

    pub(super) fn put(&self, hash: u64, pace: Pace) {
        let mut paces = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if paces.len() >= MOST_PACES {
            paces.clear();
        }
        paces.insert(hash, pace);
    }
}
