//! The engine's choice in a position, and the reason for it.

use std::path::PathBuf;
use std::time::Duration;

use adivina_messages::{Message, msg};
use adivina_mind::{Code, Position, Solution, Solver, Strategy, Tree};
use adivina_text::Problem;

use super::setup::{BoardArgs, Setup, parse_seconds, strategy_parser};
use super::tree_file::TreeFile;
use super::watch::Watch;
use super::wording;
use crate::failure::Outcome;
use crate::terminal::Console;

/// With up to this many secrets left, they are listed.
pub const FEW: usize = 20;
/// Leaves a hint well under a tenth of a second in all.
pub const HINT_TIME: Duration = Duration::from_millis(45);
/// A proof starts by scoring every guess against every secret. It is not tried if that alone, at this many
/// scores a second, would take its time.
const SCORES_PER_SECOND: f64 = 4e8;

#[derive(clap::Args, Debug, Clone, Default)]
pub struct EngineArgs {
    /// How the engine chooses [default: `optimal` where it can in the time, or else `entropy`]
    #[arg(long, value_name = "S", value_parser = strategy_parser())]
    strategy: Option<Strategy>,
    /// How long the engine may think about a position
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
    /// Play only codes that may be the secret
    #[arg(long)]
    possible_only: bool,
    /// Follow this saved tree for as long as the game does; it also sets the board
    #[arg(long, value_name = "FILE", conflicts_with = "possible_only")]
    tree: Option<PathBuf>,
}

/// The engine behind `hint`, `review` and `play`.
pub struct Adviser {
    strategy: Option<Strategy>,
    time: Duration,
    possible_only: bool,
    pub saved: Option<TreeFile>,
    console: Console,
}

/// What a choice rests on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Basis {
    Proof,
    SavedTree,
    Strategy(Strategy),
}

pub struct Advice {
    pub guess: Code,
    pub basis: Basis,
    /// The best guess that may be the secret, if `guess` cannot be.
    best_possible: Option<Code>,
}

impl Basis {
    /// As JSON has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Proof => "optimal",
            Self::SavedTree => "tree",
            // A proof that ran out of time is only a search.
            Self::Strategy(Strategy::Optimal) => Strategy::Search.name(),
            Self::Strategy(strategy) => strategy.name(),
        }
    }

    pub fn message(self) -> Message {
        match self {
            Self::Proof => msg!(basis_proof),
            Self::SavedTree => msg!(basis_tree),
            Self::Strategy(_) => Message::verbatim(self.name()),
        }
    }
}

impl Adviser {
    pub fn new(console: Console, args: &EngineArgs, default_time: Duration) -> Result<Self, Problem> {
        let saved = args.tree.as_deref().map(|path| TreeFile::read(console, path)).transpose()?;
        Ok(Self {
            strategy: args.strategy,
            time: args.time.unwrap_or(default_time),
            possible_only: args.possible_only,
            saved,
            console,
        })
    }

    /// The saved tree's board, which `args` must not contradict, or else that of `args`.
    pub fn setup(
        &self,
        args: &BoardArgs,
        otherwise: impl FnOnce() -> Result<Setup, Problem>,
    ) -> Result<Setup, Problem> {
        let Some(TreeFile { setup, .. }) = &self.saved else { return otherwise() };
        let board = setup.board;
        let symbols = args.symbols.clone().unwrap_or_else(|| setup.symbols.clone());
        if args.board.is_some_and(|size| size != (board.pegs(), board.colours()))
            || (args.no_repeats && board.repeats())
        {
            return Err(
                Problem::new(msg!(tree_board, board = wording::of_board(board))).help(msg!(leave_out_board))
            );
        }
        Setup::new(board.pegs(), board.colours(), board.repeats(), symbols)
    }

    pub fn advise(&self, position: &Position) -> Outcome<Advice> {
        let (guess, basis) = match self.saved_branch(position) {
            Some(tree) => (tree.guess(), Basis::SavedTree),
            None => match self.prove(position, None)? {
                Some(solution) => (solution.tree.guess(), Basis::Proof),
                None => (self.fallback().choose(position)?, self.fallback_basis()),
            },
        };
        let rival = || Solver::default().possible_only(true).choose(position);
        Ok(Advice { guess, basis, best_possible: (!position.allows(guess)).then(rival).transpose()? })
    }

    /// The engine's choice, and how many more guesses `played` takes on average, both followed up alike.
    pub fn compare(&self, position: &Position, played: Code) -> Outcome<(Code, Basis, f64)> {
        let saved = self.saved_branch(position).map(Tree::guess);
        let proved = match self.prove(position, saved)? {
            Some(engine) => self.prove(position, Some(played))?.map(|player| (engine, player)),
            None => None,
        };
        let basis = match (saved, &proved) {
            (Some(_), _) => Basis::SavedTree,
            (None, Some(_)) => Basis::Proof,
            (None, None) => self.fallback_basis(),
        };
        let solve = |first: Option<Code>| {
            Watch::new(self.console).solve(&self.opening(self.fallback(), position, first), position)
        };
        let (engine, player) =
            proved.map_or_else(|| Outcome::Ok((solve(saved)?, solve(Some(played))?)), Ok)?;
        let difference = player.summary.total() as f64 - engine.summary.total() as f64;
        let cost =
            if engine.tree.guess() == played { 0.0 } else { difference / engine.summary.secrets() as f64 };
        Ok((engine.tree.guess(), basis, cost))
    }

    /// The rest of the saved tree, if the game has kept to it.
    fn saved_branch(&self, position: &Position) -> Option<&Tree> {
        let saved = self.saved.as_ref()?;
        let since = position.clues().strip_prefix(saved.start.clues())?;
        since.iter().try_fold(&saved.tree, |tree, &(guess, feedback)| {
            tree.next(feedback).filter(|_| tree.guess() == guess)
        })
    }

    fn prove(&self, position: &Position, first: Option<Code>) -> Outcome<Option<Solution>> {
        let scores = position.candidates().len() as f64 * position.board().size() as f64;
        if self.strategy.is_some_and(|strategy| strategy != Strategy::Optimal)
            || scores > SCORES_PER_SECOND * self.time.as_secs_f64()
        {
            return Ok(None);
        }
        let solver = Solver::new(Strategy::Optimal).possible_only(self.possible_only).time(self.time);
        Ok(Some(self.opening(solver, position, first).solve(position)?).filter(|solution| solution.optimal))
    }

    /// A player may have made a guess that the engine may not.
    fn opening(&self, solver: Solver, position: &Position, first: Option<Code>) -> Solver {
        match first {
            Some(guess) => {
                solver.first_guess(guess).possible_only(self.possible_only && position.allows(guess))
            }
            None => solver,
        }
    }

    fn fallback(&self) -> Solver {
        Solver::new(self.strategy.unwrap_or_default()).possible_only(self.possible_only).time(self.time)
    }

    fn fallback_basis(&self) -> Basis {
        Basis::Strategy(self.strategy.unwrap_or_default())
    }
}

impl Advice {
    pub fn to_text(&self, setup: &Setup, position: &Position) -> Message {
        let guess = setup.write(self.guess);
        let left = position.candidates().len();
        if position.clues().iter().any(|clue| clue.1 == setup.board.win()) {
            return msg!(game_won_secret, guess);
        }
        if left == 1 {
            return msg!(only_one_secret, guess);
        }
        let list = if left <= FEW { format!(": {}", listed(setup, position).join(" ")) } else { ".".into() };
        let reason = match self.best_possible {
            None => msg!(may_secret, effect = effect(position, self.guess)),
            Some(rival) => msg!(
                cannot_secret_tells,
                effect = effect(position, self.guess),
                rival = setup.write(rival),
                rival_effect = effect(position, rival)
            ),
        };
        let basis = match self.basis {
            Basis::Proof => msg!(proved_optimal),
            Basis::SavedTree => msg!(saved_tree_does),
            Basis::Strategy(_) => Message::verbatim(""),
        };
        msg!(secrets_left_play, left, list, guess, basis, reason)
    }
}

pub fn listed(setup: &Setup, position: &Position) -> Vec<String> {
    position.candidates().map(|secret| setup.write(secret)).collect()
}

fn effect(position: &Position, guess: Code) -> Message {
    let sizes: Vec<usize> =
        position.split(guess).unwrap_or_default().into_iter().map(|(_, size)| size).collect();
    let mean =
        sizes.iter().map(|&size| (size as f64).powi(2)).sum::<f64>() / position.candidates().len() as f64;
    let worst = sizes.iter().max().unwrap_or(&0);
    msg!(splits_them_into, groups = msg!(n_groups, count = sizes.len()), mean = format!("{mean:.1}"), worst)
}

impl serde::Serialize for Basis {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
