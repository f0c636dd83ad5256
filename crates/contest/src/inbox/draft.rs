//! What was sent, laid out as an entry in a folder of its own, and checked there.

use std::fs;
use std::path::{Path, PathBuf};

use adivina_jobs::{LocalExecutor, RunError, cannot_write};
use adivina_messages::{Message, msg};
use adivina_submission::{Allowance, Bounds, files_under, files_used, unpack};
use adivina_text::Problem;

use super::layout::{self, Layout};
use crate::entry::{is_program, places_of_sequences};
use crate::folder::write_file;
use crate::{Entry, Findings, Settings, check, god, sequence};

const ALLOWANCE: Allowance = Allowance {
    archives_mb: 32,
    largest_file: u64::MAX,
    forgives_paths: false,
    is_essential: |path| is_program(path) || layout::is_marked(path),
};

/// Archives, loose files or folders, told apart into a program and sequences.
pub struct Draft {
    layout: Layout,
    /// What goes before a member's path to name it as its sender would.
    sent_folder: PathBuf,
    /// Why archives within it were not opened.
    unopened: Vec<Problem>,
    has_made_sequences: bool,
}

impl Draft {
    /// Reads `paths` into memory.
    pub fn read(paths: &[PathBuf]) -> Result<Self, Problem> {
        let mut sent = unpack(paths, ALLOWANCE)?;
        let sent_folder = match paths {
            [only] if only.is_dir() => only.clone(),
            _ => PathBuf::new(),
        };
        Ok(Self {
            unopened: std::mem::take(&mut sent.unopened),
            layout: Layout::of(sent)?,
            sent_folder,
            has_made_sequences: false,
        })
    }

    /// Gives it ten new sequences, unless some came.
    pub fn make_sequences(&mut self) {
        if self.layout.sequences.is_empty() {
            let lines = god::make_for_club()
                .into_iter()
                .map(|numbers| sequence::to_line(&numbers));
            self.layout
                .sequences
                .insert("sequences.txt".into(), lines.collect::<String>().into());
            self.has_made_sequences = true;
        }
    }

    /// Whether it has only a program, or only sequences.
    pub(super) fn is_half(&self) -> bool {
        self.layout.is_half()
    }

    /// What filing it as a new entry would find, and its receipt if that is no problem. It is laid
    /// out in `scratch`.
    pub fn check(
        &self,
        scratch: &Path,
        settings: &Settings,
        executor: &LocalExecutor<'_>,
    ) -> Result<(Findings, Option<String>), RunError> {
        self.check_in(&scratch.join("entry"), None, settings, executor)
    }

    /// Lays it out in `folder`, with whichever half it lacks from the entry at `present`.
    pub(super) fn check_in(
        &self,
        folder: &Path,
        present: Option<&Path>,
        settings: &Settings,
        executor: &LocalExecutor<'_>,
    ) -> Result<(Findings, Option<String>), RunError> {
        if present.is_some()
            && let Some(problem) = self.layout.doubt()
        {
            let mut findings = Findings::default();
            findings.problems.extend_from_slice(&self.unopened);
            findings.problems.push(problem);
            return Ok((findings, None));
        }
        let mut remarks = self.lay_out(folder, present)?;
        let entry = Entry::read("", folder, settings.allow_builtin, &mut remarks);
        let mut findings = check(&entry, executor, settings.limits())?;
        findings.remarks.splice(0..0, remarks);
        self.name_as_sent(&mut findings, folder);
        let receipt = findings.problems.is_empty().then(|| entry.receipt());
        if self.has_made_sequences && receipt.is_some() {
            findings.remarks.push(msg!(sequences_were_made));
        }
        if !entry.problems.is_empty() {
            findings.problems.extend_from_slice(&self.unopened);
        }
        Ok((findings, receipt))
    }

    /// Writes its files into `folder`, and returns remarks on which were used.
    fn lay_out(&self, folder: &Path, present: Option<&Path>) -> Result<Vec<Message>, RunError> {
        let Layout {
            program,
            sequences,
            used,
            ignored,
            ..
        } = &self.layout;
        let mut remarks = Vec::from_iter(files_used(used));
        if !ignored.is_empty() {
            remarks.push(msg!(files_not_used, ignored = ignored.join(", ")));
        }
        fs::create_dir(folder).map_err(|error| cannot_write(folder, error))?;
        for (name, bytes) in program.iter().chain(sequences) {
            write_file(&folder.join(name), bytes)?;
        }
        if let Some(present) = present.filter(|_| self.is_half()) {
            copy_half(present, folder, sequences.is_empty())?;
            remarks.push(if sequences.is_empty() {
                msg!(no_sequences_came)
            } else {
                msg!(no_program_came)
            });
        }
        Ok(remarks)
    }

    /// The findings go to the entrant, to whom our folders and our names for their files mean nothing.
    fn name_as_sent(&self, findings: &mut Findings, folder: &Path) {
        let shown = |path: PathBuf| path.display().to_string();
        let sent_as = self.layout.sent_as.iter();
        let mut names: Vec<(String, String)> = sent_as
            .map(|(ours, theirs)| {
                (
                    shown(folder.join(ours)),
                    shown(self.sent_folder.join(theirs)),
                )
            })
            .collect();
        // The name of one file may start another's.
        names.sort_by_key(|(ours, _)| std::cmp::Reverse(ours.len()));
        names.push((shown(folder.join("")), shown(self.sent_folder.join(""))));
        names.push((shown(folder.into()), shown(self.sent_folder.clone())));
        for (ours, theirs) in &names {
            for problem in &mut findings.problems {
                let renamed = problem.file.as_ref().map(|file| file.replace(ours, theirs));
                problem.file = renamed.filter(|file| !file.is_empty());
            }
            let remarks = findings.remarks.drain(..);
            findings.remarks = remarks
                .map(|remark| remark.replacing(ours, theirs))
                .collect();
        }
    }
}

/// Copies an entry's sequences, or else all the rest.
fn copy_half(from: &Path, to: &Path, wants_sequences: bool) -> Result<(), RunError> {
    let (bounds, places) = (Bounds::new(from)?, places_of_sequences(from)?);
    for (name, path) in files_under(from)? {
        if places.iter().any(|(_, place)| path.starts_with(place)) == wants_sequences {
            bounds.check(&path)?;
            let bytes = fs::read(&path).map_err(|error| Problem::unreadable(&path, &error))?;
            write_file(&to.join(name), bytes)?;
        }
    }
    Ok(())
}
