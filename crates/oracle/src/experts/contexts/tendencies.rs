//! The contexts that each statistical model counts in.

use super::model::Model;
use crate::history::{History, signed};

/// Music has four voices in turn, four steps to a beat, and four beats to a bar.
const VOICES: usize = 4;
const BEAT: i64 = 16;
const BAR: i64 = 64;
const OCTAVE: i64 = 12;
const LONGEST_HOLD: usize = 8;
/// The move of a voice that has not sung yet in this step.
const UNHEARD: i64 = i64::MAX;

pub(super) struct Tendency {
    pub(super) words: &'static str,
    pub(super) situate: fn(&Recent, &mut Model),
}

/// What contexts are made of. Each array goes by the lag, from 1.
#[derive(Clone, Copy)]
pub(super) struct Recent {
    pub(super) a: [i64; 33],
    pub(super) steps: [i64; 9],
    bends: [i64; 5],
    heading: i64,
    /// The last step of the other of two voices.
    leap: i64,
    turn: i64,
    voice: i64,
    beat: i64,
    /// Of the voices before this one, and how many of those are not 0.
    moves: [i64; VOICES - 1],
    moved: i64,
    /// For how many steps this voice has held its note, and its note before that.
    held: i64,
    tune: i64,
}

impl Recent {
    pub(super) fn of(past: &History) -> Self {
        let a: [i64; 33] = std::array::from_fn(|lag| past.back(lag));
        let steps: [i64; 9] = std::array::from_fn(|lag| signed(a[lag] - a[lag + 1]));
        let (turn, voice) = (past.len() as i64, past.len() % VOICES);
        let moves = [1, 2, 3].map(|lag| {
            if lag <= voice {
                signed(a[lag] - a[lag + VOICES])
            } else {
                UNHEARD
            }
        });
        let mut earlier_notes = (2..=LONGEST_HOLD).map(|times| a[VOICES * times]);
        Self {
            a,
            steps,
            bends: std::array::from_fn(|lag| steps[lag] - steps[lag + 1]),
            heading: steps[1].signum(),
            leap: signed(a[1] - a[3]),
            turn,
            voice: voice as i64,
            beat: turn % BEAT,
            moves,
            moved: moves[..voice].iter().filter(|&&step| step != 0).count() as i64,
            held: earlier_notes
                .clone()
                .take_while(|&note| note == a[VOICES])
                .count() as i64,
            tune: earlier_notes.find(|&note| note != a[VOICES]).unwrap_or(0),
        }
    }
}

pub(super) const TENDENCIES: [Tendency; 14] = [
    Tendency {
        words: "some numbers are much commoner than others",
        situate: |_, model| {
            model.situate(0, &[&[]]);
        },
    },
    Tendency {
        words: "the latest few numbers tend to decide the next",
        situate: |&Recent { a, .. }, model| {
            model.situate(0, &[&[], &a[1..2], &a[1..3], &a[1..4], &a[1..5], &a[1..7]]);
        },
    },
    Tendency {
        words: "the latest few steps tend to decide the next",
        situate: |&Recent { a, steps, .. }, model| {
            model.situate(
                a[1],
                &[
                    &[],
                    &steps[1..2],
                    &steps[1..3],
                    &steps[1..4],
                    &steps[1..6],
                    &steps[1..9],
                ],
            );
        },
    },
    Tendency {
        words: "the latest steps, and the number itself, tend to decide the next step",
        situate: |&Recent { a, heading, .. }, model| {
            model.situate(a[1], &[&[heading], &[heading, a[1] / 50], &[heading, a[1]]]);
        },
    },
    Tendency {
        words: "its steps change little, and in ways that recur",
        situate: |&Recent {
                      a, steps, bends, ..
                  },
                  model| {
            model.situate(
                a[1] + steps[1],
                &[&[], &bends[1..2], &bends[1..3], &bends[1..5]],
            );
        },
    },
    Tendency {
        words: "each number tends to follow from the one two before it",
        situate: |&Recent { a, turn, .. }, model| {
            model.situate(
                0,
                &[
                    &[turn % 2],
                    &[turn % 6],
                    &[turn % 2, a[2]],
                    &[turn % 2, a[2], a[4]],
                ],
            );
        },
    },
    Tendency {
        words: "four voices take turns, and each tends to hold its note or move as the others did",
        situate: |&Recent {
                      a,
                      beat,
                      moves,
                      moved,
                      held,
                      ..
                  },
                  model| {
            model.situate(
                a[4],
                &[
                    &[beat / 4],
                    &[beat / 4, moved],
                    &[beat, moved, held],
                    &[beat, moved, a[4]],
                    &[beat, moves[0], moves[1], moves[2], a[4]],
                ],
            );
        },
    },
    Tendency {
        words: "four voices take turns, in chords that recur",
        situate: |&Recent { a, voice, beat, .. }, model| {
            model.situate(
                0,
                &[
                    &[voice, a[1]],
                    &[voice, a[1], a[4]],
                    &[voice, a[1], a[2], a[4]],
                    &[beat, a[1], a[2], a[3], a[4]],
                ],
            );
        },
    },
    Tendency {
        words: "four voices take turns, each with a tune of its own",
        situate: |&Recent {
                      a,
                      turn,
                      voice,
                      beat,
                      tune,
                      held,
                      ..
                  },
                  model| {
            model.situate(
                0,
                &[
                    &[voice, beat / 4 % 2, a[4]],
                    &[beat, a[4], tune],
                    &[beat, a[4], tune, held],
                    &[turn % BAR, a[4], a[20], a[32]],
                ],
            );
        },
    },
    Tendency {
        words: "four voices take turns, in intervals that recur",
        situate: |&Recent { a, voice, beat, .. }, model| {
            model.situate(
                a[1],
                &[
                    &[voice],
                    &[voice, a[4] - a[1]],
                    &[voice, a[4] - a[1], (a[2] - a[1]).rem_euclid(OCTAVE)],
                    &[beat, a[4] - a[1], a[2] - a[1], a[3] - a[1]],
                ],
            );
        },
    },
    Tendency {
        words: "two voices take turns, each with steps of its own",
        situate: |&Recent { a, turn, leap, .. }, model| {
            model.situate(
                a[2],
                &[
                    &[turn % 2],
                    &[turn % 2, leap],
                    &[turn % 2, a[2] / 4, leap],
                    &[turn % 2, a[2], a[1]],
                ],
            );
        },
    },
    Tendency {
        words: "it is close to a(n-3) + a(n-31), as C's rand() is",
        situate: |&Recent { a, .. }, model| {
            model.situate(a[3] + a[31], &[&[]]);
        },
    },
    Tendency {
        words: "each number is close to the sum of the two before it",
        situate: |&Recent { a, .. }, model| {
            model.situate(a[1] + a[2], &[&[], &[signed(a[1] - a[2] - a[3])]]);
        },
    },
    Tendency {
        words: "each number is close to twice the one before it",
        situate: |&Recent { a, .. }, model| {
            model.situate(2 * a[1], &[&[], &[signed(a[1] - 2 * a[2])]]);
        },
    },
];
