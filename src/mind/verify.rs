//! `mind verify`: plays a tree against every secret.

use std::path::PathBuf;

use adivina_text::Problem;
use serde_json::json;

use super::tree_file::TreeFile;
use super::{contradiction, summary};
use crate::failure::{Failure, Outcome};
use crate::terminal::{self, Format};

/// Play a tree against every secret, with the plain scorer
#[derive(clap::Args)]
#[command(after_help = "Example:\n  adivina mind verify knuth.json")]
pub struct Args {
    /// A tree that `mind solve -o` wrote, or - for stdin
    tree: PathBuf,
}

impl Args {
    pub fn run(self, format: Format) -> Outcome {
        let TreeFile { setup, start, tree } = TreeFile::read(&self.tree)?;
        contradiction::refuse(&setup, &start, format)?;
        match (tree.verify(&start), format) {
            (Ok(summary), Format::Json) => Ok(terminal::print_json(&summary::to_json(&summary))?),
            (Ok(summary), Format::Text) => {
                Ok(terminal::print(format!("The tree finds every secret.\n{}", summary::to_text(&summary)))?)
            }
            (Err(unsolved), _) => {
                let secret = setup.write(unsolved.secret);
                let game: Vec<String> = unsolved.game.iter().map(|&clue| setup.write_clue(clue)).collect();
                if format == Format::Json {
                    terminal::print_json(&json!({"fails_on": secret, "game": game}))?;
                }
                let message = format!(
                    "the tree fails on the secret {secret}: it has no guess to play after {}",
                    game.join(" ")
                );
                Err(Failure::No(Problem::new(message).in_file(self.tree.display())))
            }
        }
    }
}
