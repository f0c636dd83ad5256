//! Counts that never fade, which are the best there is for dice, walks and Markov chains.

use rustc_hash::FxHashMap;

use super::{Ballot, Expert, Vote};
use crate::history::{History, residue};
use crate::statement::Statement;

/// Forgetting at this size bounds the memory on endless noise.
const MOST_COUNTS: usize = 50_000;

type Context = [i64; 2];
/// The context of the next value, and what it is counted as a difference from.
type Situation = (Context, i64);

/// What a tally stands for, in words, and how it finds its situation.
type Kind = (&'static str, fn(&History) -> Situation);

const TALLIES: [Kind; 5] = [
    ("some numbers are much commoner than others", |_| {
        ([0, 0], 0)
    }),
    ("the latest few numbers tend to decide the next", |past| {
        ([past.back(1), 0], 0)
    }),
    ("the latest few numbers tend to decide the next", |past| {
        ([past.back(1), past.back(2)], 0)
    }),
    ("some steps are much commoner than others", |past| {
        ([0, 0], past.back(1))
    }),
    ("the latest few steps tend to decide the next", |past| {
        (
            [residue(past.back(1) - past.back(2)).into(), 0],
            past.back(1),
        )
    }),
];

#[derive(Default)]
pub(super) struct Counts([Tally; TALLIES.len()]);

#[derive(Default)]
struct Tally {
    counts: FxHashMap<(Context, u16), u32>,
    leaders: FxHashMap<Context, Leader>,
    situation: Option<Situation>,
}

#[derive(Default)]
struct Leader {
    value: u16,
    count: u32,
    /// Of all the values in its context.
    total: u32,
}

impl Expert for Counts {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        for (tally, (_, situation)) in self.0.iter_mut().zip(TALLIES) {
            tally.learn(past.back(1));
            ballot.push(tally.vote(situation(past)));
        }
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        vec![Statement::words(TALLIES[index].0)]
    }

    fn is_vague(&self) -> bool {
        true
    }
}

impl Tally {
    fn learn(&mut self, latest: i64) {
        let Some((context, base)) = self.situation else {
            return;
        };
        if self.counts.len() > MOST_COUNTS {
            *self = Self::default();
        }
        let value = residue(latest - base);
        let count = self.counts.entry((context, value)).or_default();
        let leader = self.leaders.entry(context).or_default();
        *count += 1;
        leader.total += 1;
        if *count >= leader.count {
            (leader.value, leader.count) = (value, *count);
        }
    }

    fn vote(&mut self, (context, base): Situation) -> Option<Vote> {
        self.situation = Some((context, base));
        let Leader {
            value,
            count,
            total,
        } = *self.leaders.get(&context)?;
        Some(Vote::new(
            residue(base + i64::from(value)),
            count as f32 / (total + 1) as f32,
        ))
    }
}
