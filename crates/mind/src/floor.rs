//! What any set of secrets must cost, from its size alone.
//!
//! The cost of a set is the sum, over t = 0, 1, 2, ..., of the secrets not yet found after t
//! guesses. One guess finds at most one secret. If no guess makes more than p parts besides the
//! winning one, t guesses find at most 1 + p + ... + p^(t−1).
//!
//! Call a guess's *yield* its number of parts, plus one if it may be the secret. The secrets found
//! by one guess, added to those found by two, are at most the first guess's yield. So if no guess
//! yields more than q, then n secrets cost at least 3n − q. No guess yields more on a subset, so q
//! serves for subsets too.

use crate::engine::criterion::Criterion;

/// The cost of a set that cannot be solved in the guesses allowed. Sums of it do not overflow.
pub(crate) const IMPOSSIBLE: u64 = 1 << 40;

/// How many guesses are still allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Depth(pub(crate) u8);

impl Depth {
    pub(crate) const UNLIMITED: Self = Self(u8::MAX);

    /// A limit of 255 or more is none: no best strategy on any board is that deep.
    pub(crate) fn new(limit: Option<usize>) -> Self {
        limit
            .and_then(|guesses| u8::try_from(guesses).ok())
            .map_or(Self::UNLIMITED, Self)
    }

    /// What is left after one guess.
    pub(crate) fn next(self) -> Self {
        if self == Self::UNLIMITED {
            self
        } else {
            Self(self.0.saturating_sub(1))
        }
    }

    pub(crate) fn allows(self, guesses: usize) -> bool {
        self == Self::UNLIMITED || guesses <= self.0.into()
    }
}

/// A bound on how finely any guess splits a set, and so its subsets.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Floor {
    /// The p above.
    branches: u64,
    /// The q above.
    pub(crate) best_yield: u64,
}

impl Floor {
    /// From the number of feedbacks alone.
    pub(crate) fn of_pegs(pegs: usize) -> Self {
        // All but one peg exact and one near cannot happen, and the win is no branch.
        let branches = ((pegs + 1) * (pegs + 2) / 2 - 2) as u64;
        Self {
            branches,
            best_yield: branches + 2,
        }
    }

    pub(crate) fn with_best_yield(self, best_yield: u64) -> Self {
        Self {
            branches: self.branches.min(best_yield),
            best_yield,
        }
    }

    /// Ranks guesses by the floors of their parts, as far as the fourth guess.
    pub(crate) fn criterion(self) -> Criterion {
        Criterion::Floor {
            best_yield: self.best_yield as u8,
            branches: self.branches as u8,
        }
    }

    /// No larger set can be solved within `depth`, which is at least 1.
    pub(crate) fn capacity(self, depth: Depth) -> u64 {
        if depth.0 == 1 {
            return 1;
        }
        let mut found = self.best_yield.min(1 + self.branches);
        for _ in 2..depth.0 {
            found = self.branches.saturating_mul(found).saturating_add(1);
        }
        found
    }

    /// No set of `size` secrets costs less.
    #[inline]
    pub(crate) fn cost(self, size: usize, depth: Depth) -> u64 {
        let size = size as u64;
        // The secrets not yet found after 0, 1 and 2 guesses. The loop adds the later terms.
        let mut cost = size + size.saturating_sub(1) + size.saturating_sub(self.best_yield - 1);
        let (mut guesses, mut found) = (0, 0);
        while found < size {
            cost += if guesses > 2 { size - found } else { 0 };
            (guesses, found) = (guesses + 1, 1 + self.branches * found);
        }
        if depth.allows(guesses) {
            cost
        } else {
            IMPOSSIBLE
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_floor_is_the_cost_of_a_full_tree() {
        let floor = Floor::of_pegs(4);
        let costs = [0, 1, 2, 14, 15, 183, 184].map(|size| floor.cost(size, Depth::UNLIMITED));
        assert_eq!(costs, [0, 1, 3, 27, 30, 534, 538]);
        assert_eq!(
            [183, 184].map(|size| floor.cost(size, Depth(3))),
            [534, IMPOSSIBLE]
        );
    }
}
