//! The tree that reaches a proved optimum.

use super::attempt::Attempt;
use super::candidates::{Candidate, Expansion};
use super::{Proof, Worker};
use crate::engine::criterion::Criterion;
use crate::engine::packed::{self, Packed, Scorer};
use crate::greedy::Greedy;
use crate::monitor::{Clock, Stopped};
use crate::node::Node;
use crate::{Summary, Tree};

impl Proof<'_> {
    /// The first tree, in the order of the candidates, whose total is the optimum `cost`.
    pub(crate) fn tree(&self, cost: u64, clock: Clock<'_>) -> Result<(Tree, Summary), Stopped> {
        self.tree_of(self.root, self.first_guess, cost, &mut Worker::new(clock))
    }

    fn tree_of(
        &self,
        node: Node<'_>,
        first_guess: Option<Packed>,
        cost: u64,
        worker: &mut Worker<'_>,
    ) -> Result<(Tree, Summary), Stopped> {
        worker.clock.check()?;
        if first_guess.is_none() && cost <= 2 * node.size() {
            return self.plain_tree(node, cost);
        }
        let rows = self.rows_of(node.secrets);
        let expansion = &self.expand(node, &rows, self.floor, worker)?;
        let mut attempt = worker.spare.pop().unwrap_or_default();
        let mut reaches_cost = |candidate: Candidate, worker: &mut Worker<'_>| {
            let reached = self.try_guess(expansion, candidate, cost + 1, &mut attempt, worker)?;
            Ok::<_, Stopped>((reached <= cost).then_some(candidate.guess))
        };
        let mut guess = match first_guess.or(expansion.finest) {
            Some(obvious) => reaches_cost(Candidate::unbounded(obvious), worker)?,
            None => None,
        };
        if guess.is_none() {
            let mut candidates = self.candidates(expansion, cost + 1, worker)?.into_iter();
            guess = (candidates.find_map(|candidate| reaches_cost(candidate, worker).transpose()))
                .transpose()?;
        }
        let guess = guess.expect("some guess reaches a cost that is exact");
        let tree = self.tree_after(expansion, guess, &mut attempt, worker);
        worker.spare.push(attempt);
        tree
    }

    /// The tree of a set that costs at most two guesses a secret. Either some guess tells all the
    /// secrets apart, which is the shallower tree, or a possible one leaves a single pair.
    fn plain_tree(&self, node: Node<'_>, cost: u64) -> Result<(Tree, Summary), Stopped> {
        let by = |criterion| {
            let (engine, criterion, clock) = (self.engine, Some(criterion), Clock::default());
            Greedy {
                engine,
                criterion,
                clock,
            }
            .tree(node.secrets, node.history, None)
        };
        let (tree, summary) = by(Criterion::Collisions)?;
        if summary.total() == cost {
            Ok((tree, summary))
        } else {
            by(Criterion::Yield)
        }
    }

    /// `attempt` has the exact cost of each part.
    fn tree_after(
        &self,
        expansion: &Expansion<'_>,
        guess: Packed,
        attempt: &mut Attempt,
        worker: &mut Worker<'_>,
    ) -> Result<(Tree, Summary), Stopped> {
        let (node, board) = (expansion.node, self.engine.board);
        let (history, scorer) = (node.history.after(guess), Scorer::new(guess, board.pegs()));
        let (mut summary, mut branches) = (Summary::default(), Vec::new());
        if node.secrets.binary_search(&guess).is_ok() {
            summary.count(1);
        }
        for index in 0..attempt.parts.len() {
            let cost = attempt.parts[index].bound.cost;
            let part = node.part(attempt.secrets(expansion, index), &history);
            let (tree, of_part) = self.tree_of(part, None, cost, worker)?;
            summary.add_branch(&of_part);
            branches.push((scorer.feedback(part.secrets[0]), tree));
        }
        Ok((Tree::new(packed::to_code(guess, board), branches), summary))
    }
}
