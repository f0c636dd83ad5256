//! What every request and every answer passes through.

use std::sync::Arc;

use adivina_messages::msg;
use axum::Json;
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::pages;
use crate::refusal::{Refusal, blocking};
use crate::server::Site;
use crate::visitor::{Cookie, Visitor, chosen_lang};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
const SECONDS_BEFORE_RETRY: u16 = 10;

/// Finds out who is asking, and puts a refusal into their words.
pub(crate) async fn admit(
    State(site): State<Arc<Site>>,
    mut request: Request,
    next: Next,
) -> Response {
    let (headers, uri) = (request.headers().clone(), request.uri().clone());
    let is_api = uri.path().starts_with("/api/");
    let lang_cookie = chosen_lang(&uri).map(|lang| Cookie::Lang.set(lang.code(), &headers));
    let log = site.log.clone();
    let visitor = match blocking(move || Visitor::of(site, &headers, &uri, is_api)).await {
        Ok(visitor) => visitor,
        Err(fault) => {
            log(fault.message);
            return as_json(Refusal::fault(msg!(site_fault)));
        }
    };
    request.extensions_mut().insert(visitor.clone());

    let mut response = next.run(request).await;
    if let Some(mut refusal) = refusal_in(&mut response) {
        if refusal.status.is_server_error() {
            log(refusal.message.clone());
            if !visitor.is_organiser {
                refusal.message = msg!(site_fault);
            }
        }
        response = if is_api {
            as_json(refusal)
        } else {
            pages::refusal(visitor, &refusal)
        };
    }
    response
        .headers_mut()
        .extend(lang_cookie.map(|cookie| (header::SET_COOKIE, cookie)));
    response
}

fn refusal_in(response: &mut Response) -> Option<Refusal> {
    let status = response.status();
    response
        .extensions_mut()
        .remove()
        .or_else(|| status.is_client_error().then(|| Refusal::of_status(status)))
}

fn as_json(refusal: Refusal) -> Response {
    let body = json!({"error": refusal.code, "message": refusal.message.to_string()});
    (refusal.status, Json(body)).into_response()
}

/// Adds the headers that keep a browser careful, unless the route has its own.
pub(crate) async fn guard(mut response: Response) -> Response {
    let status = response.status();
    let headers = response.headers_mut();
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // With no referrer at all, a form's origin would be hidden too, and that is what shows a forgery.
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        headers
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }
    if status == StatusCode::TOO_MANY_REQUESTS {
        headers.insert(header::RETRY_AFTER, SECONDS_BEFORE_RETRY.into());
    }
    if status == StatusCode::UNAUTHORIZED {
        headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
    }
    response
}
