//! Finds the first wrong line of a MIND.OUT, and says why the right one is right.

use adivina_messages::{Message, in_english, msg};
use adivina_mind::{Code, Contradiction, Feedback, Judge, Ruling};
use adivina_text::{Document, printable};
use serde::Serialize;

use crate::Game;

const LONGEST_SHOWN: usize = 40;

/// The first wrong line of an output.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Mistake {
    /// Its number, which is also that of its guess.
    pub line: usize,
    /// What it should be. `None` if the output should have ended.
    pub expected: Option<String>,
    /// What it is. `None` if the output has ended.
    pub found: Option<String>,
    /// Why.
    #[serde(serialize_with = "in_english")]
    pub reason: Message,
}

/// The first mistake in `output`, if it has any. Unless `strict`, line ends and trailing spaces are
/// forgiven. `write` gives a code as the game has it.
pub fn compare(
    game: &Game,
    output: &str,
    strict: bool,
    write: &dyn Fn(Code) -> String,
) -> Option<Mistake> {
    let tidied = if strict {
        output.into()
    } else {
        tidied(output)
    };
    let mut lines = tidied.split_inclusive('\n');
    let shown = |line: &str| {
        line.strip_suffix('\n')
            .unwrap_or(line)
            .chars()
            .take(LONGEST_SHOWN)
            .collect()
    };
    let mut judge = Judge::new(game.secret);
    for (&guess, line) in game.guesses.iter().zip(1..) {
        // Judging a guess makes it a witness against itself.
        let contradiction = judge.contradiction(guess);
        let ruling = judge.judge(guess);
        let (expected, found) = (ruling.to_string(), lines.next());
        let content = found.and_then(|found| {
            if strict {
                found.strip_suffix('\n')
            } else {
                Some(found.trim_end())
            }
        });
        if content != Some(&expected) {
            let turn = Turn {
                game,
                line,
                ruling,
                contradiction,
                write,
            };
            return Some(Mistake {
                line,
                expected: Some(expected),
                found: found.map(shown),
                reason: turn.reason(found),
            });
        }
    }
    let guesses = msg!(n_guesses, count = game.guesses.len());
    let reason = msg!(game_only_secret, guesses);
    Some(Mistake {
        line: game.guesses.len() + 1,
        expected: None,
        found: Some(shown(lines.next()?)),
        reason,
    })
}

/// `output` without a byte order mark, carriage returns or blanks at its end.
fn tidied(output: &str) -> String {
    let document = Document::read(output.as_bytes(), "", u64::MAX);
    document
        .as_ref()
        .map_or(output, |document| &document.text)
        .trim_end()
        .to_owned()
}

/// Why `guess` cannot be the secret, in words that follow "it".
pub fn why_incoherent(
    guess: Code,
    found: &Contradiction,
    write: &dyn Fn(Code) -> String,
) -> Message {
    msg!(
        contradicts_guess_got,
        turn = found.turn,
        earlier = write(found.guess),
        got = in_words(found.got),
        guess = write(guess),
        would_get = in_words(found.would_get)
    )
}

fn in_words(Feedback { exact, near }: Feedback) -> Message {
    msg!(
        exact_and_near,
        exact = msg!(n_exact, count = exact),
        near = msg!(n_near, count = near)
    )
}

struct Turn<'a> {
    game: &'a Game,
    line: usize,
    ruling: Ruling,
    contradiction: Option<Contradiction>,
    write: &'a dyn Fn(Code) -> String,
}

impl Turn<'_> {
    fn reason(&self, found: Option<&str>) -> Message {
        let Some(found) = found else {
            let guesses = msg!(n_guesses, count = self.game.guesses.len());
            return msg!(game_each_gets, guesses);
        };
        let Feedback { exact, near } = self.ruling.feedback;
        let is = |word: &str, number: u8| word.parse() == Ok(number);
        let letter = if self.ruling.coherent { "C" } else { "N" };
        let words: Vec<&str> = found
            .trim_start_matches('\u{feff}')
            .split_whitespace()
            .collect();
        match words[..] {
            [first, second, "C" | "N"] if !is(first, exact) || !is(second, near) => {
                self.why_this_feedback()
            }
            [_, _, given @ ("C" | "N")] if given != letter => self.why_this_letter(),
            _ => msg!(line_two_numbers),
        }
    }

    fn guess(&self) -> Code {
        self.game.guesses[self.line - 1]
    }

    fn why_this_feedback(&self) -> Message {
        let (secret, guess) = (self.game.secret, self.guess());
        let pairs = || guess.colours().zip(secret.colours());
        let mut unmatched: Vec<u8> = pairs()
            .filter(|(own, theirs)| own != theirs)
            .map(|(_, theirs)| theirs)
            .collect();
        let (mut exact, mut near) = (Vec::new(), Vec::new());
        for ((own, theirs), place) in pairs().zip(1..) {
            if own == theirs {
                exact.push(place.to_string());
            } else if let Some(index) = unmatched.iter().position(|&colour| colour == own) {
                unmatched.swap_remove(index);
                near.push(place.to_string());
            }
        }
        let listed = |places: Vec<String>| {
            if places.is_empty() {
                msg!(no_places)
            } else {
                Message::joined(places, ", ")
            }
        };
        msg!(
            against_secret_guess,
            secret = (self.write)(secret),
            guess = (self.write)(guess),
            feedback = in_words(self.ruling.feedback),
            exact = listed(exact),
            near = listed(near)
        )
    }

    fn why_this_letter(&self) -> Message {
        match &self.contradiction {
            Some(found) => {
                msg!(
                    this_guess_contradicts,
                    why_incoherent = why_incoherent(self.guess(), found, self.write)
                )
            }
            None if self.line == 1 => msg!(first_guess_always),
            None => msg!(secret_every_earlier, guess = (self.write)(self.guess())),
        }
    }
}

impl Mistake {
    /// All of it in a sentence.
    pub fn message(&self) -> Message {
        let Self {
            line,
            expected,
            found,
            reason,
        } = self;
        let found = found
            .as_ref()
            .map(|found| printable(&found.replace('\r', "\\r")));
        match (expected, found) {
            (Some(expected), Some(found)) => {
                msg!(line_should, line, found, expected, reason)
            }
            (Some(expected), None) => {
                msg!(line_missing_should, line, expected, reason)
            }
            (None, _) => msg!(line_one_too, line, reason),
        }
    }
}
