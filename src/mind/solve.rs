//! `mind solve`: a strategy for every secret.

use std::io;
use std::mem::ManuallyDrop;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use adivina_messages::{Message, msg};
use adivina_mind::{Notation, Solution, SolveError, Solver, Strategy, TreeFile};
use adivina_text::Problem;
use serde_json::json;

use super::options::{self, BoardArgs, parse_seconds, strategy_parser};
use super::watch::SolveWatcher;
use super::{contradiction, summary};
use crate::failure::{CommandResult, Failure};
use crate::terminal::{self, Console};
use crate::{input, output, runner};

/// Several times the largest that is written.
const LARGEST_CHECKPOINT: u64 = 512 << 20;
const MEBIBYTE: f64 = 1024.0 * 1024.0;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, value_name = "S", value_parser = strategy_parser())]
    strategy: Option<Strategy>,
    #[arg(long, alias = "minimize", value_name = "WHAT")]
    minimise: Option<Aim>,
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
    #[arg(long, value_name = "TOTAL", conflicts_with_all = ["minimise", "certificate"])]
    until_bound: Option<u64>,
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    memory: Option<u64>,
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    certificate: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = runner::parse_count)]
    threads: Option<NonZeroUsize>,
    #[arg(short, long, value_name = "TREE")]
    output: Option<PathBuf>,
    #[arg(long, requires = "output")]
    text: bool,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
enum Aim {
    Total,
    Worst,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let (notation, start) = self.board.read_rows(&self.from, None, console)?;
        contradiction::refuse(&notation, &start, console)?;
        let solver = self.solver(&notation)?;
        let file = self
            .output
            .as_deref()
            .filter(|path| !output::is_stdout(path));
        let paths = [
            file,
            self.checkpoint.as_deref(),
            self.certificate.as_deref(),
        ];
        for path in paths.into_iter().flatten() {
            // A bad path is better found before a long search than after it.
            output::check_writable(path)?;
        }

        let checkpoint = self.checkpoint.as_deref();
        let watched = SolveWatcher {
            console,
            checkpoint,
        }
        .solve(&solver, &start);
        let solution = watched
            .outcome
            .map_err(|error| no_tree(error, watched.was_interrupted, console))?;
        let report = Report::of(&solution, &self, &notation, console);
        // Freeing it node by node would take a tenth as long as building it, and the program is
        // about to end.
        let tree = ManuallyDrop::new(TreeFile::new(notation, start, solution.tree));
        if let Some(path) = file {
            self.save(&tree, path, console)
                .map_err(|error| Failure::writing(path, &error))?;
        }
        match (&self.certificate, solution.certificate) {
            (Some(path), Some(text)) => output::write(path, text)?,
            (Some(path), None) => {
                console.warn(msg!(certificate_not_written, path = path.display()))
            }
            (None, _) => {}
        }
        match report {
            _ if file.is_none() && self.text => {
                tree.write_text(terminal::stdout(), console.lang)?
            }
            _ if file.is_none() && self.output.is_some() => tree.write(terminal::stdout())?,
            Report::Json(document) => terminal::print_json(&document)?,
            Report::Text(text) => console.print(text)?,
        }
        Ok(())
    }

    fn save(&self, tree: &TreeFile, path: &Path, console: Console) -> io::Result<()> {
        if self.text {
            tree.save_text(path, console.lang)
        } else if output::has_extension(path, "dot") || output::has_extension(path, "gv") {
            tree.save_dot(path)
        } else {
            tree.save(path)
        }
    }

    fn strategy(&self) -> Strategy {
        let needs_proof =
            self.minimise.is_some() || self.certificate.is_some() || self.until_bound.is_some();
        self.strategy
            .or(needs_proof.then_some(Strategy::Optimal))
            .unwrap_or_default()
    }

    fn check_strategy(&self) -> Result<(), Problem> {
        use Strategy::{Optimal, Search};
        let options: [(&str, bool, &[Strategy]); 5] = [
            ("--work", self.work.is_some(), &[Search]),
            ("--until-bound", self.until_bound.is_some(), &[Optimal]),
            ("--checkpoint", self.checkpoint.is_some(), &[Optimal]),
            ("--certificate", self.certificate.is_some(), &[Optimal]),
            ("--minimise", self.minimise.is_some(), &[Optimal, Search]),
        ];
        for (option, is_given, strategies) in options {
            if is_given && !strategies.contains(&self.strategy()) {
                let help = msg!(add_strategy, strategy = strategies[0].name());
                return Err(Problem::new(msg!(not_strategy, option)).help(help));
            }
        }
        Ok(())
    }

    fn solver(&self, notation: &Notation) -> Result<Solver, Problem> {
        self.check_strategy()?;
        let mut solver = Solver::new(self.strategy())
            .possible_only(self.possible_only)
            .minimise_worst(self.minimise == Some(Aim::Worst))
            .certify(self.certificate.is_some());
        if let Some(text) = &self.first_guess {
            solver = solver.first_guess(options::code(notation, text, "--first-guess")?);
        }
        if let Some(guesses) = self.max_guesses {
            solver = solver.max_guesses(guesses);
        }
        if let Some(time) = self.time {
            solver = solver.time(time);
        }
        if let Some(rounds) = self.work {
            solver = solver.work(rounds);
        }
        if let Some(total) = self.until_bound {
            solver = solver.until_bound(total);
        }
        if let Some(bytes) = self.memory {
            solver = solver.memory(bytes);
        }
        if let Some(threads) = self.threads {
            solver = solver.threads(threads);
        }
        if let Some(path) = &self.checkpoint
            && path.exists()
        {
            solver = solver.resume(input::bytes(path, LARGEST_CHECKPOINT)?);
        }
        Ok(solver)
    }
}

/// Where the answer is that there is no tree, scripts get that as JSON too.
fn no_tree(error: SolveError, was_interrupted: bool, console: Console) -> Failure {
    let proved = match error {
        SolveError::TooFewGuesses { proved } => proved,
        SolveError::OutOfTime => false,
        _ => return error.into(),
    };
    if console.is_json()
        && let Err(error) = terminal::print_json(&json!({"total": null, "proved": proved}))
    {
        return error.into();
    }
    match error {
        SolveError::OutOfTime if was_interrupted => {
            Failure::Interrupted(Problem::new(msg!(no_tree_yet)))
        }
        _ => error.into(),
    }
}

/// What is said of a solution, once its tree is safe.
enum Report {
    Json(serde_json::Value),
    Text(Message),
}

impl Report {
    fn of(solution: &Solution, args: &Args, notation: &Notation, console: Console) -> Self {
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
        let worst = msg!(n_guesses, count = solution.summary.worst());
        let standing = match (args.minimise, solution.lower_bound) {
            (Some(Aim::Worst), _) if solution.optimal => Some(msg!(worst_is_proved, worst)),
            (Some(Aim::Worst), Some(bound)) => Some(msg!(worst_not_proved, worst, bound)),
            _ if solution.optimal => Some(msg!(is_proved_optimal)),
            (_, bound) => bound.map(|bound| msg!(not_proved_optimal, bound)),
        };
        let (strategy, board) = (args.strategy().name(), notation.board().message());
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
    let refusal = || msg!(write_megabytes_size);
    let unit_bytes = match unit {
        "" | "M" | "MB" | "MIB" => MEBIBYTE,
        "G" | "GB" | "GIB" => 1024.0 * MEBIBYTE,
        _ => return Err(refusal()),
    };
    let number: f64 = number.trim().parse().map_err(|_| refusal())?;
    match (number * unit_bytes) as u64 {
        0 => Err(refusal()),
        bytes => Ok(bytes),
    }
}
