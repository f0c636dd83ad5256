//! The engine as a player's adviser: its choice in a position, and its opinion of a game.

mod hint;
mod review;

use std::time::Duration;

pub use self::hint::{Effect, Hint};
pub use self::review::{Comparison, ReviewedGuess};
use crate::{Code, Position, Solution, SolveError, Solver, Strategy, Tree, TreeFile};

/// Leaves a hint well under a tenth of a second in all.
const DEFAULT_TIME: Duration = Duration::from_millis(45);
/// A proof starts by scoring every guess against every secret. It is not tried if that alone, at
/// this many scores a second, would take its time.
const SCORES_PER_SECOND: f64 = 4e8;

/// Gives [hints](Adviser::hint) and [reviews](Adviser::review).
///
/// By default it proves its choice optimal where it can in its time, and otherwise uses
/// [`Strategy::Entropy`].
#[derive(Debug, Clone)]
pub struct Adviser {
    strategy: Option<Strategy>,
    time: Duration,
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
}

impl Basis {
    /// `optimal`, `tree`, or the strategy's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Proof => "optimal",
            Self::SavedTree => "tree",
            // A proof that ran out of time is only a search.
            Self::Strategy(Strategy::Optimal) => Strategy::Search.name(),
            Self::Strategy(strategy) => strategy.name(),
        }
    }
}

impl Default for Adviser {
    fn default() -> Self {
        Self {
            strategy: None,
            time: DEFAULT_TIME,
            possible_only: false,
            saved: None,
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

    /// Thinks for so long about a position. The default is 45 ms.
    pub fn time(self, time: Duration) -> Self {
        Self { time, ..self }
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
        let saved = self
            .saved
            .as_ref()
            .filter(|saved| saved.start.board() == position.board())?;
        let since = position.clues().strip_prefix(saved.start.clues())?;
        since
            .iter()
            .try_fold(&saved.tree, |tree, &(guess, feedback)| {
                tree.next(feedback).filter(|_| tree.guess() == guess)
            })
    }

    fn prove(
        &self,
        position: &Position,
        first: Option<Code>,
    ) -> Result<Option<Solution>, SolveError> {
        let scores = position.candidates().len() as f64 * position.board().size() as f64;
        if self
            .strategy
            .is_some_and(|strategy| strategy != Strategy::Optimal)
            || scores > SCORES_PER_SECOND * self.time.as_secs_f64()
        {
            return Ok(None);
        }
        let solver = Solver::new(Strategy::Optimal)
            .possible_only(self.possible_only)
            .time(self.time);
        Ok(Some(self.opening(solver, position, first).solve(position)?)
            .filter(|solution| solution.optimal))
    }

    /// A player may have made a guess that the engine may not.
    fn opening(&self, solver: Solver, position: &Position, first: Option<Code>) -> Solver {
        match first {
            Some(guess) => solver
                .first_guess(guess)
                .possible_only(self.possible_only && position.allows(guess)),
            None => solver,
        }
    }

    fn fallback(&self) -> Solver {
        Solver::new(self.strategy.unwrap_or_default())
            .possible_only(self.possible_only)
            .time(self.time)
    }

    fn fallback_basis(&self) -> Basis {
        Basis::Strategy(self.strategy.unwrap_or_default())
    }
}
