//! Watching a solver from another thread.

use std::sync::atomic::{AtomicU64, Ordering};

/// Shows how a solver is getting on. Use a new one for each solve.
#[derive(Debug, Default)]
pub struct Monitor {
    solved: AtomicU64,
}

impl Monitor {
    /// How many secrets the first tree has dealt with so far.
    pub fn solved(&self) -> u64 {
        self.solved.load(Ordering::Relaxed)
    }

    pub(crate) fn add_solved(&self, secrets: usize) {
        self.solved.fetch_add(secrets as u64, Ordering::Relaxed);
    }
}
