//! The `adivina` program: parses the command line, runs the command, and reports how it went.
//!
//! What each command and argument means is said in the Fluent file `help.ftl`, which `help` reads.

mod cluster;
mod contest;
mod failure;
mod god;
mod help;
mod input;
mod languages;
mod manuals;
mod mind;
mod oracle;
mod output;
mod robot;
mod runner;
mod serve;
mod terminal;
mod usage;

use std::process::ExitCode;

use adivina_messages::Lang;
use clap::{CommandFactory, Parser, Subcommand};

use crate::terminal::{Console, Format};

#[derive(Parser)]
#[command(version, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    #[arg(long, global = true, value_name = "LANG", env = usage::LANG_VARIABLE, display_order = 101)]
    lang: Option<Lang>,
}

// Building only the group that is used saves a millisecond, which `robot name` notices.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Mind(Group<mind::Command>),
    Contest(Group<contest::Command>),
    Oracle(Group<oracle::Command>),
    God(Group<god::Command>),
    Robot(robot::Args),
    Serve(serve::Args),
    Languages,
    Completions(manuals::Completions),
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
    let Ok(cli) = Cli::try_parse_from(usage::arguments()) else {
        return usage::answer(Cli::command());
    };
    let format = if cli.json { Format::Json } else { Format::Text };
    let of_contest = || match &cli.command {
        Command::Contest(Group { command }) => command.language(),
        Command::Serve(args) => args.language(),
        _ => None,
    };
    let console = Console {
        format,
        lang: cli.lang.or_else(of_contest).unwrap_or_default(),
    };
    let outcome = match cli.command {
        Command::Mind(Group { command }) => command.run(console),
        Command::Contest(Group { command }) => command.run(console),
        Command::Oracle(Group { command }) => command.run(console),
        Command::God(Group { command }) => command.run(console),
        Command::Robot(args) => args.run(console),
        Command::Serve(args) => args.run(console),
        Command::Languages => languages::run(console),
        Command::Completions(args) => args.run(Cli::command(), console),
        Command::Man(args) => args.run(Cli::command(), console),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(console),
    }
}
