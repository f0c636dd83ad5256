//! The system calls that a confined program may make. Any other fails with an error, and does not
//! kill.
//!
//! Landlock leaves much open: UDP and Unix sockets, System V memory, modes, times and extended
//! attributes of any file, and other processes' priorities and limits. None of those is on this
//! list.

use std::collections::BTreeMap;
use std::io;

use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use super::bpf::{allow, answer, ask, ask_if};

/// What a confined program is there to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Role {
    /// One process, with any threads.
    Player,
    ForkingPlayer,
    Builder,
}

/// What keeps signals inside the sandbox.
#[derive(Debug, Clone, Copy)]
pub(super) enum Signals {
    /// Landlock does.
    Scoped,
    /// The filter does, by allowing them only to this process.
    OnlyTo(i32),
    /// The keeper does, which is asked about each.
    Asked,
}

pub(super) const SIGNAL_CALLS: [c_long; 3] = [SYS_kill, SYS_tgkill, SYS_tkill];

#[rustfmt::skip]
const ALWAYS: &[c_long] = &[
    // Open files. Landlock decides which can be opened.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev, SYS_lseek,
    SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_ftruncate, SYS_fsync, SYS_fdatasync,
    SYS_splice, SYS_sendfile, SYS_copy_file_range, SYS_fadvise64, SYS_getdents64, SYS_umask,
    // Paths.
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_symlinkat, SYS_linkat,
    // Memory.
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_membarrier,
    // Waiting.
    SYS_futex, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_epoll_pwait2,
    SYS_eventfd2, SYS_nanosleep, SYS_clock_nanosleep, SYS_sched_yield, SYS_wait4, SYS_waitid, SYS_restart_syscall,
    // Clocks and timers.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage, SYS_setitimer, SYS_getitimer,
    SYS_timer_create, SYS_timer_settime, SYS_timer_gettime, SYS_timer_delete, SYS_timerfd_create,
    SYS_timerfd_settime, SYS_timerfd_gettime,
    // Its own signals.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_rt_sigpending, SYS_sigaltstack, SYS_signalfd4,
    // Itself.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_getpid,
    SYS_gettid, SYS_getppid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getgroups, SYS_getresuid, SYS_getresgid, SYS_getpriority, SYS_sched_getaffinity, SYS_sched_getparam,
    SYS_sched_getscheduler, SYS_sched_get_priority_min, SYS_sched_get_priority_max, SYS_getcpu, SYS_uname,
    SYS_sysinfo, SYS_getrandom,
    // It has no capabilities, so these can only keep the IDs that it has. `posix_spawn` uses them,
    // and so `make` does.
    SYS_setresuid, SYS_setresgid, SYS_setreuid, SYS_setregid, SYS_setuid, SYS_setgid,
    // Only on the connected pairs that it makes itself.
    SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_shutdown, SYS_getsockopt, SYS_getsockname,
];

/// Older forms of the same calls, which newer architectures lack.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const ALWAYS_ON_THIS_ARCHITECTURE: &[c_long] = &[
    SYS_arch_prctl, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_creat, SYS_mkdir, SYS_rmdir, SYS_unlink,
    SYS_rename, SYS_renameat, SYS_symlink, SYS_link, SYS_getdents, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
    SYS_epoll_create, SYS_epoll_wait, SYS_eventfd, SYS_pause, SYS_alarm, SYS_time, SYS_getpgrp, SYS_getrlimit,
    SYS_setrlimit,
];
/// `renameat`, `getrlimit` and `setrlimit`, by their numbers in the kernel's
/// `asm-generic/unistd.h`. The C library renames with the first, but the libc crate does not name
/// them.
#[cfg(target_arch = "aarch64")]
const ALWAYS_ON_THIS_ARCHITECTURE: &[c_long] = &[38, 163, 164];
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
const ALWAYS_ON_THIS_ARCHITECTURE: &[c_long] = &[];

/// These succeed and do nothing. Mono complains on stdout if it cannot give a thread the policy
/// that it has already.
const IGNORED: &[c_long] = &[SYS_sched_setscheduler];

/// Build tools stop when they cannot set a mode, an owner or a time, so in a build these succeed
/// and do nothing.
const IGNORED_IN_BUILDS: &[c_long] = &[
    SYS_fchmod,
    SYS_fchmodat,
    SYS_fchown,
    SYS_fchownat,
    SYS_utimensat,
    #[cfg(target_arch = "x86_64")]
    SYS_chmod,
];

/// Refused as "no such call", which makes callers fall back on older ones. A filter cannot see the
/// first three's arguments.
const HIDDEN: &[c_long] = &[SYS_clone3, SYS_openat2, SYS_io_uring_setup, SYS_pidfd_open];

/// Refused as if the file system lacked them, so that linkers, `install` and `cp -p` do without.
/// The first could fill a disk at once.
const UNSUPPORTED: &[c_long] = &[
    SYS_fallocate,
    SYS_getxattr,
    SYS_fgetxattr,
    SYS_lgetxattr,
    SYS_listxattr,
    SYS_flistxattr,
    SYS_llistxattr,
    SYS_setxattr,
    SYS_fsetxattr,
    SYS_removexattr,
    SYS_fremovexattr,
];

/// The bits of a socket's type that are not flags.
const SOCKET_KIND_MASK: c_int = 0xf;

type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

/// The piece to put before a [`filter`] so that the keeper is asked about files opened as
/// `/proc/self/maps` is.
pub(super) fn ask_about_maps() -> BpfProgram {
    ask_if(SYS_openat, 2, O_RDONLY | O_CLOEXEC)
}

pub(super) fn filter(role: Role, signals: Signals) -> io::Result<BpfProgram> {
    let compile = || -> Result<BpfProgram, BackendError> {
        let refusal = SeccompAction::Errno(EPERM as u32);
        SeccompFilter::new(
            rules(role, signals)?,
            refusal,
            SeccompAction::Allow,
            std::env::consts::ARCH.try_into()?,
        )?
        .try_into()
    };
    let ignored = if role == Role::Builder {
        IGNORED_IN_BUILDS
    } else {
        &[]
    };
    let mut program = [
        allow(&[ALWAYS, ALWAYS_ON_THIS_ARCHITECTURE].concat()),
        answer(HIDDEN, ENOSYS),
        answer(UNSUPPORTED, EOPNOTSUPP),
        answer(&[IGNORED, ignored].concat(), 0),
        ask(if matches!(signals, Signals::Asked) {
            &SIGNAL_CALLS
        } else {
            &[]
        }),
    ]
    .concat();
    program.extend(compile().map_err(io::Error::other)?);
    Ok(program)
}

/// The calls that are allowed only with some arguments, or only in some roles.
fn rules(role: Role, signals: Signals) -> Result<Rules, BackendError> {
    let mut rules = Rules::new();

    add_common_rules(&mut rules)?;
    add_lock_rules(&mut rules, role)?;
    add_process_rules(&mut rules, role)?;
    let targets = match signals {
        Signals::Asked => return Ok(rules),
        Signals::Scoped => Vec::new(),
        // 0 is its own process group, which holds nothing else.
        Signals::OnlyTo(process) => one_of(0, &[process, 0])?,
    };
    rules.extend(SIGNAL_CALLS.map(|call| (call, targets.clone())));
    Ok(rules)
}

fn add_common_rules(rules: &mut Rules) -> Result<(), BackendError> {
    // Before Linux 6.2, Landlock lets a file that is opened only for reading be truncated.
    let open = |flags| {
        [
            masked(flags, O_TRUNC, 0),
            masked(flags, O_ACCMODE, O_WRONLY),
            masked(flags, O_ACCMODE, O_RDWR),
        ]
    };
    rules.insert(SYS_openat, any(open(2))?);
    #[cfg(target_arch = "x86_64")]
    rules.insert(SYS_open, any(open(1))?);
    // RLIMIT_DATA does not count shared anonymous memory.
    rules.insert(
        SYS_mmap,
        any([masked(3, MAP_SHARED, 0), masked(3, MAP_ANONYMOUS, 0)])?,
    );
    // A datagram socket could send to any address, even as one of a pair.
    rules.insert(
        SYS_socketpair,
        any([SOCK_STREAM, SOCK_SEQPACKET].map(|kind| masked(1, SOCKET_KIND_MASK, kind)))?,
    );
    rules.insert(SYS_prlimit64, one_of(0, &[0])?);
    rules.insert(
        SYS_prctl,
        one_of(0, &[PR_SET_NAME, PR_GET_NAME, PR_SET_VMA, PR_CAPBSET_READ])?,
    );
    let requests = [
        TCGETS, TCGETS2, TIOCGWINSZ, TIOCGPGRP, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX,
    ];
    rules.insert(
        SYS_ioctl,
        one_of(1, &requests.map(|request| request as c_int))?,
    );
    Ok(())
}

fn add_lock_rules(rules: &mut Rules, role: Role) -> Result<(), BackendError> {
    // Locks on shared files would let two players talk.
    let mut controls = vec![
        F_DUPFD,
        F_DUPFD_CLOEXEC,
        F_GETFD,
        F_SETFD,
        F_GETFL,
        F_SETFL,
        F_GETPIPE_SZ,
    ];
    if role == Role::Builder {
        controls.extend([
            F_GETLK,
            F_SETLK,
            F_SETLKW,
            F_OFD_GETLK,
            F_OFD_SETLK,
            F_OFD_SETLKW,
        ]);
        rules.insert(SYS_flock, Vec::new());
    }
    rules.insert(SYS_fcntl, one_of(1, &controls)?);
    Ok(())
}

fn add_process_rules(rules: &mut Rules, role: Role) -> Result<(), BackendError> {
    let escapes = CLONE_NEWNS
        | CLONE_NEWUSER
        | CLONE_NEWPID
        | CLONE_NEWNET
        | CLONE_NEWIPC
        | CLONE_NEWUTS
        | CLONE_NEWCGROUP;
    let required = if role == Role::Player {
        CLONE_THREAD
    } else {
        0
    };
    rules.insert(SYS_clone, any([masked(0, escapes | required, required)])?);
    #[cfg(target_arch = "x86_64")]
    if role != Role::Player {
        rules.extend([(SYS_fork, Vec::new()), (SYS_vfork, Vec::new())]);
    }
    Ok(())
}

type Condition = Result<SeccompCondition, BackendError>;

fn masked(argument: u8, mask: c_int, value: c_int) -> Condition {
    SeccompCondition::new(
        argument,
        SeccompCmpArgLen::Dword,
        SeccompCmpOp::MaskedEq(u64::from(mask as u32)),
        u64::from(value as u32),
    )
}

fn any(conditions: impl IntoIterator<Item = Condition>) -> Result<Vec<SeccompRule>, BackendError> {
    conditions
        .into_iter()
        .map(|condition| SeccompRule::new(vec![condition?]))
        .collect()
}

fn one_of(argument: u8, values: &[c_int]) -> Result<Vec<SeccompRule>, BackendError> {
    any(values.iter().map(|&value| masked(argument, -1, value)))
}

#[cfg(test)]
mod tests {
    use std::process::{Command, Stdio};

    use rustix::fs::{Mode, OFlags};
    use rustix::io::Errno;
    use rustix::process::{Pid, getpid, test_kill_process};

    use super::{Role, Signals, filter};

    #[test]
    fn without_a_recent_landlock_the_filter_alone_stops_signals_and_truncation() {
        let mut other = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        let other_pid = Pid::from_child(&other);
        let file = tempfile::NamedTempFile::new().unwrap();
        let path = file.path().to_owned();
        let confined = std::thread::spawn(move || {
            seccompiler::apply_filter(
                &filter(Role::Player, Signals::OnlyTo(getpid().as_raw_pid())).unwrap(),
            )
            .unwrap();
            let truncated =
                rustix::fs::open(&path, OFlags::RDONLY | OFlags::TRUNC, Mode::empty()).map(drop);
            [
                test_kill_process(getpid()),
                test_kill_process(other_pid),
                truncated,
            ]
        });
        assert_eq!(
            confined.join().unwrap(),
            [Ok(()), Err(Errno::PERM), Err(Errno::PERM)]
        );
        other.wait().unwrap();
    }
}
