//! A CSV file whose cells can be changed while every other byte stays.

use std::ops::Range;
use std::path::Path;

use adivina_text::{Document, Problem, open_limited, read_bytes};
use csv_core::{ReadFieldResult, ReaderBuilder};

const LARGEST: u64 = 32 << 20;
const BYTE_ORDER_MARK: &str = "\u{feff}";
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// The delimiter is chosen by so many of the first rows.
const ROWS_FOR_DELIMITER: usize = 3;

pub(super) struct Sheet {
    text: String,
    delimiter: u8,
    /// Those that are not blank.
    pub(super) rows: Vec<Vec<Cell>>,
}

pub(super) struct Cell {
    /// Without quotes or surrounding spaces.
    pub(super) value: String,
    /// In the file, with its quotes.
    span: Range<usize>,
}

impl Sheet {
    /// One in another encoding than UTF-8 is turned into that, which is what the platforms expect.
    pub(super) fn open(path: &Path) -> Result<Self, Problem> {
        let bytes = read_bytes(open_limited(path, LARGEST)?, path, LARGEST)?;
        let text = match String::from_utf8(bytes) {
            Ok(text) => text,
            Err(other) => {
                let document =
                    Document::read(other.as_bytes(), path.display().to_string(), LARGEST)?;
                format!("{BYTE_ORDER_MARK}{}", document.text)
            }
        };
        // A spreadsheet saves it with its own delimiter, which is the one that makes a row widest.
        let readings = DELIMITERS.map(|delimiter| (delimiter, rows(&text, delimiter)));
        let widest = readings
            .into_iter()
            .max_by_key(|(_, rows)| rows.iter().take(ROWS_FOR_DELIMITER).map(Vec::len).max());
        let (delimiter, rows) = widest.unwrap_or_default();
        Ok(Self {
            text,
            delimiter,
            rows,
        })
    }

    /// The file with each of `changes`, which are a cell of it and a new value.
    pub(super) fn with(&self, mut changes: Vec<(&Cell, String)>) -> String {
        changes.sort_by_key(|(cell, _)| cell.span.start);
        changes.dedup_by_key(|(cell, _)| cell.span.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (cell, value) in changes {
            text += &self.text[copied..cell.span.start];
            if value.contains([char::from(self.delimiter), '"', ' ', '\n', '\r']) {
                text += &format!("\"{}\"", value.replace('"', "\"\""));
            } else {
                text += &value;
            }
            copied = cell.span.end;
        }
        text + &self.text[copied..]
    }
}

fn rows(text: &str, delimiter: u8) -> Vec<Vec<Cell>> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut rows, mut row, mut buffer) = (Vec::new(), Vec::new(), vec![0; text.len() + 1]);
    let mut position = text.len() - text.trim_start_matches(BYTE_ORDER_MARK).len();
    let (mut start, mut filled) = (position, 0);
    loop {
        let (result, read, written) =
            reader.read_field(&text.as_bytes()[position..], &mut buffer[filled..]);
        position += read;
        filled += written;
        match result {
            ReadFieldResult::End => return rows,
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            ReadFieldResult::Field { record_end } => {
                // The reader has also taken what ends the cell, unless the file did.
                let span = start..position - usize::from(read > 0);
                let value = String::from_utf8_lossy(&buffer[..filled]).trim().to_owned();
                row.push(Cell { value, span });
                start = position;
                filled = 0;
                if record_end {
                    let whole = std::mem::take(&mut row);
                    if whole.iter().any(|cell| !cell.value.is_empty()) {
                        rows.push(whole);
                    }
                }
            }
        }
    }
}

/// The value in a column of a row, which may be short.
pub(super) fn value(row: &[Cell], column: usize) -> &str {
    row.get(column).map_or("", |cell| &cell.value)
}

/// With a decimal point or a decimal comma.
pub(super) fn number(text: &str) -> Option<f64> {
    let is_plain = text
        .bytes()
        .all(|byte| byte.is_ascii_digit() || b".,".contains(&byte));
    text.replace(',', ".").parse().ok().filter(|_| is_plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_changed_cells_change() {
        for end in ["", "\n", "\r\n"] {
            let text = format!("\u{feff}a,\"b\"\r\n\r\n\"x\ny\",,\"q\"\"\",{end}");
            let sheet = Sheet {
                rows: rows(&text, b','),
                delimiter: b',',
                text,
            };
            let row = &sheet.rows[1];
            assert_eq!(
                row.iter().map(|cell| &cell.value).collect::<Vec<_>>(),
                ["x\ny", "", "q\"", ""]
            );
            assert_eq!(
                sheet.with(vec![(&row[3], "z".into()), (&row[1], "1,5".into())]),
                format!("\u{feff}a,\"b\"\r\n\r\n\"x\ny\",\"1,5\",\"q\"\"\",z{end}")
            );
        }
    }
}
