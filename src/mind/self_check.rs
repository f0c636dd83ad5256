//! `mind judge --check`: a student's own output beside the right one.

use std::path::Path;

use adivina_grading::{Game, compare};
use adivina_messages::msg;
use adivina_mind::GameFile;
use adivina_text::Problem;
use serde_json::json;

use crate::failure::{CommandResult, Failure};
use crate::input;
use crate::terminal::{self, Console};

/// Room for the rulings on the longest game that is held whole.
pub const LARGEST_OUTPUT: u64 = 128 << 20;

pub fn run(
    mut file: GameFile<'_>,
    answers: &Path,
    strict: bool,
    console: Console,
) -> CommandResult {
    let game = Game {
        secret: file.secret(),
        guesses: file.all_guesses()?,
    };
    console.notes(&file.take_notes());
    let name = input::name(answers);
    let output = if strict {
        String::from_utf8_lossy(&input::bytes(answers, LARGEST_OUTPUT)?).into_owned()
    } else {
        input::document(console, answers, LARGEST_OUTPUT)?.text
    };
    let mistake = compare(&game, &output, strict, &|code| file.write(code));
    if console.is_json() {
        terminal::print_json(&json!({"ok": mistake.is_none(), "mistake": mistake}))?;
    } else if mistake.is_none() {
        let lines = msg!(n_lines, count = game.guesses.len());
        console.print(msg!(output_is_right, name, lines))?;
    }
    match mistake {
        Some(mistake) => Err(Failure::No(Problem::new(mistake.message()).in_file(name))),
        None => Ok(()),
    }
}
