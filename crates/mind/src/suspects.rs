//! Why some clues leave no secret, and which of them may be wrong.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::engine::packed::{self, Scorer};
use crate::{Code, Feedback, Position};

/// A change to one clue that would leave a secret.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Suspect {
    /// The clue's index in [`Position::clues`].
    pub clue: usize,
    /// The feedback that it may have deserved.
    pub feedback: Feedback,
    /// How many secrets would be left.
    pub secrets: usize,
}

/// Why no secret at all would give some feedback to a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Impossibility {
    /// It counts more pegs than a code has.
    TooManyPegs,
    /// All pegs but one are exact, so that one has no other place to belong in.
    LoneNearPeg,
    /// The colours of this guess do not allow it.
    NotForThisGuess,
}

impl Position {
    /// The clues that no secret fits even on their own, each by its index in [`Position::clues`].
    pub fn impossible_clues(&self) -> Vec<(usize, Impossibility)> {
        let start = Self::new(self.board());
        let mut impossible = Vec::new();
        for (index, &(guess, feedback)) in self.clues().iter().enumerate() {
            if let Some(why) = impossibility(&start, guess, feedback) {
                impossible.push((index, why));
            }
        }
        impossible
    }

    /// When no secret fits: every change to a single clue that would leave one, the likeliest
    /// first.
    ///
    /// A change is likelier the fewer pegs of feedback it alters, and then the more secrets it
    /// leaves. The list is empty if some secret fits, or if at least two clues are wrong.
    pub fn suspects(&self) -> Vec<Suspect> {
        if !self.secrets().is_empty() {
            return Vec::new();
        }
        let mut suspects = Vec::new();
        for ((clue, feedback), secrets) in self.near_misses() {
            suspects.push(Suspect {
                clue,
                feedback,
                secrets,
            });
        }
        suspects.sort_by_key(|suspect| {
            let (_, given) = self.clues()[suspect.clue];
            (slips(given, suspect.feedback), Reverse(suspect.secrets))
        });
        suspects
    }

    /// Counts the codes that fit all clues but one: by that clue, and the feedback that they give.
    fn near_misses(&self) -> BTreeMap<(usize, Feedback), usize> {
        let pegs = self.board().pegs();
        let scorers: Vec<(Scorer, Feedback)> = self
            .clues()
            .iter()
            .map(|&(guess, given)| (Scorer::new(packed::from_code(guess), pegs), given))
            .collect();
        let mut counts = BTreeMap::new();
        for secret in packed::all_codes(self.board()) {
            let mut misses = scorers
                .iter()
                .enumerate()
                .filter_map(|(clue, (scorer, given))| {
                    let deserved = scorer.feedback(secret);
                    (deserved != *given).then_some((clue, deserved))
                });
            if let (Some(only), None) = (misses.next(), misses.next()) {
                *counts.entry(only).or_default() += 1;
            }
        }
        counts
    }
}

/// Why this cannot be even the first clue after `start`, which has none.
fn impossibility(start: &Position, guess: Code, feedback: Feedback) -> Option<Impossibility> {
    let pegs = start.board().pegs();
    let (exact, near) = (usize::from(feedback.exact), usize::from(feedback.near));
    if exact + near > pegs {
        Some(Impossibility::TooManyPegs)
    } else if exact + 1 == pegs && near == 1 {
        Some(Impossibility::LoneNearPeg)
    } else if start.after(guess, feedback).ok()?.secrets().is_empty() {
        Some(Impossibility::NotForThisGuess)
    } else {
        None
    }
}

/// The fewest slips between two feedbacks: a peg added, left out or of the wrong kind, or the two
/// swapped.
fn slips(given: Feedback, deserved: Feedback) -> u16 {
    if (given.exact, given.near) == (deserved.near, deserved.exact) {
        return 1;
    }
    let total = |feedback: Feedback| u16::from(feedback.exact) + u16::from(feedback.near);
    let in_total = total(given).abs_diff(total(deserved));
    let in_exact = u16::from(given.exact.abs_diff(deserved.exact));
    let in_near = u16::from(given.near.abs_diff(deserved.near));
    in_total.max(in_exact).max(in_near)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Board;

    fn position(board: Board, clues: &[(Code, Feedback)]) -> Position {
        clues
            .iter()
            .fold(Position::new(board), |position, &(guess, feedback)| {
                position.after(guess, feedback).unwrap()
            })
    }

    #[test]
    fn the_suspects_are_exactly_the_single_changes_that_leave_a_secret() {
        let board = Board::new(3, 4).unwrap();
        let clues = [([0, 0, 1], 2, 0), ([2, 3, 3], 2, 0), ([1, 2, 0], 0, 1)];
        let clues = clues
            .map(|(guess, exact, near)| (Code::new(&guess).unwrap(), Feedback { exact, near }));
        let mut expected = Vec::new();
        for (clue, exact, near) in
            (0..3).flat_map(|clue| (0..16).map(move |pair| (clue, pair / 4, pair % 4)))
        {
            let mut changed = clues;
            changed[clue].1 = Feedback { exact, near };
            let secrets = position(board, &changed).candidates().len();
            expected.extend((secrets > 0).then_some(Suspect {
                clue,
                feedback: changed[clue].1,
                secrets,
            }));
        }
        let mut suspects = position(board, &clues).suspects();
        assert_eq!(slips(clues[suspects[0].clue].1, suspects[0].feedback), 1);
        suspects.sort_by_key(|suspect| (suspect.clue, suspect.feedback));
        assert_eq!(suspects, expected);
    }
}
