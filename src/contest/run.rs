//! `contest run`.

use std::path::{Path, PathBuf};

use adivina_contest::{Contest, Crew, LocalCrew, RunOptions, Store};
use adivina_messages::msg;

use super::cluster::NatsArgs;
use super::{open, say_waiting, standings, warn_of_starters};
use crate::failure::{self, Outcome};
use crate::terminal::{self, Console, Format};
use crate::workshop;

#[derive(clap::Args)]
pub struct Args {
    pub(super) dir: PathBuf,
    #[arg(long)]
    skip_invalid: bool,
    #[arg(long)]
    fresh: bool,
    #[arg(long)]
    anonymous: bool,
    #[arg(long)]
    reveal: bool,
    #[command(flatten)]
    workshop: workshop::Options,
    #[command(flatten)]
    server: NatsArgs,
}

impl Args {
    pub fn run(self, console: Console) -> Outcome {
        open(&self.dir)?;
        let store = Store::open(&self.dir, || say_waiting(console))?;
        let contest = read(console, &self.dir)?;
        warn_of_starters(console, &self.dir);
        let options = RunOptions {
            skip_invalid: self.skip_invalid,
            fresh: self.fresh,
            anonymous: self.anonymous,
            reveal: self.reveal,
            lang: console.lang,
        };
        let crew: Box<dyn Crew> = if self.server.is_given() {
            self.server.crew(console, &self.dir, !self.workshop.no_sandbox, self.fresh)?
        } else {
            Box::new(LocalCrew::new(self.workshop.open(console, contest.secrets())?, Some(&store)))
        };
        play(&contest, &store, crew.as_ref(), options, console)
    }
}

/// Reads a contest, and passes on what there is to note.
pub fn read(console: Console, folder: &Path) -> Outcome<Contest> {
    open(folder)?;
    let contest = Contest::read(folder)?;
    console.notes(&contest.notes);
    Ok(contest)
}

pub fn play(
    contest: &Contest,
    store: &Store,
    crew: &dyn Crew,
    options: RunOptions,
    console: Console,
) -> Outcome {
    let (results, problems) =
        adivina_contest::run(contest, store, crew, options, &workshop::progress(console))?;
    console.first_few(&problems, |problem| failure::warn(console, problem));
    if let Some(path) = store.damaged_file() {
        console.warn(msg!(damaged_what_could, path = path.display()));
    }
    if results.standings.len() == 2 {
        console.warn(msg!(two_entrants_each));
    }
    match console.format {
        Format::Json => terminal::print_json(&results)?,
        Format::Text => {
            console.print(standings::text(console, &results, &contest.folder.join("results/report.html")))?
        }
    }
    Ok(())
}
