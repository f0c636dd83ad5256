//! A spreadsheet as text, in which rows keep their numbers.

use adivina_text::{Problem, csv_line};
use calamine::Data;

use crate::read::{Sheet, sheets};

/// Beside a sheet with so many cells, one with fewer holds notes.
const LEAST_CELLS: usize = 100;
/// Room for a whole sequence in one cell.
const LONGEST_CELL: usize = 8000;

/// Its sheets, with a tab between cells and a blank line after each sheet.
pub fn to_text(bytes: &[u8]) -> Result<String, Problem> {
    let mut sheets = sheets(bytes)?;
    if sheets.iter().any(|sheet| sheet.len() >= LEAST_CELLS) {
        sheets.retain(|sheet| sheet.len() >= LEAST_CELLS);
    }
    let text_of = |cell: &Data| match cell {
        // Otherwise it would pass for its number of days.
        Data::DateTime(date) => format!("{}d", date.as_f64()),
        other => on_one_line(other).chars().take(LONGEST_CELL).collect(),
    };
    let lines = |sheet| {
        let rows = rows(sheet, text_of).into_iter();
        rows.map(|row| row.join("\t").trim_end_matches('\t').to_owned())
            .collect::<Vec<_>>()
            .join("\n")
    };
    Ok(sheets.iter().map(lines).collect::<Vec<_>>().join("\n\n"))
}

/// Its first sheet that holds anything, with dates as in ISO 8601; and how many others do.
pub fn first_sheet_as_csv(bytes: &[u8]) -> Result<(String, usize), Problem> {
    let text_of = |cell: &Data| match cell {
        Data::DateTime(date) => {
            let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        other => on_one_line(other),
    };
    let mut filled = sheets(bytes)?.into_iter().filter(|sheet| !sheet.is_empty());
    let first = filled.next().unwrap_or_default();
    Ok((
        rows(&first, text_of).into_iter().map(csv_line).collect(),
        filled.count(),
    ))
}

fn on_one_line(cell: &Data) -> String {
    cell.to_string().replace(char::is_control, " ")
}

/// Columns that hold nothing are left out.
fn rows(sheet: &Sheet, text_of: impl Fn(&Data) -> String) -> Vec<Vec<String>> {
    let mut columns: Vec<u32> = sheet.keys().map(|&(_, column)| column).collect();
    columns.sort_unstable();
    columns.dedup();
    let mut rows = Vec::new();
    for (&(row, column), cell) in sheet {
        rows.resize_with(row as usize + 1, || vec![String::new(); columns.len()]);
        rows[row as usize][columns.partition_point(|&other| other < column)] = text_of(cell);
    }
    rows
}
