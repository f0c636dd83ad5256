//! `mind verify`: plays a tree against every secret.

use std::path::PathBuf;

use adivina_messages::msg;
use adivina_mind::TreeFile;
use adivina_text::Problem;
use serde_json::json;

use super::{contradiction, options, summary};
use crate::failure::{CommandResult, Failure};
use crate::terminal::{self, Console, Format};

#[derive(clap::Args)]
pub struct Args {
    tree: PathBuf,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let TreeFile {
            notation,
            start,
            tree,
            ..
        } = options::read_tree(&self.tree, console)?;
        contradiction::refuse(&notation, &start, console)?;
        match (tree.verify(&start), console.format) {
            (Ok(summary), Format::Json) => Ok(terminal::print_json(&summary::to_json(&summary))?),
            (Ok(summary), Format::Text) => Ok(console.print(msg!(
                tree_finds_every,
                summary = summary::to_text(console, &summary)
            ))?),
            (Err(unsolved), _) => {
                let secret = notation.write(unsolved.secret);
                let game: Vec<String> = unsolved
                    .game
                    .iter()
                    .map(|&clue| notation.write_clue(clue))
                    .collect();
                if console.is_json() {
                    terminal::print_json(&json!({"fails_on": secret, "game": game}))?;
                }
                let message = msg!(tree_fails_secret, secret, game = game.join(" "));
                Err(Failure::No(
                    Problem::new(message).in_file(self.tree.display()),
                ))
            }
        }
    }
}
