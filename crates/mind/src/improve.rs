//! Closes in on the optimum from both sides: a search lowers the best total, and a proof raises the
//! bound.

use std::time::{Duration, Instant};

use crate::engine::packed::{self, Packed};
use crate::floor::IMPOSSIBLE;
use crate::monitor::{Clock, Stopped};
use crate::node::Node;
use crate::proof::Proof;
use crate::search::{MOST_EFFORT, Search};
use crate::{Monitor, Solution, SolveError, Summary, Tree};

/// Where the aim is a proof, it gets about this many times the search's time.
const PROOF_SHARE: u32 = 5;
/// The search, or a step of the proof, goes on for at least this long at a time.
const SHORTEST_TURN: Duration = Duration::from_secs(1);
/// Where the aim is a tree, one part in so many of the time goes to the bound.
const BOUND_SHARE: u32 = 4;
/// Each step of a gradual proof tries to close one part in so many of the gap.
const STEPS: u64 = 8;
/// A gap of less than one part in so many of the total is closed at once.
const LAST_STEP: u64 = 1000;

pub(crate) struct Improver<'a> {
    root: Node<'a>,
    first_guess: Option<Packed>,
    monitor: &'a Monitor,
    clock: Clock<'a>,
    best: Option<(Tree, Summary)>,
    lower_bound: u64,
    /// A bound that is high enough, even if it is short of the best total.
    enough: u64,
    /// How long the search last took to write out its tree, which it must do before its time ends.
    writing_out: Duration,
}

impl<'a> Improver<'a> {
    pub(crate) fn new(
        root: Node<'a>,
        first_guess: Option<Packed>,
        monitor: &'a Monitor,
        clock: Clock<'a>,
    ) -> Self {
        Self {
            root,
            first_guess,
            monitor,
            clock,
            best: None,
            lower_bound: 0,
            enough: IMPOSSIBLE,
            writing_out: Duration::ZERO,
        }
    }

    /// Proves no more than that the optimum is at least `bound`. Without any tree there would be
    /// nothing to show for it, so then the proof goes all the way.
    pub(crate) fn settle_for(&mut self, bound: u64) {
        if self.best.is_some() {
            self.enough = bound.min(IMPOSSIBLE);
        }
    }

    /// Keeps a tree if it is within the depth and better than the best.
    pub(crate) fn consider(&mut self, (tree, summary): (Tree, Summary)) {
        if self.root.depth.allows(summary.worst()) && summary.total() < self.total() {
            self.best = Some((tree, summary));
            self.report();
        }
    }

    /// Searches ever wider, up to the effort `last`. If it has a deadline, it spends some of its time
    /// on the bound as soon as it has a tree.
    pub(crate) fn search(&mut self, proof: &Proof<'_>, search: &Search<'_>, last: u8) {
        self.raise_bound(proof.known_bound(self.clock.with_grace()));
        let mut time_for_bound = self.clock.time_left().map(|time| time / BOUND_SHARE);
        for effort in 0..=last.min(MOST_EFFORT) {
            if self.best.is_some()
                && let Some(time) = time_for_bound.take()
            {
                self.raise_bound_for(proof, time);
            }
            if !self.is_open() || self.widen(search, effort, self.clock).is_err() {
                break;
            }
        }
    }

    /// A step that is too long gains nothing. So each gets half the time that is left, and one that
    /// fails is followed by shorter ones.
    fn raise_bound_for(&mut self, proof: &Proof<'_>, time: Duration) {
        let clock = self.clock.within(Some(time));
        let mut steps = STEPS;
        while self.is_open() && clock.check().is_ok() {
            let half = clock.time_left().map(|left| SHORTEST_TURN.max(left / 2));
            match self.step(proof, steps, clock.within(half)) {
                Ok(true) => break,
                Ok(false) => {}
                Err(Stopped) => steps = steps.saturating_mul(STEPS),
            }
        }
        self.raise_bound(proof.known_bound(self.clock));
    }

    /// Proves the optimum. With a `search` it goes by steps, so that both bounds are good whenever
    /// it is stopped.
    pub(crate) fn prove(&mut self, proof: &Proof<'_>, search: Option<&Search<'_>>) {
        self.raise_bound(proof.known_bound(self.clock.with_grace()));
        // Being stopped is no error: what is in hand then is the answer.
        if self.close_gap(proof, search).is_err() {
            self.raise_bound(proof.known_bound(self.clock.with_grace()));
        }
    }

    fn close_gap(&mut self, proof: &Proof<'_>, search: Option<&Search<'_>>) -> Result<(), Stopped> {
        let steps = if search.is_some() { STEPS } else { 1 };
        let (mut searching, mut proving) = (Duration::ZERO, Duration::ZERO);
        let mut effort = 0;
        while self.is_open() {
            let started = Instant::now();
            let is_due = searching * PROOF_SHARE <= proving && effort <= MOST_EFFORT;
            if is_due && let Some(search) = search {
                // A round takes several times as long as the last, so it may need several turns.
                let owed = (proving / PROOF_SHARE).saturating_sub(searching);
                let turn = self.clock.within(Some(SHORTEST_TURN.max(owed)));
                if self.widen(search, effort, turn).is_ok() {
                    effort += 1;
                }
                self.clock.check()?;
                searching += started.elapsed();
            } else if self.step(proof, steps, self.clock)? {
                break;
            } else {
                proving += started.elapsed();
            }
        }
        let is_optimum = self.lower_bound < self.enough || self.lower_bound == self.total();
        if is_optimum && self.lower_bound < IMPOSSIBLE {
            // Of all the optimal trees it gives the first, and not whichever a race happened to
            // find.
            self.best = Some(proof.tree(self.lower_bound, self.clock)?);
            self.report();
        }
        Ok(())
    }

    /// Closes one part in `steps` of the gap. Returns whether it has met the optimum below the best
    /// total.
    fn step(&mut self, proof: &Proof<'_>, steps: u64, clock: Clock<'_>) -> Result<bool, Stopped> {
        let total = self.goal();
        let gap = total - self.lower_bound;
        let target = if self.best.is_some() && gap > total / LAST_STEP {
            self.lower_bound + gap.div_ceil(steps)
        } else {
            total
        };
        let likeliest = self
            .best
            .as_ref()
            .map(|(tree, _)| packed::from_code(tree.guess()));
        let cost = proof.cost_or_bound(target, likeliest, clock)?;
        self.raise_bound(cost);
        Ok(cost < target)
    }

    /// Searches at `effort`. Even if it is stopped, it considers the best tree known by then.
    fn widen(&mut self, search: &Search<'_>, effort: u8, clock: Clock<'_>) -> Result<(), Stopped> {
        let clock = clock.sooner_by(self.writing_out);
        let outcome = search.run(self.root, self.first_guess, effort, clock);
        let finished = if outcome.is_ok() {
            Some(effort)
        } else {
            effort.checked_sub(1)
        };
        if let Some(effort) = finished {
            let started = Instant::now();
            let tree = search.tree(self.root, self.first_guess, effort, self.clock.with_grace())?;
            self.writing_out = started.elapsed();
            if let Some(tree) = tree {
                self.consider(tree);
            }
        }
        outcome
    }

    fn raise_bound(&mut self, bound: u64) {
        self.lower_bound = self.lower_bound.max(bound);
        self.report();
    }

    fn is_open(&self) -> bool {
        self.lower_bound < self.goal()
    }

    /// How high the bound must come.
    fn goal(&self) -> u64 {
        self.total().min(self.enough)
    }

    fn total(&self) -> u64 {
        self.best
            .as_ref()
            .map_or(IMPOSSIBLE, |(_, summary)| summary.total())
    }

    fn report(&self) {
        let total = self.best.as_ref().map(|(_, summary)| summary.total());
        self.monitor.report(total, self.lower_bound);
    }

    pub(crate) fn finish(self) -> Result<Solution, SolveError> {
        let proved = self.lower_bound >= IMPOSSIBLE;
        let (tree, summary) = self.best.ok_or(SolveError::TooFewGuesses { proved })?;
        Ok(Solution {
            optimal: self.lower_bound == summary.total(),
            lower_bound: Some(self.lower_bound),
            tree,
            summary,
            certificate: None,
        })
    }
}
