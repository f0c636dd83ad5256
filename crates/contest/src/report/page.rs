//! `report.html`: one file that works offline.
//!
//! The standings and faults are plain HTML. The heat map and the rounds are drawn from embedded JSON by
//! `templates/report.js`, one round at a time, so that a large contest opens quickly.

use std::collections::{BTreeMap, BTreeSet};

use adivina_text::{counted, pick, printable};
use askama::Template;
use serde::Serialize;

use crate::results::PlayedRound;
use crate::{Play, Results, Round, Standing};

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    results: &'a Results,
    faults: Vec<Fault<'a>>,
    reveal: bool,
    /// JSON that is safe inside a script element.
    data: String,
}

/// One way in which one program went wrong.
struct Fault<'a> {
    name: &'a str,
    what: &'static str,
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
    fault: Option<&'static str>,
    bad: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<&'a str>,
}

pub(super) fn render(results: &Results, played: &[PlayedRound], reveal: bool) -> String {
    let entrants = results.standings.iter().map(|row| OracleData { name: &row.name, guest: false });
    let guests = results.guests.iter().map(|row| OracleData { name: &row.name, guest: true });
    let oracles: Vec<OracleData<'_>> = entrants.chain(guests).collect();
    let rounds = played.iter().zip(&results.rounds).map(|(PlayedRound { round, plays, guests }, result)| {
        let play_of = |oracle: &OracleData<'_>| if oracle.guest { guests } else { plays }.get(oracle.name);
        RoundData {
            god: round.god.as_deref(),
            label: label(round),
            turns: result.length - 1,
            spread: result.god_points,
            plays: oracles.iter().map(|oracle| Some(play_data(play_of(oracle)?, round, reveal))).collect(),
            numbers: reveal.then(|| round.sequence.numbers.iter().map(|number| number.get()).collect()),
        }
    });
    let data = serde_json::to_string(&Data { words: words(), rounds: rounds.collect(), oracles })
        .expect("plain data can be serialised");
    let page = Page { results, faults: faults(played), reveal, data: data.replace('<', "\\u003c") };
    page.render().expect("writing to a string cannot fail")
}

fn words() -> serde_json::Value {
    serde_json::json!({
        "guest": pick("{} (guest)", "{} (invitado)"),
        "cell": pick("{} in {}: {} of {}", "{} en {}: {} de {}"),
        "fault": pick("× At turn {} it {}. ", "× En el turno {} {}. "),
        "bad": pick("× Bad answers: {}.", "× Respuestas no válidas: {}."),
        "extra": pick("The organiser's sequence, of {} numbers. Nobody is god.", "Secuencia de la organización, de {} números. Nadie hace de dios."),
        "god": pick("As god, {} earns {}: the best oracle's {} minus the worst's {}.", "Como dios, {} gana {}: los {} del mejor oráculo menos los {} del peor."),
    })
}

fn label(round: &Round) -> String {
    printable(&format!("{} · {}", round.god.as_deref().unwrap_or("extra"), round.sequence.name))
}

fn play_data<'a>(play: &'a Play, round: &Round, reveal: bool) -> PlayData<'a> {
    let hits: Vec<bool> = play.hits(round).collect();
    let letter =
        |four: &[bool]| char::from(b'a' + four.iter().rev().fold(0, |bits, &hit| bits << 1 | u8::from(hit)));
    PlayData {
        points: play.points(round),
        answered: hits.len(),
        hits: hits.chunks(4).map(letter).collect(),
        fault: play.fault(),
        bad: play.bad_answers(),
        stderr: (reveal && !play.stderr.is_empty()).then_some(&play.stderr),
    }
}

fn faults(played: &[PlayedRound]) -> Vec<Fault<'_>> {
    let mut faults: BTreeMap<(&str, &'static str), Vec<(usize, String)>> = BTreeMap::new();
    for (index, played) in played.iter().enumerate() {
        for (name, play) in &played.plays {
            let bad_answers = (play.bad_answers() > 0).then_some(pick(
                "gave answers that were not numbers from 1 to 1000",
                "dio respuestas que no eran números entre 1 y 1000",
            ));
            for what in play.fault().into_iter().chain(bad_answers) {
                faults.entry((name, what)).or_default().push((index, label(&played.round)));
            }
        }
    }
    faults.into_iter().map(|((name, what), rounds)| Fault { name, what, rounds }).collect()
}

impl Page<'_> {
    const STYLE: &'static str = include_str!("../../templates/report.css");
    const SCRIPT: &'static str = include_str!("../../templates/report.js");

    /// The length of a bar of `points`, in percent of the highest total among `rows`.
    fn bar(&self, points: &usize, rows: &[Standing]) -> String {
        format!("{:.1}", 100.0 * *points as f64 / rows.first().map_or(1, |row| row.total.max(1)) as f64)
    }

    fn hit_rate(&self, name: &str, is_guest: bool) -> String {
        format!("{:.1}%", 100.0 * self.results.hit_rate(name, is_guest))
    }

    fn t(&self, english: &'static str, spanish: &'static str) -> &'static str {
        pick(english, spanish)
    }

    fn counted(&self, number: usize, english: &str, spanish: &str) -> String {
        counted(number, english, spanish)
    }

    /// Each entrant's rank in each edition and now: the present ones in order, and then those who have left.
    fn careers(&self) -> Vec<(&str, Vec<Option<usize>>)> {
        let Results { standings, editions, .. } = self.results;
        let rank_now = |name: &str| standings.iter().find(|row| row.name == name).map(|row| row.rank);
        let everyone = editions.iter().flat_map(|edition| edition.ranks.keys());
        let former: BTreeSet<&String> = everyone.filter(|name| rank_now(name).is_none()).collect();
        let ranks = |name: &str| {
            editions.iter().map(|edition| edition.ranks.get(name).copied()).chain([rank_now(name)]).collect()
        };
        standings.iter().map(|row| &row.name).chain(former).map(|name| (name.as_str(), ranks(name))).collect()
    }
}
