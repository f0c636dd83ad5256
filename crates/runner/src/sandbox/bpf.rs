//! The pieces of filter that seccompiler cannot make. Each falls through to whatever follows it.

use libc::*;
use seccompiler::{BpfProgram, sock_filter};

/// Where a filter finds the call's number, its architecture and its arguments.
const NUMBER: u32 = 0;
const ARCHITECTURE: u32 = 4;
const ARGUMENTS: u32 = 16;
/// The kernel's `AUDIT_ARCH_*`: the ELF machine, marked as 64-bit and little-endian.
const THIS_ARCHITECTURE: u32 = 0xc000_0000
    | if cfg!(target_arch = "x86_64") {
        EM_X86_64
    } else if cfg!(target_arch = "aarch64") {
        EM_AARCH64
    } else {
        EM_RISCV
    } as u32;

fn load(offset: u32) -> sock_filter {
    sock_filter {
        code: (BPF_LD | BPF_W | BPF_ABS) as u16,
        jt: 0,
        jf: 0,
        k: offset,
    }
}

fn skip_by(test: u32, value: u32, if_true: usize, if_false: usize) -> sock_filter {
    let short = |distance| u8::try_from(distance).expect("a piece has under 256 instructions");
    sock_filter {
        code: (BPF_JMP | test | BPF_K) as u16,
        jt: short(if_true),
        jf: short(if_false),
        k: value,
    }
}

fn decide(action: u32) -> sock_filter {
    sock_filter {
        code: (BPF_RET | BPF_K) as u16,
        jt: 0,
        jf: 0,
        k: action,
    }
}

/// Allows `calls`, testing runs of numbers. The kernel compiles the filter anew for every play, and
/// seccompiler's five instructions for each call would take it longer than starting the program
/// does.
pub(super) fn allow(calls: &[c_long]) -> BpfProgram {
    let mut calls: Vec<u32> = calls.iter().map(|&call| call as u32).collect();
    calls.sort_unstable();
    let runs: Vec<&[u32]> = calls.chunk_by(|call, next| call + 1 >= *next).collect();
    let mut program = vec![
        load(ARCHITECTURE),
        skip_by(BPF_JEQ, THIS_ARCHITECTURE, 0, 2 * runs.len() + 2),
        load(NUMBER),
    ];
    for (run, later_runs) in runs.iter().zip((0..runs.len()).rev()) {
        // A number below this run is in none. One above it goes on to the next, or past the
        // decision.
        program.push(skip_by(BPF_JGE, run[0], 0, 2 * later_runs + 2));
        program.push(skip_by(
            BPF_JGT,
            run[run.len() - 1],
            usize::from(later_runs == 0),
            2 * later_runs,
        ));
    }
    program.push(decide(SECCOMP_RET_ALLOW));
    program
}

/// Answers `calls` with `errno`. Seccompiler gives a whole filter only one way to refuse.
pub(super) fn answer(calls: &[c_long], errno: c_int) -> BpfProgram {
    decide_each(calls, SECCOMP_RET_ERRNO | errno as u32)
}

/// Holds up `calls` until the filter's listener has answered.
pub(super) fn ask(calls: &[c_long]) -> BpfProgram {
    let questions = decide_each(calls, SECCOMP_RET_USER_NOTIF);
    let guard = [
        load(ARCHITECTURE),
        skip_by(BPF_JEQ, THIS_ARCHITECTURE, 0, questions.len()),
    ];
    guard.into_iter().chain(questions).collect()
}

/// Likewise for `call`, but only when the low half of its argument at `index` is `value`.
pub(super) fn ask_if(call: c_long, index: u32, value: c_int) -> BpfProgram {
    vec![
        load(ARCHITECTURE),
        skip_by(BPF_JEQ, THIS_ARCHITECTURE, 0, 5),
        load(NUMBER),
        skip_by(BPF_JEQ, call as u32, 0, 3),
        load(ARGUMENTS + index * size_of::<u64>() as u32),
        skip_by(BPF_JEQ, value as u32, 0, 1),
        decide(SECCOMP_RET_USER_NOTIF),
    ]
}

fn decide_each(calls: &[c_long], action: u32) -> BpfProgram {
    let decision = |&call: &c_long| [skip_by(BPF_JEQ, call as u32, 0, 1), decide(action)];
    [load(NUMBER)]
        .into_iter()
        .chain(calls.iter().flat_map(decision))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What a piece decides, if anything.
    fn interpret(program: &[sock_filter], architecture: u32, number: u32) -> Option<u32> {
        let (mut next, mut loaded) = (0, 0);
        while let Some(instruction) = program.get(next) {
            let skip = |holds| {
                usize::from(if holds {
                    instruction.jt
                } else {
                    instruction.jf
                })
            };
            match u32::from(instruction.code) {
                code if code == BPF_RET => return Some(instruction.k),
                code if code == BPF_JMP | BPF_JEQ => next += skip(loaded == instruction.k),
                code if code == BPF_JMP | BPF_JGE => next += skip(loaded >= instruction.k),
                code if code == BPF_JMP | BPF_JGT => next += skip(loaded > instruction.k),
                _ => {
                    loaded = if instruction.k == NUMBER {
                        number
                    } else {
                        architecture
                    }
                }
            }
            next += 1;
        }
        assert_eq!(
            next,
            program.len(),
            "it must fall through to the very next piece"
        );
        None
    }

    #[test]
    fn only_the_listed_calls_of_this_architecture_are_asked_about() {
        let program = ask(&[5, 9]);
        assert_eq!(
            interpret(&program, THIS_ARCHITECTURE, 9),
            Some(SECCOMP_RET_USER_NOTIF)
        );
        assert_eq!(
            [
                interpret(&program, THIS_ARCHITECTURE, 8),
                interpret(&program, 0x4000_0003, 9)
            ],
            [None, None]
        );
    }

    #[test]
    fn exactly_the_listed_calls_of_this_architecture_are_allowed() {
        let calls = [9, 1, 2, 3, 5, 20, 21, 3];
        let program = allow(&calls);
        for number in (0..30).chain([0x4000_0001]) {
            let expected = calls.contains(&number.into()).then_some(SECCOMP_RET_ALLOW);
            assert_eq!(
                interpret(&program, THIS_ARCHITECTURE, number),
                expected,
                "{number}"
            );
            assert_eq!(interpret(&program, 0x4000_0003, number), None);
        }
    }
}
