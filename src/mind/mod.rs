//! `adivina mind`: Mastermind.

mod colour_names;
mod game_file;
mod judge;
mod notation;
mod rulings;
mod symbols;

use crate::failure::Outcome;
use crate::terminal::Format;

#[derive(clap::Subcommand)]
pub enum Command {
    Judge(judge::Args),
}

impl Command {
    pub fn run(self, format: Format) -> Outcome {
        match self {
            Self::Judge(args) => args.run(format),
        }
    }
}
