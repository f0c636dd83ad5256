//! Finds the first wrong line of a MIND.OUT, and says why the right one is right.

use std::fmt;

use adivina_mind::{Code, Contradiction, Feedback, Judge, Ruling};
use adivina_text::{Document, counted, pick, printable, tr};
use serde::Serialize;

use crate::Game;
use crate::game::line_of;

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
    pub reason: String,
}

/// The first mistake in `output`, if it has any. Unless `strict`, line ends and trailing spaces are forgiven.
/// `write` gives a code as the game has it.
pub fn compare(game: &Game, output: &str, strict: bool, write: &dyn Fn(Code) -> String) -> Option<Mistake> {
    let tidied = if strict { output.into() } else { tidied(output) };
    let mut lines = tidied.split_inclusive('\n');
    let shown = |line: &str| line.strip_suffix('\n').unwrap_or(line).chars().take(LONGEST_SHOWN).collect();
    let mut judge = Judge::new(game.secret);
    for (&guess, line) in game.guesses.iter().zip(1..) {
        // Judging a guess makes it a witness against itself.
        let contradiction = judge.contradiction(guess);
        let ruling = judge.judge(guess);
        let (expected, found) = (line_of(ruling), lines.next());
        let content =
            found.and_then(|found| if strict { found.strip_suffix('\n') } else { Some(found.trim_end()) });
        if content != Some(&expected) {
            let turn = Turn { game, line, ruling, contradiction, write };
            return Some(Mistake {
                line,
                expected: Some(expected),
                found: found.map(shown),
                reason: turn.reason(found),
            });
        }
    }
    let guesses = counted(game.guesses.len(), "guess", "propuesta");
    let reason = tr!(
        "the game has only {guesses}, and the secret gets no line",
        "la partida solo tiene {guesses}, y el secreto no lleva línea"
    );
    Some(Mistake { line: game.guesses.len() + 1, expected: None, found: Some(shown(lines.next()?)), reason })
}

/// `output` without a byte order mark, carriage returns or blanks at its end.
fn tidied(output: &str) -> String {
    let document = Document::read(output.as_bytes(), "", u64::MAX);
    document.as_ref().map_or(output, |document| &document.text).trim_end().to_owned()
}

/// Why `guess` cannot be the secret, in words that follow "it".
pub fn why_incoherent(guess: Code, found: &Contradiction, write: &dyn Fn(Code) -> String) -> String {
    tr!(
        "contradicts guess {} ({}), which got {}; were the secret {}, it would have got {}",
        "contradice la propuesta {} ({}), que obtuvo {}; si el secreto fuera {}, habría obtenido {}",
        found.turn,
        write(found.guess),
        in_words(found.got),
        write(guess),
        in_words(found.would_get),
    )
}

fn in_words(Feedback { exact, near }: Feedback) -> String {
    let in_spanish = [counted(exact, "", "acierto"), counted(near, "", "aproximación")].join(" y ");
    pick(format!("{exact} exact and {near} near"), in_spanish)
}

struct Turn<'a> {
    game: &'a Game,
    line: usize,
    ruling: Ruling,
    contradiction: Option<Contradiction>,
    write: &'a dyn Fn(Code) -> String,
}

impl Turn<'_> {
    fn reason(&self, found: Option<&str>) -> String {
        let Some(found) = found else {
            let guesses = counted(self.game.guesses.len(), "guess", "propuesta");
            return tr!(
                "the game has {guesses}, and each gets a line, even after the winning one",
                "la partida tiene {guesses}, y cada una lleva su línea, incluso después de la ganadora"
            );
        };
        let Feedback { exact, near } = self.ruling.feedback;
        let is = |word: &str, number: u8| word.parse() == Ok(number);
        let letter = if self.ruling.coherent { "C" } else { "N" };
        match found.trim_start_matches('\u{feff}').split_whitespace().collect::<Vec<_>>()[..] {
            [first, second, "C" | "N"] if !is(first, exact) || !is(second, near) => self.why_this_feedback(),
            [_, _, given @ ("C" | "N")] if given != letter => self.why_this_letter(),
            _ => tr!(
                "a line is two numbers and a capital C or N, with one space between each two, and ends in a plain newline",
                "una línea son dos números y una C o N mayúscula, separados por un único blanco, y acaba en un salto de línea simple"
            ),
        }
    }

    fn guess(&self) -> Code {
        self.game.guesses[self.line - 1]
    }

    fn why_this_feedback(&self) -> String {
        let (secret, guess) = (self.game.secret, self.guess());
        let pairs = || guess.colours().zip(secret.colours());
        let mut unmatched: Vec<u8> =
            pairs().filter(|(own, theirs)| own != theirs).map(|(_, theirs)| theirs).collect();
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
            if places.is_empty() { pick("none", "ninguna").into() } else { places.join(", ") }
        };
        tr!(
            "against the secret {}, the guess {} gets {} (places that are exact: {}; near: {}); exact matches come first, and no peg is matched twice",
            "frente al secreto {}, la propuesta {} obtiene {} (posiciones con acierto: {}; con aproximación: {}); los aciertos tienen preferencia, y ninguna ficha cuenta dos veces",
            (self.write)(secret),
            (self.write)(guess),
            in_words(self.ruling.feedback),
            listed(exact),
            listed(near),
        )
    }

    fn why_this_letter(&self) -> String {
        match &self.contradiction {
            Some(found) => {
                tr!("this guess {}", "esta propuesta {}", why_incoherent(self.guess(), found, self.write))
            }
            None if self.line == 1 => {
                tr!("the first guess is always coherent", "la primera propuesta siempre es coherente")
            }
            None => tr!(
                "were the secret {}, every earlier guess would have got the feedback that it did",
                "si el secreto fuera {}, todas las propuestas anteriores habrían obtenido la misma respuesta",
                (self.write)(self.guess())
            ),
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, expected, found, reason } = self;
        let found = found.as_ref().map(|found| printable(&found.replace('\r', "\\r")));
        f.write_str(&match (expected, found) {
            (Some(expected), Some(found)) => {
                tr!(
                    "line {line} is `{found}`, but should be `{expected}`: {reason}",
                    "la línea {line} es `{found}`, pero debe ser `{expected}`: {reason}"
                )
            }
            (Some(expected), None) => {
                tr!(
                    "line {line} is missing, and should be `{expected}`: {reason}",
                    "falta la línea {line}, que debe ser `{expected}`: {reason}"
                )
            }
            (None, _) => tr!("line {line} is one too many: {reason}", "sobra la línea {line}: {reason}"),
        })
    }
}
