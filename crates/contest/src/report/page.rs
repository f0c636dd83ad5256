//! `report.html`: one file that works offline.
//!
//! The standings and faults are plain HTML. The heat map and the rounds are drawn from embedded
//! JSON by `templates/report.js`, one round at a time, so that a large contest opens quickly.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use adivina_messages::{Lang, Message, msg};
use adivina_text::name_order;
use askama::Template;

use super::data;
use crate::results::{EditionRanks, PlayedRound};
use crate::{Results, Round, RunOptions, Standing};

/// Of each entrant's rounds.
const MOST_LOSSES: usize = 5;

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    results: &'a Results,
    played: &'a [PlayedRound],
    reveal: bool,
    lang: Lang,
    data: String,
}

struct RoundLink {
    name: String,
    label: String,
}

/// One way in which one program went wrong.
struct Fault<'a> {
    name: &'a str,
    what: Message,
    rounds: Vec<RoundLink>,
}

/// A round in which the winner took more points than an entrant.
struct Loss {
    round: RoundLink,
    own: usize,
    winner: usize,
}

pub(super) fn render(results: &Results, played: &[PlayedRound], options: RunOptions) -> String {
    let RunOptions { reveal, lang, .. } = options;
    let page = Page {
        results,
        played,
        reveal,
        lang,
        data: data::json(results, played, options),
    };
    page.render().expect("writing to a string cannot fail")
}

impl Page<'_> {
    const STYLE: &'static str = include_str!("../../templates/report.css");
    const SCRIPT: &'static str = include_str!("../../templates/report.js");

    /// The length of a bar of `points`, in percent of the highest total among `rows`.
    fn bar(&self, points: &usize, rows: &[Standing]) -> String {
        let highest = rows.first().map_or(1, |row| row.total.max(1));
        format!("{:.1}", 100.0 * *points as f64 / highest as f64)
    }

    fn hit_rate(&self, name: &str, is_guest: bool) -> String {
        self.lang.decimal(format!(
            "{:.1}%",
            100.0 * self.results.hit_rate(name, is_guest)
        ))
    }

    fn link(&self, round: &Round) -> RoundLink {
        RoundLink {
            name: round.name(),
            label: data::label(round, self.lang),
        }
    }

    /// The rounds in which `row` lost most to the winner, of those in which both were oracles.
    fn losses(&self, row: &Standing) -> Vec<Loss> {
        let winner = &self.results.standings[0].name;
        let mut lost = Vec::new();
        for (result, played) in self.results.rounds.iter().zip(self.played) {
            if let Some(own) = result.plays.get(&row.name)
                && let Some(winners) = result.plays.get(winner)
                && own.points < winners.points
            {
                lost.push((&played.round, own.points, winners.points));
            }
        }
        lost.sort_by_key(|(_, own, winner)| Reverse(winner - own));
        lost.truncate(MOST_LOSSES);
        let loss = |(round, own, winner)| Loss {
            round: self.link(round),
            own,
            winner,
        };
        lost.into_iter().map(loss).collect()
    }

    fn faults(&self) -> Vec<Fault<'_>> {
        let mut rounds_by_fault: BTreeMap<_, Vec<RoundLink>> = BTreeMap::new();
        for played in self.played {
            for (name, play) in &played.plays {
                let early_end = play.fault().map(|fault| (fault, play.ending.crash_kind()));
                let bad_answers =
                    (play.bad_answers() > 0).then_some((msg!(gave_answers_not), None));
                for what in early_end.into_iter().chain(bad_answers) {
                    rounds_by_fault
                        .entry((name, what))
                        .or_default()
                        .push(self.link(&played.round));
                }
            }
        }
        let mut faults = Vec::new();
        for ((name, (fault, kind)), rounds) in rounds_by_fault {
            let fault = msg!(
                fault_in_rounds,
                fault,
                rounds = msg!(n_rounds, count = rounds.len())
            );
            let what = kind.map_or(fault.clone(), |kind| msg!(fault_with_kind, fault, kind));
            faults.push(Fault { name, what, rounds });
        }
        faults.sort_by_cached_key(|fault| name_order(fault.name));
        faults
    }

    /// Those whose ranks may be shown.
    fn editions(&self) -> Vec<&EditionRanks> {
        self.results
            .editions
            .iter()
            .filter(|edition| !edition.ranks.is_empty())
            .collect()
    }

    /// Each entrant's rank in each edition and now: the present ones in order, and then those who
    /// have left.
    fn careers(&self) -> Vec<(&str, Vec<Option<usize>>)> {
        let (standings, editions) = (&self.results.standings, self.editions());
        let rank_now = |name: &str| {
            standings
                .iter()
                .find(|row| row.name == name)
                .map(|row| row.rank)
        };
        let everyone: BTreeSet<&String> = editions
            .iter()
            .flat_map(|edition| edition.ranks.keys())
            .collect();
        let mut former: Vec<&String> = everyone
            .into_iter()
            .filter(|name| rank_now(name).is_none())
            .collect();
        former.sort_by_cached_key(|name| name_order(name));
        let ranks = |name: &str| {
            let earlier = editions
                .iter()
                .map(|edition| edition.ranks.get(name).copied());
            earlier.chain([rank_now(name)]).collect()
        };
        let names = standings.iter().map(|row| &row.name).chain(former);
        names.map(|name| (name.as_str(), ranks(name))).collect()
    }
}
