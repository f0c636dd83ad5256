//! A child and all its descendants: measuring them through `/proc`, and ending them.

use std::fs;
use std::ops::Range;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{Pid, Signal, getpid, kill_process, kill_process_group};

use super::launch::reap;

/// Places among the fields that [`stat`] gives.
const STATE: usize = 0;
const PARENT: usize = 1;
/// Four fields: a process's own time and its collected children's, in user and in kernel mode.
const TIMES: Range<usize> = 11..15;

/// Dropping it ends them all.
pub(super) struct Family {
    pub(super) head: Pid,
    is_gone: bool,
    /// How the child itself ended, once it has.
    pub(super) status: Option<ExitStatus>,
    /// The processor time of the members that have ended.
    pub(super) reaped_cpu: Duration,
    pub(super) peak_kib: u64,
}

/// The family at one moment.
#[derive(Debug, Default)]
pub(super) struct Census {
    pub(super) cpu: Duration,
    /// Resident memory that no file backs.
    pub(super) memory_bytes: u64,
    /// The `/proc` folder of each thread.
    pub(super) threads: Vec<PathBuf>,
    /// Whether any thread is on a processor, or waiting for one or for the disk.
    pub(super) is_runnable: bool,
}

impl Family {
    pub(super) fn new(head: Pid) -> Self {
        Self {
            head,
            is_gone: false,
            status: None,
            reaped_cpu: Duration::ZERO,
            peak_kib: 0,
        }
    }

    /// Collects the members that have ended, waiting for the first if asked to.
    pub(super) fn collect(&mut self, mut wait: bool) {
        loop {
            match reap(wait) {
                Ok(Some(reaped)) => {
                    wait = false;
                    self.reaped_cpu += reaped.cpu;
                    self.peak_kib = self.peak_kib.max(reaped.peak_kib);
                    if reaped.pid == self.head.as_raw_pid() {
                        self.status = Some(ExitStatus::from_raw(reaped.status));
                    }
                }
                Ok(None) => return,
                Err(error) => {
                    self.is_gone = error.raw_os_error() == Some(libc::ECHILD);
                    return;
                }
            }
        }
    }

    pub(super) fn census(&mut self) -> Census {
        self.collect(false);
        let mut census = Census {
            cpu: self.reaped_cpu,
            ..Census::default()
        };
        for process in descendants() {
            census.cpu += processor_time(process);
            let threads = threads(process);
            // Any living thread shows the memory of all; the first may have ended.
            let pages = threads
                .iter()
                .map(|thread| private_pages(thread))
                .find(|&pages| pages > 0);
            census.memory_bytes += pages.unwrap_or(0) * page_size() as u64;
            census.is_runnable |= threads.iter().any(|thread| is_runnable(thread));
            census.threads.extend(threads);
        }
        census
    }

    /// Kills and collects every member.
    pub(super) fn end(&mut self) {
        self.collect(false);
        while !self.is_gone {
            // In the sandbox nobody can leave the group, so this one signal outruns any forking.
            let _ = kill_process_group(self.head, Signal::KILL);
            for process in descendants().into_iter().filter_map(Pid::from_raw) {
                let _ = kill_process(process, Signal::KILL);
            }
            self.collect(true);
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.end();
    }
}

fn process_folder(process: i32) -> PathBuf {
    PathBuf::from(format!("/proc/{process}"))
}

fn threads(process: i32) -> Vec<PathBuf> {
    fs::read_dir(process_folder(process).join("task"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect()
}

/// The fields of `stat` from the third on. The second is a name of the program's choosing, so it is
/// skipped.
fn stat(folder: &Path) -> Vec<String> {
    let bytes = fs::read(folder.join("stat")).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    text.rsplit(')')
        .next()
        .unwrap_or_default()
        .split_whitespace()
        .take(TIMES.end)
        .map(String::from)
        .collect()
}

fn processor_time(process: i32) -> Duration {
    let fields = stat(&process_folder(process));
    let times = fields.iter().skip(TIMES.start);
    let ticks: u64 = times.flat_map(|field| field.parse::<u64>()).sum();
    Duration::from_millis(ticks * 1000 / clock_ticks_per_second())
}

fn is_runnable(thread: &Path) -> bool {
    stat(thread)
        .get(STATE)
        .is_some_and(|state| state == "R" || state == "D")
}

fn numbers_in<T: std::str::FromStr>(file: &Path) -> Option<Vec<T>> {
    Some(
        fs::read_to_string(file)
            .ok()?
            .split_whitespace()
            .flat_map(str::parse)
            .collect(),
    )
}

fn private_pages(thread: &Path) -> u64 {
    match numbers_in::<u64>(&thread.join("statm")).as_deref() {
        Some(&[_, resident, shared, ..]) => resident.saturating_sub(shared),
        _ => 0,
    }
}

/// Every process under the keeper, which adopts orphans.
fn descendants() -> Vec<i32> {
    let keeper = getpid().as_raw_pid();
    let has_lists = Path::new("/proc/thread-self/children").exists();
    let mut found = vec![keeper];
    let mut next = 0;
    while let Some(&parent) = found.get(next) {
        found.extend(if has_lists {
            listed_children(parent)
        } else {
            searched_children(parent)
        });
        next += 1;
    }
    found.split_off(1)
}

fn listed_children(parent: i32) -> Vec<i32> {
    threads(parent)
        .iter()
        .filter_map(|thread| numbers_in(&thread.join("children")))
        .flatten()
        .collect()
}

/// The slow way, for kernels built without lists of children.
fn searched_children(parent: i32) -> Vec<i32> {
    let parent = parent.to_string();
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let processes = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    processes
        .filter(|&process| stat(&process_folder(process)).get(PARENT) == Some(&parent))
        .collect()
}

#[cfg(test)]
mod tests {
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn a_child_is_found_both_ways() {
        let mut child = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        let pid = child.id() as i32;
        assert!(descendants().contains(&pid));
        assert!(searched_children(getpid().as_raw_pid()).contains(&pid));
        child.wait().unwrap();
    }
}
