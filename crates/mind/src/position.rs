//! A game so far, and the secrets that it leaves.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::engine::packed::{self, Packed, Scorer};
use crate::{Board, Code, Contradiction, Feedback};

/// A board, and the guesses made on it with their feedback.
///
/// ```
/// use adivina_mind::{Board, Code, Feedback, Position};
///
/// let start = Position::new(Board::new(4, 6)?);
/// let position = start.after(Code::new(&[0, 0, 1, 1])?, Feedback { exact: 1, near: 0 })?;
/// assert_eq!(position.candidates().len(), 256);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Position {
    board: Board,
    clues: Vec<(Code, Feedback)>,
    secrets: OnceLock<Vec<Packed>>,
}

/// A code that is not on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("this code is not on the board {board}")]
#[non_exhaustive]
pub struct NotOnBoard {
    /// The code.
    pub code: Code,
    /// The board.
    pub board: Board,
}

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
    /// The start of a game.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            clues: Vec::new(),
            secrets: OnceLock::new(),
        }
    }

    /// The position after one more clue. Any feedback is taken, though it may leave no secret.
    pub fn after(&self, guess: Code, feedback: Feedback) -> Result<Self, NotOnBoard> {
        self.check(guess)?;
        let scorer = Scorer::new(guess.packed() as Packed, self.board.pegs());
        let secrets = self
            .secrets()
            .iter()
            .copied()
            .filter(|&secret| scorer.feedback(secret) == feedback);
        let clues = [&self.clues[..], &[(guess, feedback)]].concat();
        Ok(Self {
            board: self.board,
            clues,
            secrets: secrets.collect::<Vec<_>>().into(),
        })
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The guesses so far, with their feedback.
    pub fn clues(&self) -> &[(Code, Feedback)] {
        &self.clues
    }

    /// The secrets that fit every clue, in ascending order.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = Code> {
        self.secrets()
            .iter()
            .map(|&secret| packed::to_code(secret, self.board))
    }

    /// Whether `code` fits every clue.
    pub fn allows(&self, code: Code) -> bool {
        self.board.contains(code)
            && self
                .clues
                .iter()
                .all(|&(guess, feedback)| code.score(guess) == feedback)
    }

    /// The earliest clue that rules `code` out as the secret. There is none for a code that is not
    /// on the board.
    pub fn contradiction(&self, code: Code) -> Option<Contradiction> {
        self.check(code).ok()?;
        self.clues
            .iter()
            .zip(1..)
            .find_map(|(&(guess, got), turn)| {
                let would_get = code.score(guess);
                (would_get != got).then_some(Contradiction {
                    turn,
                    guess,
                    got,
                    would_get,
                })
            })
    }

    /// Whether some guess has got every peg right.
    pub fn is_won(&self) -> bool {
        self.clues
            .iter()
            .any(|&(_, feedback)| feedback == self.board.win())
    }

    /// The clues that no secret fits even on their own, each by its index in [`Position::clues`].
    pub fn impossible_clues(&self) -> Vec<(usize, Impossibility)> {
        let start = Self::new(self.board);
        let why = |guess, feedback: Feedback| {
            let (exact, near) = (usize::from(feedback.exact), usize::from(feedback.near));
            if exact + near > self.board.pegs() {
                Some(Impossibility::TooManyPegs)
            } else if exact + 1 == self.board.pegs() && near == 1 {
                Some(Impossibility::LoneNearPeg)
            } else {
                start
                    .after(guess, feedback)
                    .ok()?
                    .secrets()
                    .is_empty()
                    .then_some(Impossibility::NotForThisGuess)
            }
        };
        let clues = self.clues.iter().enumerate();
        clues
            .filter_map(|(index, &(guess, feedback))| Some((index, why(guess, feedback)?)))
            .collect()
    }

    /// How many candidates would give each feedback to `guess`, for the feedback that any would.
    pub fn split(&self, guess: Code) -> Result<Vec<(Feedback, usize)>, NotOnBoard> {
        self.check(guess)?;
        let sizes = Scorer::new(guess.packed() as Packed, self.board.pegs()).sizes(self.secrets());
        Ok(packed::occupied(&sizes)
            .map(|(part, size)| (packed::feedback_of(part), size))
            .collect())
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
        let scorers: Vec<_> = self
            .clues
            .iter()
            .map(|(guess, given)| {
                (
                    Scorer::new(guess.packed() as Packed, self.board.pegs()),
                    *given,
                )
            })
            .collect();
        let mut counts: BTreeMap<(usize, Feedback), usize> = BTreeMap::new();
        for secret in packed::all_codes(self.board) {
            let deserved = scorers
                .iter()
                .map(|(scorer, given)| (scorer.feedback(secret), *given));
            let mut wrong = deserved
                .enumerate()
                .filter(|(_, (deserved, given))| deserved != given);
            if let (Some((clue, (feedback, _))), None) = (wrong.next(), wrong.next()) {
                *counts.entry((clue, feedback)).or_default() += 1;
            }
        }
        let mut suspects: Vec<Suspect> = counts
            .into_iter()
            .map(|((clue, feedback), secrets)| Suspect {
                clue,
                feedback,
                secrets,
            })
            .collect();
        suspects.sort_by_key(|suspect| {
            (
                slips(self.clues[suspect.clue].1, suspect.feedback),
                std::cmp::Reverse(suspect.secrets),
            )
        });
        suspects
    }

    pub(crate) fn secrets(&self) -> &[Packed] {
        self.secrets.get_or_init(|| packed::all_codes(self.board))
    }

    pub(crate) fn check(&self, code: Code) -> Result<(), NotOnBoard> {
        if self.board.contains(code) {
            Ok(())
        } else {
            Err(NotOnBoard {
                code,
                board: self.board,
            })
        }
    }
}

/// The fewest slips between two feedbacks: a peg added, left out or of the wrong kind, or the two
/// swapped.
fn slips(given: Feedback, deserved: Feedback) -> u16 {
    if (given.exact, given.near) == (deserved.near, deserved.exact) {
        return 1;
    }
    let total = |feedback: Feedback| u16::from(feedback.exact) + u16::from(feedback.near);
    total(given).abs_diff(total(deserved)).max(
        given
            .exact
            .abs_diff(deserved.exact)
            .max(given.near.abs_diff(deserved.near))
            .into(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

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
