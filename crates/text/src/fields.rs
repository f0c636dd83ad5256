//! The values on a line, however they are separated and quoted.

use std::ops::Range;

use crate::{Line, Problem, pick, tr};

/// How failed cells begin, in English and Spanish. Taken for comments, they would silently drop values.
const SPREADSHEET_ERRORS: &str = "#N/A #N/D #DIV/0! #REF! #VALUE! #NUM! #NULL! #NAME? #¡ #¿NOMBRE?";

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
        self.text.strip_suffix(".0").or(self.text.strip_suffix(".00")).unwrap_or(self.text)
    }
}

fn is_delimiter(character: char) -> bool {
    matches!(character, ',' | ';')
}

fn is_separator(character: char) -> bool {
    let is_quote = matches!(character, '"' | '\'' | '“' | '”' | '‘' | '’');
    let is_invisible = matches!(character, '\u{200b}' | '\u{feff}');
    character.is_whitespace() || is_delimiter(character) || is_quote || is_invisible
}

impl<'a> Line<'a> {
    /// The values before any `#`, split by spaces, tabs, commas or semicolons. None on a blank line.
    pub fn words(&self) -> Vec<Field<'a>> {
        let mut fields = Vec::with_capacity(16);
        let mut start = 0;
        for piece in self.content().split_inclusive(is_separator) {
            let text = piece.trim_end_matches(is_separator);
            if !text.is_empty() {
                fields.push(Field { text, start });
            }
            start += piece.len();
        }
        fields
    }

    /// Like [`Line::words`], but refuses a line that could be read in two ways.
    pub fn fields(&self) -> Result<Vec<Field<'a>>, Problem> {
        self.fields_from(0)
    }

    /// Like [`Line::fields`], for the part of the line from byte `start` on.
    pub fn fields_from(&self, start: usize) -> Result<Vec<Field<'a>>, Problem> {
        let mut fields = Line { text: &self.text[start..], ..*self }.words();
        for field in &mut fields {
            field.start += start;
        }
        let mut line_delimiter = None;
        for pair in fields.windows(2) {
            let gap = pair[0].span().end..pair[1].start;
            let mut delimiters = self.text[gap.clone()].chars().filter(|&character| is_delimiter(character));
            let Some(delimiter) = delimiters.next() else { continue };
            if delimiters.next().is_some() {
                let problem = self.problem(
                    gap,
                    pick(
                        "there is an empty cell between two values",
                        "hay una celda vacía entre dos valores",
                    ),
                );
                return Err(problem.help(pick(
                    "fill in the missing value, or remove the extra separator",
                    "escribe el valor que falta, o quita el separador que sobra",
                )));
            }
            if *line_delimiter.get_or_insert(delimiter) != delimiter {
                let message = pick(
                    "this line has both commas and semicolons, so a comma may be part of a number",
                    "esta línea tiene comas y puntos y comas, así que una coma podría ser parte de un número",
                );
                return Err(self.problem(gap, message).help(pick(
                    "use one kind of separator, and whole numbers",
                    "usa un solo tipo de separador, y números enteros",
                )));
            }
        }
        Ok(fields)
    }

    /// Whether the line has no values.
    pub fn is_blank(&self) -> bool {
        self.content().chars().all(is_separator)
    }

    /// Whether the line has no digit and no failed cell, which makes a leading line a title.
    pub fn looks_like_title(&self) -> bool {
        !self.content().contains(|character: char| character.is_numeric() || character == '#')
    }

    /// The note that tells a user that this line was skipped.
    pub fn title_note(&self) -> String {
        let title: String = self.text.trim().chars().take(60).collect();
        tr!(
            "{}:{}: skipped the title \"{title}\"",
            "{}:{}: se ha omitido el título \"{title}\"",
            self.file,
            self.number
        )
    }

    /// The line without its comment.
    pub fn content(&self) -> &'a str {
        let is_comment =
            |&at: &usize| !SPREADSHEET_ERRORS.split(' ').any(|error| self.text[at..].starts_with(error));
        let comment = self.text.match_indices('#').map(|(at, _)| at).find(is_comment);
        &self.text[..comment.unwrap_or(self.text.len())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(text: &str) -> Result<Vec<&str>, String> {
        let fields = Line { file: "f", number: 1, text }.fields().map_err(|problem| problem.to_string())?;
        Ok(fields.iter().map(|field| field.text).collect())
    }

    #[test]
    fn separators_quotes_and_comments_fall_away() {
        for text in ["1 22 3", " 1\t22\u{a0}3 ", "1, 22, 3,,", "\"1\";\"22\";\"3\"", "'1 22 3' # 4"] {
            assert_eq!(values(text).unwrap(), ["1", "22", "3"], "{text}");
        }
    }

    #[test]
    fn a_failed_spreadsheet_cell_is_a_value_and_no_comment() {
        assert_eq!(values("#N/A,2,#¡REF! #note").unwrap(), ["#N/A", "2", "#¡REF!"]);
    }

    #[test]
    fn a_line_of_separators_is_blank() {
        assert!(values(";;\"\"; ,").unwrap().is_empty());
    }

    #[test]
    fn what_could_be_read_two_ways_is_refused() {
        assert!(values("1,,3").unwrap_err().starts_with("f:1:2: there is an empty cell"));
        assert!(values("1;2,5;3").unwrap_err().starts_with("f:1:4: this line has both"));
    }
}
