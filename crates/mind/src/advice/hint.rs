//! The next guess, and why.

use super::{Adviser, Basis, in_time};
use crate::monitor::Clock;
use crate::{Code, Monitor, Position, SolveError, Solver, Strategy};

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
    /// What the feedback tells on average, in bits: the entropy of the split.
    pub bits: f64,
}

impl Effect {
    fn of(guess: Code, position: &Position) -> Self {
        let groups = position.split(guess).unwrap_or_default();
        let sizes = groups.iter().map(|&(_, size)| size);
        // Each secret of a group leaves that whole group.
        let total_left: f64 = sizes.clone().map(|size| (size as f64).powi(2)).sum();
        let secrets = position.candidates().len() as f64;
        let bits_of = |size: usize| size as f64 / secrets * (secrets / size as f64).log2();
        Self {
            bits: sizes.clone().map(bits_of).sum(),
            groups: groups.len(),
            mean_left: total_left / secrets,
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
        self.hint_with(position, &Monitor::default())
    }

    /// Like [`Adviser::hint`], while another thread may [stop](Monitor::stop) `monitor`.
    pub fn hint_with(&self, position: &Position, monitor: &Monitor) -> Result<Hint, SolveError> {
        let clock = Clock::new(monitor).within(self.time);
        let (guess, basis) = self.choose(position, monitor, clock)?;
        let best_possible = if position.allows(guess) {
            None
        } else {
            let among_possible = Solver::default().possible_only(true);
            let rival = among_possible.choose_by(position, monitor, clock)?.guess;
            Some((rival, Effect::of(rival, position)))
        };
        Ok(Hint {
            guess,
            basis,
            effect: Effect::of(guess, position),
            best_possible,
        })
    }

    fn choose(
        &self,
        position: &Position,
        monitor: &Monitor,
        clock: Clock<'_>,
    ) -> Result<(Code, Basis), SolveError> {
        if let Some(tree) = self.saved_branch(position) {
            return Ok((tree.guess(), Basis::SavedTree));
        }
        // The greedy choice comes first, so that there is an answer whenever the time runs out.
        let strategy = self.strategy.unwrap_or_default();
        let greedy = if strategy.is_greedy() {
            strategy
        } else {
            Strategy::default()
        };
        let choice = self.solver(greedy).choose_by(position, monitor, clock)?;
        if !choice.is_finished {
            return Ok((choice.guess, Basis::Unfinished(greedy)));
        }
        let solution = match self.prove(position, None, monitor, clock)? {
            Some(solution) if solution.optimal => return Ok((solution.tree.guess(), Basis::Proof)),
            _ if strategy.is_greedy() => None,
            Some(unproved) => Some(unproved),
            None => in_time(self.solver(strategy).solve_by(position, monitor, clock))?,
        };
        Ok(match solution {
            Some(solution) => (solution.tree.guess(), Basis::Strategy(strategy)),
            None => (choice.guess, Basis::Strategy(greedy)),
        })
    }
}
