//! What sequences would earn against a field of oracles, and the choice of ten that earn well.

use adivina_jobs::{Ready, RunError};
use adivina_messages::{Message, in_english, msg};
use adivina_oracle::Composition;
use serde::Serialize;

use crate::results::spread;
use crate::sequence::{PER_ENTRANT, Sequence};
use crate::{Referee, Round};

/// A second sequence of one family is taken only if it earns this much more than the first of
/// another.
const COST_OF_A_REPEAT: usize = 100;
/// With a spread under this share of the turns, a sequence gets a warning.
const POOR: f64 = 0.25;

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
    let rounds: Vec<Round> = sequences
        .iter()
        .map(|sequence| Round {
            god: None,
            sequence: sequence.clone(),
        })
        .collect();
    let plays = referee.play(field, &rounds)?;
    let rating = |(round, plays): (&Round, &Vec<Option<crate::Play>>)| {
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
    pub fn new(sequence: &Sequence, mut oracles: Vec<OraclePoints>) -> Self {
        oracles.sort_by_key(|oracle| std::cmp::Reverse(oracle.points));
        let (length, god_points) = (
            sequence.numbers.len(),
            spread(oracles.iter().map(|oracle| oracle.points)),
        );
        let best = oracles.first().map_or(0, |oracle| oracle.points);
        let warning =
            ((god_points as f64) < POOR * (length - 1) as f64).then_some(if 2 * best >= length {
                msg!(too_easy)
            } else {
                msg!(too_hard)
            });
        Self {
            sequence: sequence.name.clone(),
            length,
            god_points,
            oracles,
            warning,
        }
    }

    /// The spread, and in part the spread without the best oracle, who may not come back.
    fn worth(&self) -> usize {
        self.god_points + spread(self.oracles.iter().skip(1).map(|oracle| oracle.points)) / 8
    }
}

/// The indices of ten varied candidates that earn well.
pub fn choose(candidates: &[Composition], ratings: &[Rating]) -> Vec<usize> {
    let mut chosen: Vec<usize> = Vec::new();
    for _ in 0..PER_ENTRANT {
        let merit = |&index: &usize| {
            let repeats = chosen
                .iter()
                .filter(|&&other| candidates[other].family == candidates[index].family)
                .count();
            ratings[index].worth() as i64 - (COST_OF_A_REPEAT * repeats) as i64
        };
        chosen.extend(
            (0..candidates.len())
                .filter(|index| !chosen.contains(index))
                .max_by_key(merit),
        );
    }
    chosen
}
