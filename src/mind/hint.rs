//! `mind hint`: the next guess.

use adivina_messages::msg;
use adivina_mind::{Basis, json};

use super::options::{BoardArgs, EngineArgs};
use super::{advice, contradiction, watch};
use crate::failure::CommandResult;
use crate::terminal::{self, Console};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "GUESS=EXACT,NEAR")]
    rows: Vec<String>,
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let (adviser, of_tree) = self.engine.adviser(&self.board, console)?;
        let has_tree = of_tree.is_some();
        let (notation, position) = self.board.read_rows(&self.rows, of_tree, console)?;
        contradiction::refuse(&notation, &position, console)?;
        let hint =
            watch::until_ctrl_c(|monitor| adviser.hint_with(&position, monitor), |_| {}).outcome?;
        if has_tree && hint.basis != Basis::SavedTree {
            console.note(msg!(game_not_saved));
        }
        if console.is_json() {
            return Ok(terminal::print_json(&json::hint(
                &hint, &notation, &position, self.all,
            ))?);
        }
        let secrets = json::listed_secrets(&notation, &position, self.all);
        Ok(console.print(advice::of_hint(&hint, &notation, &position, secrets))?)
    }
}
