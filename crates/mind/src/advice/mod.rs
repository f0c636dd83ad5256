//! The engine as a player's adviser: its choice in a position, and its opinion of a game.

mod hint;
mod review;

use std::time::Duration;

pub use self::hint::{Effect, Hint};
pub use self::review::{Comparison, ReviewedGuess};
use crate::monitor::Clock;
use crate::{Code, Monitor, Position, Solution, SolveError, Solver, Strategy, Tree, TreeFile};

/// Leaves a hint well under a tenth of a second in all.
const DEFAULT_TIME: Duration = Duration::from_millis(45);
/// A proof is not tried on more pairs of a guess and a secret than this for each second that it
/// has: it would hardly ever end in time.
const PAIRS_PER_SECOND: f64 = 4e8;

/// Gives [hints](Adviser::hint) and [reviews](Adviser::review).
///
/// By default it proves its choice optimal where it can in its time, and otherwise uses
/// [`Strategy::Entropy`].
#[derive(Debug, Clone, Default)]
pub struct Adviser {
    strategy: Option<Strategy>,
    time: Option<Duration>,
    proof_time: Option<Duration>,
    possible_only: bool,
    saved: Option<TreeFile>,
}

/// What a choice rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// No guess takes fewer in all.
    Proof,
    /// The tree given to [`Adviser::follow`].
    SavedTree,
    /// A strategy, with no proof.
    Strategy(Strategy),
    /// The best by this strategy of the guesses that there was time to look at.
    Unfinished(Strategy),
}

impl Basis {
    /// `optimal`, `tree`, `unfinished`, or the strategy's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Proof => "optimal",
            Self::SavedTree => "tree",
            Self::Unfinished(_) => "unfinished",
            // A proof that ran out of time is only a search.
            Self::Strategy(Strategy::Optimal) => Strategy::Search.name(),
            Self::Strategy(strategy) => strategy.name(),
        }
    }
}

impl Adviser {
    /// Chooses by this strategy alone.
    pub fn strategy(self, strategy: Strategy) -> Self {
        Self {
            strategy: Some(strategy),
            ..self
        }
    }

    /// Thinks for so long about a position, and at most two seconds more. By default a proof or a
    /// search gets 45 ms, and a greedy choice as long as it takes.
    pub fn time(self, time: Duration) -> Self {
        Self {
            time: Some(time),
            ..self
        }
    }

    /// Gives a proof or a search so long, and a greedy choice as long as it takes.
    #[doc(hidden)]
    pub fn proof_time(self, time: Duration) -> Self {
        Self {
            proof_time: Some(time),
            ..self
        }
    }

    /// Chooses only codes that may be the secret.
    pub fn possible_only(self, possible_only: bool) -> Self {
        Self {
            possible_only,
            ..self
        }
    }

    /// Follows this tree for as long as the game does.
    pub fn follow(self, tree: TreeFile) -> Self {
        Self {
            saved: Some(tree),
            ..self
        }
    }

    /// The rest of the saved tree, if the game has kept to it.
    fn saved_branch(&self, position: &Position) -> Option<&Tree> {
        let saved = self.saved.as_ref()?;
        if saved.start.board() != position.board() {
            return None;
        }
        let mut tree = &saved.tree;
        for &(guess, feedback) in position.clues().strip_prefix(saved.start.clues())? {
            if guess != tree.guess() {
                return None;
            }
            tree = tree.next(feedback)?;
        }
        Some(tree)
    }

    /// The outcome of a proof, if one is worth trying. It may be unfinished.
    fn prove(
        &self,
        position: &Position,
        first: Option<Code>,
        monitor: &Monitor,
        clock: Clock<'_>,
    ) -> Result<Option<Solution>, SolveError> {
        let pairs = position.candidates().len() as f64 * position.board().size() as f64;
        let wants_proof = self
            .strategy
            .is_none_or(|strategy| strategy == Strategy::Optimal);
        if !wants_proof || pairs > PAIRS_PER_SECOND * self.thinking_time().as_secs_f64() {
            return Ok(None);
        }
        let solver = self.opening(self.solver(Strategy::Optimal), position, first);
        in_time(solver.solve_by(position, monitor, clock))
    }

    fn thinking_time(&self) -> Duration {
        self.time.or(self.proof_time).unwrap_or(DEFAULT_TIME)
    }

    /// Makes `solver` open with `first`, which a player may have chosen though the engine may not.
    fn opening(&self, solver: Solver, position: &Position, first: Option<Code>) -> Solver {
        match first {
            Some(guess) => solver
                .first_guess(guess)
                .possible_only(self.possible_only && position.allows(guess)),
            None => solver,
        }
    }

    fn solver(&self, strategy: Strategy) -> Solver {
        let solver = Solver::new(strategy).possible_only(self.possible_only);
        if strategy.is_greedy() {
            solver
        } else {
            solver.soft_time(self.thinking_time())
        }
    }
}

/// Running out of time is no error to an adviser, which has other ways.
fn in_time<T>(outcome: Result<T, SolveError>) -> Result<Option<T>, SolveError> {
    match outcome {
        Err(SolveError::OutOfTime) => Ok(None),
        other => other.map(Some),
    }
}
