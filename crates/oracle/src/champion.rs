//! The champion: many experts vote, and the mixer chooses.

use std::sync::LazyLock;

use crate::Number;
use crate::experts::{self, Ballot, Expert};
use crate::history::History;
use crate::mixer::{self, INPUTS, Input, Record};
use crate::model::Predictor;
use crate::network::Network;
use crate::safeguard::Safeguard;
use crate::statement::Statement;

pub(crate) const WEIGHTS: &[u8] = include_bytes!("mixer-weights.bin");

static NETWORK: LazyLock<Network<INPUTS>> = LazyLock::new(|| Network::read(WEIGHTS, &places()));

pub(crate) struct Champion {
    /// Each with where its votes end on the ballot.
    experts: Vec<(Box<dyn Expert>, usize)>,
    network: &'static Network<INPUTS>,
    pub(crate) past: History,
    ballot: Ballot,
    records: Vec<Record>,
    /// The network's, which the safeguard may overrule.
    choice: Option<u16>,
    safeguard: Safeguard,
    answer: Option<Number>,
}

/// What is said of one vote.
pub(crate) struct Account {
    pub(crate) statement: Statement,
    pub(crate) place: usize,
    pub(crate) record: Record,
    pub(crate) is_vague: bool,
}

/// The name of each place on the ballot: its expert's, and its number among that expert's votes.
pub(crate) fn places() -> Vec<String> {
    let mut past = History::default();
    past.push(1, false);
    let of_expert = |(name, mut expert): (&'static str, Box<dyn Expert>)| {
        let mut ballot = Ballot::new();
        expert.vote(&past, &mut ballot);
        (1..=ballot.len()).map(move |number| format!("{name} {number}"))
    };
    experts::all().into_iter().flat_map(of_expert).collect()
}

impl Default for Champion {
    fn default() -> Self {
        Self::with_network(&NETWORK)
    }
}

impl Champion {
    pub(crate) fn with_network(network: &'static Network<INPUTS>) -> Self {
        let experts = experts::all()
            .into_iter()
            .map(|(_, expert)| (expert, 0))
            .collect();
        Self {
            experts,
            network,
            past: History::default(),
            ballot: Ballot::new(),
            records: Vec::new(),
            choice: None,
            safeguard: Safeguard::default(),
            answer: None,
        }
    }

    /// Takes the latest number, and returns the votes for the next as the mixer sees them.
    pub(crate) fn deliberate(&mut self, latest: Number) -> Vec<Input> {
        self.past
            .push(latest.residue(), self.choice == Some(latest.residue()));
        for record in &mut self.records {
            record.settle(&self.past);
        }
        self.ballot.clear();
        for (expert, end) in &mut self.experts {
            expert.vote(&self.past, &mut self.ballot);
            *end = self.ballot.len();
        }
        self.records.resize(self.ballot.len(), Record::default());
        let inputs = mixer::inputs(&self.ballot, &mut self.records, &self.past);
        self.choice = self.network.choose(&inputs);
        let chosen = self
            .choice
            .map_or(latest, |value| Number::wrapping(value.into()));
        self.answer = Some(self.safeguard.answer(latest, chosen));
        inputs
    }

    /// Its latest prediction, once it has seen a number.
    pub(crate) fn answer(&self) -> Option<Number> {
        self.answer
    }

    /// The latest vote at `place` on the ballot, unless it abstained.
    pub(crate) fn vote_at(&self, place: usize) -> Option<Number> {
        self.ballot[place].map(|vote| Number::wrapping(vote.value.into()))
    }

    /// All that the experts say of their latest votes, where the record is worth it.
    pub(crate) fn accounts(&self, is_worth_telling: impl Fn(&Record) -> bool) -> Vec<Account> {
        let (mut accounts, mut start) = (Vec::new(), 0);
        for (expert, end) in &self.experts {
            for place in start..*end {
                if self.ballot[place].is_none() || !is_worth_telling(&self.records[place]) {
                    continue;
                }
                let account = |statement| Account {
                    statement,
                    place,
                    record: self.records[place],
                    is_vague: expert.is_vague(),
                };
                accounts.extend(expert.describe(place - start).into_iter().map(account));
            }
            start = *end;
        }
        accounts
    }
}

impl Predictor for Champion {
    fn predict_after(&mut self, latest: Number) -> Number {
        self.deliberate(latest);
        self.answer.unwrap_or(latest)
    }
}
