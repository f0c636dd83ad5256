//! The commands that change a registry: `add`, `name`, `reset`, `remove` and `mint`.

use std::io::Write;
use std::path::Path;

use adivina_messages::msg;
use adivina_names::{Registry, RegistryError, Status};
use adivina_text::Problem;
use serde::Serialize;
use serde_json::json;

use super::location::Location;
use crate::failure::CommandResult;
use crate::input;
use crate::terminal::{self, Console};

/// From stdin, in one command.
const MOST_IDS: usize = 10_000_000;

#[derive(clap::Args)]
pub struct Ids {
    #[arg(value_name = "ID", required = true)]
    ids: Vec<String>,
}

impl Ids {
    fn read(self, console: Console) -> Result<Vec<String>, Problem> {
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
                    let problem = line.problem(at..at + control.len(), msg!(id_cannot_hold));
                    return Err(problem.help(msg!(give_one_id_each)));
                }
                if ids.len() == MOST_IDS {
                    let problem =
                        Problem::new(msg!(more_ids, most_ids = MOST_IDS)).in_file(line.file);
                    return Err(problem.help(msg!(give_them_several)));
                }
                ids.push(line.text.to_owned());
            }
            input::note_encoding(console, &lines);
        }
        Ok(ids)
    }
}

pub fn add(ids: Ids, location: &Location, console: Console) -> CommandResult {
    let ids = ids.read(console)?;
    print_count(
        "added",
        location.with_created(|registry| registry.add(&ids))?,
        console,
    )
}

pub fn reset(ids: Ids, location: &Location, console: Console) -> CommandResult {
    let ids = ids.read(console)?;
    print_count(
        "reset",
        location.with(|registry| registry.reset(&ids))?,
        console,
    )
}

pub fn remove(ids: Ids, location: &Location, console: Console) -> CommandResult {
    let ids = ids.read(console)?;
    print_count(
        "removed",
        location.with(|registry| registry.remove(&ids))?,
        console,
    )
}

fn print_count(field: &str, count: usize, console: Console) -> CommandResult {
    if console.is_json() {
        terminal::print_json(&json!({field: count}))?;
    }
    Ok(())
}

#[derive(clap::Args)]
pub struct Name {
    #[command(flatten)]
    ids: Ids,
    #[arg(long)]
    add: bool,
    #[arg(long)]
    with_id: bool,
}

impl Name {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        let ids = self.ids.read(console)?;
        let names = if self.add {
            location.with_created(issuing(console, |registry| registry.add_and_name(&ids)))?
        } else {
            location.with(issuing(console, |registry| registry.name(&ids)))?
        };
        print_names(
            ids.iter().zip(&names).map(|(id, name)| Named { id, name }),
            self.with_id,
            console,
        )
    }
}

#[derive(clap::Args)]
pub struct Mint {
    #[arg(value_name = "N")]
    count: u64,
    #[arg(long, value_name = "KEY", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    batch: Option<String>,
}

impl Mint {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        let records = location.with_created(issuing(console, |registry| {
            registry.mint(self.count, self.batch.as_deref())
        }))?;
        let named = records.iter().map(|record| Named {
            id: &record.id,
            name: record.name.as_deref().unwrap_or_default(),
        });
        print_names(named, true, console)
    }
}

/// `work`, followed by a warning if nine names in ten are gone.
pub fn issuing<T>(
    console: Console,
    work: impl FnOnce(&Registry) -> Result<T, RegistryError>,
) -> impl FnOnce(&Registry) -> Result<T, RegistryError> {
    move |registry| {
        let issued = work(registry)?;
        // The names are durable by now, so nothing may keep them from being printed.
        if let Ok(Status { capacity, free, .. }) = registry.status()
            && free <= capacity / 10
        {
            let percent = 100 * u128::from(capacity - free) / u128::from(capacity);
            console.warn(msg!(
                registry_full_left,
                percent,
                names = msg!(n_names, count = free)
            ));
        }
        Ok(issued)
    }
}

#[derive(Serialize)]
struct Named<'a> {
    id: &'a str,
    name: &'a str,
}

fn print_names<'a>(
    robots: impl Iterator<Item = Named<'a>>,
    with_id: bool,
    console: Console,
) -> CommandResult {
    if console.is_json() {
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
