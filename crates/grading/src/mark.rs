//! Runs a submission on every test.

use std::time::Duration;

use adivina_messages::{Message, in_english, msg};
use adivina_runner::{Batch, Ending, Limits, MachineFault, Program, Transcript, Workshop};
use serde::Serialize;

use crate::game::in_digits;
use crate::{Mistake, Submission, Test, compare};

const INPUT: &str = "MIND.DAT";
const OUTPUT: &str = "MIND.OUT";
/// A test gets its time once more for each so many guesses.
const GUESSES_PER_TIME: f64 = 250.0;
/// A program that runs out of time on this many of the first tests hangs, and is not run on the rest.
const HANGS: usize = 2;
const KEPT_LINES: usize = 4;

/// How submissions are marked.
pub struct Marker<'a> {
    /// Where they run.
    pub workshop: &'a Workshop,
    /// What they run on.
    pub tests: &'a [Test],
    /// The processor time for a short test.
    pub time: Duration,
    /// The memory for any test.
    pub memory_mb: u64,
    /// Whether line ends and trailing spaces must be exact.
    pub strict: bool,
}

/// How a submission did.
#[derive(Debug, Serialize)]
pub struct Marks {
    /// Whose it is.
    pub name: String,
    /// How many tests it passed.
    pub passed: usize,
    /// How many there are.
    pub total: usize,
    /// Why it was not run on them all, if it was not.
    #[serde(serialize_with = "in_english")]
    pub message: Option<Message>,
    /// Each test's result.
    pub tests: Vec<TestResult>,
}

/// How a submission did on one test.
#[derive(Debug, Serialize)]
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

impl Marker<'_> {
    /// Only a fault of this machine is an error.
    pub fn mark(&self, submission: &Submission) -> Result<Marks, MachineFault> {
        let mut results: Vec<TestResult> = Vec::new();
        let mut message = None;
        match self.build(submission)? {
            Err(reason) => message = Some(reason),
            Ok(program) => {
                for test in self.tests {
                    if results.len() == HANGS
                        && results.iter().all(|result| result.verdict == Verdict::Timeout)
                    {
                        message = Some(msg!(never_ended_first, hangs = HANGS));
                        break;
                    }
                    results.push(self.run(&program, test)?);
                }
            }
        }
        let not_run = |test: &Test| TestResult {
            test: test.name.clone(),
            verdict: Verdict::NotRun,
            message: None,
            mistake: None,
        };
        results.extend(self.tests[results.len()..].iter().map(not_run));
        let passed = results.iter().filter(|result| result.verdict == Verdict::Ok).count();
        if let Some(language) =
            submission.source.as_ref().ok().and_then(|source| source.language()).filter(|_| passed == 0)
        {
            self.workshop.check_language(language, self.limits(0))?;
        }
        Ok(Marks { name: submission.name.clone(), passed, total: results.len(), message, tests: results })
    }

    fn build(&self, submission: &Submission) -> Result<Result<Program, Message>, MachineFault> {
        let source = match &submission.source {
            Ok(source) => source,
            Err(problem) => return Ok(Err(Message::verbatim(problem))),
        };
        match self.workshop.build(source)? {
            Ok(built) => self.workshop.install(source, &built).map(Ok),
            Err(failure) => Ok(Err(failure.message())),
        }
    }

    fn limits(&self, guesses: usize) -> Limits {
        let cpu = self.time.mul_f64(1.0 + guesses as f64 / GUESSES_PER_TIME);
        Limits { cpu, wall: 2 * cpu + Duration::from_secs(1), memory_mb: self.memory_mb }
    }

    fn run(&self, program: &Program, test: &Test) -> Result<TestResult, MachineFault> {
        let (input, limits) = (test.game.input(), self.limits(test.game.guesses.len()));
        let most_bytes = 64 * 1024 + 16 * input.len() as u64;
        let batch = Batch { input_name: INPUT.into(), input, output_name: OUTPUT.into(), most_bytes };
        let Transcript { ending, log, output, .. } = self.workshop.batch(program, batch, limits)?;
        let output = output.filter(|output| !output.is_empty() || test.game.guesses.is_empty());
        let mistake = output.as_ref().and_then(|output| compare(&test.game, output, self.strict, &in_digits));
        let verdict = match (&ending, &output, &mistake) {
            // `void main` ends with any status.
            (Ending::Exited(_), Some(_), None) => Verdict::Ok,
            (Ending::Exited(0), None, _) => Verdict::NoOutput,
            (Ending::Exited(status), Some(_), _) if *status == 0 || log.is_empty() => Verdict::Wrong,
            (Ending::CpuLimit | Ending::WallLimit { .. }, ..) => Verdict::Timeout,
            (Ending::MemoryLimit | Ending::ResourceLimit, ..) => Verdict::Memory,
            _ => Verdict::Crashed,
        };
        let message = match verdict {
            Verdict::Ok => None,
            Verdict::Wrong => mistake.as_ref().map(Mistake::message),
            Verdict::NoOutput => Some(msg!(wrote_no_empty, output = OUTPUT, input = INPUT)),
            Verdict::Crashed
                if !ending.is_bad_address()
                    && let Some(cause) = ending.likely_cause() =>
            {
                Some(msg!(crash_with_cause, crash = last_words(&ending, &log), cause))
            }
            Verdict::Crashed if output.is_none() && log.is_empty() => Some(msg!(
                check_opens_capitals,
                last_words = last_words(&ending, &log),
                input = INPUT,
                output = OUTPUT
            )),
            _ => Some(last_words(&ending, &log)),
        };
        Ok(TestResult {
            test: test.name.clone(),
            verdict,
            message,
            mistake: mistake.filter(|_| verdict == Verdict::Wrong),
        })
    }
}

fn last_words(ending: &Ending, log: &str) -> Message {
    let lines: Vec<&str> = log.trim_end().lines().collect();
    let last_lines = lines[lines.len().saturating_sub(KEPT_LINES)..].iter().map(Message::verbatim);
    Message::joined([msg!(program_did, fault = ending.fault())].into_iter().chain(last_lines), "\n")
}
