//! `contest close`.

use std::path::PathBuf;

use adivina_contest::Edition;
use adivina_text::count;
use serde_json::json;

use super::{open, say_waiting};
use crate::failure::Outcome;
use crate::terminal::{self, Format};

/// Freeze the entries and the results as an edition, and go on to the next
#[derive(clap::Args)]
#[command(allow_missing_positional = true, after_help = "Example:\n  adivina contest close club 2026")]
pub struct Args {
    /// The contest's folder
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The edition's name
    name: String,
}

impl Args {
    pub fn run(self, format: Format) -> Outcome {
        let settings = open(&self.dir)?;
        let edition = Edition::close(&self.dir, &self.name, say_waiting)?;
        let folder = Edition::folder(&self.dir, &self.name).display().to_string();
        if format == Format::Json {
            return Ok(terminal::print_json(
                &json!({"name": self.name, "folder": folder, "ranks": edition.ranks}),
            )?);
        }
        let entries = count(edition.ranks.len(), "entry");
        terminal::print(format!(
            "Froze {entries} and their results in {folder}.\nThe entries stay for the next edition, until `contest add` replaces them."
        ))?;
        if !settings.keep_sequences {
            terminal::print(
                "To play replaced sequences as extra rounds, put keep_sequences = true in contest.toml.",
            )?;
        }
        Ok(())
    }
}
