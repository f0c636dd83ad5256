//! Tells a refusal that will last, such as an account's limit, from a server that is only away for
//! a while.

use adivina_messages::{Message, msg};
use adivina_runner::MachineFault;
use async_nats::jetstream::ErrorCode;

/// The refusals that last, each with its mend.
fn lasting_codes() -> [(ErrorCode, Message); 13] {
    [
        (ErrorCode::MAXIMUM_STREAMS_LIMIT, msg!(raise_account_max)),
        (
            ErrorCode::MAXIMUM_CONSUMERS_LIMIT,
            msg!(raise_account_max_consumers),
        ),
        (
            ErrorCode::ACCOUNT_RESOURCES_EXCEEDED,
            msg!(give_account_server),
        ),
        (
            ErrorCode::STORAGE_RESOURCES_EXCEEDED,
            msg!(give_account_server),
        ),
        (ErrorCode::INSUFFICIENT_RESOURCES, msg!(give_account_server)),
        (ErrorCode::STREAM_STORE_FAILED, msg!(give_account_server)),
        (ErrorCode::STREAM_MAX_BYTES_REQUIRED, msg!(turn_off_account)),
        (
            ErrorCode::STREAM_MAX_STREAM_BYTES_EXCEEDED,
            msg!(raise_account_limit),
        ),
        (
            ErrorCode::CONSUMER_MAX_PENDING_ACK_EXCESS,
            msg!(raise_account_max_ack),
        ),
        (ErrorCode::STREAM_INVALID_CONFIG, msg!(lift_limit_account)),
        (
            ErrorCode::STREAM_SUBJECT_OVERLAP,
            msg!(give_adivina_account),
        ),
        (ErrorCode::NO_LIMITS, msg!(give_account_jetstream)),
        (
            ErrorCode::JETSTREAM_NOT_ENABLED_FOR_ACCOUNT,
            msg!(enable_jetstream_account),
        ),
    ]
}

/// How the server begins its word that a user may not use a subject.
pub(crate) const FORBIDDEN: &str = "Permissions Violation";

/// The fault to stop with, if trying again cannot mend `error`.
pub(crate) fn lasting(error: &str) -> Option<MachineFault> {
    let help = match lasting_codes()
        .into_iter()
        .find(|(code, _)| has_code(error, *code))
    {
        Some((_, help)) => help,
        None if error.contains(FORBIDDEN) => {
            msg!(let_user_publish)
        }
        None => return None,
    };
    Some(MachineFault::new(msg!(nats_server_refuses, error), help))
}

/// The client wraps the server's error in many types, some of which keep only its text. That always
/// ends in its code.
pub(crate) fn has_code(error: &str, code: ErrorCode) -> bool {
    error.contains(&format!("error code {})", code.0))
}
