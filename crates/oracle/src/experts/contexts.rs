//! Statistics: what tended to come next in contexts like this one. For text, music, dice and walks.

use rustc_hash::FxHashMap;

use super::{Ballot, Expert, Vote};
use crate::history::{History, residue, signed};
use crate::team::hash;

/// Forgetting at this size bounds the memory on endless noise.
const MOST_CONTEXTS: usize = 20_000;
/// A context with this many different values predicts little, and keeps only its commonest.
const MOST_VALUES: usize = 96;
/// What each different value in a context gives up to the shorter contexts.
const DISCOUNT: f32 = 0.8;
const MATCH_LENGTHS: [usize; 4] = [32, 16, 8, 4];
const DESCRIPTIONS: [&str; MODELS] = [
    "some numbers are much commoner than others",
    "the latest few numbers tend to decide the next",
    "the latest few steps tend to decide the next",
    "the latest steps, and the number itself, tend to decide the next step",
    "its steps change little, and in ways that recur",
    "each number tends to follow from the one two before it",
    "four voices take turns, and each tends to hold its note or move as the others did",
    "four voices take turns, in chords that recur",
    "four voices take turns, each with a tune of its own",
    "four voices take turns, in intervals that recur",
    "two voices take turns, each with steps of its own",
    "it is close to a(n-3) + a(n-31), as C's rand() is",
    "each number is close to the sum of the two before it",
    "each number is close to twice the one before it",
];
const MODELS: usize = 14;

/// Interpolated prediction by partial matching, over contexts from the vaguest to the most exact.
#[derive(Default)]
struct Model {
    counts: FxHashMap<u64, Vec<(u16, f32)>>,
    contexts: Vec<u64>,
    /// Values are counted as differences from this.
    base: i64,
}

impl Model {
    fn step(
        &mut self,
        past: &History,
        base: i64,
        contexts: &[&[i64]],
        odds: &mut [f32],
        ballot: &mut Ballot,
    ) {
        if self.counts.len() > MOST_CONTEXTS {
            self.counts.clear();
        }
        let seen = residue(past.back(1) - self.base);
        for &context in self.contexts.iter().rev() {
            let counts = self.counts.entry(context).or_default();
            match counts.iter_mut().find(|(value, _)| *value == seen) {
                // What an exact context already knew says nothing new of the vaguer ones.
                Some((_, count)) => {
                    *count += 1.0;
                    break;
                }
                None => counts.push((seen, 1.0)),
            }
            if counts.len() > MOST_VALUES {
                counts.sort_by(|one, other| one.1.total_cmp(&other.1));
                counts.drain(..MOST_VALUES / 4);
            }
        }
        self.base = base;
        self.contexts = contexts
            .iter()
            .zip(0..)
            .map(|(context, level)| hash(context) ^ level)
            .collect();

        odds.fill(0.0);
        let (mut left, mut best) = (1.0, [0, 0]);
        for counts in self
            .contexts
            .iter()
            .rev()
            .filter_map(|context| self.counts.get(context))
        {
            let share = left / (counts.iter().map(|(_, count)| count).sum::<f32>() + 0.5);
            for &(value, count) in counts {
                let value = usize::from(value);
                odds[value] += share * (count - DISCOUNT);
                if odds[value] >= odds[best[0]] && value != best[0] {
                    best = [value, best[0]];
                } else if value != best[0] && (odds[value] >= odds[best[1]] || best[1] == best[0]) {
                    best[1] = value;
                }
            }
            left = share * (DISCOUNT * counts.len() as f32 + 0.5);
        }
        let vote = |value: usize| {
            (odds[value] > 0.0).then(|| Vote::new(residue(base + value as i64), odds[value]))
        };
        ballot.extend([vote(best[0]), vote(best[1]).filter(|_| best[1] != best[0])]);
    }
}

#[derive(Default)]
pub(super) struct Contexts {
    models: [Model; MODELS],
    /// Where each recent run of values last ended.
    ends: FxHashMap<u64, usize>,
}

impl Expert for Contexts {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        let a: [i64; 33] = std::array::from_fn(|lag| past.back(lag));
        let step = |lag: usize, span: usize| signed(a[lag] - a[lag + span]);
        let d: [i64; 9] = std::array::from_fn(|lag| step(lag, 1));
        let (voice, beat, bar) = (
            past.len() as i64 % 4,
            past.len() as i64 % 16,
            past.len() as i64 % 64,
        );
        let moved = |lag: usize| {
            if lag as i64 <= voice {
                step(lag, 4)
            } else {
                1000
            }
        };
        let (moves, has_moved) = (
            [moved(1), moved(2), moved(3)],
            (1..4).map(|lag| i64::from(moved(lag) % 1000 != 0)).sum(),
        );
        let held = (1..8)
            .take_while(|&times| a[4 * times] == a[4 * times + 4])
            .count() as i64;
        let tune = (2..=8)
            .map(|times| a[4 * times])
            .find(|&note| note != a[4])
            .unwrap_or(0);
        let models: [(i64, &[&[i64]]); MODELS] = [
            (0, &[&[]]),
            (0, &[&[], &a[1..2], &a[1..3], &a[1..4], &a[1..5], &a[1..7]]),
            (
                a[1],
                &[&[], &d[1..2], &d[1..3], &d[1..4], &d[1..6], &d[1..9]],
            ),
            (
                a[1],
                &[
                    &[d[1].signum()],
                    &[d[1].signum(), a[1] / 50],
                    &[d[1].signum(), a[1]],
                ],
            ),
            (
                a[1] + d[1],
                &[
                    &[],
                    &[d[1] - d[2]],
                    &[d[1] - d[2], d[2] - d[3]],
                    &[d[1] - d[2], d[2] - d[3], d[3] - d[4], d[4] - d[5]],
                ],
            ),
            (
                0,
                &[
                    &[voice % 2],
                    &[past.len() as i64 % 6],
                    &[voice % 2, a[2]],
                    &[voice % 2, a[2], a[4]],
                ],
            ),
            (
                a[4],
                &[
                    &[beat / 4],
                    &[beat / 4, has_moved],
                    &[beat, has_moved, held],
                    &[beat, has_moved, a[4]],
                    &[beat, moves[0], moves[1], moves[2], a[4]],
                ],
            ),
            (
                0,
                &[
                    &[voice, a[1]],
                    &[voice, a[1], a[4]],
                    &[voice, a[1], a[2], a[4]],
                    &[beat, a[1], a[2], a[3], a[4]],
                ],
            ),
            (
                0,
                &[
                    &[voice, beat / 4 % 2, a[4]],
                    &[beat, a[4], tune],
                    &[beat, a[4], tune, held],
                    &[bar, a[4], a[20], a[32]],
                ],
            ),
            (
                a[1],
                &[
                    &[voice],
                    &[voice, a[4] - a[1]],
                    &[voice, a[4] - a[1], (a[2] - a[1]).rem_euclid(12)],
                    &[beat, a[4] - a[1], a[2] - a[1], a[3] - a[1]],
                ],
            ),
            (
                a[2],
                &[
                    &[voice % 2],
                    &[voice % 2, step(1, 2)],
                    &[voice % 2, a[2] / 4, step(1, 2)],
                    &[voice % 2, a[2], a[1]],
                ],
            ),
            (a[3] + a[31], &[&[]]),
            (a[1] + a[2], &[&[], &[signed(a[1] - a[2] - a[3])]]),
            (2 * a[1], &[&[], &[signed(a[1] - 2 * a[2])]]),
        ];
        let mut odds = [0.0; 1000];
        for (model, (base, contexts)) in self.models.iter_mut().zip(models) {
            model.step(past, base, contexts, &mut odds, ballot);
        }
        self.longest_match(past, &a, ballot);
        ballot.extend(
            [a[1], a[1] + 1, a[1] + d[1], a[2], a[4]]
                .map(|value| Some(Vote::new(residue(value), 0.0))),
        );
    }

    fn is_vague(&self) -> bool {
        true
    }

    fn describe(&self, index: usize) -> Option<String> {
        let longest_match = (index == 2 * MODELS).then_some("long stretches of it recur");
        DESCRIPTIONS
            .get(index / 2)
            .copied()
            .filter(|_| index.is_multiple_of(2))
            .or(longest_match)
            .map(String::from)
    }
}

impl Contexts {
    fn longest_match(&mut self, past: &History, latest: &[i64], ballot: &mut Ballot) {
        if self.ends.len() > 10 * MOST_CONTEXTS {
            self.ends.clear();
        }
        let ends = MATCH_LENGTHS.map(|length| {
            Some((
                self.ends.insert(hash(&latest[1..=length]), past.len())?,
                length,
            ))
        });
        ballot.push(
            ends.into_iter()
                .flatten()
                .next()
                .map(|(end, length)| Vote::new(past.values[end], length as f32 / 32.0)),
        );
    }
}
