//! Bounds how many programs are busy at once.

use std::sync::{Condvar, Mutex, PoisonError};

use crate::mutex::locked;

/// Numbered permits to run a program.
pub(crate) struct Slots {
    free: Mutex<Vec<usize>>,
    freed: Condvar,
}

/// A permit, which is given back when dropped.
pub(crate) struct Slot<'s> {
    slots: &'s Slots,
    pub(crate) number: usize,
}

impl Slots {
    pub(crate) fn new(count: usize) -> Self {
        Self {
            free: Mutex::new((0..count).collect()),
            freed: Condvar::new(),
        }
    }

    /// Waits for a free slot.
    pub(crate) fn take(&self) -> Slot<'_> {
        let mut free = locked(&self.free);
        loop {
            if let Some(number) = free.pop() {
                return Slot {
                    slots: self,
                    number,
                };
            }
            free = self
                .freed
                .wait(free)
                .unwrap_or_else(PoisonError::into_inner);
        }
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        locked(&self.slots.free).push(self.number);
        self.slots.freed.notify_one();
    }
}
