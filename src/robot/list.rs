//! `robot list`: the robots, for a person, a program or a spreadsheet.

use std::io::Write;
use std::path::{Path, PathBuf};

use adivina_fleet::export::Export;
use adivina_messages::msg;
use adivina_names::{FullRecord, Record, Selection, State};
use adivina_text::{Problem, csv_line, printable};
use serde::Serialize;

use super::location::Location;
use crate::failure::CommandResult;
use crate::output;
use crate::terminal::{self, Console};

/// Without it, Excel takes UTF-8 for its own code page.
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    csv: bool,
    #[arg(long)]
    all: bool,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// An element of the JSON list. Only `--all` needs to tell robots from retired names.
#[derive(Serialize)]
struct Listed<'a> {
    id: &'a str,
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    retired: Option<bool>,
}

impl Args {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        if self.csv && console.is_json() {
            return Err(Problem::new(msg!(csv_json_cannot))
                .help(msg!(choose_one))
                .into());
        }
        // An export that silently lacked names would let them be issued again.
        let records = location.with(|registry| {
            registry.verify()?;
            registry.select(Selection::All)
        })?;
        match &self.output {
            Some(path) => save(&Export::of(records, self.all), path, location, console),
            None if self.csv => Ok(terminal::print_bytes(
                as_csv(&Export::of(records, self.all), console).as_bytes(),
            )?),
            None => self.print(&records, console),
        }
    }

    fn print(&self, records: &[FullRecord], console: Console) -> CommandResult {
        let is_listed =
            |record: &&Record| record.is_robot() || (self.all && record.state == State::Retired);
        let listed = records
            .iter()
            .map(|full| &full.record)
            .filter(is_listed)
            .map(|record| Listed {
                id: &record.id,
                name: record.name.as_deref(),
                retired: self.all.then_some(record.state == State::Retired),
            });
        if console.is_json() {
            return Ok(terminal::print_json(&listed.collect::<Vec<_>>())?);
        }
        let mut out = terminal::stdout();
        let no_name = console.say(msg!(no_name_yet));
        let retired_mark = format!("\t{}", console.say(msg!(state_retired)));
        for Listed { id, name, retired } in listed {
            let retired = if retired == Some(true) {
                &retired_mark
            } else {
                ""
            };
            writeln!(
                out,
                "{}\t{}{retired}",
                printable(id),
                name.unwrap_or(&no_name)
            )?;
        }
        Ok(out.flush()?)
    }
}

fn save(export: &Export, path: &Path, location: &Location, console: Console) -> CommandResult {
    output::refuse_other_formats(path, &["ods", "xls", "json", "pdf"], ".csv, .xlsx")?;
    let bytes = if output::has_extension(path, "xlsx") {
        let rows: Vec<_> = export.rows().collect();
        adivina_workbook::to_xlsx(&rows).map_err(|problem| problem.in_file(path.display()))?
    } else {
        as_csv(export, console).into_bytes()
    };
    location.write_output(path, &bytes)?;
    if console.is_json() {
        terminal::print_json(&serde_json::json!({"rows": export.rows().count() - 1}))?;
    }
    Ok(())
}

fn as_csv(export: &Export, console: Console) -> String {
    if let Some(text) = export.fragile_cell() {
        console.note(msg!(spreadsheet_would_change, text));
    }
    let mut text: String = export.rows().map(csv_line).collect();
    if !text.is_ascii() {
        text.insert(0, BYTE_ORDER_MARK);
    }
    text
}
