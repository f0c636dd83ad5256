//! A test of the exercise, and its two files.

use adivina_messages::Message;
use adivina_mind::{Code, Judge};

pub(crate) const INPUT: &str = "MIND.DAT";
pub(crate) const OUTPUT: &str = "MIND.OUT";
pub(crate) const RULES_EXAMPLE: [[u8; 5]; 5] = [
    [1, 4, 4, 5, 7],
    [2, 3, 4, 5, 6],
    [2, 4, 4, 5, 8],
    [9, 8, 4, 5, 8],
    [1, 3, 4, 4, 7],
];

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
    /// A secret and four guesses.
    pub(crate) fn of(codes: [[u8; 5]; 5]) -> Self {
        let [secret, guesses @ ..] = codes.map(code);
        Self {
            secret,
            guesses: guesses.into(),
        }
    }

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

pub(crate) fn code(colours: [u8; 5]) -> Code {
    Code::new(&colours).expect("five digits are a code")
}
