//! The ladder, and the results once they are published.

use std::sync::Arc;

use adivina_contest::{Account, Ladder, Outline, Shelf, Standing, sequence};
use adivina_messages::msg;
use askama::Template;

use super::{download, file, html};
use crate::refusal::{Answer, Refusal, blocking};
use crate::visitor::Visitor;

#[derive(Template)]
#[template(path = "ladder.html")]
struct LadderPage {
    visitor: Visitor,
    ladder: Arc<Ladder>,
}

#[derive(Template)]
#[template(path = "results.html")]
struct ResultsPage {
    visitor: Visitor,
    outline: Option<Outline>,
    is_being_played: bool,
}

impl LadderPage {
    fn is_own(&self, row: &Standing) -> bool {
        self.visitor.name.as_ref() == Some(&row.name)
    }

    fn hit_rate(&self, row: &Standing) -> String {
        let percent = 100.0 * row.total as f64 / self.ladder.most_points() as f64;
        self.visitor.lang.decimal(format!("{percent:.1}%"))
    }
}

impl ResultsPage {
    fn account(&self) -> Option<&Account> {
        self.outline
            .as_ref()?
            .accounts
            .get(self.visitor.name.as_ref()?)
    }

    fn is_own(&self, row: &Standing) -> bool {
        self.account()
            .is_some_and(|account| account.shown_as == row.name)
    }
}

pub(super) async fn ladder(visitor: Visitor) -> Answer {
    Ok(html(&LadderPage {
        ladder: visitor.site.club()?.ladder(),
        visitor,
    }))
}

pub(super) async fn practice(visitor: Visitor) -> Answer {
    let ladder = visitor.site.club()?.ladder();
    let lines = ladder
        .practice
        .iter()
        .map(|sequence| sequence::to_line(&sequence.numbers));
    Ok(download("practice.txt", lines.collect()))
}

pub(super) async fn results(visitor: Visitor) -> Answer {
    blocking(move || {
        let club = visitor.site.club()?;
        let outline = Shelf::published(&club.folder)
            .outline()
            .map_err(Refusal::fault)?;
        Ok(html(&ResultsPage {
            visitor,
            outline,
            is_being_played: club.progress().is_running(),
        }))
    })
    .await
}

pub(super) async fn report(visitor: Visitor) -> Answer {
    file(Shelf::published(&visitor.site.club()?.folder).report()).await
}
