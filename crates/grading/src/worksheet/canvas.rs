//! Canvas's gradebook, as its `lib/gradebook_importer.rb` reads it.

use adivina_messages::msg;
use adivina_runner::Pattern;
use adivina_text::{Problem, csv_line};

use super::cells::{Sheet, number, value};
use super::{Layout, Line};
use crate::Marks;

const HEADINGS: [&str; 5] = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];
const MAXIMUM: &str = "Points Possible";
const ASSIGNMENT_NAME: &str = "Mastermind";
/// An assignment's heading ends with its number.
static ASSIGNMENT: Pattern = Pattern::new(r"\(\d+\)$");

/// A gradebook that holds only these marks. Canvas asks which assignment they are for.
pub fn for_canvas(marks: &[Marks], out_of: f64, column: Option<&str>) -> String {
    let line =
        |name: &str, id: &str, points: f64| csv_line([name, id, "", "", "", &points.to_string()]);
    let assignment = column.unwrap_or(ASSIGNMENT_NAME);
    let mut text = csv_line(HEADINGS.into_iter().chain([assignment]));
    text += &line(MAXIMUM, "", out_of);
    for marks in marks.iter().filter(|marks| marks.marked) {
        let id = marks.id.as_deref().unwrap_or_default();
        text += &line(&marks.name, id, marks.mark);
    }
    text
}

/// `None` unless the headings are Canvas's. `wanted` is a part of the assignment's heading.
pub(super) fn layout(sheet: &Sheet, wanted: Option<&str>) -> Option<Result<Layout, Problem>> {
    let headings = sheet.rows.first()?;
    // The name is in one column or in two.
    let id = (1..=2).find(|&column| value(headings, column) == HEADINGS[1])?;
    let is_line = |row: &usize| number(value(&sheet.rows[*row], id)).is_some();
    let line = |row: usize| Line {
        row,
        id: value(&sheet.rows[row], id).to_owned(),
    };
    let lines: Vec<Line> = (1..sheet.rows.len()).filter(is_line).map(line).collect();
    Some(assignment(sheet, &lines, wanted).map(|mark| {
        let above_students = sheet
            .rows
            .iter()
            .skip(1)
            .take_while(|row| value(row, id).is_empty());
        let maximum = above_students
            .map(|row| value(row, mark))
            .find(|text| number(text).is_some_and(|points| points > 0.0));
        Layout {
            maximum: maximum.map(String::from),
            names: 0..id,
            groups: 0..0,
            mark,
            comment: None,
            lines,
        }
    }))
}

/// The only column that is wanted; or else the only one that is called after the game, or is empty.
fn assignment(sheet: &Sheet, lines: &[Line], wanted: Option<&str>) -> Result<usize, Problem> {
    let headings = &sheet.rows[0];
    let all: Vec<usize> = (0..headings.len())
        .filter(|&column| ASSIGNMENT.is_in(value(headings, column)))
        .collect();
    let those = |is_meant: &dyn Fn(usize) -> bool| -> Vec<usize> {
        all.iter()
            .copied()
            .filter(|&column| is_meant(column))
            .collect()
    };
    let called = |part: &str| {
        those(&|column| {
            value(headings, column)
                .to_lowercase()
                .contains(&part.to_lowercase())
        })
    };
    let empty = those(&|column| {
        lines
            .iter()
            .all(|line| value(&sheet.rows[line.row], column).is_empty())
    });
    let choices = match wanted {
        Some(part) => vec![called(&format!("{part} (")), called(part)],
        None => vec![all.clone(), called("mind"), empty],
    };
    let only = choices.into_iter().find(|columns| columns.len() == 1);
    only.map(|columns| columns[0]).ok_or_else(|| {
        let assignments = all
            .iter()
            .map(|&column| value(headings, column))
            .collect::<Vec<_>>()
            .join(", ");
        Problem::new(msg!(gradebook_which_column, assignments)).help(msg!(gradebook_give_column))
    })
}
