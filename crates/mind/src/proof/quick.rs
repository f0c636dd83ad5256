//! Bounds on a set's cost that look only one guess ahead. See [`crate::floor`] for yields.

use super::{Bound, Proof, Worker, effort};
use crate::engine::criterion::Criterion;
use crate::engine::packed::Packed;
use crate::engine::rank::{Collector, Rank};
use crate::floor::Floor;
use crate::monitor::Stopped;
use crate::node::Node;

/// Finds the lowest cost of any guess, whichever has it.
struct LeastCost {
    /// Of the best guess so far; or at first, one more than any that is of interest.
    cost: u64,
    /// No guess costs less, so the scan can end there.
    known: u64,
    guess: Packed,
}

impl Collector for LeastCost {
    fn cutoff(&self) -> Rank {
        Rank::first_at(if self.cost <= self.known {
            0
        } else {
            self.cost
        })
    }

    fn take(&mut self, rank: Rank) {
        (self.cost, self.guess) = (rank.cost(), rank.guess());
    }
}

impl Proof<'_> {
    /// The best yield of any guess, and one that has it. `floor` is that of a superset.
    pub(super) fn best_yield(
        &self,
        node: Node<'_>,
        floor: Floor,
        worker: &mut Worker<'_>,
    ) -> Result<(u64, Packed), Stopped> {
        self.best_yield_from(0, node, floor, worker)
    }

    /// The same, but a yield below `least` is taken to be `least`, which is quicker.
    fn best_yield_from(
        &self,
        least: u64,
        node: Node<'_>,
        floor: Floor,
        worker: &mut Worker<'_>,
    ) -> Result<(u64, Packed), Stopped> {
        worker.work += effort::OF_A_LOOK;
        let perfect = node.size() + 1;
        let mut found = LeastCost {
            cost: perfect - least,
            guess: node.secrets[0],
            known: perfect.saturating_sub(floor.best_yield),
        };
        self.engine.scan(
            node.secrets,
            node.history,
            Criterion::Yield,
            worker.clock,
            &mut found,
        )?;
        Ok((perfect - found.cost, found.guess))
    }

    /// The bound 3n − q, which for small sets is often exact. It may stop at `enough` above `floor`.
    pub(super) fn bound_by_yield(
        &self,
        node: Node<'_>,
        floor: Floor,
        enough: u64,
        worker: &mut Worker<'_>,
    ) -> Result<Bound, Stopped> {
        let size = node.secrets.len();
        if size <= 2 {
            return Ok(Bound::of_size(size, node.depth, floor));
        }
        // Yields from the set's size up must be real ones, since they make the bound exact.
        let least = floor.best_yield.saturating_sub(enough).min(node.size() - 1);
        let (best_yield, _) = self.best_yield_from(least, node, floor, worker)?;
        // A guess that yields n or more leaves single secrets and at most one pair, which meets the
        // bound.
        let guesses_needed = if best_yield > node.size() { 2 } else { 3 };
        Ok(Bound {
            cost: self
                .floor
                .with_best_yield(best_yield)
                .cost(size, node.depth),
            is_exact: best_yield >= node.size() && node.depth.allows(guesses_needed),
        })
    }
}
