//! Counts, in each lane, how often each number of exact matches comes.
//!
//! A byte holds two counters of four bits. One look-up turns a number into the step for a pair of
//! counters, so two numbers cost two instructions. Zeros are not counted: they are the rest.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::packed::SIDE;
use super::vectors::{TABLE, Table, splat};
use crate::Board;

/// What four bits can count.
pub(super) const MOST_COUNTED: usize = 15;
const MOST_PAIRS: usize = Board::MAX_PEGS / 2;

/// Pair k counts the number 2k + 1 in its low half, and 2k + 2 in its high half.
const STEPS: [[u8; TABLE]; MOST_PAIRS] = {
    let (mut steps, mut pair) = ([[0; TABLE]; MOST_PAIRS], 0);
    while pair < MOST_PAIRS {
        steps[pair][2 * pair + 1] = 0x01;
        steps[pair][2 * pair + 2] = 0x10;
        pair += 1;
    }
    steps
};

pub(super) struct Tally<S: Simd> {
    simd: S,
    pairs: usize,
    counters: [u8x32<S>; MOST_PAIRS],
}

impl<S: Simd> Tally<S> {
    /// Counts the numbers up to twice `pairs`.
    #[inline(always)]
    pub(super) fn new(simd: S, pairs: usize) -> Self {
        Self {
            simd,
            pairs,
            counters: [splat(simd, 0); MOST_PAIRS],
        }
    }

    /// At most [`MOST_COUNTED`] times.
    #[inline(always)]
    pub(super) fn add(&mut self, exact: u8x32<S>) {
        for (counter, steps) in self.counters[..self.pairs].iter_mut().zip(&STEPS) {
            *counter += Table::new(self.simd, steps).get(exact);
        }
    }

    #[inline(always)]
    pub(super) fn add_to(&self, counts: &mut [u8x32<S>; SIDE]) {
        for (pair, &counter) in self.counters[..self.pairs].iter().enumerate() {
            counts[2 * pair + 1] += counter & 0xf;
            counts[2 * pair + 2] += counter >> 4;
        }
    }
}
