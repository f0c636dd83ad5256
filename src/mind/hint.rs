//! `mind hint`: the next guess.

use serde_json::json;

use super::advice::{self, Adviser, Basis, EngineArgs};
use super::contradiction;
use super::setup::BoardArgs;
use crate::failure::Outcome;
use crate::terminal::{self, Format};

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
    pub fn run(self, format: Format) -> Outcome {
        let adviser = Adviser::new(&self.engine, advice::HINT_TIME)?;
        let setup = adviser.setup(&self.board, || self.board.setup())?;
        let position = setup.position(&self.rows)?;
        contradiction::refuse(&setup, &position, format)?;
        let advice = adviser.advise(&position)?;
        if adviser.saved.is_some() && advice.basis != Basis::SavedTree {
            terminal::note("the game is not in the saved tree, so the engine chose by itself");
        }
        if format == Format::Text {
            return Ok(terminal::print(advice.to_text(&setup, &position))?);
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
