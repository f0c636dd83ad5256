//! Files an entry as it arrived: unpacks it, lays it out, checks it, and only then puts it in
//! place.

mod draft;
mod layout;
mod replace;

use std::path::{Path, PathBuf};

use adivina_jobs::{LocalExecutor, RunError, cannot_write};

pub use self::draft::Draft;
pub(crate) use self::replace::finish_interrupted;
use crate::folder::{entrant_name, entries_folder, lock_entries, private_folder};
use crate::{Findings, Settings};

/// A contest, as a place for entries.
pub struct Inbox<'a> {
    /// The contest's folder.
    pub contest: &'a Path,
    /// Its settings.
    pub settings: &'a Settings,
}

/// What became of a submission.
#[derive(Debug, Default)]
pub struct Filing {
    /// What its check found, with remarks on how it was read. It was taken if there are no
    /// problems.
    pub findings: Findings,
    /// Its [receipt](crate::Entry::receipt), if it was taken.
    pub receipt: Option<String>,
    /// Where the entry that it replaced is kept.
    pub earlier: Option<PathBuf>,
}

impl Inbox<'_> {
    /// Makes `draft` the entry of `name`, if it passes the check. The deadline is the caller's to
    /// see to.
    ///
    /// If it lacks a program or sequences, those of the present entry stay, unless a file came
    /// that may be meant for them.
    pub fn add(
        &self,
        name: &str,
        draft: &Draft,
        executor: &LocalExecutor<'_>,
        on_wait: impl Fn(),
    ) -> Result<Filing, RunError> {
        let name = &entrant_name(self.contest, name)?;
        let lock = lock_entries(self.contest, &on_wait)?;
        // A whole entry needs nothing of the present one, so others may be checked meanwhile.
        let lock = if draft.is_half() {
            Some(lock)
        } else {
            drop(lock);
            None
        };
        let private = private_folder(self.contest);
        let place = entries_folder(self.contest).join(name);
        let scratch =
            tempfile::tempdir_in(&private).map_err(|error| cannot_write(&private, error))?;
        let folder = scratch.path().join(name);
        let present = place.is_dir().then_some(place.as_path());
        let (findings, receipt) = draft.check_in(&folder, present, self.settings, executor)?;
        let _lock = match lock {
            Some(lock) => lock,
            None => lock_entries(self.contest, &on_wait)?,
        };
        let earlier = match receipt {
            Some(_) => replace::put_in_place(self.contest, name, &folder)?,
            None => None,
        };
        Ok(Filing {
            findings,
            receipt,
            earlier,
        })
    }
}
