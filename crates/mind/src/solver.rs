//! The solver's public face.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use crate::engine::Engine;
use crate::engine::criterion::Criterion;
use crate::engine::greedy::Greedy;
use crate::engine::packed::{self, Packed};
use crate::engine::symmetry::Played;
use crate::floor::{self, Depth};
use crate::improve::Improver;
use crate::monitor::Clock;
use crate::proof::Proof;
use crate::search::{MOST_EFFORT, Search, Set};
use crate::{Code, Monitor, NotOnBoard, Position, Strategy, Summary, Tree};

const DEFAULT_MEMORY: u64 = 2 << 30;
const DEFAULT_SEARCH_TIME: Duration = Duration::from_secs(60);
/// A proof that needs no more memory than this takes seconds at most, so a search may as well end
/// with it.
const QUICK_PROOF: u64 = 32 << 20;
/// With more secrets than this a proof takes hours, and will probably be stopped.
const LONG_PROOF: usize = 10_000;
/// A search beside a proof gets one part in so many of the spare memory.
const SEARCH_SHARE: u64 = 4;

/// How a greedy tree is to be improved, and with how many bytes.
enum Plan {
    Search {
        memory: u64,
    },
    /// A proof that may be stopped has a search beside it, so that there is a good tree to show by
    /// then.
    Prove {
        proof_memory: u64,
        search_memory: Option<u64>,
    },
}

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
    work: Option<u8>,
    memory: Option<u64>,
    checkpoint: Option<Vec<u8>>,
}

/// A strategy for every secret.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Solution {
    /// What to play.
    pub tree: Tree,
    /// How it does.
    pub summary: Summary,
    /// Whether it is proved that no tree has a smaller total, within the solver's restrictions.
    pub optimal: bool,
    /// A total that no such tree can beat. The greedy strategies give none.
    pub lower_bound: Option<u64>,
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
    #[error("{}", if *proved { "no strategy finds every secret in so few guesses" } else { "no tree was found that needs so few guesses" })]
    TooFewGuesses {
        /// Whether it is proved that there is none.
        proved: bool,
    },
    /// A proof does not fit in [`Solver::memory`], and there is no time limit that would end a
    /// search instead.
    #[error("this is too large to prove{}", bytes_needed.map_or(String::new(), |bytes| format!(" in less than {} MB", (bytes >> 20) + 1)))]
    TooLarge {
        /// The least memory that would do, if any would.
        bytes_needed: Option<u64>,
    },
    /// The checkpoint cannot be used, for this reason.
    #[error("the checkpoint cannot be used: {0}")]
    Checkpoint(String),
    /// The system would not start the threads.
    #[error("cannot start the threads: {0}")]
    Threads(String),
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

    /// Stops a search or a proof after this long. By default a search gets a minute, and a proof no
    /// limit.
    #[must_use]
    pub fn time(self, time: Duration) -> Self {
        Self {
            time: Some(time),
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
    /// far less work.
    pub fn choose(&self, position: &Position) -> Result<Code, SolveError> {
        if !self.is_greedy() || self.max_guesses.is_some() {
            return Ok(self.solve(position)?.tree.guess());
        }
        self.check(position)?;
        let engine = Engine::new(position.board(), self.possible_only);
        let choose = || {
            self.greedy(&engine)
                .choose(position.secrets(), Played::of(position))
        };
        Ok(self
            .first_guess
            .unwrap_or_else(|| packed::to_code(choose(), position.board())))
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
        self.check(position)?;
        self.on_threads(|| self.solve_checked(position, monitor))?
    }

    fn solve_checked(
        &self,
        position: &Position,
        monitor: &Monitor,
    ) -> Result<Solution, SolveError> {
        let clock = Clock {
            monitor: Some(monitor),
            deadline: self
                .time_allowed()
                .and_then(|time| Instant::now().checked_add(time)),
        };
        let plan = self.plan(position)?;
        let engine = &Engine::new(position.board(), self.possible_only);
        let root = Set {
            secrets: position.secrets(),
            played: Played::of(position),
            depth: Depth::new(self.max_guesses),
        };
        let first_guess = self.first_guess.map(|guess| guess.packed() as Packed);
        let mut improver = Improver {
            engine,
            root,
            first_guess,
            monitor,
            clock,
            best: None,
            lower_bound: 0,
        };
        improver.consider(Some(self.greedy(engine).tree(
            root.secrets,
            root.played,
            first_guess,
            monitor,
        )));
        if self.is_greedy() {
            return improver
                .best
                .ok_or(SolveError::TooFewGuesses { proved: false });
        }
        improver.lower_bound = floor::of_position(engine, root, first_guess);
        let new_search = |bytes: u64| Search::new(engine, bytes.try_into().unwrap_or(usize::MAX));
        let (proof_memory, search_memory) = match plan {
            Plan::Search { memory } => {
                return improver.search(&new_search(memory), self.work.unwrap_or(MOST_EFFORT));
            }
            Plan::Prove {
                proof_memory,
                search_memory,
            } => (proof_memory, search_memory),
        };
        let proof = Proof::new(
            position,
            first_guess,
            root.depth,
            self.possible_only,
            proof_memory,
            clock,
        );
        self.checkpoint
            .as_deref()
            .map_or(Ok(()), |checkpoint| proof.resume(checkpoint))?;
        monitor.notebook.get_or_init(|| proof.notebook.clone());
        improver.prove(&proof, search_memory.map(new_search).as_ref())
    }

    /// Whether it is a search that only the clock ends.
    fn is_open_search(&self) -> bool {
        self.strategy == Strategy::Search && self.work.is_none()
    }

    fn time_allowed(&self) -> Option<Duration> {
        self.time
            .or(self.is_open_search().then_some(DEFAULT_SEARCH_TIME))
    }

    fn plan(&self, position: &Position) -> Result<Plan, SolveError> {
        let memory = self.memory.unwrap_or(DEFAULT_MEMORY);
        let has_deadline = self.time_allowed().is_some();
        let bytes_needed = Proof::memory_needed(position, self.possible_only);
        let is_quick = bytes_needed.is_some_and(|needed| needed <= QUICK_PROOF);
        let wants_proof = self.strategy == Strategy::Optimal || (self.is_open_search() && is_quick);
        let spare_memory = bytes_needed.and_then(|needed| memory.checked_sub(needed));
        let Some(spare_memory) = spare_memory.filter(|_| wants_proof) else {
            if self.strategy == Strategy::Optimal && !has_deadline {
                return Err(SolveError::TooLarge { bytes_needed });
            }
            return Ok(Plan::Search { memory });
        };
        let may_be_stopped = position.secrets().len() > LONG_PROOF || (has_deadline && !is_quick);
        let search_memory = may_be_stopped.then_some(spare_memory / SEARCH_SHARE);
        Ok(Plan::Prove {
            proof_memory: spare_memory - search_memory.unwrap_or(0),
            search_memory,
        })
    }

    fn is_greedy(&self) -> bool {
        !matches!(self.strategy, Strategy::Search | Strategy::Optimal)
    }

    /// The strategy itself, or the first tree of a search or a proof.
    fn greedy<'e>(&self, engine: &'e Engine) -> Greedy<'e> {
        let criterion = match self.strategy {
            Strategy::Knuth => Some(Criterion::Largest),
            Strategy::Parts => Some(Criterion::Collisions),
            Strategy::Expected => Some(Criterion::Pairs),
            Strategy::Entropy => Some(Criterion::Entropy),
            Strategy::First => None,
            Strategy::Search | Strategy::Optimal => Some(Criterion::Estimate),
        };
        Greedy { engine, criterion }
    }

    fn check(&self, position: &Position) -> Result<(), SolveError> {
        self.first_guess
            .map_or(Ok(()), |guess| position.check(guess))?;
        if position.secrets().is_empty() {
            return Err(SolveError::NoSecret);
        }
        if self.possible_only
            && self
                .first_guess
                .is_some_and(|guess| !position.allows(guess))
        {
            return Err(SolveError::ImpossibleFirstGuess);
        }
        Ok(())
    }

    fn on_threads<T: Send>(&self, work: impl FnOnce() -> T + Send) -> Result<T, SolveError> {
        let Some(threads) = self.threads else {
            return Ok(work());
        };
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads.get())
            .build();
        Ok(pool
            .map_err(|error| SolveError::Threads(error.to_string()))?
            .install(work))
    }
}
