//! The engine's choice in a position, and the reason for it.

use adivina_mind::{Code, Position, SolveError, Solver, Strategy};
use adivina_text::count;

use super::setup::Setup;

/// With up to this many secrets left, they are listed.
pub const FEW: usize = 20;

pub struct Advice {
    pub guess: Code,
    /// The best guess that may be the secret, if `guess` cannot be.
    best_possible: Option<Code>,
}

impl Advice {
    pub fn new(position: &Position, solver: &Solver) -> Result<Self, SolveError> {
        let guess = solver.choose(position)?;
        let best_possible = (!position.allows(guess))
            .then(|| solver.clone().possible_only(true).choose(position))
            .transpose()?;
        Ok(Self { guess, best_possible })
    }

    pub fn to_text(&self, setup: &Setup, position: &Position) -> String {
        let guess = setup.write(self.guess);
        let left = position.candidates().len();
        if position.clues().iter().any(|clue| clue.1 == setup.board.win()) {
            return format!("The game is won: the secret is {guess}.");
        }
        if left == 1 {
            return format!("Only one secret is left. Play {guess}.");
        }
        let list = if left <= FEW { format!(": {}", listed(setup, position).join(" ")) } else { ".".into() };
        let reason = match self.best_possible {
            None => format!("It may be the secret, and it {}.", effect(position, self.guess)),
            Some(rival) => format!(
                "It cannot be the secret, but it tells more: it {}.\nThe best guess that could win, {}, {}.",
                effect(position, self.guess),
                setup.write(rival),
                effect(position, rival),
            ),
        };
        format!("{left} secrets are left{list}\nPlay {guess}. {reason}")
    }
}

/// The solver that `hint`, `review` and `play` use.
pub fn solver(strategy: Strategy, possible_only: bool) -> Solver {
    Solver::new(strategy).possible_only(possible_only)
}

pub fn listed(setup: &Setup, position: &Position) -> Vec<String> {
    position.candidates().map(|secret| setup.write(secret)).collect()
}

fn effect(position: &Position, guess: Code) -> String {
    let sizes: Vec<usize> =
        position.split(guess).unwrap_or_default().into_iter().map(|(_, size)| size).collect();
    let mean =
        sizes.iter().map(|&size| (size as f64).powi(2)).sum::<f64>() / position.candidates().len() as f64;
    let worst = sizes.iter().max().unwrap_or(&0);
    format!(
        "splits them into {}, leaving {mean:.1} on average and {worst} at worst",
        count(sizes.len(), "group")
    )
}
