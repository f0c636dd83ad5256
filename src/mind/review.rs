//! `mind review`: a game, guess by guess, against the engine's choice.

use std::path::Path;
use std::time::Duration;

use adivina_messages::msg;
use adivina_mind::{Adviser, Code, GameFile, Notation, Position, ReviewedGuess, json};
use adivina_text::Problem;

use super::options::{BoardArgs, EngineArgs};
use super::{advice, contradiction};
use crate::failure::CommandResult;
use crate::input;
use crate::terminal::Column::{Left, Right};
use crate::terminal::{self, Console};

/// Each guess costs two solves, and no real game is this long.
const MOST_GUESSES: usize = 1000;

const TIME_PER_PROOF: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE | GUESS=EXACT,NEAR", required = true)]
    game: Vec<String>,
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let (adviser, of_tree) = self.engine.adviser(&self.board, console)?;
        let adviser = adviser.proof_time(TIME_PER_PROOF);
        let (notation, end) = match &self.game[..] {
            [file] if !file.contains('=') || Path::new(file).is_file() => {
                read_game(Path::new(file), &self.board, of_tree, console)?
            }
            rows => self.board.read_rows(rows, of_tree, console)?,
        };
        contradiction::refuse(&notation, &end, console)?;
        let rows = review(&adviser, &end, console)?;
        if console.is_json() {
            return Ok(terminal::print_json(&json::review(&rows, &notation))?);
        }
        console.print(to_table(&rows, &notation, console))?;
        let total: f64 = rows
            .iter()
            .filter_map(|row| row.engine)
            .map(|engine| engine.cost)
            .sum();
        Ok(console.print(msg!(against_engine_choices, total = format!("{total:+.3}")))?)
    }
}

fn review(
    adviser: &Adviser,
    end: &Position,
    console: Console,
) -> CommandResult<Vec<ReviewedGuess>> {
    let bar = terminal::progress_bar(end.clues().len() as u64)
        .with_message(console.say(msg!(stage_solving)));
    Ok(bar
        .wrap_iter(adviser.review(end))
        .collect::<Result<_, _>>()?)
}

fn to_table(rows: &[ReviewedGuess], notation: &Notation, console: Console) -> String {
    let columns = [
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
    let win = rows
        .iter()
        .position(|row| row.feedback == notation.board().win());
    let cells = |(row, number): (&ReviewedGuess, usize)| {
        let is_after_win = win.is_some_and(|index| index + 1 < number);
        let why_none = if is_after_win {
            msg!(game_is_won)
        } else {
            msg!(no_time_to_compare)
        };
        vec![
            number.to_string(),
            notation.write(row.guess),
            row.feedback.to_string(),
            console.say(if row.coherent {
                msg!(is_coherent)
            } else {
                msg!(is_not_coherent)
            }),
            row.before.to_string(),
            row.after.to_string(),
            row.engine.map_or_else(
                || console.say(why_none),
                |engine| notation.write(engine.guess),
            ),
            console.say(row.engine.map(|engine| advice::of_basis(engine.basis))),
            row.engine
                .map(|engine| format!("{:+.3}", engine.cost))
                .unwrap_or_default(),
        ]
    };
    console.table(&columns, rows.iter().zip(1..).map(cells))
}

/// The board that a game in the judge's format is played on, and its last position.
fn read_game(
    path: &Path,
    args: &BoardArgs,
    of_tree: Option<Notation>,
    console: Console,
) -> CommandResult<(Notation, Position)> {
    let mut file = GameFile::open(
        input::lines(path, input::LONGEST_RECORD)?,
        args.symbols.clone(),
    )?;
    let mut guesses = Vec::new();
    while let Some(guess) = file.next_guess().map_err(Problem::from)? {
        if guesses.len() == MOST_GUESSES {
            let problem = Problem::new(msg!(review_takes_up, most_guesses = MOST_GUESSES));
            return Err(problem
                .in_file(input::name(path))
                .help(msg!(use_mind_judge))
                .into());
        }
        guesses.push(guess);
    }
    console.notes(&file.take_notes());

    let symbols = file.symbols(args.board.map(|(_, colours)| colours));
    let notation = match of_tree {
        Some(notation) => notation,
        None => BoardArgs {
            symbols,
            ..args.clone()
        }
        .notation_for(file.secret().pegs())?,
    };
    // The file and the board may number the same colours differently.
    let on_board = |code: Code| {
        let text = file.write(code);
        notation.parse(&text).map_err(|error| {
            let mut problem = Problem::from(error).in_file(input::name(path));
            problem.message = msg!(in_code, text, message = problem.message);
            problem.excerpt = None;
            problem
        })
    };
    let secret = on_board(file.secret())?;
    let mut end = Position::new(notation.board());
    for guess in guesses {
        let guess = on_board(guess)?;
        end = end
            .after(guess, secret.score(guess))
            .expect("a code that was read is on the board");
    }
    Ok((notation, end))
}
