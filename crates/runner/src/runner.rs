//! Builds programs and runs them, several at a time.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError, RwLock};
use std::time::Duration;
use std::{fs, thread};

use adivina_messages::{Message, msg};

use crate::build_cache::{self, BuildCaches};
use crate::disk::remove_folder;
use crate::keeper::{Keeper, Order, Work, cores};
use crate::mutex::locked;
use crate::plan::Plan;
use crate::slots::Slots;
use crate::toolbox::{LAUNCHER, Toolbox, Tools};
use crate::{
    Batch, BuildFailure, Ending, Files, Language, Limits, MachineFault, Pattern, Program, Recipe,
    Setup, Source, Talk, Transcript, host, load, sandbox,
};

const BUILD_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    wall: Duration::from_secs(300),
    memory_mb: 2048,
};
/// How many sleeping programs may be left to their limits while others take their processors.
const MOST_SLEEPERS: usize = 32;
/// How long a language's sample may wait on stdin while it owes an answer.
const SAMPLE_PATIENCE: Duration = Duration::from_millis(200);
/// What the sandbox's trial exits with when it cannot read the secret.
const WAS_KEPT_OUT: i32 = 7;

/// A program's folder or a scratch folder, at the start of a path.
static OWN_FOLDER: Pattern =
    Pattern::new(r"(?:/[\w.-]+)*/adivina-\w+/(?:program-\d+|scratch(?:/project)?)/(?:\./)?");

/// Builds and runs programs. All that it made is removed when it is dropped, or when this process
/// dies.
pub struct Runner {
    setup: Setup,
    cores: Vec<usize>,
    low_limits_told: Mutex<BTreeSet<String>>,
    slots: Slots,
    /// Shared by ordinary runs, and had whole by one that must be alone.
    machine: RwLock<()>,
    sleepers: AtomicUsize,
    folders_made: AtomicUsize,
    toolbox: Toolbox,
    caches: BuildCaches,
    idle_keepers: Mutex<Vec<Keeper>>,
    /// Owns the folder that holds the programs. Declared last, so that it ends after the other
    /// keepers.
    folder_keeper: Keeper,
}

impl Runner {
    /// Opens a runner, after trying its sandbox.
    pub fn open(mut setup: Setup) -> Result<Self, MachineFault> {
        host::lift_limits();
        let folder_keeper = Keeper::start(&setup.launcher, None)?;
        setup.secrets.push(folder_keeper.folder().to_owned());
        setup.secrets = setup
            .secrets
            .iter()
            .filter_map(|path| path.canonicalize().ok())
            .collect();
        let runner = Self {
            cores: cores(),
            low_limits_told: Mutex::default(),
            machine: RwLock::default(),
            slots: Slots::new(setup.jobs.get()),
            sleepers: AtomicUsize::new(0),
            folders_made: AtomicUsize::new(0),
            toolbox: Toolbox::default(),
            caches: BuildCaches::default(),
            idle_keepers: Mutex::default(),
            folder_keeper,
            setup,
        };
        if runner.setup.sandboxed {
            runner.try_sandbox().map_err(|reason| {
                let help = msg!(needs_linux_later);
                MachineFault::new(msg!(sandbox_not_available, reason), help)
            })?;
        }
        Ok(runner)
    }

    /// Whether programs are confined.
    pub fn is_sandboxed(&self) -> bool {
        self.setup.sandboxed
    }

    /// A text that changes whenever the tools or the commands for `source` do, or this shell cannot
    /// grant it `limits`.
    pub fn toolchain(&self, source: &Source, limits: Limits) -> Result<String, MachineFault> {
        let plan = source.plan();
        let tools = self.tools(source, &plan)?;
        let low_limits = host::low_limits(limits, tools.reserve_mb());
        let identities: Vec<String> = tools
            .by_name
            .into_values()
            .map(|tool| tool.identity)
            .chain(low_limits)
            .collect();
        Ok(format!(
            "{}: {} / {}",
            identities.join(", "),
            plan.build.join(" "),
            plan.run.join(" ")
        ))
    }

    /// The files that building `source` leaves, or else why it does not build, for its author.
    pub fn build(&self, source: &Source) -> Result<Result<Files, BuildFailure>, MachineFault> {
        let plan = source.plan();
        let files = match source.files_to_build(&plan) {
            Ok(files) => files,
            Err(failure) => return Ok(Err(failure)),
        };
        if plan.build.is_empty() {
            return Ok(Ok(files));
        }
        let built = self.build_by(&plan.build, source, &plan, &files)?;
        if matches!(built, Err(BuildFailure::Failed(_))) && !plan.build_otherwise.is_empty() {
            // If this fails too, the first build's words are the ones to show.
            let otherwise = self.build_by(&plan.build_otherwise, source, &plan, &files)?;
            return Ok(otherwise.or(built));
        }
        Ok(built)
    }

    fn build_by(
        &self,
        command: &[String],
        source: &Source,
        plan: &Plan,
        files: &Files,
    ) -> Result<Result<Files, BuildFailure>, MachineFault> {
        let tools = self.tools(source, plan)?;
        let cache = self
            .caches
            .of(&tools, |language| self.build_sample(language))?;
        let builder = Program::new(self.unpack(files)?, command.to_vec(), true, source, tools);
        files
            .backdate_binaries(&builder.folder)
            .map_err(MachineFault::running)?;
        cache
            .unpack(&builder.folder)
            .map_err(MachineFault::running)?;
        let Transcript { ending, log, .. } =
            without_our_folders(self.run(&builder, Work::Build, BUILD_LIMITS)?);
        // A build that has no cache, or has spoilt its own, loses nothing by this.
        let _ = remove_folder(&builder.folder.join(build_cache::FOLDER));
        Ok(match ending {
            Ending::Exited(0) => builder
                .files()?
                .ok_or(BuildFailure::TooLarge(log))
                .and_then(Files::checked),
            Ending::CpuLimit | Ending::WallLimit { .. } => Err(BuildFailure::TooSlow(log)),
            Ending::MemoryLimit | Ending::ResourceLimit => Err(BuildFailure::TooLarge(log)),
            _ => Err(BuildFailure::Failed(log)),
        })
    }

    /// All that building the sample leaves, whether or not that goes well.
    fn build_sample(&self, language: &Language) -> Result<Files, MachineFault> {
        let source = language.sample_source();
        let plan = source.plan();
        let tools = self.tools(&source, &plan)?;
        let builder = Program::new(
            self.unpack(&source.files)?,
            plan.build,
            true,
            &source,
            tools,
        );
        self.run(&builder, Work::Build, BUILD_LIMITS)?;
        Ok(builder.files()?.unwrap_or_default())
    }

    /// Makes the files that [`Runner::build`] gave for `source` ready to run.
    pub fn install(&self, source: &Source, built: &Files) -> Result<Program, MachineFault> {
        let plan = source.plan();
        let tools = self.tools(source, &plan)?;
        let launcher =
            matches!(source.recipe, Recipe::Launcher { .. }).then(|| LAUNCHER.to_owned());
        let command = launcher.into_iter().chain(plan.run).collect();
        Ok(Program::new(
            self.unpack(built)?,
            command,
            plan.forks,
            source,
            tools,
        ))
    }

    /// Starts `program` afresh in a new scratch folder, and talks to it.
    pub fn talk(
        &self,
        program: &Program,
        talk: Talk,
        limits: Limits,
    ) -> Result<Transcript, MachineFault> {
        self.run(program, Work::Talk(talk), limits)
            .map(without_our_folders)
    }

    /// Runs `program` to its end in a new scratch folder.
    pub fn batch(
        &self,
        program: &Program,
        batch: Batch,
        limits: Limits,
    ) -> Result<Transcript, MachineFault> {
        self.run(program, Work::Batch(batch), limits)
            .map(without_our_folders)
    }

    /// Whether a tool that [`Source::tools`] names is installed.
    pub fn has_tool(&self, name: &str) -> bool {
        self.toolbox.find(name).is_some()
    }

    /// How many programs it can have running now: one for each job, and those that are asleep.
    pub fn room(&self) -> usize {
        self.setup.jobs.get() + self.sleepers.load(Ordering::Relaxed).min(MOST_SLEEPERS)
    }

    /// Checks that a sound program in `language` builds and answers, before a failure is blamed on
    /// an author.
    pub fn check_language(&self, language: &Language, limits: Limits) -> Result<(), MachineFault> {
        let broken = |log: Message| {
            let message = msg!(even_correct_program, name = language.name, log);
            MachineFault::new(message, msg!(check_language_fully))
        };
        let source = language.sample_source();
        let built = self
            .build(&source)?
            .map_err(|failure| broken(failure.message()))?;
        let program = self.install(&source, &built)?;
        let talk = Talk {
            questions: "7\n".into(),
            farewell: "0\n".into(),
            patience: SAMPLE_PATIENCE,
            terminal: true,
        };
        let transcript = self.talk(&program, talk, limits)?;
        if transcript.ending == Ending::Answered {
            Ok(())
        } else {
            Err(broken(Message::verbatim(&transcript.log)))
        }
    }

    /// Applies `work`, which may run programs, to every item, in parallel. It stops early at an
    /// error.
    pub fn map<T: Sync, R: Send, E: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Result<R, E> + Sync,
    ) -> Result<Vec<R>, E> {
        let next = AtomicUsize::new(0);
        let worker = || {
            let mut results = Vec::new();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(item) = items.get(index) else {
                    return Ok(results);
                };
                match work(item) {
                    Ok(result) => results.push((index, result)),
                    Err(error) => {
                        // The other workers then find nothing left.
                        next.store(items.len(), Ordering::Relaxed);
                        return Err(error);
                    }
                }
            }
        };
        let threads = items.len().min(self.setup.jobs.get() + MOST_SLEEPERS);
        let shares: Vec<Vec<(usize, R)>> = thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(worker)).collect();
            let join = |worker: thread::ScopedJoinHandle<'_, _>| {
                worker
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            };
            workers.into_iter().map(join).collect::<Result<_, E>>()
        })?;
        let mut results: Vec<(usize, R)> = shares.into_iter().flatten().collect();
        results.sort_by_key(|&(index, _)| index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    /// A run that load cut short never counts. It is tried again alone, on a core that is seen to
    /// be quiet.
    fn run(
        &self,
        program: &Program,
        work: Work,
        limits: Limits,
    ) -> Result<Transcript, MachineFault> {
        const STARVED: Ending = Ending::WallLimit { starved: true };
        let mut order = program.order(work, limits, self.setup.sandboxed);
        self.tell_of_low_limits(&order);
        let mut transcript = self.run_beside_others(&mut order)?;
        if transcript.ending != STARVED {
            return Ok(transcript);
        }
        let _alone = self.machine.write().unwrap_or_else(PoisonError::into_inner);
        let core = load::quiet_core(&self.cores)?;
        if !program.seems_starved.load(Ordering::Relaxed) {
            order.core = Some(core);
            transcript = self.hand_to_keeper(&order, || {})?;
        }
        if transcript.ending == STARVED {
            if !load::is_quiet(core) {
                return Err(load::too_busy());
            }
            program.seems_starved.store(true, Ordering::Relaxed);
            transcript.ending = Ending::WallLimit { starved: false };
        }
        Ok(transcript)
    }

    /// Not for a build, which seldom needs all of its limits and is not stored if it fails.
    fn tell_of_low_limits(&self, order: &Order) {
        for limit in host::low_limits(order.limits, order.reserve_mb) {
            if !order.is_build() && locked(&self.low_limits_told).insert(limit.clone()) {
                (self.setup.on_low_limit)(&limit);
            }
        }
    }

    fn run_beside_others(&self, order: &mut Order) -> Result<Transcript, MachineFault> {
        let slot = self.slots.take();
        let _shared = self.machine.read().unwrap_or_else(PoisonError::into_inner);
        // With cores to spare, the system's own choice also avoids those that others are using.
        if self.setup.jobs.get() >= self.cores.len() && !self.cores.is_empty() {
            order.core = Some(self.cores[slot.number % self.cores.len()]);
        }
        let mut slot = Some(slot);
        let transcript = self.hand_to_keeper(order, || {
            if slot.take().is_some() {
                self.sleepers.fetch_add(1, Ordering::Relaxed);
            }
        });
        if slot.is_none() {
            self.sleepers.fetch_sub(1, Ordering::Relaxed);
        }
        transcript
    }

    fn hand_to_keeper(
        &self,
        order: &Order,
        on_asleep: impl FnMut(),
    ) -> Result<Transcript, MachineFault> {
        let idle = locked(&self.idle_keepers).pop();
        let mut keeper = match idle {
            Some(keeper) => keeper,
            None => Keeper::start(&self.setup.launcher, Some(self.folder_keeper.folder()))?,
        };
        let transcript = keeper.run(order, on_asleep)?;
        locked(&self.idle_keepers).push(keeper);
        Ok(transcript)
    }

    fn tools(&self, source: &Source, plan: &Plan) -> Result<Tools, MachineFault> {
        self.toolbox.tools(source, plan, &self.setup)
    }

    fn unpack(&self, files: &Files) -> Result<PathBuf, MachineFault> {
        let number = self.folders_made.fetch_add(1, Ordering::Relaxed);
        let folder = self
            .folder_keeper
            .folder()
            .join(format!("program-{number}"));
        fs::create_dir(&folder)
            .and_then(|()| files.unpack(&folder))
            .map_err(MachineFault::running)?;
        Ok(folder)
    }

    /// Some kernels accept a sandbox without enforcing it, so a real child must fail to read a real
    /// file.
    fn try_sandbox(&self) -> Result<(), Message> {
        sandbox::landlock_version()?;
        let secret = self
            .unpack(&Files::single("secret", ""))
            .map_err(|fault| fault.0.message)?
            .join("secret");
        let run = format!(
            "if true < {}; then exit 0; else exit {WAS_KEPT_OUT}; fi",
            quoted(&secret)
        );
        let source = Source {
            files: Files::default(),
            recipe: Recipe::Commands { build: None, run },
        };
        let transcript = self
            .install(&source, &source.files)
            .and_then(|program| self.run(&program, Work::Build, BUILD_LIMITS));
        let Transcript { ending, log, .. } = transcript.map_err(|fault| fault.0.message)?;
        match ending {
            Ending::Exited(WAS_KEPT_OUT) => Ok(()),
            Ending::Exited(0) => Err(msg!(kernel_does_not)),
            _ => Err(msg!(shell_cannot_run, log)),
        }
    }
}

/// Takes our folders out of the log, where they mean nothing to whoever reads a traceback.
fn without_our_folders(mut transcript: Transcript) -> Transcript {
    // Most plays print nothing, and need not wait for the pattern to be compiled.
    if !transcript.log.is_empty() {
        let log = OWN_FOLDER
            .regex()
            .replace_all(transcript.log.as_bytes(), b"");
        transcript.log = String::from_utf8_lossy(&log).into_owned();
    }
    transcript
}

fn quoted(path: &Path) -> String {
    shlex::try_quote(&path.to_string_lossy())
        .map(String::from)
        .unwrap_or_default()
}
