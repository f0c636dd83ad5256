//! Tells a program that waits for input from one that sleeps or thinks, by the calls that it is
//! blocked in.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// Whether some thread is blocked on the pipe with this inode, and none is going to wake by itself.
pub(super) fn is_waiting_on(pipe: u64, threads: &[PathBuf]) -> bool {
    let is_hidden = |thread: &PathBuf| {
        fs::read(thread.join("syscall"))
            .is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
    };
    if threads.first().is_some_and(is_hidden) {
        return is_stuck_on_some_pipe(threads);
    }
    let waits: Vec<Wait> = threads
        .iter()
        .filter_map(|thread| wait_of(thread, pipe))
        .collect();
    waits.contains(&Wait::Input) && !waits.contains(&Wait::Sleep)
}

/// With Yama's `ptrace_scope` above 1 the calls are hidden, but not the kernel's function in which
/// a thread sleeps. If every thread reads a pipe or waits for a child, only we can wake any of
/// them.
fn is_stuck_on_some_pipe(threads: &[PathBuf]) -> bool {
    let place_of = |thread: &PathBuf| fs::read_to_string(thread.join("wchan")).unwrap_or_default();
    let places: Vec<String> = threads
        .iter()
        .map(place_of)
        .filter(|place| place != "do_wait")
        .collect();
    !places.is_empty() && places.iter().all(|place| place.ends_with("pipe_read"))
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
    let arguments: Vec<u64> = fields
        .flat_map(|field| u64::from_str_radix(field.trim_start_matches("0x"), 16))
        .collect();
    let &[first, _, third, fourth, fifth, ..] = &arguments[..] else {
        return None;
    };

    let reads_pipe = || {
        fs::read_link(thread.join(format!("fd/{first}")))
            .is_ok_and(|link| link == Path::new(&format!("pipe:[{pipe}]")))
    };
    let watches_pipe = || {
        fs::read_to_string(thread.join(format!("fdinfo/{first}")))
            .is_ok_and(|info| info.contains(&format!(" ino:{pipe:x} ")))
    };
    let is_endless = |milliseconds: u64| (milliseconds as i32) < 0;
    // The files that `poll` and `select` watch lie in the program's memory; with no time-out,
    // assume stdin.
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

#[cfg(test)]
mod tests {
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn without_seeing_the_calls_a_reader_is_still_told_from_a_sleeper() {
        let start = |program, argument| {
            Command::new(program)
                .arg(argument)
                .stdin(Stdio::piped())
                .spawn()
                .unwrap()
        };
        let mut children = [start("cat", "-"), start("sleep", "600")];
        let threads = children
            .each_ref()
            .map(|child| PathBuf::from(format!("/proc/{}", child.id())));
        let is_seen = (0..6000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            is_stuck_on_some_pipe(&threads[..1])
        });
        let is_sleeper_taken_for_stuck = is_stuck_on_some_pipe(&threads);
        for child in &mut children {
            child.kill().unwrap();
            child.wait().unwrap();
        }
        assert!(is_seen && !is_sleeper_taken_for_stuck);
    }
}
