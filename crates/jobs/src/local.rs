//! Builds and runs on this machine.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use adivina_messages::msg;
use adivina_runner::{
    Ending, Files, Limits, MachineFault, Program, Recipe, Runner, Source, Talk, Transcript,
};

use crate::mutex::locked;
use crate::{Cache, Executor, Input, Job, Key, OnOutcome, Outcome, Refusal, Run, RunError};

/// A wait on stdin is seen, not inferred from silence, so a short one is proof enough.
pub const PROBE_PATIENCE: Duration = Duration::from_millis(60);
/// What a shell exits with when it cannot start a command: it may not, or there is none.
const CANNOT_START: [i32; 2] = [126, 127];
/// How long a probe waits for a program that a terminal would do no harm.
const QUICK_PROBE: Duration = Duration::from_secs(2);

/// A runner, with the programs that it has built.
pub struct LocalExecutor<'c> {
    /// Where the programs run.
    pub runner: Arc<Runner>,
    cache: Option<&'c Cache>,
    built: Mutex<HashMap<Key, Arc<OnceLock<Preparation>>>>,
    /// The names of the languages that were suspected after a batch, and found sound.
    sound_languages: Mutex<HashSet<String>>,
}

/// A fault of the machine's, a fault of the program's, or a program that can run.
type Preparation = Result<Result<Arc<Built>, Refusal>, RunError>;

/// A program that can run.
#[derive(Debug)]
pub struct Built {
    /// The program.
    pub program: Program,
    /// What its probe showed.
    pub flushing: Flushing,
    toolchain: String,
}

/// When a program's answers get out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flushing {
    /// Even through a pipe.
    Always,
    /// Only if its stdout is a terminal.
    OnlyToTerminal,
    /// It was not probed, or was too slow to wait for, and a terminal does it no harm.
    Unknown,
}

impl Flushing {
    /// Whether to give it a terminal.
    pub fn needs_terminal(self) -> bool {
        self != Self::Always
    }
}

impl Executor for LocalExecutor<'_> {
    fn is_sandboxed(&self) -> bool {
        self.runner.is_sandboxed()
    }

    fn lacks(&self, source: &Source, limits: Limits) -> Option<MachineFault> {
        self.runner.toolchain(source, limits).err()
    }

    fn carry_out(&self, jobs: &[Job<'_>], on_outcome: &OnOutcome<'_>) -> Result<(), RunError> {
        let (alone, together): (Vec<usize>, Vec<usize>) =
            (0..jobs.len()).partition(|&index| jobs[index].is_alone);
        let report = |&index: &usize| on_outcome(index, self.perform(&jobs[index])?);
        self.runner.map(&together, report)?;
        alone.iter().try_for_each(report)
    }
}

impl<'c> LocalExecutor<'c> {
    /// With a cache, builds last from run to run.
    pub fn new(runner: impl Into<Arc<Runner>>, cache: Option<&'c Cache>) -> Self {
        Self {
            runner: runner.into(),
            cache,
            built: Mutex::default(),
            sound_languages: Mutex::default(),
        }
    }

    /// Does one job on this thread, building its program if that is new.
    pub fn perform(&self, job: &Job<'_>) -> Result<Outcome, RunError> {
        let prepared = self.prepared(job.source, job.source_hash, job.probe, job.probe_limits);
        let built = match prepared.map_err(|error| with_owner(job.owner, error))? {
            Ok(built) => built,
            Err(refusal) => return Ok(Outcome::Refused(refusal)),
        };
        let transcript = match job.run {
            Some(run) => {
                let transcript = self.run(&built, run)?;
                if matches!(run.input, Input::Batch(_)) && transcript.output.is_none() {
                    self.check_language_once(job.source, job.probe_limits)?;
                }
                Some(transcript)
            }
            None => None,
        };
        Ok(Outcome::Done {
            toolchain: built.toolchain.clone(),
            transcript,
        })
    }

    /// Removes every program that is not running, and forgets every failure.
    pub fn forget_programs(&self) {
        locked(&self.built).clear();
    }

    /// Runs a program once.
    pub fn run(&self, built: &Built, run: Run<'_>) -> Result<Transcript, MachineFault> {
        match run.input.clone() {
            Input::Talk(talk) => {
                let terminal = built.flushing.needs_terminal();
                self.runner
                    .talk(&built.program, Talk { terminal, ..talk }, run.limits)
            }
            Input::Batch(batch) => self.runner.batch(&built.program, batch, run.limits),
        }
    }

    /// Builds and probes a program, if that is new. Threads that want the same one wait for the
    /// first.
    pub fn prepared(
        &self,
        source: &Source,
        source_hash: &str,
        probe: Option<&Talk>,
        limits: Limits,
    ) -> Preparation {
        let preparation = locked(&self.built)
            .entry(Key::of(&(source_hash, probe, limits)))
            .or_default()
            .clone();
        preparation
            .get_or_init(|| self.prepare(source, source_hash, probe, limits))
            .clone()
    }

    fn prepare(
        &self,
        source: &Source,
        source_hash: &str,
        probe: Option<&Talk>,
        limits: Limits,
    ) -> Preparation {
        let toolchain = self.runner.toolchain(source, limits)?;
        let causes = (source_hash, &toolchain, self.runner.is_sandboxed());
        let files = match self.build(source, Key::of(&causes), limits)? {
            Ok(files) => files,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let program = self.runner.install(source, &files)?;
        let flushing = match probe {
            Some(talk) => {
                self.flushing(source, &program, talk, Key::of(&(causes, limits)), limits)?
            }
            None => Ok(Flushing::Unknown),
        };
        Ok(flushing.map(|flushing| {
            Arc::new(Built {
                program,
                flushing,
                toolchain,
            })
        }))
    }

    fn build(
        &self,
        source: &Source,
        key: Key,
        limits: Limits,
    ) -> Result<Result<Files, Refusal>, RunError> {
        if let Some(cache) = self.cache
            && let Some(files) = cache.build(key)?
        {
            return Ok(Ok(files));
        }
        let built = self.runner.build(source)?;
        match (&built, self.cache) {
            (Ok(files), Some(cache)) => cache.put_build(key, files)?,
            (Ok(_), None) => {}
            (Err(_), _) => self.check_language(source, limits)?,
        }
        Ok(built.map_err(Refusal::Build))
    }

    fn flushing(
        &self,
        source: &Source,
        program: &Program,
        talk: &Talk,
        key: Key,
        limits: Limits,
    ) -> Result<Result<Flushing, Refusal>, RunError> {
        if let Some(cache) = self.cache
            && let Some(needs_terminal) = cache.needs_terminal(key)?
        {
            return Ok(Ok(if needs_terminal {
                Flushing::Unknown
            } else {
                Flushing::Always
            }));
        }
        let probed = self.probe(source, program, talk, limits)?;
        if let (Ok(found), Some(cache)) = (&probed, self.cache) {
            cache.put_needs_terminal(key, found.needs_terminal())?;
        }
        Ok(probed)
    }

    /// Talks for a few turns, to learn whether the program can start, and whether it needs a
    /// terminal to flush.
    fn probe(
        &self,
        source: &Source,
        program: &Program,
        talk: &Talk,
        limits: Limits,
    ) -> Result<Result<Flushing, Refusal>, MachineFault> {
        // A terminal suits most languages, so there a slow program need not be waited for.
        let shuns_terminal = source
            .language()
            .is_some_and(|language| language.shuns_terminal);
        let may_assume_terminal = source.language().is_some() && !shuns_terminal;
        let wall = if may_assume_terminal {
            limits.wall.min(QUICK_PROBE)
        } else {
            limits.wall
        };
        let try_with = |terminal| {
            let talk = Talk {
                terminal,
                patience: PROBE_PATIENCE,
                ..talk.clone()
            };
            self.runner.talk(program, talk, Limits { wall, ..limits })
        };
        let answers = |transcript: &Transcript| transcript.answers.matches('\n').count();

        let piped = try_with(false)?;
        match (&piped.ending, &source.recipe) {
            (Ending::WaitedForInput, _) if may_assume_terminal => {
                return Ok(Ok(Flushing::OnlyToTerminal));
            }
            (Ending::WallLimit { .. }, _) if may_assume_terminal => {
                return Ok(Ok(Flushing::Unknown));
            }
            // Some systems hide what a program waits for, and then only the clock ends its wait.
            (Ending::WaitedForInput | Ending::WallLimit { .. }, _) => {
                let helps = !shuns_terminal && answers(&try_with(true)?) > answers(&piped);
                return Ok(Ok(if helps {
                    Flushing::OnlyToTerminal
                } else {
                    Flushing::Always
                }));
            }
            _ if answers(&piped) > 0 => {}
            (Ending::Exited(status), Recipe::Commands { .. }) if CANNOT_START.contains(status) => {
                return Ok(Err(Refusal::Start(piped.log)));
            }
            (_, Recipe::Launcher { .. }) => {
                return Err(MachineFault::new(
                    msg!(built_oracle_cannot, log = piped.log),
                    msg!(check_limits_leave),
                ));
            }
            _ => self.check_language(source, limits)?,
        }
        Ok(Ok(Flushing::Always))
    }

    /// A program is blamed only once a correct one in its language has worked here.
    fn check_language(&self, source: &Source, limits: Limits) -> Result<(), MachineFault> {
        match source.language() {
            Some(language) => self.runner.check_language(language, limits),
            None => Ok(()),
        }
    }

    fn check_language_once(&self, source: &Source, limits: Limits) -> Result<(), MachineFault> {
        let Some(language) = source.language() else {
            return Ok(());
        };
        if !locked(&self.sound_languages).contains(&language.name) {
            self.runner.check_language(language, limits)?;
            locked(&self.sound_languages).insert(language.name.clone());
        }
        Ok(())
    }
}

/// Says whose program a fault of the machine came up with, unless it names a file.
fn with_owner(owner: &str, error: RunError) -> RunError {
    match error {
        RunError::Machine(MachineFault(mut problem)) if problem.file.is_none() => {
            problem.message = msg!(fault_with_program_of, owner, message = problem.message);
            MachineFault(problem).into()
        }
        other => other,
    }
}
