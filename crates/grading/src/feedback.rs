//! What is handed to students: the statement, and each one's feedback.

use std::io::{Cursor, Write};

use adivina_messages::{Lang, Message, msg};
use adivina_submission::Platform;
use adivina_text::printable;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::game::RULES_EXAMPLE;
use crate::paper::GUESSES_PER_TIME;
use crate::{Allowed, Game, Marks, Submission, Test, Verdict};

/// A game with more guesses is too long to quote.
const MOST_QUOTED: usize = 12;
/// More than any generated test has.
const MOST_GUESSES: usize = 2000;

/// The exercise, in Markdown.
pub fn statement(allowed: Allowed) -> Message {
    let example = Game::of(RULES_EXAMPLE);
    msg!(
        statement,
        input = example.input().trim_end(),
        output = example.output().trim_end(),
        most_guesses = MOST_GUESSES,
        seconds = allowed.time.as_secs_f64(),
        guesses = GUESSES_PER_TIME,
        memory = allowed.memory_mb
    )
}

/// A student's feedback as a file.
#[derive(Debug)]
pub struct Feedback {
    /// Relative, and such that the student's platform takes it back.
    pub path: String,
    /// Its text.
    pub text: String,
}

impl Feedback {
    /// For `submission`, which got `marks` of at most `out_of`.
    pub fn new(
        submission: &Submission,
        marks: &Marks,
        tests: &[Test],
        out_of: f64,
        lang: Lang,
    ) -> Self {
        let (student, file) = (&submission.student, lang.say(msg!(feedback_file)));
        let path = match student.platform {
            Some(Platform::Moodle) => format!("{}/{file}", student.prefix),
            Some(Platform::Canvas) => format!("{}{file}", student.prefix),
            Some(Platform::Blackboard) | None => format!("{}.txt", submission.label),
        };
        let mut parts = vec![msg!(feedback_title, name = student.name)];
        if marks.marked {
            let Marks { passed, total, .. } = marks;
            let (mark, out_of) = (lang.decimal(marks.mark), lang.decimal(out_of));
            parts.push(msg!(feedback_mark, mark, out_of, passed, total));
        }
        parts.extend(marks.remarks().into_iter().chain(marks.message.clone()));
        parts.extend(failures(marks, tests));
        let text = lang.say(Message::joined(parts, "\n\n"));
        Self {
            path,
            text: text.lines().map(|line| printable(line) + "\n").collect(),
        }
    }

    /// One file for each path. A student who is in two sections' downloads has one of each.
    pub fn joined_by_path(files: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut joined: Vec<Self> = Vec::new();
        for file in files {
            match joined.iter_mut().find(|other| other.path == file.path) {
                Some(other) => other.text += &format!("\n{}", file.text),
                None => joined.push(file),
            }
        }
        joined
    }

    /// `files`, whose paths must differ, in one zip.
    pub fn zipped(files: &[Self]) -> Vec<u8> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for Self { path, text } in files {
            zip.start_file(path, SimpleFileOptions::default())
                .expect("students' paths differ");
            zip.write_all(text.as_bytes())
                .expect("writing to memory cannot fail");
        }
        zip.finish()
            .expect("writing to memory cannot fail")
            .into_inner()
    }
}

/// Every failed test with its topic, and the first short one whole, to try at home.
fn failures(marks: &Marks, tests: &[Test]) -> Vec<Message> {
    let failed = || {
        marks
            .tests
            .iter()
            .zip(tests)
            .filter_map(|(result, test)| Some((result, result.message.as_ref()?, test)))
    };
    let (mut told, mut latest) = (Vec::new(), None);
    for (_, message, Test { name, purpose, .. }) in failed() {
        let is_repeated = latest.replace(message) == Some(message);
        let message = if is_repeated {
            &msg!(fails_likewise)
        } else {
            message
        };
        told.push(match purpose {
            Some(purpose) => msg!(test_with_purpose, name, purpose, message),
            None => msg!(tests_failed, names = name, message),
        });
    }
    let quoted = failed().find(|(result, _, test)| {
        result.verdict == Verdict::Wrong && test.game.guesses.len() <= MOST_QUOTED
    });
    told.extend(quoted.map(|(_, _, Test { name, game, .. })| {
        msg!(
            feedback_example,
            name,
            input = game.input().trim_end(),
            output = game.output().trim_end()
        )
    }));
    told
}
