//! The one queue of jobs that every contest on a server shares.
//!
//! A job's subject is `adivina.jobs.NEEDS.RUN.JOB`. There is a consumer for each NEEDS, and a
//! worker pulls only from those that it meets, so it never sees a job that it would have to hand
//! back.

use std::time::Duration;

use async_nats::jetstream::consumer::{AckPolicy, PullConsumer, pull};
use async_nats::jetstream::stream::{self, LastRawMessageErrorKind, RetentionPolicy, Stream};
use async_nats::jetstream::{Context, ErrorCode, Message};
use futures_util::StreamExt;

use crate::refusal::has_code;
use crate::wire::Needs;
use crate::{ServerError, replicas};

const STREAM: &str = "ADIVINA_JOBS";
/// On this subject an organiser tells workers that there may be a new consumer, so that they need
/// not wait to look.
pub(crate) const NEWS: &str = "adivina.news";
/// A job goes to another worker if its own is silent for this long.
pub(crate) const SILENCE: Duration = Duration::from_secs(15);
/// What an abandoned run leaves on the server goes after this long.
pub(crate) const SHELF_LIFE: Duration = Duration::from_secs(7 * 24 * 3600);
/// For this long, a job that a restarted organiser sends again is dropped as a duplicate.
const DUPLICATE_WINDOW: Duration = Duration::from_secs(3600);
/// How long one request for messages stays open.
pub(crate) const PULL: Duration = Duration::from_secs(1);

pub(crate) async fn open(jetstream: &Context) -> Result<Stream, ServerError> {
    let open_with =
        |window| open_work_queue(jetstream, STREAM.into(), "adivina.jobs.>".into(), window);
    match open_with(DUPLICATE_WINDOW).await {
        // The server limits the window. With its own, shorter one a resumed run may only play some
        // jobs twice.
        Err(error) if has_code(&error.to_string(), ErrorCode::STREAM_INVALID_CONFIG) => {
            open_with(Duration::ZERO).await
        }
        opened => opened,
    }
}

/// A stream that keeps each message until it is acknowledged. A window of zero is the server's
/// default.
pub(crate) async fn open_work_queue(
    jetstream: &Context,
    name: String,
    subjects: String,
    duplicate_window: Duration,
) -> Result<Stream, ServerError> {
    let retention = RetentionPolicy::WorkQueue;
    let config = stream::Config {
        name,
        subjects: vec![subjects],
        retention,
        max_age: SHELF_LIFE,
        duplicate_window,
        ..Default::default()
    };
    replicas::create(jetstream, |num_replicas| {
        jetstream.get_or_create_stream(stream::Config {
            num_replicas,
            ..config.clone()
        })
    })
    .await
}

pub(crate) async fn consumer(queue: &Stream, needs: &Needs) -> Result<PullConsumer, ServerError> {
    let name = needs.name();
    let config = pull::Config {
        durable_name: Some(name.clone()),
        description: Some(needs.description()),
        filter_subject: format!("adivina.jobs.{name}.>"),
        ack_policy: AckPolicy::Explicit,
        ack_wait: SILENCE,
        max_ack_pending: -1,
        ..Default::default()
    };
    Ok(queue.get_or_create_consumer(&name, config).await?)
}

pub(crate) fn subject(needs: &str, run: &str, job: &str) -> String {
    format!("adivina.jobs.{needs}.{run}.{job}")
}

/// The last two parts of the subject of a job or of a reply: its run, and the job's id.
pub(crate) fn run_and_job(message: &Message) -> (&str, &str) {
    let mut parts = message.subject.rsplit('.');
    let job = parts.next().unwrap_or_default();
    (parts.next().unwrap_or_default(), job)
}

/// The next job, if one comes soon.
pub(crate) async fn next_job(consumer: &PullConsumer) -> Result<Option<Message>, ServerError> {
    consumer
        .batch()
        .max_messages(1)
        .expires(PULL)
        .messages()
        .await?
        .next()
        .await
        .transpose()
}

/// Deletes a run's jobs one by one, which unlike a purge cannot disturb the consumers that others
/// share.
pub(crate) async fn withdraw(queue: &Stream, run: &str) -> Result<(), ServerError> {
    let mut refused = None;
    loop {
        let sequence = match queue
            .get_last_raw_message_by_subject(&subject("*", run, "*"))
            .await
        {
            Err(error) if error.kind() == LastRawMessageErrorKind::NoMessageFound => return Ok(()),
            found => found?.sequence,
        };
        // The first refusal may only mean that a worker has just finished it.
        if let Err(error) = queue.delete_message(sequence).await
            && refused.replace(sequence) == Some(sequence)
        {
            return Err(error.into());
        }
    }
}
