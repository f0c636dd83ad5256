//! Sending an entry or a solution, and what came of it.

use adivina_contest::Turn;
use adivina_messages::msg;
use askama::Template;
use axum::extract::{Path, Request};
use axum::response::Redirect;

use super::html;
use crate::club::FULL_MARK;
use crate::receive::receive;
use crate::refusal::{Answer, Refusal, blocking};
use crate::store::{Kind, State, Trace, Upload};
use crate::visitor::Visitor;

#[derive(Template)]
#[template(path = "upload.html")]
struct UploadPage {
    visitor: Visitor,
    upload: Upload,
    trace: Option<Trace>,
}

impl UploadPage {
    fn hits(&self, turns: &[Turn]) -> usize {
        turns.iter().filter(|turn| turn.hit).count()
    }

    /// An SVG path with a stroke for each hit, in a strip as wide as the round is long.
    fn strokes(&self, turns: &[Turn]) -> String {
        let hits = turns.iter().enumerate().filter(|(_, turn)| turn.hit);
        hits.map(|(place, _)| format!("M{place} 0h1v1h-1z"))
            .collect()
    }
}

pub(super) async fn send_entry(visitor: Visitor, request: Request) -> Answer<Redirect> {
    send(&visitor, Kind::Entry, request).await
}

pub(super) async fn send_solution(visitor: Visitor, request: Request) -> Answer<Redirect> {
    send(&visitor, Kind::Solution, request).await
}

async fn send(visitor: &Visitor, kind: Kind, request: Request) -> Answer<Redirect> {
    let received = receive(visitor, kind, request).await?;
    Ok(Redirect::to(&format!("/uploads/{}", received.id)))
}

/// To anyone but its sender and the organiser, it does not exist.
pub(crate) async fn own_upload(visitor: &Visitor, id: String) -> Answer<Upload> {
    let club = visitor.site.club()?;
    let only_of = if visitor.is_organiser {
        None
    } else {
        Some(visitor.invited()?)
    };
    let upload = blocking(move || Ok(club.store.upload(&id)?)).await?;
    upload
        .filter(|upload| only_of.is_none_or(|name| name == upload.name))
        .ok_or_else(Refusal::not_found)
}

pub(super) async fn page(visitor: Visitor, Path(id): Path<String>) -> Answer {
    let upload = own_upload(&visitor, id).await?;
    blocking(move || {
        let trace = visitor
            .site
            .club()?
            .store
            .trace(&upload.id)?
            .filter(|_| !upload.state.is_waiting());
        Ok(html(&UploadPage {
            visitor,
            upload,
            trace,
        }))
    })
    .await
}
