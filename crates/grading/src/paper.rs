//! Runs programs on every test: as the statement has it, and overlooking a breach where that helps.

use std::collections::BTreeMap;
use std::time::Duration;

use adivina_jobs::{Input, Key, Request, Run, RunError, Scheduler};
use adivina_messages::msg;
use adivina_runner::Limits;
use adivina_submission::{Program, Tolerance};

use crate::attempt::{Attempt, Manner, Setting};
use crate::{Test, TestResult};

/// A test gets its time once more for each so many guesses.
pub(crate) const GUESSES_PER_TIME: f64 = 250.0;
/// On this many of the first tests it shows whether a program hangs, or breaks the statement.
const FIRST_TESTS: usize = 2;

/// What a program may use in a test.
#[derive(Debug, Clone, Copy)]
pub struct Allowed {
    /// The processor time for a short test.
    pub time: Duration,
    /// The memory for any test.
    pub memory_mb: u64,
}

/// One program's results on every test.
pub(crate) struct Paper<'a> {
    pub(crate) as_stated: Attempt<'a>,
    /// If overlooking a breach passes more tests.
    pub(crate) lenient: Option<Attempt<'a>>,
}

pub(crate) struct Examiner<'a> {
    pub(crate) scheduler: Scheduler<'a>,
    pub(crate) tests: &'a [Test],
    pub(crate) allowed: Allowed,
    pub(crate) tolerance: Tolerance,
}

impl Allowed {
    pub(crate) fn limits(self, guesses: usize) -> Limits {
        let cpu = self.time.mul_f64(1.0 + guesses as f64 / GUESSES_PER_TIME);
        Limits {
            cpu,
            wall: 2 * cpu + Duration::from_secs(1),
            memory_mb: self.memory_mb,
        }
    }
}

impl<'a> Paper<'a> {
    /// The attempt that passes most.
    pub(crate) fn best(&self) -> &Attempt<'a> {
        self.lenient.as_ref().unwrap_or(&self.as_stated)
    }
}

impl Examiner<'_> {
    /// A paper for each program, which is given with its owner.
    pub(crate) fn papers<'p>(
        &self,
        programs: &[(&'p str, &'p Program)],
    ) -> Result<Vec<Paper<'p>>, RunError> {
        let (first, others) = self.tests.split_at(FIRST_TESTS.min(self.tests.len()));
        let as_stated =
            |&(owner, program)| Attempt::new(owner, program, Manner::AsStated, self.tolerance);
        let mut attempts: Vec<Attempt<'p>> = programs.iter().map(as_stated).collect();
        self.start(attempts.iter_mut().collect(), first)?;
        let mut trials: Vec<Vec<Attempt<'p>>> = attempts.iter().map(lenient_trials).collect();
        self.start(trials.iter_mut().flatten().collect(), first)?;

        let paper = |(as_stated, trials)| Paper {
            as_stated,
            lenient: first_of_the_best(trials),
        };
        let mut papers: Vec<Paper<'p>> = attempts.into_iter().zip(trials).map(paper).collect();
        let both = papers
            .iter_mut()
            .flat_map(|paper| [&mut paper.as_stated].into_iter().chain(&mut paper.lenient));
        self.finish(both.collect(), others)?;
        for paper in &mut papers {
            paper
                .lenient
                .take_if(|lenient| lenient.passed() <= paper.as_stated.passed());
        }
        Ok(papers)
    }

    /// Builds each, and runs it on the first tests.
    fn start(&self, mut attempts: Vec<&mut Attempt<'_>>, tests: &[Test]) -> Result<(), RunError> {
        let sources: Vec<_> = attempts
            .iter()
            .map(|attempt| (attempt.owner, &attempt.source))
            .collect();
        let prepared = self.scheduler.prepare(&sources)?;
        for (attempt, ready) in attempts.iter_mut().zip(prepared) {
            attempt.ready = Some(ready.map_err(|refusal| refusal.message()));
        }
        self.run(&mut attempts, tests)
    }

    /// Runs those that did not hang on the other tests.
    fn finish(&self, mut attempts: Vec<&mut Attempt<'_>>, tests: &[Test]) -> Result<(), RunError> {
        for attempt in &mut attempts {
            if attempt.runnable().is_some() && attempt.has_only_timed_out() && !tests.is_empty() {
                attempt.ready = Some(Err(msg!(never_ended_first, hangs = FIRST_TESTS)));
            }
        }
        self.run(&mut attempts, tests)?;
        for attempt in attempts {
            let untried = &self.tests[attempt.results.len()..];
            attempt
                .results
                .extend(untried.iter().map(TestResult::not_run));
        }
        Ok(())
    }

    fn run(&self, attempts: &mut [&mut Attempt<'_>], tests: &[Test]) -> Result<(), RunError> {
        let mut inputs: BTreeMap<Setting, Vec<(Input, String)>> = BTreeMap::new();
        for attempt in attempts.iter() {
            let setting = &attempt.setting;
            inputs.entry(setting.clone()).or_insert_with(|| {
                tests
                    .iter()
                    .map(|test| hashed_input(setting, test))
                    .collect()
            });
        }
        let mut requests = Vec::new();
        for attempt in attempts.iter() {
            let Some(program) = attempt.runnable() else {
                continue;
            };
            for (test, (input, input_hash)) in tests.iter().zip(&inputs[&attempt.setting]) {
                let limits = self.allowed.limits(test.game.guesses.len());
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
        let mut transcripts = self.scheduler.run(&requests)?.records.into_iter();
        for attempt in attempts
            .iter_mut()
            .filter(|attempt| attempt.runnable().is_some())
        {
            for (test, transcript) in tests.iter().zip(&mut transcripts) {
                attempt.record(test, transcript);
            }
        }
        Ok(())
    }
}

fn hashed_input(setting: &Setting, test: &Test) -> (Input, String) {
    let input = Input::Batch(setting.batch(test));
    let hash = Key::of(&input).to_string();
    (input, hash)
}

/// The manners that might help a program which has passed none of the first tests.
fn lenient_trials<'p>(as_stated: &Attempt<'p>) -> Vec<Attempt<'p>> {
    if as_stated.passed() > 0 || as_stated.runnable().is_none() {
        return Vec::new();
    }
    // One that spins without looking at stdin would spin again.
    let spins = as_stated.has_only_timed_out() && !as_stated.has_read_stdin;
    let trials = Manner::LENIENT.map(|manner| as_stated.in_manner(manner));
    trials
        .into_iter()
        .filter(|trial| !spins || trial.source != as_stated.source)
        .collect()
}

fn first_of_the_best(trials: Vec<Attempt<'_>>) -> Option<Attempt<'_>> {
    let helpful = trials.into_iter().filter(|trial| trial.passed() > 0);
    helpful.rev().max_by_key(Attempt::passed)
}
