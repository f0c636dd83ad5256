//! `contest check`.

use std::path::{Path, PathBuf};

use adivina_contest::{Entry, Settings, starter};
use adivina_jobs::LocalExecutor;
use adivina_messages::msg;
use adivina_text::Problem;
use serde_json::json;

use super::findings;
use crate::failure::{CommandResult, Failure};
use crate::runner;
use crate::terminal::{self, Console};

#[derive(clap::Args)]
pub struct Args {
    entry: PathBuf,
    #[arg(long, value_name = "DIR")]
    contest: Option<PathBuf>,
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    runner: runner::Options,
}

impl Args {
    /// The contest that was named, or else the one that the entry lies in.
    pub(super) fn contest(&self) -> Result<Option<PathBuf>, Problem> {
        let folder = existing(&self.entry)?;
        let enclosing = folder
            .parent()
            .filter(|parent| parent.ends_with("entries"))
            .and_then(Path::parent);
        self.contest
            .as_deref()
            .or(enclosing)
            .map(existing)
            .transpose()
    }

    pub fn run(self, console: Console) -> CommandResult {
        let (folder, contest) = (existing(&self.entry)?, self.contest()?);
        let settings = contest
            .as_deref()
            .map(Settings::read)
            .transpose()?
            .unwrap_or_default();

        let mut notes = Vec::new();
        let allow_builtin = settings.allow_builtin || starter::is_builtin_starter(&folder);
        let entry = Entry::read(
            &self.entry.display().to_string(),
            &self.entry,
            allow_builtin,
            &mut notes,
        );
        console.notes(&notes);
        let executor = LocalExecutor::new(
            self.runner
                .open(console, contest.into_iter().chain([folder]).collect())?,
            None,
        );
        let found = adivina_contest::check(&entry, &executor, settings.limits())?;
        let receipt = found.problems.is_empty().then(|| entry.receipt());
        let trace = found.trace.as_ref().filter(|_| self.trace);

        if console.is_json() {
            let mut document = findings::to_json(&found);
            document["receipt"] = json!(receipt);
            if let Some((_, turns)) = trace {
                document["trace"] = json!(turns);
            }
            terminal::print_json(&document)?;
        } else {
            trace.map_or(Ok(()), |(sequence, turns)| {
                findings::print_trace(console, sequence, turns)
            })?;
            findings::print(console, &found, receipt.as_deref())?;
            if receipt.is_some() {
                console.print(msg!(entry_ready_send))?;
            }
        }
        let problems = msg!(n_problems, count = found.problems.len());
        receipt
            .map(drop)
            .ok_or_else(|| Failure::No(Problem::new(msg!(entry_has_problems, problems))))
    }
}

fn existing(path: &Path) -> Result<PathBuf, Problem> {
    path.canonicalize()
        .map_err(|error| Problem::unreadable(path, &error))
}
