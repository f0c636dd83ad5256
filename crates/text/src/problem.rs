//! What is wrong with a user's input, where, and how to mend it.

use std::ops::Range;
use std::path::Path;
use std::{fmt, io};

use adivina_messages::{Message, ToValue, Value, msg};

use crate::plain::printable;

/// Characters kept on each side of the offending text, so that a very long line stays readable.
const CONTEXT: usize = 40;

/// A fault in what a user gave us.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct Problem {
    /// What is wrong.
    pub message: Message,
    /// How to mend it.
    pub help: Option<Message>,
    /// The file, as the user named it.
    pub file: Option<String>,
    /// The offending text.
    pub excerpt: Option<Box<Excerpt>>,
}

/// The part of a line around a fault, safe to print.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Excerpt {
    /// The line, counted from 1.
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
    /// The text around the fault.
    pub text: String,
    /// The bytes of `text` that are at fault.
    pub span: Range<usize>,
}

impl Problem {
    /// A problem with no position yet.
    pub fn new(message: Message) -> Self {
        Self {
            message,
            help: None,
            file: None,
            excerpt: None,
        }
    }

    /// A file or folder that could not be read.
    pub fn unreadable(path: &Path, error: &io::Error) -> Self {
        let problem = match error.kind() {
            io::ErrorKind::NotFound => {
                Self::new(msg!(does_not_exist)).help(msg!(check_name_folder))
            }
            io::ErrorKind::IsADirectory => Self::new(msg!(is_a_folder)).help(msg!(name_file)),
            io::ErrorKind::NotADirectory => Self::new(msg!(not_folder)).help(msg!(name_folder)),
            _ => Self::new(msg!(cannot_read, error)),
        };
        problem.in_file(path.display())
    }

    /// Says how to mend it.
    pub fn help(mut self, help: Message) -> Self {
        self.help = Some(help);
        self
    }

    /// Names the file.
    pub fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.file = Some(file.to_string());
        self
    }

    /// Points at the bytes `span` of `text`, which is line number `line`.
    pub fn at(mut self, line: usize, text: &str, span: Range<usize>) -> Self {
        let (before, culprit, after) =
            (&text[..span.start], &text[span.clone()], &text[span.end..]);
        let column = before.chars().count() + 1;
        let before = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("…{}", printable(&before[cut..])),
            None => printable(before),
        };
        let culprit = shortened(culprit);
        let span = before.len()..before.len() + culprit.len();
        let text = before + &culprit + &shortened(after);
        self.excerpt = Some(Box::new(Excerpt {
            line,
            column,
            text,
            span,
        }));
        self
    }

    /// Points at the bytes `span` of a whole document whose lines end in LF.
    pub fn at_offset(self, document: &str, span: Range<usize>) -> Self {
        let offset = document.floor_char_boundary(span.start);
        let start = document[..offset]
            .rfind('\n')
            .map_or(0, |newline| newline + 1);
        let text = document[start..].split('\n').next().unwrap_or_default();
        let end = text.floor_char_boundary(span.end.max(offset) - start);
        self.at(
            document[..start].matches('\n').count() + 1,
            text,
            offset - start..end,
        )
    }

    /// `file:line:column`, or as much of that as is known.
    pub fn position(&self) -> Option<String> {
        let file = printable(self.file.as_deref()?);
        Some(match &self.excerpt {
            Some(at) => format!("{file}:{}:{}", at.line, at.column),
            None => file,
        })
    }
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(CONTEXT) {
        Some((cut, _)) => format!("{}…", printable(&text[..cut])),
        None => printable(text),
    }
}

/// All of it in one sentence: its position, what is wrong, and how to mend it.
impl ToValue for Problem {
    fn to_value(&self) -> Value {
        let mut problem = self.message.clone();
        if let Some(position) = self.position() {
            problem = msg!(problem_at, position, problem);
        }
        if let Some(help) = &self.help {
            problem = msg!(problem_with_help, problem, help);
        }
        Value::Message(problem)
    }
}

/// In English.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::verbatim(self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_cut_around_the_fault_but_keeps_its_true_column() {
        let text = format!("{}x{}", "ñ ".repeat(500), " 2".repeat(500));
        let excerpt = Problem::new(Message::verbatim("bad"))
            .at(3, &text, 1500..1501)
            .excerpt
            .unwrap();
        assert_eq!((excerpt.line, excerpt.column), (3, 1001));
        assert_eq!(&excerpt.text[excerpt.span], "x");
        assert_eq!(excerpt.text.chars().count(), 84);
    }

    #[test]
    fn an_offset_in_a_document_becomes_a_line_and_a_column() {
        let problem = Problem::new(Message::verbatim("bad"))
            .in_file("f")
            .at_offset("a = 1\nb = ?\nc", 10..13);
        assert_eq!(problem.to_string(), "f:2:5: bad");
    }
}
