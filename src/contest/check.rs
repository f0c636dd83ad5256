//! `contest check`.

use std::path::{Path, PathBuf};

use adivina_contest::{Entry, Findings, Referee, Settings};
use adivina_text::{Problem, count};
use annotate_snippets::Level;
use serde_json::json;

use crate::failure::{self, Failure, Outcome};
use crate::terminal::{self, Format};
use crate::workshop;

/// Check an entry before sending it: its sequences, its build, and how it plays
#[derive(clap::Args)]
#[command(after_help = "Example:\n  adivina contest check my-entry")]
pub struct Args {
    /// The entry's folder
    entry: PathBuf,
    /// Use this contest's limits [default: those of the contest that the entry lies in, if any]
    #[arg(long, value_name = "DIR")]
    contest: Option<PathBuf>,
    #[command(flatten)]
    workshop: workshop::Options,
}

impl Args {
    pub fn run(self, format: Format) -> Outcome {
        let existing = |path: &Path| path.canonicalize().map_err(|error| Problem::unreadable(path, &error));
        let folder = existing(&self.entry)?;
        let enclosing = folder.parent().filter(|parent| parent.ends_with("entries")).and_then(Path::parent);
        let contest = self.contest.as_deref().or(enclosing).map(existing).transpose()?;
        let settings = contest.as_deref().map(Settings::read).transpose()?.unwrap_or_default();

        let mut notes = Vec::new();
        let entry =
            Entry::read(&self.entry.display().to_string(), &self.entry, settings.allow_builtin, &mut notes);
        terminal::notes(&notes);
        let workshop = self.workshop.open(contest.into_iter().chain([folder]).collect())?;
        let Findings { problems, remarks } = adivina_contest::check(
            &entry,
            &Referee::new(&workshop, settings.limits(), &workshop::progress()),
        )?;

        if format == Format::Json {
            let problems: Vec<String> = problems.iter().map(Problem::to_string).collect();
            terminal::print_json(
                &json!({"ok": problems.is_empty(), "problems": problems, "remarks": remarks}),
            )?;
        } else {
            for problem in &problems {
                terminal::print(failure::render(Level::ERROR, problem) + "\n")?;
            }
            for remark in remarks {
                terminal::print(remark)?;
            }
            if problems.is_empty() {
                terminal::print("The entry is ready to send.")?;
            }
        }
        match problems.len() {
            0 => Ok(()),
            found => Err(Failure::No(Problem::new(format!("the entry has {}", count(found, "problem"))))),
        }
    }
}
