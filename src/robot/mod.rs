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
use crate::failure::Outcome;
use crate::terminal::Console;

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    /// The registry [default: adivina/robots.db in your data folder]
    #[arg(long, global = true, value_name = "FILE", env = "ADIVINA_REGISTRY", display_order = 99)]
    registry: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Add robots, which have no name until they are asked for one
    #[command(after_help = "Example:\n  adivina robot add serial-0042 serial-0043")]
    Add(Ids),
    Name(issue::Name),
    /// Wipe robots' names; the next query draws another
    #[command(after_help = "Example:\n  adivina robot reset serial-0042")]
    Reset(Ids),
    /// Remove robots; their names go as at a reset
    #[command(after_help = "Example:\n  adivina robot remove serial-0042")]
    Remove(Ids),
    Mint(issue::Mint),
    List(show::List),
    /// Show the pattern, and how many names are in use, retired and free
    #[command(after_help = "Example:\n  adivina robot status --json")]
    Status,
    Whois(whois::Args),
    Import(import::Args),
    /// Look for damage in the whole registry, or in a backup
    #[command(after_help = "Example:\n  adivina robot verify --registry backup.db")]
    Verify,
    Init(init::Args),
}

impl Args {
    pub fn run(self, console: Console) -> Outcome {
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
