//! The commands that tell a history: `show`, `whois` and `log`.

use adivina_fleet::look::{self, Shown};
use adivina_fleet::{EventRow, Request, Row};
use adivina_messages::{Message, msg};
use adivina_text::{Problem, printable};

use super::location::Location;
use crate::failure::{CommandResult, Failure};
use crate::terminal::{self, Column, Console};

#[derive(clap::Args)]
pub struct Show {
    #[arg(value_name = "ID|NAME")]
    robot: String,
}

impl Show {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        let shown = location.perform(Request::plain(look::Show { robot: self.robot }))?;
        if console.is_json() {
            return Ok(terminal::print_json(&shown)?);
        }
        let Shown {
            id,
            name,
            removed,
            notes,
            history,
            events,
        } = shown;
        let no_name = if removed {
            msg!(robot_was_removed)
        } else {
            msg!(no_name_yet)
        };
        console.print(printable(&format!(
            "{id}: {}",
            name.unwrap_or_else(|| console.say(no_name))
        )))?;
        for (key, value) in notes {
            console.print(printable(&format!("  {key} = {value}")))?;
        }
        let tables = [
            history_table(&history, console),
            events_table(events, console),
        ];
        for table in tables.into_iter().flatten() {
            console.print(format!("\n{table}"))?;
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Whois {
    name: String,
}

impl Whois {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        let holders = location.perform(Request::plain(look::Whois { name: self.name }))?;
        if console.is_json() {
            terminal::print_json(&holders)?;
        } else if let Some(table) = history_table(&holders.history, console) {
            console.print(table)?;
        }
        if holders.history.is_empty() {
            return Err(Failure::No(Problem::new(msg!(
                no_robot_ever,
                name = holders.name
            ))));
        }
        Ok(())
    }
}

pub fn log(location: &Location, console: Console) -> CommandResult {
    let events: Vec<EventRow> = location
        .with(|registry| registry.log(None))?
        .into_iter()
        .map(EventRow::from)
        .collect();
    if console.is_json() {
        return Ok(terminal::print_json(&events)?);
    }
    if let Some(table) = events_table(events, console) {
        console.print(table)?;
    }
    Ok(())
}

fn history_table(history: &[Row], console: Console) -> Option<String> {
    let headings = [
        msg!(heading_name),
        msg!(heading_robot),
        msg!(heading_state),
        msg!(heading_from),
        msg!(heading_until),
        msg!(heading_named_by),
        msg!(heading_wiped_by),
        msg!(heading_reason),
    ];
    let cells = |row: &Row| {
        [
            row.name.clone(),
            Some(row.id.clone()),
            Some(console.say(row.state_in_words())),
            row.named_at.clone(),
            row.wiped_at.clone(),
            row.named_by.clone(),
            row.wiped_by.clone(),
            row.reason.clone(),
        ]
    };
    table(headings, history.iter().map(cells).collect(), console)
}

fn events_table(events: Vec<EventRow>, console: Console) -> Option<String> {
    let headings = [
        msg!(heading_when),
        msg!(heading_who),
        msg!(heading_did),
        msg!(heading_robot),
        msg!(heading_what),
        msg!(heading_reason),
    ];
    let cells = |event: EventRow| {
        [
            event.at,
            event.by,
            Some(event.action),
            event.id,
            Some(event.detail),
            event.reason,
        ]
    };
    table(headings, events.into_iter().map(cells).collect(), console)
}

/// Without the columns that hold nothing. `None` if there are no rows.
fn table<const N: usize>(
    headings: [Message; N],
    rows: Vec<[Option<String>; N]>,
    console: Console,
) -> Option<String> {
    let filled: Vec<usize> = (0..N)
        .filter(|&column| rows.iter().any(|row| row[column].is_some()))
        .collect();
    let columns: Vec<Column> = filled
        .iter()
        .map(|&column| Column::Left(headings[column].clone()))
        .collect();
    let cells = |row: &[Option<String>; N]| {
        filled
            .iter()
            .map(|&column| row[column].clone().unwrap_or_default())
            .collect()
    };
    (!rows.is_empty()).then(|| console.table(&columns, rows.iter().map(cells)))
}
