//! `mind gen`, and the reading of a folder of tests.

use std::path::{Path, PathBuf};

use adivina_grading::{Game, Test, compare, generate};
use adivina_messages::msg;
use adivina_mind::GameFile;
use adivina_text::{Problem, write_whole};
use serde_json::json;

use super::self_check::LARGEST_OUTPUT;
use crate::failure::{CommandResult, Failure};
use crate::input;
use crate::terminal::Column::{Left, Right};
use crate::terminal::{self, Console};

#[derive(clap::Args)]
pub struct Gen {
    dir: PathBuf,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Gen {
    pub fn run(self, console: Console) -> CommandResult {
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let tests = generate(seed);
        let files_of = |test: &Test| {
            [("dat", test.game.input()), ("out", test.game.output())].map(|(extension, text)| {
                (self.dir.join(&test.name).with_extension(extension), text)
            })
        };
        let files: Vec<(PathBuf, String)> = tests.iter().flat_map(files_of).collect();
        adivina_contest::starter::refuse_to_overwrite(&files)?;
        std::fs::create_dir_all(&self.dir).map_err(|error| Failure::writing(&self.dir, &error))?;
        for (path, text) in &files {
            write_whole(path, text).map_err(|error| Failure::writing(path, &error))?;
        }
        if console.is_json() {
            let to_json =
                |test: &Test| json!({"name": test.name, "guesses": test.game.guesses.len()});
            return Ok(terminal::print_json(
                &json!({"seed": seed, "tests": tests.iter().map(to_json).collect::<Vec<_>>()}),
            )?);
        }
        let row = |test: &Test| {
            vec![
                test.name.clone(),
                test.game.guesses.len().to_string(),
                test.purpose
                    .as_ref()
                    .map(|purpose| console.say(purpose))
                    .unwrap_or_default(),
            ]
        };
        let table = console.table(
            &[
                Left(msg!(heading_test)),
                Right(msg!(heading_test_guesses)),
                Left(msg!(heading_about)),
            ],
            tests.iter().map(row),
        );
        let folder = self.dir.display();
        Ok(console.print(msg!(written_seed, table, folder, seed))?)
    }
}

/// The games in the `.dat` files of `folder`. An `.out` file beside one must agree with the judge.
pub fn read_tests(console: Console, folder: &Path) -> Result<Vec<Test>, Problem> {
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
        if let Some((_, answers)) = with_extension("out").find(|&(stem, _)| stem == name)
            && let Some(mistake) = compare(
                &game,
                &input::document(console, answers, LARGEST_OUTPUT)?.text,
                false,
                &|code| file.write(code),
            )
        {
            let help = msg!(mend_file_remove);
            return Err(Problem::new(mistake.message())
                .in_file(answers.display())
                .help(help));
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
