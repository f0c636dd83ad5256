//! The solver's public face.

mod plan;
mod run;
mod worst;

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::monitor::Clock;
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
    max_guesses: Option<usize>,
    time: Option<Duration>,
    soft_time: Option<Duration>,
    work: Option<u8>,
    until_bound: Option<u64>,
    memory: Option<u64>,
    checkpoint: Option<Vec<u8>>,
    minimises_worst: bool,
    certifies: bool,
}

/// A strategy for every secret.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Solution {
    /// What to play.
    pub tree: Tree,
    /// How it does.
    pub summary: Summary,
    /// Whether it is proved that no tree does better, within the solver's restrictions.
    pub optimal: bool,
    /// A total that no such tree can beat. The greedy strategies give none.
    pub lower_bound: Option<u64>,
    /// With [`Solver::certify`], if it was not stopped: the proof of the bound, as JSON for the
    /// crate `adivina-checker`.
    pub certificate: Option<String>,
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
    /// No tree was found within [`Solver::max_guesses`].
    #[error("{}", too_few_guesses(*proved))]
    TooFewGuesses {
        /// Whether it is proved that there is none.
        proved: bool,
    },
    /// A proof does not fit in [`Solver::memory`], and there is no time limit that would end a
    /// search instead.
    #[error("this is too large to prove{}", in_less_than(*bytes_needed))]
    TooLarge {
        /// The least memory that would do, if any would.
        bytes_needed: Option<u64>,
    },
    /// The time ran out, or the solver was stopped, before it had any tree.
    #[error("there is no tree yet")]
    OutOfTime,
    /// A certificate is only for [`Strategy::Optimal`] with no restrictions, and for up to a
    /// million codes and 128 million pairs of a secret and a guess.
    #[error("no certificate can be written for this")]
    Uncertifiable,
    /// The checkpoint cannot be used, for this reason.
    #[error("the checkpoint cannot be used: {0}")]
    Checkpoint(String),
    /// The system would not start the threads.
    #[error("cannot start the threads: {0}")]
    Threads(String),
}

fn too_few_guesses(proved: bool) -> &'static str {
    if proved {
        "no strategy finds every secret in so few guesses"
    } else {
        "no tree was found that needs so few guesses"
    }
}

fn in_less_than(bytes_needed: Option<u64>) -> String {
    const MB: u64 = 1 << 20;
    match bytes_needed {
        Some(bytes) => format!(" in less than {} MB", bytes / MB + 1),
        None => String::new(),
    }
}

impl Solver {
    /// A solver with no restrictions, which uses every core.
    pub fn new(strategy: Strategy) -> Self {
        Self {
            strategy,
            ..Self::default()
        }
    }

    /// Plays `guess` first.
    #[must_use]
    pub fn first_guess(self, guess: Code) -> Self {
        Self {
            first_guess: Some(guess),
            ..self
        }
    }

    /// Whether to play only codes that may be the secret.
    #[must_use]
    pub fn possible_only(self, possible_only: bool) -> Self {
        Self {
            possible_only,
            ..self
        }
    }

    /// Uses this many threads. The result does not depend on it.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self {
            threads: Some(threads),
            ..self
        }
    }

    /// Accepts only trees that find every secret within this many guesses.
    ///
    /// A search or a proof looks for such a tree. A greedy strategy does not change, but fails if
    /// it needs more.
    #[must_use]
    pub fn max_guesses(self, guesses: usize) -> Self {
        Self {
            max_guesses: Some(guesses),
            ..self
        }
    }

    /// Whether a search or a proof seeks the fewest guesses that always suffice, and only then the
    /// smallest total. [`Solution::lower_bound`] is then for trees no deeper than the one found.
    #[must_use]
    pub fn minimise_worst(self, minimises_worst: bool) -> Self {
        Self {
            minimises_worst,
            ..self
        }
    }

    /// Whether a proof also writes its [certificate](Solution::certificate).
    #[must_use]
    pub fn certify(self, certifies: bool) -> Self {
        Self { certifies, ..self }
    }

    /// Stops after this long, give or take two seconds. By default a search gets a minute, or as
    /// long as its first tree takes, and the other strategies have no limit.
    #[must_use]
    pub fn time(self, time: Duration) -> Self {
        Self {
            time: Some(time),
            ..self
        }
    }

    /// Like [`Solver::time`], but it never cuts the first tree short.
    pub(crate) fn soft_time(self, time: Duration) -> Self {
        Self {
            soft_time: Some(time),
            ..self
        }
    }

    /// Stops a search after this many rounds of widening, which unlike a time gives the same tree
    /// on every machine. Each round takes two to three times as long as the last.
    #[must_use]
    pub fn work(self, rounds: u8) -> Self {
        Self {
            work: Some(rounds),
            ..self
        }
    }

    /// Stops a proof once it knows that no tree's total is below `total`, which takes far less work
    /// than the optimum if that is much higher. If some tree is below it, the optimum is proved. It
    /// has no effect with [`Solver::minimise_worst`].
    #[must_use]
    pub fn until_bound(self, total: u64) -> Self {
        Self {
            until_bound: Some(total),
            ..self
        }
    }

    /// Caps the tables of a search or a proof. The default is 2 GiB.
    #[must_use]
    pub fn memory(self, bytes: u64) -> Self {
        Self {
            memory: Some(bytes),
            ..self
        }
    }

    /// Starts a proof from what [`Monitor::checkpoint`] gave for the same position and
    /// `possible_only`.
    #[must_use]
    pub fn resume(self, checkpoint: Vec<u8>) -> Self {
        Self {
            checkpoint: Some(checkpoint),
            ..self
        }
    }

    /// The next guess alone: the root of what [`Solver::solve`] gives. For a greedy strategy it is
    /// far less work, and if the [time](Solver::time) runs out it is the best guess seen by then.
    pub fn choose(&self, position: &Position) -> Result<Code, SolveError> {
        let monitor = &Monitor::default();
        let choice = self.choose_by(position, monitor, Clock::new(monitor))?;
        Ok(choice.guess)
    }

    /// A strategy for every secret that `position` leaves. Guesses are counted from there.
    pub fn solve(&self, position: &Position) -> Result<Solution, SolveError> {
        self.solve_with(position, &Monitor::default())
    }

    /// Like [`Solver::solve`], while another thread watches `monitor`.
    pub fn solve_with(
        &self,
        position: &Position,
        monitor: &Monitor,
    ) -> Result<Solution, SolveError> {
        self.solve_by(position, monitor, Clock::new(monitor))
    }
}
