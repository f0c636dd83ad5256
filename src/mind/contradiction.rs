//! Refuses clues that leave no secret.

use adivina_mind::{Notation, Position, json, wording};
use adivina_text::Problem;

use crate::failure::{CommandResult, Failure};
use crate::terminal::{self, Console};

/// Ends the command with exit 1 if no secret fits `position`.
pub fn refuse(notation: &Notation, position: &Position, console: Console) -> CommandResult {
    if position.candidates().len() > 0 {
        return Ok(());
    }
    let suspects = position.suspects();
    if console.is_json() {
        terminal::print_json(&json::contradiction(&suspects))?;
    }
    Err(Failure::No(Problem::new(wording::contradiction(
        notation, position, &suspects,
    ))))
}
