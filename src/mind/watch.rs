//! Runs a solver while showing its progress, saving its checkpoints, and listening for Ctrl-C.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use adivina_messages::msg;
use adivina_mind::{Monitor, Position, Solution, Solver};
use indicatif::ProgressStyle;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::failure::{CommandResult, Failure};
use crate::terminal::{self, Console};

const TICK: Duration = Duration::from_millis(50);
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(1);
/// Large checkpoints are saved less often, so that saving takes at most one part in this many of
/// the time.
const SAVING_SHARE: u32 = 30;
/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

#[derive(Debug, Clone, Copy)]
pub struct SolveWatcher<'a> {
    pub console: Console,
    pub checkpoint: Option<&'a Path>,
    /// Whether the first Ctrl-C asks for the best tree so far. A second still ends the program.
    pub stops_at_ctrl_c: bool,
}

impl SolveWatcher<'_> {
    pub fn solve(self, solver: &Solver, start: &Position) -> CommandResult<Solution> {
        let monitor = &Monitor::default();
        let interrupted = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM]
            .into_iter()
            .filter(|_| self.stops_at_ctrl_c)
        {
            // Where signals cannot be caught, they end the program as usual.
            let _ = signal_hook::flag::register_conditional_shutdown(
                signal,
                INTERRUPTED,
                interrupted.clone(),
            );
            let _ = signal_hook::flag::register(signal, interrupted.clone());
        }
        let (running, finished) = mpsc::channel::<()>();
        let secrets = start.candidates().len() as u64;
        let solved = std::thread::scope(|scope| {
            scope.spawn(move || self.look_on(monitor, secrets, &interrupted, &finished));
            let _running = running;
            solver.solve_with(start, monitor)
        });
        self.save(monitor);
        if let Some(path) = self
            .checkpoint
            .filter(|path| solved.is_ok() && !path.exists())
        {
            self.console
                .warn(msg!(not_written_because, path = path.display()));
        }
        solved.map_err(Failure::from)
    }

    fn look_on(
        self,
        monitor: &Monitor,
        secrets: u64,
        interrupted: &AtomicBool,
        finished: &mpsc::Receiver<()>,
    ) {
        let bar =
            terminal::progress_bar(secrets).with_message(self.console.say(msg!(stage_solving)));
        let mut next_save = Instant::now() + BETWEEN_CHECKPOINTS;
        while finished.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
            if interrupted.load(Ordering::Relaxed) {
                monitor.stop();
            }
            bar.set_position(monitor.solved());
            if let Some(total) = monitor.best_total() {
                bar.set_style(
                    ProgressStyle::with_template("{msg} {elapsed}")
                        .unwrap_or_else(|_| ProgressStyle::default_spinner()),
                );
                bar.set_message(self.console.say(msg!(
                    best_total_lower,
                    total,
                    lower_bound = monitor.lower_bound()
                )));
            }
            let now = Instant::now();
            if now >= next_save {
                bar.suspend(|| self.save(monitor));
                next_save = Instant::now() + BETWEEN_CHECKPOINTS.max(now.elapsed() * SAVING_SHARE);
            }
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
