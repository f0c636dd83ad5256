//! `contest run`.

use std::path::{Path, PathBuf};

use adivina_contest::{Contest, Crew, LocalCrew, RunOptions, Store};
use adivina_text::pick;

use super::cluster::NatsArgs;
use super::{open, say_waiting, standings, warn_of_starters};
use crate::failure::{self, Outcome};
use crate::terminal::{self, Format};
use crate::workshop;

/// Build the entries, play every round, and write the results
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  adivina contest run club --skip-invalid
  adivina contest run club --nats nats://127.0.0.1:4222")]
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
    #[command(flatten)]
    server: NatsArgs,
}

impl Args {
    pub fn run(self, format: Format) -> Outcome {
        open(&self.dir)?;
        let store = Store::open(&self.dir, say_waiting)?;
        let contest = read(&self.dir)?;
        warn_of_starters(&self.dir);
        let options = RunOptions {
            skip_invalid: self.skip_invalid,
            fresh: self.fresh,
            anonymous: self.anonymous,
            reveal: self.reveal,
        };
        let crew: Box<dyn Crew> = if self.server.is_given() {
            self.server.crew(&self.dir, !self.workshop.no_sandbox, self.fresh)?
        } else {
            Box::new(LocalCrew::new(self.workshop.open(contest.secrets())?, Some(&store)))
        };
        play(&contest, &store, crew.as_ref(), options, format)
    }
}

/// Reads a contest, and passes on what there is to note.
pub fn read(folder: &Path) -> Outcome<Contest> {
    open(folder)?;
    let contest = Contest::read(folder)?;
    terminal::notes(&contest.notes);
    Ok(contest)
}

pub fn play(
    contest: &Contest,
    store: &Store,
    crew: &dyn Crew,
    options: RunOptions,
    format: Format,
) -> Outcome {
    let (results, problems) = adivina_contest::run(contest, store, crew, options, &workshop::progress())?;
    terminal::first_few(&problems, failure::warn);
    if let Some(path) = store.damaged_file() {
        terminal::warn(&format!(
            "{} was damaged; what could not be verified was built and played again, so check the disk",
            path.display()
        ));
    }
    if results.standings.len() == 2 {
        terminal::warn(pick(
            "with two entrants each round has one oracle, so the gods earn nothing",
            "con dos participantes cada ronda tiene un solo oráculo, así que los dioses no ganan nada",
        ));
    }
    match format {
        Format::Json => terminal::print_json(&results)?,
        Format::Text => {
            terminal::print(standings::text(&results, &contest.folder.join("results/report.html")))?
        }
    }
    Ok(())
}
