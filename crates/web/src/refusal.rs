//! Why a request is not granted.

use adivina_jobs::RunError;
use adivina_messages::{Message, ToValue, msg};
use adivina_runner::MachineFault;
use adivina_text::Problem;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

pub(crate) type Answer<T = Response> = Result<T, Refusal>;

/// The gate turns it into a page or into JSON, since only that knows who is asking.
#[derive(Debug, Clone)]
pub(crate) struct Refusal {
    pub(crate) status: StatusCode,
    /// For programs.
    pub(crate) code: &'static str,
    pub(crate) message: Message,
}

impl Refusal {
    pub(crate) fn new(status: StatusCode, code: &'static str, message: impl ToValue) -> Self {
        Self {
            status,
            code,
            message: Message::verbatim(message),
        }
    }

    pub(crate) fn bad_request(message: impl ToValue) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad_request", message)
    }

    pub(crate) fn unauthorised() -> Self {
        Self::new(
            StatusCode::UNAUTHORIZED,
            "unauthorised",
            msg!(site_needs_link),
        )
    }

    pub(crate) fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", msg!(site_not_found))
    }

    pub(crate) fn conflict(message: impl ToValue) -> Self {
        Self::new(StatusCode::CONFLICT, "conflict", message)
    }

    pub(crate) fn too_large(message: Message) -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", message)
    }

    pub(crate) fn too_many(message: Message) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "too_many", message)
    }

    /// Its message is for the organiser alone.
    pub(crate) fn fault(message: impl ToValue) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "server_fault", message)
    }

    /// For what the framework refuses by itself.
    pub(crate) fn of_status(status: StatusCode) -> Self {
        match status {
            StatusCode::NOT_FOUND => Self::not_found(),
            StatusCode::FORBIDDEN => Self::new(status, "forged", msg!(site_forged)),
            StatusCode::PAYLOAD_TOO_LARGE => Self::too_large(msg!(site_request_too_large)),
            _ => Self {
                status,
                ..Self::bad_request(msg!(site_not_understood))
            },
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = self.status.into_response();
        response.extensions_mut().insert(self);
        response
    }
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self::bad_request(problem)
    }
}

impl From<MachineFault> for Refusal {
    fn from(fault: MachineFault) -> Self {
        Self::fault(fault.0)
    }
}

impl From<RunError> for Refusal {
    fn from(error: RunError) -> Self {
        match error {
            RunError::Invalid(_) => Self::bad_request(error.message()),
            RunError::Machine(fault) => fault.into(),
        }
    }
}

/// Does `work` where it may wait for the disk.
pub(crate) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Answer<T> + Send + 'static,
) -> Answer<T> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(|panic| Refusal::fault(panic.to_string()))?
}
