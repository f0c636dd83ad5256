//! The routes of a registry, which need a station's token.

use std::sync::Arc;

use adivina_fleet::{Blame, Outcome, Request, Task, Trouble, issue, look};
use adivina_messages::msg;
use adivina_names::{Registry, RegistryError};
use axum::extract::rejection::JsonRejection;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::refusal::{Answer, Refusal};
use crate::server::Site;
use crate::visitor::Visitor;

/// In one request, for which every other station waits.
const MOST_ROBOTS: u64 = 10_000;

#[derive(Deserialize)]
struct Options {
    pool: Option<String>,
    reason: Option<String>,
}

pub(crate) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/robots/{id}", get(robot))
        .route("/robots/{id}/name", post(name))
        .route("/robots/{id}/reset", post(reset))
        .merge(route_of::<issue::Add>())
        .merge(route_of::<issue::Name>())
        .merge(route_of::<issue::Wipe>())
        .merge(route_of::<issue::Mint>())
        .merge(route_of::<issue::Assign>())
        .merge(route_of::<issue::Note>())
        .merge(route_of::<look::Show>())
        .merge(route_of::<look::Whois>())
        .merge(route_of::<look::Status>())
        .merge(route_of::<look::Labelled>())
}

fn route_of<T: Task>() -> Router<Arc<Site>> {
    Router::new().route(&format!("/registry/{}", T::NAME), post(perform::<T>))
}

/// Does `work` for the station whose token the visitor has, and gives it that station's name.
async fn as_station<T: Send + 'static>(
    visitor: &Visitor,
    work: impl FnOnce(&mut Registry, Option<String>) -> Answer<T> + Send + 'static,
) -> Answer<T> {
    let token = visitor.station_token.clone().unwrap_or_default();
    let job = move |registry: &mut Registry| {
        let unknown = || Refusal {
            message: msg!(token_refused),
            ..Refusal::unauthorised()
        };
        let station = registry.station_of(&token)?.ok_or_else(unknown)?;
        work(registry, Some(station))
    };
    visitor.site.registrar()?.run(job).await
}

/// For `adivina robot --registry URL`.
async fn perform<T: Task>(
    visitor: Visitor,
    request: Result<Json<Request<T>>, JsonRejection>,
) -> Answer<Json<Outcome<T::Reply>>> {
    let performed = as_station(&visitor, move |registry, station| {
        let Json(request) = request.map_err(|rejection| Refusal::of_status(rejection.status()))?;
        if request.task.size() > MOST_ROBOTS {
            return Ok(Err(Trouble::new(
                Blame::Input,
                msg!(too_many_for_a_site, most = MOST_ROBOTS),
                msg!(give_them_several),
            )));
        }
        Ok(request.perform(registry, station))
    });
    Ok(Json(Outcome::of(performed.await?, visitor.lang)))
}

async fn robot(visitor: Visitor, Path(id): Path<String>) -> Answer<Json<Value>> {
    let robot = as_station(&visitor, move |registry, _| {
        Ok(look::robot_called(registry, &id)?)
    })
    .await?;
    Ok(Json(json!({"id": robot.id, "name": robot.name})))
}

async fn name(
    visitor: Visitor,
    Path(id): Path<String>,
    Query(Options { pool, reason }): Query<Options>,
) -> Answer<Json<Value>> {
    let request = Request {
        task: issue::Name {
            ids: vec![id],
            add: true,
        },
        pool,
        reason,
    };
    let (named, _) = as_station(&visitor, move |registry, station| {
        Ok(request.perform(registry, station)?)
    })
    .await?;
    Ok(Json(json!({"id": named[0].id, "name": named[0].name})))
}

async fn reset(
    visitor: Visitor,
    Path(id): Path<String>,
    Query(Options { reason, .. }): Query<Options>,
) -> Answer<Json<Value>> {
    let id = as_station(&visitor, move |registry, station| {
        let id = look::robot_called(registry, &id)?.id;
        let task = issue::Wipe {
            robots: vec![id.clone()],
            remove: false,
        };
        let request = Request {
            task,
            pool: None,
            reason,
        };
        request.perform(registry, station)?;
        Ok(id)
    });
    Ok(Json(json!({"id": id.await?, "name": null})))
}

impl From<Trouble> for Refusal {
    fn from(Trouble { blame, problem }: Trouble) -> Self {
        match blame {
            Blame::Exhausted => Self::new(StatusCode::CONFLICT, "exhausted", problem),
            Blame::No => Self::conflict(problem),
            Blame::Unknown => Self {
                message: problem.message,
                ..Self::not_found()
            },
            Blame::Input => Self::bad_request(problem),
            Blame::Machine => Self::fault(problem),
        }
    }
}

impl From<RegistryError> for Refusal {
    fn from(error: RegistryError) -> Self {
        Trouble::from(error).into()
    }
}
