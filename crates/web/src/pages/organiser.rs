//! The organiser's page.

use std::collections::BTreeMap;
use std::sync::Arc;

use adivina_contest::{Edition, Outline, Rung, Settings, Shelf, starter};
use adivina_messages::{Message, msg};
use adivina_text::{Problem, name_order};
use askama::Template;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::html;
use crate::club::{Club, Progress};
use crate::refusal::{Answer, Refusal, blocking};
use crate::store::{Kind, State, Upload};
use crate::visitor::Visitor;

/// A visitor who has the organiser's link.
pub(super) struct Organiser {
    pub(super) visitor: Visitor,
    pub(super) club: Arc<Club>,
}

#[derive(Template)]
#[template(path = "organiser.html")]
struct OrganiserPage {
    visitor: Visitor,
    warnings: Vec<Message>,
    people: Vec<(String, Person)>,
    progress: Progress,
    latest: Option<Outline>,
    published: Option<Outline>,
    editions: Vec<Edition>,
}

/// All that is known of one person.
#[derive(Default)]
pub(super) struct Person {
    /// Whether their link works, if they were ever given one.
    pub(super) has_link: Option<bool>,
    /// Their entry, however it was filed.
    rung: Option<Rung>,
    last_entry: Option<Upload>,
    last_solution: Option<Upload>,
    /// The one whose mark counts.
    pub(super) marked: Option<Upload>,
}

impl<S: Sync> FromRequestParts<S> for Organiser {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Answer<Self> {
        let visitor = Visitor::from_request_parts(parts, state).await?;
        if !visitor.is_organiser {
            return Err(Refusal {
                message: msg!(site_needs_organiser),
                ..Refusal::unauthorised()
            });
        }
        Ok(Self {
            club: visitor.site.club()?,
            visitor,
        })
    }
}

impl OrganiserPage {
    fn has_stalled(&self) -> bool {
        let mut last = self
            .people
            .iter()
            .flat_map(|(_, person)| person.last_entry.iter().chain(&person.last_solution));
        last.any(|upload| upload.state == State::Stalled)
    }

    /// The deadline's time and its offset, as the form's fields take them.
    fn deadline_fields(&self) -> (String, String) {
        const TO_THE_SECOND: usize = "2027-06-28T23:59:59".len();
        const OFFSET: usize = "-03:00".len();
        let Some(deadline) = self.visitor.settings.deadline else {
            return (String::new(), "+00:00".into());
        };
        let text = deadline.to_string();
        (
            text[..TO_THE_SECOND].into(),
            text[text.len() - OFFSET..].into(),
        )
    }

    fn publicity(&self, latest: &Outline) -> Message {
        match &self.published {
            None => msg!(site_only_organiser_sees),
            Some(published) if published.standings == latest.standings => msg!(site_are_published),
            Some(_) => msg!(site_others_published),
        }
    }

    fn entered(&self) -> usize {
        self.people
            .iter()
            .filter(|(_, person)| person.rung.is_some())
            .count()
    }

    /// The server's folders say nothing that the row does not.
    fn headline(&self, problem: &Problem) -> String {
        self.visitor
            .say(&problem.message)
            .lines()
            .next()
            .unwrap_or_default()
            .to_owned()
    }
}

/// Everyone who is invited or has an entry, in order.
pub(super) fn people(club: &Club) -> Answer<Vec<(String, Person)>> {
    let mut people: BTreeMap<String, Person> = BTreeMap::new();
    for (name, has_link) in club.store.people()? {
        people.entry(name).or_default().has_link = Some(has_link);
    }
    for (name, rung) in &club.ladder().rungs {
        people.entry(name.clone()).or_default().rung = Some(rung.clone());
    }
    let latest = |kind, only_accepted| club.store.latest(kind, only_accepted).map(by_sender);
    let mut entries = latest(Kind::Entry, false)?;
    let mut solutions = latest(Kind::Solution, false)?;
    let mut marked = latest(Kind::Solution, true)?;
    for (name, person) in &mut people {
        person.last_entry = entries.remove(name);
        person.last_solution = solutions
            .remove(name)
            .filter(|upload| upload.state != State::Accepted);
        person.marked = marked.remove(name);
    }
    let mut people = Vec::from_iter(people);
    people.sort_by_cached_key(|(name, _)| name_order(name));
    Ok(people)
}

fn by_sender(uploads: Vec<Upload>) -> BTreeMap<String, Upload> {
    uploads
        .into_iter()
        .map(|upload| (upload.name.clone(), upload))
        .collect()
}

fn warnings(club: &Club, takes_entries: bool) -> Vec<Message> {
    let ladder = club.ladder();
    let mut warnings = Vec::new();
    if let Err(problem) = Settings::read(&club.folder) {
        warnings.push(Message::verbatim(problem));
    }
    warnings.extend(ladder.problems.iter().map(Message::verbatim));
    let names = starter::leftovers(&club.folder).join(", ");
    if takes_entries && !names.is_empty() {
        warnings.push(msg!(contest_still_holds, names));
    }
    if takes_entries && ladder.practice.is_empty() {
        warnings.push(msg!(site_add_practice));
    }
    warnings
}

pub(super) async fn page(Organiser { visitor, club }: Organiser) -> Answer {
    blocking(move || {
        Ok(html(&OrganiserPage {
            warnings: warnings(&club, visitor.offer.entries),
            people: people(&club)?,
            progress: club.progress(),
            latest: Shelf::latest(&club.folder).outline()?,
            published: Shelf::published(&club.folder).outline()?,
            editions: Edition::read_all(&club.folder)?,
            visitor,
        }))
    })
    .await
}
