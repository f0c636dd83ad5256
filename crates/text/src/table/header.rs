//! Finds the line that names a table's columns, and with it the delimiter.

use adivina_messages::msg;

use super::record::{cleaned, reader};
use crate::{Line, Problem, composed};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// The header is looked for this far down, past titles and comments.
const MOST_LEADING_LINES: usize = 20;
/// A longer line is no header.
const LONGEST: usize = 1 << 20;

pub(super) struct Header<'d> {
    pub(super) line: Line<'d>,
    /// The byte of the document at which it starts.
    pub(super) start: usize,
    pub(super) delimiter: u8,
    /// In lower case, with `_` between words.
    pub(super) headings: Vec<String>,
}

impl<'d> Header<'d> {
    /// The first line that names two of `columns`, or else the first that names one.
    pub(super) fn find(
        document: &'d str,
        file: &'d str,
        columns: &[&[&str]],
    ) -> Result<Self, Problem> {
        let mut best = None;
        let mut most_named = 0;
        let mut start = 0;
        let leading = document
            .split('\n')
            .take(MOST_LEADING_LINES)
            .take_while(|text| text.len() <= LONGEST);
        for (text, number) in leading.zip(1..) {
            for delimiter in DELIMITERS {
                let line = Line { file, number, text };
                let header = Self {
                    line,
                    start,
                    delimiter,
                    headings: headings(text, delimiter),
                };
                let named = columns
                    .iter()
                    .filter(|names| header.place_of(names).is_some())
                    .count();
                if named > most_named {
                    best = Some(header);
                    most_named = named;
                }
            }
            if most_named >= 2 {
                break;
            }
            start += text.len() + 1;
        }
        best.ok_or_else(|| {
            let first = Line {
                file,
                number: 1,
                text: document.lines().next().unwrap_or_default(),
            };
            let example: Vec<&str> = columns.iter().map(|names| names[0]).collect();
            first
                .problem(first.span(), msg!(no_header_name))
                .help(msg!(start_file_line, example = example.join(",")))
        })
    }

    /// Where each of `columns` is. None may be there twice.
    pub(super) fn places<const N: usize>(
        &self,
        columns: [&[&str]; N],
    ) -> Result<[Option<usize>; N], Problem> {
        let places = columns.map(|names| self.place_of(names));
        for &place in places.iter().flatten() {
            let heading = &self.headings[place];
            if self.headings[place + 1..].contains(heading) {
                let message = msg!(two_columns_headed, heading = format!("{heading:?}"));
                return Err(self
                    .line
                    .problem(self.line.span(), message)
                    .help(msg!(rename_one_them)));
            }
        }
        Ok(places)
    }

    /// The other columns, each with its heading as it is written.
    pub(super) fn others(&self, places: &[Option<usize>]) -> Vec<(usize, String)> {
        let written = cells(self.line.text, self.delimiter)
            .into_iter()
            .enumerate();
        written
            .filter(|&(place, _)| !places.contains(&Some(place)))
            .collect()
    }

    /// How many cells `line` would fill in this table.
    pub(super) fn filled_cells(&self, line: &str) -> usize {
        headings(line, self.delimiter)
            .iter()
            .filter(|cell| !cell.is_empty())
            .count()
    }

    fn place_of(&self, names: &[&str]) -> Option<usize> {
        names
            .iter()
            .find_map(|name| self.headings.iter().position(|heading| heading == name))
    }
}

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let record = reader(line, delimiter)
        .into_records()
        .flatten()
        .next()
        .unwrap_or_default();
    record
        .iter()
        .map(|cell| cleaned(cell, "").trim().to_owned())
        .collect()
}

fn headings(line: &str, delimiter: u8) -> Vec<String> {
    cells(line, delimiter)
        .iter()
        .map(|cell| heading_key(cell))
        .collect()
}

/// A heading as it is compared: in lower case, with `_` between words.
pub fn heading_key(heading: &str) -> String {
    composed(heading.trim())
        .to_lowercase()
        .replace([' ', '-'], "_")
}
