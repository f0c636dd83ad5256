//! The keeper's main loop.

use std::io::{self, BufRead};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs};

use adivina_messages::{Message, msg};
use rustix::fs::{Mode, StatVfsMountFlags, statvfs};
use rustix::process::{getpid, set_child_subreaper, umask};
use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity, set_name};

use super::converse::converse;
use super::launch::{reset_signals, seal_inherited_files};
use super::{HIDDEN_COMMAND, Order, Report, scratch, send};
use crate::Transcript;
use crate::disk::remove_folder;
use crate::sandbox::Sandboxes;

/// How long a keeper stays on one core between plays.
const STAY: Duration = Duration::from_millis(500);
const REMOVAL_TRIES: usize = 100;
const BETWEEN_REMOVALS: Duration = Duration::from_millis(20);

/// Serves as a keeper if this process was started as one. Call it before any thread starts.
pub fn serve_if_keeper() -> Option<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    if arguments.next()? != HIDDEN_COMMAND {
        return None;
    }
    let Err(error) = serve(&PathBuf::from(arguments.next()?)) else {
        return Some(ExitCode::SUCCESS);
    };
    // This fails only if the referee is gone, and then nobody needs to know.
    let _ = send(
        &mut io::stdout(),
        &Report::Fault(error.downcast().unwrap_or_else(Message::verbatim)),
    );
    Some(ExitCode::FAILURE)
}

fn serve(parent: &Path) -> io::Result<()> {
    // Under another name, it survives `killall -9 adivina` and can do its duty.
    set_name(c"keeper")?;
    set_child_subreaper(Some(getpid()))?;
    seal_inherited_files()?;
    reset_signals();
    umask(Mode::WGRP | Mode::WOTH);
    let mut builder = tempfile::Builder::new();
    builder
        .prefix("adivina-")
        .permissions(fs::Permissions::from_mode(0o700));
    let folder = builder.tempdir_in(parent.canonicalize()?)?.keep();
    let served = take_orders(&folder);
    // Another keeper, whose folder lies in ours, may still be ending its program and removing the
    // same files.
    for _ in 0..REMOVAL_TRIES {
        if remove_folder(&folder).is_ok() || !folder.exists() {
            break;
        }
        std::thread::sleep(BETWEEN_REMOVALS);
    }
    served
}

fn take_orders(folder: &Path) -> io::Result<()> {
    if statvfs(folder)?.f_flag.contains(StatVfsMountFlags::NOEXEC) {
        return Err(io::Error::other(msg!(temporary_folder_noexec)));
    }
    send(&mut io::stdout(), &Report::Ready(folder.to_owned()))?;
    let all_cores = sched_getaffinity(None)?;
    let mut last_move = Instant::now();
    let mut sandboxes = Sandboxes::default();
    for line in io::stdin().lock().lines() {
        let order: Order = serde_json::from_str(&line?)?;
        // A line's round trip is several times faster when both ends share a core, which the child
        // inherits.
        let mut one_core = CpuSet::new();
        one_core.set(order.core.unwrap_or_else(sched_getcpu));
        let _ = sched_setaffinity(
            None,
            if order.is_build() {
                &all_cores
            } else {
                &one_core
            },
        );
        let transcript = carry_out(&order, &folder.join("scratch"), &mut sandboxes)?;
        // Moving between cores costs more than a short play, but now and then the system may find a
        // freer one.
        if last_move.elapsed() > STAY {
            let _ = sched_setaffinity(None, &all_cores);
            last_move = Instant::now();
        }
        send(&mut io::stdout(), &Report::Done(transcript))?;
    }
    Ok(())
}

fn carry_out(order: &Order, scratch: &Path, sandboxes: &mut Sandboxes) -> io::Result<Transcript> {
    scratch::furnish(order, scratch)?;
    let mut transcript = converse(order, scratch, sandboxes)?;
    transcript.output = scratch::output(order, scratch);
    remove_folder(scratch)?;
    Ok(transcript)
}
