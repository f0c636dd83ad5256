//! How one run of a solution went.

use adivina_messages::{Message, in_english, msg};
use adivina_runner::{Ending, Transcript};
use serde::Serialize;

use crate::game::{INPUT, OUTPUT, in_digits};
use crate::{Mistake, Test, compare};

/// Of a crashed program's stderr.
const KEPT_LINES: usize = 4;

/// How a submission did on one test.
#[derive(Debug, Clone, Serialize)]
pub struct TestResult {
    /// The test's name.
    pub test: String,
    /// In a word.
    pub verdict: Verdict,
    /// What went wrong, for the student.
    #[serde(serialize_with = "in_english")]
    pub message: Option<Message>,
    /// The first wrong line.
    pub mistake: Option<Mistake>,
}

/// A test's result in a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Its MIND.OUT is right.
    Ok,
    /// Its MIND.OUT is wrong.
    Wrong,
    /// It wrote none.
    NoOutput,
    /// A signal ended it, or it ended with an error and no right output.
    Crashed,
    /// It passed a time limit.
    Timeout,
    /// It passed the limit on memory, threads, processes or space.
    Memory,
    /// It does not build, or hung on the first tests.
    NotRun,
}

impl TestResult {
    pub(crate) fn not_run(test: &Test) -> Self {
        Self {
            test: test.name.clone(),
            verdict: Verdict::NotRun,
            message: None,
            mistake: None,
        }
    }

    /// With `strict`, line ends must be exact, and nobody presses a key.
    pub(crate) fn of(test: &Test, transcript: &Transcript, strict: bool) -> Self {
        let Transcript { ending, log, .. } = transcript;
        let output = transcript.output.as_ref();
        let output = output.filter(|output| !output.is_empty() || test.game.guesses.is_empty());
        let mistake = output.and_then(|output| compare(&test.game, output, strict, &in_digits));
        let verdict = match (ending, output, &mistake) {
            (Ending::Exited(_), Some(_), None) if strict && transcript.has_read_stdin => {
                Verdict::Timeout
            }
            // `void main` ends with any status.
            (Ending::Exited(_), Some(_), None) => Verdict::Ok,
            (Ending::Exited(0), None, _) => Verdict::NoOutput,
            (Ending::Exited(status), Some(_), _) if *status == 0 || log.is_empty() => {
                Verdict::Wrong
            }
            (Ending::CpuLimit | Ending::WallLimit { .. }, ..) => Verdict::Timeout,
            (Ending::MemoryLimit | Ending::ResourceLimit, ..) => Verdict::Memory,
            _ => Verdict::Crashed,
        };
        let message = match verdict {
            Verdict::Ok => None,
            Verdict::Wrong => mistake.as_ref().map(Mistake::message),
            Verdict::NoOutput => Some(msg!(wrote_no_empty, output = OUTPUT, input = INPUT)),
            Verdict::Timeout if matches!(ending, Ending::Exited(_)) => Some(msg!(waits_for_key)),
            Verdict::Crashed => Some(why_it_crashed(ending, log, output.is_some())),
            _ => Some(last_words(ending, log)),
        };
        Self {
            test: test.name.clone(),
            verdict,
            message,
            mistake: mistake.filter(|_| verdict == Verdict::Wrong),
        }
    }
}

fn why_it_crashed(ending: &Ending, log: &str, has_written: bool) -> Message {
    let last_words = last_words(ending, log);
    match ending.likely_cause() {
        Some(cause) if !ending.is_bad_address() => {
            msg!(crash_with_cause, crash = last_words, cause)
        }
        _ if !has_written && log.is_empty() => {
            msg!(
                check_opens_capitals,
                last_words,
                input = INPUT,
                output = OUTPUT
            )
        }
        _ => last_words,
    }
}

fn last_words(ending: &Ending, log: &str) -> Message {
    let lines: Vec<&str> = log.trim_end().lines().collect();
    let last_lines = lines[lines.len().saturating_sub(KEPT_LINES)..]
        .iter()
        .map(Message::verbatim);
    Message::joined(
        [msg!(program_did, fault = ending.fault())]
            .into_iter()
            .chain(last_lines),
        "\n",
    )
}
