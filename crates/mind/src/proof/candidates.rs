//! The guesses that may bring a set below a target, and the order in which to try them.

use super::lower::LOWERED_BELOW;
use super::split::{Split, Splitter};
use super::{Proof, Worker, effort};
use crate::engine::ceiling::Row;
use crate::engine::criterion::Criterion;
use crate::engine::packed::Packed;
use crate::engine::rank::{Collector, Rank};
use crate::engine::small;
use crate::floor::Floor;
use crate::monitor::Stopped;
use crate::node::Node;

/// From this size on, the bounds tell good guesses apart too poorly to order them.
const ESTIMATED: usize = 1000;

/// A guess that may cost less than the target.
#[derive(Debug, Clone, Copy)]
pub(super) struct Candidate {
    pub(super) guess: Packed,
    /// It costs at least this.
    pub(super) bound: u64,
    /// Orders the candidates, and proves nothing.
    estimate: u64,
}

impl Candidate {
    /// A guess of which nothing is known.
    pub(super) fn unbounded(guess: Packed) -> Self {
        Self {
            guess,
            bound: 0,
            estimate: 0,
        }
    }
}

/// A set that is ready for its guesses to be tried.
pub(super) struct Expansion<'n> {
    pub(super) node: Node<'n>,
    pub(super) splitter: Splitter<'n>,
    /// A guess of the best yield, if that has been looked for.
    pub(super) finest: Option<Packed>,
    /// Holds for all the set's subsets.
    pub(super) floor: Floor,
}

struct AllBelow {
    cutoff: Rank,
    ranks: Vec<Rank>,
}

impl Collector for AllBelow {
    fn cutoff(&self) -> Rank {
        self.cutoff
    }

    fn take(&mut self, rank: Rank) {
        self.ranks.push(rank);
    }
}

impl Proof<'_> {
    /// `floor` is that of a superset.
    pub(super) fn expand<'n>(
        &'n self,
        node: Node<'n>,
        rows: &'n [Row],
        mut floor: Floor,
        worker: &mut Worker<'_>,
    ) -> Result<Expansion<'n>, Stopped> {
        let (ceilings, mut finest) = (self.ceilings.as_ref(), None);
        if let Some(ceilings) = ceilings.filter(|_| node.secrets.len() >= LOWERED_BELOW) {
            floor =
                floor.with_best_yield(ceilings.of(rows, floor.best_yield).min(floor.best_yield));
        }
        if ceilings.is_none() || node.secrets.len() <= small::MOST_SECRETS {
            let (best_yield, guess) = self.best_yield(node, floor, worker)?;
            (floor, finest) = (floor.with_best_yield(best_yield), Some(guess));
        }
        Ok(Expansion {
            node,
            splitter: Splitter::new(self.engine, node.secrets, ceilings, rows, floor.best_yield),
            finest,
            floor,
        })
    }

    /// One of each family of the guesses that rank below `cutoff`, in order of code.
    pub(super) fn ranks_below(
        &self,
        node: Node<'_>,
        criterion: Criterion,
        cutoff: Rank,
        worker: &mut Worker<'_>,
    ) -> Result<Vec<Rank>, Stopped> {
        let mut found = AllBelow {
            cutoff,
            ranks: Vec::new(),
        };
        self.engine.scan(
            node.secrets,
            node.history,
            criterion,
            worker.clock,
            &mut found,
        )?;
        let mut ranks = found.ranks;
        ranks.sort_unstable_by_key(|rank| (rank.guess(), rank.cost()));
        ranks.dedup_by_key(|rank| rank.guess());
        // The scan of a large set has done this already.
        if node.secrets.len() <= small::MOST_SECRETS && !node.history.is_start() {
            let symmetry = self.engine.symmetry(node.secrets, node.history);
            if !symmetry.is_trivial() {
                ranks.retain(|rank| symmetry.lowest(rank.guess()) == rank.guess());
            }
        }
        worker.work += effort::of_a_scan(node.size());
        Ok(ranks)
    }

    /// One of each family of the guesses whose parts' floors stay below `target`, the likeliest
    /// first. The order depends only on the node and the target.
    pub(super) fn candidates(
        &self,
        expansion: &Expansion<'_>,
        target: u64,
        worker: &mut Worker<'_>,
    ) -> Result<Vec<Candidate>, Stopped> {
        let node = expansion.node;
        let perfect = 2 * node.size() - 1;
        let criterion = expansion.floor.criterion();
        // A guess that splits nothing only wastes a turn.
        let useless = criterion.costs().of_part(node.secrets.len()) + 1;
        let cutoff = Rank::first_at(target.saturating_sub(perfect).min(useless));
        let ranks = self.ranks_below(node, criterion, cutoff, worker)?;

        let mut split = Split::default();
        let mut candidates = Vec::with_capacity(ranks.len());
        for rank in ranks {
            let estimate = if node.secrets.len() >= ESTIMATED {
                worker.clock.check()?;
                expansion.splitter.split(rank.guess(), &mut split);
                estimate(&split, rank.is_possible())
            } else {
                rank.cost()
            };
            candidates.push(Candidate {
                guess: rank.guess(),
                bound: perfect + rank.cost(),
                estimate,
            });
        }
        candidates.sort_by_key(|candidate| candidate.estimate);
        Ok(candidates)
    }
}

fn estimate(split: &Split, is_possible: bool) -> u64 {
    let costs = Criterion::Estimate.costs();
    costs.of_split(split.pieces.iter().map(|piece| piece.size as u32)) + costs.penalty(is_possible)
}
