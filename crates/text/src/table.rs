//! CSV as spreadsheets save it: cells that may hold anything, in columns that a header names.

use crate::plain::unguarded;
use crate::{Line, Problem};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// The header is looked for this far down, past titles and comments.
const MOST_LEADING_LINES: usize = 20;

/// The wanted columns of a table.
#[derive(Debug)]
pub struct Table<'d, const N: usize> {
    /// The header's line.
    pub header: Line<'d>,
    /// Whether each wanted column is there.
    pub has_column: [bool; N],
    /// The rows that are not blank. A column that is missing gives empty cells.
    pub rows: Vec<[Cell<'d>; N]>,
    /// The rows that could be read in two ways, and were left out.
    pub problems: Vec<Problem>,
    /// What was skipped, to tell the user.
    pub notes: Vec<String>,
}

/// One cell.
#[derive(Debug, Clone)]
pub struct Cell<'d> {
    /// Its text, without quotes, spaces outside them, or the apostrophe that guards a formula.
    pub text: String,
    /// The first line of its row.
    pub line: Line<'d>,
}

impl Cell<'_> {
    /// A problem with this cell.
    pub fn problem(&self, message: impl Into<String>) -> Problem {
        let start = self.line.text.find(&self.text).filter(|_| !self.text.is_empty());
        self.line.problem(start.map_or(self.line.span(), |start| start..start + self.text.len()), message)
    }
}

impl<'d, const N: usize> Table<'d, N> {
    /// Reads `document`, whose lines end in LF. Each column has several possible headings, in lower case, of which
    /// the earliest wins. The header is the first line that names two columns, or else the first that names one.
    pub fn read(document: &'d str, file: &'d str, columns: [&[&str]; N]) -> Result<Self, Problem> {
        let Some((header, start, delimiter)) = find_header(document, file, &columns) else {
            let first = Line { file, number: 1, text: document.lines().next().unwrap_or_default() };
            let help =
                format!("start the file with a line such as {}", columns.map(|names| names[0]).join(","));
            return Err(first.problem(first.span(), "there is no header to name the columns").help(help));
        };
        let headings = headings(header.text, delimiter);
        let places = columns
            .map(|names| names.iter().find_map(|name| headings.iter().position(|other| other == name)));
        for &place in places.iter().flatten() {
            if headings[place + 1..].contains(&headings[place]) {
                let message = format!("two columns are headed {:?}", headings[place]);
                return Err(header.problem(header.span(), message).help("rename one of them"));
            }
        }
        let leading = document[..start].lines().zip(1..).map(|(text, number)| Line { file, number, text });
        let (mut notes, mut problems) = (Vec::new(), Vec::new());
        for line in leading.filter(|line| !line.is_blank()) {
            if self::headings(line.text, delimiter).iter().filter(|cell| !cell.is_empty()).count() > 1
                && !line.looks_like_title()
            {
                problems.push(
                    line.problem(line.span(), "this looks like a row, but it is above the header")
                        .help("move the header up, or start a title with `# `"),
                );
            } else {
                notes.push(line.title_note());
            }
        }
        let unused = headings
            .iter()
            .enumerate()
            .filter(|(place, heading)| !places.contains(&Some(*place)) && !heading.is_empty());
        notes.extend(unused.map(|(_, heading)| format!("{file}: skipped the column {heading:?}")));
        let has_column = places.map(|place| place.is_some());
        let mut table = Self { header, has_column, rows: Vec::new(), problems, notes };
        table.read_rows(&document[start..], delimiter, places, headings.len());
        Ok(table)
    }

    fn read_rows(&mut self, text: &'d str, delimiter: u8, places: [Option<usize>; N], width: usize) {
        let mut reader = reader(text, delimiter);
        let mut record = csv::StringRecord::new();
        let mut is_header = true;
        while reader.read_record(&mut record).is_ok_and(|more| more) {
            let Some(position) = record.position().filter(|_| !std::mem::take(&mut is_header)) else {
                continue;
            };
            // A record's position is before the empty lines that lead up to it.
            let raw = &text[position.byte() as usize..reader.position().byte() as usize];
            let empty_lines = raw.len() - raw.trim_start_matches('\n').len();
            let number = self.header.number + position.line() as usize - 1 + empty_lines;
            let line =
                Line { number, text: raw[empty_lines..].lines().next().unwrap_or_default(), ..self.header };
            let filled = record.iter().filter(|cell| !cell.trim().is_empty()).count();
            let mut refuse =
                |message, help| self.problems.push(line.problem(line.span(), message).help(help));
            if line.text.trim_start().starts_with('#') {
                if filled > 1 && !line.text.trim_start().starts_with("# ") {
                    refuse(
                        "this may be a comment or a row",
                        "put its first cell in quotes, or a space after the #",
                    );
                } else if filled > 1 {
                    self.notes.push(format!("{}:{number}: skipped as a comment", line.file));
                }
            } else if raw.matches('"').count() % 2 == 1 && raw.trim().contains('\n') {
                refuse("a quote on this line is never closed", "close it, or remove it");
            } else if record.iter().skip(width).any(|cell| !cell.trim().is_empty()) {
                refuse(
                    "this row has more cells than the header",
                    "put quotes around a cell that holds a separator",
                );
            } else if filled == 1 && record.len() == 1 && width > 1 {
                refuse(
                    "this line has no separator, so it may be a row or a note",
                    "end a row with a separator; start a note with `# `",
                );
            } else if filled > 0 {
                let text = |place: Option<usize>| {
                    cleaned(place.and_then(|place| record.get(place)).unwrap_or(""), raw)
                };
                self.rows.push(places.map(|place| Cell { text: text(place), line }));
            }
        }
    }
}

/// The header's line, the byte at which it starts, and the delimiter.
fn find_header<'d>(document: &'d str, file: &'d str, columns: &[&[&str]]) -> Option<(Line<'d>, usize, u8)> {
    let (mut found, mut most_named, mut start) = (None, 0, 0);
    for (text, number) in document.split('\n').zip(1..).take(MOST_LEADING_LINES) {
        for delimiter in DELIMITERS {
            let headings = headings(text, delimiter);
            let is_named =
                |names: &&&[&str]| headings.iter().any(|heading| names.contains(&heading.as_str()));
            let named = columns.iter().filter(is_named).count();
            if named > most_named {
                (found, most_named) = (Some((Line { file, number, text }, start, delimiter)), named);
            }
        }
        if most_named >= 2 {
            break;
        }
        start += text.len() + 1;
    }
    found
}

fn headings(line: &str, delimiter: u8) -> Vec<String> {
    let record = reader(line, delimiter).into_records().flatten().next().unwrap_or_default();
    record.iter().map(|cell| cleaned(cell, "").trim().to_lowercase().replace([' ', '-'], "_")).collect()
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes())
}

/// The text of `cell`, which is part of the record `raw`.
fn cleaned(cell: &str, raw: &str) -> String {
    let needs_care = cell.trim() != cell || cell.starts_with('"');
    if !needs_care || raw.contains(&format!("\"{}\"", cell.replace('"', "\"\""))) {
        return unguarded(cell).to_owned();
    }
    // The parser takes a quote after a space for text.
    let cell = cell.trim();
    unguarded(cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)).to_owned()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::csv_line;

    fn table(document: &str) -> Result<Table<'_, 2>, Problem> {
        Table::read(document, "f", [&["id"], &["name", "nombre"]])
    }

    fn rows(document: &str) -> Vec<(usize, [String; 2])> {
        let rows = table(document).unwrap().rows.into_iter();
        rows.map(|cells| (cells[0].line.number, cells.map(|cell| cell.text))).collect()
    }

    #[test]
    fn columns_are_found_by_their_headings_below_a_title() {
        let document =
            "sep=;\nFleet\nNotes;Nombre; ID \n\"two\nlines\";x;a,b\n\n;;\n# so, then\n; \"y\" ; c \n";
        assert_eq!(rows(document), [(4, ["a,b".into(), "x".into()]), (9, ["c".into(), "y".into()])]);
    }

    #[test]
    fn what_could_be_read_two_ways_is_refused() {
        let problems = table("id,name\n#7,x\na,b,c\nTotal: 2\n\"open,x\nd,y\n").unwrap().problems;
        assert_eq!(
            problems.iter().map(|problem| problem.position().unwrap()).collect::<Vec<_>>(),
            ["f:2:1", "f:3:1", "f:4:1", "f:5:1"]
        );
        assert_eq!(table("a,AB123\nid,name\n").unwrap().problems.len(), 1);
        assert_eq!(
            table("id,name,status\n# 12,AB123,x\n").unwrap().notes,
            ["f: skipped the column \"status\"", "f:2: skipped as a comment"]
        );
        assert!(table("id,name,name\n").is_err() && table("a,x\n").is_err() && table("").is_err());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), ..Default::default() })]

        #[test]
        fn what_we_write_is_read_back_whole(id in "[a =+'\",;#|-]{0,5}a[ \"]?", name in "[a =\"]{0,4}") {
            let document = csv_line(["id", "name"]) + &csv_line([&id, &name]);
            prop_assert_eq!(rows(&document), [(2, [id, name])]);
        }
    }
}
