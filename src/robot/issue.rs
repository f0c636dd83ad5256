//! The commands that change a registry: `add`, `name`, `reset`, `remove` and `mint`.

use std::io::Write;
use std::path::Path;

use adivina_names::{Registry, RegistryError, Status};
use adivina_text::{Problem, count};
use serde::Serialize;
use serde_json::json;

use super::location::Location;
use crate::failure::Outcome;
use crate::input;
use crate::terminal::{self, Format};

/// From stdin, in one command.
const MOST_IDS: usize = 10_000_000;

#[derive(clap::Args)]
pub struct Ids {
    /// Your own text for each robot, such as a serial number; - reads one from each line of stdin
    #[arg(value_name = "ID", required = true)]
    ids: Vec<String>,
}

impl Ids {
    fn read(self) -> Result<Vec<String>, Problem> {
        let mut ids = Vec::new();
        for id in self.ids {
            if !input::is_stdin(Path::new(&id)) {
                ids.push(id);
                continue;
            }
            let mut lines = input::lines(Path::new(&id), input::LONGEST_RECORD)?;
            while let Some(line) = lines.next_line()? {
                if line.text.trim().is_empty() {
                    continue;
                }
                if let Some((at, control)) = line.text.match_indices(char::is_control).next() {
                    let problem = line
                        .problem(at..at + control.len(), "an ID cannot hold a tab or a control character");
                    return Err(problem.help("give one ID on each line, and nothing else"));
                }
                if ids.len() == MOST_IDS {
                    let problem =
                        Problem::new(format!("this has more than {MOST_IDS} IDs")).in_file(line.file);
                    return Err(problem.help("give them in several parts"));
                }
                ids.push(line.text.to_owned());
            }
            input::note_encoding(&lines);
        }
        Ok(ids)
    }
}

pub fn add(ids: Ids, location: &Location, format: Format) -> Outcome {
    let ids = ids.read()?;
    print_count("added", location.with_created(|registry| registry.add(&ids))?, format)
}

pub fn reset(ids: Ids, location: &Location, format: Format) -> Outcome {
    let ids = ids.read()?;
    print_count("reset", location.with(|registry| registry.reset(&ids))?, format)
}

pub fn remove(ids: Ids, location: &Location, format: Format) -> Outcome {
    let ids = ids.read()?;
    print_count("removed", location.with(|registry| registry.remove(&ids))?, format)
}

fn print_count(field: &str, count: usize, format: Format) -> Outcome {
    if format == Format::Json {
        terminal::print_json(&json!({field: count}))?;
    }
    Ok(())
}

/// Print robots' names; the first query draws one
#[derive(clap::Args)]
#[command(after_help = "Example:\n  adivina robot name --add serial-0042")]
pub struct Name {
    #[command(flatten)]
    ids: Ids,
    /// Add the robots that are not in the registry yet
    #[arg(long)]
    add: bool,
    /// Print each ID and a tab before its name
    #[arg(long)]
    with_id: bool,
}

impl Name {
    pub fn run(self, location: &Location, format: Format) -> Outcome {
        let ids = self.ids.read()?;
        let names = if self.add {
            location.with_created(issuing(|registry| registry.add_and_name(&ids)))?
        } else {
            location.with(issuing(|registry| registry.name(&ids)))?
        };
        print_names(ids.iter().zip(&names).map(|(id, name)| Named { id, name }), self.with_id, format)
    }
}

/// Add and name many robots at once, all or none
#[derive(clap::Args)]
#[command(after_help = "Example:\n  adivina robot mint 500 --batch order-77 > labels.tsv")]
pub struct Mint {
    /// How many robots
    #[arg(value_name = "N")]
    count: u64,
    /// Remember the batch under this key, so that the same command prints it again
    #[arg(long, value_name = "KEY", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    batch: Option<String>,
}

impl Mint {
    pub fn run(self, location: &Location, format: Format) -> Outcome {
        let records =
            location.with_created(issuing(|registry| registry.mint(self.count, self.batch.as_deref())))?;
        let named = records
            .iter()
            .map(|record| Named { id: &record.id, name: record.name.as_deref().unwrap_or_default() });
        print_names(named, true, format)
    }
}

/// `work`, followed by a warning if nine names in ten are gone.
pub fn issuing<T>(
    work: impl FnOnce(&Registry) -> Result<T, RegistryError>,
) -> impl FnOnce(&Registry) -> Result<T, RegistryError> {
    |registry| {
        let issued = work(registry)?;
        // The names are durable by now, so nothing may keep them from being printed.
        if let Ok(Status { capacity, free, .. }) = registry.status()
            && free <= capacity / 10
        {
            let percent = 100 * u128::from(capacity - free) / u128::from(capacity);
            terminal::warn(&format!("the registry is {percent}% full, with {} left", count(free, "name")));
        }
        Ok(issued)
    }
}

#[derive(Serialize)]
struct Named<'a> {
    id: &'a str,
    name: &'a str,
}

fn print_names<'a>(robots: impl Iterator<Item = Named<'a>>, with_id: bool, format: Format) -> Outcome {
    if format == Format::Json {
        return Ok(terminal::print_json(&robots.collect::<Vec<_>>())?);
    }
    let mut out = terminal::stdout();
    for Named { id, name } in robots {
        if with_id {
            write!(out, "{id}\t")?;
        }
        writeln!(out, "{name}")?;
    }
    Ok(out.flush()?)
}
