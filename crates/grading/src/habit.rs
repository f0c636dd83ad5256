//! What a solution does that the statement does not ask for.

use adivina_messages::{Message, msg};
use serde::Serialize;

use crate::file_names::Straying;
use crate::game::{INPUT, OUTPUT};

/// A thing that was tolerated or overlooked, by its short code. A language may bring its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Habit(pub(crate) &'static str);

impl Habit {
    pub(crate) const LETTER_CASE: Self = Self("letter_case");
    pub(crate) const PROJECT_PATH: Self = Self("project_path");
    pub(crate) const BESIDE_SCRIPT: Self = Self("beside_script");
    pub(crate) const PAUSE: Self = Self("pause");
    pub(crate) const OWN_PATH: Self = Self("own_path");
    pub(crate) const READS_STDIN: Self = Self("reads_stdin");
    pub(crate) const PRINTS_ANSWER: Self = Self("prints_answer");
    pub(crate) const ASKS_FILE_NAME: Self = Self("asks_file_name");

    /// Whether it breaks the statement, and so counts only in lenient marking.
    pub(crate) fn is_breach(self) -> bool {
        [
            Self::OWN_PATH,
            Self::READS_STDIN,
            Self::PRINTS_ANSWER,
            Self::ASKS_FILE_NAME,
        ]
        .contains(&self)
    }

    /// In words that follow "it".
    pub fn message(self) -> Message {
        let (input, output) = (INPUT, OUTPUT);
        match self {
            Self::LETTER_CASE => msg!(habit_letter_case, input, output),
            Self::PROJECT_PATH => msg!(habit_project_path),
            Self::BESIDE_SCRIPT => msg!(habit_beside_script),
            Self::PAUSE => msg!(habit_pause),
            Self::OWN_PATH => msg!(habit_own_path),
            Self::READS_STDIN => msg!(habit_reads_stdin, input),
            Self::PRINTS_ANSWER => msg!(habit_prints_answer, output),
            Self::ASKS_FILE_NAME => msg!(habit_asks_file_name),
            Self(code) => msg!(habit_of_one_system, code),
        }
    }
}

impl From<Straying> for Habit {
    fn from(straying: Straying) -> Self {
        match straying {
            Straying::LetterCase => Self::LETTER_CASE,
            Straying::ProjectPath => Self::PROJECT_PATH,
            Straying::OwnPath => Self::OWN_PATH,
        }
    }
}
