//! `contest run`.

use std::path::{Path, PathBuf};

use adivina_contest::{Contest, Played, RunOptions, open_cache, private_folder, warnings};
use adivina_jobs::{Cache, Executor, LocalExecutor};
use adivina_messages::msg;

use super::{open, say_waiting, standings, warn_of_starters};
use crate::cluster::NatsArgs;
use crate::failure::{self, CommandResult};
use crate::runner;
use crate::terminal::{self, Console, Format};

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
    runner: runner::Options,
    #[command(flatten)]
    server: NatsArgs,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        open(&self.dir)?;
        let cache = open_cache(&self.dir, || say_waiting(console))?;
        let contest = Contest::read_settled(&self.dir, || say_waiting(console))?;
        console.notes(&contest.notes);
        warn_of_starters(console, &self.dir);
        console.first_few(&warnings(&contest)?, |warning| console.warn(warning));
        if let count @ 1.. = adivina_web::unchecked_entries(&self.dir) {
            console.warn(msg!(uploads_unchecked, entries = msg!(n_entries, count)));
        }
        let options = RunOptions {
            skip_invalid: self.skip_invalid,
            fresh: self.fresh,
            anonymous: self.anonymous,
            reveal: self.reveal,
            lang: console.lang,
        };
        let executor: Box<dyn Executor> = if self.server.is_given() {
            self.server.executor(
                console,
                &private_folder(&self.dir),
                !self.runner.no_sandbox,
                self.fresh,
            )?
        } else {
            Box::new(LocalExecutor::new(
                self.runner.open(console, contest.secrets())?,
                Some(&cache),
            ))
        };
        play(&contest, &cache, executor.as_ref(), options, console)
    }
}

/// Reads a contest, and passes on what there is to note.
pub fn read(console: Console, folder: &Path) -> CommandResult<Contest> {
    open(folder)?;
    let contest = Contest::read(folder)?;
    console.notes(&contest.notes);
    Ok(contest)
}

pub fn play(
    contest: &Contest,
    cache: &Cache,
    executor: &dyn Executor,
    options: RunOptions,
    console: Console,
) -> CommandResult {
    let played = adivina_contest::run(
        contest,
        cache,
        executor,
        options,
        &runner::progress(console),
    )?;
    played.write(contest)?;
    let Played {
        results, problems, ..
    } = played;
    console.first_few(&problems, |problem| failure::warn(console, problem));
    if let Some(path) = cache.damaged_file() {
        console.warn(msg!(damaged_what_could, path = path.display()));
    }
    if results.standings.len() == 2 {
        console.warn(msg!(two_entrants_each));
    }
    match console.format {
        Format::Json => terminal::print_json(&results)?,
        Format::Text => console.print(standings::text(
            console,
            &results,
            &contest.folder.join("results/report.html"),
        ))?,
    }
    Ok(())
}
