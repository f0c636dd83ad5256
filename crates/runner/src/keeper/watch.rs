//! Holds a running program to its limits, by looking at it fifty times a second.

use std::io;
use std::os::fd::OwnedFd;
use std::path::Path;
use std::time::{Duration, Instant};

use rustix::time::{
    Itimerspec, TimerfdClockId, TimerfdFlags, TimerfdTimerFlags, timerfd_create, timerfd_settime,
};

use super::family::{Census, Family};
use super::stdin_wait::is_waiting_on;
use super::{Order, Report, send};
use crate::Ending;
use crate::disk::Usage;

const INTERVAL: Duration = Duration::from_millis(20);
/// A look that comes later than this means that the keeper itself was kept from the processor.
const LATE_LOOK: Duration = INTERVAL.saturating_mul(5);
const MOST_THREADS: usize = 256;
/// Walking the folders costs more than the other measures, so it is done once in so many looks.
const LOOKS_PER_WALK: u32 = 5;
/// A program that wanted a processor for under a tenth of this time lets another start.
const NAP: Duration = Duration::from_millis(250);
/// Sleepers hold their memory while others start, so only small ones are left that way.
const LARGEST_SLEEPER: u64 = 64 << 20;
/// Time spent waiting for a processor is given back, until the clock shows this many times the
/// limit.
const LONGEST_STRETCH: u32 = 4;

pub(super) struct Watch<'a> {
    order: &'a Order,
    scratch: &'a Path,
    /// The inode of the program's stdin.
    input_pipe: u64,
    /// Readable when a look is due. A time-out on each wait would set a timer for every line, which
    /// is slow.
    pub(super) clock: OwnedFd,
    is_due: bool,
    pub(super) started: Instant,
    last_look: Instant,
    looks: u32,
    /// The time during which it ran or wanted to.
    runnable: Duration,
    /// When the present stretch of [`NAP`] began, and `runnable` then. `None` once it was reported
    /// asleep.
    nap: Option<(Instant, Duration)>,
    input_wait: Option<InputWait>,
}

/// A wait for input while an answer is owed.
struct InputWait {
    length: Duration,
    /// The program's processor time when it began.
    cpu_at_start: Duration,
}

impl<'a> Watch<'a> {
    pub(super) fn new(order: &'a Order, scratch: &'a Path, input_pipe: u64) -> io::Result<Self> {
        let clock = timerfd_create(
            TimerfdClockId::Monotonic,
            TimerfdFlags::CLOEXEC | TimerfdFlags::NONBLOCK,
        )?;
        let interval = INTERVAL.try_into().map_err(io::Error::other)?;
        timerfd_settime(
            &clock,
            TimerfdTimerFlags::empty(),
            &Itimerspec {
                it_interval: interval,
                it_value: interval,
            },
        )?;
        let now = Instant::now();
        let nap = (!order.is_build()).then_some((now, Duration::ZERO));
        Ok(Self {
            order,
            scratch,
            input_pipe,
            clock,
            is_due: false,
            started: now,
            last_look: now,
            looks: 0,
            runnable: Duration::ZERO,
            nap,
            input_wait: None,
        })
    }

    /// Takes note that the clock is readable.
    pub(super) fn tick(&mut self) {
        self.is_due |= rustix::io::read(&self.clock, &mut [0; 8]).is_ok();
    }

    pub(super) fn is_due(&self) -> bool {
        self.is_due
    }

    pub(super) fn answered(&mut self) {
        self.input_wait = None;
    }

    /// Measures the program, and says which limit it has passed, if any. With `is_unheard`, it has
    /// printed something that we have yet to read, so it is we who keep it waiting.
    pub(super) fn look(
        &mut self,
        family: &mut Family,
        is_unheard: bool,
    ) -> io::Result<Option<Ending>> {
        let census = family.census();
        let since_last = self.last_look.elapsed();
        self.last_look = Instant::now();
        self.is_due = false;
        self.looks += 1;
        if census.is_runnable || is_unheard || since_last > LATE_LOOK {
            self.runnable += since_last;
        }
        self.report_if_asleep(&census)?;

        let limits = self.order.limits;
        Ok(if census.cpu > limits.cpu {
            Some(Ending::CpuLimit)
        } else if census.memory_bytes > limits.memory_mb << 20 {
            Some(Ending::MemoryLimit)
        } else if census.threads.len() > MOST_THREADS
            || (self.looks.is_multiple_of(LOOKS_PER_WALK) && self.has_filled_its_folders())
        {
            Some(Ending::ResourceLimit)
        } else if self.has_waited_too_long(&census, since_last) {
            Some(Ending::WaitedForInput)
        } else {
            self.time_out(&census)
        })
    }

    fn time_out(&self, census: &Census) -> Option<Ending> {
        let (elapsed, limit) = (self.started.elapsed(), self.order.limits.wall);
        let lost = self.runnable.saturating_sub(census.cpu);
        if !self.order.stretches_clock {
            (elapsed > limit).then_some(Ending::WallLimit {
                starved: lost > limit / 10,
            })
        } else if elapsed > limit + lost {
            Some(Ending::WallLimit { starved: false })
        } else {
            (elapsed > LONGEST_STRETCH * limit).then_some(Ending::WallLimit { starved: true })
        }
    }

    fn report_if_asleep(&mut self, census: &Census) -> io::Result<()> {
        let Some((_, runnable_then)) = self.nap.filter(|(since, _)| since.elapsed() >= NAP) else {
            return Ok(());
        };
        if self.runnable - runnable_then < NAP / 10 && census.memory_bytes < LARGEST_SLEEPER {
            self.nap = None;
            return send(&mut io::stdout(), &Report::Asleep);
        }
        self.nap = Some((Instant::now(), self.runnable));
        Ok(())
    }

    fn has_waited_too_long(&mut self, census: &Census, since_last: Duration) -> bool {
        let Some(talk) = self.order.talk() else {
            return false;
        };
        // A runtime's housekeeping wakes now and then, so only real work ends the wait.
        self.input_wait
            .take_if(|wait| census.cpu > wait.cpu_at_start + INTERVAL + wait.length / 20);
        if !census.is_runnable && is_waiting_on(self.input_pipe, &census.threads) {
            let wait = self.input_wait.get_or_insert(InputWait {
                length: Duration::ZERO,
                cpu_at_start: census.cpu,
            });
            wait.length += since_last.min(2 * INTERVAL);
        }
        self.input_wait
            .as_ref()
            .is_some_and(|wait| wait.length >= talk.patience)
    }

    fn has_filled_its_folders(&self) -> bool {
        let folders: &[&Path] = if self.order.is_build() {
            &[self.scratch, &self.order.folder]
        } else {
            &[self.scratch]
        };
        !Usage::of(folders).is_within(self.order.limits.memory_mb << 20)
    }
}
