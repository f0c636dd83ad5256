//! Proves the smallest total, by branch and bound.
//!
//! Every question is "does this set cost less than this target?". The answer is the exact cost if
//! it does, and otherwise a bound at or above the target. The engine lists the guesses that may
//! ([`candidates`]), and each is then refuted or costed ([`refute`]). Answers are kept in a
//! [`memo`].

mod attempt;
mod candidates;
mod certificate;
mod checkpoint;
mod effort;
mod finish;
mod lower;
mod memo;
mod quick;
mod refute;
mod split;
#[cfg(test)]
mod tests;
mod tree;
mod underway;

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use self::attempt::Attempt;
use self::candidates::{Candidate, Expansion};
use self::effort::Paces;
use self::memo::Key;
pub(crate) use self::memo::Memo;
use self::underway::Tried;
use crate::engine::Engine;
use crate::engine::ceiling::{Ceilings, Row};
use crate::engine::packed::Packed;
use crate::floor::{Depth, Floor, IMPOSSIBLE};
use crate::monitor::{Clock, Stopped};
use crate::node::Node;
use crate::{Monitor, SolveError};

/// Smaller sets are quicker to work out than to look up.
const REMEMBERED: usize = 20;
/// Sets from this size on share their candidates among the threads.
const SHARED: usize = 100;
/// Most guesses are refuted with no search, and so with no look at the clock of their own.
const TRIES_BETWEEN_CHECKS: usize = 16;
/// The most memory that the table of ceilings may take.
const MOST_TABLE: u64 = 32 << 20;
/// The least memory that the memo needs.
const LEAST_MEMO: u64 = 1 << 20;
/// What the sets on the way down take, for each secret of the problem.
const BYTES_PER_SECRET: u64 = 64;

pub(crate) struct Proof<'a> {
    engine: &'a Engine,
    root: Node<'a>,
    first_guess: Option<Packed>,
    floor: Floor,
    memo: Arc<Memo>,
    paces: Paces,
    /// None where the table would be too large.
    ceilings: Option<Ceilings>,
}

/// What is known of a set's cost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Bound {
    /// It costs at least this.
    cost: u64,
    /// It costs exactly this.
    is_exact: bool,
}

impl Bound {
    fn of_size(size: usize, depth: Depth, floor: Floor) -> Self {
        Self {
            cost: floor.cost(size, depth),
            is_exact: size <= 2,
        }
    }
}

/// One thread's share of a proof.
struct Worker<'c> {
    clock: Clock<'c>,
    /// What it and its helpers have done, in the units of [`effort`].
    work: u64,
    /// Memory that is free for the next guess.
    spare: Vec<Attempt>,
}

impl<'c> Worker<'c> {
    fn new(clock: Clock<'c>) -> Self {
        Self {
            clock,
            work: 0,
            spare: Vec::new(),
        }
    }
}

/// The candidates of one set, as the threads go through them.
struct Trials<'a> {
    expansion: &'a Expansion<'a>,
    candidates: &'a [Candidate],
    /// What was proved of them before a checkpoint.
    tried: Tried,
    /// No guess costs less.
    known: u64,
    next: AtomicUsize,
    /// The target, until it falls to each exact cost that is found.
    best: AtomicU64,
}

impl<'a> Proof<'a> {
    /// The least memory that a proof for so many secrets needs.
    pub(crate) fn memory_needed(secrets: usize) -> u64 {
        LEAST_MEMO + BYTES_PER_SECRET * secrets as u64
    }

    /// `spare_memory` is what there is beyond [`Proof::memory_needed`].
    pub(crate) fn new(
        engine: &'a Engine,
        root: Node<'a>,
        first_guess: Option<Packed>,
        spare_memory: u64,
    ) -> Self {
        let problem = checkpoint::problem_hash(engine.board, engine.possible_only, root.secrets);
        let bytes = usize::try_from(spare_memory + LEAST_MEMO).unwrap_or(usize::MAX);
        Self {
            engine,
            root,
            first_guess,
            floor: Floor::of_pegs(engine.board.pegs()),
            memo: Arc::new(Memo::new(problem, bytes)),
            paces: Paces::default(),
            ceilings: Ceilings::new(engine, root.secrets, MOST_TABLE),
        }
    }

    /// Lets `monitor` take checkpoints. If it has a memo of this problem already, from another
    /// depth, the proof goes on with that.
    pub(crate) fn share_memo(&mut self, monitor: &Monitor) {
        let shared = monitor.memo.get_or_init(|| self.memo.clone());
        if shared.problem == self.memo.problem {
            self.memo = shared.clone();
        }
    }

    /// Each secret's row of ceilings, or nothing if there is no table.
    fn rows_of(&self, secrets: &[Packed]) -> Vec<Row> {
        (self.ceilings.as_ref()).map_or(Vec::new(), |ceilings| ceilings.rows(secrets))
    }

    pub(crate) fn resume(&self, checkpoint: &[u8]) -> Result<(), SolveError> {
        self.memo.resume(checkpoint, self.root.secrets)
    }

    /// The smallest total if it is below `target`, and otherwise a bound at or above `target`.
    /// The guess `likeliest` is tried first.
    pub(crate) fn cost_or_bound(
        &self,
        target: u64,
        likeliest: Option<Packed>,
        clock: Clock<'_>,
    ) -> Result<u64, Stopped> {
        clock.check()?;
        let (worker, rows) = (&mut Worker::new(clock), &self.rows_of(self.root.secrets));
        let try_first = |guess, worker: &mut Worker<'_>| {
            if Self::only_depth_matters(self.root, target)
                && !self.finishes_after(self.root, guess, self.floor, worker)?
            {
                return Ok(IMPOSSIBLE);
            }
            let expansion = self.expand(self.root, rows, self.floor, worker)?;
            self.try_guess(
                &expansion,
                Candidate::unbounded(guess),
                target,
                &mut Attempt::default(),
                worker,
            )
        };
        if let Some(guess) = self.first_guess {
            return try_first(guess, worker);
        }
        let remembered = self.memo.get(Key::new(self.root.secrets, self.root.depth));
        let known = remembered.map_or_else(
            || self.bound_by_yield(self.root, self.floor, u64::MAX, worker),
            Ok,
        )?;
        if known.is_exact || known.cost >= target {
            return Ok(known.cost);
        }
        let reached = likeliest
            .map(|guess| try_first(guess, worker))
            .transpose()?;
        let lowered = reached.map_or(target, |cost| cost.min(target));
        self.search(self.root, rows, self.floor, known.cost..lowered, worker)
    }

    /// The cost of `node` if it lies in `range`, and otherwise a bound at or above the end of it.
    /// The start is known to be a bound. `rows` are those of its secrets, and `floor` holds for it.
    fn search(
        &self,
        node: Node<'_>,
        rows: &[Row],
        floor: Floor,
        range: Range<u64>,
        worker: &mut Worker<'_>,
    ) -> Result<u64, Stopped> {
        let (known, target) = (range.start, range.end);
        worker.clock.check()?;
        let expansion = &self.expand(node, rows, floor, worker)?;
        let known = known.max(expansion.floor.cost(node.secrets.len(), node.depth));
        let mut cost = target.max(known);
        // In a small set the guess with the most parts is nearly always the best, and has many ties.
        let mut first = expansion.finest;
        if Self::only_depth_matters(node, cost) {
            first = self.finishing_guess(node, expansion.floor, worker)?;
            if first.is_none() {
                return Ok(IMPOSSIBLE);
            }
        }
        if let Some(guess) = first.filter(|_| cost > known) {
            let mut attempt = worker.spare.pop().unwrap_or_default();
            cost = cost.min(self.try_guess(
                expansion,
                Candidate::unbounded(guess),
                cost,
                &mut attempt,
                worker,
            )?);
            worker.spare.push(attempt);
        }
        if cost > known {
            cost = self.try_all(expansion, known, cost, worker)?;
        }
        if node.secrets.len() >= REMEMBERED {
            let is_exact = cost < target;
            let bound = Bound { cost, is_exact };
            self.memo.put(Key::new(node.secrets, node.depth), bound);
            self.memo.underway.conclude(node, bound);
        }
        Ok(cost)
    }

    fn try_all(
        &self,
        expansion: &Expansion<'_>,
        known: u64,
        target: u64,
        worker: &mut Worker<'_>,
    ) -> Result<u64, Stopped> {
        let node = expansion.node;
        let trials = Trials {
            expansion,
            candidates: &self.candidates(expansion, target, worker)?,
            tried: self.memo.underway.tried(node),
            known,
            next: AtomicUsize::new(0),
            best: AtomicU64::new(target),
        };
        let threads = rayon::current_num_threads();
        if node.secrets.len() >= SHARED && threads > 1 && !node.history.is_start() {
            // The first guess is usually near the best, and the others are refuted faster once it
            // is known.
            self.try_next(&trials, 1, worker)?;
            let try_rest = |_| {
                let mut helper = Worker::new(worker.clock);
                self.try_next(&trials, usize::MAX, &mut helper)
                    .map(|()| helper.work)
            };
            worker.work += (0..threads)
                .into_par_iter()
                .map(try_rest)
                .sum::<Result<u64, _>>()?;
        } else {
            self.try_next(&trials, usize::MAX, worker)?;
        }
        Ok(trials.best.into_inner())
    }

    /// Tries up to `most` of the candidates that no thread has taken.
    fn try_next(
        &self,
        trials: &Trials<'_>,
        most: usize,
        worker: &mut Worker<'_>,
    ) -> Result<(), Stopped> {
        let mut attempt = worker.spare.pop().unwrap_or_default();
        for tried in 0..most {
            if tried % TRIES_BETWEEN_CHECKS == 0 {
                worker.clock.check()?;
            }
            let target = trials.best.load(Relaxed);
            let next = trials.candidates.get(trials.next.fetch_add(1, Relaxed));
            let Some(candidate) = next.filter(|_| target > trials.known) else {
                break;
            };
            let earlier = trials.tried.get(&candidate.guess).copied().unwrap_or(0);
            if candidate.bound.max(earlier) >= target {
                continue;
            }
            let (expansion, work_before) = (trials.expansion, worker.work);
            let cost = self.try_guess(expansion, *candidate, target, &mut attempt, worker)?;
            trials.best.fetch_min(cost, Relaxed);
            if worker.work - work_before >= effort::WORTH_NOTING {
                // A bound above the target would outlive the set's search.
                let underway = &self.memo.underway;
                underway.note(expansion.node, candidate.guess, cost.min(target));
            }
        }
        worker.spare.push(attempt);
        Ok(())
    }

    /// The best bound that follows from the memo as it stands, with no search. It is quick on any
    /// board.
    pub(crate) fn known_bound(&self, clock: Clock<'_>) -> u64 {
        let of_set = |secrets: &[Packed], depth| {
            let known = self.memo.get(Key::new(secrets, depth));
            (self.floor.cost(secrets.len(), depth)).max(known.map_or(0, |known| known.cost))
        };
        let after = |guess| {
            clock.check().ok()?;
            let partition = self.engine.partition(guess, self.root.secrets);
            let parts = partition
                .parts()
                .map(|(_, part)| of_set(part, self.root.depth.next()));
            Some(self.root.size() + parts.sum::<u64>())
        };
        let ahead = match self.first_guess {
            Some(guess) => after(guess),
            None if self.root.history.is_start() => {
                self.engine.openings().map(after).min().flatten()
            }
            None => None,
        };
        let bound = of_set(self.root.secrets, self.root.depth).max(ahead.unwrap_or(0));
        bound.min(IMPOSSIBLE)
    }
}
