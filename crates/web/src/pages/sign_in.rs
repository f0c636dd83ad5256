//! From a personal link to a cookie.

use adivina_messages::msg;
use askama::Template;
use axum::Form;
use axum::http::{HeaderMap, header};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::html;
use crate::refusal::{Answer, Refusal, blocking};
use crate::token::hash_of;
use crate::visitor::{Cookie, Visitor};

#[derive(Template)]
#[template(path = "sign_in.html")]
struct SignIn {
    visitor: Visitor,
}

#[derive(Deserialize)]
pub(super) struct Key {
    /// The whole link, or only its token.
    link: String,
}

pub(super) async fn form(visitor: Visitor) -> Response {
    html(&SignIn { visitor })
}

pub(super) async fn sign_in(
    visitor: Visitor,
    headers: HeaderMap,
    Form(Key { link }): Form<Key>,
) -> Answer {
    // A mail program may take a sentence's full stop for a part of the link.
    let token = link
        .rsplit('#')
        .next()
        .unwrap_or_default()
        .trim_matches(|mark: char| !mark.is_ascii_alphanumeric())
        .to_owned();
    let cookie = cookie_for(&visitor, token.clone()).await?;
    let place = match cookie {
        Cookie::Organiser if visitor.has_club() => "/organiser",
        Cookie::Entrant if visitor.offer.entries => "/entry",
        Cookie::Entrant => "/exercise",
        _ if visitor.has_registry() => "/robots",
        _ => "/",
    };
    let signed_in = [(header::SET_COOKIE, cookie.set(&token, &headers))];
    Ok((signed_in, Redirect::to(place)).into_response())
}

/// Whose token it is.
async fn cookie_for(visitor: &Visitor, token: String) -> Answer<Cookie> {
    if hash_of(&token) == visitor.site.organiser {
        return Ok(Cookie::Organiser);
    }
    if let Some(registrar) = &visitor.site.registrar {
        let token = token.clone();
        let station = registrar.run(move |registry| Ok(registry.station_of(&token)?));
        if station.await?.is_some() {
            return Ok(Cookie::Station);
        }
    }
    let unknown = || Refusal {
        message: msg!(site_link_unknown),
        ..Refusal::unauthorised()
    };
    let club = visitor.site.club.clone().ok_or_else(unknown)?;
    blocking(move || club.store.holder_of(&token)?.ok_or_else(unknown)).await?;
    Ok(Cookie::Entrant)
}

pub(super) async fn sign_out(headers: HeaderMap) -> Response {
    let forgotten = [Cookie::Entrant, Cookie::Organiser, Cookie::Station]
        .map(|cookie| (header::SET_COOKIE, cookie.set("", &headers)));
    (AppendHeaders(forgotten), Redirect::to("/")).into_response()
}
