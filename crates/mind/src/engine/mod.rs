//! The fast path: choosing among all guesses for a set of secrets.
//!
//! Guesses are grouped by their multiset of colours. Within a group a secret's total of matches is
//! constant, which sorts the secrets into buckets; only the exact matches differ from guess to
//! guess. That gives a cheap bound that rules most groups out (`scan`), and a vector kernel for the
//! rest (`kernel`). Colours that the game has not told apart are tried once (`symmetry`).

pub(crate) mod criterion;
pub(crate) mod greedy;
mod index;
mod kernel;
pub(crate) mod lanes;
pub(crate) mod multisets;
pub(crate) mod packed;
mod scan;
pub(crate) mod shortlist;
pub(crate) mod symmetry;
#[cfg(test)]
pub(crate) mod tests;

use fearless_simd::Level;
use rayon::prelude::*;

use self::multisets::Multisets;
use self::packed::{Packed, Scorer};
use self::symmetry::{Played, Symmetry};
use crate::{Board, Summary, Tree};

/// Sets of at least this many secrets share their parts among the threads.
const SHARED: usize = 1000;

/// All that depends only on the board and the processor.
pub(crate) struct Engine {
    pub(crate) board: Board,
    pub(crate) possible_only: bool,
    multisets: Multisets,
    level: Level,
}

impl Engine {
    pub(crate) fn new(board: Board, possible_only: bool) -> Self {
        Self {
            board,
            possible_only,
            multisets: Multisets::new(board),
            level: Level::new(),
        }
    }

    pub(crate) fn scorer(&self, guess: Packed) -> Scorer {
        Scorer::new(guess, self.board.pegs())
    }

    /// One first guess of each kind; any other differs only by a permutation of pegs and colours.
    pub(crate) fn openings(&self) -> impl Iterator<Item = Packed> {
        let symmetry = Symmetry::new(
            self.board,
            Played::default(),
            u16::MAX >> (16 - self.board.colours()),
        );
        let is_needed = move |&(index, _): &(usize, _)| {
            symmetry.redundant(&self.multisets.holders[index / 64]) >> (index % 64) & 1 == 0
        };
        self.multisets
            .all
            .iter()
            .enumerate()
            .filter(is_needed)
            .map(|(_, multiset)| multiset.lowest)
    }

    /// How a tree that was built for `secrets` does on them.
    pub(crate) fn summarise(&self, tree: &Tree, secrets: &[Packed]) -> Summary {
        let mut summary = Summary::default();
        self.count_wins(tree, secrets, 1, &mut summary);
        summary
    }

    fn count_wins(&self, tree: &Tree, secrets: &[Packed], turn: usize, summary: &mut Summary) {
        if tree.branches().len() == 0 {
            return summary.count(turn);
        }
        let partition = self
            .scorer(tree.guess().packed() as Packed)
            .partition(secrets);
        if partition.wins {
            summary.count(turn);
        }
        let branches = partition
            .parts()
            .zip(tree.branches())
            .map(|((_, part), (_, branch))| (branch, part));
        if secrets.len() < SHARED {
            return branches
                .for_each(|(branch, part)| self.count_wins(branch, part, turn + 1, summary));
        }
        let apart = |(branch, part)| {
            let mut own = Summary::default();
            self.count_wins(branch, part, turn + 1, &mut own);
            own
        };
        let summaries: Vec<Summary> = branches
            .collect::<Vec<_>>()
            .into_par_iter()
            .map(apart)
            .collect();
        summaries.iter().for_each(|other| summary.add(other));
    }
}
