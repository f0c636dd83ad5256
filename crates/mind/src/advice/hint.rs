//! The next guess, and why.

use super::{Adviser, Basis};
use crate::{Code, Position, SolveError, Solver};

/// What to play, and why.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Hint {
    /// The guess.
    pub guess: Code,
    /// What the choice rests on.
    pub basis: Basis,
    /// What the guess does to the secrets that are left.
    pub effect: Effect,
    /// If the guess cannot be the secret: the best one that can, and what that would do.
    pub best_possible: Option<(Code, Effect)>,
}

/// How a guess splits the secrets that are left into groups, one for each feedback.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Effect {
    /// How many groups there are.
    pub groups: usize,
    /// How many secrets are left afterwards, on average.
    pub mean_left: f64,
    /// How many are left at worst.
    pub most_left: usize,
}

impl Effect {
    fn of(guess: Code, position: &Position) -> Self {
        let groups = position.split(guess).unwrap_or_default();
        let sizes = groups.iter().map(|&(_, size)| size);
        // Each secret of a group leaves that whole group.
        let total_left: f64 = sizes.clone().map(|size| (size as f64).powi(2)).sum();
        Self {
            groups: groups.len(),
            mean_left: total_left / position.candidates().len() as f64,
            most_left: sizes.max().unwrap_or(0),
        }
    }
}

impl Adviser {
    /// What to play in `position`, and why.
    ///
    /// ```
    /// use adivina_mind::{Adviser, Board, Notation, Strategy};
    ///
    /// let notation = Notation::new(Board::new(4, 6)?);
    /// let position = notation.position(["1122=1,0"])?;
    /// let hint = Adviser::default().strategy(Strategy::Knuth).hint(&position)?;
    /// assert_eq!(notation.write(hint.guess), "1344");
    /// assert_eq!(hint.effect.most_left, 44);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, position: &Position) -> Result<Hint, SolveError> {
        let (guess, basis) = self.choose(position)?;
        let best_possible = if position.allows(guess) {
            None
        } else {
            let rival = Solver::default().possible_only(true).choose(position)?;
            Some((rival, Effect::of(rival, position)))
        };
        Ok(Hint {
            guess,
            basis,
            effect: Effect::of(guess, position),
            best_possible,
        })
    }

    fn choose(&self, position: &Position) -> Result<(Code, Basis), SolveError> {
        if let Some(tree) = self.saved_branch(position) {
            return Ok((tree.guess(), Basis::SavedTree));
        }
        Ok(match self.prove(position, None)? {
            Some(solution) => (solution.tree.guess(), Basis::Proof),
            None => (self.fallback().choose(position)?, self.fallback_basis()),
        })
    }
}
