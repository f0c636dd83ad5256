//! The commands that read a registry: `list`, `status` and `verify`.

use std::io::Write;

use adivina_names::{Policy, Registry, State};
use adivina_text::{Problem, count, csv_line, printable};
use serde::Serialize;
use serde_json::json;

use super::location::Location;
use super::row::{COLUMNS, Row};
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
        let mut records = location.with(|registry| {
            // An export that silently lacked names would let them be issued again.
            registry.verify()?;
            if self.all { registry.records() } else { registry.robots() }
        })?;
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
            out.write_all(csv_line(COLUMNS).as_bytes())?;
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
    let (has_check_char, words) = (settings.pattern.has_check_char(), settings.pattern.avoided().len());
    if format == Format::Json {
        let more = [
            ("check_char", json!(has_check_char)),
            ("avoided_words", json!(words)),
            ("odds", json!(status.in_use as f64 / status.capacity as f64)),
        ];
        return Ok(terminal::print_json(&fields.into_iter().chain(more).collect::<serde_json::Value>())?);
    }
    let line = |label: &str, value: &str| terminal::print(format!("{label:<9} {value}"));
    for (field, value) in fields {
        line(&field.replace('_', " "), &value.as_str().map_or_else(|| value.to_string(), str::to_owned))?;
    }
    if has_check_char {
        line("check", "each name ends in a check character")?;
    }
    if words > 0 {
        line("avoids", &count(words, "word"))?;
    }
    let odds = match status.capacity as f64 / status.in_use as f64 {
        tries if tries.is_infinite() => "no live name to guess".into(),
        tries => format!("1 in {tries:.*} guesses hits a live name", if tries < 10.0 { 1 } else { 0 }),
    };
    Ok(line("odds", &odds)?)
}

pub fn verify(location: &Location, format: Format) -> Outcome {
    location.with(Registry::verify)?;
    match format {
        Format::Json => Ok(terminal::print_json(&json!({"ok": true}))?),
        Format::Text => Ok(terminal::print("No damage found.")?),
    }
}
