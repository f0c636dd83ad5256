//! `adivina robot`: unique names, kept in a registry.

mod avoid;
mod ids;
mod import;
mod init;
mod issue;
mod labels;
mod list;
mod location;
mod show;
mod status;
mod upkeep;

use std::path::PathBuf;

use self::location::Location;
pub use self::location::open_or_create;
use crate::failure::CommandResult;
use crate::terminal::Console;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    #[arg(
        long,
        global = true,
        value_name = "FILE|URL",
        env = "ADIVINA_REGISTRY",
        display_order = 98
    )]
    registry: Option<PathBuf>,
    #[arg(
        long,
        global = true,
        value_name = "NAME",
        env = "ADIVINA_BY",
        display_order = 99
    )]
    by: Option<String>,
}

#[derive(clap::Subcommand)]
enum Command {
    Add(issue::Add),
    Name(issue::Name),
    Reset(issue::Wipe),
    Remove(issue::Wipe),
    Mint(issue::Mint),
    Assign(issue::Assign),
    Reserve(upkeep::Reserve),
    Note(issue::Note),
    Show(show::Show),
    Whois(show::Whois),
    List(list::Args),
    Log,
    Status(status::Args),
    Labels(labels::Args),
    Import(import::Args),
    Init(init::Args),
    Grow(init::Grow),
    Pool(init::Pools),
    Token(upkeep::Token),
    Backup(upkeep::Backup),
    Verify,
}

impl Args {
    pub fn run(self, console: Console) -> CommandResult {
        let location = &Location::new(self.registry, self.by, console)?;
        match self.command {
            Command::Add(args) => args.run(location, console),
            Command::Name(args) => args.run(location, console),
            Command::Reset(args) => args.reset(location, console),
            Command::Remove(args) => args.remove(location, console),
            Command::Mint(args) => args.run(location, console),
            Command::Assign(args) => args.run(location, console),
            Command::Reserve(args) => args.run(location, console),
            Command::Note(args) => args.run(location, console),
            Command::Show(args) => args.run(location, console),
            Command::Whois(args) => args.run(location, console),
            Command::List(args) => args.run(location, console),
            Command::Log => show::log(location, console),
            Command::Status(args) => status::show(args.pool, location, console),
            Command::Labels(args) => args.run(location, console),
            Command::Import(args) => args.run(location, console),
            Command::Init(args) => args.run(location, console),
            Command::Grow(args) => args.run(location, console),
            Command::Pool(args) => args.run(location, console),
            Command::Token(args) => args.run(location, console),
            Command::Backup(args) => args.run(location, console),
            Command::Verify => upkeep::verify(location, console),
        }
    }
}
