//! `adivina contest`: Oráculo.

mod add;
mod check;
mod close;
mod cluster;
mod findings;
mod handouts;
mod init;
mod run;
mod standings;

use std::path::Path;

use adivina_contest::{Settings, starter};
use adivina_text::{Problem, tr};

use crate::failure::Outcome;
use crate::terminal::{self, Format};

#[derive(clap::Subcommand)]
pub enum Command {
    Demo(init::Demo),
    Init(init::Init),
    Rules(handouts::Rules),
    Starter(handouts::Starter),
    Check(check::Args),
    Add(add::Args),
    Run(run::Args),
    Close(close::Args),
    Worker(cluster::Worker),
}

impl Command {
    pub fn run(self, format: Format) -> Outcome {
        match self {
            Self::Demo(args) => args.run(format),
            Self::Init(args) => args.run(format),
            Self::Rules(args) => args.run(format),
            Self::Starter(args) => args.run(format),
            Self::Check(args) => args.run(format),
            Self::Add(args) => args.run(format),
            Self::Run(args) => args.run(format),
            Self::Close(args) => args.run(format),
            Self::Worker(args) => args.run(),
        }
    }
}

/// The settings of the contest in `folder`, which must be one.
fn open(folder: &Path) -> Result<Settings, Problem> {
    adivina_contest::require_contest(folder)?;
    adopt_settings(folder)
}

/// The settings in `folder`. Their language is spoken from here on, unless `--lang` chose another.
fn adopt_settings(folder: &Path) -> Result<Settings, Problem> {
    Settings::read(folder).inspect(|settings| settings.language.adopt())
}

fn say_waiting() {
    terminal::note(&tr!(
        "another run is using this contest; waiting for it to finish",
        "otra ejecución está usando este concurso; se espera a que termine"
    ));
}

fn warn_of_starters(folder: &Path) {
    let names = starter::leftovers(folder).join(", ");
    if !names.is_empty() {
        terminal::warn(&tr!(
            "the contest still holds starter entries, whose sequences are no secret: {names}; remove them from `entries`",
            "el concurso aún tiene participaciones de ejemplo, cuyas secuencias no son secretas: {names}; quítalas de `entries`"
        ));
    }
}
