//! `mind solve`: a strategy for every secret.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use adivina_mind::{Monitor, Position, Solution, SolveError, Solver, Strategy};
use adivina_text::WholeFile;

use super::setup::{BoardArgs, strategy_parser};
use super::tree_file::TreeFile;
use super::{contradiction, summary};
use crate::failure::{Failure, Outcome};
use crate::terminal::{self, Format};

/// Build a strategy for every secret
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  adivina mind solve --board 4x6 --strategy knuth -o knuth.json
  adivina mind solve --from 01234=1,2 --from 05617=0,2 -o - --text")]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// How each guess is chosen
    #[arg(long, value_name = "S", default_value_t, value_parser = strategy_parser())]
    strategy: Strategy,
    /// Play this first
    #[arg(long, value_name = "CODE")]
    first_guess: Option<String>,
    /// Play only codes that may be the secret
    #[arg(long)]
    possible_only: bool,
    /// Start after this row; repeat it for several
    #[arg(long, value_name = "GUESS=EXACT,NEAR")]
    from: Vec<String>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Write the tree to this file, compressed if its name ends in .gz; - prints it in place of the summary
    #[arg(short, long, value_name = "TREE")]
    output: Option<PathBuf>,
    /// Write the tree as indented text, to read or print, in place of JSON
    #[arg(long, requires = "output")]
    text: bool,
}

impl Args {
    pub fn run(self, format: Format) -> Outcome {
        let setup = self.board.setup()?;
        let start = setup.position(&self.from)?;
        contradiction::refuse(&setup, &start, format)?;
        let mut solver = Solver::new(self.strategy).possible_only(self.possible_only);
        if let Some(text) = &self.first_guess {
            solver = solver.first_guess(setup.code(text, "--first-guess", 1)?);
        }
        if let Some(threads) = self.threads {
            solver = solver.threads(threads);
        }
        let file = self.output.as_deref().filter(|path| *path != Path::new("-"));
        if let Some(path) = file {
            // A bad path is better found before a long search than after it.
            WholeFile::create(path).map_err(|error| Failure::writing(path, &error))?;
        }

        let Solution { tree, summary, .. } = solve_showing_progress(&solver, &start)?;
        let first_guess = setup.write(tree.guess());
        let heading = format!("{} on {}, opening with {first_guess}", self.strategy, setup.board);
        let tree = TreeFile { setup, start, tree };
        match file {
            Some(path) => tree.write(path, self.text).map_err(|error| Failure::writing(path, &error))?,
            None if self.output.is_some() => return Ok(tree.write_to(&mut terminal::stdout(), self.text)?),
            None => {}
        }
        if format == Format::Text {
            return Ok(terminal::print(format!("{heading}\n{}", summary::to_text(&summary)))?);
        }
        let mut document = summary::to_json(&summary);
        document["first_guess"] = first_guess.into();
        document["optimal"] = false.into();
        Ok(terminal::print_json(&document)?)
    }
}

pub fn solve_showing_progress(solver: &Solver, start: &Position) -> Result<Solution, SolveError> {
    let monitor = &Monitor::default();
    let bar = terminal::progress_bar(start.candidates().len() as u64).with_message("solving");
    let (running, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            while finished.recv_timeout(Duration::from_millis(100)) == Err(mpsc::RecvTimeoutError::Timeout) {
                bar.set_position(monitor.solved());
            }
        });
        let _running = running;
        solver.solve_with(start, monitor)
    })
}
