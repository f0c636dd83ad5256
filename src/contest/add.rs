//! `contest add`: files an entry, and prints the reply to its author.

use std::path::PathBuf;

use adivina_contest::{Filing, Inbox};
use adivina_jobs::LocalExecutor;
use adivina_messages::msg;
use adivina_text::{Problem, printable};
use serde_json::json;

use super::{findings, open, say_waiting, warn_of_starters};
use crate::failure::{CommandResult, Failure};
use crate::runner;
use crate::terminal::{self, Console};

#[derive(clap::Args)]
pub struct Args {
    pub(super) dir: PathBuf,
    name: String,
    #[arg(value_name = "ZIP|FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    runner: runner::Options,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let Self {
            dir,
            name,
            files,
            runner,
        } = self;
        let settings = open(&dir)?;
        let executor = LocalExecutor::new(
            runner.open(console, files.iter().chain([&dir]).cloned().collect())?,
            None,
        );
        let Filing {
            findings,
            receipt,
            earlier,
        } = Inbox {
            contest: &dir,
            settings: &settings,
        }
        .add(&name, &files, &executor, || say_waiting(console))?;

        if console.is_json() {
            let mut document = findings::to_json(&findings);
            document["receipt"] = json!(receipt);
            document["earlier"] = json!(earlier.as_ref().map(|path| path.display().to_string()));
            terminal::print_json(&document)?;
        } else {
            let title = printable(&settings.title);
            console.print(msg!(reply_greeting, name))?;
            console.print(match receipt {
                Some(_) => msg!(entry_been_accepted, title),
                None => msg!(entry_could_not, title),
            })?;
            findings::print(console, &findings, receipt.as_deref())?;
        }
        if let Some(path) = earlier {
            console.note(msg!(earlier_entry_kept, path = path.display()));
        }
        warn_of_starters(console, &dir);
        if settings.allow_builtin {
            console.warn(msg!(contest_toml_allow));
        }
        if receipt.is_none() {
            return Err(Failure::No(Problem::new(msg!(nothing_changed))));
        }
        Ok(())
    }
}
