//! Scores one guess against 32 secrets at once, a secret to a lane.
//!
//! The secrets are held twice: a vector of colours for each place, and a vector of counts for each
//! colour. A peg of the guess is exact in the lanes whose place has its colour. The k-th peg of a
//! colour matches in the lanes that have that colour at least k times.

use super::multisets::{Features, colour_and_times, features_of};
use super::packed::{self, Packed, SIDE};
use super::vectors::{
    LANES, Lanes, TABLE, Table, Target, Vector, bits, planes_of, splat, where_equal, where_greater,
};
use crate::{Board, Code};

/// `part(exact, matches)` is `matches` plus this entry for `exact`.
const PART_OF_EXACT: [u8; TABLE] = {
    let (mut table, mut exact) = ([0; TABLE], 0);
    while exact < SIDE {
        table[exact] = (exact * (SIDE - 1)) as u8;
        exact += 1;
    }
    table
};

/// Each small number in every lane, since loading it is quicker than spreading it.
static SPREAD: [Lanes; Code::MAX_COLOURS] = {
    let (mut spread, mut number) = ([Lanes::ZERO; Code::MAX_COLOURS], 0);
    while number < spread.len() {
        spread[number] = Lanes([number as u8; LANES]);
        number += 1;
    }
    spread
};

/// Up to 32 secrets.
#[derive(Clone, Default)]
pub(crate) struct Columns {
    places: [Lanes; Board::MAX_PEGS],
    counts: [Lanes; Code::MAX_COLOURS],
}

/// A guess, made ready to be scored.
#[derive(Clone, Copy)]
pub(crate) struct Guess {
    code: Packed,
    features: Features,
}

impl Guess {
    #[inline(always)]
    pub(crate) fn new(code: Packed, pegs: usize) -> Self {
        let features = features_of(code, pegs);
        Self { code, features }
    }
}

impl Columns {
    /// Any number of `secrets`, ready for any guess.
    #[inline(always)]
    pub(crate) fn of_all(target: impl Target, secrets: &[Packed]) -> Vec<Self> {
        let present = packed::colours_in(secrets, target.pegs());
        let mut all = vec![Self::default(); secrets.len().div_ceil(LANES)];
        for (columns, secrets) in all.iter_mut().zip(secrets.chunks(LANES)) {
            columns.fill(target, secrets, present);
        }
        all
    }

    /// Takes in `secrets`. Only `colours`, a bit each, are counted: any other will match nothing.
    #[inline(always)]
    pub(crate) fn fill(&mut self, target: impl Target, secrets: &[Packed], colours: u16) {
        let simd = target.simd();
        let planes = planes_of(simd, secrets);
        for (stored, &plane) in self.places.iter_mut().zip(&planes[..target.pegs()]) {
            *stored = Lanes::of(plane);
        }
        self.counts = Default::default();
        for colour in bits(colours) {
            let (wanted, mut count) = (SPREAD[colour].load(simd), splat(simd, 0));
            for &plane in &planes[..target.pegs()] {
                count -= where_equal(plane, wanted);
            }
            self.counts[colour] = Lanes::of(count);
        }
    }

    /// Each secret's matches, exact or not, with a code that has `features`.
    #[inline(always)]
    pub(crate) fn matches<T: Target>(&self, target: T, features: &Features) -> Vector<T> {
        let simd = target.simd();
        let mut matches = splat(simd, 0);
        for &feature in &features[..target.pegs()] {
            let (colour, times) = colour_and_times(feature);
            matches -= where_greater(self.counts[colour].load(simd), SPREAD[times].load(simd));
        }
        matches
    }

    /// The [`part`](packed::part) into which `guess` puts each secret.
    #[inline(always)]
    pub(crate) fn parts<T: Target>(&self, target: T, guess: &Guess) -> Vector<T> {
        let simd = target.simd();
        let mut exact = splat(simd, 0);
        for (place, colours) in self.places[..target.pegs()].iter().enumerate() {
            let guessed = &SPREAD[packed::colour_at(guess.code, place)];
            exact -= where_equal(colours.load(simd), guessed.load(simd));
        }
        Table::new(simd, &PART_OF_EXACT).get(exact) + self.matches(target, &guess.features)
    }
}
