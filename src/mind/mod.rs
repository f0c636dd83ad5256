//! `adivina mind`: Mastermind.

mod advice;
mod colour_names;
mod contradiction;
mod exercise;
mod game_file;
mod grade;
mod hint;
mod judge;
mod notation;
mod pegs;
mod play;
mod review;
mod rulings;
mod self_check;
mod setup;
mod solve;
mod summary;
mod symbols;
mod tree_file;
mod verify;
mod watch;

use crate::failure::Outcome;
use crate::terminal::Format;

#[derive(clap::Subcommand)]
pub enum Command {
    Judge(judge::Args),
    Solve(solve::Args),
    Verify(verify::Args),
    Hint(hint::Args),
    Review(review::Args),
    Play(play::Args),
    Gen(exercise::Gen),
    Grade(grade::Args),
}

impl Command {
    pub fn run(self, format: Format) -> Outcome {
        match self {
            Self::Judge(args) => args.run(format),
            Self::Solve(args) => args.run(format),
            Self::Verify(args) => args.run(format),
            Self::Hint(args) => args.run(format),
            Self::Review(args) => args.run(format),
            Self::Gen(args) => args.run(format),
            Self::Grade(args) => args.run(format),
            Self::Play(args) => args.run(format),
        }
    }
}
