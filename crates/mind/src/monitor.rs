//! Watching and stopping a solver from another thread.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use crate::proof::Memo;

/// How long past its time a solver may go on, so as to have an answer at all.
const GRACE: Duration = Duration::from_secs(1);

/// Shows how a solver is getting on, and stops it. Use a new one for each solve.
#[derive(Debug, Default)]
pub struct Monitor {
    solved: AtomicU64,
    best_total: AtomicU64,
    lower_bound: AtomicU64,
    stopped_at: OnceLock<Instant>,
    pub(crate) memo: OnceLock<Arc<Memo>>,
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

    /// Makes the solver return within two seconds, with the best tree that it has. If it has not
    /// even a first one by then, that is [`SolveError::OutOfTime`](crate::SolveError::OutOfTime).
    pub fn stop(&self) {
        self.stopped_at.get_or_init(Instant::now);
    }

    /// What a proof has established so far, for [`Solver::resume`](crate::Solver::resume). `None`
    /// before it starts.
    pub fn checkpoint(&self) -> Option<Vec<u8>> {
        self.memo.get().map(|memo| memo.checkpoint())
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
    monitor: Option<&'m Monitor>,
    deadline: Option<Instant>,
    /// How long to go on after the monitor is stopped.
    grace: Duration,
}

impl<'m> Clock<'m> {
    pub(crate) fn new(monitor: &'m Monitor) -> Self {
        Self {
            monitor: Some(monitor),
            ..Self::default()
        }
    }

    /// This clock, but it also runs out after `time` from now.
    pub(crate) fn within(self, time: Option<Duration>) -> Self {
        let own = time.and_then(|time| Instant::now().checked_add(time));
        let deadline = match (self.deadline, own) {
            (Some(one), Some(other)) => Some(one.min(other)),
            (one, other) => one.or(other),
        };
        Self { deadline, ..self }
    }

    /// This clock, but its deadline comes `sooner`.
    pub(crate) fn sooner_by(self, sooner: Duration) -> Self {
        let earlier = |deadline: Instant| deadline.checked_sub(sooner).unwrap_or(deadline);
        Self {
            deadline: self.deadline.map(earlier),
            ..self
        }
    }

    /// The clock for work without which there is no answer.
    pub(crate) fn with_grace(self) -> Self {
        Self {
            deadline: self.deadline.and_then(|end| end.checked_add(GRACE)),
            grace: GRACE,
            ..self
        }
    }

    /// `None` if there is no deadline.
    pub(crate) fn time_left(&self) -> Option<Duration> {
        let now = Instant::now();
        self.deadline.map(|end| end.saturating_duration_since(now))
    }

    pub(crate) fn check(&self) -> Result<(), Stopped> {
        let stopped_at = self.monitor.and_then(|monitor| monitor.stopped_at.get());
        if stopped_at.is_some_and(|moment| moment.elapsed() >= self.grace)
            || self.deadline.is_some_and(|end| Instant::now() >= end)
        {
            return Err(Stopped);
        }
        Ok(())
    }

    /// Tells the monitor that the first tree has dealt with so many more secrets.
    pub(crate) fn add_solved(&self, secrets: usize) {
        if let Some(monitor) = self.monitor {
            monitor.solved.fetch_add(secrets as u64, Ordering::Relaxed);
        }
    }
}
