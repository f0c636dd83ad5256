//! The rules and the exercise, from the same sheets that the commands print.

use adivina_contest::starter::rules_sheet;
use adivina_grading::statement;
use adivina_messages::msg;
use askama::Template;
use pulldown_cmark::{Event, Options, Parser};

use super::html;
use crate::club::ALLOWED;
use crate::refusal::{Answer, blocking};
use crate::store::{Kind, Upload};
use crate::visitor::Visitor;

#[derive(Template)]
#[template(path = "rules.html")]
struct Rules {
    visitor: Visitor,
    sheet: String,
}

#[derive(Template)]
#[template(path = "exercise.html")]
struct Exercise {
    visitor: Visitor,
    sheet: String,
    uploads: Vec<Upload>,
}

pub(super) async fn rules(visitor: Visitor) -> Answer {
    visitor.site.club()?;
    let mut settings = visitor.settings.clone();
    settings.title = literal(&settings.title);
    settings.contact = settings.contact.as_deref().map(literal);
    let sheet = to_html(&visitor.say(rules_sheet(&settings)));
    Ok(html(&Rules { visitor, sheet }))
}

pub(super) async fn exercise(visitor: Visitor) -> Answer {
    blocking(move || {
        let club = visitor.site.club()?;
        let own = visitor
            .name
            .as_ref()
            .map(|name| club.store.uploads_of(name, Kind::Solution));
        let sheet = to_html(&visitor.say(statement(ALLOWED)));
        Ok(html(&Exercise {
            uploads: own.transpose()?.unwrap_or_default(),
            visitor,
            sheet,
        }))
    })
    .await
}

/// `text` as Markdown that shows just that.
fn literal(text: &str) -> String {
    let escaped = |mark: char| match mark {
        _ if mark.is_ascii_punctuation() => format!("\\{mark}"),
        _ if mark.is_control() => " ".into(),
        _ => mark.into(),
    };
    text.chars().map(escaped).collect()
}

fn to_html(markdown: &str) -> String {
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        other => other,
    });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    html
}
