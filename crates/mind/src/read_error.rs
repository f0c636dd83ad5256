//! Why some text is not a code, a game or a tree.

use adivina_messages::Message;
use adivina_text::Problem;

/// A fault in some text. It displays, in English, where the fault is, what it is, and how to mend
/// it.
///
/// ```
/// let error = "12Z4".parse::<adivina_mind::Code>().unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(1), Some(3)));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ReadError(pub(crate) Problem);

impl ReadError {
    pub(crate) fn new(message: Message) -> Self {
        Self(Problem::new(message))
    }

    /// A fault in text that came from no file.
    pub(crate) fn without_file(problem: Problem) -> Self {
        Self(Problem {
            file: None,
            ..problem
        })
    }

    /// The line of the fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt.line)
    }

    /// The column of the fault, in characters, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt.column)
    }
}

#[doc(hidden)]
impl From<ReadError> for Problem {
    fn from(error: ReadError) -> Self {
        error.0
    }
}
