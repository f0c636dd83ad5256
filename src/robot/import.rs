//! `robot import`: takes over IDs and names from a CSV file.

use std::path::PathBuf;

use adivina_messages::msg;
use adivina_names::{Pattern, Reason, Record, RegistryError, Rejection, State};
use adivina_text::{Cell, Document, Line, Problem, Table};
use serde_json::json;

use super::issue::issuing;
use super::location::Location;
use super::{row, wording};
use crate::failure::{self, CommandResult, Failure};
use crate::input;
use crate::terminal::{self, Console, Format};

/// The headings that each of [`row::COLUMNS`] may have.
const HEADINGS: [&[&str]; 5] = [
    &[
        "id",
        "robot_id",
        "robot",
        "serial",
        "serial_number",
        "serie",
    ],
    &["name", "robot_name", "nombre"],
    &["state"],
    &["named_at"],
    &["wiped_at"],
];

/// An export of five million robots takes about a quarter of this.
const LARGEST_FILE: u64 = 1 << 30;

type Cells<'d> = [Cell<'d>; 5];

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
}

impl Args {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        let Document { text, file, .. } = input::document(console, &self.file, LARGEST_FILE)?;
        let Table {
            header,
            has_column,
            rows,
            mut problems,
            notes,
        } = Table::read(&text, &file, HEADINGS)?;
        console.notes(&notes);
        if !matches!(has_column, [true, true, ..]) {
            let problem = header.problem(header.span(), msg!(columns_id_name));
            return Err(problem.help(msg!(put_those_two)).into());
        }
        let records: Vec<Record> = rows
            .iter()
            .map(|cells| record(cells, &mut problems))
            .collect();

        if let Some([id, ..]) = rows.iter().find(|[id, ..]| looks_mangled(&id.text)) {
            failure::warn(
                console,
                &id.problem(msg!(spreadsheet_may_spoilt))
                    .help(msg!(format_column_text)),
            );
        }

        // A refused file must not leave a new registry behind, whose pattern could no longer be
        // chosen.
        let exists = location.path.exists();
        let pattern = if exists {
            location.with(|registry| Ok(registry.settings().pattern.clone()))?
        } else {
            Pattern::default()
        };
        let mut rejections = Record::rejections(&records, &pattern);
        if problems.is_empty() && (exists || rejections.is_empty()) {
            let import = issuing(console, |registry| {
                registry.verify().and_then(|()| registry.import(&records))
            });
            match location.with_created(|registry| Ok(import(registry)))? {
                Ok(new) => return print_counts(new, records.len() - new, console),
                Err(RegistryError::Rejected(all)) => rejections = all,
                Err(error) => return Err(location.failure(error)),
            }
        }
        problems.extend(
            rejections
                .iter()
                .map(|rejection| problem(rejection, &rows, &pattern)),
        );
        problems.sort_by_key(|problem| problem.excerpt.as_ref().map(|excerpt| excerpt.line));
        let summary = msg!(
            nothing_imported_because,
            faults = msg!(n_faults, count = problems.len())
        );
        let help = if exists {
            msg!(mend_them)
        } else {
            msg!(mend_them_another)
        };
        problems.push(Problem::new(summary).in_file(&file).help(help));
        Err(Failure::Input(problems))
    }
}

/// The record in a row. Cells that cannot be read are added to `problems`.
fn record(
    [id, name, state, named_at, wiped_at]: &Cells<'_>,
    problems: &mut Vec<Problem>,
) -> Record {
    let name = Some(name.text.trim())
        .filter(|name| !name.is_empty())
        .map(str::to_owned);
    let given_state = row::parse_state(&state.text);
    if given_state.is_none() && !state.text.is_empty() {
        let help = msg!(write_use_unnamed);
        problems.push(state.problem(msg!(not_state)).help(help));
    }
    let usual_state = if name.is_some() {
        State::InUse
    } else {
        State::Unnamed
    };
    let mut record = Record::new(&id.text, name, given_state.unwrap_or(usual_state));
    for (cell, time) in [
        (named_at, &mut record.named_at),
        (wiped_at, &mut record.wiped_at),
    ] {
        *time = row::parse_time(&cell.text);
        if time.is_none() && !cell.text.is_empty() {
            problems.push(cell.problem(msg!(not_time)).help(msg!(write_a_time)));
        }
    }
    record
}

/// A failed cell such as `#N/A`, or a long serial number rounded to `1.23457E+11`.
fn looks_mangled(id: &str) -> bool {
    Line {
        file: "",
        number: 1,
        text: id,
    }
    .content()
    .starts_with('#')
        || (id.contains("E+") && id.replace(',', ".").parse::<f64>().is_ok())
}

fn problem(rejection: &Rejection, rows: &[Cells<'_>], pattern: &Pattern) -> Problem {
    let [id, name, state, ..] = &rows[rejection.record];
    let also_on = |first: &usize| msg!(also_line_keep, number = rows[*first][0].line.number);
    let (cell, help) = match &rejection.reason {
        Reason::Name(error) => (name, wording::mend(*error, pattern)),
        Reason::WrongState => (state, msg!(only_unnamed_robot)),
        Reason::InvalidId => (id, msg!(id_bytes_text)),
        Reason::SameName(first) => (name, also_on(first)),
        Reason::SameId(first) => (id, also_on(first)),
        Reason::NamedOtherwise(_) => (id, msg!(remove_row_reset)),
        _ => (name, msg!(remove_row_leave)),
    };
    cell.problem(wording::of_rejection(&rejection.reason))
        .help(help)
}

fn print_counts(imported: usize, known: usize, console: Console) -> CommandResult {
    let rest = (known > 0).then(|| msg!(registry_had_already, known));
    match console.format {
        Format::Json => Ok(terminal::print_json(
            &json!({"imported": imported, "known": known}),
        )?),
        Format::Text => {
            Ok(console.print(msg!(imported, rows = msg!(n_rows, count = imported), rest))?)
        }
    }
}
