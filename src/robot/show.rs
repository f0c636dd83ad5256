//! The commands that read a registry: `list` and `status`.

use std::io::Write;
use std::time::SystemTime;

use adivina_names::{Policy, Record, State};
use adivina_text::{Problem, csv_line, printable};
use serde::Serialize;
use serde_json::json;

use super::location::Location;
use crate::failure::Outcome;
use crate::terminal::{self, Format};

/// List the robots and their names
#[derive(clap::Args)]
#[command(after_help = "Example:\n  adivina robot list --all --csv > robots.csv")]
pub struct List {
    /// Print CSV
    #[arg(long)]
    csv: bool,
    /// Add the retired names
    #[arg(long)]
    all: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    name: Option<&'a str>,
    state: &'static str,
    named_at: Option<String>,
    wiped_at: Option<String>,
}

impl<'a> From<&'a Record> for Row<'a> {
    fn from(record: &'a Record) -> Self {
        let state = match record.state {
            State::Unnamed => "unnamed",
            State::InUse => "in_use",
            State::Retired => "retired",
            _ => "released",
        };
        let time = |time: Option<SystemTime>| Some(jiff::Timestamp::try_from(time?).ok()?.to_string());
        let (named_at, wiped_at) = (time(record.named_at), time(record.wiped_at));
        Self { id: &record.id, name: record.name.as_deref(), state, named_at, wiped_at }
    }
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
    pub fn run(self, location: &Location, format: Format) -> Outcome {
        if self.csv && format == Format::Json {
            return Err(Problem::new("--csv and --json cannot go together").help("choose one").into());
        }
        let mut records =
            location.with(|registry| if self.all { registry.records() } else { registry.robots() })?;
        records.retain(|record| record.state != State::Released);
        let listed = records.iter().map(|record| Listed {
            id: &record.id,
            name: record.name.as_deref(),
            retired: self.all.then_some(record.state == State::Retired),
        });
        if format == Format::Json {
            return Ok(terminal::print_json(&listed.collect::<Vec<_>>())?);
        }
        let mut out = terminal::stdout();
        if self.csv {
            out.write_all(csv_line(["id", "name", "state", "named_at", "wiped_at"]).as_bytes())?;
            for row in records.iter().map(Row::from) {
                let optional = [row.name, row.named_at.as_deref(), row.wiped_at.as_deref()];
                let [name, named_at, wiped_at] = optional.map(Option::unwrap_or_default);
                out.write_all(csv_line([row.id, name, row.state, named_at, wiped_at]).as_bytes())?;
            }
        } else {
            for Listed { id, name, retired } in listed {
                let retired = if retired == Some(true) { "\tretired" } else { "" };
                writeln!(out, "{}\t{}{retired}", printable(id), name.unwrap_or("(no name yet)"))?;
            }
        }
        Ok(out.flush()?)
    }
}

pub fn status(location: &Location, format: Format) -> Outcome {
    let (settings, status) =
        location.with(|registry| Ok((registry.settings().clone(), registry.status()?)))?;
    let policy = if settings.policy == Policy::Reuse { "reuse" } else { "retire" };
    let fields = [
        ("pattern", json!(settings.pattern.to_string())),
        ("policy", json!(policy)),
        ("capacity", json!(status.capacity)),
        ("in_use", json!(status.in_use)),
        ("retired", json!(status.retired)),
        ("free", json!(status.free)),
    ];
    if format == Format::Json {
        return Ok(terminal::print_json(&serde_json::Value::from_iter(fields))?);
    }
    for (field, value) in fields {
        let value = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        terminal::print(format!("{:<9} {value}", field.replace('_', " ")))?;
    }
    Ok(())
}
