//! Whether a set can be solved at all in the guesses allowed.
//!
//! Until some tree is known, no bound on a total can refute a guess. This search ignores totals. It
//! tries only the guesses whose largest part could fit, and looks at that part first.

use super::memo::Key;
use super::{Bound, Proof, Worker};
use crate::engine::criterion::Criterion;
use crate::engine::packed::Packed;
use crate::engine::rank::{Best, Rank};
use crate::floor::{Depth, Floor, IMPOSSIBLE};
use crate::monitor::Stopped;
use crate::node::Node;

impl Proof<'_> {
    /// Whether `target` is above what any tree for `node` costs, so that only the depth can fail.
    pub(super) fn only_depth_matters(node: Node<'_>, target: u64) -> bool {
        node.depth != Depth::UNLIMITED && target > node.size() * u64::from(node.depth.0)
    }

    /// A guess from which every secret can be found in time. `floor` holds for `node`.
    pub(super) fn finishing_guess(
        &self,
        node: Node<'_>,
        floor: Floor,
        worker: &mut Worker<'_>,
    ) -> Result<Option<Packed>, Stopped> {
        if node.size() <= node.depth.0.into() {
            return Ok(Some(node.secrets[0]));
        }
        let key = Key::new(node.secrets, node.depth);
        let is_known_impossible = self
            .memo
            .get(key)
            .is_some_and(|known| known.cost >= IMPOSSIBLE);
        if !node.depth.allows(2) || is_known_impossible {
            return Ok(None);
        }
        worker.clock.check()?;
        let floor = floor.with_best_yield(self.best_yield(node, floor, worker)?.0);
        // The criterion is the largest part less one.
        let cutoff = Rank::first_at(floor.capacity(node.depth.next()).min(node.size() - 1));
        // Knuth's guess nearly always does if any does, so the others are listed only if it fails.
        let mut best = Best(cutoff);
        (self.engine).scan(
            node.secrets,
            node.history,
            Criterion::Largest,
            worker.clock,
            &mut best,
        )?;
        if best.0 < cutoff {
            if self.finishes_after(node, best.0.guess(), floor, worker)? {
                return Ok(Some(best.0.guess()));
            }
            let mut ranks = self.ranks_below(node, Criterion::Largest, cutoff, worker)?;
            ranks.sort_unstable();
            for rank in ranks {
                if self.finishes_after(node, rank.guess(), floor, worker)? {
                    return Ok(Some(rank.guess()));
                }
            }
        }
        self.memo.put(
            key,
            Bound {
                cost: IMPOSSIBLE,
                is_exact: false,
            },
        );
        Ok(None)
    }

    /// Whether every part of `guess` can be solved in the guesses that are left.
    pub(super) fn finishes_after(
        &self,
        node: Node<'_>,
        guess: Packed,
        floor: Floor,
        worker: &mut Worker<'_>,
    ) -> Result<bool, Stopped> {
        let (partition, history) = (
            self.engine.partition(guess, node.secrets),
            node.history.after(guess),
        );
        let mut parts: Vec<&[Packed]> = partition.parts().map(|(_, part)| part).collect();
        parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
        for part in parts {
            if self
                .finishing_guess(node.part(part, &history), floor, worker)?
                .is_none()
            {
                return Ok(false);
            }
        }
        Ok(node.depth.allows(1))
    }
}
