//! `adivina robot`: unique names, kept in a registry.

mod avoid;
mod import;
mod init;
mod issue;
mod location;
mod row;
mod show;
mod whois;

use std::path::PathBuf;

use self::issue::Ids;
use self::location::Location;
use crate::failure::Outcome;
use crate::terminal::Format;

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
    pub fn run(self, format: Format) -> Outcome {
        let location = Location::new(self.registry)?;
        match self.command {
            Command::Add(ids) => issue::add(ids, &location, format),
            Command::Name(args) => args.run(&location, format),
            Command::Reset(ids) => issue::reset(ids, &location, format),
            Command::Remove(ids) => issue::remove(ids, &location, format),
            Command::Mint(args) => args.run(&location, format),
            Command::List(args) => args.run(&location, format),
            Command::Status => show::status(&location, format),
            Command::Whois(args) => args.run(&location, format),
            Command::Import(args) => args.run(&location, format),
            Command::Verify => show::verify(&location, format),
            Command::Init(args) => args.run(&location, format),
        }
    }
}
