//! Finds the line that names a table's columns, and with it the delimiter.

use super::record::{cleaned, reader};
use crate::{Line, Problem};
use adivina_messages::msg;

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
        let (mut best, mut most_named, mut start) = (None, 0, 0);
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
                    (best, most_named) = (Some(header), named);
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

    pub(super) fn headings_apart_from(
        &self,
        places: &[Option<usize>],
    ) -> impl Iterator<Item = &String> {
        let others = self
            .headings
            .iter()
            .enumerate()
            .filter(|&(place, _)| !places.contains(&Some(place)));
        others
            .map(|(_, heading)| heading)
            .filter(|heading| !heading.is_empty())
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

fn headings(line: &str, delimiter: u8) -> Vec<String> {
    let record = reader(line, delimiter)
        .into_records()
        .flatten()
        .next()
        .unwrap_or_default();
    record
        .iter()
        .map(|cell| {
            cleaned(cell, "")
                .trim()
                .to_lowercase()
                .replace([' ', '-'], "_")
        })
        .collect()
}
