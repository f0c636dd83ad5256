//! Moodle's grading worksheet. Its headings are in the teacher's language, so its columns are known
//! by their order, as `mod/assign/gradingtable.php` has it, and by what they hold.

use adivina_messages::msg;
use adivina_runner::Pattern;
use adivina_text::Problem;

use super::cells::{Cell, Sheet, number, value};
use super::{Layout, Line};

/// The word for "Participant", and a number.
static IDENTIFIER: Pattern = Pattern::new(r"^[^\d]+(\d+)$");
/// When a grade last changed. That column is the last, unless comments follow it.
static TIME: Pattern = Pattern::new(r"\A(?:-|[^:]*\d{4}.*\b\d{1,2}[:.]\d\d\b.{0,12})\z");

/// `None` unless the first column identifies participants.
pub(super) fn layout(sheet: &Sheet) -> Option<Result<Layout, Problem>> {
    let id_in = |row: &[Cell]| {
        IDENTIFIER
            .groups_in(value(row, 0).as_bytes())
            .next()
            .map(String::from)
    };
    let rows = sheet.rows.iter().enumerate().skip(1);
    let lines: Vec<Line> = rows
        .filter_map(|(row, cells)| {
            Some(Line {
                row,
                id: id_in(cells)?,
            })
        })
        .collect();
    let cells: Vec<&[Cell]> = lines.iter().map(|line| &sheet.rows[line.row][..]).collect();
    let last = cells.first()?.len() - 1;
    let Some(maximum) = (2..last).rev().find(|&column| is_maximum(&cells, column)) else {
        return Some(Err(
            Problem::new(msg!(worksheet_no_maximum)).help(msg!(worksheet_needs_points))
        ));
    };
    let has_comments = !cells.iter().all(|row| TIME.is_in(value(row, last)));
    Some(Ok(Layout {
        maximum: Some(value(cells[0], maximum).to_owned()),
        names: 1..2,
        groups: 2..maximum - 1,
        mark: maximum - 1,
        comment: has_comments.then_some(last),
        lines,
    }))
}

/// The maximum is the same number in every row, and follows the grade.
fn is_maximum(rows: &[&[Cell]], column: usize) -> bool {
    let maximum = number(value(rows[0], column)).filter(|&maximum| maximum > 0.0);
    let is_grade = |text: &str| ["", "-"].contains(&text) || number(text).is_some();
    let fits =
        |row: &&[Cell]| number(value(row, column)) == maximum && is_grade(value(row, column - 1));
    maximum.is_some() && rows.iter().all(fits)
}
