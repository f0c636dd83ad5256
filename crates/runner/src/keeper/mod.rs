//! The keeper: a process between us and a program.
//!
//! It takes one [`Order`] at a time on stdin and reports on stdout, a line of JSON each. It has a
//! single thread, so it can safely prepare a child between `fork` and `exec`. It adopts the child's
//! orphans, and it stands outside our process group: when we die, by any signal, its stdin closes,
//! and it ends all that it started and removes its folder.

mod converse;
mod family;
mod launch;
mod scratch;
mod serve;
mod stdin_wait;
mod watch;

use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use adivina_messages::{Message, msg};
use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu};
use serde::{Deserialize, Serialize};

pub use self::serve::serve_if_keeper;
use crate::{Batch, Limits, MachineFault, Talk, Transcript};

/// The first argument that makes the launcher a keeper.
const HIDDEN_COMMAND: &str = "__keeper";

/// One program to run.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Order {
    pub(crate) command: Vec<String>,
    pub(crate) search_path: String,
    /// The variables that its tools need.
    pub(crate) environment: Vec<(String, String)>,
    /// The program's files.
    pub(crate) folder: PathBuf,
    /// Whether those files show in the scratch folder, where all but a build runs.
    pub(crate) shows_files: bool,
    pub(crate) work: Work,
    pub(crate) limits: Limits,
    pub(crate) reserve_mb: u64,
    pub(crate) forks: bool,
    /// Whether each of its processes may read its own memory map.
    pub(crate) reads_maps: bool,
    /// Whether time spent waiting for a processor is left out of the limit by the clock.
    pub(crate) stretches_clock: bool,
    /// What a confined program may read besides its own files.
    pub(crate) sandbox: Option<Vec<PathBuf>>,
    /// The core to talk on, or else whichever the keeper wakes on.
    pub(crate) core: Option<usize>,
}

/// What a program is run for.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Work {
    /// It runs in the folder of its files, until it ends.
    Build,
    Talk(Talk),
    Batch(Batch),
}

impl Order {
    pub(crate) fn is_build(&self) -> bool {
        matches!(self.work, Work::Build)
    }

    fn batch(&self) -> Option<&Batch> {
        if let Work::Batch(batch) = &self.work {
            Some(batch)
        } else {
            None
        }
    }

    fn talk(&self) -> Option<&Talk> {
        if let Work::Talk(talk) = &self.work {
            Some(talk)
        } else {
            None
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
enum Report {
    /// The keeper has started, and owns this folder.
    Ready(PathBuf),
    /// The program is hardly using its processor, so another may have it.
    Asleep,
    Done(Transcript),
    Fault(Message),
}

fn send(to: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    to.write_all(&line)?;
    to.flush()
}

/// Our end of a keeper.
pub(crate) struct Keeper {
    process: Child,
    reports: BufReader<ChildStdout>,
    folder: PathBuf,
}

impl Keeper {
    /// Starts a keeper whose folder lies in `parent`, or else in the temporary folder.
    pub(crate) fn start(launcher: &Path, parent: Option<&Path>) -> Result<Self, MachineFault> {
        let mut command = Command::new(launcher);
        command
            .arg(HIDDEN_COMMAND)
            .arg(parent.map_or_else(std::env::temp_dir, Path::to_owned));
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .process_group(0);
        let mut process = command.spawn().map_err(MachineFault::running)?;
        let reports = BufReader::new(process.stdout.take().expect("stdout is piped"));
        let mut keeper = Self {
            process,
            reports,
            folder: PathBuf::new(),
        };
        match keeper.receive()? {
            Report::Ready(folder) => keeper.folder = folder,
            other => {
                return Err(MachineFault::running(msg!(
                    keeper_said,
                    report = format!("{other:?}")
                )));
            }
        }
        Ok(keeper)
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn run(
        &mut self,
        order: &Order,
        mut on_asleep: impl FnMut(),
    ) -> Result<Transcript, MachineFault> {
        send(self.process.stdin.as_mut().expect("stdin is piped"), order)
            .map_err(MachineFault::running)?;
        loop {
            match self.receive()? {
                Report::Done(transcript) => return Ok(transcript),
                _ => on_asleep(),
            }
        }
    }

    fn receive(&mut self) -> Result<Report, MachineFault> {
        let mut line = String::new();
        self.reports
            .read_line(&mut line)
            .map_err(MachineFault::running)?;
        match serde_json::from_str(&line) {
            Ok(Report::Fault(reason)) => Err(MachineFault::running(reason)),
            Ok(report) => Ok(report),
            Err(_) => Err(MachineFault::running(msg!(process_watches_them))),
        }
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        // Waiting closes its stdin first, which tells it to tidy up and end.
        let _ = self.process.wait();
    }
}

/// The cores that we may use, starting at the one that we are on.
pub(crate) fn cores() -> Vec<usize> {
    let Ok(allowed) = sched_getaffinity(None) else {
        return Vec::new();
    };
    let current = sched_getcpu();
    (0..CpuSet::MAX_CPU)
        .map(|step| (current + step) % CpuSet::MAX_CPU)
        .filter(|&core| allowed.is_set(core))
        .collect()
}
