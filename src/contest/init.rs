//! `contest init` and `contest demo`.

use std::path::PathBuf;

use adivina_contest::{RunOptions, open_cache, starter};
use adivina_jobs::LocalExecutor;
use adivina_messages::msg;
use serde_json::json;

use super::{run, say_waiting};
use crate::failure::Outcome;
use crate::terminal::{self, Console, Format};
use crate::workshop;

#[derive(clap::Args)]
pub struct Init {
    pub(super) dir: PathBuf,
}

impl Init {
    pub fn run(self, console: Console) -> Outcome {
        starter::init(&self.dir, console.lang)?;
        let folder = self.dir.display();
        match console.format {
            Format::Json => terminal::print_json(&json!({"folder": folder.to_string()}))?,
            Format::Text => console.print(msg!(
                wrote_contest_starter,
                dir = self.dir.join(console.say(starter::rules_sheet_name())).display(),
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
    workshop: workshop::Options,
}

impl Demo {
    pub fn run(mut self, console: Console) -> Outcome {
        starter::init_demo(&self.dir, console.lang)?;
        let contest = run::read(console, &self.dir)?;
        let workshop = match self.workshop.open(console, contest.secrets()) {
            Err(fault) if !self.workshop.no_sandbox && starter::has_only_starter_programs(&contest) => {
                self.workshop.no_sandbox = true;
                let workshop = self.workshop.open(console, Vec::new())?;
                console.note(msg!(demo_own_programs, message = fault.0.message));
                workshop
            }
            opened => opened?,
        };
        let cache = open_cache(&self.dir, || say_waiting(console))?;
        let options = RunOptions { reveal: true, lang: console.lang, ..RunOptions::default() };
        run::play(&contest, &cache, &LocalExecutor::new(workshop, Some(&cache)), options, console)
    }
}
