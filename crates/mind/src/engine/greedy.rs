//! Trees in which each guess is the best by one criterion.

use rayon::prelude::*;

use super::criterion::Criterion;
use super::packed::{self, Packed};
use super::shortlist::Best;
use super::symmetry::Played;
use super::{Engine, SHARED};
use crate::{Monitor, Tree};

pub(crate) struct Greedy<'e> {
    pub(crate) engine: &'e Engine,
    /// `None` plays the lowest possible secret.
    pub(crate) criterion: Option<Criterion>,
}

impl Greedy<'_> {
    pub(crate) fn choose(&self, secrets: &[Packed], played: Played) -> Packed {
        match self.criterion {
            Some(criterion) if secrets.len() > 2 => {
                let mut best = Best::default();
                self.engine.scan(secrets, played, criterion, &mut best);
                best.0.guess()
            }
            _ => secrets[0],
        }
    }

    pub(crate) fn tree(
        &self,
        secrets: &[Packed],
        played: Played,
        first_guess: Option<Packed>,
        monitor: &Monitor,
    ) -> Tree {
        if secrets.len() < SHARED && first_guess.is_none() {
            let tree = self.small_tree(secrets, played);
            monitor.add_solved(secrets.len());
            return tree;
        }
        let board = self.engine.board;
        let guess = first_guess.unwrap_or_else(|| self.choose(secrets, played));
        let partition = self.engine.scorer(guess).partition(secrets);
        monitor.add_solved(partition.wins.into());
        let parts: Vec<_> = partition.parts().collect();
        let branch = |(feedback, part)| {
            (
                feedback,
                self.tree(part, played.and(guess, board), None, monitor),
            )
        };
        Tree::new(
            packed::to_code(guess, board),
            parts.into_par_iter().with_max_len(1).map(branch).collect(),
        )
    }

    fn small_tree(&self, secrets: &[Packed], played: Played) -> Tree {
        let board = self.engine.board;
        if let [only] = *secrets {
            return Tree::new(packed::to_code(only, board), Vec::new());
        }
        let guess = self.choose(secrets, played);
        let partition = self.engine.scorer(guess).partition(secrets);
        let branch = |(feedback, part)| (feedback, self.small_tree(part, played.and(guess, board)));
        Tree::new(
            packed::to_code(guess, board),
            partition.parts().map(branch).collect(),
        )
    }
}
