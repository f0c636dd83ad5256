//! The keeper's main loop.

use std::io::{self, BufRead, Read};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs};

use adivina_messages::{Message, msg};
use rustix::fs::{Mode, StatVfsMountFlags, statvfs};
use rustix::process::{getpid, set_child_subreaper, umask};
use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity, set_name};

use super::converse::converse;
use super::launch::{Launcher, reset_signals, seal_inherited_files};
use super::{HIDDEN_COMMAND, Order, Report, Work, send};
use crate::Transcript;
use crate::disk::remove_folder;

/// How long a keeper stays on one core between plays.
const STAY: Duration = Duration::from_millis(500);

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
    for _ in 0..100 {
        if remove_folder(&folder).is_ok() || !folder.exists() {
            break;
        }
        std::thread::sleep(Duration::from_millis(20));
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
    let mut launcher = Launcher::default();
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
        let transcript = carry_out(&order, &folder.join("scratch"), &mut launcher)?;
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

fn carry_out(order: &Order, scratch: &Path, launcher: &mut Launcher) -> io::Result<Transcript> {
    fs::create_dir(scratch)?;
    let batch = if let Work::Batch(batch) = &order.work {
        Some(batch)
    } else {
        None
    };
    if order.shows_files {
        // The program finds its own files in its current folder, and can add to them but not change
        // them.
        for entry in fs::read_dir(&order.folder)? {
            let entry = entry?;
            let name = entry.file_name();
            if batch.is_none_or(|batch| name != *batch.input_name && name != *batch.output_name) {
                symlink(entry.path(), scratch.join(name))?;
            }
        }
    }
    if let Some(batch) = batch {
        fs::write(scratch.join(&batch.input_name), &batch.input)?;
    }
    let mut transcript = converse(order, scratch, launcher)?;
    transcript.output =
        batch.and_then(|batch| read_output(&scratch.join(&batch.output_name), batch.most_bytes));
    remove_folder(scratch)?;
    Ok(transcript)
}

/// Only a regular file counts: a link could lead us to what the program itself may not read.
fn read_output(path: &Path, most_bytes: u64) -> Option<String> {
    path.symlink_metadata().ok().filter(fs::Metadata::is_file)?;
    // Students often give `open` no mode.
    fs::set_permissions(path, fs::Permissions::from_mode(0o600)).ok()?;
    let mut bytes = Vec::new();
    fs::File::open(path)
        .ok()?
        .take(most_bytes)
        .read_to_end(&mut bytes)
        .ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
