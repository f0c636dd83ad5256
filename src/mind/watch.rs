//! Runs a solver while showing its progress, saving its checkpoints, and listening for Ctrl-C.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use adivina_messages::msg;
use adivina_mind::{Monitor, Position, Solution, SolveError, Solver};
use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::INTERRUPTED;
use crate::terminal::{self, Console};

const TICK: Duration = Duration::from_millis(50);
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(1);
/// Large checkpoints are saved less often, so that saving takes at most one part in this many of
/// the time.
const SAVING_SHARE: u32 = 30;

/// How some work ended.
pub struct Watched<T> {
    pub outcome: T,
    pub monitor: Monitor,
    pub was_interrupted: bool,
}

/// Runs `work`, and calls `on_tick` from another thread meanwhile. The first Ctrl-C stops the
/// monitor, and a second ends the program.
pub fn until_ctrl_c<T>(
    work: impl FnOnce(&Monitor) -> T,
    mut on_tick: impl FnMut(&Monitor) + Send,
) -> Watched<T> {
    let monitor = Monitor::default();
    let interrupted = Arc::new(AtomicBool::new(false));
    listen_for_ctrl_c(&interrupted);
    let (running, finished) = mpsc::channel::<()>();
    let outcome = std::thread::scope(|scope| {
        let (monitor, interrupted) = (&monitor, &interrupted);
        scope.spawn(move || {
            while finished.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
                if interrupted.load(Ordering::Relaxed) {
                    monitor.stop();
                }
                on_tick(monitor);
            }
        });
        // Dropped when the work ends or panics, which stops the ticks.
        let _running = running;
        work(monitor)
    });
    // From here on there is nothing to stop, so one Ctrl-C ends the program.
    let was_interrupted = interrupted.swap(true, Ordering::Relaxed);
    Watched {
        outcome,
        monitor,
        was_interrupted,
    }
}

/// Ctrl-C sets `interrupted`, or ends the program if it is set already. Where it cannot be caught,
/// it ends the program as usual.
#[cfg(unix)]
fn listen_for_ctrl_c(interrupted: &Arc<AtomicBool>) {
    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::flag;

    for signal in [SIGINT, SIGTERM] {
        let _ =
            flag::register_conditional_shutdown(signal, INTERRUPTED.into(), interrupted.clone());
        let _ = flag::register(signal, interrupted.clone());
    }
}

/// Through the console itself, since the C library's imitation of signals crashes under Wine.
#[cfg(windows)]
fn listen_for_ctrl_c(interrupted: &Arc<AtomicBool>) {
    let interrupted = interrupted.clone();
    let _ = ctrlc::set_handler(move || {
        if interrupted.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED.into());
        }
    });
}

#[derive(Debug, Clone, Copy)]
pub struct SolveWatcher<'a> {
    pub console: Console,
    pub checkpoint: Option<&'a Path>,
}

impl SolveWatcher<'_> {
    pub fn solve(self, solver: &Solver, start: &Position) -> Watched<Result<Solution, SolveError>> {
        let bar = terminal::progress_bar(start.candidates().len() as u64)
            .with_message(self.console.say(msg!(stage_solving)));
        let mut next_save = Instant::now() + BETWEEN_CHECKPOINTS;
        let on_tick = move |monitor: &Monitor| {
            self.show(&bar, monitor);
            let now = Instant::now();
            if now >= next_save {
                bar.suspend(|| self.save(monitor));
                next_save = Instant::now() + BETWEEN_CHECKPOINTS.max(now.elapsed() * SAVING_SHARE);
            }
        };
        let watched = until_ctrl_c(|monitor| solver.solve_with(start, monitor), on_tick);
        self.save(&watched.monitor);
        if let Some(path) = self.checkpoint
            && watched.outcome.is_ok()
            && !path.exists()
        {
            self.console
                .warn(msg!(not_written_because, path = path.display()));
        }
        watched
    }

    fn show(self, bar: &ProgressBar, monitor: &Monitor) {
        bar.set_position(monitor.solved());
        if let Some(total) = monitor.best_total() {
            let style = ProgressStyle::with_template("{msg} {elapsed}");
            bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
            let lower_bound = monitor.lower_bound();
            bar.set_message(self.console.say(msg!(best_total_lower, total, lower_bound)));
        }
    }

    /// A full disk must not cost the proof itself, so a failure is only a warning.
    fn save(self, monitor: &Monitor) {
        if let Some(path) = self.checkpoint
            && let Some(bytes) = monitor.checkpoint()
            && let Err(error) = adivina_text::write_whole(path, bytes)
        {
            self.console.warn(msg!(
                checkpoint_cannot_written,
                path = path.display(),
                error
            ));
        }
    }
}
