//! Runs submissions on every test.

use std::time::Duration;

use adivina_jobs::{Cache, Event, Executor, Input, Key, Ready, Request, Run, RunError, Scheduler};
use adivina_messages::{Message, in_english, msg};
use adivina_runner::{Batch, Ending, Limits, Transcript};
use serde::Serialize;

use crate::game::in_digits;
use crate::{Mistake, Submission, Test, compare};

const INPUT: &str = "MIND.DAT";
const OUTPUT: &str = "MIND.OUT";
/// A test gets its time once more for each so many guesses.
const GUESSES_PER_TIME: f64 = 250.0;
/// A program that runs out of time on this many of the first tests hangs, and is not run on the
/// rest.
const HANGS: usize = 2;
/// An output is read up to this many bytes, and so many more for each byte of the input.
const LEAST_OUTPUT_READ: u64 = 64 * 1024;
const OUTPUT_READ_PER_INPUT_BYTE: u64 = 16;
/// Of a crashed program's stderr.
const KEPT_LINES: usize = 4;

/// How submissions are marked.
pub struct Marker<'a> {
    /// Who runs them.
    pub executor: &'a dyn Executor,
    /// Where their runs are remembered, if anywhere.
    pub cache: Option<&'a Cache>,
    /// Hears how the work is going.
    pub on_event: &'a (dyn Fn(Event) + Sync),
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

/// A submission while it is being marked.
struct Paper<'a> {
    name: &'a str,
    /// Its program, or why it is run no more.
    program: Result<Ready, Message>,
    results: Vec<TestResult>,
}

impl Marker<'_> {
    /// The marks of each submission. Only a fault of a machine is an error.
    pub fn mark(&self, submissions: &[Submission]) -> Result<Vec<Marks>, RunError> {
        let Self {
            executor,
            cache,
            on_event,
            ..
        } = *self;
        let scheduler = Scheduler {
            executor,
            cache,
            probe: None,
            probe_limits: self.limits(0),
            on_event,
        };
        let mut papers = build(&scheduler, submissions)?;
        let (first, others) = self.tests.split_at(HANGS.min(self.tests.len()));
        self.run(&scheduler, &mut papers, first)?;
        for paper in papers
            .iter_mut()
            .filter(|paper| paper.program.is_ok() && !others.is_empty())
        {
            if paper
                .results
                .iter()
                .all(|result| result.verdict == Verdict::Timeout)
            {
                paper.program = Err(msg!(never_ended_first, hangs = HANGS));
            }
        }
        self.run(&scheduler, &mut papers, others)?;
        Ok(papers.into_iter().map(|paper| self.marks(paper)).collect())
    }

    /// Adds the results of `tests` to each paper that has a program.
    fn run(
        &self,
        scheduler: &Scheduler<'_>,
        papers: &mut [Paper<'_>],
        tests: &[Test],
    ) -> Result<(), RunError> {
        let inputs: Vec<Input> = tests.iter().map(input_of).collect();
        let hashes: Vec<String> = inputs
            .iter()
            .map(|input| Key::of(input).to_string())
            .collect();
        let mut requests = Vec::new();
        for program in papers
            .iter()
            .filter_map(|paper| paper.program.as_ref().ok())
        {
            for ((test, input), input_hash) in tests.iter().zip(&inputs).zip(&hashes) {
                let limits = self.limits(test.game.guesses.len());
                let causes = (
                    &program.owner,
                    &program.source_hash,
                    &test.name,
                    input_hash,
                    limits,
                );
                requests.push(Request {
                    program,
                    run: Run { input, limits },
                    causes,
                });
            }
        }
        let mut transcripts = scheduler.run(&requests)?.records.into_iter();
        for paper in papers.iter_mut().filter(|paper| paper.program.is_ok()) {
            let results = tests
                .iter()
                .zip(&mut transcripts)
                .map(|(test, transcript)| self.judge(test, transcript));
            paper.results.extend(results);
        }
        Ok(())
    }

    fn marks(
        &self,
        Paper {
            name,
            program,
            mut results,
        }: Paper<'_>,
    ) -> Marks {
        let not_run = |test: &Test| TestResult {
            test: test.name.clone(),
            verdict: Verdict::NotRun,
            message: None,
            mistake: None,
        };
        results.extend(self.tests[results.len()..].iter().map(not_run));
        let passed = results
            .iter()
            .filter(|result| result.verdict == Verdict::Ok)
            .count();
        Marks {
            name: name.into(),
            passed,
            total: results.len(),
            message: program.err(),
            tests: results,
        }
    }

    fn limits(&self, guesses: usize) -> Limits {
        let cpu = self.time.mul_f64(1.0 + guesses as f64 / GUESSES_PER_TIME);
        Limits {
            cpu,
            wall: 2 * cpu + Duration::from_secs(1),
            memory_mb: self.memory_mb,
        }
    }

    fn judge(
        &self,
        test: &Test,
        Transcript {
            ending,
            log,
            output,
            ..
        }: Transcript,
    ) -> TestResult {
        let output = output.filter(|output| !output.is_empty() || test.game.guesses.is_empty());
        let mistake = output
            .as_ref()
            .and_then(|output| compare(&test.game, output, self.strict, &in_digits));
        let verdict = match (&ending, &output, &mistake) {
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
            Verdict::Crashed
                if !ending.is_bad_address()
                    && let Some(cause) = ending.likely_cause() =>
            {
                Some(msg!(
                    crash_with_cause,
                    crash = last_words(&ending, &log),
                    cause
                ))
            }
            Verdict::Crashed if output.is_none() && log.is_empty() => Some(msg!(
                check_opens_capitals,
                last_words = last_words(&ending, &log),
                input = INPUT,
                output = OUTPUT
            )),
            _ => Some(last_words(&ending, &log)),
        };
        TestResult {
            test: test.name.clone(),
            verdict,
            message,
            mistake: mistake.filter(|_| verdict == Verdict::Wrong),
        }
    }
}

fn build<'s>(
    scheduler: &Scheduler<'_>,
    submissions: &'s [Submission],
) -> Result<Vec<Paper<'s>>, RunError> {
    let program_of = |submission: &'s Submission| {
        Some((submission.name.as_str(), submission.source.as_ref().ok()?))
    };
    let programs: Vec<_> = submissions.iter().filter_map(program_of).collect();
    let mut prepared = scheduler.prepare(&programs)?.into_iter();
    let paper = |submission: &'s Submission| {
        let program = match &submission.source {
            Ok(_) => prepared
                .next()
                .expect("each source was prepared")
                .map_err(|refusal| refusal.message()),
            Err(problem) => Err(Message::verbatim(problem)),
        };
        Paper {
            name: &submission.name,
            program,
            results: Vec::new(),
        }
    };
    Ok(submissions.iter().map(paper).collect())
}

fn input_of(test: &Test) -> Input {
    let input = test.game.input();
    let most_bytes = LEAST_OUTPUT_READ + OUTPUT_READ_PER_INPUT_BYTE * input.len() as u64;
    Input::Batch(Batch {
        input_name: INPUT.into(),
        input,
        output_name: OUTPUT.into(),
        most_bytes,
    })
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
