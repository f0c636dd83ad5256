//! Interpolated prediction by partial matching, over contexts from the vaguest to the most exact.

use rustc_hash::FxHashMap;

use crate::arithmetic::hash;
use crate::experts::Vote;
use crate::history::residue;

/// Forgetting at this size bounds the memory on endless noise.
const MOST_CONTEXTS: usize = 20_000;
/// A context with this many different values predicts little, and keeps only its commonest.
const MOST_VALUES: usize = 96;
/// What each different value in a context gives up to the shorter contexts, and what all do.
const DISCOUNT: f32 = 0.8;
const ESCAPE: f32 = 0.5;

#[derive(Default)]
pub(super) struct Model {
    counts: FxHashMap<u64, Vec<(u16, f32)>>,
    contexts: Vec<u64>,
    /// Values are counted as differences from this.
    base: i64,
}

impl Model {
    /// Counts `value` in the contexts that it came in.
    pub(super) fn learn(&mut self, value: i64) {
        if self.counts.len() > MOST_CONTEXTS {
            self.counts.clear();
        }
        let seen = residue(value - self.base);
        for &context in self.contexts.iter().rev() {
            let counts = self.counts.entry(context).or_default();
            if let Some((_, count)) = counts.iter_mut().find(|(value, _)| *value == seen) {
                *count += 1.0;
                // What an exact context already knew says nothing new of the vaguer ones.
                break;
            }
            counts.push((seen, 1.0));
            if counts.len() > MOST_VALUES {
                counts.sort_by(|one, other| one.1.total_cmp(&other.1));
                counts.drain(..MOST_VALUES / 4);
            }
        }
    }

    /// Takes the contexts of the next value, the vaguest first.
    pub(super) fn situate(&mut self, base: i64, contexts: &[&[i64]]) {
        self.base = base;
        self.contexts.clear();
        self.contexts.extend(
            contexts
                .iter()
                .zip(0..)
                .map(|(context, level)| hash(context) ^ level),
        );
    }

    /// For the two likeliest values. `odds` is room to work in.
    pub(super) fn votes(&self, odds: &mut [f32]) -> [Option<Vote>; 2] {
        odds.fill(0.0);
        let (mut left, mut best, mut second) = (1.0, 0, 0);
        for counts in self
            .contexts
            .iter()
            .rev()
            .filter_map(|context| self.counts.get(context))
        {
            let share = left / (counts.iter().map(|(_, count)| count).sum::<f32>() + ESCAPE);
            for &(value, count) in counts {
                let value = usize::from(value);
                odds[value] += share * (count - DISCOUNT);
                if value != best && odds[value] >= odds[best] {
                    (best, second) = (value, best);
                } else if value != best && (odds[value] >= odds[second] || second == best) {
                    second = value;
                }
            }
            left = share * (DISCOUNT * counts.len() as f32 + ESCAPE);
        }
        let vote = |value: usize| {
            (odds[value] > 0.0).then(|| Vote::new(residue(self.base + value as i64), odds[value]))
        };
        [vote(best), vote(second).filter(|_| second != best)]
    }
}
