//! `robot import`: takes over IDs and names from a CSV file.

use std::path::PathBuf;

use adivina_names::{Pattern, Reason, Record, RegistryError, Rejection, State};
use adivina_text::{Cell, Document, Line, Problem, Table, count};
use serde_json::json;

use super::issue::issuing;
use super::location::Location;
use super::{row, whois};
use crate::failure::{self, Failure, Outcome};
use crate::input;
use crate::terminal::{self, Format};

/// The headings that each of [`row::COLUMNS`] may have.
const HEADINGS: [&[&str]; 5] = [
    &["id", "robot_id", "robot", "serial", "serial_number", "serie"],
    &["name", "robot_name", "nombre"],
    &["state"],
    &["named_at"],
    &["wiped_at"],
];

/// An export of five million robots takes about a quarter of this.
const LARGEST_FILE: u64 = 1 << 30;

type Cells<'d> = [Cell<'d>; 5];

/// Take over existing IDs and names from a CSV file, all or none
#[derive(clap::Args)]
#[command(after_help = "Example:\n  adivina robot import fleet.csv")]
pub struct Args {
    /// CSV with the columns id and name, and optionally those of `list --all --csv`; - reads stdin
    file: PathBuf,
}

impl Args {
    pub fn run(self, location: &Location, format: Format) -> Outcome {
        let Document { text, file, .. } = input::document(&self.file, LARGEST_FILE)?;
        let Table { header, has_column, rows, mut problems, notes } = Table::read(&text, &file, HEADINGS)?;
        terminal::notes(&notes);
        if !matches!(has_column, [true, true, ..]) {
            let problem = header.problem(header.span(), "the columns id and name are both needed");
            return Err(problem.help("put those two words in the header").into());
        }
        let records: Vec<Record> = rows.iter().map(|cells| record(cells, &mut problems)).collect();

        if let Some([id, ..]) = rows.iter().find(|[id, ..]| looks_mangled(&id.text)) {
            failure::warn(
                &id.problem("a spreadsheet may have spoilt this ID, and others")
                    .help("format the column as text"),
            );
        }

        // A refused file must not leave a new registry behind, whose pattern could no longer be chosen.
        let exists = location.path.exists();
        let pattern = if exists {
            location.with(|registry| Ok(registry.settings().pattern.clone()))?
        } else {
            Pattern::default()
        };
        let mut rejections = Record::rejections(&records, &pattern);
        if problems.is_empty() && (exists || rejections.is_empty()) {
            let import = issuing(|registry| registry.verify().and_then(|()| registry.import(&records)));
            match location.with_created(|registry| Ok(import(registry)))? {
                Ok(new) => return print_counts(new, records.len() - new, format),
                Err(RegistryError::Rejected(all)) => rejections = all,
                Err(error) => return Err(location.failure(error)),
            }
        }
        problems.extend(rejections.iter().map(|rejection| problem(rejection, &rows, &pattern)));
        problems.sort_by_key(|problem| problem.excerpt.as_ref().map(|excerpt| excerpt.line));
        let summary = format!("nothing was imported, because of {}", count(problems.len(), "fault"));
        let help =
            if exists { "mend them" } else { "mend them; for another pattern, run `robot init` first" };
        problems.push(Problem::new(summary).in_file(&file).help(help));
        Err(Failure::Input(problems))
    }
}

/// The record in a row. Cells that cannot be read are added to `problems`.
fn record([id, name, state, named_at, wiped_at]: &Cells<'_>, problems: &mut Vec<Problem>) -> Record {
    let name = Some(name.text.trim()).filter(|name| !name.is_empty()).map(str::to_owned);
    let given_state = row::parse_state(&state.text);
    if given_state.is_none() && !state.text.is_empty() {
        let help = "write in_use, unnamed, retired or released; or give this column another heading";
        problems.push(state.problem("this is not a state").help(help));
    }
    let usual_state = if name.is_some() { State::InUse } else { State::Unnamed };
    let mut record = Record::new(&id.text, name, given_state.unwrap_or(usual_state));
    for (cell, time) in [(named_at, &mut record.named_at), (wiped_at, &mut record.wiped_at)] {
        *time = row::parse_time(&cell.text);
        if time.is_none() && !cell.text.is_empty() {
            problems
                .push(cell.problem("this is not a time").help("write 2026-03-31, or 2026-03-31T14:30:00Z"));
        }
    }
    record
}

/// A failed cell such as `#N/A`, or a long serial number rounded to `1.23457E+11`.
fn looks_mangled(id: &str) -> bool {
    Line { file: "", number: 1, text: id }.content().starts_with('#')
        || (id.contains("E+") && id.replace(',', ".").parse::<f64>().is_ok())
}

fn problem(rejection: &Rejection, rows: &[Cells<'_>], pattern: &Pattern) -> Problem {
    let [id, name, state, ..] = &rows[rejection.record];
    let also_on =
        |first: &usize| format!("it is also on line {}; keep one of them", rows[*first][0].line.number);
    let (cell, help) = match &rejection.reason {
        Reason::Name(error) => (name, whois::mend(*error, pattern)),
        Reason::WrongState => (state, "only an unnamed robot has no name".into()),
        Reason::InvalidId => (id, super::location::WHAT_AN_ID_IS.into()),
        Reason::SameName(first) => (name, also_on(first)),
        Reason::SameId(first) => (id, also_on(first)),
        Reason::NamedOtherwise(_) => (id, "remove this row, or reset the robot first".into()),
        _ => (name, "remove this row, or leave its name empty to have one drawn".into()),
    };
    cell.problem(rejection.reason.to_string()).help(help)
}

fn print_counts(imported: usize, known: usize, format: Format) -> Outcome {
    let rest = if known > 0 { format!("; the registry had {known} already") } else { String::new() };
    match format {
        Format::Json => Ok(terminal::print_json(&json!({"imported": imported, "known": known}))?),
        Format::Text => Ok(terminal::print(format!("Imported {}{rest}.", count(imported, "row")))?),
    }
}
