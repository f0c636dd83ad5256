//! Tells a sequence that runs on from line to line from a table, whose rows must not be joined.
//!
//! Only one table is read: two columns of which the first counts, as in an OEIS b-file. Any other
//! is refused.

use adivina_messages::msg;
use adivina_text::{Line, Problem};

use super::LENGTH;

/// Fewer rows show no columns.
const LEAST_ROWS: usize = 3;
/// In fewer rows, the first column may rise by chance.
const LEAST_RISING_ROWS: usize = 8;

/// How the numbers of a file make one sequence.
pub(super) enum Layout {
    /// All of them, in order.
    Running,
    /// All of them, although the rows look like those of a table.
    RunningLikeATable,
    /// The second of each row.
    Indexed,
}

/// What the rows of a file have in common.
#[derive(Default)]
pub(super) struct Shape {
    rows: usize,
    /// How many words the last title has, which may be headings.
    headings: usize,
    widest: usize,
    is_ragged: bool,
    /// The index that the next row must have, for as long as the first column counts.
    next_index: Option<i64>,
    /// Whether some row is written like `12,5`.
    may_have_decimals: bool,
    latest: Option<Cells>,
    empty_cell: Option<Problem>,
    /// A row of one empty cell, which is a fault if a number follows it.
    empty_row: Option<Problem>,
}

/// A row as a spreadsheet would see it.
struct Cells {
    delimiters: usize,
    filled: usize,
    /// The fault to report if a fuller row follows. A short last row is only the end of the
    /// sequence.
    if_short: Option<Problem>,
}

impl Shape {
    pub(super) fn add_title(&mut self, line: &Line<'_>) {
        self.headings = line.fields_from(0).map_or(0, Iterator::count);
    }

    /// Whether the first column would still count if the next row began with `index`.
    pub(super) fn may_count_on(&self, index: Option<i64>) -> bool {
        index.is_some() && (self.rows == 0 || index == self.next_index)
    }

    pub(super) fn add_empty_row(&mut self, line: &Line<'_>) {
        self.empty_row.get_or_insert_with(|| empty_cell(line));
    }

    /// Takes a row of `length` numbers, of which the first is `index`.
    pub(super) fn add_row(&mut self, line: &Line<'_>, index: Option<i64>, length: usize) {
        self.next_index = index
            .filter(|_| self.may_count_on(index))
            .and_then(|index| index.checked_add(1));
        self.is_ragged |= self.rows > 0 && length != self.widest;
        self.widest = self.widest.max(length);
        self.rows += 1;
        self.empty_cell = self.empty_cell.take().or(self.empty_row.take());

        let text = line.content().as_bytes();
        self.may_have_decimals |= length == 2
            && text
                .windows(3)
                .any(|three| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']));
        let delimiters = text.iter().filter(|byte| b",;\t".contains(byte)).count();
        let has_empty_cells = delimiters >= length && self.empty_cell.is_none();
        let cells = Cells {
            delimiters,
            filled: length,
            if_short: has_empty_cells.then(|| empty_cell(line)),
        };
        if let Some(above) = self.latest.replace(cells)
            && above.delimiters == delimiters
            && above.filled < length
        {
            self.empty_cell = self.empty_cell.take().or(above.if_short);
        }
    }

    pub(super) fn layout(self, numbers: &[impl Ord]) -> Result<Layout, Problem> {
        if let Some(problem) = self.empty_cell {
            return Err(problem);
        }
        let has_columns = self.rows >= LEAST_ROWS && self.widest > 1;
        let is_table = has_columns && !self.is_ragged;
        let counts = is_table && self.next_index.is_some();
        let message = if self.widest == 2 && self.rows > 1 && self.may_have_decimals {
            msg!(commas_may_decimal)
        } else if self.widest == 2 && counts {
            return Ok(Layout::Indexed);
        } else if self.widest == 2 && has_columns {
            msg!(two_columns_first)
        } else if counts || (is_table && only_first_column_rises(numbers, self.widest)) {
            msg!(first_column_counts_may)
        } else if is_table && (self.headings == self.widest || self.rows == LENGTH) {
            msg!(may_one_sequence)
        } else {
            return Ok(Layout::Running);
        };
        // A table is unlikely to come to just the length of an entrant's sequence.
        if self.widest > 2 && numbers.len() == LENGTH {
            return Ok(Layout::RunningLikeATable);
        }
        Err(Problem::new(message).help(msg!(give_sequence_one)))
    }
}

/// As row numbers do, even with gaps or in steps.
fn only_first_column_rises(numbers: &[impl Ord], width: usize) -> bool {
    let first_column = numbers.iter().step_by(width);
    first_column.len() >= LEAST_RISING_ROWS
        && first_column.is_sorted_by(|above, below| above < below)
        && !numbers.is_sorted()
}

fn empty_cell(line: &Line<'_>) -> Problem {
    line.problem(line.span(), msg!(row_empty_cell))
        .help(msg!(fill_missing_value))
}
