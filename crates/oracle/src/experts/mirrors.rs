//! Stretches of any length that come again backwards.

use super::{Ballot, Expert, Vote};
use crate::history::History;
use crate::statement::Statement;
use crate::team::Score;

/// A constant stretch is mirrored at every place, and only the oldest mirrors are kept.
const MOST_MIRRORS: usize = 16;

/// The places of a value and of its image add up to `sum`.
struct Mirror {
    sum: usize,
    /// How many values it has foretold, and their surprise.
    length: usize,
    evidence: f32,
}

#[derive(Default)]
pub(super) struct Mirrors {
    /// Those that still hold, the oldest first.
    mirrors: Vec<Mirror>,
    /// The length of the last convincing mirror, and where it ended.
    last_block: Option<(usize, usize)>,
}

impl Expert for Mirrors {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        const CONVINCING: f32 = 2.5;
        let latest = past.len() - 1;
        let image =
            |mirror: &Mirror, place: usize| Some(past.values[mirror.sum.checked_sub(place)?]);
        self.mirrors.retain_mut(|mirror| {
            let holds = image(mirror, latest) == Some(past.latest());
            if holds {
                mirror.length += 1;
                mirror.evidence += past.surprise;
            } else if mirror.evidence > CONVINCING {
                self.last_block = Some((mirror.length, latest));
            }
            holds
        });
        let votes = self.mirrors.iter().filter_map(|mirror| {
            Some(Vote::new(
                image(mirror, past.len())?,
                Score(mirror.evidence).confidence(),
            ))
        });
        ballot.extend(Vote::first_different::<1>(votes));
        // Where blocks have one length, the turn itself can be foreseen.
        let is_at_the_turn = self
            .last_block
            .is_some_and(|(length, end)| end + length == past.len());
        ballot.push(is_at_the_turn.then(|| Vote::new(past.latest(), 1.0)));
        // One on the latest value, and one after it.
        self.mirrors
            .extend([2 * latest, 2 * latest + 1].map(|sum| Mirror {
                sum,
                length: 0,
                evidence: 0.0,
            }));
        self.mirrors.truncate(MOST_MIRRORS);
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        Vec::from_iter((index == 0).then(|| Statement::words("it mirrors itself")))
    }
}
