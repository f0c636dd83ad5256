//! `contest init` and `contest demo`.

use std::path::{Path, PathBuf};

use adivina_contest::{RunOptions, open_cache, starter};
use adivina_jobs::LocalExecutor;
use adivina_messages::msg;
use serde_json::json;

use super::{run, say_waiting};
use crate::failure::CommandResult;
use crate::runner;
use crate::terminal::{self, Console, Format};

#[derive(clap::Args)]
pub struct Init {
    pub(super) dir: PathBuf,
}

impl Init {
    pub fn run(self, console: Console) -> CommandResult {
        starter::init(&self.dir, console.lang)?;
        let folder = self.dir.display();
        match console.format {
            Format::Json => terminal::print_json(&json!({"folder": folder.to_string()}))?,
            Format::Text => console.print(msg!(
                wrote_contest_starter,
                dir = self
                    .dir
                    .join(console.say(starter::rules_sheet_name()))
                    .display(),
                folder
            ))?,
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Demo {
    #[arg(default_value = "demo")]
    pub(super) dir: PathBuf,
    #[command(flatten)]
    runner: runner::Options,
}

impl Demo {
    pub fn run(mut self, console: Console) -> CommandResult {
        write_demo(&self.dir, self.runner.jobs, console)?;
        let contest = run::read(console, &self.dir)?;
        let runner = match self.runner.open(console, contest.secrets()) {
            Err(fault)
                if !self.runner.no_sandbox && starter::has_only_starter_programs(&contest) =>
            {
                self.runner.no_sandbox = true;
                let runner = self.runner.open(console, Vec::new())?;
                console.note(msg!(demo_own_programs, message = fault.0.message));
                runner
            }
            opened => opened?,
        };
        let cache = open_cache(&self.dir, || say_waiting(console))?;
        let options = RunOptions {
            reveal: true,
            lang: console.lang,
            ..RunOptions::default()
        };
        run::play(
            &contest,
            &cache,
            &LocalExecutor::new(runner, Some(&cache)),
            options,
            console,
        )
    }
}

/// Writes the entries that this machine can build, and says which it cannot.
pub fn write_demo(folder: &Path, jobs: runner::Jobs, console: Console) -> CommandResult {
    // It only tries the compilers, on programs of our own.
    let options = runner::Options {
        jobs,
        no_sandbox: true,
    };
    let runner = options.open(console, Vec::new())?;
    console.notes(&starter::init_demo(folder, console.lang, &runner)?);
    Ok(())
}
