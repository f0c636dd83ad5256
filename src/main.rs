//! The `adivina` program: parses the command line, runs the command, and reports how it went.

mod failure;
mod input;
mod mind;
mod terminal;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::terminal::Format;

/// Games of guessing: Mastermind, Oráculo contests and robot names.
#[derive(Parser)]
#[command(version, max_term_width = 110, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON document on stdout
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

const EXAMPLES: &str = "\
Examples:
  adivina mind judge MIND.DAT
  adivina contest demo
  adivina robot name --add serial-0042

Exit codes: 0 done, 1 the answer is no, 2 bad usage or input, 3 the machine is at fault.";

#[derive(Subcommand)]
enum Command {
    /// Mastermind: judge, solve and play games
    #[command(subcommand)]
    Mind(mind::Command),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let format = if cli.json { Format::Json } else { Format::Text };
    let outcome = match cli.command {
        Command::Mind(command) => command.run(format),
    };
    outcome.map_or_else(failure::Failure::report, |()| ExitCode::SUCCESS)
}
