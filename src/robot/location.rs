//! Finds the registry, in a file or at a site, and does work on it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use adivina_fleet::{Blame, Place, Request, Task, Trouble};
use adivina_messages::msg;
use adivina_names::Registry;
use adivina_text::Problem;

use crate::failure::{CommandResult, Failure};
use crate::output;
use crate::terminal::Console;

/// A [`Place`] that speaks to the user.
pub struct Location {
    place: Place,
    console: Console,
}

impl Location {
    pub fn new(
        given: Option<PathBuf>,
        by: Option<String>,
        console: Console,
    ) -> CommandResult<Self> {
        let address = given.or_else(|| Some(dirs::data_dir()?.join("adivina").join("robots.db")));
        let no_home = || Problem::new(msg!(you_no_data_folder)).help(msg!(name_file_registry));
        let place = Place {
            address: address.ok_or_else(|| Failure::Machine(no_home()))?,
            by,
            lang: console.lang,
        };
        Ok(Self { place, console })
    }

    pub fn url(&self) -> Option<&str> {
        self.place.url()
    }

    /// The registry's file, for work that a site cannot do.
    pub fn file(&self) -> CommandResult<&Path> {
        self.place.file().map_err(|trouble| self.failure(trouble))
    }

    /// Makes the file with the defaults, unless it is there or at a site.
    pub fn created(&self) -> CommandResult<&Self> {
        let is_new = self.place.create_if_missing();
        if is_new.map_err(|trouble| self.failure(trouble))? {
            self.console
                .note(msg!(created_registry, path = self.place.address.display()));
        }
        Ok(self)
    }

    /// Does `work` on the file, which must exist.
    pub fn with<T, E: Into<Trouble>>(
        &self,
        work: impl FnOnce(&mut Registry) -> Result<T, E>,
    ) -> CommandResult<T> {
        work(&mut self.open()?).map_err(|error| self.failure(error))
    }

    fn open(&self) -> CommandResult<Registry> {
        self.place.open().map_err(|trouble| self.failure(trouble))
    }

    /// Performs a task on the file or at the site, and shows its warnings.
    pub fn perform<T: Task>(&self, request: Request<T>) -> CommandResult<T::Reply> {
        let performed = self.place.perform(&request, || true);
        let (reply, warnings) = performed.map_err(|trouble| self.failure(trouble))?;
        self.console
            .first_few(&warnings, |warning| self.console.warn(warning));
        Ok(reply)
    }

    /// Writes a file that is made from the registry, but never over a registry or a backup.
    pub fn write_output(&self, path: &Path, bytes: &[u8]) -> CommandResult {
        if is_database(path) {
            let refusal = Problem::new(msg!(output_is_a_registry)).help(msg!(choose_another_name));
            return Err(refusal.in_file(path.display()).into());
        }
        output::write(path, bytes)
    }

    pub fn failure(&self, trouble: impl Into<Trouble>) -> Failure {
        failure_at(&self.place.address, trouble.into())
    }
}

fn is_database(path: &Path) -> bool {
    const MAGIC: &[u8] = b"SQLite format 3\0";
    let mut start = [0; MAGIC.len()];
    // To read a pipe would wait for its writer.
    path.is_file()
        && File::open(path)
            .and_then(|mut file| file.read_exact(&mut start))
            .is_ok()
        && start == MAGIC
}

pub fn failure_at(place: &Path, Trouble { blame, problem }: Trouble) -> Failure {
    let problem = problem.in_file(place.display());
    match blame {
        Blame::Exhausted | Blame::No => Failure::No(problem),
        Blame::Unknown | Blame::Input => problem.into(),
        Blame::Machine => Failure::Machine(problem),
    }
}

/// The registry in the file at `path`.
pub fn open_or_create(path: PathBuf, console: Console) -> CommandResult<Registry> {
    Location::new(Some(path), None, console)?.created()?.open()
}
