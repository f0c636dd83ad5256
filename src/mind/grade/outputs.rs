//! The files that marking writes: the table or the worksheet, Canvas's CSV, and the feedback.

use std::path::{Path, PathBuf};

use adivina_grading::{Feedback, Marks, Submission, Worksheet, for_canvas};
use adivina_messages::msg;
use adivina_text::Problem;

use super::Class;
use crate::failure::CommandResult;
use crate::output::{check_writable, has_extension, make_folder, write};
use crate::terminal::Console;

#[derive(clap::Args)]
pub struct Outputs {
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "output")]
    worksheet: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    canvas: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    #[arg(long, value_name = "DIR|ZIP")]
    pub(super) feedback: Option<PathBuf>,
}

impl Outputs {
    /// Opens the worksheet, and says who is in it but not in the class, and the other way round.
    pub(super) fn open_worksheet(
        &self,
        console: Console,
        submissions: &[Submission],
    ) -> Result<Option<Worksheet>, Problem> {
        let Some(path) = &self.worksheet else {
            return Ok(None);
        };
        let worksheet = Worksheet::open(path, self.column.as_deref())?;
        let strangers = submissions
            .iter()
            .filter(|submission| !worksheet.has(&submission.student));
        let strangers: Vec<&str> = strangers
            .map(|submission| submission.label.as_str())
            .collect();
        if strangers.len() == submissions.len() {
            let problem = Problem::new(msg!(worksheet_has_nobody)).in_file(path.display());
            return Err(problem.help(msg!(worksheet_download)));
        }
        if !strangers.is_empty() {
            console.warn(msg!(worksheet_lacks, names = strangers.join(", ")));
        }
        let absent = worksheet.absent(submissions);
        if !absent.is_empty() {
            console.note(msg!(worksheet_absent, names = absent.join(", ")));
        }
        Ok(Some(worksheet))
    }

    /// Refuses a file that cannot be written, that is the students' work, or that is named twice.
    pub(super) fn check(&self, submissions: &Path) -> CommandResult {
        let zip = self.feedback.as_ref().filter(|path| is_zip(path));
        let mut taken = vec![real_path(submissions)];
        for path in [self.output.as_ref(), self.canvas.as_ref(), zip]
            .into_iter()
            .flatten()
        {
            if taken.contains(&real_path(path)) {
                let problem = Problem::new(msg!(output_named_twice)).in_file(path.display());
                return Err(problem.help(msg!(choose_another_name)).into());
            }
            taken.push(real_path(path));
            check_writable(path)?;
        }
        match &self.feedback {
            Some(folder) if zip.is_none() => make_folder(folder),
            _ => Ok(()),
        }
    }

    pub(super) fn write(
        &self,
        console: Console,
        class: &Class,
        marks: &[Marks],
        csv: &str,
    ) -> CommandResult {
        let Class {
            submissions,
            tests,
            worksheet,
            out_of,
        } = class;
        match (&self.output, worksheet) {
            (Some(path), Some(sheet)) => {
                write(path, sheet.filled(submissions, marks, tests, console.lang))?;
                let names = sheet.overruled(submissions, marks).join(", ");
                if !names.is_empty() {
                    console.warn(msg!(worksheet_overruled, names));
                }
            }
            (Some(path), None) => write(path, csv)?,
            (None, _) => {}
        }
        if let Some(path) = &self.canvas {
            write(path, for_canvas(marks, *out_of, self.column.as_deref()))?;
        }
        let Some(place) = &self.feedback else {
            return Ok(());
        };
        let feedback =
            |(submission, marks)| Feedback::new(submission, marks, tests, *out_of, console.lang);
        let files = Feedback::joined_by_path(submissions.iter().zip(marks).map(feedback));
        if is_zip(place) {
            return write(place, Feedback::zipped(&files));
        }
        for Feedback { path, text } in files {
            let path = place.join(path);
            make_folder(path.parent().unwrap_or(place))?;
            write(&path, text)?;
        }
        Ok(())
    }
}

fn is_zip(path: &Path) -> bool {
    has_extension(path, "zip")
}

fn real_path(path: &Path) -> PathBuf {
    path.canonicalize()
        .or_else(|_| std::path::absolute(path))
        .unwrap_or_default()
}
