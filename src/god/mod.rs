//! `adivina god`: writing and rating an entrant's sequences.

mod field;
mod make;
mod rate;

use crate::failure::CommandResult;
use crate::terminal::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    Make(make::Args),
    Rate(rate::Args),
}

impl Command {
    pub fn run(self, console: Console) -> CommandResult {
        match self {
            Self::Make(args) => args.run(console),
            Self::Rate(args) => args.run(console),
        }
    }
}
