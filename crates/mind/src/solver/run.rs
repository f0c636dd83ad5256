//! Runs a solver: a first tree by a greedy strategy, and then a search or a proof.

use std::time::Duration;

use super::{Solution, SolveError, Solver};
use crate::engine::Engine;
use crate::engine::criterion::Criterion;
use crate::engine::packed::{self, Packed};
use crate::engine::symmetry::History;
use crate::floor::Depth;
use crate::greedy::{Greedy, Unfinished};
use crate::improve::Improver;
use crate::monitor::{Clock, Stopped};
use crate::node::Node;
use crate::proof::Proof;
use crate::search::{MOST_EFFORT, Search};
use crate::{Code, Monitor, Position, Strategy};

const DEFAULT_SEARCH_TIME: Duration = Duration::from_secs(60);
/// What the checker takes. It has its own copy of these limits, since it shares no code with us.
const MOST_CERTIFIED_PAIRS: u64 = 128_000_000;
const MOST_CERTIFIED_CODES: u64 = 1 << 20;

/// A solver's next guess.
pub(crate) struct Choice {
    pub(crate) guess: Code,
    /// False if it is only the best that was seen before the time ran out.
    pub(crate) is_finished: bool,
}

impl From<Stopped> for SolveError {
    fn from(_: Stopped) -> Self {
        Self::OutOfTime
    }
}

impl Solver {
    /// [`Solver::choose`], which also stops when `clock` does.
    pub(crate) fn choose_by(
        &self,
        position: &Position,
        monitor: &Monitor,
        clock: Clock<'_>,
    ) -> Result<Choice, SolveError> {
        if !self.strategy.is_greedy() || self.max_guesses.is_some() {
            let guess = self.solve_by(position, monitor, clock)?.tree.guess();
            return Ok(Choice {
                guess,
                is_finished: true,
            });
        }
        self.check(position)?;
        if let Some(guess) = self.first_guess {
            return Ok(Choice {
                guess,
                is_finished: true,
            });
        }
        let engine = &Engine::new(position.board(), self.possible_only);
        let greedy = self.greedy(engine, clock.within(self.time));
        let chosen = greedy.choose(position.secrets(), &History::of(position));
        let (Ok(guess) | Err(Unfinished(guess))) = chosen;
        Ok(Choice {
            guess: packed::to_code(guess, position.board()),
            is_finished: chosen.is_ok(),
        })
    }

    /// [`Solver::solve_with`], which also stops when `clock` does.
    pub(crate) fn solve_by(
        &self,
        position: &Position,
        monitor: &Monitor,
        clock: Clock<'_>,
    ) -> Result<Solution, SolveError> {
        let clock = clock.within(self.time);
        self.check(position)?;
        if self.minimises_worst && !self.strategy.is_greedy() {
            return self.solve_for_worst(position, monitor, clock);
        }
        let engine = &Engine::new(position.board(), self.possible_only);
        let root = Node {
            secrets: position.secrets(),
            history: &History::of(position),
            depth: Depth::new(self.max_guesses),
        };
        self.on_threads(|| {
            if self.strategy.is_greedy() {
                self.solve_greedily(engine, root, clock)
            } else {
                self.solve_and_improve(engine, position, root, monitor, clock)
            }
        })?
    }

    fn solve_greedily(
        &self,
        engine: &Engine,
        root: Node<'_>,
        clock: Clock<'_>,
    ) -> Result<Solution, SolveError> {
        let greedy = self.greedy(engine, clock);
        let (tree, summary) = greedy.tree(root.secrets, root.history, self.packed_first_guess())?;
        if !root.depth.allows(summary.worst()) {
            return Err(SolveError::TooFewGuesses { proved: false });
        }
        Ok(Solution {
            tree,
            summary,
            optimal: false,
            lower_bound: None,
            certificate: None,
        })
    }

    fn solve_and_improve(
        &self,
        engine: &Engine,
        position: &Position,
        root: Node<'_>,
        monitor: &Monitor,
        clock: Clock<'_>,
    ) -> Result<Solution, SolveError> {
        let first_guess = self.packed_first_guess();
        let greedy = self.greedy(engine, clock);
        let clock = self.with_default_time(clock);
        let plan = self.plan(position, clock.time_left().is_some())?;
        let mut proof = Proof::new(engine, root, first_guess, plan.proof_memory);
        if let Some(checkpoint) = &self.checkpoint {
            proof.resume(checkpoint)?;
        }
        // Only now may a checkpoint be taken, or it would replace the one that is being read.
        if plan.aims_at_proof {
            proof.share_memo(monitor);
        }
        let mut improver = Improver::new(root, first_guess, monitor, clock);
        improver.consider(greedy.tree(root.secrets, root.history, first_guess)?);
        if let Some(total) = self
            .until_bound
            .filter(|_| self.strategy == Strategy::Optimal)
        {
            improver.settle_for(total);
        }
        let new_search = |bytes: u64| Search::new(engine, bytes.try_into().unwrap_or(usize::MAX));
        match plan.search_memory.map(new_search) {
            Some(search) if !plan.aims_at_proof => {
                improver.search(&proof, &search, self.work.unwrap_or(MOST_EFFORT));
            }
            search => improver.prove(&proof, search.as_ref()),
        }
        let mut solution = improver.finish()?;
        if self.certifies && solution.optimal {
            solution.certificate = proof
                .certificate(position, solution.summary.total(), clock)
                .ok();
        }
        Ok(solution)
    }

    /// A time that nobody asked for starts only here, and so does not cut a first tree short.
    pub(super) fn with_default_time<'m>(&self, clock: Clock<'m>) -> Clock<'m> {
        let needs_time = self.is_open_search() && clock.time_left().is_none();
        clock.within(self.soft_time.or(needs_time.then_some(DEFAULT_SEARCH_TIME)))
    }

    fn packed_first_guess(&self) -> Option<Packed> {
        self.first_guess.map(packed::from_code)
    }

    /// The strategy itself, or the first tree of a search or a proof.
    fn greedy<'e>(&self, engine: &'e Engine, clock: Clock<'e>) -> Greedy<'e> {
        let criterion = match self.strategy {
            Strategy::Knuth => Some(Criterion::Largest),
            Strategy::Parts => Some(Criterion::Collisions),
            Strategy::Expected => Some(Criterion::Pairs),
            Strategy::Entropy => Some(Criterion::Entropy),
            Strategy::First => None,
            Strategy::Search | Strategy::Optimal => Some(Criterion::Estimate),
        };
        Greedy {
            engine,
            criterion,
            clock: clock.with_grace(),
        }
    }

    fn check(&self, position: &Position) -> Result<(), SolveError> {
        if let Some(guess) = self.first_guess {
            position.check(guess)?;
        }
        if position.secrets().is_empty() {
            return Err(SolveError::NoSecret);
        }
        if self.possible_only
            && let Some(guess) = self.first_guess
            && !position.allows(guess)
        {
            return Err(SolveError::ImpossibleFirstGuess);
        }
        if self.certifies && !self.can_certify(position) {
            return Err(SolveError::Uncertifiable);
        }
        Ok(())
    }

    fn can_certify(&self, position: &Position) -> bool {
        let is_restricted = self.possible_only
            || self.first_guess.is_some()
            || self.max_guesses.is_some()
            || self.minimises_worst;
        let codes = position.board().size();
        let fits = codes <= MOST_CERTIFIED_CODES
            && position.secrets().len() as u64 * codes <= MOST_CERTIFIED_PAIRS;
        self.strategy == Strategy::Optimal && !is_restricted && fits
    }

    fn on_threads<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Result<T, SolveError> {
        let Some(threads) = self.threads else {
            return Ok(work());
        };
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads.get())
            .build()
            .map_err(|error| SolveError::Threads(error.to_string()))?;
        Ok(pool.install(work))
    }
}
