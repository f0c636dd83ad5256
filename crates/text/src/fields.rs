//! The values on a line, however they are separated and quoted.

use std::ops::Range;

use adivina_messages::{Message, msg};

use crate::gaps::Gaps;
use crate::{Line, Problem};

/// Room for so many values spares most lines a growing vector.
const USUAL_WORDS: usize = 16;
/// In characters.
const SHOWN_OF_TITLE: usize = 60;
/// In bytes. Looking further from each `#` would take quadratic time.
const LONGEST_FAILED_CELL: usize = 64;
/// What follows the `#` of the failed cells that have no mark, or that some programs write in lower
/// case.
const PLAIN_FAILED_CELLS: [&str; 7] = [
    "N/A",
    "ERROR",
    "GETTING_DATA",
    "NV",
    "YOK",
    "HIÁNYZIK",
    "NENÍ_K_DISPOZICI",
];

/// One value on a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Field<'a> {
    /// The value, without quotes.
    pub text: &'a str,
    /// The byte of the line at which it starts.
    pub start: usize,
}

impl Field<'_> {
    /// The bytes of the line that it takes.
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The value without the `.0` or `.00` that spreadsheets and data frames add to whole numbers.
    ///
    /// Three zeros stay, because `1.000` is a thousand in Spanish.
    pub fn without_zero_fraction(&self) -> &str {
        self.text
            .strip_suffix(".0")
            .or(self.text.strip_suffix(".00"))
            .unwrap_or(self.text)
    }
}

fn is_separator(character: char) -> bool {
    let is_quote = matches!(character, '"' | '\'' | '“' | '”' | '‘' | '’');
    let is_invisible = matches!(character, '\u{200b}' | '\u{feff}');
    character.is_whitespace() || matches!(character, ',' | ';') || is_quote || is_invisible
}

/// Whether the `#` between `before` and `rest` starts a spreadsheet's failed cell. That is a word
/// in capitals with a mark, as in `#¡VALOR!` or `#N/A`; one of a few words that have none; or the
/// `###` of too narrow a column.
fn is_failed_cell(before: &str, rest: &str) -> bool {
    let rest = &rest[..rest.floor_char_boundary(LONGEST_FAILED_CELL)];
    let (word, after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
    let is_in_capitals = word.contains(char::is_uppercase) && !word.contains(char::is_lowercase);
    let is_alone = !after.starts_with(' ') || after.trim().is_empty();
    if word.chars().all(|character| character == '#') {
        let is_in_a_row = before.ends_with([',', ';']) || after.starts_with([',', ';', '\t']);
        return is_alone && is_in_a_row && !word.is_empty();
    }
    (is_in_capitals && word.contains(['!', '?', '/']))
        || (is_alone && PLAIN_FAILED_CELLS.contains(&word.to_uppercase().as_str()))
}

impl<'a> Line<'a> {
    /// The values before any `#`, split by spaces, tabs, commas or semicolons. None on a blank
    /// line.
    pub fn words(&self) -> Vec<Field<'a>> {
        let mut words = Vec::with_capacity(USUAL_WORDS);
        words.extend(self.words_from(0));
        words
    }

    /// Like [`Line::words`], but refuses a line that could be read in two ways.
    pub fn fields(&self) -> Result<Vec<Field<'a>>, Problem> {
        let words = self.words();
        self.check_gaps(words.iter().copied())?;
        Ok(words)
    }

    /// Like [`Line::fields`], one by one, for the part of the line from byte `start` on.
    pub fn fields_from(
        &self,
        start: usize,
    ) -> Result<impl Iterator<Item = Field<'a>> + use<'a>, Problem> {
        let words = self.words_from(start);
        self.check_gaps(words.clone())?;
        Ok(words)
    }

    fn check_gaps(&self, words: impl Iterator<Item = Field<'a>>) -> Result<(), Problem> {
        let mut gaps = Gaps::default();
        let mut last_end = None;
        for word in words {
            if let Some(end) = last_end {
                gaps.add(self, end..word.start)?;
            }
            last_end = Some(word.span().end);
        }
        Ok(())
    }

    fn words_from(&self, start: usize) -> impl Iterator<Item = Field<'a>> + Clone + use<'a> {
        let pieces = self.content()[start..].split_inclusive(is_separator);
        let fields = pieces.scan(start, |next_start, piece| {
            let start = std::mem::replace(next_start, *next_start + piece.len());
            Some(Field {
                text: piece.trim_end_matches(is_separator),
                start,
            })
        });
        fields.filter(|field| !field.text.is_empty())
    }

    /// Whether the line has no values.
    pub fn is_blank(&self) -> bool {
        self.content().chars().all(is_separator)
    }

    /// Whether the line has no digit and no failed cell, which makes a leading line a title.
    pub fn looks_like_title(&self) -> bool {
        !self
            .content()
            .contains(|character: char| character.is_numeric() || character == '#')
    }

    /// The note that tells a user that this line was skipped.
    pub fn title_note(&self) -> Message {
        let title: String = self.text.trim().chars().take(SHOWN_OF_TITLE).collect();
        msg!(skipped_title, file = self.file, number = self.number, title)
    }

    /// The line without its comment.
    pub fn content(&self) -> &'a str {
        let marks = self.text.match_indices('#').map(|(at, _)| at);
        let mut first_marks = marks.filter(|&at| !self.text[..at].ends_with('#'));
        let comment =
            first_marks.find(|&at| !is_failed_cell(&self.text[..at], &self.text[at + 1..]));
        &self.text[..comment.unwrap_or(self.text.len())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(text: &str) -> Result<Vec<&str>, String> {
        let fields = Line {
            file: "f",
            number: 1,
            text,
        }
        .fields()
        .map_err(|problem| problem.to_string())?;
        Ok(fields.iter().map(|field| field.text).collect())
    }

    #[test]
    fn separators_quotes_and_comments_fall_away() {
        for text in [
            "1 22 3",
            " 1\t22\u{a0}3 ",
            "1, 22, 3,,",
            "\"1\";\"22\";\"3\"",
            "'1 22 3' # 4",
        ] {
            assert_eq!(values(text).unwrap(), ["1", "22", "3"], "{text}");
        }
    }

    #[test]
    fn a_failed_spreadsheet_cell_is_a_value_and_no_comment() {
        assert_eq!(
            values("#N/A,2,#¡REF! #note").unwrap(),
            ["#N/A", "2", "#¡REF!"]
        );
        for cell in [
            "#SPILL!",
            "#¿NOMBRE?",
            "#DIV/0!",
            "#NV",
            "#GETTING_DATA",
            "#Н/Д",
            "#n/a",
            "#Error",
            "###",
        ] {
            assert_eq!(values(&format!("1;{cell};3")).unwrap(), ["1", cell, "3"]);
        }
        for comment in [
            "# SPILL!",
            "#TODO mend this",
            "#Primes!",
            "#####",
            "#EJEMPLO",
            "#A000045",
            "### a, b",
        ] {
            assert_eq!(values(&format!("1 {comment}")).unwrap(), ["1"]);
        }
    }

    #[test]
    fn a_line_of_separators_is_blank() {
        assert!(values(";;\"\"; ,").unwrap().is_empty());
    }

    #[test]
    fn what_could_be_read_two_ways_is_refused() {
        assert!(
            values("1,,3")
                .unwrap_err()
                .starts_with("f:1:2: there is an empty cell")
        );
        assert!(
            values("1;2,5;3")
                .unwrap_err()
                .starts_with("f:1:4: this line has both")
        );
        assert!(
            values("1\t2\t\t4")
                .unwrap_err()
                .starts_with("f:1:4: there is an empty cell")
        );
        for text in ["12,5 13,5", "7\t12,5", "\"12,5\",\"13,5\""] {
            assert!(
                values(text).unwrap_err().contains("decimal comma"),
                "{text}"
            );
        }
    }

    #[test]
    fn untidy_separators_that_hide_nothing_are_forgiven() {
        for text in ["1, 2,3", "1 2, 3", "a\t\tb\tc", "\"1,2,3\""] {
            assert_eq!(values(text).unwrap().len(), 3, "{text}");
        }
    }
}
