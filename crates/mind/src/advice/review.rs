//! A game, guess by guess, against the engine's choice.

use super::{Adviser, Basis};
use crate::{Code, Feedback, Position, Solution, SolveError, Tree};

/// One guess of a game, as the engine sees it.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ReviewedGuess {
    /// The player's guess.
    pub guess: Code,
    /// What it got.
    pub feedback: Feedback,
    /// Whether it could have been the secret.
    pub coherent: bool,
    /// How many secrets were left before it.
    pub before: usize,
    /// How many were left after it.
    pub after: usize,
    /// What the engine would have played. `None` once the game is won.
    pub engine: Option<Comparison>,
}

/// The engine's choice beside a player's.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Comparison {
    /// The engine's guess.
    pub guess: Code,
    /// What that choice rests on.
    pub basis: Basis,
    /// How many more guesses the player's choice takes on average, if both are followed up alike.
    pub cost: f64,
}

impl Adviser {
    /// Goes through the game that led to `end`. Each guess is worked out only when it is asked for.
    ///
    /// ```
    /// use adivina_mind::{Adviser, Board, Notation, Strategy};
    ///
    /// let game = Notation::new(Board::new(4, 6)?).position(["1111=1,0", "1234=4,0"])?;
    /// let adviser = Adviser::default().strategy(Strategy::Knuth);
    /// let review = adviser.review(&game).collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!((review[0].before, review[0].after), (1296, 500));
    /// assert!(review[0].engine.is_some_and(|engine| engine.cost > 0.4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(
        &self,
        end: &Position,
    ) -> impl Iterator<Item = Result<ReviewedGuess, SolveError>> {
        let mut position = Position::new(end.board());
        end.clues().iter().map(move |&(guess, feedback)| {
            let next = position
                .after(guess, feedback)
                .expect("a position's clues are on its board");
            let before = std::mem::replace(&mut position, next);
            let engine = if before.is_won() {
                None
            } else {
                Some(self.compare(&before, guess)?)
            };
            Ok(ReviewedGuess {
                guess,
                feedback,
                coherent: before.allows(guess),
                before: before.candidates().len(),
                after: position.candidates().len(),
                engine,
            })
        })
    }

    fn compare(&self, position: &Position, played: Code) -> Result<Comparison, SolveError> {
        let saved = self.saved_branch(position).map(Tree::guess);
        let (basis, [engine, player]) = match self.prove_both(position, saved, played)? {
            Some(proved) => (Basis::Proof, proved),
            None => {
                let solve = |first| {
                    self.opening(self.fallback(), position, first)
                        .solve(position)
                };
                (self.fallback_basis(), [solve(saved)?, solve(Some(played))?])
            }
        };
        let guess = engine.tree.guess();
        let difference = player.summary.total() as f64 - engine.summary.total() as f64;
        Ok(Comparison {
            guess,
            basis: if saved.is_some() {
                Basis::SavedTree
            } else {
                basis
            },
            cost: if guess == played {
                0.0
            } else {
                difference / engine.summary.secrets() as f64
            },
        })
    }

    /// The best trees after the engine's choice and after the player's, if there is time to prove
    /// both.
    fn prove_both(
        &self,
        position: &Position,
        saved: Option<Code>,
        played: Code,
    ) -> Result<Option<[Solution; 2]>, SolveError> {
        let Some(engine) = self.prove(position, saved)? else {
            return Ok(None);
        };
        Ok(self
            .prove(position, Some(played))?
            .map(|player| [engine, player]))
    }
}
