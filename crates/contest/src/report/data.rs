//! The JSON from which `templates/report.js` draws the heat map and the rounds.

use std::collections::BTreeMap;

use adivina_messages::{Lang, msg};
use adivina_oracle::Number;
use adivina_text::printable;
use serde::{Deserialize, Serialize};

use crate::results::{PlayedRound, RoundResult};
use crate::sequence::Sequence;
use crate::{Play, Results, Round, RunOptions};

#[derive(Serialize)]
struct Data<'a> {
    words: BTreeMap<&'static str, String>,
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
    /// Whom its sequence is credited to.
    author: String,
    kept: bool,
    /// What a link to it ends with.
    name: String,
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

/// It is safe inside a script element.
pub(super) fn json(results: &Results, played: &[PlayedRound], options: RunOptions) -> String {
    let entrants = results.standings.iter().map(|row| OracleData {
        name: &row.name,
        guest: false,
    });
    let guests = results.guests.iter().map(|row| OracleData {
        name: &row.name,
        guest: true,
    });
    let oracles: Vec<OracleData<'_>> = entrants.chain(guests).collect();
    let rounds = played
        .iter()
        .zip(&results.rounds)
        .map(|(played, result)| round_data(played, result, &oracles, options));
    let data = Data {
        words: options.lang.templates("script_"),
        rounds: rounds.collect(),
        oracles,
    };
    serde_json::to_string(&data)
        .expect("plain data can be serialised")
        .replace('<', "\\u003c")
}

/// The sequences that a report shows.
pub(crate) fn revealed_in(page: &str) -> Option<Vec<Sequence>> {
    #[derive(Deserialize)]
    struct Shown {
        rounds: Vec<ShownRound>,
    }
    #[derive(Deserialize)]
    struct ShownRound {
        numbers: Option<Vec<i64>>,
    }
    let (_, rest) = page.split_once(r#"type="application/json">"#)?;
    let shown: Shown = serde_json::from_str(rest.split_once("</script>")?.0).ok()?;
    let sequence = |numbers: Vec<i64>| Sequence {
        name: String::new(),
        numbers: numbers.into_iter().map(Number::wrapping).collect(),
    };
    Some(
        shown
            .rounds
            .into_iter()
            .filter_map(|round| round.numbers)
            .map(sequence)
            .collect(),
    )
}

fn author(round: &Round, lang: Lang) -> String {
    match (&round.god, round.kept_from()) {
        (Some(god), _) => god.clone(),
        (None, Some((edition, Some(author)))) => lang.say(msg!(kept_from_author, author, edition)),
        (None, Some((edition, None))) => edition.to_owned(),
        (None, None) => lang.say(msg!(extra_round)),
    }
}

pub(super) fn label(round: &Round, lang: Lang) -> String {
    let own_name = round.sequence.name.rsplit('/').next().unwrap_or_default();
    printable(&format!("{} · {own_name}", author(round, lang)))
}

fn round_data<'a>(
    played: &'a PlayedRound,
    result: &RoundResult,
    oracles: &[OracleData<'_>],
    options: RunOptions,
) -> RoundData<'a> {
    let round = &played.round;
    let play_of = |oracle: &OracleData<'_>| {
        let plays = if oracle.guest {
            &played.guests
        } else {
            &played.plays
        };
        Some(play_data(plays.get(oracle.name)?, round, options))
    };
    let numbers = round.sequence.numbers.iter().map(|number| number.get());
    RoundData {
        god: round.god.as_deref(),
        author: author(round, options.lang),
        kept: round.kept_from().is_some(),
        name: round.name(),
        label: label(round, options.lang),
        turns: result.length - 1,
        spread: result.god_points,
        plays: oracles.iter().map(play_of).collect(),
        numbers: options.reveal.then(|| numbers.collect()),
    }
}

fn play_data<'a>(
    play: &'a Play,
    round: &Round,
    RunOptions { reveal, lang, .. }: RunOptions,
) -> PlayData<'a> {
    let hits: Vec<bool> = play.hits(round).collect();
    let letter = |four: &[bool]| {
        let bits = four
            .iter()
            .rev()
            .fold(0, |bits, &hit| bits << 1 | u8::from(hit));
        char::from(b'a' + bits)
    };
    PlayData {
        points: play.points(round),
        answered: hits.len(),
        hits: hits.chunks(4).map(letter).collect(),
        fault: play.fault_with_kind().map(|fault| lang.say(fault)),
        bad: play.bad_answers(),
        stderr: (reveal && !play.stderr.is_empty()).then_some(&play.stderr),
    }
}
