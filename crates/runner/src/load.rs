//! Whether this machine has a core to spare, measured by a way that no program can sway.

use std::thread;
use std::time::{Duration, Instant};

use adivina_messages::msg;
use rustix::thread::{CpuSet, sched_setaffinity};
use rustix::time::{ClockId, clock_gettime};

use crate::MachineFault;

const SAMPLE: Duration = Duration::from_millis(200);
/// A core is quiet if a thread that asks for all of it gets this share. Beside one other, it gets
/// half.
const QUIET_SHARE: f64 = 0.7;
/// How long the load gets to pass.
const PATIENCE: Duration = Duration::from_secs(5);

/// One of `cores` that nothing else is using, waiting a little for one.
pub(crate) fn quiet_core(cores: &[usize]) -> Result<usize, MachineFault> {
    let started = Instant::now();
    let mut tried = cores
        .iter()
        .copied()
        .cycle()
        .take_while(|_| started.elapsed() < PATIENCE);
    tried.find(|&core| is_quiet(core)).ok_or_else(too_busy)
}

pub(crate) fn is_quiet(core: usize) -> bool {
    let measure = move || {
        let mut only = CpuSet::new();
        only.set(core);
        // If the core has gone, any other is measured.
        let _ = sched_setaffinity(None, &only);
        let (started, used_before) = (Instant::now(), time_on_processor());
        while started.elapsed() < SAMPLE {
            std::hint::spin_loop();
        }
        (time_on_processor() - used_before).div_duration_f64(started.elapsed())
    };
    thread::spawn(measure)
        .join()
        .is_ok_and(|share| share >= QUIET_SHARE)
}

fn time_on_processor() -> Duration {
    clock_gettime(ClockId::ThreadCPUTime)
        .try_into()
        .unwrap_or_default()
}

pub(crate) fn too_busy() -> MachineFault {
    MachineFault::new(msg!(machine_too_busy), msg!(play_not_counted))
}
