//! Adds up the parts of many multisets at once, a bit for each.

use std::ops::{BitAnd, BitOr, BitXor};

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use crate::engine::vectors::{lanes_with, splat};

/// No yield has more binary digits.
const DIGITS: usize = 6;

/// A bit for each multiset.
pub(super) trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn is_empty(self) -> bool;
    /// A word of the same kind, with every bit `set` or not.
    fn filled(self, set: bool) -> Self;
}

impl Word for u64 {
    #[inline(always)]
    fn is_empty(self) -> bool {
        self == 0
    }

    #[inline(always)]
    fn filled(self, set: bool) -> Self {
        if set { Self::MAX } else { 0 }
    }
}

impl<S: Simd> Word for u8x32<S> {
    #[inline(always)]
    fn is_empty(self) -> bool {
        lanes_with(self, 0) == u32::MAX
    }

    #[inline(always)]
    fn filled(self, set: bool) -> Self {
        splat(self.simd, if set { u8::MAX } else { 0 })
    }
}

/// Counts one more in unary, as far as `most`, for the multisets that have a bit in `word`.
#[inline(always)]
pub(super) fn add_one<W: Word, const ROOM: usize>(at_least: &mut [W; ROOM], most: usize, word: W) {
    // A loop of a fixed length is unrolled early enough for the counts to stay in registers.
    for count in (1..ROOM).rev() {
        if count < most {
            at_least[count] = at_least[count] | (at_least[count - 1] & word);
        }
    }
    at_least[0] = at_least[0] | word;
}

/// A number for each bit of a word, in binary.
pub(super) struct Sums<W> {
    digits: [W; DIGITS],
    /// How many digits the board's yields can have.
    used: usize,
    pegs: usize,
    /// The multisets that some secret has.
    pub(super) possible: W,
}

impl<W: Word> Sums<W> {
    #[inline(always)]
    pub(super) fn new(empty: W, pegs: usize) -> Self {
        let most = (pegs + 1) * (pegs + 2) / 2;
        Self {
            digits: [empty; DIGITS],
            used: (most.ilog2() as usize + 1).min(DIGITS),
            pegs,
            possible: empty,
        }
    }

    /// Adds a bucket's count in unary, two words at a time. It has a word for each way to split.
    #[inline(always)]
    pub(super) fn add_bucket<const WAYS: usize>(&mut self, mut ones: [W; WAYS]) {
        if WAYS > self.pegs + 1 {
            return;
        }
        // In the last bucket, all but one peg exact cannot happen; but the win counts twice.
        if WAYS == self.pegs + 1 {
            ones[WAYS - 1] = ones[0];
            self.possible = ones[0];
        }
        for index in 0..WAYS.div_ceil(2) {
            let first = ones[2 * index];
            let second = match ones.get(2 * index + 1) {
                Some(&second) => second,
                None => first.filled(false),
            };
            let (odd, lowest) = (first ^ second, self.digits[0]);
            let mut carry = (first & second) | (odd & lowest);
            self.digits[0] = lowest ^ odd;
            for digit in &mut self.digits[1..self.used] {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
    }

    /// The largest sum of any of `multisets`, and those that have it.
    #[inline(always)]
    pub(super) fn largest(&self, multisets: W) -> (u64, W) {
        let (mut largest, mut leaders) = (0, multisets);
        for &digit in self.digits[..self.used].iter().rev() {
            let is_set = !(leaders & digit).is_empty();
            leaders = leaders & (digit | digit.filled(!is_set));
            largest = largest << 1 | u64::from(is_set);
        }
        (largest, leaders)
    }
}
