//! `god rate`: what sequences would earn.

use std::path::PathBuf;

use adivina_contest::god::{OraclePoints, Rating};
use adivina_contest::sequence::{LENGTH, PER_ENTRANT};
use adivina_messages::msg;
use serde_json::json;

use super::field::FieldArgs;
use crate::failure::CommandResult;
use crate::input;
use crate::terminal::Column::{Left, Right, Untitled};
use crate::terminal::{self, Console};

#[derive(clap::Args)]
pub struct Args {
    path: PathBuf,
    #[command(flatten)]
    field: FieldArgs,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let sequences = input::sequences(console, &self.path)?;
        let ratings = self.field.rate(console, &sequences, &self.path)?;
        if ratings.len() != PER_ENTRANT || ratings.iter().any(|rating| rating.length != LENGTH) {
            console.note(msg!(
                entry_needs_exactly,
                per_entrant = PER_ENTRANT,
                length = LENGTH
            ));
        }
        print(&ratings, &self.field, console)
    }
}

pub fn print(ratings: &[Rating], field: &FieldArgs, console: Console) -> CommandResult {
    let total: usize = ratings.iter().map(|rating| rating.god_points).sum();
    if console.is_json() {
        return Ok(terminal::print_json(
            &json!({"god_points": total, "field": field.name(), "sequences": ratings}),
        )?);
    }
    let oracle = |oracle: Option<&OraclePoints>| {
        oracle
            .map(|oracle| format!("{} {}", oracle.name, oracle.points))
            .unwrap_or_default()
    };
    let row = |rating: &Rating| {
        vec![
            rating.sequence.clone(),
            rating.god_points.to_string(),
            oracle(rating.oracles.first()),
            oracle(rating.oracles.last()),
            console.say(&rating.warning),
        ]
    };
    let most: usize = ratings.iter().map(|rating| rating.length - 1).sum();
    let columns = [
        Left(msg!(heading_sequence)),
        Right(msg!(heading_earns)),
        Left(msg!(heading_best)),
        Left(msg!(heading_worst)),
        Untitled,
    ];
    let table = console.table(&columns, ratings.iter().map(row));
    console.print(msg!(god_points, table, total, most))?;
    Ok(console.print(field.description(ratings))?)
}
