//! The `adivina` program: parses the command line, runs the command, and reports how it went.

mod contest;
mod failure;
mod god;
mod input;
mod manuals;
mod mind;
mod oracle;
mod robot;
mod terminal;
mod workshop;

use std::process::ExitCode;

use adivina_messages::Lang;
use clap::{CommandFactory, Parser, Subcommand};

use crate::terminal::{Console, Format};

/// Games of guessing: Mastermind, Oráculo contests and robot names.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 110,
    after_help = "\
Examples:
  adivina mind judge MIND.DAT
  adivina contest demo
  adivina robot name --add serial-0042

Exit codes: 0 done, 1 the answer is no, 2 bad usage or input, 3 the machine is at fault."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON document on stdout
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    /// The language of what is handed to students and entrants: en or es [default: the contest's, or en]
    #[arg(long, global = true, value_name = "LANG", env = "ADIVINA_LANG", display_order = 101)]
    lang: Option<Lang>,
}

// Building only the group that is used saves a millisecond, which `robot name` notices.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Mastermind: judge, solve and play games
    #[command(after_help = "Example:\n  adivina mind judge MIND.DAT")]
    Mind(Group<mind::Command>),
    /// Oráculo: run contests between programs that predict one another's sequences
    #[command(after_help = "Example:\n  adivina contest demo")]
    Contest(Group<contest::Command>),
    /// Predict number sequences with the built-in oracles
    #[command(after_help = "Example:\n  adivina oracle explain sequence.txt")]
    Oracle(Group<oracle::Command>),
    /// Write and rate the sequences that you bring to a contest
    #[command(after_help = "Example:\n  adivina god make my-entry/sequences")]
    God(Group<god::Command>),
    /// Give robots unique, unpredictable names, and keep them
    #[command(after_help = "Example:\n  adivina robot name --add serial-0042")]
    Robot(robot::Args),
    /// Print a script that completes adivina's commands in a shell
    Completions(manuals::Completions),
    /// Write a man page for each command
    Man(manuals::Man),
}

#[derive(clap::Args)]
#[command(arg_required_else_help = true)]
struct Group<C: Subcommand> {
    #[command(subcommand)]
    command: C,
}

fn main() -> ExitCode {
    if let Some(code) = adivina_runner::serve_if_keeper() {
        return code;
    }
    let cli = Cli::parse();
    let format = if cli.json { Format::Json } else { Format::Text };
    let of_contest = || match &cli.command {
        Command::Contest(Group { command }) => command.language(),
        _ => None,
    };
    let console = Console { format, lang: cli.lang.or_else(of_contest).unwrap_or_default() };
    let outcome = match cli.command {
        Command::Mind(Group { command }) => command.run(console),
        Command::Contest(Group { command }) => command.run(console),
        Command::Oracle(Group { command }) => command.run(console),
        Command::God(Group { command }) => command.run(console),
        Command::Robot(args) => args.run(console),
        Command::Completions(args) => args.run(Cli::command()),
        Command::Man(args) => args.run(Cli::command()),
    };
    outcome.map_or_else(|failure| failure.report(console), |()| ExitCode::SUCCESS)
}
