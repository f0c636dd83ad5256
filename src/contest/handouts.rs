//! `contest starter` and `contest rules`: what an entrant begins with.

use std::path::PathBuf;

use adivina_contest::starter;
use adivina_messages::msg;
use serde_json::json;

use super::open;
use crate::failure::CommandResult;
use crate::terminal::{self, Console, Format};

#[derive(clap::Args)]
pub struct Starter {
    language: String,
    dir: PathBuf,
}

impl Starter {
    pub fn run(self, console: Console) -> CommandResult {
        let program = starter::entry(&self.language, &self.dir)?;
        let program = program.display().to_string();
        let folder = self.dir.display().to_string();
        match console.format {
            Format::Json => terminal::print_json(&json!({"folder": folder, "program": program}))?,
            Format::Text => console.print(msg!(wrote_ten_sequences, program, folder))?,
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Rules {
    pub(super) dir: PathBuf,
}

impl Rules {
    pub fn run(self, console: Console) -> CommandResult {
        let sheet = starter::rules_sheet(&open(&self.dir)?);
        match console.format {
            Format::Json => Ok(terminal::print_json(
                &json!({"markdown": console.say(sheet) + "\n"}),
            )?),
            Format::Text => Ok(console.print(sheet)?),
        }
    }
}
