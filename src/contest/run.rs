//! `contest run`.

use std::path::{Path, PathBuf};

use adivina_contest::{Contest, RunOptions};
use adivina_runner::Workshop;
use annotate_snippets::Level;

use super::standings;
use crate::failure::{self, Outcome};
use crate::terminal::{self, Format};
use crate::workshop;

/// Build the entries, play every round, and write the results
#[derive(clap::Args)]
#[command(after_help = "Example:\n  adivina contest run club --skip-invalid")]
pub struct Args {
    /// The contest's folder
    dir: PathBuf,
    /// Play without the entries that are invalid or do not build
    #[arg(long)]
    skip_invalid: bool,
    /// Play everything again, keeping only the builds
    #[arg(long)]
    fresh: bool,
    /// Show each entrant under a robot name; the key is written to DIR/anonymous-key.csv
    #[arg(long)]
    anonymous: bool,
    /// Put the sequences and the end of each program's stderr in the report
    #[arg(long)]
    reveal: bool,
    #[command(flatten)]
    workshop: workshop::Options,
}

impl Args {
    pub fn run(self, format: Format) -> Outcome {
        let contest = read(&self.dir)?;
        let workshop = self.workshop.open(contest.secrets())?;
        let options = RunOptions {
            skip_invalid: self.skip_invalid,
            fresh: self.fresh,
            anonymous: self.anonymous,
            reveal: self.reveal,
        };
        play(&contest, &workshop, options, format)
    }
}

/// Reads a contest, and passes on what there is to note.
pub fn read(folder: &Path) -> Outcome<Contest> {
    let contest = Contest::read(folder)?;
    terminal::notes(&contest.notes);
    Ok(contest)
}

pub fn play(contest: &Contest, workshop: &Workshop, options: RunOptions, format: Format) -> Outcome {
    let (results, problems) = adivina_contest::run(contest, workshop, options, &workshop::progress())?;
    for problem in &problems {
        terminal::to_stderr(&failure::render(Level::WARNING, problem));
    }
    if results.standings.len() == 2 {
        terminal::warn("with two entrants each round has one oracle, so the gods earn nothing");
    }
    match format {
        Format::Json => terminal::print_json(&results)?,
        Format::Text => {
            terminal::print(standings::text(&results, &contest.folder.join("results/report.html")))?
        }
    }
    Ok(())
}
