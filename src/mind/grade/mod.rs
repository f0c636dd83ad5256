//! `mind grade`: marks a class's solutions to the judging exercise.

mod outputs;
mod store;
mod table;
mod test_folder;

use std::path::{Path, PathBuf};

use adivina_grading::{Marked, Marker, Submission, Test, Worksheet, generate, submissions};
use adivina_jobs::{Cache, Executor, LocalExecutor};
use adivina_messages::{Message, msg};
use adivina_submission::Tolerance;
use adivina_text::Problem;
use serde_json::json;

use self::outputs::Outputs;
use super::exercise::LimitArgs;
use crate::cluster::NatsArgs;
use crate::failure::CommandResult;
use crate::terminal::{self, Console, Format};
use crate::{output, runner};

const USUAL_FULL_MARK: f64 = 10.0;
const LARGEST_FULL_MARK: f64 = 1e6;

#[derive(clap::Args)]
pub struct Args {
    submissions: PathBuf,
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "tests")]
    seed: u64,
    #[arg(long)]
    strict: bool,
    #[arg(long)]
    lenient: bool,
    #[arg(long, value_name = "N", value_parser = parse_full_mark)]
    out_of: Option<f64>,
    #[command(flatten)]
    limits: LimitArgs,
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    outputs: Outputs,
    #[arg(long, value_name = "DIR")]
    cache: Option<PathBuf>,
    #[arg(long)]
    fresh: bool,
    #[command(flatten)]
    runner: runner::Options,
    #[command(flatten)]
    server: NatsArgs,
}

/// What is marked, and on what.
struct Class {
    submissions: Vec<Submission>,
    tests: Vec<Test>,
    worksheet: Option<Worksheet>,
    out_of: f64,
}

fn parse_full_mark(text: &str) -> Result<f64, Message> {
    let mark = text.replace(',', ".").parse().ok();
    mark.filter(|&mark| mark > 0.0 && mark <= LARGEST_FULL_MARK)
        .ok_or_else(|| msg!(full_mark_is))
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let class = self.read_class(console)?;
        // A bad path is better found before the marking than after it.
        self.outputs.check(&self.submissions)?;
        let marked = self.mark(console, &class)?;
        // The plain CSV keeps the columns that scripts know, unless a mark is asked for.
        let csv = table::to_csv(&marked.marks, &class.tests, self.out_of.is_some());
        self.outputs.write(console, &class, &marked.marks, &csv)?;
        match console.format {
            Format::Json => terminal::print_json(
                &json!({"submissions": marked.marks, "similar": marked.similar}),
            )?,
            Format::Text if self.csv => console.print(csv.trim_end())?,
            Format::Text => console.print(table::to_text(console, &class, &marked))?,
        }
        warn_of_unmarked(console, &class, &marked);
        match marked.missing {
            Some(fault) => Err(fault.into()),
            None => Ok(()),
        }
    }

    fn read_class(&self, console: Console) -> Result<Class, Problem> {
        self.limits.allowed()?;
        let tests = match &self.tests {
            Some(folder) => test_folder::read(console, folder)?,
            None => generate(self.seed),
        };
        let ours = [&self.tests, &self.cache, &self.outputs.feedback];
        let skipped: Vec<&Path> = ours
            .into_iter()
            .filter_map(|path| path.as_deref())
            .collect();
        let mut notes = Vec::new();
        let submissions = submissions(&self.submissions, &skipped, &mut notes)?;
        console.notes(&notes);
        let worksheet = self.outputs.open_worksheet(console, &submissions)?;
        let maximum = worksheet.as_ref().and_then(Worksheet::maximum);
        if let (Some(out_of), Some(maximum)) = (self.out_of, maximum)
            && out_of != maximum
        {
            console.warn(msg!(full_mark_differs, out_of, maximum));
        }
        let out_of = self.out_of.or(maximum).unwrap_or(USUAL_FULL_MARK);
        Ok(Class {
            submissions,
            tests,
            worksheet,
            out_of,
        })
    }

    fn mark(&self, console: Console, class: &Class) -> CommandResult<Marked> {
        let cache = store::open(console, self.cache.as_deref())?;
        if self.fresh
            && let Some(cache) = &cache
        {
            cache.forget_runs()?;
        }
        let scratch;
        let executor: Box<dyn Executor> = if self.server.is_given() {
            // A cluster keeps a run's token beside the cache. Without --cache, no run is resumed.
            let folder = match &self.cache {
                Some(folder) => folder,
                None => {
                    scratch = output::temporary_folder()?;
                    scratch.path()
                }
            };
            self.server
                .clone()
                .executor(console, folder, !self.runner.no_sandbox, self.fresh)?
        } else {
            let mut secrets = Vec::from_iter(self.tests.clone());
            secrets.extend(self.cache.clone().or_else(store::usual_folder));
            secrets.push(self.submissions.clone());
            Box::new(LocalExecutor::new(
                self.runner.open(console, secrets)?,
                cache.as_ref(),
            ))
        };
        let marked = Marker {
            executor: executor.as_ref(),
            cache: cache.as_ref(),
            on_event: &runner::progress(console),
            tests: &class.tests,
            allowed: self.limits.allowed()?,
            tolerance: if self.strict {
                Tolerance::Strict
            } else {
                Tolerance::Tolerant
            },
            is_lenient: self.lenient,
            out_of: class.out_of,
        }
        .mark(&class.submissions)?;
        if let Some(path) = cache.as_ref().and_then(Cache::damaged_file) {
            console.warn(msg!(damaged_what_could, path = path.display()));
        }
        Ok(marked)
    }
}

fn warn_of_unmarked(console: Console, class: &Class, marked: &Marked) {
    let students = class.submissions.iter().zip(&marked.marks);
    let unmarked: Vec<&str> = students
        .filter(|(_, marks)| !marks.marked)
        .map(|(submission, _)| submission.label.as_str())
        .collect();
    if !unmarked.is_empty() {
        console.warn(msg!(some_not_marked, names = unmarked.join(", ")));
    }
}
