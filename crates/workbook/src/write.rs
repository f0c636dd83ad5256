//! A table as a sheet whose every cell is text, so that a spreadsheet changes none.

use adivina_messages::msg;
use adivina_text::Problem;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

/// So that what is written can be read back.
const MOST_CELLS: usize = 500_000;
const AS_TEXT: &str = "@";

/// The first row has the headings.
pub fn to_xlsx(rows: &[Vec<String>]) -> Result<Vec<u8>, Problem> {
    let too_large = || Problem::new(msg!(workbook_too_large)).help(msg!(export_as_csv));
    if rows.iter().map(Vec::len).sum::<usize>() > MOST_CELLS {
        return Err(too_large());
    }
    write(rows).map_err(|_| too_large())
}

fn write(rows: &[Vec<String>]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let plain = Format::new().set_num_format(AS_TEXT);
    let heading = plain.clone().set_bold();
    for (cells, row) in rows.iter().zip(0..) {
        let format = if row == 0 { &heading } else { &plain };
        for (text, column) in cells.iter().zip(0..) {
            sheet.write_string_with_format(row, column, text, format)?;
        }
    }
    sheet.set_freeze_panes(1, 0)?.autofit();
    workbook.save_to_buffer()
}
