//! `adivina contest`: Oráculo.

mod add;
mod check;
mod close;
mod findings;
mod handouts;
mod init;
mod invite;
mod replay;
mod run;
mod standings;

use std::path::Path;

use adivina_contest::{Settings, starter};
use adivina_messages::{Lang, msg};
use adivina_text::Problem;

pub use self::init::write_demo;
use crate::failure::CommandResult;
use crate::terminal::Console;

#[derive(clap::Subcommand)]
pub enum Command {
    Demo(init::Demo),
    Init(init::Init),
    Rules(handouts::Rules),
    Starter(handouts::Starter),
    Check(check::Args),
    Add(add::Args),
    Invite(invite::Args),
    Run(run::Args),
    Replay(replay::Args),
    Close(close::Args),
    Worker(crate::cluster::Worker),
}

impl Command {
    /// The language that the command's contest asks for. If its settings are at fault, the command
    /// will say so.
    pub fn language(&self) -> Option<Lang> {
        let folder = match self {
            Self::Demo(init::Demo { dir, .. })
            | Self::Init(init::Init { dir })
            | Self::Rules(handouts::Rules { dir })
            | Self::Add(add::Args { dir, .. })
            | Self::Run(run::Args { dir, .. })
            | Self::Invite(invite::Args { dir, .. })
            | Self::Replay(replay::Args { dir, .. })
            | Self::Close(close::Args { dir, .. }) => dir.clone(),
            Self::Check(args) => args.contest().ok()??,
            Self::Starter(_) | Self::Worker(_) => return None,
        };
        Settings::read(&folder)
            .ok()
            .map(|settings| settings.language)
    }

    pub fn run(self, console: Console) -> CommandResult {
        match self {
            Self::Demo(args) => args.run(console),
            Self::Init(args) => args.run(console),
            Self::Rules(args) => args.run(console),
            Self::Starter(args) => args.run(console),
            Self::Check(args) => args.run(console),
            Self::Add(args) => args.run(console),
            Self::Run(args) => args.run(console),
            Self::Invite(args) => args.run(console),
            Self::Replay(args) => args.run(console),
            Self::Close(args) => args.run(console),
            Self::Worker(args) => args.run(console),
        }
    }
}

/// The settings of the contest in `folder`, which must be one.
fn open(folder: &Path) -> Result<Settings, Problem> {
    adivina_contest::require_contest(folder)?;
    Settings::read(folder)
}

fn say_waiting(console: Console) {
    console.note(msg!(another_run_using));
}

fn warn_of_starters(console: Console, folder: &Path) {
    let names = starter::leftovers(folder).join(", ");
    if !names.is_empty() {
        console.warn(msg!(contest_still_holds, names));
    }
}
