//! Tells a refusal that will last, such as an account's limit, from a server that is only away for a while.

use adivina_runner::MachineFault;
use async_nats::jetstream::ErrorCode;

const STORAGE: &str =
    "give the account or the server more storage, or remove old streams; what was played is kept";

const LASTING: [(ErrorCode, &str); 13] = [
    (
        ErrorCode::MAXIMUM_STREAMS_LIMIT,
        "raise the account's max_streams: adivina needs one stream, and two more for each run",
    ),
    (
        ErrorCode::MAXIMUM_CONSUMERS_LIMIT,
        "raise the account's max_consumers: adivina needs one for each language, and one for each program that a worker is fetching",
    ),
    (ErrorCode::ACCOUNT_RESOURCES_EXCEEDED, STORAGE),
    (ErrorCode::STORAGE_RESOURCES_EXCEEDED, STORAGE),
    (ErrorCode::INSUFFICIENT_RESOURCES, STORAGE),
    (ErrorCode::STREAM_STORE_FAILED, STORAGE),
    (
        ErrorCode::STREAM_MAX_BYTES_REQUIRED,
        "turn off the account's max_bytes_required, or use another account",
    ),
    (ErrorCode::STREAM_MAX_STREAM_BYTES_EXCEEDED, "raise the account's limit on the bytes of a stream"),
    (ErrorCode::CONSUMER_MAX_PENDING_ACK_EXCESS, "raise the account's max_ack_pending"),
    (ErrorCode::STREAM_INVALID_CONFIG, "lift that limit for the account, or use another account"),
    (
        ErrorCode::STREAM_SUBJECT_OVERLAP,
        "give adivina an account in which no other stream takes subjects under `adivina.`",
    ),
    (ErrorCode::NO_LIMITS, "give the account JetStream storage"),
    (ErrorCode::JETSTREAM_NOT_ENABLED_FOR_ACCOUNT, "enable JetStream for the account"),
];

/// How the server begins its word that a user may not use a subject.
pub(crate) const FORBIDDEN: &str = "Permissions Violation";

/// The fault to stop with, if trying again cannot mend `error`.
pub(crate) fn lasting(error: &str) -> Option<MachineFault> {
    let help = match LASTING.iter().find(|(code, _)| has_code(error, *code)) {
        Some((_, help)) => help,
        None if error.contains(FORBIDDEN) => {
            "let this user publish and subscribe under adivina.>, $JS.>, $O.> and _INBOX.>"
        }
        None => return None,
    };
    Some(MachineFault::new(format!("the NATS server refuses: {error}"), help))
}

/// The client wraps the server's error in many types, some of which keep only its text. That always ends in its code.
pub(crate) fn has_code(error: &str, code: ErrorCode) -> bool {
    error.contains(&format!("error code {})", code.0))
}
