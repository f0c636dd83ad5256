//! A game, guess by guess, against the engine's choice.

use super::{Adviser, Basis, in_time};
use crate::monitor::Clock;
use crate::{Code, Feedback, Monitor, Position, Solution, SolveError, Strategy, Tree};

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
    /// What the engine would have played. `None` once the game is won, or if the
    /// [time](Adviser::time) was too short to play both guesses out.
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
                in_time(self.compare(&before, guess))?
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
        let strategy = self.strategy.unwrap_or_default();
        let proved = self.prove_both(position, saved, played)?;
        let basis = if saved.is_some() {
            Basis::SavedTree
        } else if proved.is_some() {
            Basis::Proof
        } else {
            Basis::Strategy(strategy)
        };
        let [engine, player] = match proved {
            Some(proved) => proved,
            None => [
                self.play_out(strategy, position, saved)?,
                self.play_out(strategy, position, Some(played))?,
            ],
        };
        let guess = engine.tree.guess();
        let difference = player.summary.total() as f64 - engine.summary.total() as f64;
        let cost = if guess == played {
            0.0
        } else {
            difference / engine.summary.secrets() as f64
        };
        Ok(Comparison { guess, basis, cost })
    }

    /// The tree of `strategy`, which opens with `first` if that is given.
    fn play_out(
        &self,
        strategy: Strategy,
        position: &Position,
        first: Option<Code>,
    ) -> Result<Solution, SolveError> {
        let monitor = &Monitor::default();
        let solver = self.opening(self.solver(strategy), position, first);
        solver.solve_by(position, monitor, Clock::new(monitor).within(self.time))
    }

    /// The best trees after the engine's choice and after the player's, if there is time to prove
    /// both.
    fn prove_both(
        &self,
        position: &Position,
        saved: Option<Code>,
        played: Code,
    ) -> Result<Option<[Solution; 2]>, SolveError> {
        let prove = |first| {
            let monitor = &Monitor::default();
            let clock = Clock::new(monitor).within(self.time);
            let outcome = self.prove(position, first, monitor, clock)?;
            Ok::<_, SolveError>(outcome.filter(|solution| solution.optimal))
        };
        let Some(engine) = prove(saved)? else {
            return Ok(None);
        };
        Ok(prove(Some(played))?.map(|player| [engine, player]))
    }
}
