//! The teacher's own worksheet from Moodle, or gradebook from Canvas, filled in.

mod canvas;
mod cells;
mod moodle;

use std::ops::Range;
use std::path::Path;

use adivina_messages::{Lang, Message, msg};
use adivina_submission::Student;
use adivina_text::Problem;
use unicode_normalization::UnicodeNormalization;

pub use self::canvas::for_canvas;
use self::cells::{Sheet, number, value};
use crate::{Marks, Submission, Test, Verdict};

/// Starts our part of a comment, so that marking again replaces that and keeps the teacher's.
const OUR_COMMENT: &str = "[adivina]";

/// A file with a row for each student, and a column for the mark.
pub struct Worksheet {
    sheet: Sheet,
    layout: Layout,
}

struct Layout {
    lines: Vec<Line>,
    /// The columns that together give a student's name.
    names: Range<usize>,
    /// Those of which one may give their group.
    groups: Range<usize>,
    mark: usize,
    comment: Option<usize>,
    /// The full mark, as the file writes it.
    maximum: Option<String>,
}

/// A student's row.
struct Line {
    row: usize,
    id: String,
}

impl Worksheet {
    /// `column` is a part of the heading of a Canvas assignment.
    pub fn open(path: &Path, column: Option<&str>) -> Result<Self, Problem> {
        let sheet = Sheet::open(path)?;
        let unknown = || Err(Problem::new(msg!(worksheet_unknown)).help(msg!(worksheet_download)));
        let layout = canvas::layout(&sheet, column)
            .or_else(|| moodle::layout(&sheet))
            .unwrap_or_else(unknown);
        Ok(Self {
            layout: layout.map_err(|problem| problem.in_file(path.display()))?,
            sheet,
        })
    }

    /// The full mark, if the file gives it.
    pub fn maximum(&self) -> Option<f64> {
        self.layout.maximum.as_deref().and_then(number)
    }

    /// Whether `student` has a row.
    pub fn has(&self, student: &Student) -> bool {
        !self.rows_of(student).is_empty()
    }

    /// The names in the rows for which nothing was handed in.
    pub fn absent(&self, submissions: &[Submission]) -> Vec<String> {
        let present: Vec<usize> = submissions
            .iter()
            .flat_map(|submission| self.rows_of(&submission.student))
            .collect();
        let others = self
            .layout
            .lines
            .iter()
            .filter(|line| !present.contains(&line.row));
        others.map(|line| self.name_in(line)).collect()
    }

    /// The names of those for whom it already has another mark than theirs in `marks`.
    pub fn overruled<'s>(&self, submissions: &'s [Submission], marks: &[Marks]) -> Vec<&'s str> {
        let differs = |(submission, marks): &(&Submission, &Marks)| {
            let rows = self.rows_of(&submission.student).into_iter();
            let mut present =
                rows.filter_map(|row| number(value(&self.sheet.rows[row], self.layout.mark)));
            marks.marked && present.any(|mark| mark != marks.mark)
        };
        submissions
            .iter()
            .zip(marks)
            .filter(differs)
            .map(|(submission, _)| submission.label.as_str())
            .collect()
    }

    /// The file with the marks and comments of those who were marked.
    pub fn filled(
        &self,
        submissions: &[Submission],
        marks: &[Marks],
        tests: &[Test],
        lang: Lang,
    ) -> String {
        let point = match &self.layout.maximum {
            Some(maximum) if maximum.contains(',') => ",",
            _ => ".",
        };
        let mut changes = Vec::new();
        for (submission, marks) in submissions.iter().zip(marks) {
            if !marks.marked {
                continue;
            }
            let mark = format!("{:.2}", marks.mark).replace('.', point);
            for row in self.rows_of(&submission.student) {
                let row = &self.sheet.rows[row];
                // A word, such as Canvas's EX for one who is excused, is the teacher's decision.
                if let Some(cell) = row.get(self.layout.mark)
                    && !cell.value.contains(char::is_alphabetic)
                {
                    changes.push((cell, mark.clone()));
                }
                if let Some(cell) = self.layout.comment.and_then(|column| row.get(column)) {
                    let ours = lang.say(summary(marks, tests));
                    changes.push((cell, with_comment(&cell.value, &ours)));
                }
            }
        }
        self.sheet.with(changes)
    }

    /// Those of a group of this name; or else the one with this number; or else the only namesake's.
    fn rows_of(&self, student: &Student) -> Vec<usize> {
        let rows_where = |is_theirs: &dyn Fn(&Line) -> bool| -> Vec<usize> {
            self.layout
                .lines
                .iter()
                .filter(|line| is_theirs(line))
                .map(|line| line.row)
                .collect()
        };
        let in_group = |line: &Line| {
            self.layout
                .groups
                .clone()
                .any(|column| value(&self.sheet.rows[line.row], column) == student.name)
        };
        let group = rows_where(&in_group);
        if !group.is_empty() {
            return group;
        }
        if student.id.is_some() {
            return rows_where(&|line| student.id.as_ref() == Some(&line.id));
        }
        let words = name_words(&student.name);
        let namesakes = rows_where(&|line| name_words(&self.name_in(line)) == words);
        if namesakes.len() == 1 {
            namesakes
        } else {
            Vec::new()
        }
    }

    fn name_in(&self, line: &Line) -> String {
        let parts = self
            .layout
            .names
            .clone()
            .map(|column| value(&self.sheet.rows[line.row], column));
        parts.collect::<Vec<_>>().join(" ")
    }
}

/// A name's words without their order, letter case or accents, which a folder's name seldom keeps.
fn name_words(name: &str) -> Vec<String> {
    let bare: String = name
        .nfd()
        .filter(|&letter| !unicode_normalization::char::is_combining_mark(letter))
        .collect();
    let words = bare
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let mut words: Vec<String> = words.map(str::to_lowercase).collect();
    words.sort();
    words
}

fn summary(marks: &Marks, tests: &[Test]) -> Message {
    let results = marks.tests.iter().zip(tests);
    let failed =
        results.filter(|(result, _)| ![Verdict::Ok, Verdict::NotRun].contains(&result.verdict));
    let topic = |test: &Test| {
        test.purpose
            .clone()
            .unwrap_or_else(|| Message::verbatim(&test.name))
    };
    let topics: Vec<Message> = failed.map(|(_, test)| topic(test)).collect();
    let Marks {
        passed,
        total,
        message,
        ..
    } = marks;
    let first_failure = marks.failures(tests).into_iter().next();
    match message.clone().or(first_failure.filter(|_| *passed == 0)) {
        Some(message) => msg!(comment_with_message, passed, total, message),
        None if topics.is_empty() => msg!(comment_all_passed, total),
        None => msg!(
            comment_with_topics,
            passed,
            total,
            topics = Message::joined(topics, "; ")
        ),
    }
}

/// Moodle takes a comment as HTML. Only the first line of ours fits.
fn with_comment(present: &str, ours: &str) -> String {
    let teachers = present.split(OUR_COMMENT).next().unwrap_or_default();
    let ours = adivina_text::printable(ours.lines().next().unwrap_or_default());
    let joined = format!(
        "{} {OUR_COMMENT} {}",
        teachers.trim_end(),
        html_escape::encode_text(&ours)
    );
    joined.trim_start().to_owned()
}
