//! `contest init` and `contest demo`.

use std::path::PathBuf;

use adivina_contest::{LocalCrew, RunOptions, Store, starter};
use serde_json::json;

use super::{adopt_settings, run, say_waiting};
use crate::failure::Outcome;
use crate::terminal::{self, Format};
use crate::workshop;

/// Write a working contest to edit, with starter entries; it overwrites nothing
#[derive(clap::Args)]
#[command(after_help = "Example:\n  adivina contest init club")]
pub struct Init {
    /// The contest's folder
    dir: PathBuf,
}

impl Init {
    pub fn run(self, format: Format) -> Outcome {
        adopt_settings(&self.dir)?;
        starter::init(&self.dir)?;
        let folder = self.dir.display();
        match format {
            Format::Json => terminal::print_json(&json!({"folder": folder.to_string()}))?,
            Format::Text => terminal::print(format!(
                "Wrote a contest with starter entries, and {} to hand to entrants.\n\
                 File real entries with: adivina contest add {folder} NAME ZIP\n\
                 Then play it with:      adivina contest run {folder}",
                self.dir.join(starter::rules_sheet_name()).display()
            ))?,
        }
        Ok(())
    }
}

/// Write the starter contest and play it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  adivina contest demo")]
pub struct Demo {
    /// The contest's folder
    #[arg(default_value = "demo")]
    dir: PathBuf,
    #[command(flatten)]
    workshop: workshop::Options,
}

impl Demo {
    pub fn run(mut self, format: Format) -> Outcome {
        starter::init_demo(&self.dir)?;
        let contest = run::read(&self.dir)?;
        let workshop = match self.workshop.open(contest.secrets()) {
            Err(fault) if !self.workshop.no_sandbox && starter::has_only_starter_programs(&contest) => {
                self.workshop.no_sandbox = true;
                let workshop = self.workshop.open(Vec::new())?;
                terminal::note(&format!(
                    "{}; the demo's own programs will play without one",
                    fault.0.message
                ));
                workshop
            }
            opened => opened?,
        };
        let store = Store::open(&self.dir, say_waiting)?;
        let options = RunOptions { reveal: true, ..RunOptions::default() };
        run::play(&contest, &store, &LocalCrew::new(workshop, Some(&store)), options, format)
    }
}
