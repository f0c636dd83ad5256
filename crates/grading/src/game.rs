//! A test of the exercise, and its two files.

use adivina_messages::Message;
use adivina_mind::{Code, Judge};

/// A secret and the guesses at it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    /// The secret.
    pub secret: Code,
    /// The guesses, each with as many pegs.
    pub guesses: Vec<Code>,
}

/// A game under a name. Its colours are the digits.
#[derive(Debug, Clone)]
pub struct Test {
    /// Its files' stem.
    pub name: String,
    /// What it is there to catch, if that is known.
    pub purpose: Option<Message>,
    /// The game.
    pub game: Game,
}

impl Game {
    /// The text of MIND.DAT.
    pub fn input(&self) -> String {
        [self.secret]
            .iter()
            .chain(&self.guesses)
            .map(|&code| in_digits(code) + "\n")
            .collect()
    }

    /// The text of MIND.OUT.
    pub fn output(&self) -> String {
        let mut judge = Judge::new(self.secret);
        self.guesses
            .iter()
            .map(|&guess| format!("{}\n", judge.judge(guess)))
            .collect()
    }
}

pub(crate) fn in_digits(code: Code) -> String {
    code.colours()
        .map(|colour| colour.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}
