//! `contest check`.

use std::path::{Path, PathBuf};

use adivina_contest::{Draft, Entry, Findings, Settings, now, starter};
use adivina_jobs::LocalExecutor;
use adivina_messages::msg;
use adivina_text::Problem;
use serde_json::json;

use super::findings;
use crate::failure::{CommandResult, Failure};
use crate::terminal::{self, Console};
use crate::{output, runner};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "ENTRY", required = true)]
    entry: Vec<PathBuf>,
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
        let named = self.contest.as_deref().map(existing).transpose()?;
        Ok(named.or(self.filed()?.map(|(_, contest)| contest)))
    }

    /// The entry's real folder and its contest, if it is filed in one.
    fn filed(&self) -> Result<Option<(PathBuf, PathBuf)>, Problem> {
        let folder = existing(&self.entry[0])?;
        let entries = folder.parent().filter(|parent| parent.ends_with("entries"));
        let contest = entries.and_then(Path::parent).map(Path::to_owned);
        Ok(contest
            .filter(|_| self.entry.len() == 1 && folder.is_dir())
            .map(|contest| (folder, contest)))
    }

    /// An entry that is filed is read as a run would read it, and any other as `add` would.
    fn examine(&self, console: Console) -> CommandResult<(Findings, Option<String>)> {
        let contest = self.contest()?;
        let settings = match &contest {
            Some(folder) => Settings::read(folder)?,
            None => Settings::default(),
        };
        if self.contest.is_some()
            && let Some(lateness) = settings.lateness(now())
        {
            console.warn(lateness);
        }
        let open = |others: Vec<PathBuf>| {
            let secrets = [self.entry.clone(), Vec::from_iter(contest.clone()), others].concat();
            self.runner
                .open(console, secrets)
                .map(|runner| LocalExecutor::new(runner, None))
        };
        let Some((folder, _)) = self.filed()? else {
            let draft = Draft::read(&self.entry)?;
            let scratch = output::temporary_folder()?;
            let executor = open(vec![scratch.path().into()])?;
            return Ok(draft.check(scratch.path(), &settings, &executor)?);
        };
        let mut notes = Vec::new();
        let allow_builtin = settings.allow_builtin || starter::is_builtin_starter(&folder);
        let entry = Entry::read("", &self.entry[0], allow_builtin, &mut notes);
        console.notes(&notes);
        let found = adivina_contest::check(&entry, &open(Vec::new())?, settings.limits())?;
        let receipt = found.problems.is_empty().then(|| entry.receipt());
        Ok((found, receipt))
    }

    pub fn run(self, console: Console) -> CommandResult {
        let (found, receipt) = self.examine(console)?;
        let trace = found.trace.as_ref().filter(|_| self.trace);

        if console.is_json() {
            let mut document = findings::to_json(&found);
            document["receipt"] = json!(receipt);
            if let Some((_, turns)) = trace {
                document["trace"] = json!(turns);
            }
            terminal::print_json(&document)?;
        } else {
            if let Some((sequence, turns)) = trace {
                findings::print_trace(console, sequence, turns)?;
            }
            findings::print(console, &found, receipt.as_deref())?;
            if receipt.is_some() {
                console.print(msg!(entry_ready_send))?;
            }
        }
        if receipt.is_none() {
            let problems = msg!(n_problems, count = found.problems.len());
            return Err(Failure::No(Problem::new(msg!(
                entry_has_problems,
                problems
            ))));
        }
        Ok(())
    }
}

fn existing(path: &Path) -> Result<PathBuf, Problem> {
    path.canonicalize()
        .map_err(|error| Problem::unreadable(path, &error))
}
