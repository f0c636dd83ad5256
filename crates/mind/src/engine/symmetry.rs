//! Colours that are interchangeable, so that only one of many equivalent guesses need be tried.
//!
//! Colours that were never played can be permuted without changing the set of secrets. Colours that
//! no secret has match nothing, so they too can be permuted, or all replaced by the lowest where
//! repeats are allowed.

use super::multisets::{FEATURES, feature};
use super::packed::{self, Packed};
use crate::{Board, Position};

/// The colours of the guesses so far, a bit each.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Played(u16);

impl Played {
    pub(crate) fn of(position: &Position) -> Self {
        position
            .clues()
            .iter()
            .fold(Self::default(), |played, (guess, _)| {
                played.and(guess.packed() as Packed, position.board())
            })
    }

    pub(crate) fn and(self, guess: Packed, board: Board) -> Self {
        Self(self.0 | packed::colour_set(guess, board.pegs()))
    }

    pub(crate) fn colours(self) -> u16 {
        self.0
    }

    /// Before the first guess, all the arrangements of a multiset are equivalent too.
    pub(crate) fn is_nothing(self) -> bool {
        self.0 == 0
    }
}

pub(crate) struct Symmetry {
    pegs: usize,
    /// Sets of two or more colours that can be permuted, or else 0.
    classes: [u16; 2],
    /// Colours that need not be tried at all.
    needless: u16,
}

impl Symmetry {
    /// `present` has the colours of the secrets that are left.
    pub(crate) fn new(board: Board, played: Played, present: u16) -> Self {
        let absent = !present & (u16::MAX >> (16 - board.colours()));
        let (permuted, needless) = if board.repeats() {
            (0, absent & absent.wrapping_sub(1))
        } else {
            (absent, 0)
        };
        let classes = [present & !played.0, permuted]
            .map(|class| if class.count_ones() > 1 { class } else { 0 });
        Self {
            pegs: board.pegs(),
            classes,
            needless,
        }
    }

    /// Of 64 multisets with these features, those that need not be tried.
    ///
    /// One is kept of each equivalent family: that in which no colour of a class outnumbers a lower
    /// one.
    #[inline(always)]
    pub(super) fn redundant(&self, holders: &[u64; FEATURES]) -> u64 {
        let mut redundant =
            members(self.needless).fold(0, |any, colour| any | holders[feature(colour, 0)]);
        for class in self.classes {
            for (lower, higher) in members(class).zip(members(class).skip(1)) {
                for times in 0..self.pegs {
                    redundant |= holders[feature(higher, times)] & !holders[feature(lower, times)];
                }
            }
        }
        redundant
    }

    /// Whether every code is the lowest of its family, needless colours aside.
    #[inline(always)]
    pub(crate) fn permutes_nothing(&self) -> bool {
        self.classes == [0, 0]
    }

    /// Whether a code with these colours has none that a lower one could stand in for.
    #[inline(always)]
    pub(crate) fn needs(&self, colours: u16) -> bool {
        colours & self.needless == 0
    }

    /// Whether `code` has no colour that a lower one could stand in for.
    #[inline(always)]
    pub(crate) fn is_needed(&self, code: Packed) -> bool {
        self.needless == 0 || self.needs(packed::colour_set(code, self.pegs))
    }

    /// The lowest code that is equivalent to `code`: each class's colours first appear in ascending
    /// order.
    #[inline(always)]
    pub(crate) fn lowest(&self, code: Packed) -> Packed {
        if self.permutes_nothing() {
            return code;
        }
        let mut unused = self.classes;
        let mut renamed = [None; 16];
        packed::pack(packed::colours(code, self.pegs).map(|colour| {
            let Some(class) = self
                .classes
                .iter()
                .position(|class| class >> colour & 1 == 1)
            else {
                return colour;
            };
            *renamed[usize::from(colour)].get_or_insert_with(|| {
                let lowest = unused[class].trailing_zeros() as u8;
                unused[class] &= unused[class] - 1;
                lowest
            })
        }))
    }
}

#[inline(always)]
fn members(set: u16) -> impl Iterator<Item = u8> {
    super::lanes::bits(set.into()).map(|colour| colour as u8)
}
