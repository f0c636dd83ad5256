//! The commands that read a registry: `list`, `status` and `verify`.

use std::io::Write;

use adivina_messages::{Message, msg};
use adivina_names::{Policy, Registry, Settings, State, Status};
use adivina_text::{Problem, csv_line, printable};
use serde::Serialize;
use serde_json::json;

use super::location::Location;
use super::row::{COLUMNS, Row};
use crate::failure::CommandResult;
use crate::terminal::{self, Console, Format};

#[derive(clap::Args)]
pub struct List {
    #[arg(long)]
    csv: bool,
    #[arg(long)]
    all: bool,
}

/// An element of the JSON list. Only `--all` needs to tell robots from retired names.
#[derive(Serialize)]
struct Listed<'a> {
    id: &'a str,
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    retired: Option<bool>,
}

impl List {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        if self.csv && console.is_json() {
            return Err(Problem::new(msg!(csv_json_cannot))
                .help(msg!(choose_one))
                .into());
        }
        let mut records = location.with(|registry| {
            // An export that silently lacked names would let them be issued again.
            registry.verify()?;
            if self.all {
                registry.records()
            } else {
                registry.robots()
            }
        })?;
        records.retain(|record| record.state != State::Released);
        let listed = records.iter().map(|record| Listed {
            id: &record.id,
            name: record.name.as_deref(),
            retired: self.all.then_some(record.state == State::Retired),
        });
        if console.is_json() {
            return Ok(terminal::print_json(&listed.collect::<Vec<_>>())?);
        }
        let mut out = terminal::stdout();
        if self.csv {
            out.write_all(csv_line(COLUMNS).as_bytes())?;
            for row in records.iter().map(Row::from) {
                let optional = [row.name, row.named_at.as_deref(), row.wiped_at.as_deref()];
                let [name, named_at, wiped_at] = optional.map(Option::unwrap_or_default);
                out.write_all(csv_line([row.id, name, row.state, named_at, wiped_at]).as_bytes())?;
            }
        } else {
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
        }
        Ok(out.flush()?)
    }
}

pub fn status(location: &Location, console: Console) -> CommandResult {
    let (settings, status) =
        location.with(|registry| Ok((registry.settings().clone(), registry.status()?)))?;
    match console.format {
        Format::Json => Ok(terminal::print_json(&status_as_json(&settings, status))?),
        Format::Text => {
            status_as_lines(&settings, status)
                .into_iter()
                .try_for_each(|(label, value)| {
                    Ok(console.print(format!(
                        "{:<9} {}",
                        console.say(label),
                        console.say(value)
                    ))?)
                })
        }
    }
}

fn status_as_json(
    Settings {
        pattern, policy, ..
    }: &Settings,
    status: Status,
) -> serde_json::Value {
    json!({
        "pattern": pattern.to_string(),
        "policy": if *policy == Policy::Reuse { "reuse" } else { "retire" },
        "capacity": status.capacity,
        "in_use": status.in_use,
        "retired": status.retired,
        "free": status.free,
        "check_char": pattern.has_check_char(),
        "avoided_words": pattern.avoided().len(),
        "odds": status.in_use as f64 / status.capacity as f64,
    })
}

/// Each line's label and value.
fn status_as_lines(
    Settings {
        pattern, policy, ..
    }: &Settings,
    status: Status,
) -> Vec<(Message, Message)> {
    let mut lines = vec![
        (msg!(status_pattern), Message::verbatim(pattern.to_string())),
        (
            msg!(status_policy),
            if *policy == Policy::Reuse {
                msg!(policy_reuse)
            } else {
                msg!(policy_retire)
            },
        ),
        (msg!(status_capacity), Message::verbatim(status.capacity)),
        (msg!(status_in_use), Message::verbatim(status.in_use)),
        (msg!(status_retired), Message::verbatim(status.retired)),
        (msg!(status_free), Message::verbatim(status.free)),
    ];
    if pattern.has_check_char() {
        lines.push((msg!(status_check), msg!(each_name_ends)));
    }
    if !pattern.avoided().is_empty() {
        lines.push((
            msg!(status_avoids),
            msg!(n_words, count = pattern.avoided().len()),
        ));
    }
    let odds = match status.capacity as f64 / status.in_use as f64 {
        tries if tries.is_infinite() => msg!(no_live_name),
        tries if tries < 10.0 => msg!(odds_of_a_guess, tries = format!("{tries:.1}")),
        tries => msg!(odds_of_a_guess, tries = tries.round()),
    };
    lines.push((msg!(status_odds), odds));
    lines
}

pub fn verify(location: &Location, console: Console) -> CommandResult {
    location.with(Registry::verify)?;
    match console.format {
        Format::Json => Ok(terminal::print_json(&json!({"ok": true}))?),
        Format::Text => Ok(console.print(msg!(no_damage_found))?),
    }
}
