//! What the organiser's forms do.

use std::sync::Arc;
use std::time::Duration;

use adivina_contest::{Deadline, Edition, RunOptions, Settings, Shelf};
use adivina_messages::msg;
use adivina_text::{csv_line, spreadsheet_cell};
use askama::Template;
use axum::http::HeaderMap;
use axum::response::Redirect;
use axum::routing::{get, post};
use axum::{Form, Router};
use serde::Deserialize;

use super::organiser::{Organiser, people};
use super::{download, file, html};
use crate::club::Club;
use crate::refusal::{Answer, Refusal, blocking};
use crate::server::Site;
use crate::store::Offer;
use crate::token::personal_link;
use crate::visitor::{Visitor, origin};

/// With it, a spreadsheet reads accents rightly.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A box is in a form only if it is ticked.
type Tick = Option<String>;

#[derive(Deserialize)]
struct Named {
    name: String,
}

#[derive(Deserialize)]
struct NewDeadline {
    /// As a browser's field gives it. If it is empty there is no deadline.
    time: String,
    offset: String,
}

#[derive(Deserialize)]
struct Ticks {
    skip_invalid: Tick,
    anonymous: Tick,
    reveal: Tick,
    entries: Tick,
    solutions: Tick,
}

#[derive(Template)]
#[template(path = "invited.html")]
struct Invited {
    visitor: Visitor,
    /// Each name, with its link.
    links: Vec<(String, String)>,
}

impl Invited {
    /// The list is copied to be pasted into a spreadsheet.
    fn guarded(&self, name: &str) -> String {
        spreadsheet_cell(name)
    }
}

pub(super) fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/invite", post(invite))
        .route("/revoke", post(revoke))
        .route("/retry", post(retry))
        .route("/offer", post(offer))
        .route("/deadline", post(move_deadline))
        .route("/close-entries", post(close_entries))
        .route("/run", post(run))
        .route("/publish", post(publish))
        .route("/withdraw", post(withdraw))
        .route("/close-edition", post(close_edition))
        .route("/report.html", get(report))
        .route("/marks.csv", get(marks))
}

/// Does `change`, and goes back to the organiser's page.
async fn act(
    organiser: Organiser,
    change: impl FnOnce(&Arc<Club>) -> Answer<()> + Send + 'static,
) -> Answer<Redirect> {
    blocking(move || change(&organiser.club)).await?;
    Ok(Redirect::to("/organiser"))
}

/// What would otherwise wait for the end of a run, and then act on results that nobody has seen.
fn refuse_during_run(club: &Club) -> Answer<()> {
    if club.progress().is_running() {
        Err(Refusal::conflict(msg!(site_being_played)))
    } else {
        Ok(())
    }
}

async fn invite(
    Organiser { visitor, club }: Organiser,
    headers: HeaderMap,
    Form(Named { name }): Form<Named>,
) -> Answer {
    // Two columns that are pasted from a spreadsheet have a tab between them.
    let lines = name.lines().map(|line| line.trim().replace('\t', " "));
    let names: Vec<String> = lines.filter(|line| !line.is_empty()).collect();
    let invitations = blocking(move || Ok(club.store.invite(&club.folder, &names)?)).await?;
    let links = invitations.into_iter().map(|invited| {
        (
            invited.name,
            personal_link(&origin(&headers), &invited.token),
        )
    });
    Ok(html(&Invited {
        visitor,
        links: links.collect(),
    }))
}

async fn revoke(organiser: Organiser, Form(Named { name }): Form<Named>) -> Answer<Redirect> {
    act(organiser, move |club| Ok(club.store.revoke(&name)?)).await
}

async fn retry(organiser: Organiser) -> Answer<Redirect> {
    act(organiser, |club| {
        club.store.retry_stalled()?;
        club.arrivals.ring();
        Ok(())
    })
    .await
}

async fn offer(organiser: Organiser, Form(ticks): Form<Ticks>) -> Answer<Redirect> {
    let offer = Offer {
        entries: ticks.entries.is_some(),
        solutions: ticks.solutions.is_some(),
    };
    act(organiser, move |club| Ok(club.store.set_offer(offer)?)).await
}

async fn move_deadline(
    organiser: Organiser,
    Form(NewDeadline { time, offset }): Form<NewDeadline>,
) -> Answer<Redirect> {
    let deadline: Option<Deadline> = if time.is_empty() {
        None
    } else {
        let text = format!("{time}{}", offset.trim());
        Some(text.parse().map_err(Refusal::bad_request)?)
    };
    act(organiser, move |club| {
        Ok(Settings::move_deadline(&club.folder, deadline)?)
    })
    .await
}

async fn close_entries(organiser: Organiser) -> Answer<Redirect> {
    let deadline = Deadline::this_second(organiser.visitor.settings.deadline);
    let back = act(organiser, move |club| {
        Ok(Settings::move_deadline(&club.folder, Some(deadline))?)
    })
    .await?;
    // An upload may have come in this second already, so it is still on time.
    tokio::time::sleep(Duration::from_secs(1)).await;
    Ok(back)
}

async fn run(organiser: Organiser, Form(ticks): Form<Ticks>) -> Answer<Redirect> {
    let options = RunOptions {
        skip_invalid: ticks.skip_invalid.is_some(),
        anonymous: ticks.anonymous.is_some(),
        reveal: ticks.reveal.is_some(),
        fresh: false,
        lang: organiser.visitor.lang,
    };
    act(organiser, move |club| club.start_run(options)).await
}

async fn publish(organiser: Organiser) -> Answer<Redirect> {
    act(organiser, |club| {
        refuse_during_run(club)?;
        Ok(adivina_contest::publish(&club.folder)?)
    })
    .await
}

async fn withdraw(organiser: Organiser) -> Answer<Redirect> {
    act(organiser, |club| {
        Ok(adivina_contest::withdraw(&club.folder)?)
    })
    .await
}

async fn close_edition(
    organiser: Organiser,
    Form(Named { name }): Form<Named>,
) -> Answer<Redirect> {
    act(organiser, move |club| {
        refuse_during_run(club)?;
        Edition::close(&club.folder, name.trim(), || {})?;
        Ok(())
    })
    .await
}

async fn report(Organiser { club, .. }: Organiser) -> Answer {
    file(Shelf::latest(&club.folder).report()).await
}

/// A row for each person who was invited, with their last solution that could be marked.
async fn marks(Organiser { club, .. }: Organiser) -> Answer {
    let mut text = BYTE_ORDER_MARK.to_owned()
        + csv_line(["name", "mark", "passed", "total", "received_at"]).as_str();
    for (name, person) in blocking(move || people(&club)).await? {
        if person.has_link.is_none() {
            continue;
        }
        let cells = person.marked.and_then(|upload| {
            let mark = upload.outcome.mark?;
            Some([
                mark.mark.to_string(),
                mark.passed.to_string(),
                mark.total.to_string(),
                upload.received_at.to_string(),
            ])
        });
        text += &csv_line([name].into_iter().chain(cells.unwrap_or_default()));
    }
    Ok(download("marks.csv", text))
}
