//! Refuses a line whose separators leave a doubt about its values.

use std::ops::Range;

use adivina_messages::msg;

use crate::{Line, Problem};

/// What has stood between the values of a line so far.
#[derive(Default)]
pub(crate) struct Gaps {
    has_comma: bool,
    has_semicolon: bool,
    /// The first comma with a digit on each side, which may be part of a number.
    comma_in_number: Option<Range<usize>>,
    /// Whether anything but a comma has separated two values: blanks alone, or the quotes around a
    /// cell.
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
        if commas + semicolons > 1
            || (commas + semicolons == 0 && is_between_numbers && tally(b'\t') > 1)
        {
            let message = msg!(empty_cell_between);
            return Err(line
                .problem(gap, message)
                .help(msg!(fill_missing_value_remove)));
        }
        self.has_comma |= commas > 0;
        self.has_semicolon |= semicolons > 0;
        if self.has_comma && self.has_semicolon {
            let message = msg!(line_both_commas);
            return Err(line.problem(gap, message).help(msg!(use_one_kind)));
        }
        self.has_other_separator |= text.trim() != ",";
        if text == "," && is_between_numbers {
            self.comma_in_number.get_or_insert(gap);
        }
        match &self.comma_in_number {
            Some(comma) if self.has_other_separator => {
                let message = msg!(may_decimal_comma);
                Err(line
                    .problem(comma.clone(), message)
                    .help(msg!(use_one_kind)))
            }
            _ => Ok(()),
        }
    }
}
