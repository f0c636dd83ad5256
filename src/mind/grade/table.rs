//! A class's marks for the teacher, as text and as CSV.

use adivina_grading::{Marked, Marks, Similar, Submission, Test, Verdict};
use adivina_messages::{Message, msg};
use adivina_text::{csv_line, printable};

use super::Class;
use crate::terminal::Column::{Left, Right};
use crate::terminal::Console;

/// A 1 or a 0 for each test, so that a spreadsheet can weight them.
pub(super) fn to_csv(marks: &[Marks], tests: &[Test], has_mark: bool) -> String {
    let mut headings = vec!["name", "passed", "total"];
    headings.extend(tests.iter().map(|test| test.name.as_str()));
    if has_mark {
        headings.push("mark");
    }
    let mut csv = csv_line(headings);
    for marks in marks {
        let mut cells = vec![
            marks.name.clone(),
            marks.passed.to_string(),
            marks.total.to_string(),
        ];
        for result in &marks.tests {
            let point = if result.verdict == Verdict::Ok {
                "1"
            } else {
                "0"
            };
            cells.push(point.into());
        }
        if has_mark {
            cells.push(if marks.marked {
                marks.mark.to_string()
            } else {
                String::new()
            });
        }
        csv += &csv_line(cells);
    }
    csv
}

pub(super) fn to_text(console: Console, class: &Class, marked: &Marked) -> String {
    let mut headings = vec![
        Left(msg!(heading_student)),
        Right(msg!(heading_mark)),
        Right(msg!(heading_passed)),
    ];
    headings.extend(
        class
            .tests
            .iter()
            .map(|test| Left(Message::verbatim(&test.name))),
    );
    headings.push(Left(msg!(heading_program)));
    let students = || class.submissions.iter().zip(&marked.marks);
    let rows = students().map(|(submission, marks)| row(console, submission, marks));
    let mut parts = vec![
        console.table(&headings, rows),
        console.say(msg!(passed_x_wrong)),
    ];
    parts.extend(
        students()
            .filter_map(|(submission, marks)| details(console, submission, marks, &class.tests)),
    );

    let would_gain = marked
        .marks
        .iter()
        .filter(|marks| marks.passed_leniently > marks.passed)
        .count();
    if would_gain > 0 {
        parts.push(console.say(msg!(lenient_would_raise, count = would_gain)));
    }
    if !marked.similar.is_empty() {
        parts.push(similar(console, class, &marked.similar));
    }
    parts.join("\n\n")
}

fn row(console: Console, submission: &Submission, marks: &Marks) -> Vec<String> {
    let name = &submission.label;
    let mut cells = vec![
        if marks.late {
            console.say(msg!(student_late, name))
        } else {
            name.clone()
        },
        if marks.marked {
            console.lang.decimal(marks.mark)
        } else {
            "-".into()
        },
        format!("{}/{}", marks.passed, marks.total),
    ];
    for result in &marks.tests {
        cells.push(symbol(result.verdict).into());
    }
    cells.push(file_list(&marks.files));
    cells
}

/// The main file's whole path, and the names of the next few.
fn file_list(files: &[String]) -> String {
    const MOST_SHOWN: usize = 4;
    let Some((main, others)) = files.split_first() else {
        return String::new();
    };
    let mut shown = vec![main.as_str()];
    for path in others.iter().take(MOST_SHOWN - 1) {
        shown.push(adivina_submission::paths::name(path));
    }
    if files.len() > MOST_SHOWN {
        shown.push("…");
    }
    shown.join(", ")
}

fn symbol(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Ok => ".",
        Verdict::Wrong => "X",
        Verdict::NoOutput => "?",
        Verdict::Crashed => "!",
        Verdict::Timeout => "T",
        Verdict::Memory => "M",
        Verdict::NotRun => "-",
    }
}

/// What went wrong for one student, if anything did. A breach explains every failure.
fn details(
    console: Console,
    submission: &Submission,
    marks: &Marks,
    tests: &[Test],
) -> Option<String> {
    let mut items = Vec::from_iter(marks.message.clone());
    if marks.passed_leniently == marks.passed {
        items.extend(marks.failures(tests));
    }
    if items.is_empty() {
        return None;
    }
    let mut text = printable(&submission.label);
    for item in items {
        let lines: Vec<String> = console.say(item).lines().map(printable).collect();
        text += "\n  ";
        text += &lines.join("\n      ");
    }
    Some(text)
}

fn similar(console: Console, class: &Class, pairs: &[Similar]) -> String {
    let columns = [
        Right(msg!(heading_likeness)),
        Left(msg!(heading_student)),
        Left(msg!(heading_student)),
    ];
    let row = |pair: &Similar| {
        let [a, b] = pair
            .places
            .map(|place| class.submissions[place].label.clone());
        vec![format!("{:.0}%", 100.0 * pair.score), a, b]
    };
    console.say(msg!(
        similar_programs,
        table = console.table(&columns, pairs.iter().map(row))
    ))
}
