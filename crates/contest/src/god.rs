//! What sequences would earn against a field of oracles, and the choice of ten that earn well.

use std::convert::Infallible;

use adivina_jobs::{Ready, RunError};
use adivina_messages::{Message, in_english, msg};
use adivina_oracle::{Composition, Model, Number, compose};
use rand::Rng;
use serde::Serialize;

use crate::results::spread;
use crate::sequence::{LENGTH, PER_ENTRANT, Sequence};
use crate::{Play, Referee, Round, club};

/// About four from each family.
const CANDIDATES: usize = 72;

/// A second sequence of one family is taken only if it earns this much more than the first of
/// another.
const COST_OF_A_REPEAT: usize = 100;
/// With a spread under this share of the turns, a sequence gets a warning.
const POOR: f64 = 0.25;
/// So many points of the spread without the best oracle are worth one of the whole spread.
const DISCOUNT_WITHOUT_BEST: usize = 8;

/// How a field did on one sequence.
#[derive(Debug, Clone, Serialize)]
pub struct Rating {
    /// The sequence's name.
    pub sequence: String,
    /// Its length.
    pub length: usize,
    /// What its god would earn.
    pub god_points: usize,
    /// Each oracle's points, the best first.
    pub oracles: Vec<OraclePoints>,
    /// "too easy" or "too hard", if it hardly tells the oracles apart.
    #[serde(serialize_with = "in_english")]
    pub warning: Option<Message>,
}

/// One oracle's points on a sequence.
#[derive(Debug, Clone, Serialize)]
pub struct OraclePoints {
    /// The oracle.
    pub name: String,
    /// Its hits.
    pub points: usize,
}

/// Plays every oracle of `field` on every sequence.
pub fn rate(
    referee: &Referee<'_>,
    field: &[Ready],
    sequences: &[Sequence],
) -> Result<Vec<Rating>, RunError> {
    let rounds: Vec<Round> = sequences.iter().map(Round::extra).collect();
    let plays = referee.play(field, &rounds)?;
    let rating = |(round, plays): (&Round, &Vec<Option<Play>>)| {
        let points = field
            .iter()
            .zip(plays.iter().flatten())
            .map(|(oracle, play)| OraclePoints {
                name: oracle.owner.clone(),
                points: play.points(round),
            });
        Rating::new(&round.sequence, points.collect())
    };
    Ok(rounds.iter().zip(&plays.by_round).map(rating).collect())
}

impl Rating {
    /// From each oracle's points on `sequence`.
    fn new(sequence: &Sequence, mut oracles: Vec<OraclePoints>) -> Self {
        oracles.sort_by_key(|oracle| std::cmp::Reverse(oracle.points));
        let length = sequence.numbers.len();
        let god_points = spread(oracles.iter().map(|oracle| oracle.points));
        let best = oracles.first().map_or(0, |oracle| oracle.points);
        let is_poor = (god_points as f64) < POOR * (length - 1) as f64;
        let warning = is_poor.then(|| {
            if 2 * best >= length {
                msg!(too_easy)
            } else {
                msg!(too_hard)
            }
        });
        Self {
            sequence: sequence.name.clone(),
            length,
            god_points,
            oracles,
            warning,
        }
    }

    /// Against five simple programs, such as an amateur club brings.
    pub fn in_club(sequence: &Sequence) -> Self {
        Self::new(sequence, club::points(&sequence.numbers))
    }

    /// Against every built-in oracle.
    pub fn among_builtins(sequence: &Sequence) -> Self {
        let points = |model: &Model| OraclePoints {
            name: model.to_string(),
            points: model.hits(&sequence.numbers),
        };
        Self::new(sequence, Model::ALL.iter().map(points).collect())
    }

    /// The spread, and in part the spread without the best oracle, who may not come back.
    fn worth(&self) -> usize {
        let without_best = spread(self.oracles.iter().skip(1).map(|oracle| oracle.points));
        self.god_points + without_best / DISCOUNT_WITHOUT_BEST
    }
}

/// Ten varied sequences that earn well by `rate`, each with its rating.
pub fn make<E>(
    rng: &mut impl Rng,
    rate: impl FnOnce(&[Sequence]) -> Result<Vec<Rating>, E>,
) -> Result<Vec<(Rating, Vec<Number>)>, E> {
    let candidates: Vec<Composition> = (0..CANDIDATES).map(|_| compose(LENGTH, rng)).collect();
    let sequence = |(index, candidate): (usize, &Composition)| Sequence {
        name: index.to_string(),
        numbers: candidate.numbers.clone(),
    };
    let sequences: Vec<Sequence> = candidates.iter().enumerate().map(sequence).collect();
    let ratings = rate(&sequences)?;
    let chosen = choose(&candidates, &ratings).into_iter();
    Ok(chosen
        .map(|index| (ratings[index].clone(), candidates[index].numbers.clone()))
        .collect())
}

/// Ten new sequences that earn well in a club.
pub(crate) fn make_for_club() -> Vec<Vec<Number>> {
    let rate = |sequences: &[Sequence]| {
        Ok::<_, Infallible>(sequences.iter().map(Rating::in_club).collect())
    };
    let Ok(made) = make(&mut rand::rng(), rate);
    made.into_iter().map(|(_, numbers)| numbers).collect()
}

/// The indices of ten varied candidates that earn well.
fn choose(candidates: &[Composition], ratings: &[Rating]) -> Vec<usize> {
    // Nearly every real program hits a number that is repeated, whatever this field does.
    let given_away: Vec<usize> = candidates
        .iter()
        .map(|candidate| Model::Last.hits(&candidate.numbers))
        .collect();
    let mut chosen: Vec<usize> = Vec::new();
    for _ in 0..PER_ENTRANT {
        let merit = |&index: &usize| {
            let repeats = chosen
                .iter()
                .filter(|&&other| candidates[other].family == candidates[index].family)
                .count();
            ratings[index].worth() as i64 - (given_away[index] + COST_OF_A_REPEAT * repeats) as i64
        };
        chosen.extend(
            (0..candidates.len())
                .filter(|index| !chosen.contains(index))
                .max_by_key(merit),
        );
    }
    chosen
}
