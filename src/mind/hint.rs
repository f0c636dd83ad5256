//! `mind hint`: the next guess.

use adivina_messages::msg;
use adivina_mind::Basis;
use serde_json::json;

use super::options::{self, BoardArgs, EngineArgs};
use super::{advice, contradiction};
use crate::failure::CommandResult;
use crate::terminal::{self, Console};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "GUESS=EXACT,NEAR")]
    rows: Vec<String>,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let (adviser, of_tree) = self.engine.adviser(&self.board, console)?;
        let has_tree = of_tree.is_some();
        let notation = of_tree.map_or_else(|| self.board.notation(), Ok)?;
        let position = options::position(&notation, &self.rows, console)?;
        contradiction::refuse(&notation, &position, console)?;
        let hint = adviser.hint(&position)?;
        if has_tree && hint.basis != Basis::SavedTree {
            console.note(msg!(game_not_saved));
        }
        if !console.is_json() {
            return Ok(console.print(advice::of_hint(&hint, &notation, &position))?);
        }
        Ok(terminal::print_json(&json!({
            "candidates": position.candidates().len(),
            "guess": notation.write(hint.guess),
            "possible": position.allows(hint.guess),
            "optimal": hint.basis == Basis::Proof,
            "basis": hint.basis.name(),
            "secrets": advice::few_secrets(&notation, &position),
        }))?)
    }
}
