//! Finds and opens the registry, and words its errors.

use std::path::PathBuf;

use adivina_messages::msg;
use adivina_names::{Registry, RegistryError, Settings};
use adivina_text::Problem;

use crate::failure::{CommandResult, Failure};
use crate::terminal::Console;

/// Where the registry is, or will be.
pub struct Location {
    pub path: PathBuf,
    console: Console,
}

impl Location {
    pub fn new(given: Option<PathBuf>, console: Console) -> CommandResult<Self> {
        let path = given.or_else(|| Some(dirs::data_dir()?.join("adivina").join("robots.db")));
        let no_home = || Problem::new(msg!(you_no_data_folder)).help(msg!(name_file_registry));
        Ok(Self {
            path: path.ok_or_else(|| Failure::Machine(no_home()))?,
            console,
        })
    }

    /// Does `work` on the registry, which must exist.
    pub fn with<T>(
        &self,
        work: impl FnOnce(&Registry) -> Result<T, RegistryError>,
    ) -> CommandResult<T> {
        Registry::open(&self.path)
            .and_then(|registry| work(&registry))
            .map_err(|error| self.failure(error))
    }

    /// Like [`Location::with`], but creates a missing registry with the defaults.
    pub fn with_created<T>(
        &self,
        work: impl FnOnce(&Registry) -> Result<T, RegistryError>,
    ) -> CommandResult<T> {
        if !self.path.exists() {
            match Registry::create(&self.path, Settings::default()) {
                Ok(_) => self
                    .console
                    .note(msg!(created_registry, path = self.path.display())),
                // Another process was first.
                Err(RegistryError::AlreadyExists) => {}
                Err(error) => return Err(self.failure(error)),
            }
        }
        self.with(work)
    }

    pub fn failure(&self, error: RegistryError) -> Failure {
        let problem =
            Problem::new(super::wording::of_registry(&error)).in_file(self.path.display());
        let help = match error {
            RegistryError::Exhausted(_) => {
                let help = msg!(nothing_changed_more);
                return Failure::No(problem.help(help));
            }
            RegistryError::Missing => msg!(check_registry_start),
            RegistryError::AlreadyExists => msg!(settings_cannot_changed),
            RegistryError::NotARegistry => {
                msg!(name_registry_file)
            }
            RegistryError::Damaged(_) => msg!(left_untouched_restore),
            RegistryError::NewerFormat(_) => msg!(upgrade_adivina),
            RegistryError::UnknownRobot(_) => {
                msg!(nothing_changed_add)
            }
            RegistryError::InvalidId(_) => msg!(id_bytes_text),
            RegistryError::BatchSize(_) => msg!(ask_many_print),
            _ => {
                let help = msg!(nothing_changed_check);
                return Failure::Machine(problem.help(help));
            }
        };
        problem.help(help).into()
    }
}
