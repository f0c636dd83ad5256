//! The fast path: looking through all the guesses for a set of secrets.
//!
//! A *scan* hands a collector every guess that ranks below its cutoff. The greedy strategies, the
//! search and the proof differ only in what they collect, and by which [`criterion`].
//!
//! Guesses are grouped by their multiset of colours ([`multisets`]). All the arrangements of one
//! have the same matches with a secret, which sorts the secrets into [`buckets`]; only the exact
//! matches differ from guess to guess. Two bounds follow that rule out most multisets unseen: that
//! of even splits, and the [`mean_bound`]. The arrangements of the rest are scored 32 at a time.
//! Sets that are [`small`] and [`large`] go about that differently.

mod buckets;
pub(crate) mod ceiling;
pub(crate) mod columns;
pub(crate) mod criterion;
mod large;
mod mean_bound;
mod multisets;
mod nibbles;
pub(crate) mod packed;
mod palette;
pub(crate) mod partition;
pub(crate) mod rank;
pub(crate) mod small;
pub(crate) mod symmetry;
#[cfg(test)]
mod tests;
pub(crate) mod vectors;

use std::cell::RefCell;

use self::criterion::Criterion;
use self::multisets::Catalogue;
use self::packed::Packed;
use self::palette::Palette;
use self::partition::{Partition, Scores};
use self::rank::{Collector, Wanted};
use self::symmetry::{History, Symmetry};
use self::vectors::Processor;
use crate::Board;
use crate::monitor::{Clock, Stopped};

thread_local! {
    static SMALL: RefCell<small::Scratch> = RefCell::default();
    static LARGE: RefCell<large::Scratch> = RefCell::default();
}

/// All that depends only on the board and the processor.
pub(crate) struct Engine {
    pub(crate) board: Board,
    pub(crate) possible_only: bool,
    pub(crate) processor: Processor,
    catalogue: Catalogue,
}

impl Engine {
    pub(crate) fn new(board: Board, possible_only: bool) -> Self {
        Self {
            board,
            possible_only,
            processor: Processor::new(board),
            catalogue: Catalogue::new(board),
        }
    }

    /// Gives `collector` every guess that ranks below its cutoff, or the lowest one that splits the
    /// secrets alike. They are in ascending order, and `history` left them.
    pub(crate) fn scan(
        &self,
        secrets: &[Packed],
        history: &History,
        criterion: Criterion,
        clock: Clock<'_>,
        collector: &mut dyn Collector,
    ) -> Result<(), Stopped> {
        let wanted = &mut Wanted::new(criterion.costs(), collector);
        if history.is_start() {
            for guess in self.openings() {
                let cost = wanted.costs.of_split(self.scores(guess, secrets).sizes());
                wanted.offer(cost, true, guess);
                clock.check()?;
            }
        } else if secrets.len() <= small::MOST_SECRETS {
            SMALL.with_borrow_mut(|scratch| {
                self.processor.run(small::Request {
                    engine: self,
                    secrets,
                    history,
                    wanted,
                    scratch,
                });
            });
        } else {
            LARGE.with_borrow_mut(|scratch| {
                large::scan(self, secrets, history, clock, wanted, scratch)
            })?;
        }
        Ok(())
    }

    pub(crate) fn scores(&self, guess: Packed, secrets: &[Packed]) -> Scores {
        Scores::new(self.processor, guess, secrets)
    }

    pub(crate) fn partition(&self, guess: Packed, secrets: &[Packed]) -> Partition {
        Partition::new(&self.scores(guess, secrets), secrets, self.board.pegs())
    }

    /// The symmetries that `history` leaves to `secrets`.
    pub(crate) fn symmetry(&self, secrets: &[Packed], history: &History) -> Symmetry {
        Symmetry::new(history, &Palette::of(self.board, secrets))
    }

    /// One first guess of each kind; any other differs only by a permutation of pegs and colours.
    pub(crate) fn openings(&self) -> impl Iterator<Item = Packed> {
        let (pegs, colours) = (self.board.pegs(), self.board.colours());
        let multisets = self.catalogue.multisets(colours.min(pegs));
        let never_rises = move |&code: &Packed| {
            let counts = packed::tally(code, pegs).to_be_bytes();
            counts
                .iter()
                .flat_map(|pair| [pair >> 4, pair & 0xf])
                .is_sorted_by(|a, b| a >= b)
        };
        multisets
            .all
            .iter()
            .map(|multiset| multiset.lowest)
            .filter(never_rises)
    }
}
