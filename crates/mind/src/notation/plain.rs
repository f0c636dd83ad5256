//! Codes and feedback as text, where there is no board to give the symbols.

use std::fmt;
use std::str::FromStr;

use adivina_messages::msg;
use adivina_text::Problem;

use super::loose_line;
use super::spelling::Spelling;
use crate::{Code, Feedback, ReadError, Symbols};

/// A digit for each peg, counting the colours from `0` to `F`. For other symbols, use a
/// [`Notation`](crate::Notation).
impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:01$X}", self.packed(), self.pegs()))
    }
}

/// What [`Display`](fmt::Display) writes, with or without separators.
///
/// ```
/// use adivina_mind::Code;
///
/// let code: Code = "0 4 4 5 7".parse()?;
/// assert_eq!(code, Code::new(&[0, 4, 4, 5, 7])?);
/// assert_eq!(code.to_string(), "04457");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl FromStr for Code {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut spelling = Spelling::Symbols(Symbols::standard(Code::MAX_COLOURS));
        spelling
            .code(&loose_line(text, 1), None)
            .map_err(ReadError::without_file)
    }
}

/// `EXACT,NEAR`, or with another separator.
impl FromStr for Feedback {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let words = loose_line(text, 1).words();
        if let [exact, near] = words[..]
            && let (Ok(exact), Ok(near)) = (exact.text.parse(), near.text.parse())
        {
            return Ok(Self { exact, near });
        }
        let problem = Problem::new(msg!(not_feedback, text = format!("{text:?}")));
        Err(ReadError(problem.help(msg!(write_feedback))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_back_as_it_is_written() {
        for colours in [&[0][..], &[0, 0, 15], &[9, 10, 11, 12, 13, 14, 15, 0, 1, 2]] {
            let code = Code::new(colours).unwrap();
            assert_eq!(code.to_string().parse(), Ok(code));
        }
    }

    #[test]
    fn what_is_no_code_or_feedback_is_refused() {
        for text in ["", "1G", "12345678901"] {
            assert!(text.parse::<Code>().is_err(), "{text}");
        }
        for text in ["", "1", "1,2,3", "1,-1"] {
            assert!(text.parse::<Feedback>().is_err(), "{text}");
        }
    }
}
