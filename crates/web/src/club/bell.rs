//! Wakes threads that wait for work.

use std::sync::{Condvar, Mutex};
use std::time::Duration;

use crate::lock::locked;

/// It counts its rings, so that none is missed between looking for work and waiting.
#[derive(Default)]
pub(crate) struct Bell {
    rings: Mutex<u64>,
    rung: Condvar,
}

impl Bell {
    pub(crate) fn ring(&self) {
        *locked(&self.rings) += 1;
        self.rung.notify_all();
    }

    pub(super) fn rings(&self) -> u64 {
        *locked(&self.rings)
    }

    /// Waits until it has rung more than `heard` times, or for `patience`.
    pub(super) fn wait(&self, heard: u64, patience: Duration) {
        drop(
            self.rung
                .wait_timeout_while(locked(&self.rings), patience, |rings| *rings == heard),
        );
    }
}
