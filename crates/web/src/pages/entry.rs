//! An entrant's own page: what they have entered, and the form for more.

use adivina_contest::sequence::{self, Sequence};
use adivina_contest::{Entry, Standing, entrant_name, starter};
use adivina_messages::msg;
use adivina_text::composed;
use askama::Template;
use axum::extract::Query;
use serde::Deserialize;

use super::{download, html};
use crate::club::Club;
use crate::refusal::{Answer, Refusal, blocking};
use crate::store::{Kind, Upload};
use crate::visitor::Visitor;

const LARGEST_NUMBER: u16 = 1000;

#[derive(Template)]
#[template(path = "entry.html")]
struct EntryPage {
    visitor: Visitor,
    name: String,
    entry: Option<Entry>,
    standing: Option<Standing>,
    uploads: Vec<Upload>,
}

#[derive(Deserialize)]
pub(super) struct Choice {
    language: String,
}

impl EntryPage {
    /// An SVG path with a dot for each number, in a square as wide as a sequence is long.
    fn dots(&self, sequence: &Sequence) -> String {
        let numbers = sequence.numbers.iter().enumerate();
        numbers
            .map(|(place, number)| format!("M{place} {}h0", LARGEST_NUMBER - number.get()))
            .collect()
    }

    fn opening(&self, sequence: &Sequence) -> String {
        const SHOWN: usize = 6;
        sequence::to_line(&sequence.numbers[..SHOWN])
            .trim_end()
            .to_owned()
            + "…"
    }
}

fn entry_of(club: &Club, name: &str) -> Answer<Option<Entry>> {
    let folder = club
        .folder
        .join("entries")
        .join(entrant_name(&club.folder, name)?);
    Ok(folder
        .is_dir()
        .then(|| Entry::read(name, &folder, true, &mut Vec::new())))
}

pub(super) async fn page(visitor: Visitor) -> Answer {
    blocking(move || {
        let club = visitor.site.club()?;
        let name = visitor.invited()?;
        Ok(html(&EntryPage {
            entry: entry_of(&club, &name)?,
            standing: club
                .ladder()
                .standings()
                .into_iter()
                .find(|row| row.name == composed(&name)),
            uploads: club.store.uploads_of(&name, Kind::Entry)?,
            visitor,
            name,
        }))
    })
    .await
}

pub(super) async fn sequences(visitor: Visitor) -> Answer {
    blocking(move || {
        let entry = entry_of(&*visitor.site.club()?, &visitor.invited()?)?
            .ok_or_else(Refusal::not_found)?;
        let lines = entry
            .sequences
            .iter()
            .map(|sequence| sequence::to_line(&sequence.numbers));
        Ok(download("sequences.txt", lines.collect()))
    })
    .await
}

pub(super) async fn starter(Query(Choice { language }): Query<Choice>) -> Answer {
    let (name, text) = starter::program_in(&language)
        .ok_or_else(|| Refusal::bad_request(msg!(site_choose_language)))?;
    Ok(download(name, text.into()))
}
