//! `adivina robot`: unique names, kept in a registry.

mod avoid;
mod import;
mod init;
mod issue;
mod location;
mod row;
mod show;
mod whois;
mod wording;

use std::path::PathBuf;

use self::issue::Ids;
use self::location::Location;
use crate::failure::CommandResult;
use crate::terminal::Console;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    #[arg(
        long,
        global = true,
        value_name = "FILE",
        env = "ADIVINA_REGISTRY",
        display_order = 99
    )]
    registry: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Command {
    Add(Ids),
    Name(issue::Name),
    Reset(Ids),
    Remove(Ids),
    Mint(issue::Mint),
    List(show::List),
    Status,
    Whois(whois::Args),
    Import(import::Args),
    Verify,
    Init(init::Args),
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let location = Location::new(self.registry, console)?;
        match self.command {
            Command::Add(ids) => issue::add(ids, &location, console),
            Command::Name(args) => args.run(&location, console),
            Command::Reset(ids) => issue::reset(ids, &location, console),
            Command::Remove(ids) => issue::remove(ids, &location, console),
            Command::Mint(args) => args.run(&location, console),
            Command::List(args) => args.run(&location, console),
            Command::Status => show::status(&location, console),
            Command::Whois(args) => args.run(&location, console),
            Command::Import(args) => args.run(&location, console),
            Command::Verify => show::verify(&location, console),
            Command::Init(args) => args.run(&location, console),
        }
    }
}
