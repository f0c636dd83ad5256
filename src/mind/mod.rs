//! `adivina mind`: Mastermind.

mod advice;
mod certificate;
mod contradiction;
mod exercise;
mod grade;
mod hint;
mod judge;
mod options;
mod pegs;
mod play;
mod prompt;
mod puzzle;
mod review;
mod rulings;
mod self_check;
mod solve;
mod summary;
mod verify;
mod watch;
pub mod wording;

use crate::failure::CommandResult;
use crate::terminal::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    Judge(judge::Args),
    Solve(solve::Args),
    Verify(verify::Args),
    Hint(hint::Args),
    Review(review::Args),
    Play(play::Args),
    Puzzle(puzzle::Args),
    Statement(exercise::Statement),
    Gen(exercise::Gen),
    Grade(grade::Args),
}

impl Command {
    pub fn run(self, console: Console) -> CommandResult {
        match self {
            Self::Judge(args) => args.run(console),
            Self::Solve(args) => args.run(console),
            Self::Verify(args) => args.run(console),
            Self::Hint(args) => args.run(console),
            Self::Review(args) => args.run(console),
            Self::Puzzle(args) => args.run(console),
            Self::Statement(args) => args.run(console),
            Self::Gen(args) => args.run(console),
            Self::Grade(args) => args.run(console),
            Self::Play(args) => args.run(console),
        }
    }
}
