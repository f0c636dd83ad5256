//! `mind hint`: the next guess.

use adivina_mind::Strategy;
use serde_json::json;

use super::advice::{self, Advice};
use super::contradiction;
use super::setup::{BoardArgs, strategy_parser};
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
    /// How the guess is chosen
    #[arg(long, value_name = "S", default_value_t, value_parser = strategy_parser())]
    strategy: Strategy,
    /// Suggest only a code that may be the secret
    #[arg(long)]
    possible_only: bool,
}

impl Args {
    pub fn run(self, format: Format) -> Outcome {
        let setup = self.board.setup()?;
        let position = setup.position(&self.rows)?;
        contradiction::refuse(&setup, &position, format)?;
        let advice = Advice::new(&position, &advice::solver(self.strategy, self.possible_only))?;
        if format == Format::Text {
            return Ok(terminal::print(advice.to_text(&setup, &position))?);
        }
        let candidates = position.candidates().len();
        Ok(terminal::print_json(&json!({
            "candidates": candidates,
            "guess": setup.write(advice.guess),
            "possible": position.allows(advice.guess),
            "secrets": (candidates <= advice::FEW).then(|| advice::listed(&setup, &position)),
        }))?)
    }
}
