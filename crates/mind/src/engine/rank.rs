//! The order of guesses, and where a scan puts those that it finds.

use super::criterion::Costs;
use super::packed::Packed;

/// Orders guesses: by cost, then possible secrets first, then by code. Lower is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(u128);

impl Rank {
    pub(crate) const WORST: Self = Self(u128::MAX);

    #[inline(always)]
    pub(crate) fn new(cost: u64, is_possible: bool, guess: Packed) -> Self {
        Self(u128::from(cost) << 64 | u128::from(!is_possible) << 32 | u128::from(guess))
    }

    /// Just the guesses that cost less than `cost` rank below this.
    #[inline(always)]
    pub(crate) fn first_at(cost: u64) -> Self {
        Self::new(cost, true, 0)
    }

    #[inline(always)]
    pub(crate) fn cost(self) -> u64 {
        (self.0 >> 64) as u64
    }

    #[inline(always)]
    pub(crate) fn is_possible(self) -> bool {
        self.0 >> 32 & 1 == 0
    }

    #[inline(always)]
    pub(crate) fn guess(self) -> Packed {
        self.0 as Packed
    }
}

/// Takes the guesses that a scan finds.
pub(crate) trait Collector {
    /// Only guesses that rank below this are wanted. It never rises.
    fn cutoff(&self) -> Rank;
    /// Takes a guess that ranks below the cutoff. It may come again, and a possible secret may
    /// come again as if it were not one.
    fn take(&mut self, rank: Rank);
}

/// The one best guess.
pub(crate) struct Best(pub(crate) Rank);

impl Collector for Best {
    fn cutoff(&self) -> Rank {
        self.0
    }

    fn take(&mut self, rank: Rank) {
        self.0 = rank;
    }
}

/// A collector as a kernel sees it, with its cutoff at hand.
pub(super) struct Wanted<'a> {
    pub(super) costs: &'static Costs,
    pub(super) cutoff: Rank,
    /// For guesses that cannot be the secret, and for those that can.
    budgets: [Budgets; 2],
    collector: &'a mut dyn Collector,
}

/// What a split may cost, by the code of its guess.
#[derive(Clone, Copy, Default)]
struct Budgets {
    /// Codes from this one on lose a tie with the cutoff.
    first_loser: u64,
    winner: Option<u64>,
    loser: Option<u64>,
}

impl Budgets {
    fn new(costs: &Costs, cutoff: Rank, is_possible: bool) -> Self {
        let winner = cutoff.cost().checked_sub(costs.penalty(is_possible));
        let loser = winner.and_then(|budget| budget.checked_sub(1));
        Self {
            first_loser: match (is_possible, cutoff.is_possible()) {
                (true, false) => u64::MAX,
                (false, true) => 0,
                _ => cutoff.guess().into(),
            },
            winner: winner.map(|budget| costs.tightened(budget)),
            loser: loser.map(|budget| costs.tightened(budget)),
        }
    }
}

impl<'a> Wanted<'a> {
    pub(super) fn new(costs: &'static Costs, collector: &'a mut dyn Collector) -> Self {
        let mut wanted = Self {
            costs,
            cutoff: Rank::WORST,
            budgets: Default::default(),
            collector,
        };
        wanted.set_cutoff(wanted.collector.cutoff());
        wanted
    }

    fn set_cutoff(&mut self, cutoff: Rank) {
        self.cutoff = cutoff;
        self.budgets =
            [false, true].map(|is_possible| Budgets::new(self.costs, cutoff, is_possible));
    }

    /// The most that a split may cost, for a guess from `lowest` up to be wanted.
    #[inline(always)]
    pub(super) fn budget(&self, may_be_possible: bool, lowest: Packed) -> Option<u64> {
        let budgets = &self.budgets[usize::from(may_be_possible)];
        if u64::from(lowest) < budgets.first_loser {
            budgets.winner
        } else {
            budgets.loser
        }
    }

    /// The rank of a guess whose split costs `cost`.
    #[inline(always)]
    pub(super) fn rank(&self, cost: u64, is_possible: bool, guess: Packed) -> Rank {
        Rank::new(cost + self.costs.penalty(is_possible), is_possible, guess)
    }

    #[inline(always)]
    pub(super) fn offer(&mut self, cost: u64, is_possible: bool, guess: Packed) {
        let rank = self.rank(cost, is_possible, guess);
        if rank < self.cutoff {
            self.collector.take(rank);
            let cutoff = self.collector.cutoff();
            if cutoff != self.cutoff {
                self.set_cutoff(cutoff);
            }
        }
    }
}
