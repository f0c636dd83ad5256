//! What one run has to itself on the server: a stream of replies, and a bucket for all that is
//! large.

use std::time::Duration;

use async_nats::jetstream::consumer::{AckPolicy, PullConsumer, pull};
use async_nats::jetstream::context::GetStreamErrorKind;
use async_nats::jetstream::object_store::{self, ObjectMetadata};
use async_nats::jetstream::{Context, ErrorCode};
use tokio::io::AsyncReadExt;

use crate::wire::{Parcel, encode, short_hash};
use crate::{ServerError, queue, replicas};

/// Anything larger goes in the bucket, where the players of a round share one copy.
const LARGEST_INLINE: usize = 32 * 1024;
const LARGEST_CHUNK: usize = 128 * 1024;
/// A reply that the organiser took but never acknowledged comes again after this long.
const REPLY_SILENCE: Duration = Duration::from_secs(5);
/// A download is given up if nothing comes for this long.
const STALL: Duration = Duration::from_secs(20);

pub(crate) struct RunStreams<'a> {
    pub(crate) jetstream: &'a Context,
    pub(crate) id: &'a str,
}

impl RunStreams<'_> {
    /// Makes whatever is missing, and gives the consumer of the replies.
    pub(crate) async fn open(&self) -> Result<PullConsumer, ServerError> {
        if !self.has_stream(&self.bucket_stream()).await? {
            let config = object_store::Config {
                bucket: self.bucket(),
                max_age: queue::SHELF_LIFE,
                ..Default::default()
            };
            let create = |num_replicas| {
                self.jetstream.create_object_store(object_store::Config {
                    num_replicas,
                    ..config.clone()
                })
            };
            replicas::create(self.jetstream, create).await?;
        }
        let replies = queue::open_work_queue(
            self.jetstream,
            self.replies(),
            self.reply_subject("*"),
            Duration::ZERO,
        )
        .await?;
        let durable_name = Some("organiser".into());
        let config = pull::Config {
            durable_name,
            ack_policy: AckPolicy::Explicit,
            ack_wait: REPLY_SILENCE,
            ..Default::default()
        };
        Ok(replies.get_or_create_consumer("organiser", config).await?)
    }

    /// Removes all that the run has on the server.
    pub(crate) async fn remove(&self) -> Result<(), ServerError> {
        queue::withdraw(&queue::open(self.jetstream).await?, self.id).await?;
        for stream in [self.replies(), self.bucket_stream()] {
            if self.has_stream(&stream).await? {
                self.jetstream.delete_stream(stream).await?;
            }
        }
        Ok(())
    }

    pub(crate) async fn has_ended(&self) -> Result<bool, ServerError> {
        Ok(!self.has_stream(&self.replies()).await?)
    }

    pub(crate) async fn reply(&self, job: &str, bytes: Vec<u8>) -> Result<(), ServerError> {
        let parcel = self.pack(bytes).await?;
        self.jetstream
            .publish(self.reply_subject(job), encode(&parcel).into())
            .await?
            .await?;
        Ok(())
    }

    pub(crate) async fn pack(&self, bytes: Vec<u8>) -> Result<Parcel, ServerError> {
        if bytes.len() <= LARGEST_INLINE.min(self.room_in_a_message()) {
            return Ok(Parcel::Inline(bytes));
        }
        let name = short_hash(&bytes);
        self.put(&name, &bytes).await?;
        Ok(Parcel::Stored(name))
    }

    pub(crate) async fn unpack(&self, parcel: Parcel) -> Result<Vec<u8>, ServerError> {
        match parcel {
            Parcel::Inline(bytes) => Ok(bytes),
            Parcel::Stored(name) => self.get(&name).await,
        }
    }

    /// Objects are named by their contents, so one that is there already is left alone.
    pub(crate) async fn put(&self, name: &str, mut bytes: &[u8]) -> Result<(), ServerError> {
        let bucket = self.jetstream.get_object_store(self.bucket()).await?;
        if bucket.info(name).await.is_err() {
            let chunk_size = Some(LARGEST_CHUNK.min(self.room_in_a_message()));
            bucket
                .put(
                    ObjectMetadata {
                        name: name.into(),
                        chunk_size,
                        ..Default::default()
                    },
                    &mut bytes,
                )
                .await?;
        }
        Ok(())
    }

    pub(crate) async fn get(&self, name: &str) -> Result<Vec<u8>, ServerError> {
        let mut object = self
            .jetstream
            .get_object_store(self.bucket())
            .await?
            .get(name)
            .await?;
        let mut bytes = Vec::with_capacity(LARGEST_CHUNK);
        while tokio::time::timeout(STALL, object.read_buf(&mut bytes)).await?? > 0 {}
        Ok(bytes)
    }

    /// Half of the server's limit, which leaves the rest for what goes around a parcel.
    fn room_in_a_message(&self) -> usize {
        self.jetstream.client().max_payload() / 2
    }

    async fn has_stream(&self, name: &str) -> Result<bool, ServerError> {
        let Err(error) = self.jetstream.get_stream(name).await else {
            return Ok(true);
        };
        match error.kind() {
            GetStreamErrorKind::JetStream(cause)
                if cause.error_code() == ErrorCode::STREAM_NOT_FOUND =>
            {
                Ok(false)
            }
            _ => Err(error.into()),
        }
    }

    /// Where a worker says that the server refuses it for good. Nothing there is stored, so it
    /// works when the disk is full.
    pub(crate) fn refusals_subject(&self) -> String {
        format!("adivina.refusals.{}", self.id)
    }

    fn reply_subject(&self, job: &str) -> String {
        format!("adivina.replies.{}.{job}", self.id)
    }

    fn replies(&self) -> String {
        format!("ADIVINA_REPLIES_{}", self.id)
    }

    fn bucket(&self) -> String {
        format!("ADIVINA_{}", self.id)
    }

    fn bucket_stream(&self) -> String {
        format!("OBJ_{}", self.bucket())
    }
}
