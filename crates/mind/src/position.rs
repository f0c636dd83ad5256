//! A game so far, and the secrets that it leaves.

use std::sync::OnceLock;

use crate::engine::packed::{self, Packed};
use crate::engine::partition::Scores;
use crate::engine::vectors::Processor;
use crate::judge::Turn;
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
        let scores = self.scores(guess);
        let fits = |(&secret, part)| (packed::feedback_of(part) == feedback).then_some(secret);
        let secrets = self.secrets().iter().zip(scores.parts()).filter_map(fits);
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
        for (&(guess, feedback), number) in self.clues.iter().zip(1..) {
            let turn = Turn {
                number,
                guess,
                feedback,
            };
            if let Some(found) = turn.contradiction(code) {
                return Some(found);
            }
        }
        None
    }

    /// Whether some guess has got every peg right.
    pub fn is_won(&self) -> bool {
        self.clues
            .iter()
            .any(|&(_, feedback)| feedback == self.board.win())
    }

    /// How many candidates would give each feedback to `guess`, for the feedback that any would.
    pub fn split(&self, guess: Code) -> Result<Vec<(Feedback, usize)>, NotOnBoard> {
        self.check(guess)?;
        let sizes = self.scores(guess).sizes().into_iter().enumerate();
        Ok(sizes
            .filter(|&(_, size)| size > 0)
            .map(|(part, size)| (packed::feedback_of(part), size as usize))
            .collect())
    }

    fn scores(&self, guess: Code) -> Scores {
        Scores::new(
            Processor::new(self.board),
            packed::from_code(guess),
            self.secrets(),
        )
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
