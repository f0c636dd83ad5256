//! Closes in on the optimum from both sides: a search lowers the best total, and a proof raises the
//! bound.

use std::time::{Duration, Instant};

use crate::engine::Engine;
use crate::engine::packed::Packed;
use crate::floor::IMPOSSIBLE;
use crate::monitor::{Clock, Stopped};
use crate::proof::Proof;
use crate::search::{MOST_EFFORT, Search, Set};
use crate::{Monitor, Solution, SolveError, Tree};

/// The proof gets about this many times the search's time.
const PROOF_SHARE: u32 = 3;
/// Each step of a gradual proof tries to close this part of the gap.
const STEP: u64 = 4;

pub(crate) struct Improver<'a> {
    pub(crate) engine: &'a Engine,
    pub(crate) root: Set<'a>,
    pub(crate) first_guess: Option<Packed>,
    pub(crate) monitor: &'a Monitor,
    pub(crate) clock: Clock<'a>,
    /// The best tree so far, with a true lower bound.
    pub(crate) best: Option<Solution>,
    pub(crate) lower_bound: u64,
}

impl Improver<'_> {
    /// Searches ever wider, up to the effort `last`.
    pub(crate) fn search(mut self, search: &Search<'_>, last: u8) -> Result<Solution, SolveError> {
        for effort in 0..=last.min(MOST_EFFORT) {
            if self.lower_bound >= self.total() || self.widen(search, effort).is_err() {
                break;
            }
        }
        self.finish()
    }

    /// Proves the optimum. With a `search` it goes by steps, so that both bounds are good whenever
    /// it is stopped.
    pub(crate) fn prove(
        mut self,
        proof: &Proof<'_>,
        search: Option<&Search<'_>>,
    ) -> Result<Solution, SolveError> {
        // Being stopped is no error: what is in hand then is the answer.
        let _ = self.close_gap(proof, search);
        self.lower_bound = self.lower_bound.max(proof.known_bound());
        self.finish()
    }

    fn close_gap(&mut self, proof: &Proof<'_>, search: Option<&Search<'_>>) -> Result<(), Stopped> {
        let (mut searching, mut proving, mut effort) = (Duration::ZERO, Duration::ZERO, 0);
        self.lower_bound = self.lower_bound.max(proof.known_bound());
        while self.lower_bound < self.total() {
            self.report();
            let started = Instant::now();
            if let Some(search) =
                search.filter(|_| searching * PROOF_SHARE <= proving && effort <= MOST_EFFORT)
            {
                self.widen(search, effort)?;
                effort += 1;
                searching += started.elapsed();
                continue;
            }
            let gap = self.total() - self.lower_bound;
            let is_gradual = search.is_some() && self.best.is_some() && gap > self.total() / 1000;
            let target = if is_gradual {
                self.lower_bound + gap.div_ceil(STEP)
            } else {
                self.total()
            };
            self.lower_bound = proof.cost_or_bound(target)?;
            if self.lower_bound < target {
                break;
            }
            proving += started.elapsed();
        }
        if self.lower_bound < IMPOSSIBLE {
            // Of all the optimal trees it gives the first, and not whichever a race happened to
            // find.
            let tree = proof.tree(self.lower_bound)?;
            self.best = None;
            self.consider(Some(tree));
        }
        Ok(())
    }

    fn widen(&mut self, search: &Search<'_>, effort: u8) -> Result<(), Stopped> {
        self.report();
        let outcome = search.run(self.root, self.first_guess, effort, self.clock);
        let finished = if outcome.is_ok() {
            Some(effort)
        } else {
            effort.checked_sub(1)
        };
        self.consider(finished.and_then(|effort| search.tree(self.root, self.first_guess, effort)));
        outcome
    }

    /// Keeps `tree` if it is within the depth and better than the best.
    pub(crate) fn consider(&mut self, tree: Option<Tree>) {
        let Some(tree) = tree else { return };
        let summary = self.engine.summarise(&tree, self.root.secrets);
        if self.root.depth.allows(summary.worst()) && summary.total() < self.total() {
            self.best = Some(Solution {
                tree,
                summary,
                optimal: false,
                lower_bound: None,
            });
        }
    }

    fn total(&self) -> u64 {
        self.best
            .as_ref()
            .map_or(IMPOSSIBLE, |best| best.summary.total())
    }

    fn report(&self) {
        self.monitor.report(
            self.best.as_ref().map(|best| best.summary.total()),
            self.lower_bound,
        );
    }

    fn finish(self) -> Result<Solution, SolveError> {
        match self.best {
            Some(best) => Ok(Solution {
                optimal: self.lower_bound == best.summary.total(),
                lower_bound: Some(self.lower_bound),
                ..best
            }),
            None => Err(SolveError::TooFewGuesses {
                proved: self.lower_bound >= IMPOSSIBLE,
            }),
        }
    }
}
