//! `mind hint`: the next guess.

use adivina_messages::msg;
use serde_json::json;

use super::advice::{self, Adviser, Basis, EngineArgs};
use super::contradiction;
use super::setup::BoardArgs;
use crate::failure::Outcome;
use crate::terminal::{self, Console};

/// Say how many secrets are left, and what to play next
#[derive(clap::Args)]
#[command(after_help = "Example:\n  adivina mind hint --board 4x6 1122=1,0 1344=0,1")]
pub struct Args {
    /// The game so far
    #[arg(value_name = "GUESS=EXACT,NEAR")]
    rows: Vec<String>,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

impl Args {
    pub fn run(self, console: Console) -> Outcome {
        let adviser = Adviser::new(console, &self.engine, advice::HINT_TIME)?;
        let setup = adviser.setup(&self.board, || self.board.setup())?;
        let position = setup.position(&self.rows)?;
        contradiction::refuse(&setup, &position, console)?;
        let advice = adviser.advise(&position)?;
        if adviser.saved.is_some() && advice.basis != Basis::SavedTree {
            console.note(msg!(game_not_saved));
        }
        if !console.is_json() {
            return Ok(console.print(advice.to_text(&setup, &position))?);
        }
        let candidates = position.candidates().len();
        Ok(terminal::print_json(&json!({
            "candidates": candidates,
            "guess": setup.write(advice.guess),
            "possible": position.allows(advice.guess),
            "optimal": advice.basis == Basis::Proof,
            "basis": advice.basis.name(),
            "secrets": (candidates <= advice::FEW).then(|| advice::listed(&setup, &position)),
        }))?)
    }
}
