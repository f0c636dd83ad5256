//! Collatz's paths, whose thousands are hidden but decide what a half is.

use super::{Ballot, Expert, Vote};
use crate::history::{History, residue};
use crate::modulus::MODULUS;
use crate::statement::Statement;
use crate::team::Score;

/// When the path is lost, so many readings of the latest number are tried.
const READINGS: i64 = 16;

#[derive(Default)]
pub(super) struct Hailstones {
    /// What the next term may be in full, the likeliest first.
    expected: Vec<i64>,
    /// The numbers that the last two paths began with, the newest first.
    starts: [i64; 2],
    score: Score,
}

impl Expert for Hailstones {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        let is_hit = self
            .expected
            .first()
            .is_some_and(|&term| residue(term) == past.latest());
        self.score.update(is_hit, past.surprise);
        let has_ended = past.back(2) == 1 && past.back(3) == 2;
        self.expected.retain(|&term| residue(term) == past.latest());
        if self.expected.is_empty() {
            self.expected
                .extend((0..READINGS).map(|thousands| past.number(1) + thousands * MODULUS));
        }
        if has_ended || past.len() == 1 {
            self.starts = [past.number(1), self.starts[0]];
        }
        let [last, before] = self.starts;
        let next_start = if before == 0 {
            last + 1
        } else {
            (2 * last - before).max(1)
        };
        self.expected
            .iter_mut()
            .for_each(|term| *term = step(*term).unwrap_or(next_start));
        ballot.push(Some(Vote::new(
            residue(self.expected[0]),
            self.score.confidence(),
        )));
    }

    fn describe(&self, _: usize) -> Vec<Statement> {
        vec![Statement::words(
            "halve an even term, and triple an odd one and add 1, before it is wrapped into 1 to 1000",
        )]
    }
}

/// `None` at the end of a path.
fn step(term: i64) -> Option<i64> {
    match term {
        1 => None,
        _ if term % 2 == 0 => Some(term / 2),
        _ => term.checked_mul(3)?.checked_add(1),
    }
}
