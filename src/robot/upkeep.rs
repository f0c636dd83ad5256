//! What the keeper of a registry does: `reserve`, `token`, `backup` and `verify`.

use std::path::PathBuf;

use adivina_fleet::look::with_patterns;
use adivina_fleet::{Blame, Trouble};
use adivina_messages::{ToValue, msg};
use adivina_names::RegistryError;
use adivina_text::printable;
use serde_json::{Value, json};

use super::ids;
use super::location::{Location, failure_at};
use crate::failure::CommandResult;
use crate::terminal::{self, Console};

#[derive(clap::Args)]
pub struct Reserve {
    #[arg(value_name = "NAME", required = true)]
    names: Vec<String>,
    #[arg(long)]
    undo: bool,
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
}

impl Reserve {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        let typed = ids::read(self.names, console)?;
        let typed: Vec<&str> = typed.iter().map(|name| name.trim()).collect();
        let names = location.created()?.with(|registry| {
            registry.context_mut().reason = self.reason;
            let names = if self.undo {
                registry.unreserve(&typed)
            } else {
                registry.reserve(&typed)
            };
            names.map_err(|error| with_patterns(registry, error))
        })?;
        print(json!({"names": names}), &names, console)
    }
}

#[derive(clap::Args)]
pub struct Token {
    station: Option<String>,
    #[arg(long, requires = "station")]
    revoke: bool,
}

impl Token {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        let Some(station) = self.station else {
            let stations = location.with(|registry| registry.stations())?;
            return print(
                json!({"stations": stations}),
                stations.iter().map(|station| printable(station)),
                console,
            );
        };
        if !self.revoke {
            let token = location
                .created()?
                .with(|registry| registry.issue_token(&station))?;
            return print(
                json!({"station": station, "token": token}),
                [&token],
                console,
            );
        }
        if !location.with(|registry| registry.revoke_token(&station))? {
            return Err(location.failure(Trouble::new(
                Blame::Input,
                msg!(station_has_no_token, station),
                msg!(see_stations),
            )));
        }
        print(
            json!({"station": station, "token": null}),
            [msg!(token_revoked, station)],
            console,
        )
    }
}

#[derive(clap::Args)]
pub struct Backup {
    file: PathBuf,
}

impl Backup {
    pub fn run(self, location: &Location, console: Console) -> CommandResult {
        let of_copy = |blame, error: RegistryError, help| {
            let problem = Trouble::from(error).problem.help(help);
            Err(failure_at(&self.file, Trouble { blame, problem }))
        };
        let has_folder = std::path::absolute(&self.file)
            .is_ok_and(|path| path.parent().is_some_and(|folder| folder.is_dir()));
        match location.with(|registry| Ok::<_, Trouble>(registry.backup(&self.file)))? {
            Ok(()) => print(
                json!({"ok": true}),
                [msg!(backup_written, path = self.file.display())],
                console,
            ),
            Err(error @ RegistryError::AlreadyExists) => {
                of_copy(Blame::Input, error, msg!(only_earlier_backup))
            }
            Err(error) if !has_folder => of_copy(Blame::Input, error, msg!(check_folder_exists)),
            Err(error @ RegistryError::Storage(_)) => {
                of_copy(Blame::Machine, error, msg!(nothing_changed_check))
            }
            Err(error) => Err(location.failure(error)),
        }
    }
}

pub fn verify(location: &Location, console: Console) -> CommandResult {
    location.with(|registry| registry.verify())?;
    print(json!({"ok": true}), [msg!(no_damage_found)], console)
}

fn print(
    json: Value,
    lines: impl IntoIterator<Item = impl ToValue>,
    console: Console,
) -> CommandResult {
    if console.is_json() {
        return Ok(terminal::print_json(&json)?);
    }
    for line in lines {
        console.print(line)?;
    }
    Ok(())
}
