//! `mind gen` and `mind statement`.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use adivina_grading::{Allowed, Test, generate, statement};
use adivina_messages::msg;
use adivina_text::Problem;
use serde_json::json;

use super::options::parse_seconds;
use crate::failure::CommandResult;
use crate::output;
use crate::terminal::Column::{Left, Right};
use crate::terminal::{self, Console};

const MOST_MEGABYTES: u64 = 1 << 20;
const TIMES: RangeInclusive<Duration> = Duration::from_millis(10)..=Duration::from_secs(3600);

#[derive(clap::Args)]
pub struct LimitArgs {
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_seconds)]
    time: Duration,
    #[arg(long, value_name = "MB", default_value_t = 512)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_MEGABYTES))]
    memory: u64,
}

impl LimitArgs {
    pub fn allowed(&self) -> Result<Allowed, Problem> {
        if !TIMES.contains(&self.time) {
            return Err(Problem::new(msg!(time_from_seconds)));
        }
        Ok(Allowed {
            time: self.time,
            memory_mb: self.memory,
        })
    }
}

#[derive(clap::Args)]
pub struct Statement {
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Statement {
    pub fn run(self, console: Console) -> CommandResult {
        let text = console.say(statement(self.limits.allowed()?)) + "\n";
        if let Some(path) = &self.output {
            output::write(path, &text)?;
        }
        if console.is_json() {
            terminal::print_json(&json!({"markdown": text}))?;
        } else if self.output.is_none() {
            console.print(text.trim_end())?;
        }
        Ok(())
    }
}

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
        output::make_folder(&self.dir)?;
        for (path, text) in &files {
            output::write(path, text)?;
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
                console.say(&test.purpose),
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
