//! What is known of each guess on the large sets whose search has not ended.
//!
//! The bounds of a guess's parts would show that it is refuted, but a checkpoint has room only for
//! the large ones. With the guess's own bound, a resumed proof need not try it again.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::Bound;
use crate::engine::packed::Packed;
use crate::floor::Depth;
use crate::node::Node;

/// The whole search of a smaller set is soon repeated.
const LEAST_SECRETS: usize = 400;

/// The least that a set costs when it opens with each of these guesses.
pub(super) type Tried = FxHashMap<Packed, u64>;

type Sets = FxHashMap<(Vec<Packed>, Depth), Tried>;

#[derive(Default)]
pub(super) struct Underway(Mutex<Sets>);

impl Underway {
    pub(super) fn tried(&self, node: Node<'_>) -> Tried {
        let tried = key(node).and_then(|key| self.sets().get(&key).cloned());
        tried.unwrap_or_default()
    }

    /// Notes that `node` costs at least `cost` if it opens with `guess`.
    pub(super) fn note(&self, node: Node<'_>, guess: Packed, cost: u64) {
        if let Some(key) = key(node) {
            let mut sets = self.sets();
            let known = sets.entry(key).or_default().entry(guess).or_default();
            *known = cost.max(*known);
        }
    }

    /// Forgets what says no more than the set's own `bound`.
    pub(super) fn conclude(&self, node: Node<'_>, bound: Bound) {
        let Some(key) = key(node) else { return };
        let mut sets = self.sets();
        if let Some(mut tried) = sets.remove(&key) {
            tried.retain(|_, cost| *cost > bound.cost);
            if !bound.is_exact && !tried.is_empty() {
                sets.insert(key, tried);
            }
        }
    }

    pub(super) fn sets(&self) -> MutexGuard<'_, Sets> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn key(node: Node<'_>) -> Option<(Vec<Packed>, Depth)> {
    (node.secrets.len() >= LEAST_SECRETS).then(|| (node.secrets.to_vec(), node.depth))
}
