//! `completions` and `man`: what a shell and `man` need to know of the program.

use std::path::PathBuf;

use clap_complete::Shell;

use crate::failure::{CommandResult, Failure};
use crate::terminal::{self, Console};
use crate::{help, output};

#[derive(clap::Args)]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self, command: clap::Command, console: Console) -> CommandResult {
        let mut command = help::described(command, console.lang);
        // The generator panics if it cannot write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "adivina", &mut script);
        Ok(terminal::print_bytes(&script)?)
    }
}

#[derive(clap::Args)]
pub struct Man {
    dir: PathBuf,
}

impl Man {
    pub fn run(self, command: clap::Command, console: Console) -> CommandResult {
        // Or `help` would get a page under every command.
        let command = help::described(command.disable_help_subcommand(true), console.lang);
        output::make_folder(&self.dir)?;
        clap_mangen::generate_to(command, &self.dir)
            .map_err(|error| Failure::writing(&self.dir, &error))
    }
}
