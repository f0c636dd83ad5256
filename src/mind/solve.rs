//! `mind solve`: a strategy for every secret.

use std::mem::ManuallyDrop;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use adivina_messages::{Message, msg};
use adivina_mind::{Notation, Solution, Solver, Strategy, TreeFile};
use adivina_text::{Problem, WholeFile};

use super::options::{self, BoardArgs, parse_seconds, strategy_parser};
use super::watch::SolveWatcher;
use super::{contradiction, summary};
use crate::failure::{CommandResult, Failure};
use crate::terminal::{self, Console};
use crate::{input, runner};

/// Eight times the largest that is written.
const LARGEST_CHECKPOINT: u64 = 512 << 20;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, value_name = "S", default_value_t, value_parser = strategy_parser())]
    strategy: Strategy,
    #[arg(long, value_name = "CODE")]
    first_guess: Option<String>,
    #[arg(long)]
    possible_only: bool,
    #[arg(long, value_name = "GUESS=EXACT,NEAR")]
    from: Vec<String>,
    #[arg(long, value_name = "D")]
    max_guesses: Option<usize>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,
    #[arg(long, value_name = "ROUNDS", conflicts_with = "time")]
    work: Option<u8>,
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    memory: Option<u64>,
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = runner::parse_count)]
    threads: Option<NonZeroUsize>,
    #[arg(short, long, value_name = "TREE")]
    output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    text: bool,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let notation = self.board.notation()?;
        let start = options::position(&notation, &self.from, console)?;
        contradiction::refuse(&notation, &start, console)?;
        let solver = self.solver(&notation)?;
        let file = self
            .output
            .as_deref()
            .filter(|path| *path != Path::new("-"));
        for path in file.into_iter().chain(self.checkpoint.as_deref()) {
            // A bad path is better found before a long search than after it.
            WholeFile::create(path).map_err(|error| Failure::writing(path, &error))?;
        }

        let is_open_ended = matches!(self.strategy, Strategy::Search | Strategy::Optimal);
        let watch = SolveWatcher {
            console,
            checkpoint: self.checkpoint.as_deref(),
            stops_at_ctrl_c: is_open_ended,
        };
        let solution = watch.solve(&solver, &start)?;
        let report = Report::of(&solution, self.strategy, &notation, console);
        // Freeing it node by node would take a tenth as long as building it, and the program is
        // about to end.
        let tree = ManuallyDrop::new(TreeFile::new(notation, start, solution.tree));
        match file {
            Some(path) => {
                let saved = if self.text {
                    tree.save_text(path, console.lang)
                } else {
                    tree.save(path)
                };
                saved.map_err(|error| Failure::writing(path, &error))?;
            }
            None if self.text => return Ok(tree.write_text(terminal::stdout(), console.lang)?),
            None if self.output.is_some() => return Ok(tree.write(terminal::stdout())?),
            None => {}
        }
        match report {
            Report::Json(document) => terminal::print_json(&document)?,
            Report::Text(text) => console.print(text)?,
        }
        Ok(())
    }

    fn solver(&self, notation: &Notation) -> Result<Solver, Problem> {
        let needs = |option: &str, strategy: Strategy| {
            Problem::new(msg!(not_strategy, option))
                .help(msg!(add_strategy, strategy = strategy.name()))
        };
        if self.work.is_some() && self.strategy != Strategy::Search {
            return Err(needs("--work", Strategy::Search));
        }
        if self.checkpoint.is_some() && self.strategy != Strategy::Optimal {
            return Err(needs("--checkpoint", Strategy::Optimal));
        }
        let first_guess = self
            .first_guess
            .as_deref()
            .map(|text| options::code(notation, text, "--first-guess"))
            .transpose()?;
        let read = |path: &Path| input::bytes(path, LARGEST_CHECKPOINT);
        let checkpoint = self
            .checkpoint
            .as_deref()
            .filter(|path| path.exists())
            .map(read)
            .transpose()?;

        let mut solver = Solver::new(self.strategy).possible_only(self.possible_only);
        solver = first_guess.into_iter().fold(solver, Solver::first_guess);
        solver = self
            .max_guesses
            .into_iter()
            .fold(solver, Solver::max_guesses);
        solver = self.time.into_iter().fold(solver, Solver::time);
        solver = self.work.into_iter().fold(solver, Solver::work);
        solver = self.memory.into_iter().fold(solver, Solver::memory);
        solver = self.threads.into_iter().fold(solver, Solver::threads);
        Ok(checkpoint.into_iter().fold(solver, Solver::resume))
    }
}

/// What is said of a solution, once its tree is safe.
enum Report {
    Json(serde_json::Value),
    Text(Message),
}

impl Report {
    fn of(solution: &Solution, strategy: Strategy, notation: &Notation, console: Console) -> Self {
        let first_guess = notation.write(solution.tree.guess());
        if console.is_json() {
            let mut document = summary::to_json(&solution.summary);
            document["first_guess"] = first_guess.into();
            document["optimal"] = solution.optimal.into();
            if let Some(bound) = solution.lower_bound {
                document["lower_bound"] = bound.into();
            }
            return Self::Json(document);
        }
        let standing = if solution.optimal {
            Some(msg!(is_proved_optimal))
        } else {
            solution
                .lower_bound
                .map(|bound| msg!(not_proved_optimal, bound))
        };
        let (strategy, board) = (strategy.name(), notation.board().message());
        let heading = msg!(solution_heading, strategy, board, first_guess, standing);
        Self::Text(Message::joined(
            [heading, summary::to_text(console, &solution.summary)],
            "\n",
        ))
    }
}

fn parse_memory(text: &str) -> Result<u64, Message> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let bits = match unit {
        "" | "M" | "MB" | "MIB" => Some(20),
        "G" | "GB" | "GIB" => Some(30),
        _ => None,
    };
    let bytes = number
        .trim()
        .parse::<f64>()
        .ok()
        .zip(bits)
        .map(|(number, bits)| (number * f64::from(1 << bits)) as u64);
    bytes
        .filter(|&bytes| bytes > 0)
        .ok_or_else(|| msg!(write_megabytes_size))
}
