//! `adivina contest`: Oráculo.

mod check;
mod init;
mod run;
mod standings;

use crate::failure::Outcome;
use crate::terminal::Format;

#[derive(clap::Subcommand)]
pub enum Command {
    Init(init::Init),
    Demo(init::Demo),
    Check(check::Args),
    Run(run::Args),
}

impl Command {
    pub fn run(self, format: Format) -> Outcome {
        match self {
            Self::Init(args) => args.run(format),
            Self::Demo(args) => args.run(format),
            Self::Check(args) => args.run(format),
            Self::Run(args) => args.run(format),
        }
    }
}
