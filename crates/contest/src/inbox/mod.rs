//! Files an entry as it arrived: unpacks it, lays it out, checks it, and only then puts it in
//! place.

mod layout;
mod replace;

use std::fs;
use std::path::{Path, PathBuf};

use adivina_jobs::{LocalExecutor, RunError, cannot_write};
use adivina_messages::{Message, msg};
use adivina_runner::{Recipe, Source};
use adivina_submission::{Bounds, files_under};
use adivina_text::Problem;

use self::layout::Layout;
pub(crate) use self::replace::finish_interrupted;
use crate::entry::holds_sequences;
use crate::folder::{check_name, lock_entries, private_folder, write_file};
use crate::{Entry, Findings, Settings, check};

/// A contest, as a place for entries.
pub struct Inbox<'a> {
    /// The contest's folder.
    pub contest: &'a Path,
    /// Its settings.
    pub settings: &'a Settings,
}

/// What became of a submission.
#[derive(Debug)]
pub struct Filing {
    /// What its check found, with remarks on how it was read. It was taken if there are no
    /// problems.
    pub findings: Findings,
    /// Its [`Entry::receipt`], if it was taken.
    pub receipt: Option<String>,
    /// Where the entry that it replaced is kept.
    pub earlier: Option<PathBuf>,
}

impl Inbox<'_> {
    /// Makes `paths`, which are zips, files or folders, the entry of `name`, if they pass the
    /// check.
    ///
    /// If they lack a program or sequences, those of the present entry stay, unless a file came
    /// that may be meant for them.
    pub fn add(
        &self,
        name: &str,
        paths: &[PathBuf],
        executor: &LocalExecutor<'_>,
        on_wait: impl FnOnce(),
    ) -> Result<Filing, RunError> {
        let entries = self.contest.join("entries");
        check_name(name, &entries)?;
        let layout = Layout::of(adivina_submission::unpack(paths)?)?;
        let _lock = lock_entries(self.contest, on_wait)?;
        let (private, place) = (private_folder(self.contest), entries.join(name));
        let draft =
            tempfile::tempdir_in(&private).map_err(|error| cannot_write(&private, error))?;
        let folder = draft.path().join(name);
        if let Some(problem) = layout.doubt().filter(|_| place.is_dir()) {
            let findings = Findings {
                problems: vec![problem],
                ..Findings::default()
            };
            return Ok(Filing {
                findings,
                receipt: None,
                earlier: None,
            });
        }
        let mut remarks = lay_out(layout, &place, &folder)?;

        let entry = Entry::read(name, &folder, self.settings.allow_builtin, &mut remarks);
        if let Some(Source {
            recipe: Recipe::Language { source },
            ..
        }) = &entry.source
        {
            remarks.push(msg!(program_is, source));
        }
        let mut findings = check(&entry, executor, self.settings.limits())?;
        findings.remarks.splice(0..0, remarks);
        // The reply goes to the entrant, to whom our folders mean nothing.
        let prefix = draft.path().join("").display().to_string();
        for file in findings
            .problems
            .iter_mut()
            .filter_map(|problem| problem.file.as_mut())
        {
            *file = file.replace(&prefix, "");
        }
        findings.remarks = findings
            .remarks
            .into_iter()
            .map(|remark| remark.without(&prefix))
            .collect();
        if !findings.problems.is_empty() {
            return Ok(Filing {
                findings,
                receipt: None,
                earlier: None,
            });
        }
        let earlier = replace::put_in_place(self.contest, name, &folder)?;
        Ok(Filing {
            findings,
            receipt: Some(entry.receipt()),
            earlier,
        })
    }
}

/// Writes the new entry into `folder`, with whichever half it lacks from the entry at `present`.
/// Returns remarks.
fn lay_out(layout: Layout, present: &Path, folder: &Path) -> Result<Vec<Message>, RunError> {
    let Layout {
        program,
        sequences,
        ignored,
    } = layout;
    let mut remarks = Vec::new();
    if !ignored.is_empty() {
        remarks.push(msg!(files_not_used, ignored = ignored.join(", ")));
    }
    fs::create_dir(folder).map_err(|error| cannot_write(folder, error))?;
    for (name, bytes) in program.iter().chain(&sequences) {
        write_file(&folder.join(name), bytes)?;
    }
    if present.is_dir() && program.is_empty() != sequences.is_empty() {
        let bounds = Bounds::new(present)?;
        for (name, path) in files_under(present)? {
            if holds_sequences(name.split('/').next().unwrap_or_default()) == sequences.is_empty() {
                bounds.check(&path)?;
                write_file(
                    &folder.join(name),
                    fs::read(&path).map_err(|error| Problem::unreadable(&path, &error))?,
                )?;
            }
        }
        remarks.push(if sequences.is_empty() {
            msg!(no_sequences_came)
        } else {
            msg!(no_program_came)
        });
    }
    Ok(remarks)
}
