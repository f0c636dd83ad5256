//! A contest's folder while it is served, and the threads that work on it.

mod bell;
mod checking;
mod playing;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use adivina_contest::{Contest, Ladder, Settings, private_folder, require_contest};
use adivina_jobs::{Executor, RunError, cannot_write};
use adivina_messages::msg;
use adivina_runner::{MachineFault, Runner};
use adivina_submission::list;
use adivina_text::Problem;

use self::bell::Bell;
pub(crate) use self::checking::{ALLOWED, FULL_MARK};
pub(crate) use self::playing::Progress;
use crate::lock::locked;
use crate::server::Log;
use crate::store::Store;
use crate::throttle::Throttle;

/// Beyond one for each job, so that a few programs that sleep hold up nobody.
const SPARE_CHECKERS: usize = 2;
/// How soon the ladder notices what a command or a person has changed.
const LADDER_PATIENCE: Duration = Duration::from_secs(2);

/// Opens a runner from which these places are hidden.
pub type OpenRunner = Box<dyn Fn(Vec<PathBuf>) -> Result<Runner, MachineFault> + Send + Sync>;
/// Opens the workers' executor for a run.
pub type Cluster = Box<dyn Fn() -> Result<Box<dyn Executor>, RunError> + Send + Sync>;

/// A contest to serve.
pub struct ClubOptions {
    /// Its folder.
    pub folder: PathBuf,
    /// The runners must be sandboxed.
    pub open_runner: OpenRunner,
    /// Who plays the contest, if not this machine.
    pub cluster: Option<Cluster>,
    /// Whether it is a new demo, to be played and published at once.
    pub is_demo: bool,
}

pub(crate) struct Club {
    pub(crate) folder: PathBuf,
    pub(crate) store: Store,
    pub(crate) throttle: Throttle,
    /// Rung when there may be an upload to check.
    pub(crate) arrivals: Bell,
    /// Rung when an entry has been filed.
    filings: Bell,
    /// The last that could be read.
    settings: Mutex<Settings>,
    ladder: Mutex<Arc<Ladder>>,
    progress: Mutex<Progress>,
    runner: Arc<Runner>,
    open_runner: OpenRunner,
    cluster: Option<Cluster>,
    log: Log,
    /// Its lock keeps a second site out of the folder.
    _only_site: File,
}

impl Club {
    pub(crate) fn start(options: ClubOptions, log: Log) -> Result<Arc<Self>, RunError> {
        require_contest(&options.folder)?;
        let folder = options
            .folder
            .canonicalize()
            .map_err(|error| Problem::unreadable(&options.folder, &error))?;
        let settings = Settings::read(&folder)?;
        let runner = (options.open_runner)(Contest::secrets_in(&folder))?;
        let club = Arc::new(Self {
            store: Store::open(&folder)?,
            _only_site: claim(&folder)?,
            folder,
            throttle: Throttle::default(),
            arrivals: Bell::default(),
            filings: Bell::default(),
            settings: settings.into(),
            ladder: Mutex::default(),
            progress: Mutex::default(),
            runner: runner.into(),
            open_runner: options.open_runner,
            cluster: options.cluster,
            log,
        });
        club.sweep()?;
        club.store.resume()?;
        club.store.retry_stalled()?;
        for _ in 0..club.runner.room() + SPARE_CHECKERS {
            club.spawn(Self::check_uploads);
        }
        club.spawn(Self::keep_ladder);
        Ok(club)
    }

    /// While the organiser is editing `contest.toml`, uploads go on under the settings that it had.
    pub(crate) fn settings(&self) -> Settings {
        let mut latest = locked(&self.settings);
        if let Ok(settings) = Settings::read(&self.folder) {
            *latest = settings;
        }
        latest.clone()
    }

    pub(crate) fn ladder(&self) -> Arc<Ladder> {
        locked(&self.ladder).clone()
    }

    pub(crate) fn upload_folder(&self, id: &str) -> PathBuf {
        private_folder(&self.folder).join("uploads").join(id)
    }

    fn spawn(self: &Arc<Self>, work: impl FnOnce(&Self) + Send + 'static) {
        let club = self.clone();
        thread::spawn(move || work(&club));
    }

    /// Removes what was still arriving when the site last stopped.
    fn sweep(&self) -> Result<(), MachineFault> {
        for (id, folder) in list(&self.upload_folder("")).unwrap_or_default() {
            if self.store.upload(&id)?.is_none() {
                fs::remove_dir_all(&folder).map_err(|error| cannot_write(&folder, error))?;
            }
        }
        Ok(())
    }

    fn keep_ladder(&self) {
        let mut ladder = Ladder::default();
        let mut last_error = None;
        loop {
            let heard = self.filings.rings();
            let error = ladder
                .step(&self.folder, &self.runner)
                .err()
                .map(|error| error.message());
            *locked(&self.ladder) = Arc::new(ladder.clone());
            if error != last_error
                && let Some(error) = &error
            {
                (self.log)(msg!(ladder_stopped, error));
            }
            if ladder.waiting == 0 || error.is_some() {
                self.filings.wait(heard, LADDER_PATIENCE);
            }
            last_error = error;
        }
    }
}

/// Two sites on one folder would each take the other's checks for unfinished.
fn claim(folder: &Path) -> Result<File, RunError> {
    let path = private_folder(folder).join("site-lock");
    let lock = File::create(&path).map_err(|error| cannot_write(&path, error))?;
    let taken = |_| {
        Problem::new(msg!(served_already))
            .in_file(folder.display())
            .help(msg!(stop_other_site))
    };
    lock.try_lock().map_err(taken)?;
    Ok(lock)
}
