//! The resource limits that we inherit from the organiser's shell, which must not decide a score.

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::Limits;

const OPEN_FILES: u64 = 512;
/// The usual stack. The C library gives each thread a stack as large as the limit, unless there is
/// none, so any other limit would leave no memory for threads.
const USUAL_STACK: u64 = 8 << 20;
/// What runtimes map besides their data: code, and room that they may never use.
const ADDRESS_SPACE_HEADROOM: u64 = 2 << 30;
/// The keeper ends a program at its processor time. The kernel does so this many seconds later.
const SECONDS_OF_SLACK: u64 = 2;

/// Lifts this process's hard limits where it may.
pub(crate) fn lift_limits() {
    // Whatever is refused here is found by `low_limits`.
    for resource in [
        Resource::Stack,
        Resource::Data,
        Resource::As,
        Resource::Cpu,
        Resource::Fsize,
    ] {
        let _ = setrlimit(
            resource,
            Rlimit {
                maximum: None,
                ..getrlimit(resource)
            },
        );
    }
    // We hold two pipes for each job, so we take all the open files that we can get.
    let most_files = getrlimit(Resource::Nofile)
        .maximum
        .map(|most| most.max(OPEN_FILES));
    let _ = setrlimit(
        Resource::Nofile,
        Rlimit {
            current: most_files,
            maximum: most_files,
        },
    );
}

/// The hard limits under which a program cannot have all of `limits`, as `ulimit` commands.
pub(crate) fn low_limits(limits: Limits, reserve_mb: u64) -> Vec<String> {
    const KIB: u64 = 1024;
    let data = (limits.memory_mb + reserve_mb) << 20;
    // Each resource has its option in `ulimit`, that option's unit, and the least that is enough.
    let needs = [
        (Resource::Stack, "-s", KIB, u64::MAX),
        (Resource::Data, "-d", KIB, data),
        (Resource::As, "-v", KIB, data + ADDRESS_SPACE_HEADROOM),
        (
            Resource::Cpu,
            "-t",
            1,
            limits.cpu.as_secs() + SECONDS_OF_SLACK,
        ),
        (Resource::Fsize, "-f", KIB, limits.memory_mb << 20),
        (Resource::Nofile, "-n", 1, OPEN_FILES),
    ];
    let if_low = |(resource, option, unit, enough): (Resource, &str, u64, u64)| {
        let most = getrlimit(resource).maximum.filter(|&most| most < enough)?;
        Some(format!("ulimit {option} {}", most / unit))
    };
    needs.into_iter().filter_map(if_low).collect()
}

/// Every limit of a program, so that none is inherited. They are backstops for what the keeper
/// measures now and then.
pub(crate) fn limits_of_program(limits: Limits, reserve_mb: u64) -> [(Resource, Rlimit); 8] {
    let stack = getrlimit(Resource::Stack).maximum.map(|_| USUAL_STACK);
    let wanted = [
        // The stack counts as memory, and may take all of it.
        (Resource::Stack, stack),
        (Resource::Data, Some((limits.memory_mb + reserve_mb) << 20)),
        // This would count address space that Java, Node and Go reserve but never use.
        (Resource::As, None),
        (Resource::Cpu, Some(limits.cpu.as_secs() + SECONDS_OF_SLACK)),
        (Resource::Fsize, Some(limits.memory_mb << 20)),
        (Resource::Nofile, Some(OPEN_FILES)),
        // This counts all the organiser's processes.
        (Resource::Nproc, None),
        (Resource::Core, Some(0)),
    ];
    wanted.map(|(resource, wanted)| {
        // `None` is no limit.
        let most = match (wanted, getrlimit(resource).maximum) {
            (Some(wanted), Some(allowed)) => Some(wanted.min(allowed)),
            (wanted, allowed) => wanted.or(allowed),
        };
        (
            resource,
            Rlimit {
                current: most,
                maximum: most,
            },
        )
    })
}
