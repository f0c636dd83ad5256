//! How a student did.

use adivina_messages::{Message, in_english, msg};
use adivina_submission::files_used;
use serde::Serialize;

use crate::{Habit, Test, TestResult};

/// How a submission did. This is its JSON.
#[derive(Debug, Serialize)]
pub struct Marks {
    /// Whose it is.
    pub name: String,
    /// The platform's number for them.
    pub id: Option<String>,
    /// Whether the platform marked it late.
    pub late: bool,
    /// False if it may hold a program that could not be tried, so that its zero must not be handed on.
    pub marked: bool,
    /// Its share of the full mark, to two decimals.
    pub mark: f64,
    /// How many tests it passed.
    pub passed: usize,
    /// How many once a breach of the statement is overlooked.
    pub passed_leniently: usize,
    /// How many there are.
    pub total: usize,
    /// What was tolerated or overlooked.
    pub habits: Vec<Habit>,
    /// The files of its program, the main one first.
    pub files: Vec<String>,
    /// What concerns all the tests: why it was not run, a breach, or a doubt about its files.
    #[serde(serialize_with = "in_english")]
    pub message: Option<Message>,
    /// Each test's result.
    pub tests: Vec<TestResult>,
}

pub(crate) fn to_two_decimals(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

impl Marks {
    /// Each failure with its test's topic. Tests in a row that fail in the same words are told once.
    pub fn failures(&self, tests: &[Test]) -> Vec<Message> {
        let results = self.tests.iter().zip(tests);
        let failed: Vec<_> = results
            .filter_map(|(result, test)| Some((result.message.as_ref()?, test)))
            .collect();
        let told = |alike: &[(&Message, &Test)]| {
            let (message, first) = alike[0];
            if alike.len() == 1
                && let Some(purpose) = &first.purpose
            {
                return msg!(test_with_purpose, name = first.name, purpose, message);
            }
            let names: Vec<&str> = alike.iter().map(|(_, test)| test.name.as_str()).collect();
            msg!(tests_failed, names = names.join(", "), message)
        };
        failed
            .chunk_by(|one, other| one.0 == other.0)
            .map(told)
            .collect()
    }

    /// Which files were used, and what was tolerated in them.
    pub fn remarks(&self) -> Vec<Message> {
        let tolerated: Vec<Message> = self
            .habits
            .iter()
            .filter(|habit| !habit.is_breach())
            .map(|habit| habit.message())
            .collect();
        let habits = (!tolerated.is_empty())
            .then(|| msg!(habits_tolerated, habits = Message::joined(tolerated, "; ")));
        files_used(&self.files).into_iter().chain(habits).collect()
    }
}
