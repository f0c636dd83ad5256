//! What comes next in a sequence.

use adivina_contest::sequence::terms;
use adivina_messages::{Message, PhraseBook, msg};
use adivina_oracle::{Integer, next_terms};
use adivina_text::Problem;
use askama::Template;
use axum::extract::Query;
use serde::Deserialize;

use super::html;
use super::plot::Plot;
use crate::refusal::Answer;
use crate::visitor::Visitor;

const AHEAD: usize = 5;
/// In bytes. It keeps a turn at the engine short.
const LONGEST_TEXT: usize = 1000;
const EXAMPLES: [&str; 4] = [
    "1, 2, 6, 24, 120",
    "2, 3, 5, 7, 11, 13",
    "1, -3, 9, -27, 81",
    "3, 6, 5, 10, 9, 18, 17",
];

#[derive(Deserialize)]
pub(super) struct Asked {
    #[serde(default)]
    terms: String,
}

#[derive(Template)]
#[template(path = "next.html")]
struct Page {
    visitor: Visitor,
    typed: String,
    found: Option<Found>,
    problem: Option<Problem>,
}

struct Found {
    next: Vec<Integer>,
    rule: Option<Message>,
    formula: Option<String>,
    plot: Plot,
}

pub(super) async fn page(visitor: Visitor, Query(Asked { terms: typed }): Query<Asked>) -> Answer {
    let (found, problem) = match given(&typed) {
        _ if typed.trim().is_empty() => (None, None),
        Ok(given) => {
            let work = move || Ok(Found::after(&given));
            (Some(visitor.site.engine.in_turn(work).await?), None)
        }
        Err(problem) => (None, Some(problem)),
    };
    Ok(html(&Page {
        visitor,
        typed,
        found,
        problem,
    }))
}

fn given(typed: &str) -> Result<Vec<Integer>, Problem> {
    if typed.len() > LONGEST_TEXT {
        return Err(Problem::new(msg!(site_terms_too_long, most = LONGEST_TEXT))
            .help(msg!(give_only_first_terms)));
    }
    Ok(terms::typed(typed, "")?.terms)
}

impl Found {
    fn after(given: &[Integer]) -> Self {
        let answer = next_terms(given, AHEAD);
        Self {
            plot: Plot::of(given, &answer.next),
            rule: answer
                .rule
                .map(|english| PhraseBook::new("rule_").recognise(&english)),
            formula: answer.formula,
            next: answer.next,
        }
    }
}
