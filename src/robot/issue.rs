//! The commands that a station uses to change a registry.

use std::io::Write;

use adivina_fleet::{Named, Request, issue, look};
use adivina_messages::{Message, msg};
use serde_json::json;

use super::ids;
use super::location::Location;
use crate::failure::{CommandResult, Failure};
use crate::terminal::{self, Console};

#[derive(clap::Args)]
pub struct Add {
    #[arg(value_name = "ID", required = true)]
    ids: Vec<String>,
    #[arg(long)]
    pool: Option<String>,
}

impl Add {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        let task = issue::Add {
            ids: ids::read(self.ids, console)?,
        };
        let added = location.created()?.perform(Request {
            task,
            pool: self.pool,
            reason: None,
        })?;
        print_count("added", added, console)
    }
}

#[derive(clap::Args)]
pub struct Wipe {
    #[arg(value_name = "ID|NAME", required = true)]
    robots: Vec<String>,
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
}

impl Wipe {
    pub fn reset(self, location: &Location, console: Console) -> CommandResult {
        print_count(
            "reset",
            location.perform(self.request(false, console)?)?,
            console,
        )
    }

    pub fn remove(self, location: &Location, console: Console) -> CommandResult {
        print_count(
            "removed",
            location.perform(self.request(true, console)?)?,
            console,
        )
    }

    fn request(self, remove: bool, console: Console) -> CommandResult<Request<issue::Wipe>> {
        let task = issue::Wipe {
            robots: ids::read(self.robots, console)?,
            remove,
        };
        Ok(Request {
            task,
            pool: None,
            reason: self.reason,
        })
    }
}

fn print_count(field: &str, count: usize, console: Console) -> CommandResult {
    if console.is_json() {
        terminal::print_json(&json!({field: count}))?;
    }
    Ok(())
}

#[derive(clap::Args)]
pub struct Name {
    #[arg(value_name = "ID", required = true)]
    ids: Vec<String>,
    #[arg(long)]
    add: bool,
    #[arg(long)]
    with_id: bool,
    #[arg(long)]
    pool: Option<String>,
}

impl Name {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        let task = issue::Name {
            ids: ids::read(self.ids, console)?,
            add: self.add,
        };
        let location = if self.add {
            location.created()?
        } else {
            location
        };
        let named = location.perform(Request {
            task,
            pool: self.pool,
            reason: None,
        })?;
        print_names(&named, self.with_id, console)
    }
}

#[derive(clap::Args)]
pub struct Mint {
    #[arg(value_name = "N")]
    count: u64,
    #[arg(long, value_name = "KEY", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    batch: Option<String>,
    #[arg(long)]
    pool: Option<String>,
}

impl Mint {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        // A site's answer may be lost, and only a batch can be asked for again.
        let needs_key = location.url().is_some() && self.batch.is_none();
        let own_key = needs_key.then(|| format!("mint-{:016x}", rand::random::<u64>()));
        let task = issue::Mint {
            count: self.count,
            batch: self.batch.or(own_key.clone()),
        };
        let minted = location.created()?.perform(Request {
            task,
            pool: self.pool,
            reason: None,
        });
        match (minted, own_key) {
            (Err(Failure::Machine(problem)), Some(key)) => {
                Err(Failure::Machine(problem.help(msg!(repeat_with_batch, key))))
            }
            (minted, _) => print_names(&minted?, true, console),
        }
    }
}

#[derive(clap::Args)]
pub struct Assign {
    id: String,
    name: String,
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
}

impl Assign {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        let task = issue::Assign {
            id: self.id,
            name: self.name,
        };
        let named = location.created()?.perform(Request {
            task,
            pool: None,
            reason: self.reason,
        })?;
        if console.is_json() {
            return Ok(terminal::print_json(&named)?);
        }
        Ok(console.print(named.name)?)
    }
}

#[derive(clap::Args)]
pub struct Note {
    #[arg(value_name = "ID|NAME")]
    robot: String,
    #[arg(value_name = "KEY=VALUE", required = true, value_parser = parse_note)]
    notes: Vec<(String, String)>,
}

fn parse_note(text: &str) -> Result<(String, String), Message> {
    let (key, value) = text.split_once('=').ok_or_else(|| msg!(write_a_note))?;
    Ok((key.trim().into(), value.into()))
}

impl Note {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        let robot = location.perform(Request::plain(issue::Note {
            robot: self.robot,
            notes: self.notes,
        }))?;
        if console.is_json() {
            terminal::print_json(&location.perform(Request::plain(look::Show { robot }))?)?;
        }
        Ok(())
    }
}

fn print_names(robots: &[Named], with_id: bool, console: Console) -> CommandResult {
    if console.is_json() {
        return Ok(terminal::print_json(&robots)?);
    }
    let mut out = terminal::stdout();
    for Named { id, name, .. } in robots {
        if with_id {
            write!(out, "{id}\t")?;
        }
        writeln!(out, "{name}")?;
    }
    Ok(out.flush()?)
}
