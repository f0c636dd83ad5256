//! Finds and opens the registry, and words its errors.

use std::path::PathBuf;

use adivina_names::{Registry, RegistryError, Settings};
use adivina_text::Problem;

use crate::failure::{Failure, Outcome};
use crate::terminal;

pub const WHAT_AN_ID_IS: &str =
    "an ID is 1 to 1024 bytes of text, not blank, without tabs or control characters";

/// Where the registry is, or will be.
pub struct Location {
    pub path: PathBuf,
}

impl Location {
    pub fn new(given: Option<PathBuf>) -> Outcome<Self> {
        let path = given.or_else(|| Some(dirs::data_dir()?.join("adivina").join("robots.db")));
        let no_home = || Problem::new("you have no data folder").help("name a file with --registry");
        Ok(Self { path: path.ok_or_else(|| Failure::Machine(no_home()))? })
    }

    /// Does `work` on the registry, which must exist.
    pub fn with<T>(&self, work: impl FnOnce(&Registry) -> Result<T, RegistryError>) -> Outcome<T> {
        Registry::open(&self.path).and_then(|registry| work(&registry)).map_err(|error| self.failure(error))
    }

    /// Like [`Location::with`], but creates a missing registry with the defaults.
    pub fn with_created<T>(&self, work: impl FnOnce(&Registry) -> Result<T, RegistryError>) -> Outcome<T> {
        if !self.path.exists() {
            match Registry::create(&self.path, Settings::default()) {
                Ok(_) => terminal::note(&format!("created the registry {}", self.path.display())),
                // Another process was first.
                Err(RegistryError::AlreadyExists) => {}
                Err(error) => return Err(self.failure(error)),
            }
        }
        self.with(work)
    }

    pub fn failure(&self, error: RegistryError) -> Failure {
        let problem = Problem::new(error.to_string()).in_file(self.path.display());
        let help = match error {
            RegistryError::Exhausted(_) => {
                let help = "nothing was changed; for more names, give `robot init` a larger --pattern and a new --registry";
                return Failure::No(problem.help(help));
            }
            RegistryError::Missing => "check --registry, or start one with `robot add` or `robot init`",
            RegistryError::AlreadyExists => "settings cannot be changed; name a new file with --registry",
            RegistryError::NotARegistry => {
                "name a registry, or a file that does not exist yet, with --registry"
            }
            RegistryError::Damaged(_) => "it was left untouched; restore it from a backup",
            RegistryError::NewerFormat(_) => "upgrade adivina",
            RegistryError::UnknownRobot(_) => {
                "nothing was changed; add it with `robot add`, or use `robot name --add`"
            }
            RegistryError::InvalidId(_) => WHAT_AN_ID_IS,
            RegistryError::BatchSize(_) => "ask for that many to print it again, or choose another key",
            _ => {
                let help = "nothing was changed; check the disk's free space and the folder's permissions";
                return Failure::Machine(problem.help(help));
            }
        };
        problem.help(help).into()
    }
}
