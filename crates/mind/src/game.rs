//! A game against a known secret, a guess at a time.

use crate::{Board, Code, NotOnBoard, Position, Ruling};

/// A game in which we keep the secret, and somebody guesses.
///
/// ```
/// use adivina_mind::{Board, Game};
///
/// let mut game = Game::new(Board::default(), "14457".parse()?)?;
/// assert_eq!(game.guess("23456".parse()?)?.to_string(), "2 0 C");
/// assert_eq!(game.position().contradiction("24458".parse()?).map(|found| found.turn), Some(1));
/// game.guess("14457".parse()?)?;
/// assert!(game.position().is_won());
/// game.undo();
/// assert_eq!(game.position().clues().len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Game {
    secret: Code,
    position: Position,
    /// The position before each guess.
    earlier: Vec<Position>,
}

impl Game {
    /// A game with no guess yet.
    pub fn new(board: Board, secret: Code) -> Result<Self, NotOnBoard> {
        let position = Position::new(board);
        position.check(secret)?;
        Ok(Self {
            secret,
            position,
            earlier: Vec::new(),
        })
    }

    /// The secret.
    pub fn secret(&self) -> Code {
        self.secret
    }

    /// What the guesser knows.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Scores a guess, and adds it to the game whether it is coherent or not.
    pub fn guess(&mut self, guess: Code) -> Result<Ruling, NotOnBoard> {
        self.position.check(guess)?;
        let ruling = Ruling {
            feedback: self.secret.score(guess),
            coherent: self.position.allows(guess),
        };
        let next = self.position.after(guess, ruling.feedback)?;
        self.earlier
            .push(std::mem::replace(&mut self.position, next));
        Ok(ruling)
    }

    /// Takes back the latest guess, and gives it.
    pub fn undo(&mut self) -> Option<Code> {
        let &(guess, _) = self.position.clues().last()?;
        self.position = self.earlier.pop()?;
        Some(guess)
    }
}
