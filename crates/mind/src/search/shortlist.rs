//! The guesses that are worth playing out.

use std::hash::Hasher;

use rustc_hash::FxHasher;

use crate::engine::criterion::ONE_GUESS;
use crate::engine::packed::{PARTS, Packed};
use crate::engine::rank::{Collector, Rank};
use crate::engine::{Engine, small};

/// In larger sets, guesses of exactly equal cost are all but certain to be symmetric.
const COMPARED: usize = small::MOST_SECRETS;
/// Each doubling of the width adds one guess to the margin for every so many secrets.
const SECRETS_PER_GUESS: u64 = 100;

#[derive(Clone, Copy)]
struct Entry {
    rank: Rank,
    /// A hash of its split.
    signature: u64,
}

/// The best few guesses by [`Criterion::Estimate`](crate::engine::criterion::Criterion::Estimate)
/// that really differ.
pub(super) struct Shortlist<'a> {
    engine: &'a Engine,
    secrets: &'a [Packed],
    width: usize,
    /// A guess whose estimate is worse than the best by more than this is not worth playing out.
    margin: u64,
    /// By rank.
    entries: Vec<Entry>,
}

impl<'a> Shortlist<'a> {
    pub(super) fn new(engine: &'a Engine, secrets: &'a [Packed], width: usize) -> Self {
        let steps = u64::from(width.ilog2() + 1);
        let margin = ONE_GUESS * (secrets.len() as u64 * steps) / SECRETS_PER_GUESS;
        Self {
            engine,
            secrets,
            width,
            margin,
            entries: Vec::new(),
        }
    }

    pub(super) fn guesses(&self) -> Vec<Packed> {
        let Some(best) = self.entries.first() else {
            return Vec::new();
        };
        let most = best.rank.cost() + self.margin;
        self.entries
            .iter()
            .filter(|entry| entry.rank.cost() <= most)
            .map(|entry| entry.rank.guess())
            .collect()
    }

    /// A hash of which secrets stay together, whatever their feedback.
    fn signature(&self, guess: Packed) -> u64 {
        if self.width == 1 || self.secrets.len() > COMPARED {
            return 0;
        }
        let scores = self.engine.scores(guess, self.secrets);
        let mut first_of_part = [None; PARTS];
        let mut hasher = FxHasher::default();
        for (part, index) in scores.parts().zip(0u8..) {
            hasher.write_u8(*first_of_part[part].get_or_insert(index));
        }
        hasher.finish()
    }
}

impl Collector for Shortlist<'_> {
    fn cutoff(&self) -> Rank {
        let Some(&Entry { rank: best, .. }) = self.entries.first() else {
            return Rank::WORST;
        };
        // Up to this estimate the parts are single secrets and at most one pair, so it is exact.
        if best.cost() <= ONE_GUESS {
            return best;
        }
        let by_margin = Rank::first_at(best.cost() + self.margin + 1);
        match self.entries.get(self.width - 1) {
            Some(last) => last.rank.min(by_margin),
            None => by_margin,
        }
    }

    fn take(&mut self, rank: Rank) {
        if !rank.is_possible() && self.secrets.binary_search(&rank.guess()).is_ok() {
            return;
        }
        let signature = self.signature(rank.guess());
        let is_twin =
            |other: &Entry| other.rank.cost() == rank.cost() && other.signature == signature;
        if let Some(twin) = self.entries.iter().position(is_twin) {
            if self.entries[twin].rank <= rank {
                return;
            }
            self.entries.remove(twin);
        }
        let place = self.entries.partition_point(|other| other.rank < rank);
        self.entries.insert(place, Entry { rank, signature });
        self.entries.truncate(self.width);
    }
}
