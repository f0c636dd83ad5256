//! Looks a robot up, and shows how full each pool is.

use adivina_fleet::look::{Holders, Show, Shown, Status, Summary, Whois};
use adivina_fleet::{Blame, Request, Trouble};
use adivina_messages::{Message, msg};
use adivina_names::Registry;
use askama::Template;
use axum::extract::Query;
use serde::Deserialize;

use super::html;
use crate::refusal::Answer;
use crate::visitor::Visitor;

#[derive(Deserialize)]
pub(super) struct Asked {
    #[serde(default)]
    name: String,
}

#[derive(Template)]
#[template(path = "robots.html")]
struct Page {
    visitor: Visitor,
    summary: Summary,
    /// Anyone who could ask would learn which names are live.
    may_ask: bool,
    typed: String,
    found: Option<Shown>,
    remarks: Vec<Message>,
}

pub(super) async fn page(visitor: Visitor, Query(Asked { name: typed }): Query<Asked>) -> Answer {
    let site = visitor.site.clone();
    let page = site.registrar()?.run(move |registry| {
        let token = visitor.station_token.as_deref().unwrap_or_default();
        let may_ask = visitor.is_organiser || registry.station_of(token)?.is_some();
        let (summary, _) = Request::plain(Status).perform(registry, None)?;
        let is_asked = may_ask && !typed.trim().is_empty();
        let (found, remarks) = if is_asked {
            look_up(registry, typed.trim())?
        } else {
            (None, Vec::new())
        };
        Ok(Page {
            visitor,
            summary,
            may_ask,
            typed,
            found,
            remarks,
        })
    });
    Ok(html(&page.await?))
}

fn look_up(registry: &mut Registry, text: &str) -> Result<(Option<Shown>, Vec<Message>), Trouble> {
    let remark = match Request::plain(Show { robot: text.into() }).perform(registry, None) {
        Ok((shown, warnings)) => return Ok((Some(shown), warnings)),
        Err(trouble) if trouble.blame == Blame::Machine => return Err(trouble),
        Err(trouble) if trouble.blame == Blame::Input => trouble.problem.message,
        Err(_) => match Request::plain(Whois { name: text.into() }).perform(registry, None) {
            Ok((Holders { name, history, .. }, _)) if !history.is_empty() => {
                msg!(
                    said_of_name,
                    name,
                    what = history[history.len() - 1].state_in_words()
                )
            }
            _ => msg!(site_no_such_robot),
        },
    };
    Ok((None, vec![remark]))
}
