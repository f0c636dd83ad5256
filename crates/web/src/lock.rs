//! Locks that outlast a panic.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic in one request or check must not stop all the others.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
