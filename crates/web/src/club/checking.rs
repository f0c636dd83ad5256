//! Takes uploads from the queue: files the entries, and marks the solutions.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use adivina_contest::{Draft, Filing, Inbox};
use adivina_grading::{Absence, Allowed, Feedback, Marker, Submission, generate};
use adivina_jobs::{LocalExecutor, RunError, cannot_write};
use adivina_messages::{Message, Worded, msg};
use adivina_runner::MachineFault;
use adivina_submission::Tolerance;
use adivina_text::Problem;

use super::Club;
use crate::store::{Kind, Mark, Outcome, State, Told, Trace, Upload};

/// These three are the defaults of `mind grade`, so that it gives the same marks.
pub(crate) const ALLOWED: Allowed = Allowed {
    time: Duration::from_secs(2),
    memory_mb: 512,
};
pub(crate) const FULL_MARK: f64 = 10.0;
const SEED: u64 = 1;
/// Before the store is tried again, if it fails.
const PATIENCE: Duration = Duration::from_secs(5);

type Checked = Result<(Outcome, Option<Trace>), RunError>;

impl Club {
    pub(super) fn check_uploads(&self) {
        loop {
            let heard = self.arrivals.rings();
            match self.store.take_next() {
                Ok(Some(upload)) => self.settle(&upload),
                Ok(None) => self.arrivals.wait(heard, PATIENCE),
                Err(fault) => self.back_off(&fault),
            }
        }
    }

    fn settle(&self, upload: &Upload) {
        let folder = self.upload_folder(&upload.id);
        let panicked = |_| Err(MachineFault::new(msg!(site_fault), msg!(upgrade_adivina)).into());
        let checked =
            catch_unwind(AssertUnwindSafe(|| self.check(upload, &folder))).unwrap_or_else(panicked);
        let refused = |problems: &[Problem]| Outcome {
            problems: told(problems, &folder),
            ..Outcome::default()
        };
        let (state, outcome, trace) = match checked {
            Ok((outcome, trace)) if outcome.problems.is_empty() => {
                (State::Accepted, outcome, trace)
            }
            Ok((outcome, trace)) => (State::Rejected, outcome, trace),
            Err(RunError::Invalid(problems)) => (State::Rejected, refused(&problems), None),
            Err(RunError::Machine(MachineFault(problem))) => {
                (self.log)(msg!(upload_stalled, name = upload.name, problem));
                let problem = Problem {
                    file: None,
                    ..problem
                };
                (State::Stalled, refused(&[problem]), None)
            }
        };
        // Until this is stored, its sender's next upload cannot be taken.
        while let Err(fault) = self
            .store
            .finish(&upload.id, state, &outcome, trace.as_ref())
        {
            self.back_off(&fault);
        }
        self.filings.ring();
    }

    /// Logs a fault of the store, and waits before it is tried again.
    fn back_off(&self, fault: &MachineFault) {
        (self.log)(Message::verbatim(&fault.0));
        std::thread::sleep(PATIENCE);
    }

    fn check(&self, upload: &Upload, folder: &Path) -> Checked {
        let listing = fs::read_dir(folder).map_err(|error| cannot_write(folder, error))?;
        let mut files: Vec<PathBuf> = listing.flatten().map(|file| file.path()).collect();
        files.sort();
        let executor = LocalExecutor::new(self.runner.clone(), None);
        match upload.kind {
            Kind::Entry => self.file_entry(upload, &files, &executor),
            Kind::Solution => self.mark_solution(upload, &files, &executor),
        }
    }

    fn file_entry(
        &self,
        upload: &Upload,
        files: &[PathBuf],
        executor: &LocalExecutor<'_>,
    ) -> Checked {
        let mut draft = Draft::read(files)?;
        if upload.wants_sequences {
            draft.make_sequences();
        }
        let inbox = Inbox {
            contest: &self.folder,
            settings: &self.settings(),
        };
        let Filing {
            findings, receipt, ..
        } = inbox.add(&upload.name, &draft, executor, || {})?;
        let outcome = Outcome {
            problems: told(&findings.problems, &self.upload_folder(&upload.id)),
            remarks: findings.remarks.iter().map(Worded::of).collect(),
            receipt,
            mark: None,
        };
        let trace = findings.trace.map(|(sequence, turns)| Trace {
            sequence: Worded::of(sequence),
            turns,
        });
        Ok((outcome, trace))
    }

    fn mark_solution(
        &self,
        upload: &Upload,
        files: &[PathBuf],
        executor: &LocalExecutor<'_>,
    ) -> Checked {
        let submission = Submission::of(&upload.name, files);
        if let Err(Absence::NoProgram(problem) | Absence::Unread(problem)) = submission.candidates {
            return Err(problem.into());
        }
        let tests = &generate(SEED);
        let marker = Marker {
            executor,
            cache: None,
            on_event: &|_| {},
            tests,
            allowed: ALLOWED,
            tolerance: Tolerance::Tolerant,
            is_lenient: false,
            out_of: FULL_MARK,
        };
        let marked = marker.mark(std::slice::from_ref(&submission))?;
        if let Some(fault) = marked.missing {
            return Err(fault.into());
        }
        let kept = self.folder.join("solutions").join(&upload.name);
        replace_files(&kept, files).map_err(|error| cannot_write(&kept, error))?;
        let marks = &marked.marks[0];
        let feedback =
            Worded::by(|lang| Feedback::new(&submission, marks, tests, FULL_MARK, lang).text);
        let mark = Mark {
            mark: marks.mark,
            passed: marks.passed,
            total: marks.total,
            feedback,
        };
        let outcome = Outcome {
            mark: Some(mark),
            ..Outcome::default()
        };
        Ok((outcome, None))
    }
}

fn told(problems: &[Problem], folder: &Path) -> Vec<Told> {
    problems
        .iter()
        .map(|problem| Told::of(problem, folder))
        .collect()
}

/// A kill halfway loses nothing, since the upload is then marked again.
fn replace_files(folder: &Path, files: &[PathBuf]) -> std::io::Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder)?;
    for file in files {
        fs::copy(file, folder.join(file.file_name().unwrap_or_default()))?;
    }
    Ok(())
}
