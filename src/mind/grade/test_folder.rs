//! Reads the folder of `mind grade --tests`.

use std::path::Path;

use adivina_grading::{Game, Test, compare};
use adivina_messages::msg;
use adivina_mind::GameFile;
use adivina_text::Problem;

use crate::input;
use crate::mind::self_check::LARGEST_OUTPUT;
use crate::terminal::Console;

/// The games in the `.dat` files of `folder`. An `.out` file beside one must agree with the judge.
pub fn read(console: Console, folder: &Path) -> Result<Vec<Test>, Problem> {
    let files = adivina_submission::list(folder)?;
    let with_extension = |extension: &'static str| {
        let split = files
            .iter()
            .filter_map(|(name, path)| Some((name.rsplit_once('.')?, path)));
        split
            .filter(move |((_, given), _)| given.eq_ignore_ascii_case(extension))
            .map(|((stem, _), path)| (stem, path))
    };
    let mut tests = Vec::new();
    for (name, path) in with_extension("dat") {
        let mut file = GameFile::open(input::lines(path, input::LONGEST_RECORD)?, None)?;
        if file.symbols(None).is_some() {
            let problem = Problem::new(msg!(test_must_written));
            return Err(problem.in_file(path.display()));
        }
        let game = Game {
            secret: file.secret(),
            guesses: file.all_guesses()?,
        };
        console.notes(&file.take_notes());
        if let Some((_, answers)) = with_extension("out").find(|&(stem, _)| stem == name) {
            let output = input::document(console, answers, LARGEST_OUTPUT)?.text;
            if let Some(mistake) = compare(&game, &output, false, &|code| file.write(code)) {
                let problem = Problem::new(mistake.message()).in_file(answers.display());
                return Err(problem.help(msg!(mend_file_remove)));
            }
        }
        tests.push(Test {
            name: name.into(),
            purpose: None,
            game,
        });
    }
    if tests.is_empty() {
        let problem = Problem::new(msg!(no_dat_files)).in_file(folder.display());
        return Err(problem.help(msg!(write_some_adivina)));
    }
    Ok(tests)
}
