//! Trees in which each guess is the best by one criterion.

use rayon::prelude::*;

use crate::engine::Engine;
use crate::engine::criterion::Criterion;
use crate::engine::packed::{self, Packed};
use crate::engine::rank::{Best, Rank};
use crate::engine::symmetry::History;
use crate::monitor::{Clock, Stopped};
use crate::{Feedback, Summary, Tree};

/// Sets of at least this many secrets share their parts among the threads.
const SHARED: usize = 1000;
/// Smaller sets are done so soon that they need not look at the clock.
const TIMED: usize = 30;

pub(crate) struct Greedy<'e> {
    pub(crate) engine: &'e Engine,
    /// `None` plays the lowest possible secret.
    pub(crate) criterion: Option<Criterion>,
    pub(crate) clock: Clock<'e>,
}

/// The best guess that was seen before the time ran out.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Unfinished(pub(crate) Packed);

impl From<Unfinished> for Stopped {
    fn from(_: Unfinished) -> Self {
        Self
    }
}

impl Greedy<'_> {
    pub(crate) fn choose(
        &self,
        secrets: &[Packed],
        history: &History,
    ) -> Result<Packed, Unfinished> {
        let criterion = match self.criterion {
            Some(criterion) if secrets.len() > 2 => criterion,
            _ => return Ok(secrets[0]),
        };
        let mut best = Best(Rank::WORST);
        match self
            .engine
            .scan(secrets, history, criterion, self.clock, &mut best)
        {
            Ok(()) => Ok(best.0.guess()),
            Err(Stopped) if best.0 == Rank::WORST => Err(Unfinished(secrets[0])),
            Err(Stopped) => Err(Unfinished(best.0.guess())),
        }
    }

    /// The tree for `secrets`, and how it does on them.
    pub(crate) fn tree(
        &self,
        secrets: &[Packed],
        history: &History,
        first_guess: Option<Packed>,
    ) -> Result<(Tree, Summary), Stopped> {
        let mut summary = Summary::default();
        if secrets.len() < SHARED && first_guess.is_none() {
            let tree = self.small_tree(secrets, history, 1, &mut summary)?;
            self.clock.add_solved(secrets.len());
            return Ok((tree, summary));
        }
        self.clock.check()?;
        let guess = match first_guess {
            Some(guess) => guess,
            None => self.choose(secrets, history)?,
        };
        let partition = self.engine.partition(guess, secrets);
        let history = history.after(guess);
        if partition.wins {
            summary.count(1);
            self.clock.add_solved(1);
        }
        let parts: Vec<_> = partition.parts().collect();
        let solved: Vec<_> = parts
            .into_par_iter()
            .with_max_len(1)
            .map(|(feedback, part)| Ok((feedback, self.tree(part, &history, None)?)))
            .collect::<Result<_, Stopped>>()?;
        let mut branches = Vec::with_capacity(solved.len());
        for (feedback, (tree, of_part)) in solved {
            summary.add_branch(&of_part);
            branches.push((feedback, tree));
        }
        Ok((self.node(guess, branches), summary))
    }

    /// The same on one thread. The tree's first guess is guess number `turn` in `summary`.
    fn small_tree(
        &self,
        secrets: &[Packed],
        history: &History,
        turn: usize,
        summary: &mut Summary,
    ) -> Result<Tree, Stopped> {
        match *secrets {
            [only] => {
                summary.count(turn);
                return Ok(self.node(only, Vec::new()));
            }
            [first, second] => {
                summary.count(turn);
                summary.count(turn + 1);
                let feedback =
                    packed::Scorer::new(first, self.engine.board.pegs()).feedback(second);
                return Ok(self.node(first, vec![(feedback, self.node(second, Vec::new()))]));
            }
            _ if secrets.len() >= TIMED => self.clock.check()?,
            _ => {}
        }
        let guess = self.choose(secrets, history)?;
        let partition = self.engine.partition(guess, secrets);
        let history = history.after(guess);
        if partition.wins {
            summary.count(turn);
        }
        let mut branches = Vec::with_capacity(partition.parts().len());
        for (feedback, part) in partition.parts() {
            let tree = self.small_tree(part, &history, turn + 1, summary)?;
            branches.push((feedback, tree));
        }
        Ok(self.node(guess, branches))
    }

    fn node(&self, guess: Packed, branches: Vec<(Feedback, Tree)>) -> Tree {
        Tree::in_order(packed::to_code(guess, self.engine.board), branches)
    }
}
