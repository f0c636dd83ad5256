//! The champion: many experts vote, and the mixer chooses.

use std::sync::LazyLock;

use crate::Number;
use crate::experts::{self, Ballot, Expert};
use crate::history::History;
use crate::mixer::{self, Input, Network, Record};
use crate::model::Predictor;

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("mixer-weights.bin")));

/// A rule must have been right this many times running, or on this share of all turns, to be worth
/// telling.
const TELLING_STREAK: usize = 5;
const TELLING_SHARE: f64 = 0.25;
/// A rule takes about this many more turns to learn than a tendency, which is not held against it.
const LEARNING_TURNS: usize = 6;

pub(crate) struct Champion {
    /// Each with where its votes end on the ballot.
    experts: Vec<(Box<dyn Expert>, usize)>,
    past: History,
    ballot: Ballot,
    records: Vec<Record>,
    prediction: Option<u16>,
}

/// The rule that the champion found in a sequence.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The rule in words, with n counted from 1. `None` if it found nothing.
    pub rule: Option<String>,
    /// On how many of the last numbers, without a miss, the rule's expert was right.
    pub streak: usize,
    /// On how many numbers in all it was right.
    pub rule_hits: usize,
    /// How many numbers the champion itself predicted.
    pub hits: usize,
    /// The numbers that it expects next, each supposing that those before it come true.
    pub next: Vec<Number>,
}

/// What the champion makes of `sequence`, with its next `ahead` predictions. An empty one has none.
///
/// ```
/// use adivina_oracle::{Number, explain};
///
/// let sequence = std::iter::successors(Some(1), |last| Some((3 * last + 7) % 997)).take(100);
/// let explanation = explain(&sequence.map(Number::wrapping).collect::<Vec<_>>(), 3);
/// assert_eq!(explanation.rule.as_deref(), Some("a(n) = 3a(n-1) + 7 mod 997"));
/// ```
pub fn explain(sequence: &[Number], ahead: usize) -> Explanation {
    let mut champion = Champion::default();
    let (mut prediction, mut hits) = (None, 0);
    for &number in sequence {
        hits += usize::from(prediction == Some(number));
        prediction = Some(champion.predict_after(number));
    }
    let (rule, record) = champion.best_rule().unzip();
    let record = record.unwrap_or_default();
    let next = std::iter::successors(prediction, |&number| Some(champion.predict_after(number)))
        .take(ahead)
        .collect();
    Explanation {
        rule,
        streak: record.streak,
        rule_hits: record.hits,
        hits,
        next,
    }
}

impl Default for Champion {
    fn default() -> Self {
        let experts = experts::all()
            .into_iter()
            .map(|expert| (expert, 0))
            .collect();
        Self {
            experts,
            past: History::default(),
            ballot: Ballot::new(),
            records: Vec::new(),
            prediction: None,
        }
    }
}

impl Champion {
    /// Takes the latest number, and returns the votes for the next as the mixer sees them.
    pub(crate) fn deliberate(&mut self, latest: Number) -> Vec<Input> {
        let value = latest.get() % 1000;
        self.past.push(value, self.prediction == Some(value));
        self.records
            .iter_mut()
            .for_each(|record| record.settle(&self.past));
        self.ballot.clear();
        for (expert, end) in &mut self.experts {
            expert.vote(&self.past, &mut self.ballot);
            *end = self.ballot.len();
        }
        self.records.resize(self.ballot.len(), Record::default());
        let inputs = mixer::inputs(&self.ballot, &mut self.records, &self.past);
        self.prediction = NETWORK.choose(&inputs);
        inputs
    }

    #[cfg(feature = "training")]
    pub(crate) fn has_missed_lately(&self) -> bool {
        self.past.misses & 0xff != 0
    }

    /// The plainest rule among those that have done nearly as well as the best.
    fn best_rule(&self) -> Option<(String, Record)> {
        let mut rules = Vec::new();
        let mut start = 0;
        for (expert, end) in &self.experts {
            let voted = (start..*end).filter(|&place| self.ballot[place].is_some());
            rules.extend(voted.filter_map(|place| {
                Some((
                    expert.describe(place - start)?,
                    self.records[place],
                    expert.is_vague(),
                ))
            }));
            start = *end;
        }
        let turns = self.past.len().saturating_sub(1) as f64;
        rules.retain(|(_, record, _)| {
            record.streak >= TELLING_STREAK
                || (record.hits >= TELLING_STREAK && record.hits as f64 >= TELLING_SHARE * turns)
        });
        let merit = |(_, record, is_vague): &(String, Record, bool)| {
            (record.hits + record.streak + if *is_vague { 0 } else { 2 * LEARNING_TURNS }) as f64
        };
        let best = rules.iter().map(merit).fold(0.0, f64::max);
        let nearly_best = rules
            .into_iter()
            .filter(|rule| merit(rule) >= 0.97 * best - LEARNING_TURNS as f64);
        nearly_best
            .min_by_key(|(rule, ..)| rule.len())
            .map(|(rule, record, _)| (rule, record))
    }
}

impl Predictor for Champion {
    fn predict_after(&mut self, latest: Number) -> Number {
        self.deliberate(latest);
        self.prediction
            .map_or(latest, |value| Number::wrapping(value.into()))
    }
}
