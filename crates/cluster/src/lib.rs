//! Runs jobs on many machines. Queueing, redelivery and persistence are left to NATS JetStream.
//!
//! This crate is internal to `adivina` and promises no stable API.
//!
//! An [`Organiser`] is an executor that puts its jobs in a work queue, and [`work`] takes them out.
//! A job may be run twice, but counts once: the organiser takes the first reply to each.

mod backlog;
mod link;
mod organiser;
mod queue;
mod refusal;
mod replicas;
mod roll_call;
mod run;
mod wire;
mod worker;

pub use link::{Access, Link};
pub use organiser::Organiser;
pub use worker::work;

/// Takes news for whoever watches the process. Its first line never holds a sequence, a program's
/// output or a credential.
pub type Tell = std::sync::Arc<dyn Fn(adivina_messages::Message) + Send + Sync>;

/// The server did not do what it was asked. Trying again may help.
type ServerError = async_nats::Error;

/// How long to wait before trying again.
const RETRY: std::time::Duration = std::time::Duration::from_secs(1);
