//! The style sheet, the scripts and the icon, which are in the program.

use std::sync::LazyLock;

use axum::Router;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

macro_rules! embedded {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../assets/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embedded![
    "board.css",
    "board.js",
    "breaking.js",
    "dom.js",
    "icon.svg",
    "play.js",
    "review.js",
    "scoring.js",
    "site.css",
    "site.js",
    "tree.js",
];

/// Their folder's name changes whenever one of them does, so a browser may keep them for ever.
pub(crate) static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let all: String = FILES.iter().map(|(_, text)| *text).collect();
    format!(
        "/assets/{:.12}",
        blake3::hash(all.as_bytes()).to_hex().as_str()
    )
});

pub(crate) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new().route("/assets/{version}/{name}", get(asset))
}

async fn asset(Path((_, name)): Path<(String, String)>) -> Response {
    let Some((_, text)) = FILES.iter().find(|(known, _)| *known == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css;charset=utf-8",
        Some("js") => "text/javascript;charset=utf-8",
        _ => "image/svg+xml",
    };
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CACHE_CONTROL, "max-age=31536000,immutable"),
    ];
    (headers, *text).into_response()
}
