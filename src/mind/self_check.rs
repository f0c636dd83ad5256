//! `mind judge --check`: a student's own output beside the right one.

use std::path::Path;

use adivina_grading::{Game, compare};
use adivina_text::{Problem, counted, tr};
use serde_json::json;

use super::game_file::{GameFile, LARGEST_OUTPUT};
use crate::failure::{Failure, Outcome};
use crate::input;
use crate::terminal::{self, Format};

pub fn run(mut file: GameFile<'_>, answers: &Path, strict: bool, format: Format) -> Outcome {
    let game = Game { secret: file.secret(), guesses: file.all_guesses()? };
    let name = input::name(answers);
    let output = if strict {
        String::from_utf8_lossy(&input::bytes(answers, LARGEST_OUTPUT)?).into_owned()
    } else {
        input::document(answers, LARGEST_OUTPUT)?.text
    };
    let mistake = compare(&game, &output, strict, &|code| file.notation().write(code));
    if format == Format::Json {
        terminal::print_json(&json!({"ok": mistake.is_none(), "mistake": mistake}))?;
    } else if mistake.is_none() {
        let lines = counted(game.guesses.len(), "line", "línea");
        terminal::print(tr!("{name} is right: {lines}.", "{name} es correcto: {lines}."))?;
    }
    mistake.map_or(Ok(()), |mistake| Err(Failure::No(Problem::new(mistake.to_string()).in_file(name))))
}
