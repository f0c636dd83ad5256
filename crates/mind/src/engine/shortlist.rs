//! The best guesses seen so far.

use super::Engine;
use super::criterion::ONE_GUESS;
use super::packed::{PARTS, Packed};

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
    pub(crate) fn is_possible(self) -> bool {
        self.0 >> 32 & 1 == 0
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

/// The best few guesses by [`Criterion::Estimate`](super::criterion::Criterion::Estimate) that
/// really differ.
pub(crate) struct Shortlist<'a> {
    engine: &'a Engine,
    secrets: &'a [Packed],
    width: usize,
    /// A guess whose estimate is worse than the best by more than this is not worth playing out.
    margin: u64,
    /// In order, each with a hash of its split.
    ranks: Vec<(Rank, u64)>,
}

impl<'a> Shortlist<'a> {
    /// In larger sets, guesses of exactly equal cost are all but certain to be symmetric.
    const COMPARED: usize = 80;

    pub(crate) fn new(engine: &'a Engine, secrets: &'a [Packed], width: usize) -> Self {
        let margin = ONE_GUESS * (secrets.len() as u64 * u64::from(width.ilog2() + 1)) / 100;
        Self {
            engine,
            secrets,
            width,
            margin,
            ranks: Vec::new(),
        }
    }

    pub(crate) fn guesses(&self) -> Vec<Packed> {
        let dearest = self
            .ranks
            .first()
            .map_or(0, |best| best.0.cost() + self.margin);
        self.ranks
            .iter()
            .filter(|(rank, _)| rank.cost() <= dearest)
            .map(|(rank, _)| rank.guess())
            .collect()
    }

    /// A hash of which secrets stay together, whatever their feedback.
    fn signature(&self, guess: Packed) -> u64 {
        if self.width == 1 || self.secrets.len() > Self::COMPARED {
            return 0;
        }
        let scorer = self.engine.scorer(guess);
        let mut first_of_part = [None; PARTS];
        let labels = self
            .secrets
            .iter()
            .zip(0u8..)
            .map(|(&secret, index)| *first_of_part[scorer.part(secret)].get_or_insert(index));
        labels.fold(0, |hash: u64, label| {
            (hash.rotate_left(5) ^ u64::from(label)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        })
    }
}

impl Collector for Shortlist<'_> {
    fn bar(&self) -> Rank {
        let Some(&(best, _)) = self.ranks.first() else {
            return Rank::WORST;
        };
        // Up to this estimate the parts are single secrets and at most one pair, so it is exact.
        if best.cost() <= ONE_GUESS {
            return best;
        }
        let by_margin = Rank::new(best.cost() + self.margin + 1, true, 0);
        self.ranks
            .get(self.width - 1)
            .map_or(by_margin, |&(last, _)| last.min(by_margin))
    }

    fn take(&mut self, rank: Rank) {
        let signature = self.signature(rank.guess());
        if let Some(twin) = self
            .ranks
            .iter()
            .position(|other| other.0.cost() == rank.cost() && other.1 == signature)
        {
            if self.ranks[twin].0 <= rank {
                return;
            }
            self.ranks.remove(twin);
        }
        self.ranks.insert(
            self.ranks.partition_point(|other| other.0 < rank),
            (rank, signature),
        );
        self.ranks.truncate(self.width);
    }
}
