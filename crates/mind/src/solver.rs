//! The solver's public face.

use std::num::NonZeroUsize;

use crate::engine::criterion::Criterion;
use crate::engine::greedy::Greedy;
use crate::engine::packed::{self, Packed};
use crate::engine::symmetry::Played;
use crate::engine::{Engine, Scratch};
use crate::{Code, Monitor, NotOnBoard, Position, Strategy, Summary, Tree};

/// A strategy and its restrictions.
///
/// ```
/// use adivina_mind::{Board, Position, Solver, Strategy};
///
/// let solution = Solver::new(Strategy::Knuth).solve(&Position::new(Board::new(4, 6)?))?;
/// assert_eq!((solution.summary.total(), solution.summary.worst()), (5801, 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Solver {
    strategy: Strategy,
    first_guess: Option<Code>,
    possible_only: bool,
    threads: Option<NonZeroUsize>,
}

/// A strategy for every secret.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Solution {
    /// What to play.
    pub tree: Tree,
    /// How it does.
    pub summary: Summary,
}

/// Why there is no [`Solution`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The clues contradict one another: see [`Position::suspects`].
    #[error("no secret fits these clues")]
    NoSecret,
    /// The first guess is not on the board.
    #[error(transparent)]
    NotOnBoard(#[from] NotOnBoard),
    /// Only possible secrets may be played, and the first guess is not one.
    #[error("the first guess cannot be the secret")]
    ImpossibleFirstGuess,
    /// The system would not start the threads.
    #[error("cannot start the threads: {0}")]
    Threads(String),
}

impl Solver {
    /// A solver with no restrictions, which uses every core.
    pub fn new(strategy: Strategy) -> Self {
        Self { strategy, ..Self::default() }
    }

    /// Plays `guess` first.
    #[must_use]
    pub fn first_guess(self, guess: Code) -> Self {
        Self { first_guess: Some(guess), ..self }
    }

    /// Whether to play only codes that may be the secret.
    #[must_use]
    pub fn possible_only(self, possible_only: bool) -> Self {
        Self { possible_only, ..self }
    }

    /// Uses this many threads. The result does not depend on it.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// The next guess alone, which is the root of what [`Solver::solve`] would give, for far less work.
    pub fn choose(&self, position: &Position) -> Result<Code, SolveError> {
        self.check(position)?;
        let engine = Engine::new(position.board(), self.possible_only);
        let choose =
            || self.greedy(&engine).choose(position.secrets(), Played::of(position), &mut Scratch::default());
        Ok(self.first_guess.unwrap_or_else(|| packed::to_code(choose(), position.board())))
    }

    /// A strategy for every secret that `position` leaves. Guesses are counted from there.
    pub fn solve(&self, position: &Position) -> Result<Solution, SolveError> {
        self.solve_with(position, &Monitor::default())
    }

    /// Like [`Solver::solve`], while another thread watches `monitor`.
    pub fn solve_with(&self, position: &Position, monitor: &Monitor) -> Result<Solution, SolveError> {
        self.check(position)?;
        let engine = Engine::new(position.board(), self.possible_only);
        let first_guess = self.first_guess.map(|guess| guess.packed() as Packed);
        let tree = self.on_threads(|| {
            self.greedy(&engine).tree(position.secrets(), Played::of(position), first_guess, monitor)
        })?;
        Ok(Solution { summary: engine.summarise(&tree, position.secrets()), tree })
    }

    fn greedy<'e>(&self, engine: &'e Engine) -> Greedy<'e> {
        let criterion = match self.strategy {
            Strategy::Knuth => Some(Criterion::Largest),
            Strategy::Parts => Some(Criterion::Collisions),
            Strategy::Expected => Some(Criterion::Pairs),
            Strategy::Entropy => Some(Criterion::Entropy),
            Strategy::First => None,
        };
        Greedy { engine, criterion }
    }

    fn check(&self, position: &Position) -> Result<(), SolveError> {
        self.first_guess.map_or(Ok(()), |guess| position.check(guess))?;
        if position.secrets().is_empty() {
            return Err(SolveError::NoSecret);
        }
        if self.possible_only && self.first_guess.is_some_and(|guess| !position.allows(guess)) {
            return Err(SolveError::ImpossibleFirstGuess);
        }
        Ok(())
    }

    fn on_threads<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Result<T, SolveError> {
        let Some(threads) = self.threads else { return Ok(work()) };
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get()).build();
        Ok(pool.map_err(|error| SolveError::Threads(error.to_string()))?.install(work))
    }
}
