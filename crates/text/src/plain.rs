//! Keeps strangers' text from being taken as commands by terminals and spreadsheets.

use csv::{QuoteStyle, WriterBuilder};

/// In bytes.
const USUAL_LINE: usize = 128;

/// `text` with every character that a terminal would act on replaced by a visible one.
pub fn printable(text: &str) -> String {
    let visible = |character: char| match character {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(visible).collect()
}

/// One line of CSV, with its line end, in which no cell is a formula or holds a control character.
pub fn csv_line(cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let cells: Vec<String> = cells
        .into_iter()
        .map(|cell| spreadsheet_cell(&cell.as_ref().replace(char::is_control, "\u{fffd}")))
        .collect();
    // A Spanish spreadsheet splits at semicolons, and our own reader skips comments and spaces.
    let is_fragile =
        |cell: &String| cell.contains(';') || cell.starts_with('#') || cell.trim() != cell;
    let quotes = if cells.iter().any(is_fragile) {
        QuoteStyle::Always
    } else {
        QuoteStyle::Necessary
    };
    let mut writer = WriterBuilder::new()
        .quote_style(quotes)
        .buffer_capacity(USUAL_LINE)
        .from_writer(Vec::new());
    writer
        .write_record(&cells)
        .expect("writing to memory cannot fail");
    let line = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8(line).expect("the cells are UTF-8")
}

/// `text` behind an apostrophe if a spreadsheet would run it as a formula.
///
/// Text that already looks guarded is guarded again, so that the change can be undone exactly.
pub fn spreadsheet_cell(text: &str) -> String {
    if looks_like_formula(text) {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

/// The inverse of [`spreadsheet_cell`].
pub(crate) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|text| looks_like_formula(text))
        .unwrap_or(cell)
}

fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' '])
        .starts_with(['=', '+', '-', '@'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_are_made_visible() {
        assert_eq!(printable("a\x1b[2J\u{9b}ñ"), "a\u{fffd}[2J\u{fffd}ñ");
    }

    #[test]
    fn cells_are_quoted_where_a_spreadsheet_would_split_them() {
        assert_eq!(
            csv_line(["a", "b,=1", "c\"", ""]),
            "a,\"b,=1\",\"c\"\"\",\n"
        );
        assert_eq!(csv_line(["a", "b;=1"]), "\"a\",\"b;=1\"\n");
    }

    #[test]
    fn only_formulas_are_guarded() {
        let cells = ["=1+1", "@a", "'=1", "o'hara", "'x"].map(spreadsheet_cell);
        assert_eq!(cells, ["'=1+1", "'@a", "''=1", "o'hara", "'x"]);
    }
}
