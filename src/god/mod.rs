//! `adivina god`: writing and rating an entrant's sequences.

mod field;
mod make;
mod rate;

use crate::failure::Outcome;
use crate::terminal::Format;

#[derive(clap::Subcommand)]
pub enum Command {
    Make(make::Args),
    Rate(rate::Args),
}

impl Command {
    pub fn run(self, format: Format) -> Outcome {
        match self {
            Self::Make(args) => args.run(format),
            Self::Rate(args) => args.run(format),
        }
    }
}
