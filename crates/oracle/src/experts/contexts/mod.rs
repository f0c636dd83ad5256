//! Statistics: what tended to come next in contexts like this one. For text, music, dice and walks.

mod model;
mod tendencies;

use rustc_hash::FxHashMap;

use self::model::Model;
use self::tendencies::{Recent, TENDENCIES};
use super::{Ballot, Expert, Vote};
use crate::arithmetic::hash;
use crate::history::{History, residue};
use crate::modulus::RESIDUES;
use crate::statement::Statement;

const MATCH_LENGTHS: [usize; 4] = [32, 16, 8, 4];
/// Forgetting at this size bounds the memory on endless noise.
const MOST_RUNS: usize = 200_000;

#[derive(Default)]
pub(super) struct Contexts {
    models: [Model; TENDENCIES.len()],
    /// Where each recent run of values last ended.
    ends: FxHashMap<u64, usize>,
}

impl Expert for Contexts {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        let recent = Recent::of(past);
        let mut odds = [0.0; RESIDUES];
        for (model, tendency) in self.models.iter_mut().zip(&TENDENCIES) {
            model.learn(past.back(1));
            (tendency.situate)(&recent, model);
            ballot.extend(model.votes(&mut odds));
        }
        let Recent { a, steps, .. } = recent;
        ballot.push(self.longest_match(past, &a));
        let naive = [a[1], a[1] + 1, a[1] + steps[1], a[2], a[4]];
        ballot.extend(naive.map(|value| Some(Vote::new(residue(value), 0.0))));
    }

    fn is_vague(&self) -> bool {
        true
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        let words = match TENDENCIES.get(index / 2) {
            Some(tendency) => index.is_multiple_of(2).then_some(tendency.words),
            None => (index == 2 * TENDENCIES.len()).then_some("long stretches of it recur"),
        };
        Vec::from_iter(words.map(Statement::words))
    }
}

impl Contexts {
    /// What followed the longest run like the latest.
    fn longest_match(&mut self, past: &History, latest: &[i64]) -> Option<Vote> {
        if self.ends.len() > MOST_RUNS {
            self.ends.clear();
        }
        let ends = MATCH_LENGTHS.map(|length| {
            Some((
                self.ends.insert(hash(&latest[1..=length]), past.len())?,
                length,
            ))
        });
        let (end, length) = ends.into_iter().flatten().next()?;
        Some(Vote::new(
            past.values[end],
            length as f32 / MATCH_LENGTHS[0] as f32,
        ))
    }
}
