//! What the champion's network sees of each vote: its confidence, its caster's record, and how well
//! its value fits the sequence.

use crate::experts::{Ballot, Vote};
use crate::history::History;
use crate::network;
use crate::profile::TRAITS;

/// A vote is seen through its recent record, through how well its value fits the profile of the
/// sequence, and through how its hits in all compare with the best.
const RECORD_INPUTS: usize = 16;
const STANDING_INPUTS: usize = 3;
pub(crate) const INPUTS: usize = RECORD_INPUTS + TRAITS + STANDING_INPUTS;

/// What is left of each of a record's rates after a vote.
const SHORT_MEMORY: f32 = 0.85;
const LONG_MEMORY: f32 = 0.99;
const MEMORY_OF_SURPRISES: f32 = 0.95;
/// Added at a miss, to keep a count from subnormal numbers, which are slow.
const FLOOR: f32 = 1e-9;

/// How one place on the ballot has been doing.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Record {
    vote: Option<u16>,
    /// Its latest turns, the newest first: 1 for a hit, -1 for a miss, 0 for abstaining.
    latest: [f32; 4],
    /// Decaying counts of hits and of votes: short, long, and short weighted by surprise.
    rates: [(f32, f32); 3],
    /// The surprise of the hits since its last miss.
    credit: f32,
    pub(crate) streak: usize,
    pub(crate) hits: usize,
}

impl Record {
    pub(crate) fn settle(&mut self, past: &History) {
        let is_hit = self.vote == Some(past.latest());
        self.latest.rotate_right(1);
        self.latest[0] = self.vote.map_or(0.0, |_| if is_hit { 1.0 } else { -1.0 });
        self.streak = if is_hit { self.streak + 1 } else { 0 };
        self.hits += usize::from(is_hit);
        if self.vote.is_some() {
            let updates = [
                (SHORT_MEMORY, 1.0),
                (LONG_MEMORY, 1.0),
                (MEMORY_OF_SURPRISES, past.surprise),
            ];
            for ((hits, votes), (memory, weight)) in self.rates.iter_mut().zip(updates) {
                *hits = *hits * memory + if is_hit { weight } else { FLOOR };
                *votes = *votes * memory + weight;
            }
            self.credit = if is_hit {
                self.credit + past.surprise
            } else {
                0.0
            };
        }
    }

    /// Among tendencies, a lead means little until it is some standard deviations long.
    fn standing(&self, most_hits: usize, past: &History) -> [f32; STANDING_INPUTS] {
        let behind = (most_hits - self.hits) as f32;
        let deviation = (most_hits as f32 + 1.0).sqrt();
        [
            self.hits as f32 / (past.len() + 1) as f32,
            deviation / (deviation + behind),
            deviation / (deviation + 8.0 * behind),
        ]
    }

    fn inputs(&self, vote: Vote, most_hits: usize, past: &History) -> [f32; INPUTS] {
        let [short, long, surprising] = self.rates.map(|(hits, votes)| hits / (votes + 0.7));
        let [first, second, third, fourth] = self.latest;
        let confidence = vote.confidence;
        let turns = past.len() as f32;
        let is_repeat = f32::from(vote.value == past.latest());
        let share = past.share(vote.value);
        let recent_misses = past.missed_in_last(8) as f32 / 8.0;
        let own: [f32; RECORD_INPUTS] = [
            1.0,
            confidence,
            long,
            short,
            surprising,
            self.credit / (self.credit + 3.0),
            first,
            second,
            third,
            fourth,
            confidence * confidence,
            share.sqrt(),
            is_repeat,
            20.0 / (turns + 20.0),
            recent_misses,
            long.sqrt(),
        ];
        let mut inputs = own
            .into_iter()
            .chain(past.profile.fit(vote.value))
            .chain(self.standing(most_hits, past));
        std::array::from_fn(|_| inputs.next().expect("they are counted"))
    }
}

pub(crate) type Input = network::Input<INPUTS>;

/// Notes each vote in its record, and gives the inputs, sorted by value.
pub(crate) fn inputs(ballot: &Ballot, records: &mut [Record], past: &History) -> Vec<Input> {
    let most_hits = records.iter().map(|record| record.hits).max().unwrap_or(0);
    let mut inputs = Vec::with_capacity(ballot.len());
    for (place, (vote, record)) in ballot.iter().zip(records).enumerate() {
        record.vote = vote.map(|vote| vote.value);
        if let Some(vote) = *vote {
            inputs.push(Input {
                place,
                value: vote.value,
                features: record.inputs(vote, most_hits, past),
            });
        }
    }
    inputs.sort_by_key(|input| input.value);
    inputs
}
