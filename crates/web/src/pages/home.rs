//! The first page, and the Mastermind board.

use adivina_messages::{Message, msg};
use askama::Template;
use axum::extract::Path;
use axum::response::Response;

use super::html;
use crate::refusal::{Answer, Refusal};
use crate::visitor::Visitor;

/// Pegs and colours.
const BOARDS: [(usize, usize); 5] = [(3, 4), (4, 6), (4, 8), (5, 8), (5, 10)];
/// The index of the one that is chosen at first.
const USUAL_BOARD: usize = 1;

#[derive(Template)]
#[template(path = "home.html")]
struct Home {
    visitor: Visitor,
    modes: [Mode; 5],
}

#[derive(Template)]
#[template(path = "play.html")]
struct Play {
    visitor: Visitor,
    modes: [Mode; 5],
    mode: Mode,
}

/// A way to play.
#[derive(Clone)]
struct Mode {
    key: &'static str,
    name: Message,
    about: Message,
}

fn modes() -> [Mode; 5] {
    [
        ("break", msg!(site_mode_break), msg!(site_about_break)),
        ("engine", msg!(site_mode_engine), msg!(site_about_engine)),
        ("table", msg!(site_mode_table), msg!(site_about_table)),
        ("puzzle", msg!(site_mode_puzzle), msg!(site_about_puzzle)),
        ("tree", msg!(site_mode_tree), msg!(site_about_tree)),
    ]
    .map(|(key, name, about)| Mode { key, name, about })
}

pub(super) async fn home(visitor: Visitor) -> Response {
    html(&Home {
        visitor,
        modes: modes(),
    })
}

pub(super) async fn play(visitor: Visitor, Path(key): Path<String>) -> Answer {
    let mode = modes()
        .into_iter()
        .find(|mode| mode.key == key)
        .ok_or_else(Refusal::not_found)?;
    Ok(html(&Play {
        visitor,
        modes: modes(),
        mode,
    }))
}
