//! The best guesses seen so far.

use super::packed::Packed;

/// Orders guesses: by cost, then possible secrets first, then by code. Lower is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(u128);

impl Rank {
    const WORST: Self = Self(u128::MAX);

    #[inline(always)]
    pub(crate) fn new(cost: u64, is_possible: bool, guess: Packed) -> Self {
        Self(u128::from(cost) << 64 | u128::from(!is_possible) << 32 | u128::from(guess))
    }

    #[inline(always)]
    pub(crate) fn cost(self) -> u64 {
        (self.0 >> 64) as u64
    }

    #[inline(always)]
    pub(crate) fn with_cost(self, cost: u64) -> Self {
        Self(u128::from(cost) << 64 | u128::from(self.0 as u64))
    }

    #[inline(always)]
    pub(crate) fn guess(self) -> Packed {
        self.0 as Packed
    }
}

/// Where a scan puts the guesses that it finds.
pub(crate) trait Collector {
    /// Only guesses that rank below this are wanted. It never rises.
    fn bar(&self) -> Rank;
    /// Takes a guess that ranks below the bar.
    fn take(&mut self, rank: Rank);
}

/// The one best guess.
pub(crate) struct Best(pub(crate) Rank);

impl Default for Best {
    fn default() -> Self {
        Self(Rank::WORST)
    }
}

impl Collector for Best {
    fn bar(&self) -> Rank {
        self.0
    }

    fn take(&mut self, rank: Rank) {
        self.0 = rank;
    }
}
