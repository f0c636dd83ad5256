//! The cells of a spreadsheet, which may have been made to exhaust our memory.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::sync::LazyLock;

use adivina_messages::msg;
use adivina_text::Problem;
use calamine::{Data, DataType, Ods, Reader, Xlsx};
use regex::bytes::Regex;
use zip::ZipArchive;

/// The extensions that are read, and the older ones that are only recognised.
pub const EXTENSIONS: &str = "xlsx,xlsm,ods,xls,numbers";
/// Of its unpacked XML.
const MOST_BYTES: u64 = 32 << 20;
/// Up to the last row and the last column that hold anything.
const MOST_CELLS: u64 = 1_000_000;
static ODS_TAG: LazyLock<Regex> =
    LazyLock::new(|| regex(r"<table:(table|table-row|(?:covered-)?table-cell)([\s/][^>]*)?>"));
static ODS_REPEATS: LazyLock<Regex> = LazyLock::new(|| regex(r#"-repeated\s*=\s*["']\+?(\d+)"#));

fn regex(text: &str) -> Regex {
    Regex::new(&format!("(?-u){text}")).expect("our patterns are valid")
}

/// The cells that hold anything, by row and column.
pub(crate) type Sheet = BTreeMap<(u32, u32), Data>;

/// Whether `bytes` are a zip, as both kinds of spreadsheet are, or a file of the older Excel.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

pub(crate) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Problem> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_size(&mut zip)?;
    match zip.by_name("content.xml") {
        Ok(content) => check_ods_extent(content).and_then(|()| ods_sheets(bytes)),
        Err(_) => xlsx_sheets(bytes),
    }
}

/// A zip may lie about its sizes, so it is inflated once to be measured.
fn check_size(zip: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Problem> {
    let mut room = MOST_BYTES;
    for index in 0..zip.len() {
        let mut member = zip.by_index(index).map_err(unreadable)?.take(room + 1);
        let size = std::io::copy(&mut member, &mut std::io::sink()).map_err(unreadable)?;
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

/// Read cell by cell, since one far away would make a whole range vast.
fn xlsx_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Problem> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut sheets, mut extent, mut text_bytes) = (Vec::new(), 0, 0);
    for name in workbook.sheet_names() {
        // A chart has no cells.
        let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else {
            continue;
        };
        let (mut sheet, mut rows, mut columns) = (Sheet::new(), 0, 0);
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            if let Some(data) = if_filled(cell.get_value().clone().into()) {
                rows = rows.max(u64::from(row) + 1);
                columns = columns.max(u64::from(column) + 1);
                text_bytes += data.get_string().map_or(0, str::len) as u64;
                if text_bytes > MOST_BYTES {
                    return Err(too_large());
                }
                sheet.insert((row, column), data);
            }
        }
        extent = rows.saturating_mul(columns).saturating_add(extent);
        if extent > MOST_CELLS {
            return Err(too_large());
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// The library lays out every repeated cell, so a few bytes could ask it for gigabytes.
fn check_ods_extent(mut content: impl Read) -> Result<(), Problem> {
    let mut xml = Vec::new();
    content.read_to_end(&mut xml).map_err(unreadable)?;
    let (mut row, mut column, mut rows, mut columns) = (0u64, 0u64, 0, 0);
    for tag in ODS_TAG.captures_iter(&xml) {
        let attributes = tag.get(2).map_or(&b""[..], |found| found.as_bytes());
        let repeats = ODS_REPEATS.captures(attributes);
        let repeats = repeats.map_or(1, |found| {
            String::from_utf8_lossy(&found[1])
                .parse()
                .unwrap_or(u64::MAX)
        });
        match &tag[1] {
            // The sheets count as if each were below the filled part of the last.
            b"table" => row = rows,
            b"table-row" => {
                row = row.saturating_add(repeats);
                column = 0;
            }
            _ => column = column.saturating_add(repeats),
        }
        let is_filled = tag[1].ends_with(b"cell")
            && [&b"office:"[..], b"formula"]
                .iter()
                .any(|sign| attributes.windows(sign.len()).any(|part| part == *sign));
        if is_filled {
            rows = row;
            columns = columns.max(column);
        }
    }
    if rows.saturating_mul(columns) > MOST_CELLS {
        Err(too_large())
    } else {
        Ok(())
    }
}

fn ods_sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Problem> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
    let sheet = |(_, range): (String, calamine::Range<Data>)| {
        let (top, left) = range.start().unwrap_or_default();
        let placed = |(row, column, cell): (usize, usize, &Data)| {
            Some((
                (top + row as u32, left + column as u32),
                if_filled(cell.clone())?,
            ))
        };
        range.used_cells().filter_map(placed).collect()
    };
    Ok(workbook.worksheets().into_iter().map(sheet).collect())
}

/// Many cells may share one long text, which is cut to what Excel's own cells hold.
fn if_filled(cell: Data) -> Option<Data> {
    const LONGEST: usize = 32_767;
    let is_blank = |letter: char| letter.is_control() || letter.is_whitespace();
    match cell {
        Data::Empty => None,
        Data::String(text) if text.chars().all(is_blank) => None,
        Data::String(text) => Some(Data::String(text.chars().take(LONGEST).collect())),
        other => Some(other),
    }
}

fn too_large() -> Problem {
    Problem::new(msg!(workbook_too_large)).help(msg!(workbook_save_as))
}

fn unreadable(error: impl ToString) -> Problem {
    Problem::new(msg!(workbook_unreadable, english = error.to_string()))
        .help(msg!(workbook_save_as))
}
