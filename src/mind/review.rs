//! `mind review`: a game, guess by guess, against the engine's choice.

use std::path::Path;
use std::time::Duration;

use adivina_messages::msg;
use adivina_mind::{Code, Position};
use adivina_text::Problem;
use serde::Serialize;
use serde_json::json;

use super::advice::{Adviser, Basis, EngineArgs};
use super::contradiction;
use super::game_file::GameFile;
use super::setup::{BoardArgs, Setup, after};
use crate::failure::Outcome;
use crate::input;
use crate::terminal::Column::{Left, Right};
use crate::terminal::{self, Console};

/// Each guess costs two solves, and no real game is this long.
const MOST_GUESSES: usize = 1000;

const TIME_PER_PROOF: Duration = Duration::from_millis(500);

/// Go through a game, comparing each guess with the engine's choice
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  adivina mind review MIND.DAT
  adivina mind review --board 4x6 1122=1,0 1344=0,1 3526=1,2")]
pub struct Args {
    /// A file in the judge's format, or the game's rows
    #[arg(value_name = "FILE | GUESS=EXACT,NEAR", required = true)]
    game: Vec<String>,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Serialize)]
struct Row {
    guess: String,
    exact: u8,
    near: u8,
    coherent: bool,
    before: usize,
    after: usize,
    /// The engine's choice. `None` once the game is won.
    best: Option<String>,
    /// What that choice rests on.
    basis: Option<Basis>,
    /// The expected guesses after the player's choice, less those after the engine's.
    cost: Option<f64>,
}

impl Args {
    pub fn run(self, console: Console) -> Outcome {
        let adviser = Adviser::new(console, &self.engine, TIME_PER_PROOF)?;
        let (setup, end) = match &self.game[..] {
            [file] if !file.contains('=') || Path::new(file).is_file() => {
                read_game(console, Path::new(file), &self.board, &adviser)?
            }
            rows => {
                let setup = adviser.setup(&self.board, || self.board.setup())?;
                let end = setup.position(rows)?;
                (setup, end)
            }
        };
        contradiction::refuse(&setup, &end, console)?;
        let rows = review(&setup, &end, &adviser)?;
        if console.is_json() {
            return Ok(terminal::print_json(&json!({"guesses": rows}))?);
        }
        let cells = |(row, number): (&Row, usize)| {
            vec![
                number.to_string(),
                row.guess.clone(),
                format!("{},{}", row.exact, row.near),
                console.say(if row.coherent { msg!(is_coherent) } else { msg!(is_not_coherent) }),
                row.before.to_string(),
                row.after.to_string(),
                row.best.clone().unwrap_or_else(|| console.say(msg!(game_is_won))),
                row.basis.map(|basis| console.say(basis.message())).unwrap_or_default(),
                row.cost.map(|cost| format!("{cost:+.3}")).unwrap_or_default(),
            ]
        };
        let headings = [
            Right(msg!(heading_row)),
            Left(msg!(heading_guess)),
            Left(msg!(heading_got)),
            Left(msg!(heading_coherent)),
            Right(msg!(heading_before)),
            Right(msg!(heading_after)),
            Left(msg!(heading_engine)),
            Left(msg!(heading_by)),
            Right(msg!(heading_cost)),
        ];
        console.print(console.table(&headings, rows.iter().zip(1..).map(cells)))?;
        let total: f64 = rows.iter().filter_map(|row| row.cost).sum();
        Ok(console.print(msg!(against_engine_choices, total = format!("{total:+.3}")))?)
    }
}

fn review(setup: &Setup, end: &Position, adviser: &Adviser) -> Outcome<Vec<Row>> {
    let mut position = Position::new(setup.board);
    let mut is_won = false;
    let mut rows = Vec::new();
    for &(guess, feedback) in end.clues() {
        let compared = (!is_won).then(|| adviser.compare(&position, guess)).transpose()?;
        let best = compared.map(|(best, _, _)| setup.write(best));
        let (basis, cost) = compared.map(|(_, basis, cost)| (basis, cost)).unzip();
        let next = after(&position, guess, feedback);
        let (before, after) = (position.candidates().len(), next.candidates().len());
        let (exact, near, coherent) = (feedback.exact, feedback.near, position.allows(guess));
        rows.push(Row { guess: setup.write(guess), exact, near, coherent, before, after, best, basis, cost });
        is_won |= feedback == setup.board.win();
        position = next;
    }
    Ok(rows)
}

/// The board that a game in the judge's format is played on, and its last position.
fn read_game(
    console: Console,
    path: &Path,
    args: &BoardArgs,
    adviser: &Adviser,
) -> Result<(Setup, Position), Problem> {
    let mut game = GameFile::open(input::lines(path, input::LONGEST_RECORD)?, args.symbols.clone())?;
    let (mut guesses, mut batch) = (Vec::new(), Vec::new());
    let in_file = |problem: Problem| problem.in_file(path.display());
    loop {
        game.read_guesses(&mut batch)?;
        if batch.is_empty() {
            break;
        }
        guesses.extend(&batch);
        if guesses.len() > MOST_GUESSES {
            return Err(in_file(
                Problem::new(msg!(review_takes_up, most_guesses = MOST_GUESSES)).help(msg!(use_mind_judge)),
            ));
        }
    }
    console.notes(&game.take_notes());
    let symbols = game.notation().symbols(args.board.map(|(_, colours)| colours));
    let setup =
        adviser.setup(args, || BoardArgs { symbols, ..args.clone() }.setup_for(game.secret().pegs()))?;
    let on_board = |code: Code| {
        let text = game.notation().write(code);
        setup.code(&text, "", 1).map_err(|problem| {
            in_file(Problem {
                message: msg!(in_code, text, message = problem.message),
                excerpt: None,
                ..problem
            })
        })
    };
    let secret = on_board(game.secret())?;
    let play = |position: Position, guess: Code| {
        on_board(guess).map(|guess| after(&position, guess, secret.score(guess)))
    };
    let end = guesses.into_iter().try_fold(Position::new(setup.board), play)?;
    Ok((setup, end))
}
