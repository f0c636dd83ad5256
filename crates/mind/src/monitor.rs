//! Watching and stopping a solver from another thread.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use crate::proof::Notebook;

/// Shows how a solver is getting on, and stops it. Use a new one for each solve.
#[derive(Debug, Default)]
pub struct Monitor {
    solved: AtomicU64,
    best_total: AtomicU64,
    lower_bound: AtomicU64,
    is_stopped: AtomicBool,
    pub(crate) notebook: OnceLock<Arc<Notebook>>,
}

impl Monitor {
    /// How many secrets the first tree has dealt with so far.
    pub fn solved(&self) -> u64 {
        self.solved.load(Ordering::Relaxed)
    }

    /// The best total that a search or a proof has so far.
    pub fn best_total(&self) -> Option<u64> {
        Some(self.best_total.load(Ordering::Relaxed)).filter(|&total| total > 0)
    }

    /// A total that no strategy can beat.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound.load(Ordering::Relaxed)
    }

    /// Makes a search or a proof return soon, with the best tree that it has. A first tree is
    /// always finished.
    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    /// What a proof has established so far, for [`Solver::resume`](crate::Solver::resume). `None`
    /// before it starts.
    pub fn checkpoint(&self) -> Option<Vec<u8>> {
        self.notebook.get().map(|notebook| notebook.to_bytes())
    }

    pub(crate) fn add_solved(&self, secrets: usize) {
        self.solved.fetch_add(secrets as u64, Ordering::Relaxed);
    }

    pub(crate) fn report(&self, best_total: Option<u64>, lower_bound: u64) {
        self.best_total
            .store(best_total.unwrap_or(0), Ordering::Relaxed);
        self.lower_bound.store(lower_bound, Ordering::Relaxed);
    }
}

/// The work was cut short, and its unfinished parts say nothing.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stopped;

/// When to stop. The default is never.
#[derive(Clone, Copy, Default)]
pub(crate) struct Clock<'m> {
    pub(crate) monitor: Option<&'m Monitor>,
    pub(crate) deadline: Option<Instant>,
}

impl Clock<'_> {
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        let is_stopped = self
            .monitor
            .is_some_and(|monitor| monitor.is_stopped.load(Ordering::Relaxed));
        if is_stopped
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
        {
            Err(Stopped)
        } else {
            Ok(())
        }
    }
}
