//! Long work that lets other Python threads run, and that Ctrl-C ends.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::{PyResult, Python};

use crate::errors::machine_fault;

const TICK: Duration = Duration::from_millis(50);
/// That of a program's main thread on Linux, on which the libraries are tested.
const STACK_BYTES: usize = 8 << 20;

/// Does `work` on a thread of its own, since only this one can hear a signal. If a handler raises,
/// this calls `stop` and returns at once, leaving the work to wind down by itself.
pub fn interruptibly<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce() -> PyResult<T> + Send + 'static,
    stop: impl FnOnce(),
) -> PyResult<T> {
    let (sender, mut receiver) = mpsc::channel();
    thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || drop(sender.send(work())))
        .map_err(machine_fault)?;
    loop {
        let waiting = &mut receiver;
        match py.detach(move || waiting.recv_timeout(TICK)) {
            Ok(outcome) => return outcome,
            Err(RecvTimeoutError::Disconnected) => unreachable!("only a panic loses the outcome"),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if let Err(interruption) = py.check_signals() {
            stop();
            return Err(interruption);
        }
    }
}
