//! Decides which jobs are needed, and which must be tried again. An executor does them.

use std::collections::HashSet;
use std::sync::OnceLock;

use adivina_messages::msg;
use adivina_runner::{Ending, Limits, MachineFault, Source, Talk};
use serde::Serialize;

use crate::{Cache, Executor, Job, Key, Outcome, Record, Refusal, Run, RunError};

/// How the work is going.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// This many programs are about to be built.
    Building(usize),
    /// This many runs are about to be made.
    Running(usize),
    /// This many runs ran out of time by the clock or were killed, and may be tried again alone.
    Retrying(usize),
    /// One of those is done.
    Step,
}

/// Has programs built and run.
pub struct Scheduler<'a> {
    /// Who does the work.
    pub executor: &'a dyn Executor,
    /// Where runs are remembered, if anywhere.
    pub cache: Option<&'a Cache>,
    /// Each job's [`Job::probe`].
    pub probe: Option<Talk>,
    /// Each job's [`Job::probe_limits`].
    pub probe_limits: Limits,
    /// Hears how the work is going.
    pub on_event: &'a (dyn Fn(Event) + Sync),
}

/// A program that builds, and can run.
#[derive(Debug)]
pub struct Ready {
    /// Whose it is.
    pub owner: String,
    /// A hash of its source.
    pub source_hash: String,
    source: Source,
    toolchain: String,
}

/// A run that is wanted.
pub struct Request<'a, Causes> {
    /// The program.
    pub program: &'a Ready,
    /// Its input and limits.
    pub run: Run<'a>,
    /// Stands for the owner, the program, the input and the limits. Requests with the same causes
    /// are the same run.
    pub causes: Causes,
}

/// What came of some requests.
#[derive(Debug)]
pub struct Records<R> {
    /// One for each request, in their order.
    pub records: Vec<R>,
    /// How many of them were taken from the cache.
    pub reused: usize,
}

impl Scheduler<'_> {
    /// Builds programs, each given with its owner. For each that cannot run, it gives the reason.
    pub fn prepare(
        &self,
        programs: &[(&str, &Source)],
    ) -> Result<Vec<Result<Ready, Refusal>>, RunError> {
        (self.on_event)(Event::Building(programs.len()));
        let hashes: Vec<String> = programs.iter().map(|(_, source)| source.hash()).collect();
        let with_hashes = programs.iter().zip(&hashes);
        let jobs: Vec<Job<'_>> = with_hashes
            .map(|(&(owner, source), hash)| self.build_job(owner, source, hash))
            .collect();
        self.gather(&jobs, |index, outcome| {
            let Job {
                owner,
                source,
                source_hash,
                ..
            } = jobs[index];
            Ok(match outcome {
                Outcome::Done { toolchain, .. } => Ok(Ready {
                    owner: owner.into(),
                    source_hash: source_hash.into(),
                    source: source.clone(),
                    toolchain,
                }),
                Outcome::Refused(refusal) => Err(refusal),
            })
        })
    }

    /// Makes each run that the cache lacks.
    pub fn run<R: Record, C: Serialize + Sync>(
        &self,
        requests: &[Request<'_, C>],
    ) -> Result<Records<R>, RunError> {
        let cached: Vec<Option<R>> = requests
            .iter()
            .map(|request| self.cached(request))
            .collect::<Result<_, _>>()?;
        let due: Vec<&Request<'_, C>> = requests
            .iter()
            .zip(&cached)
            .filter(|(_, record)| record.is_none())
            .map(|(request, _)| request)
            .collect();
        (self.on_event)(Event::Running(due.len()));
        let mut made = self.attempt(&due, false)?;
        self.settle_doubts(&due, &mut made)?;

        let mut made = made.into_iter().map(|(_, record)| record);
        let records = cached
            .into_iter()
            .filter_map(|record| record.or_else(|| made.next()))
            .collect();
        Ok(Records {
            records,
            reused: requests.len() - due.len(),
        })
    }

    fn cached<R: Record>(
        &self,
        request: &Request<'_, impl Serialize>,
    ) -> Result<Option<R>, RunError> {
        let Some(cache) = self.cache else {
            return Ok(None);
        };
        cache.record(
            self.key(request, &request.program.toolchain),
            request.run.input,
        )
    }

    /// Each request's record, with its key. Those that are not in doubt are kept as they come.
    fn attempt<R: Record, C: Serialize + Sync>(
        &self,
        requests: &[&Request<'_, C>],
        is_alone: bool,
    ) -> Result<Vec<(Key, R)>, RunError> {
        let jobs: Vec<Job<'_>> = requests
            .iter()
            .map(|request| self.run_job(request, is_alone))
            .collect();
        self.gather(&jobs, |index, outcome| {
            let Outcome::Done {
                toolchain,
                transcript: Some(transcript),
            } = outcome
            else {
                let message = msg!(builds_one_worker, player = jobs[index].owner);
                return Err(MachineFault::new(message, msg!(give_every_worker)).into());
            };
            let key = self.key(requests[index], &toolchain);
            let record = R::of(transcript);
            if !is_doubtful(&record) {
                self.keep(key, &record)?;
            }
            Ok((key, record))
        })
    }

    /// Makes each doubtful run again, alone. Once a program has also failed so alone, such failures
    /// are its own doing, and making them all again would cost hours.
    fn settle_doubts<R: Record, C: Serialize + Sync>(
        &self,
        requests: &[&Request<'_, C>],
        made: &mut [(Key, R)],
    ) -> Result<(), RunError> {
        let doubtful: Vec<_> = requests
            .iter()
            .zip(made)
            .filter(|(_, (_, record))| is_doubtful(record))
            .collect();
        let mut fail_alone = HashSet::new();
        (self.on_event)(Event::Retrying(doubtful.len()));
        for (&request, (key, record)) in doubtful {
            let owner = &request.program.owner;
            if fail_alone.contains(owner) {
                (self.on_event)(Event::Step);
            } else {
                (*key, *record) = self.attempt(&[request], true)?.remove(0);
                if is_doubtful(record) {
                    fail_alone.insert(owner);
                }
            }
            self.keep(*key, record)?;
        }
        Ok(())
    }

    fn build_job<'j>(
        &'j self,
        owner: &'j str,
        source: &'j Source,
        source_hash: &'j str,
    ) -> Job<'j> {
        Job {
            id: Key::of(&(owner, source_hash, self.probe_limits)).to_string(),
            owner,
            source,
            source_hash,
            probe: self.probe.as_ref(),
            probe_limits: self.probe_limits,
            run: None,
            is_alone: false,
        }
    }

    fn run_job<'j>(&'j self, request: &Request<'j, impl Serialize>, is_alone: bool) -> Job<'j> {
        let Ready {
            owner,
            source,
            source_hash,
            ..
        } = request.program;
        let id = Key::of(&(&request.causes, is_alone)).to_string();
        Job {
            id,
            run: Some(request.run),
            is_alone,
            ..self.build_job(owner, source, source_hash)
        }
    }

    /// What `take` makes of each job's outcome, in the order of the jobs.
    fn gather<T: Send + Sync>(
        &self,
        jobs: &[Job<'_>],
        take: impl Fn(usize, Outcome) -> Result<T, RunError> + Sync,
    ) -> Result<Vec<T>, RunError> {
        let taken: Vec<OnceLock<T>> = jobs.iter().map(|_| OnceLock::new()).collect();
        self.executor.carry_out(jobs, &|index, outcome| {
            let value = take(index, outcome)?;
            taken[index].get_or_init(|| value);
            (self.on_event)(Event::Step);
            Ok(())
        })?;
        Ok(taken
            .into_iter()
            .map(|value| value.into_inner().expect("an executor reports every job"))
            .collect())
    }

    fn key(&self, request: &Request<'_, impl Serialize>, toolchain: &str) -> Key {
        Key::of(&(&request.causes, toolchain, self.executor.is_sandboxed()))
    }

    fn keep(&self, key: Key, record: &impl Record) -> Result<(), RunError> {
        match self.cache {
            Some(cache) => cache.put_record(key, record),
            None => Ok(()),
        }
    }
}

/// Whether the machine may have ended it: by being slow, or by killing it for want of memory.
fn is_doubtful(record: &impl Record) -> bool {
    matches!(*record.ending(), Ending::WallLimit { .. } | Ending::KILLED)
}
