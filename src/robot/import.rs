//! `robot import`: takes over robots from a spreadsheet, or from another registry's export.

use std::path::{Path, PathBuf};

use adivina_fleet::import::{Layout, Listing, Order};
use adivina_fleet::issue::nearly_full;
use adivina_messages::{Message, msg};
use adivina_names::{Imported, Pattern, Record, Registry, RegistryError};
use adivina_text::{Document, Problem};
use serde_json::json;

use super::location::Location;
use crate::failure::{self, CommandResult, Failure};
use crate::input;
use crate::terminal::{self, Console};

/// An export of five million robots takes about a quarter of this.
const LARGEST_FILE: u64 = 1 << 30;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    #[arg(long)]
    merge: bool,
    #[arg(long, value_name = "HEADING")]
    id_column: Option<String>,
    #[arg(long, value_name = "HEADING")]
    name_column: Option<String>,
    #[arg(long, value_name = "HEADING")]
    date_column: Option<String>,
    #[arg(long, value_name = "ORDER")]
    dates: Option<Dates>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Dates {
    Dmy,
    Mdy,
}

impl Args {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        let exists = location.file()?.exists();
        let text = read(&self.file, console)?;
        let file = input::name(&self.file);
        let layout = self.layout();
        let mut listing = Listing::read(&text, &file, &layout)?;
        console.notes(&listing.notes);
        for warning in &listing.warnings {
            failure::warn(console, warning);
        }

        // A refused file must not leave a new registry behind, whose pattern could no longer be
        // chosen.
        let unreadable = listing.problems.len();
        if !exists && !layout.is_merge {
            let records: Vec<Record> = listing
                .records
                .iter()
                .map(|full| full.record.clone())
                .collect();
            listing.reject(
                &Record::rejections(&records, &Pattern::default()),
                &[Pattern::default()],
                false,
            );
        }
        if (exists || listing.problems.is_empty())
            && let Some(imported) = location
                .created()?
                .with(|registry| take_in(&mut listing, layout.is_merge, registry, console))?
        {
            return print(&imported, &listing, console);
        }
        let help = if layout.is_merge || listing.problems.len() == unreadable {
            msg!(mend_them)
        } else if exists {
            msg!(mend_them_or_merge)
        } else {
            msg!(mend_them_another)
        };
        Err(refusal(listing.problems, &file, help))
    }

    fn layout(self) -> Layout {
        let order = self.dates.map(|dates| match dates {
            Dates::Dmy => Order::DayFirst,
            Dates::Mdy => Order::MonthFirst,
        });
        Layout {
            id_column: self.id_column,
            name_column: self.name_column,
            date_column: self.date_column,
            order,
            is_merge: self.merge,
        }
    }
}

/// A text file's text, or a spreadsheet's as CSV.
fn read(path: &Path, console: Console) -> Result<String, Problem> {
    let bytes = input::bytes(path, LARGEST_FILE)?;
    let file = input::name(path);
    if adivina_workbook::is_workbook(&bytes) {
        let (text, others) = adivina_workbook::first_sheet_as_csv(&bytes)
            .map_err(|problem| problem.in_file(&file))?;
        if others > 0 {
            console.note(msg!(only_first_sheet, file));
        }
        return Ok(text);
    }
    let document = Document::read(bytes.as_slice(), file, LARGEST_FILE)?;
    console.notes(document.note.as_slice());
    Ok(document.text)
}

/// `None` if the listing has problems, to which the registry's are added.
fn take_in(
    listing: &mut Listing<'_>,
    is_merge: bool,
    registry: &mut Registry,
    console: Console,
) -> Result<Option<Imported>, RegistryError> {
    registry.verify()?;
    // With other faults it is still tried and undone, so that all are told at once.
    let outcome = registry.together(|registry| {
        let imported = if is_merge {
            registry.merge(&listing.records)?
        } else {
            registry.import_full(&listing.records)?
        };
        if listing.problems.is_empty() {
            Ok(imported)
        } else {
            Err(RegistryError::Rejected(Vec::new()))
        }
    });
    if let Err(RegistryError::Rejected(rejections)) = &outcome {
        let patterns: Vec<Pattern> = registry
            .pools()?
            .into_iter()
            .map(|pool| pool.pattern)
            .collect();
        listing.reject(rejections, &patterns, is_merge);
        return Ok(None);
    }
    for warning in nearly_full(registry) {
        console.warn(warning);
    }
    outcome.map(Some)
}

/// Every fault of `file` in the order of its lines, and what to do.
fn refusal(mut problems: Vec<Problem>, file: &str, help: Message) -> Failure {
    problems.sort_by_key(|problem| problem.excerpt.as_ref().map(|excerpt| excerpt.line));
    let faults = msg!(n_faults, count = problems.len());

    let summary = Problem::new(msg!(nothing_imported_because, faults));
    problems.push(summary.in_file(file).help(help));
    Failure::Input(problems)
}

fn print(outcome: &Imported, listing: &Listing<'_>, console: Console) -> CommandResult {
    let Imported {
        new,
        renamed,
        foreign,
        notes_replaced,
        notes_kept,
        ..
    } = outcome;
    let imported = listing.rows().min(*new);
    let known = listing.rows() - imported;
    if let Some((theirs, ours)) = renamed.first() {
        console.note(msg!(ids_were_marked, count = renamed.len(), theirs, ours));
    }
    if *foreign > 0 {
        console.note(msg!(foreign_names_kept, count = *foreign));
    }
    if *notes_replaced > 0 {
        console.note(msg!(notes_replaced, count = *notes_replaced));
    }
    if *notes_kept > 0 {
        console.note(msg!(notes_kept, count = *notes_kept));
    }
    if console.is_json() {
        let mut document = json!({"imported": imported, "known": known});
        if !renamed.is_empty() {
            document["renamed"] = renamed
                .iter()
                .map(|(from, to)| json!({"from": from, "to": to}))
                .collect();
        }
        return Ok(terminal::print_json(&document)?);
    }
    let rest = (known > 0).then(|| msg!(registry_had_already, known));
    Ok(console.print(msg!(imported, rows = msg!(n_rows, count = imported), rest))?)
}
