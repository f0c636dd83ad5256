//! Runs programs on inputs, here or elsewhere, and remembers what came of it. It knows no game.
//!
//! This crate is internal to `adivina` and promises no stable API.
//!
//! A game tells a [`Scheduler`] what it wants run. The scheduler takes what it can from the
//! [`Cache`], makes the rest into [`Job`]s for an [`Executor`], and tries again those that the
//! machine may have spoilt.

mod cache;
mod error;
mod job;
mod local;
mod lock;
mod mutex;
mod record;
mod scheduler;

pub use cache::{Cache, Key};
pub use error::{RunError, cannot_write};
pub use job::{Executor, Input, Job, OnOutcome, Outcome, Refusal, Run};
pub use local::{Built, Flushing, LocalExecutor, PROBE_PATIENCE};
pub use lock::lock;
pub use record::{Found, Record, Row};
pub use scheduler::{Event, Ready, Records, Request, Scheduler};
