//! The records that the csv crate finds, and which of them can be trusted to be one row.

use std::ops::Range;

use adivina_messages::{Message, msg};
use csv::{Reader, ReaderBuilder, StringRecord};

use super::header::Header;
use crate::Line;
use crate::plain::unguarded;

/// The records below a header.
pub(super) struct Records<'d> {
    reader: Reader<&'d [u8]>,
    /// The document from its header on.
    text: &'d str,
    header: Line<'d>,
}

pub(super) struct Record<'d> {
    /// Its first line.
    pub(super) line: Line<'d>,
    /// All its lines, as they are in the file.
    raw: &'d str,
    cells: StringRecord,
}

pub(super) enum Kind {
    Row,
    /// It has nothing, or only a comment.
    Blank,
    CommentWithCells,
    Unclear {
        message: Message,
        help: Message,
    },
}

impl<'d> Records<'d> {
    pub(super) fn below(
        header: &Header<'d>,
        document: &'d str,
    ) -> impl Iterator<Item = Record<'d>> + use<'d> {
        let text = &document[header.start..];
        Self {
            reader: reader(text, header.delimiter),
            text,
            header: header.line,
        }
        .skip(1)
    }
}

impl<'d> Iterator for Records<'d> {
    type Item = Record<'d>;

    fn next(&mut self) -> Option<Record<'d>> {
        let start = self.reader.position().clone();
        let mut cells = StringRecord::new();
        if !self
            .reader
            .read_record(&mut cells)
            .expect("text in memory, in rows of any length, has no errors")
        {
            return None;
        }
        // A record's position is before the empty lines that lead up to it.
        let padded = &self.text[start.byte() as usize..self.reader.position().byte() as usize];
        let raw = padded.trim_start_matches('\n');
        let number = self.header.number + start.line() as usize - 1 + (padded.len() - raw.len());
        let line = Line {
            number,
            text: raw.lines().next().unwrap_or_default(),
            ..self.header
        };
        Some(Record { line, raw, cells })
    }
}

impl Record<'_> {
    pub(super) fn kind(&self, header: &Header<'_>) -> Kind {
        let unclear = |message, help| Kind::Unclear { message, help };
        let is_filled = |cell: &&str| !cell.trim().is_empty();
        let width = header.headings.len();
        let filled = self.cells.iter().filter(is_filled).count();
        let start = self.line.text.trim_start();
        if self.spans_rows(header) {
            unclear(msg!(quote_line_takes), msg!(close_quote_remove))
        } else if filled == 0 || (start.starts_with('#') && filled == 1) {
            Kind::Blank
        } else if start.starts_with("# ") {
            Kind::CommentWithCells
        } else if start.starts_with('#') {
            unclear(msg!(may_comment_row), msg!(put_first_cell))
        } else if self.cells.iter().skip(width).any(|cell| is_filled(&cell)) {
            unclear(msg!(row_more_cells), msg!(put_quotes_around))
        } else if self.cells.len() == 1 && width > 1 {
            unclear(msg!(line_no_separator), msg!(end_row_separator))
        } else {
            Kind::Row
        }
    }

    /// A cell may have several lines, unless its quote is never closed, or two of them would each
    /// make a row.
    fn spans_rows(&self, header: &Header<'_>) -> bool {
        let lines = self.raw.trim_end().lines();
        if lines.clone().nth(1).is_none() {
            return false;
        }
        let width = self.cells.len().min(header.headings.len());
        let makes_a_row = |line: &&str| line.split(char::from(header.delimiter)).count() >= width;
        self.raw.matches('"').count() % 2 == 1 || lines.filter(makes_a_row).count() > 1
    }

    /// The text of a cell, which is empty if the row or the table lacks it.
    pub(super) fn text(&self, column: Option<usize>) -> String {
        let cell = column.and_then(|column| self.cells.get(column));
        cleaned(cell.unwrap_or_default(), self.raw)
    }
}

pub(super) fn reader(text: &str, delimiter: u8) -> Reader<&[u8]> {
    ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes())
}

/// The text of `cell`, which is part of the record `raw`. Spaces count only inside quotes.
pub(super) fn cleaned(cell: &str, raw: &str) -> String {
    let needs_care = cell.trim() != cell || cell.starts_with('"');
    if !needs_care || raw.contains(&format!("\"{}\"", cell.replace('"', "\"\""))) {
        return unguarded(cell).to_owned();
    }
    // The parser takes a quote after a space for text.
    let cell = cell.trim();
    let inside_quotes = cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    unguarded(inside_quotes.unwrap_or(cell)).to_owned()
}

/// The bytes of `line` that the cell in `column` takes, for a message. The csv crate does not tell
/// them.
pub(super) fn cell_span(line: &str, delimiter: u8, column: usize) -> Option<Range<usize>> {
    let mut is_quoted = false;
    let mut cells = line.split(|character| {
        is_quoted ^= character == '"';
        character == char::from(delimiter) && !is_quoted
    });
    let start: usize = cells.by_ref().take(column).map(|cell| cell.len() + 1).sum();
    let cell = cells.next()?;
    let start = start + cell.len() - cell.trim_start().len();
    Some(start..start + cell.trim().len())
}
