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

use crate::engine::Engine;
use crate::engine::packed::Packed;
use crate::search::Set;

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

    /// No set of `size` secrets costs less.
    #[inline]
    pub(crate) fn cost(self, size: usize, depth: Depth) -> u64 {
        let size = size as u64;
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

/// A quick bound for a whole problem. Where there are few different first guesses, it looks one
/// guess ahead.
pub(crate) fn of_position(engine: &Engine, root: Set<'_>, first_guess: Option<Packed>) -> u64 {
    let floor = Floor::of_pegs(engine.board.pegs());
    let after = |guess: Packed| {
        let parts: u64 = engine
            .scorer(guess)
            .partition(root.secrets)
            .parts()
            .map(|(_, part)| floor.cost(part.len(), root.depth.next()))
            .sum();
        root.secrets.len() as u64 + parts
    };
    let ahead = match first_guess {
        Some(guess) => after(guess),
        None if root.played.is_nothing() => engine.openings().map(after).min().unwrap_or(0),
        None => 0,
    };
    ahead
        .max(floor.cost(root.secrets.len(), root.depth))
        .min(IMPOSSIBLE)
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
