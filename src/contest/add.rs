//! `contest add`: files an entry, and prints the reply to its author.

use std::io;
use std::path::PathBuf;

use adivina_contest::{
    Contest, Draft, Filing, Inbox, Settings, clock_time, entrant_name, now, shared_among,
};
use adivina_jobs::LocalExecutor;
use adivina_messages::{Message, msg};
use adivina_text::{Problem, printable};
use jiff::Timestamp;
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
    #[arg(long)]
    late: bool,
    #[command(flatten)]
    runner: runner::Options,
}

/// What its author is told of an entry.
struct Reply<'a> {
    name: &'a str,
    settings: &'a Settings,
    received: Timestamp,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let received = now();
        let settings = &open(&self.dir)?;
        let name = entrant_name(&self.dir, &self.name)?;
        let reply = Reply {
            name: &self.name,
            settings,
            received,
        };
        let lateness = settings.lateness(received);
        if !self.late
            && let Some(lateness) = lateness
        {
            reply.refuse_as_late(console, &lateness)?;
            return Err(Failure::No(Problem::new(lateness).help(msg!(give_late))));
        }

        let secrets = self.files.iter().chain([&self.dir]).cloned().collect();
        let executor = LocalExecutor::new(self.runner.open(console, secrets)?, None);
        let inbox = Inbox {
            contest: &self.dir,
            settings,
        };
        let filing = inbox.add(&name, &Draft::read(&self.files)?, &executor, || {
            say_waiting(console)
        })?;
        reply.print(console, &filing)?;

        if let Some(path) = filing.earlier {
            console.note(msg!(earlier_entry_kept, path = path.display()));
        }
        warn_of_starters(console, &self.dir);
        if settings.allow_builtin {
            console.warn(msg!(contest_toml_allow));
        }
        if filing.receipt.is_none() {
            return Err(Failure::No(Problem::new(msg!(nothing_changed))));
        }
        if let Some(lateness) = lateness {
            console.warn(msg!(taken_late, lateness));
        }
        self.warn_of_copies(console, &name);
        Ok(())
    }

    /// What else is wrong with the contest is for a run to say.
    fn warn_of_copies(&self, console: Console, name: &String) {
        let entries = Contest::read_entries(&self.dir, true, &mut Vec::new()).unwrap_or_default();
        let mut shared = shared_among(&entries);
        shared.retain(|shared| shared.names.contains(name));
        console.first_few(&shared, |shared| console.warn(shared.message()));
    }
}

impl Reply<'_> {
    fn print(&self, console: Console, filing: &Filing) -> io::Result<()> {
        if console.is_json() {
            return self.print_json(filing);
        }
        let title = printable(&self.settings.title);
        console.print(msg!(reply_greeting, name = self.name))?;
        console.print(match filing.receipt {
            Some(_) => msg!(entry_been_accepted, title),
            None => msg!(entry_could_not, title),
        })?;
        findings::print(console, &filing.findings, filing.receipt.as_deref())?;
        self.print_ending(console)
    }

    fn refuse_as_late(&self, console: Console, lateness: &Message) -> io::Result<()> {
        if console.is_json() {
            let mut filing = Filing::default();
            filing
                .findings
                .problems
                .push(Problem::new(lateness.clone()));
            return self.print_json(&filing);
        }
        console.print(msg!(reply_greeting, name = self.name))?;
        console.print(msg!(
            entry_came_late,
            title = printable(&self.settings.title),
            lateness
        ))?;
        self.print_ending(console)
    }

    fn print_json(&self, filing: &Filing) -> io::Result<()> {
        let mut document = findings::to_json(&filing.findings);
        document["receipt"] = json!(filing.receipt);
        let earlier = filing.earlier.as_ref();
        document["earlier"] = json!(earlier.map(|path| path.display().to_string()));
        document["received_at"] = json!(self.received.to_string());
        terminal::print_json(&document)
    }

    fn print_ending(&self, console: Console) -> io::Result<()> {
        console.print(msg!(
            received_at,
            time = clock_time(self.received, self.settings.deadline)
        ))?;
        match &self.settings.contact {
            Some(contact) => console.print(msg!(questions_to, contact = printable(contact))),
            None => Ok(()),
        }
    }
}
