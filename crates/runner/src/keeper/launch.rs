//! Starts a child with its pipes, limits and sandbox. All the crate's `unsafe` about processes is
//! here.
#![allow(unsafe_code)]

use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rustix::fs::{OFlags, fcntl_setfl};
use rustix::pipe::{PipeFlags, pipe_with};
use rustix::process::{Pid, Signal, set_parent_process_death_signal, setrlimit, setsid};
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};

use super::Order;
use crate::host::limits_of_program;
use crate::sandbox::{Gate, Sandboxes};

/// The environment, besides paths. Nothing of the organiser's own is passed on.
const ENVIRONMENT: [(&str, &str); 10] = [
    // Programs that see a terminal must not colour or echo what they print.
    ("TERM", "dumb"),
    ("NO_COLOR", "1"),
    ("LANG", "C.UTF-8"),
    // Libraries that want a user's name cannot read the system's list.
    ("USER", "player"),
    ("TZ", "UTC"),
    ("PYTHONUNBUFFERED", "1"),
    ("OPENBLAS_NUM_THREADS", "1"),
    ("CGO_ENABLED", "0"),
    ("GOTOOLCHAIN", "local"),
    ("GOFLAGS", "-buildvcs=false"),
];

/// Our ends of a child's standard streams, none of which blocks. `None` once closed.
pub(super) struct Streams {
    pub(super) input: Option<OwnedFd>,
    pub(super) output: Option<OwnedFd>,
    pub(super) log: Option<OwnedFd>,
    /// The child's end of its stdin, which shows how much a batch has left unread.
    pub(super) untaken: Option<OwnedFd>,
    pub(super) gate: Option<Gate>,
}

/// The inner error is the program's own fault: its file is missing or cannot be run.
pub(super) fn launch(
    order: &Order,
    scratch: &Path,
    sandboxes: &mut Sandboxes,
) -> io::Result<Result<(Pid, Streams), String>> {
    let (program, arguments) = order
        .command
        .split_first()
        .ok_or(io::ErrorKind::InvalidInput)?;
    let mut command = Command::new(program);
    command.args(arguments);
    let mut streams = connect(&mut command, order)?;
    set_surroundings(&mut command, order, scratch);
    let mut sandbox = sandboxes.prepare(order, scratch)?;
    let from_child = sandbox
        .as_mut()
        .and_then(|sandbox| sandbox.from_child.take());
    let limits = limits_of_program(order.limits, order.reserve_mb);
    let prepare_child = move || {
        setsid()?;
        set_parent_process_death_signal(Some(Signal::KILL))?;
        for (resource, limit) in limits {
            setrlimit(resource, limit)?;
        }
        // SAFETY: ignoring a signal installs no handler. An oversized write then fails instead
        // of killing.
        unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
        sandbox.take().map_or(Ok(()), |sandbox| sandbox.enter())
    };
    // SAFETY: the keeper has one thread, so the forked child holds no lock that another thread
    // took.
    unsafe { command.pre_exec(prepare_child) };

    match command.spawn() {
        Ok(child) => {
            streams.gate = from_child.as_ref().and_then(Gate::receive);
            if order.is_build() {
                streams.input = None;
            }
            Ok(Ok((Pid::from_child(&child), streams)))
        }
        Err(error) if is_own_fault(order, &error) => Ok(Err(format!("{program}: {error}"))),
        Err(error) => Err(io::Error::other(format!("{program}: {error}"))),
    }
}

/// Gives `command` its three standard streams, and returns our ends of them.
fn connect(command: &mut Command, order: &Order) -> io::Result<Streams> {
    let (child_input, input) = pipe_with(PipeFlags::CLOEXEC)?;
    let (log, child_log) = pipe_with(PipeFlags::CLOEXEC)?;
    let is_piped = order.talk().is_some() || order.batch().is_some_and(|batch| batch.keeps_stdout);
    let (output, child_output) = match order.talk() {
        Some(talk) if talk.terminal => raw_terminal().map(|(ours, theirs)| (Some(ours), theirs))?,
        _ if is_piped => {
            pipe_with(PipeFlags::CLOEXEC).map(|(ours, theirs)| (Some(ours), theirs))?
        }
        _ => (None, child_log.try_clone()?),
    };
    let untaken = order.batch().map(|_| child_input.try_clone()).transpose()?;
    for ours in [&input, &log].into_iter().chain(&output) {
        fcntl_setfl(ours, OFlags::NONBLOCK)?;
    }
    command
        .stdin(child_input)
        .stdout(child_output)
        .stderr(child_log);
    Ok(Streams {
        input: Some(input),
        output,
        log: Some(log),
        untaken,
        gate: None,
    })
}

/// Whether the program is a file of its own build, which is missing or is no program.
fn is_own_fault(order: &Order, error: &io::Error) -> bool {
    let is_own = |program: &String| {
        program.starts_with("./") || Path::new(program).starts_with(&order.folder)
    };
    order.command.first().is_some_and(is_own)
        && matches!(
            error.raw_os_error(),
            Some(libc::ENOENT | libc::EACCES | libc::ENOEXEC)
        )
}

/// A terminal that passes bytes unchanged: our end, then the child's.
fn raw_terminal() -> io::Result<(OwnedFd, OwnedFd)> {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let ours = openpt(flags)?;
    unlockpt(&ours)?;
    let theirs = ioctl_tiocgptpeer(&ours, flags)?;
    let mut settings = tcgetattr(&theirs)?;
    settings.make_raw();
    tcsetattr(&theirs, OptionalActions::Now, &settings)?;
    Ok((ours, theirs))
}

/// Marks the files that the organiser's shell left open, so that no child inherits them.
pub(super) fn seal_inherited_files() -> io::Result<()> {
    let listed = std::fs::read_dir("/proc/self/fd")?.flatten();
    let open: Vec<i32> = listed
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .collect();
    for file in open.into_iter().filter(|&file| file > libc::STDERR_FILENO) {
        // SAFETY: this only sets a flag, and fails harmlessly on the listing's own descriptor, now
        // closed.
        unsafe { libc::fcntl(file, libc::F_SETFD, libc::FD_CLOEXEC) };
    }
    Ok(())
}

/// Undoes what `nohup` or a service manager did to signals, which every child would inherit.
pub(super) fn reset_signals() {
    // We must outlive a closed pipe. The standard library resets that one signal in children.
    for signal in (1..=libc::SIGRTMAX()).filter(|&signal| signal != libc::SIGPIPE) {
        // SAFETY: the default action is no handler of ours. The call fails harmlessly where it
        // cannot be set.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
    // SAFETY: `sigset_t` is plain integers, and all zeros is the empty set.
    unsafe { libc::sigprocmask(libc::SIG_SETMASK, &std::mem::zeroed(), std::ptr::null_mut()) };
}

/// A child that has ended.
pub(super) struct Reaped {
    pub(super) pid: i32,
    pub(super) status: i32,
    pub(super) cpu: Duration,
    pub(super) peak_kib: u64,
}

/// Collects any one child. `None` if none has ended and `wait` is false; an error if there is none
/// at all.
pub(super) fn reap(wait: bool) -> io::Result<Option<Reaped>> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, for which zero is valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    let flags = libc::__WALL | if wait { 0 } else { libc::WNOHANG };
    // SAFETY: both pointers are to live locals of the right types.
    let pid = unsafe { libc::wait4(-1, &raw mut status, flags, &raw mut usage) };
    if pid < 0 {
        return Err(io::Error::last_os_error());
    }
    let duration = |time: libc::timeval| {
        Duration::from_micros((time.tv_sec * 1_000_000 + time.tv_usec) as u64)
    };
    let cpu = duration(usage.ru_utime) + duration(usage.ru_stime);
    Ok((pid > 0).then_some(Reaped {
        pid,
        status,
        cpu,
        peak_kib: usage.ru_maxrss as u64,
    }))
}

/// Gives the program its folder, and an environment that holds nothing of ours.
fn set_surroundings(command: &mut Command, order: &Order, scratch: &Path) {
    command.current_dir(super::scratch::start(order, scratch));
    command
        .env_clear()
        .envs(ENVIRONMENT)
        .envs(order.environment.iter().cloned())
        .env("PATH", &order.search_path)
        .env("HOME", scratch)
        .env("TMPDIR", scratch);
}
