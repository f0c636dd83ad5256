//! The pages. Each is a template with its data, inside the frame of `layout.html`.

mod entry;
mod frame;
mod home;
mod next;
mod organiser;
mod organising;
mod plot;
mod robots;
mod sheet;
mod sign_in;
mod standings;
mod upload;

use std::path::PathBuf;
use std::sync::Arc;

use adivina_messages::{Message, msg};
use askama::Template;
use axum::Router;
use axum::body::Body;
use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use tower_http::services::ServeFile;

pub(crate) use self::upload::own_upload;
use crate::refusal::{Answer, Refusal};
use crate::server::Site;
use crate::visitor::Visitor;

/// The report is one file, with its script and style in it. So it gets an origin of its own, in
/// which there is nothing to steal.
const REPORT_POLICY: &str = "sandbox allow-scripts allow-modals; default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; frame-ancestors 'none'";

pub(crate) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/", get(home::home))
        .route("/play/{mode}", get(home::play))
        .route("/next", get(next::page))
        .route("/robots", get(robots::page))
        .route("/in", get(sign_in::form).post(sign_in::sign_in))
        .route("/out", post(sign_in::sign_out))
        .route("/rules", get(sheet::rules))
        .route("/entry", get(entry::page).post(upload::send_entry))
        .route("/starter", get(entry::starter))
        .route("/entry/sequences.txt", get(entry::sequences))
        .route(
            "/exercise",
            get(sheet::exercise).post(upload::send_solution),
        )
        .route("/uploads/{id}", get(upload::page))
        .route("/ladder", get(standings::ladder))
        .route("/practice.txt", get(standings::practice))
        .route("/results", get(standings::results))
        .route("/results/report.html", get(standings::report))
        .route("/organiser", get(organiser::page))
        .nest("/organiser", organising::routes())
}

#[derive(Template)]
#[template(path = "refusal.html")]
struct RefusalPage<'a> {
    visitor: Visitor,
    message: &'a Message,
}

pub(crate) fn refusal(visitor: Visitor, refusal: &Refusal) -> Response {
    let page = RefusalPage {
        visitor,
        message: &refusal.message,
    };
    (refusal.status, html(&page)).into_response()
}

fn html(page: &impl Template) -> Response {
    Html(page.render().expect("writing to a string cannot fail")).into_response()
}

/// A file to save. `name` is one of ours.
fn download(name: &str, text: String) -> Response {
    let disposition = format!("attachment;filename={name}");
    let headers = [
        (header::CONTENT_TYPE, "application/octet-stream"),
        (header::CONTENT_DISPOSITION, &disposition),
    ];
    (headers, text).into_response()
}

/// A file of the results, read as it is sent.
pub(crate) async fn file(path: PathBuf) -> Answer {
    if !path.exists() {
        return Err(Refusal::not_found());
    }
    let served = ServeFile::new(&path)
        .try_call(Request::new(Body::empty()))
        .await;
    let mut response = served
        .map_err(|error| Refusal::fault(msg!(cannot_read, error)))?
        .into_response();
    if path
        .extension()
        .is_some_and(|extension| extension == "html")
    {
        response.headers_mut().insert(
            header::CONTENT_SECURITY_POLICY,
            HeaderValue::from_static(REPORT_POLICY),
        );
    }
    Ok(response)
}
