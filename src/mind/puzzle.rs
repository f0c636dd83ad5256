//! `mind puzzle`: clues that leave exactly one secret.

use adivina_messages::{Message, msg};
use adivina_mind::{Notation, Puzzle, PuzzleMaker, json};
use adivina_text::Problem;

use super::options::BoardArgs;
use super::pegs;
use crate::failure::{CommandResult, Failure};
use crate::terminal::{self, Console};

const MOST_PUZZLES: u64 = 10_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, value_name = "N")]
    clues: Option<usize>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_PUZZLES))]
    count: u64,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let notation = self.board.notation()?;
        let mut maker = PuzzleMaker::new(notation.board(), self.seed.unwrap_or_else(rand::random));
        let bar = terminal::progress_bar(self.count);
        let make = |_| match self.clues {
            Some(clues) => maker
                .with_clues(clues)
                .ok_or_else(|| none_found(clues, &mut maker)),
            None => Ok(maker.any()),
        };
        let puzzles: Vec<Puzzle> = bar
            .wrap_iter(0..self.count)
            .map(make)
            .collect::<Result<_, _>>()?;
        if console.is_json() {
            return Ok(terminal::print_json(&json::puzzles(&puzzles, &notation))?);
        }
        Ok(console.print(to_text(&puzzles, &notation))?)
    }
}

fn none_found(clues: usize, maker: &mut PuzzleMaker) -> Failure {
    let usual = maker.any().position.clues().len();
    let problem = Problem::new(msg!(no_puzzle_found, clues = msg!(n_clues, count = clues)));
    Failure::No(problem.help(msg!(try_clues, usual)))
}

/// The answers come last, so that the puzzles can be read or handed out without them.
fn to_text(puzzles: &[Puzzle], notation: &Notation) -> Message {
    let codes = pegs::describe_codes(notation, pegs::symbols(notation).join(" "));
    let mut parts = vec![msg!(find_the_code, codes)];
    let mut answers = Vec::new();
    for (puzzle, number) in puzzles.iter().zip(1usize..) {
        let rows = puzzle.position.clues().iter().map(|&(guess, feedback)| {
            let feedback = msg!(exact_near, exact = feedback.exact, near = feedback.near);
            msg!(puzzle_row, guess = notation.write(guess), feedback)
        });
        let heading = msg!(puzzle_number, number);
        parts.push(Message::joined([heading].into_iter().chain(rows), "\n  "));
        answers.push(msg!(
            puzzle_answer,
            number,
            secret = notation.write(puzzle.secret)
        ));
    }
    parts.push(Message::joined(answers, "\n"));
    Message::joined(parts, "\n\n")
}
