//! Standings, as a pure function of plays. These types are `results.json`.

use std::collections::BTreeMap;

use adivina_text::name_order;
use serde::{Deserialize, Serialize};

use crate::{Play, Round, Verdict};

/// What a run writes to `results.json`.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Results {
    /// The version of this format.
    pub format: u32,
    /// The contest's name.
    pub title: String,
    /// Whether the programs were confined.
    pub sandbox: bool,
    /// The (program, round) pairs run now.
    pub played: usize,
    /// Those taken from earlier runs.
    pub reused: usize,
    /// The entrants, best first.
    pub standings: Vec<Standing>,
    /// The receipt of each entry that played. Empty if the results are anonymous.
    pub receipts: BTreeMap<String, String>,
    /// The built-in oracles that played for comparison.
    pub guests: Vec<GuestStanding>,
    /// The entries that took no part, because they are invalid or do not build.
    pub skipped: Vec<String>,
    /// The entrants whose program failed in every round, which widens every god's spread.
    pub always_failing: Vec<String>,
    /// The standings had those not entered, if there are any and two others.
    pub standings_without_failing: Option<Vec<Standing>>,
    /// The closed editions, the earliest first.
    pub editions: Vec<EditionRanks>,
    /// Every round.
    pub rounds: Vec<RoundResult>,
}

/// An entrant's place.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// One more than the number of entrants with a higher total.
    pub rank: usize,
    /// The entrant.
    pub name: String,
    /// Its hits.
    pub oracle_points: usize,
    /// The spreads that its sequences caused.
    pub god_points: usize,
    /// The sum of both.
    pub total: usize,
}

/// How a closed edition ended.
#[derive(Debug, Clone, Serialize)]
pub struct EditionRanks {
    /// Its name.
    pub name: String,
    /// Its entrants' ranks.
    pub ranks: BTreeMap<String, usize>,
}

/// How a guest did.
#[derive(Debug, Clone, Serialize)]
pub struct GuestStanding {
    /// The built-in oracle.
    pub name: String,
    /// Its hits, in every round: ten rounds more than an entrant plays.
    pub oracle_points: usize,
}

/// One round's points.
#[derive(Debug, Clone, Serialize)]
pub struct RoundResult {
    pub god: Option<String>,
    pub sequence: String,
    pub length: usize,
    pub god_points: usize,
    pub plays: BTreeMap<String, PlayResult>,
    pub guests: BTreeMap<String, PlayResult>,
}

#[derive(Debug, Clone, Copy, Serialize)]
pub struct PlayResult {
    pub points: usize,
    pub verdict: Verdict,
    pub bad_answers: usize,
}

/// What an entrant has earned in each role.
#[derive(Clone, Copy, Default)]
pub(crate) struct Points {
    pub(crate) oracle: usize,
    pub(crate) god: usize,
}

impl Points {
    fn total(self) -> usize {
        self.oracle + self.god
    }
}

/// A round with all its plays, by the names that the results will show.
#[derive(Debug)]
pub(crate) struct PlayedRound {
    pub(crate) round: Round,
    pub(crate) plays: BTreeMap<String, Play>,
    pub(crate) guests: BTreeMap<String, Play>,
}

impl PlayedRound {
    fn result(&self) -> RoundResult {
        let results = |plays: &BTreeMap<String, Play>| -> BTreeMap<String, PlayResult> {
            let result = |play: &Play| PlayResult {
                points: play.points(&self.round),
                verdict: play.verdict(),
                bad_answers: play.bad_answers(),
            };
            plays
                .iter()
                .map(|(name, play)| (name.clone(), result(play)))
                .collect()
        };
        let plays = results(&self.plays);
        RoundResult {
            god: self.round.god.clone(),
            sequence: self.round.sequence.name.clone(),
            length: self.round.sequence.numbers.len(),
            god_points: if self.round.god.is_some() {
                spread(plays.values().map(|play| play.points))
            } else {
                0
            },
            plays,
            guests: results(&self.guests),
        }
    }
}

impl Results {
    /// All that follows from the plays alone.
    pub(crate) fn of(entrants: &[String], played: &[PlayedRound]) -> Self {
        let rounds: Vec<RoundResult> = played.iter().map(PlayedRound::result).collect();
        let (mut always_failing, others): (Vec<_>, Vec<_>) = entrants
            .iter()
            .cloned()
            .partition(|name| always_fails(name, &rounds));
        always_failing.sort_by_cached_key(|name| name_order(name));
        let guest = |name: &String| GuestStanding {
            name: name.clone(),
            oracle_points: rounds.iter().map(|round| round.guests[name].points).sum(),
        };
        Self {
            format: 1,
            standings: standings(entrants, &rounds),
            guests: rounds
                .iter()
                .take(1)
                .flat_map(|round| round.guests.keys())
                .map(guest)
                .collect(),
            standings_without_failing: (!always_failing.is_empty() && others.len() >= 2)
                .then(|| standings(&others, &rounds)),
            always_failing,
            rounds,
            ..Self::default()
        }
    }

    /// The share of its turns in which `name` hit, as an entrant or else as a guest.
    pub fn hit_rate(&self, name: &str, is_guest: bool) -> f64 {
        let (mut hits, mut turns) = (0, 0);
        for round in &self.rounds {
            let plays = if is_guest {
                &round.guests
            } else {
                &round.plays
            };
            if let Some(play) = plays.get(name) {
                hits += play.points;
                turns += round.length - 1;
            }
        }
        hits as f64 / turns.max(1) as f64
    }

    /// In how many rounds an entrant's program ended in each wrong way.
    pub fn faults(&self, name: &str) -> BTreeMap<Verdict, usize> {
        let mut faults = BTreeMap::new();
        for play in plays_of(&self.rounds, name).filter(|play| play.verdict != Verdict::Ok) {
            *faults.entry(play.verdict).or_default() += 1;
        }
        faults
    }

    /// How many bad answers an entrant's program gave.
    pub fn bad_answers(&self, name: &str) -> usize {
        plays_of(&self.rounds, name)
            .map(|play| play.bad_answers)
            .sum()
    }
}

fn plays_of<'a>(rounds: &'a [RoundResult], name: &'a str) -> impl Iterator<Item = &'a PlayResult> {
    rounds.iter().filter_map(move |round| round.plays.get(name))
}

/// What a god earns: the best oracle's points less the worst's.
pub(crate) fn spread(points: impl Iterator<Item = usize> + Clone) -> usize {
    points.clone().max().unwrap_or(0) - points.min().unwrap_or(0)
}

/// The standings of a contest among `entrants`, in which any others count for nothing.
fn standings(entrants: &[String], rounds: &[RoundResult]) -> Vec<Standing> {
    let mut points: BTreeMap<&str, Points> = entrants
        .iter()
        .map(|name| (name.as_str(), Points::default()))
        .collect();
    for round in rounds
        .iter()
        .filter(|round| round.god.as_ref().is_none_or(|god| entrants.contains(god)))
    {
        let plays = entrants
            .iter()
            .filter_map(|name| Some((name, round.plays.get(name)?.points)));
        if let Some(god) = &round.god {
            points.entry(god).or_default().god += spread(plays.clone().map(|(_, hits)| hits));
        }
        for (name, hits) in plays {
            points.entry(name).or_default().oracle += hits;
        }
    }
    ranked(&points)
}

/// The entrants, the best first.
pub(crate) fn ranked(points: &BTreeMap<&str, Points>) -> Vec<Standing> {
    let mut standings = Vec::new();
    for (&name, own) in points {
        let ahead = points.values().filter(|other| other.total() > own.total());
        standings.push(Standing {
            rank: 1 + ahead.count(),
            name: name.to_owned(),
            oracle_points: own.oracle,
            god_points: own.god,
            total: own.total(),
        });
    }
    standings.sort_by_cached_key(|standing| (standing.rank, name_order(&standing.name)));
    standings
}

/// Whether in each of an entrant's rounds its program ended early or gave only bad answers.
fn always_fails(name: &str, rounds: &[RoundResult]) -> bool {
    let fails = |round: &RoundResult| {
        round
            .plays
            .get(name)
            .is_none_or(|play| play.verdict != Verdict::Ok || play.bad_answers == round.length - 1)
    };
    // An organiser's sequence may be too short for a fault to show.
    rounds.iter().filter(|round| round.god.is_some()).all(fails)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn round(god: Option<&str>, points: &[(&str, usize)]) -> RoundResult {
        let play = |&(name, points): &(&str, usize)| {
            (
                name.to_owned(),
                PlayResult {
                    points,
                    verdict: Verdict::Ok,
                    bad_answers: 0,
                },
            )
        };
        let plays = points.iter().map(play).collect();
        RoundResult {
            god: god.map(String::from),
            sequence: "1".into(),
            length: 1000,
            god_points: 0,
            plays,
            guests: BTreeMap::new(),
        }
    }

    fn table(entrants: &[&str], rounds: &[RoundResult]) -> Vec<(usize, String, usize)> {
        let entrants: Vec<String> = entrants.iter().map(|&name| name.into()).collect();
        standings(&entrants, rounds)
            .into_iter()
            .map(|standing| (standing.rank, standing.name, standing.total))
            .collect()
    }

    #[test]
    fn equal_totals_share_a_rank_and_the_next_is_skipped() {
        let rounds = [round(None, &[("c", 9), ("b", 9), ("a", 1)])];
        assert_eq!(
            table(&["a", "b", "c"], &rounds),
            [(1, "b".into(), 9), (1, "c".into(), 9), (3, "a".into(), 1)]
        );
    }

    #[test]
    fn an_entrant_left_out_counts_neither_as_oracle_nor_as_god() {
        let rounds = [
            round(Some("a"), &[("b", 50), ("c", 40), ("x", 0)]),
            round(Some("x"), &[("a", 7), ("b", 7), ("c", 7)]),
        ];
        assert_eq!(
            table(&["a", "b", "c"], &rounds),
            [
                (1, "b".into(), 50),
                (2, "c".into(), 40),
                (3, "a".into(), 10)
            ]
        );
    }
}
