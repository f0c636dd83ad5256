//! Judges a game guess by guess, in constant time and memory for each.

use std::fmt;

use crate::span::{Span, colour_features, place_features};
use crate::{Code, Feedback};

/// With up to this many pegs, a table with a byte for every code takes at most 1 MiB.
const MOST_PEGS_REMEMBERED: usize = 5;
/// In that table, a code that has not been played.
const UNSEEN: u8 = u8::MAX;

/// What the judge says of one guess. It displays as its line of MIND.OUT.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Ruling {
    /// The guess's score against the secret.
    pub feedback: Feedback,
    /// Whether every earlier guess would have got the feedback that it did, had this one been the
    /// secret.
    pub coherent: bool,
}

impl Ruling {
    /// Appends its line of MIND.OUT: `EXACT NEAR C` or `EXACT NEAR N`, and a line feed.
    #[inline]
    pub fn push_line(self, out: &mut Vec<u8>) {
        let Feedback { exact, near } = self.feedback;
        let letter = if self.coherent { b'C' } else { b'N' };
        if exact < 10 && near < 10 {
            out.extend_from_slice(&[b'0' + exact, b' ', b'0' + near, b' ', letter, b'\n']);
        } else {
            out.extend_from_slice(format!("{exact} {near} {}\n", char::from(letter)).as_bytes());
        }
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        self.push_line(&mut line);
        f.pad(&String::from_utf8_lossy(line.trim_ascii_end()))
    }
}

/// An earlier guess that rules a code out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Contradiction {
    /// The earlier guess's turn, counted from 1.
    pub turn: u64,
    /// The earlier guess.
    pub guess: Code,
    /// The feedback that it got.
    pub got: Feedback,
    /// The feedback that it would have got, had the code been the secret.
    pub would_get: Feedback,
}

/// A guess that was made, and what it got.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Turn {
    /// Counted from 1.
    pub(crate) number: u64,
    pub(crate) guess: Code,
    pub(crate) feedback: Feedback,
}

impl Turn {
    /// How it rules `code` out as the secret, if it does.
    #[inline]
    pub(crate) fn contradiction(&self, code: Code) -> Option<Contradiction> {
        let would_get = code.score(self.guess);
        (would_get != self.feedback).then_some(Contradiction {
            turn: self.number,
            guess: self.guess,
            got: self.feedback,
            would_get,
        })
    }
}

/// The judge of one game.
///
/// Neither its memory nor its time for a guess grows with the length of the game: it keeps only the
/// guesses that add information, of which there are at most 320.
#[derive(Debug, Clone)]
pub struct Judge {
    secret: Code,
    turns: u64,
    informative: Vec<Turn>,
    places: Span,
    colours: Span,
    /// The feedback of each code played so far, by its packed form. Empty on large boards.
    played: Vec<u8>,
}

impl Judge {
    /// A judge for a game with this secret.
    pub fn new(secret: Code) -> Self {
        let pegs = secret.pegs();
        let remembered = if pegs <= MOST_PEGS_REMEMBERED {
            1 << (4 * pegs)
        } else {
            0
        };
        Self {
            secret,
            turns: 0,
            informative: Vec::new(),
            places: Span::new(pegs),
            colours: Span::new(pegs),
            played: vec![UNSEEN; remembered],
        }
    }

    /// Scores the next guess, and adds it to the game whether it is coherent or not.
    ///
    /// # Panics
    /// If it has not as many pegs as the secret.
    #[inline]
    pub fn judge(&mut self, guess: Code) -> Ruling {
        assert!(
            guess.pegs() == self.secret.pegs(),
            "a guess must have as many pegs as the secret"
        );
        self.turns += 1;
        match self.played.get(guess.packed() as usize) {
            // A code played before has ruled itself out, unless it won.
            Some(&byte) if byte != UNSEEN => Ruling {
                feedback: Feedback {
                    exact: byte >> 4,
                    near: byte & 0xf,
                },
                coherent: guess.packed() == self.secret.packed(),
            },
            _ => self.judge_unseen(guess),
        }
    }

    /// The earliest guess so far that rules `code` out as the secret.
    ///
    /// # Panics
    /// If there has been a guess and `code` has not as many pegs.
    pub fn contradiction(&self, code: Code) -> Option<Contradiction> {
        // The earliest is always informative: any other follows from guesses before it.
        self.informative
            .iter()
            .find_map(|turn| turn.contradiction(code))
    }

    fn judge_unseen(&mut self, guess: Code) -> Ruling {
        let feedback = self.secret.score(guess);
        let coherent = guess == self.secret || self.contradiction(guess).is_none();
        let new_places = self.places.widen(place_features(guess));
        let new_colours = self.colours.widen(colour_features(guess));
        if new_places || new_colours {
            self.informative.push(Turn {
                number: self.turns,
                guess,
                feedback,
            });
        }
        if let Some(byte) = self.played.get_mut(guess.packed() as usize) {
            *byte = feedback.exact << 4 | feedback.near;
        }
        Ruling { feedback, coherent }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Pairs pegs off one by one, as the rules describe it.
    fn naive_score(secret: &[u8], guess: &[u8]) -> Feedback {
        let (mut left, guessed): (Vec<u8>, Vec<u8>) =
            secret.iter().zip(guess).filter(|(a, b)| a != b).unzip();
        let mut feedback = Feedback {
            exact: (secret.len() - left.len()) as u8,
            near: 0,
        };
        for colour in guessed {
            if let Some(index) = left.iter().position(|&other| other == colour) {
                left.remove(index);
                feedback.near += 1;
            }
        }
        feedback
    }

    /// The secret comes first. Guesses of one colour or close to the secret keep later ones
    /// coherent.
    fn games() -> impl Strategy<Value = Vec<Vec<u8>>> {
        let code = |pegs, colours| prop::collection::vec(0..colours, pegs);
        (1..=10usize, 1..=16u8)
            .prop_flat_map(move |(pegs, colours)| (code(pegs, colours), Just(colours)))
            .prop_flat_map(move |(secret, colours)| {
                let pegs = secret.len();
                let guess = prop_oneof![
                    1 => code(pegs, colours),
                    8 => (0..colours).prop_map(move |colour| vec![colour; pegs]),
                    2 => Just(secret.clone()).prop_shuffle(),
                ];
                prop::collection::vec(guess, 0..80)
                    .prop_map(move |guesses| [vec![secret.clone()], guesses].concat())
            })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), cases: 600, ..Default::default() })]

        #[test]
        fn agrees_with_a_naive_judge(game in games()) {
            let (secret, guesses) = game.split_first().unwrap();
            let mut judge = Judge::new(Code::new(secret).unwrap());
            for (turn, guess) in guesses.iter().enumerate() {
                let contradicts = |earlier: &Vec<u8>| naive_score(guess, earlier) != naive_score(secret, earlier);
                let earliest = guesses[..turn].iter().position(contradicts);
                let code = Code::new(guess).unwrap();
                prop_assert_eq!(judge.contradiction(code).map(|found| found.turn as usize - 1), earliest);
                let expected = Ruling { feedback: naive_score(secret, guess), coherent: earliest.is_none() };
                prop_assert_eq!(judge.judge(code), expected);
            }
        }
    }

    #[test]
    fn a_long_game_keeps_a_bounded_number_of_guesses() {
        let code = |seed: u64| {
            let bits = seed
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                .rotate_left(23)
                .wrapping_mul(seed | 1);
            Code::new(&std::array::from_fn::<u8, 10, _>(|peg| {
                (bits >> (4 * peg + 20)) as u8 & 0xf
            }))
            .unwrap()
        };
        let mut judge = Judge::new(code(1));
        for seed in 2..20_000 {
            judge.judge(code(seed));
        }
        assert!(
            (151..=320).contains(&judge.informative.len()),
            "{}",
            judge.informative.len()
        );
    }
}
