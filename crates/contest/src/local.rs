//! Builds and plays on this machine.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use adivina_messages::msg;
use adivina_oracle::Number;
use adivina_runner::{Ending, Limits, MachineFault, Program, Recipe, Source, Talk, Transcript, Workshop};

use crate::play::{limits_of, talk_of};
use crate::store::Key;
use crate::{ContestError, Crew, OnOutcome, Outcome, Play, Refusal, Store, Task};

const PROBE_NUMBERS: [i64; 13] = [1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233];
/// A wait on stdin is seen, not inferred from silence, so a short one is proof enough.
pub(crate) const PROBE_PATIENCE: Duration = Duration::from_millis(60);
const QUICK_PROBE: Duration = Duration::from_secs(2);

/// A workshop, with the programs that it has built.
pub struct LocalCrew<'s> {
    /// Where the programs run.
    pub workshop: Workshop,
    store: Option<&'s Store>,
    built: Mutex<HashMap<Key, Arc<OnceLock<Preparation>>>>,
}

type Preparation = Result<Result<Arc<Built>, Refusal>, ContestError>;

/// A program that can play.
#[derive(Debug)]
pub(crate) struct Built {
    pub(crate) program: Program,
    pub(crate) flushing: Flushing,
    toolchain: String,
}

/// When a program's answers get out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flushing {
    Always,
    OnlyToTerminal,
    /// It was too slow to wait for, and a terminal does it no harm.
    Unknown,
}

impl Flushing {
    pub(crate) fn needs_terminal(self) -> bool {
        self != Self::Always
    }
}

impl Crew for LocalCrew<'_> {
    fn is_sandboxed(&self) -> bool {
        self.workshop.is_sandboxed()
    }

    fn carry_out(&self, tasks: &[Task<'_>], on_outcome: &OnOutcome<'_>) -> Result<(), ContestError> {
        let (alone, together): (Vec<usize>, Vec<usize>) =
            (0..tasks.len()).partition(|&index| tasks[index].is_alone);
        let report = |&index: &usize| on_outcome(index, self.perform(&tasks[index])?);
        self.workshop.map(&together, report)?;
        alone.iter().try_for_each(report)
    }
}

impl<'s> LocalCrew<'s> {
    /// With a store, builds last from run to run.
    pub fn new(workshop: Workshop, store: Option<&'s Store>) -> Self {
        Self { workshop, store, built: Mutex::default() }
    }

    /// Does one task on this thread, building its program if that is new.
    pub fn perform(&self, task: &Task<'_>) -> Result<Outcome, ContestError> {
        let prepared =
            self.prepared(task.source, task.source_hash, task.limits).map_err(|error| match error {
                ContestError::Machine(MachineFault(mut problem)) if problem.file.is_none() => {
                    problem.message = msg!(for_word, player = task.player, message = problem.message);
                    MachineFault(problem).into()
                }
                other => other,
            });
        let built = match prepared? {
            Ok(built) => built,
            Err(refusal) => return Ok(Outcome::Refused(refusal)),
        };
        let play = task.numbers.map(|numbers| self.play(&built, numbers, task.limits)).transpose()?;
        Ok(Outcome::Done { toolchain: built.toolchain.clone(), play: play.as_ref().map(Play::new) })
    }

    /// Removes every program that is not playing, and forgets every failure.
    pub fn forget_programs(&self) {
        self.built().clear();
    }

    pub(crate) fn play(
        &self,
        built: &Built,
        numbers: &[Number],
        limits: Limits,
    ) -> Result<Transcript, MachineFault> {
        self.workshop.talk(
            &built.program,
            talk_of(numbers, built.flushing.needs_terminal()),
            limits_of(numbers.len(), limits),
        )
    }

    /// Threads that want the same program wait for the first to prepare it.
    pub(crate) fn prepared(&self, source: &Source, source_hash: &str, limits: Limits) -> Preparation {
        let preparation = self.built().entry(Key::of(&(source_hash, limits))).or_default().clone();
        preparation.get_or_init(|| self.prepare(source, source_hash, limits)).clone()
    }

    fn built(&self) -> MutexGuard<'_, HashMap<Key, Arc<OnceLock<Preparation>>>> {
        self.built.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn prepare(&self, source: &Source, source_hash: &str, limits: Limits) -> Preparation {
        let toolchain = self.workshop.toolchain(source, limits)?;
        let causes = (source_hash, &toolchain, self.workshop.is_sandboxed());
        let (build_key, probe_key) = (Key::of(&causes), Key::of(&(causes, limits)));

        let files = match self.store.map_or(Ok(None), |store| store.build(build_key))? {
            Some(files) => files,
            None => match self.workshop.build(source)? {
                Ok(files) => {
                    self.store.map_or(Ok(()), |store| store.put_build(build_key, &files))?;
                    files
                }
                Err(failure) => {
                    self.check_language(source, limits)?;
                    return Ok(Err(Refusal::Build(failure)));
                }
            },
        };
        let program = self.workshop.install(source, &files)?;
        let flushing = match self.store.map_or(Ok(None), |store| store.needs_terminal(probe_key))? {
            Some(true) => Flushing::Unknown,
            Some(false) => Flushing::Always,
            None => match self.probe(source, &program, limits)? {
                Ok(found) => {
                    self.store.map_or(Ok(()), |store| {
                        store.put_needs_terminal(probe_key, found.needs_terminal())
                    })?;
                    found
                }
                Err(refusal) => return Ok(Err(refusal)),
            },
        };
        Ok(Ok(Arc::new(Built { program, flushing, toolchain })))
    }

    /// Plays a few turns, to learn whether the program can start, and whether it needs a terminal to flush.
    fn probe(
        &self,
        source: &Source,
        program: &Program,
        limits: Limits,
    ) -> Result<Result<Flushing, Refusal>, MachineFault> {
        // A terminal suits every language of the table, so there a slow program need not be waited for.
        // But Node's `readline` echoes its input to one, which would pass for an answer.
        let is_node = source.language().is_some_and(|language| language.name == "JavaScript");
        let may_assume_terminal = source.language().is_some() && !is_node;
        let wall = if may_assume_terminal { limits.wall.min(QUICK_PROBE) } else { limits.wall };
        let try_with = |terminal| {
            let talk = talk_of(&PROBE_NUMBERS.map(Number::wrapping), terminal);
            self.workshop.talk(program, Talk { patience: PROBE_PATIENCE, ..talk }, Limits { wall, ..limits })
        };
        let answers = |transcript: &Transcript| transcript.answers.matches('\n').count();

        let piped = try_with(false)?;
        match (&piped.ending, &source.recipe) {
            (Ending::WaitedForInput, _) if may_assume_terminal => return Ok(Ok(Flushing::OnlyToTerminal)),
            (Ending::WallLimit { .. }, _) if may_assume_terminal => return Ok(Ok(Flushing::Unknown)),
            // Some systems hide what a program waits for, and then only the clock ends its wait.
            (Ending::WaitedForInput | Ending::WallLimit { .. }, _) => {
                let helps = !is_node && answers(&try_with(true)?) > answers(&piped);
                return Ok(Ok(if helps { Flushing::OnlyToTerminal } else { Flushing::Always }));
            }
            _ if answers(&piped) > 0 => {}
            (Ending::Exited(126 | 127), Recipe::Commands { .. }) => {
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

    fn check_language(&self, source: &Source, limits: Limits) -> Result<(), MachineFault> {
        source.language().map_or(Ok(()), |language| self.workshop.check_language(language, limits))
    }
}
