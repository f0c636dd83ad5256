//! `contest add`: files an entry, and prints the reply to its author.

use std::path::PathBuf;

use adivina_contest::{Filing, Inbox, LocalCrew};
use adivina_text::{Problem, printable, tr};
use serde_json::json;

use super::{findings, open, say_waiting, warn_of_starters};
use crate::failure::{Failure, Outcome};
use crate::terminal::{self, Format};
use crate::workshop;

/// File an entry as it arrived, if it passes the check, and print a reply to send back
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  adivina contest add club ana ana.zip
  adivina contest add club bea oracle.py sequences.txt

It takes up to 32 MB and 2000 files. With only a program, or only sequences, the other half stays as it was.")]
pub struct Args {
    /// The contest's folder
    dir: PathBuf,
    /// The entrant's name
    name: String,
    /// What they sent: zips, loose files or a folder
    #[arg(value_name = "ZIP|FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    workshop: workshop::Options,
}

impl Args {
    pub fn run(self, format: Format) -> Outcome {
        let Self { dir, name, files, workshop } = self;
        let settings = open(&dir)?;
        let crew = LocalCrew::new(workshop.open(files.iter().chain([&dir]).cloned().collect())?, None);
        let Filing { findings, receipt, earlier } =
            Inbox { contest: &dir, settings: &settings }.add(&name, &files, &crew, say_waiting)?;

        if format == Format::Json {
            let mut document = findings::to_json(&findings);
            document["receipt"] = json!(receipt);
            document["earlier"] = json!(earlier.as_ref().map(|path| path.display().to_string()));
            terminal::print_json(&document)?;
        } else {
            let title = printable(&settings.title);
            terminal::print(tr!("Hello {name},\n", "Hola, {name}:\n"))?;
            terminal::print(match receipt {
                Some(_) => tr!(
                    "Your entry to {title} has been accepted.",
                    "Tu participación en {title} ha sido aceptada."
                ),
                None => tr!(
                    "Your entry to {title} could not be accepted. Any earlier one still stands. Please mend this, and send it again:\n",
                    "No se ha podido aceptar tu participación en {title}. Si enviaste otra antes, sigue en pie. Corrige esto y envíala de nuevo:\n"
                ),
            })?;
            findings::print(&findings, receipt.as_deref())?;
        }
        if let Some(path) = earlier {
            terminal::note(&tr!(
                "the earlier entry is kept in {}",
                "la participación anterior se guarda en {}",
                path.display()
            ));
        }
        warn_of_starters(&dir);
        if settings.allow_builtin {
            terminal::warn(&tr!(
                "contest.toml has allow_builtin = true, so any entrant may send the champion as their own",
                "contest.toml tiene allow_builtin = true, así que cualquiera puede presentar el campeón como propio"
            ));
        }
        if receipt.is_none() {
            return Err(Failure::No(Problem::new(tr!("nothing was changed", "no se ha cambiado nada"))));
        }
        Ok(())
    }
}
