//! The fewest guesses that always suffice, and then the smallest total within them.

use super::{Solution, SolveError, Solver};
use crate::monitor::Clock;
use crate::{Monitor, Position, Strategy};

impl Solver {
    /// Starts from Knuth's tree, and asks for one guess fewer until there is no such tree. Each try
    /// gets half the time that is left.
    pub(super) fn solve_for_worst(
        &self,
        position: &Position,
        monitor: &Monitor,
        clock: Clock<'_>,
    ) -> Result<Solution, SolveError> {
        let plain = Self {
            minimises_worst: false,
            time: None,
            until_bound: None,
            ..self.clone()
        };
        let knuth = Self {
            strategy: Strategy::Knuth,
            max_guesses: None,
            ..plain.clone()
        };
        let mut best = knuth.solve_by(position, monitor, clock)?;
        let clock = self.with_default_time(clock);
        let within = |guesses, clock| {
            plain
                .clone()
                .max_guesses(guesses)
                .solve_by(position, monitor, clock)
        };
        let allowed = self.max_guesses.unwrap_or(usize::MAX);
        let is_least = loop {
            let half = clock.within(clock.time_left().map(|time| time / 2));
            match within(allowed.min(best.summary.worst() - 1), half) {
                Ok(shallower) => best = shallower,
                Err(error) if best.summary.worst() > allowed => return Err(error),
                Err(SolveError::TooFewGuesses { proved }) => break proved,
                Err(SolveError::OutOfTime) => break false,
                Err(error) => return Err(error),
            }
        };
        if !best.optimal {
            match within(best.summary.worst(), clock) {
                Ok(other) if other.summary.total() <= best.summary.total() => best = other,
                Ok(other) => best.lower_bound = other.lower_bound,
                Err(SolveError::TooFewGuesses { .. } | SolveError::OutOfTime) => {}
                Err(error) => return Err(error),
            }
        }
        monitor.report(Some(best.summary.total()), best.lower_bound.unwrap_or(0));
        best.optimal &= is_least;
        Ok(best)
    }
}
