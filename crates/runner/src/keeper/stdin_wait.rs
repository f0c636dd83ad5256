//! Tells a program that waits for input from one that sleeps or thinks, by the calls that it is blocked in.

use std::fs;
use std::path::{Path, PathBuf};

/// Whether some thread is blocked on the pipe with this inode, and none is going to wake by itself.
pub(super) fn is_waiting_on(pipe: u64, threads: &[PathBuf]) -> bool {
    let waits: Vec<Wait> = threads.iter().filter_map(|thread| wait_of(thread, pipe)).collect();
    waits.contains(&Wait::Input) && !waits.contains(&Wait::Sleep)
}

#[derive(PartialEq, Eq)]
enum Wait {
    Input,
    Sleep,
}

fn wait_of(thread: &Path, pipe: u64) -> Option<Wait> {
    let text = fs::read_to_string(thread.join("syscall")).ok()?;
    let mut fields = text.split_whitespace();
    let call: libc::c_long = fields.next()?.parse().ok()?;
    let arguments: Vec<u64> =
        fields.flat_map(|field| u64::from_str_radix(field.trim_start_matches("0x"), 16)).collect();
    let &[first, _, third, fourth, fifth, ..] = &arguments[..] else { return None };

    let reads_pipe = || {
        fs::read_link(thread.join(format!("fd/{first}")))
            .is_ok_and(|link| link == Path::new(&format!("pipe:[{pipe}]")))
    };
    let watches_pipe = || {
        fs::read_to_string(thread.join(format!("fdinfo/{first}")))
            .is_ok_and(|info| info.contains(&format!(" ino:{pipe:x} ")))
    };
    let is_endless = |milliseconds: u64| (milliseconds as i32) < 0;
    // The files that `poll` and `select` watch lie in the program's memory; with no time-out, assume stdin.
    let is_input = match call {
        libc::SYS_nanosleep | libc::SYS_clock_nanosleep => return Some(Wait::Sleep),
        libc::SYS_read | libc::SYS_readv | libc::SYS_splice => reads_pipe(),
        libc::SYS_epoll_pwait => is_endless(fourth) && watches_pipe(),
        libc::SYS_epoll_pwait2 => fourth == 0 && watches_pipe(),
        libc::SYS_ppoll => third == 0,
        libc::SYS_pselect6 => first > 0 && fifth == 0,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_epoll_wait => is_endless(fourth) && watches_pipe(),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_poll => is_endless(third),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_select => first > 0 && fifth == 0,
        _ => false,
    };
    is_input.then_some(Wait::Input)
}
