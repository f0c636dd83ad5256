//! The resource limits that we inherit from the organiser's shell, which must not decide a score.

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::Limits;

const OPEN_FILES: u64 = 512;
/// The usual stack. The C library gives each thread a stack as large as the limit, unless there is none, so any other
/// limit would leave no memory for threads.
const USUAL_STACK: u64 = 8 << 20;
/// The resources of which a program may need any amount, with their options in the shell's `ulimit`.
const UNBOUNDED: [(Resource, &str); 5] = [
    (Resource::Stack, "-s"),
    (Resource::Data, "-d"),
    (Resource::As, "-v"),
    (Resource::Cpu, "-t"),
    (Resource::Fsize, "-f"),
];

/// Lifts this process's hard limits where it may. Gives those that stay too low, as `ulimit` commands.
pub(crate) fn lift_limits() -> Vec<String> {
    let mut stuck = Vec::new();
    for (resource, option) in UNBOUNDED {
        let limit = getrlimit(resource);
        if let Some(most) = limit.maximum
            && setrlimit(resource, Rlimit { maximum: None, ..limit }).is_err()
        {
            let in_units = if resource == Resource::Cpu { most } else { most >> 10 };
            stuck.push(format!("ulimit {option} {in_units}"));
        }
    }
    // We hold two pipes for each job, so we take all the open files that we can get.
    let most_files = getrlimit(Resource::Nofile).maximum.map(|most| most.max(OPEN_FILES));
    if setrlimit(Resource::Nofile, Rlimit { current: most_files, maximum: most_files }).is_err() {
        stuck.push(format!("ulimit -n {}", getrlimit(Resource::Nofile).maximum.unwrap_or_default()));
    }
    stuck
}

/// Every limit of a program, so that none is inherited. They are backstops for what the keeper measures now and then.
pub(crate) fn limits_of_program(limits: Limits, reserve_mb: u64) -> [(Resource, Rlimit); 8] {
    let stack = getrlimit(Resource::Stack).maximum.map(|_| USUAL_STACK);
    let wanted = [
        // The stack counts as memory, and may take all of it.
        (Resource::Stack, stack),
        (Resource::Data, Some((limits.memory_mb + reserve_mb) << 20)),
        // This would count address space that Java, Node and Go reserve but never use.
        (Resource::As, None),
        (Resource::Cpu, Some(limits.cpu.as_secs() + 2)),
        (Resource::Fsize, Some(limits.memory_mb << 20)),
        (Resource::Nofile, Some(OPEN_FILES)),
        // This counts all the organiser's processes.
        (Resource::Nproc, None),
        (Resource::Core, Some(0)),
    ];
    wanted.map(|(resource, wanted)| {
        let most = wanted.into_iter().chain(getrlimit(resource).maximum).min();
        (resource, Rlimit { current: most, maximum: most })
    })
}
