//! `god rate`: what sequences would earn.

use std::path::PathBuf;

use adivina_contest::god::{OraclePoints, Rating};
use adivina_contest::sequence::{LENGTH, PER_ENTRANT};
use serde_json::json;

use super::field::FieldArgs;
use crate::failure::Outcome;
use crate::input;
use crate::terminal::{self, Format};

/// Show what sequences would earn their god, and which oracles they tell apart
#[derive(clap::Args)]
#[command(after_help = "Example:\n  adivina god rate my-entry --against last-year")]
pub struct Args {
    /// A file of sequences, a folder of them, or an entry
    path: PathBuf,
    #[command(flatten)]
    field: FieldArgs,
}

impl Args {
    pub fn run(self, format: Format) -> Outcome {
        let ratings = self.field.rate(&input::sequences(&self.path)?, &self.path)?;
        if ratings.len() != PER_ENTRANT || ratings.iter().any(|rating| rating.length != LENGTH) {
            terminal::note(&format!("an entry needs exactly {PER_ENTRANT} sequences of {LENGTH} numbers"));
        }
        print(&ratings, format)
    }
}

pub fn print(ratings: &[Rating], format: Format) -> Outcome {
    let total: usize = ratings.iter().map(|rating| rating.god_points).sum();
    if format == Format::Json {
        return Ok(terminal::print_json(&json!({"god_points": total, "sequences": ratings}))?);
    }
    let oracle = |oracle: Option<&OraclePoints>| {
        oracle.map(|oracle| format!("{} {}", oracle.name, oracle.points)).unwrap_or_default()
    };
    let row = |rating: &Rating| {
        let ends = [rating.oracles.first(), rating.oracles.last()].map(oracle);
        [
            [rating.sequence.clone(), rating.god_points.to_string()].as_slice(),
            &ends,
            &[rating.warning.unwrap_or_default().into()],
        ]
        .concat()
    };
    let most: usize = ratings.iter().map(|rating| rating.length - 1).sum();
    let table = terminal::table(&["sequence", ">earns", "best", "worst", ""], ratings.iter().map(row));
    Ok(terminal::print(format!("{table}\n\nAs god: {total} of {most} points."))?)
}
