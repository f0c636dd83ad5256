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
        let ratings =
            self.field
                .rate(console, &input::sequences(console, &self.path)?, &self.path)?;
        if ratings.len() != PER_ENTRANT || ratings.iter().any(|rating| rating.length != LENGTH) {
            console.note(msg!(
                entry_needs_exactly,
                per_entrant = PER_ENTRANT,
                length = LENGTH
            ));
        }
        print(&ratings, console)
    }
}

pub fn print(ratings: &[Rating], console: Console) -> CommandResult {
    let total: usize = ratings.iter().map(|rating| rating.god_points).sum();
    if console.is_json() {
        return Ok(terminal::print_json(
            &json!({"god_points": total, "sequences": ratings}),
        )?);
    }
    let oracle = |oracle: Option<&OraclePoints>| {
        oracle
            .map(|oracle| format!("{} {}", oracle.name, oracle.points))
            .unwrap_or_default()
    };
    let row = |rating: &Rating| {
        let ends = [rating.oracles.first(), rating.oracles.last()].map(oracle);
        [
            [rating.sequence.clone(), rating.god_points.to_string()].as_slice(),
            &ends,
            &[console.say(&rating.warning)],
        ]
        .concat()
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
    Ok(console.print(msg!(god_points, table, total, most))?)
}
