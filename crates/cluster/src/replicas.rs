//! Keeps each stream on three servers where there are that many, so that a run outlives the loss of
//! one.

use std::fmt::Display;

use async_nats::jetstream::stream::Stream;
use async_nats::jetstream::{Context, ErrorCode};

use crate::ServerError;
use crate::refusal::has_code;

/// The fewest that still have a majority when one is lost.
const WANTED: usize = 3;
/// How a cluster says that it has too few servers, or that the account may not use them.
const TOO_FEW: [ErrorCode; 4] = [
    ErrorCode::CLUSTER_NO_PEERS,
    ErrorCode::INSUFFICIENT_RESOURCES,
    ErrorCode::STREAM_REPLICAS_NOT_SUPPORTED,
    ErrorCode::NO_LIMITS,
];

/// Calls `create` with as many replicas as the servers will give.
pub(crate) async fn create<T, E, F>(
    jetstream: &Context,
    create: impl Fn(usize) -> F,
) -> Result<T, ServerError>
where
    E: Display + Into<ServerError>,
    F: Future<Output = Result<T, E>>,
{
    if is_clustered(jetstream) {
        match create(WANTED).await {
            Err(error) if has_too_few(&error.to_string()) => {}
            created => return created.map_err(Into::into),
        }
    }
    create(1).await.map_err(Into::into)
}

fn has_too_few(error: &str) -> bool {
    TOO_FEW.iter().any(|&code| has_code(error, code))
}

/// Whether there are several servers, but `stream` is not on enough of them.
pub(crate) fn lacks_some(jetstream: &Context, stream: &Stream) -> bool {
    is_clustered(jetstream) && stream.cached_info().config.num_replicas < WANTED
}

/// Spreads a stream that an earlier release made, or that was made while a server was down. False
/// if that is refused.
pub(crate) async fn raise(jetstream: &Context, stream: &Stream) -> bool {
    let mut config = stream.cached_info().config.clone();
    config.num_replicas = WANTED;
    jetstream.update_stream(config).await.is_ok()
}

fn is_clustered(jetstream: &Context) -> bool {
    jetstream.client().server_info().cluster.is_some()
}
