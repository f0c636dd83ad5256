//! The routes for programs, under `/api/v1`.

use std::sync::Arc;

use adivina_contest::Shelf;
use axum::extract::{Path, Request};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use crate::receive::receive;
use crate::refusal::{Answer, Refusal};
use crate::server::Site;
use crate::store::{Kind, State};
use crate::visitor::Visitor;
use crate::{engine, pages, robots};

pub(crate) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/entries", post(send_entry))
        .route("/entries/{id}", get(entry))
        .route("/ladder", get(ladder))
        .route("/results", get(results))
        .nest("/mind", engine::routes())
        .merge(robots::routes())
}

async fn send_entry(visitor: Visitor, request: Request) -> Answer<(StatusCode, Json<Value>)> {
    let received = receive(&visitor, Kind::Entry, request).await?;
    Ok((
        StatusCode::ACCEPTED,
        Json(json!({"id": received.id, "received_at": received.at.to_string()})),
    ))
}

async fn entry(visitor: Visitor, Path(id): Path<String>) -> Answer<Json<Value>> {
    let upload = pages::own_upload(&visitor, id).await?;
    if upload.kind != Kind::Entry {
        return Err(Refusal::not_found());
    }
    let problems = upload
        .outcome
        .problems
        .iter()
        .map(|problem| problem.whole.as_str());
    Ok(Json(json!({
        "state": if upload.state == State::Stalled { State::Rejected } else { upload.state },
        "problems": Value::from_iter(problems),
        "receipt": upload.outcome.receipt,
        "received_at": upload.received_at.to_string(),
    })))
}

async fn ladder(visitor: Visitor) -> Answer<Json<Value>> {
    Ok(Json(
        json!({"standings": visitor.site.club()?.ladder().standings()}),
    ))
}

async fn results(visitor: Visitor) -> Answer {
    pages::file(Shelf::published(&visitor.site.club()?.folder).json()).await
}
