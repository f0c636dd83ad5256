//! `mind grade`: marks a class's solutions to the judging exercise.

use std::path::PathBuf;
use std::time::Duration;

use adivina_grading::{Marker, Marks, Test, Verdict, generate, submissions};
use adivina_jobs::{Cache, Executor, LocalExecutor, cannot_write};
use adivina_messages::{Message, msg};
use adivina_text::{Problem, WholeFile, csv_line, printable, write_whole};
use serde_json::json;

use super::exercise::read_tests;
use super::options::parse_seconds;
use crate::cluster::NatsArgs;
use crate::failure::{CommandResult, Failure};
use crate::runner;
use crate::terminal::Column::{Left, Right};
use crate::terminal::{self, Console, Format};

const MOST_MEGABYTES: u64 = 1 << 20;
const TIMES: std::ops::RangeInclusive<Duration> =
    Duration::from_millis(10)..=Duration::from_secs(3600);

#[derive(clap::Args)]
pub struct Args {
    submissions: PathBuf,
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "tests")]
    seed: u64,
    #[arg(long)]
    strict: bool,
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_seconds)]
    time: Duration,
    #[arg(long, value_name = "MB", default_value_t = 512)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_MEGABYTES))]
    memory: u64,
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    cache: Option<PathBuf>,
    #[command(flatten)]
    runner: runner::Options,
    #[command(flatten)]
    server: NatsArgs,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        if !TIMES.contains(&self.time) {
            return Err(Problem::new(msg!(time_from_seconds)).into());
        }
        let tests = self.tests.as_deref().map_or_else(
            || Ok(generate(self.seed)),
            |folder| read_tests(console, folder),
        )?;
        let mut notes = Vec::new();
        let submissions = submissions(&self.submissions, self.tests.as_deref(), &mut notes)?;
        console.notes(&notes);
        if let Some(path) = &self.output {
            // A bad path is better found before the marking than after it.
            WholeFile::create(path).map_err(|error| Failure::writing(path, &error))?;
        }

        let on_wait = || console.note(msg!(cache_in_use));
        let cache = self
            .cache
            .as_deref()
            .map(|folder| Cache::open(folder, on_wait))
            .transpose()?;
        let scratch;
        let executor: Box<dyn Executor> = if self.server.is_given() {
            // A cluster keeps a run's token beside the cache. With no cache, no run is resumed.
            let folder = match &self.cache {
                Some(folder) => folder,
                None => {
                    scratch = tempfile::tempdir()
                        .map_err(|error| cannot_write(&std::env::temp_dir(), error))?;
                    scratch.path()
                }
            };
            self.server
                .executor(console, folder, !self.runner.no_sandbox, false)?
        } else {
            let secrets = [self.submissions]
                .into_iter()
                .chain(self.tests)
                .chain(self.cache)
                .collect();
            Box::new(LocalExecutor::new(
                self.runner.open(console, secrets)?,
                cache.as_ref(),
            ))
        };
        let marks = Marker {
            executor: executor.as_ref(),
            cache: cache.as_ref(),
            on_event: &runner::progress(console),
            tests: &tests,
            time: self.time,
            memory_mb: self.memory,
            strict: self.strict,
        }
        .mark(&submissions)?;
        if let Some(path) = cache.as_ref().and_then(Cache::damaged_file) {
            console.warn(msg!(damaged_what_could, path = path.display()));
        }

        if let Some(path) = &self.output {
            write_whole(path, to_csv(&marks, &tests))
                .map_err(|error| Failure::writing(path, &error))?;
        }
        match console.format {
            Format::Json => terminal::print_json(&json!({"submissions": marks}))?,
            Format::Text if self.csv => console.print(to_csv(&marks, &tests).trim_end())?,
            Format::Text => console.print(to_text(console, &marks, &tests))?,
        }
        Ok(())
    }
}

/// A 1 or a 0 for each test, so that a spreadsheet can weight them.
fn to_csv(marks: &[Marks], tests: &[Test]) -> String {
    let headings = ["name", "passed", "total"]
        .into_iter()
        .chain(tests.iter().map(|test| test.name.as_str()));
    let row = |marks: &Marks| {
        let points = marks
            .tests
            .iter()
            .map(|result| u8::from(result.verdict == Verdict::Ok).to_string());
        csv_line(
            [
                marks.name.clone(),
                marks.passed.to_string(),
                marks.total.to_string(),
            ]
            .into_iter()
            .chain(points),
        )
    };
    [csv_line(headings)]
        .into_iter()
        .chain(marks.iter().map(row))
        .collect()
}

fn to_text(console: Console, marks: &[Marks], tests: &[Test]) -> String {
    let mut headings = vec![Left(msg!(heading_student)), Right(msg!(heading_passed))];
    headings.extend(tests.iter().map(|test| Left(Message::verbatim(&test.name))));
    let row = |marks: &Marks| {
        let symbols = marks
            .tests
            .iter()
            .map(|result| symbol(result.verdict).to_owned());
        [
            marks.name.clone(),
            format!("{}/{}", marks.passed, marks.total),
        ]
        .into_iter()
        .chain(symbols)
        .collect()
    };
    let legend = msg!(passed_x_wrong);
    let mut parts = vec![
        console.table(&headings, marks.iter().map(row)),
        console.say(legend),
    ];
    parts.extend(
        marks
            .iter()
            .filter(|marks| marks.passed < marks.total)
            .map(|marks| failures(console, marks, tests)),
    );
    parts.join("\n\n")
}

fn symbol(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Ok => ".",
        Verdict::Wrong => "X",
        Verdict::NoOutput => "?",
        Verdict::Crashed => "!",
        Verdict::Timeout => "T",
        Verdict::Memory => "M",
        Verdict::NotRun => "-",
    }
}

/// What to hand back to one student. Tests in a row that fail in the same words are told once.
fn failures(console: Console, marks: &Marks, tests: &[Test]) -> String {
    let failed: Vec<_> = marks
        .tests
        .iter()
        .zip(tests)
        .filter_map(|(result, test)| Some((result.message.as_ref()?, test)))
        .collect();
    let told = failed
        .chunk_by(|one, other| one.0 == other.0)
        .map(|alike| match alike {
            [
                (
                    message,
                    Test {
                        name,
                        purpose: Some(purpose),
                        ..
                    },
                ),
            ] => {
                msg!(test_with_purpose, name, purpose, message)
            }
            _ => {
                let names: Vec<&str> = alike.iter().map(|(_, test)| test.name.as_str()).collect();
                msg!(tests_failed, names = names.join(", "), message = alike[0].0)
            }
        });
    let indented = |text: Message| {
        console
            .say(text)
            .lines()
            .map(printable)
            .collect::<Vec<_>>()
            .join("\n      ")
    };
    let items = told.chain(marks.message.clone()).map(indented);
    [printable(&marks.name)]
        .into_iter()
        .chain(items)
        .collect::<Vec<_>>()
        .join("\n  ")
}
