//! `report.html`: one file that works offline.
//!
//! The standings and faults are plain HTML. The heat map and the rounds are drawn from embedded
//! JSON by `templates/report.js`, one round at a time, so that a large contest opens quickly.

use std::collections::{BTreeMap, BTreeSet};

use adivina_messages::{Lang, Message, msg};
use adivina_text::printable;
use askama::Template;
use serde::Serialize;

use crate::results::PlayedRound;
use crate::{Play, Results, Round, RunOptions, Standing};

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    results: &'a Results,
    faults: Vec<Fault<'a>>,
    reveal: bool,
    lang: Lang,
    /// JSON that is safe inside a script element.
    data: String,
}

/// One way in which one program went wrong.
struct Fault<'a> {
    name: &'a str,
    what: String,
    /// Each round's index and label.
    rounds: Vec<(usize, String)>,
}

#[derive(Serialize)]
struct Data<'a> {
    /// The script's own texts, with `{}` for each value in turn.
    words: serde_json::Value,
    oracles: Vec<OracleData<'a>>,
    rounds: Vec<RoundData<'a>>,
}

#[derive(Serialize)]
struct OracleData<'a> {
    name: &'a str,
    guest: bool,
}

#[derive(Serialize)]
struct RoundData<'a> {
    god: Option<&'a str>,
    label: String,
    turns: usize,
    spread: usize,
    /// In the order of the oracles.
    plays: Vec<Option<PlayData<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    numbers: Option<Vec<u16>>,
}

#[derive(Serialize)]
struct PlayData<'a> {
    points: usize,
    answered: usize,
    /// Four turns to a letter from `a` to `p`, the earliest in the lowest bit.
    hits: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<String>,
    bad: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<&'a str>,
}

pub(super) fn render(results: &Results, played: &[PlayedRound], options: RunOptions) -> String {
    let RunOptions { reveal, lang, .. } = options;
    let entrants = results.standings.iter().map(|row| OracleData {
        name: &row.name,
        guest: false,
    });
    let guests = results.guests.iter().map(|row| OracleData {
        name: &row.name,
        guest: true,
    });
    let oracles: Vec<OracleData<'_>> = entrants.chain(guests).collect();
    let rounds = played.iter().zip(&results.rounds).map(
        |(
            PlayedRound {
                round,
                plays,
                guests,
            },
            result,
        )| {
            let play_of = |oracle: &OracleData<'_>| {
                if oracle.guest { guests } else { plays }.get(oracle.name)
            };
            RoundData {
                god: round.god.as_deref(),
                label: label(round, lang),
                turns: result.length - 1,
                spread: result.god_points,
                plays: oracles
                    .iter()
                    .map(|oracle| Some(play_data(play_of(oracle)?, round, options)))
                    .collect(),
                numbers: reveal.then(|| {
                    round
                        .sequence
                        .numbers
                        .iter()
                        .map(|number| number.get())
                        .collect()
                }),
            }
        },
    );
    let data = serde_json::to_string(&Data {
        words: words(lang),
        rounds: rounds.collect(),
        oracles,
    })
    .expect("plain data can be serialised");
    let page = Page {
        results,
        faults: faults(played, lang),
        reveal,
        lang,
        data: data.replace('<', "\\u003c"),
    };
    page.render().expect("writing to a string cannot fail")
}

fn words(lang: Lang) -> serde_json::Value {
    serde_json::json!({
        "guest": lang.say(msg!(script_guest)),
        "cell": lang.say(msg!(script_cell)),
        "fault": lang.say(msg!(script_fault)),
        "bad": lang.say(msg!(bad_answers)),
        "extra": lang.say(msg!(organiser_sequence_numbers)),
        "god": lang.say(msg!(god_earns_best)),
    })
}

fn label(round: &Round, lang: Lang) -> String {
    let god = round
        .god
        .clone()
        .unwrap_or_else(|| lang.say(msg!(extra_round)));
    printable(&format!("{god} · {}", round.sequence.name))
}

fn play_data<'a>(
    play: &'a Play,
    round: &Round,
    RunOptions { reveal, lang, .. }: RunOptions,
) -> PlayData<'a> {
    let hits: Vec<bool> = play.hits(round).collect();
    let letter = |four: &[bool]| {
        char::from(
            b'a' + four
                .iter()
                .rev()
                .fold(0, |bits, &hit| bits << 1 | u8::from(hit)),
        )
    };
    PlayData {
        points: play.points(round),
        answered: hits.len(),
        hits: hits.chunks(4).map(letter).collect(),
        fault: play.fault().map(|fault| lang.say(fault)),
        bad: play.bad_answers(),
        stderr: (reveal && !play.stderr.is_empty()).then_some(&play.stderr),
    }
}

fn faults(played: &[PlayedRound], lang: Lang) -> Vec<Fault<'_>> {
    let mut faults: BTreeMap<(&str, Message), Vec<(usize, String)>> = BTreeMap::new();
    for (index, played) in played.iter().enumerate() {
        for (name, play) in &played.plays {
            let bad_answers = (play.bad_answers() > 0).then_some(msg!(gave_answers_not));
            for what in play.fault().into_iter().chain(bad_answers) {
                faults
                    .entry((name, what))
                    .or_default()
                    .push((index, label(&played.round, lang)));
            }
        }
    }
    faults
        .into_iter()
        .map(|((name, what), rounds)| Fault {
            name,
            what: lang.say(what),
            rounds,
        })
        .collect()
}

impl Page<'_> {
    const STYLE: &'static str = include_str!("../../templates/report.css");
    const SCRIPT: &'static str = include_str!("../../templates/report.js");

    /// The length of a bar of `points`, in percent of the highest total among `rows`.
    fn bar(&self, points: &usize, rows: &[Standing]) -> String {
        format!(
            "{:.1}",
            100.0 * *points as f64 / rows.first().map_or(1, |row| row.total.max(1)) as f64
        )
    }

    fn hit_rate(&self, name: &str, is_guest: bool) -> String {
        format!("{:.1}%", 100.0 * self.results.hit_rate(name, is_guest))
    }

    /// Each entrant's rank in each edition and now: the present ones in order, and then those who
    /// have left.
    fn careers(&self) -> Vec<(&str, Vec<Option<usize>>)> {
        let Results {
            standings,
            editions,
            ..
        } = self.results;
        let rank_now = |name: &str| {
            standings
                .iter()
                .find(|row| row.name == name)
                .map(|row| row.rank)
        };
        let everyone = editions.iter().flat_map(|edition| edition.ranks.keys());
        let former: BTreeSet<&String> = everyone.filter(|name| rank_now(name).is_none()).collect();
        let ranks = |name: &str| {
            editions
                .iter()
                .map(|edition| edition.ranks.get(name).copied())
                .chain([rank_now(name)])
                .collect()
        };
        standings
            .iter()
            .map(|row| &row.name)
            .chain(former)
            .map(|name| (name.as_str(), ranks(name)))
            .collect()
    }
}
