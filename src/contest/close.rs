//! `contest close`.

use std::path::PathBuf;

use adivina_contest::Edition;
use adivina_messages::msg;
use serde_json::json;

use super::{open, say_waiting};
use crate::failure::CommandResult;
use crate::terminal::{self, Console};

#[derive(clap::Args)]
#[command(allow_missing_positional = true)]
pub struct Args {
    #[arg(default_value = ".")]
    pub(super) dir: PathBuf,
    name: String,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let settings = open(&self.dir)?;
        let edition = Edition::close(&self.dir, &self.name, || say_waiting(console))?;
        let folder = Edition::folder(&self.dir, &self.name).display().to_string();
        if console.is_json() {
            return Ok(terminal::print_json(
                &json!({"name": self.name, "folder": folder, "ranks": edition.ranks}),
            )?);
        }
        let entries = msg!(n_entries, count = edition.ranks.len());
        console.print(msg!(froze_their_results, entries, folder))?;
        if !settings.keep_sequences {
            console.print(msg!(play_replaced_sequences))?;
        }
        Ok(())
    }
}
