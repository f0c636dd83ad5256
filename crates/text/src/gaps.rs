//! Refuses a line whose separators leave a doubt about its values.

use std::ops::Range;

use crate::{Line, Problem, pick};

/// What has stood between the values of a line so far.
#[derive(Default)]
pub(crate) struct Gaps {
    has_comma: bool,
    has_semicolon: bool,
    /// The first comma with a digit on each side, which may be part of a number.
    comma_in_number: Option<Range<usize>>,
    /// Whether anything but a comma has separated two values: blanks alone, or the quotes around a cell.
    has_other_separator: bool,
}

impl Gaps {
    /// Takes the bytes `gap` of `line`, which lie between two values.
    pub(crate) fn add(&mut self, line: &Line<'_>, gap: Range<usize>) -> Result<(), Problem> {
        let text = &line.text[gap.clone()];
        let is_digit = |place: usize| line.text.as_bytes()[place].is_ascii_digit();
        let is_between_numbers = is_digit(gap.start - 1) && is_digit(gap.end);
        let tally = |separator: u8| text.bytes().filter(|&byte| byte == separator).count();
        let (commas, semicolons) = (tally(b','), tally(b';'));
        // Words are often lined up with several tabs.
        if commas + semicolons > 1 || (commas + semicolons == 0 && is_between_numbers && tally(b'\t') > 1) {
            return Err(empty_cell(line, gap));
        }
        self.has_comma |= commas > 0;
        self.has_semicolon |= semicolons > 0;
        if self.has_comma && self.has_semicolon {
            let message = pick(
                "this line has both commas and semicolons, so a comma may be part of a number",
                "esta línea tiene comas y puntos y comas, así que una coma podría ser parte de un número",
            );
            return Err(line.problem(gap, message).help(one_separator()));
        }
        self.has_other_separator |= text.trim() != ",";
        if text == "," && is_between_numbers {
            self.comma_in_number.get_or_insert(gap);
        }
        match &self.comma_in_number {
            Some(comma) if self.has_other_separator => {
                let message = pick(
                    "this may be a decimal comma, since the line's values are also separated in another way",
                    "esta coma podría ser decimal, porque los valores de la línea también se separan de otro modo",
                );
                Err(line.problem(comma.clone(), message).help(one_separator()))
            }
            _ => Ok(()),
        }
    }
}

fn empty_cell(line: &Line<'_>, gap: Range<usize>) -> Problem {
    let message = pick("there is an empty cell between two values", "hay una celda vacía entre dos valores");
    line.problem(gap, message).help(pick(
        "fill in the missing value, or remove the extra separator",
        "escribe el valor que falta, o quita el separador que sobra",
    ))
}

fn one_separator() -> &'static str {
    pick(
        "use one kind of separator, and whole numbers; write a thousand as 1000",
        "usa un solo tipo de separador, y números enteros; escribe mil como 1000",
    )
}
