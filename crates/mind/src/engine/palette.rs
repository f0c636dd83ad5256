//! The colours that are worth guessing for one set of secrets, numbered afresh.
//!
//! A colour is *idle* if it sits on the same pegs in every secret, which for most is on none.
//! Guessing it adds the same to every secret's feedback, so any idle colour splits the set as any
//! other would, and only the lowest is kept: or the lowest few, where colours may not repeat. The
//! rest are numbered from 0 in their order, so that the guesses are those of a smaller board.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

use super::multisets::{Features, Multiset, NO_FEATURE, colour_and_times, feature, features_of};
use super::packed::{self, Packed};
use super::vectors::{TABLE, bits};
use crate::Board;

pub(super) struct Palette {
    /// The colours that are not idle, a bit each.
    pub(super) active: u16,
    /// The idle colours that are kept.
    pub(super) idle: u16,
    /// The colour that each number stands for.
    pub(super) colours: [u8; TABLE],
    numbers: [u8; TABLE],
}

impl Palette {
    #[inline(always)]
    pub(super) fn new(board: Board, active: u16) -> Self {
        let all_idle = !active & (u16::MAX >> (16 - board.colours()));
        let needed = if board.repeats() { 1 } else { board.pegs() };
        let kept = bits(all_idle).take(needed);
        let mut palette = Self {
            active,
            idle: kept.fold(0, |set, colour| set | 1 << colour),
            colours: [0; TABLE],
            numbers: [0; TABLE],
        };
        for (number, colour) in bits(active | palette.idle).enumerate() {
            palette.colours[number] = colour as u8;
            palette.numbers[colour] = number as u8;
        }
        palette
    }

    /// The palette in which only the colours that no secret has are idle.
    pub(super) fn of(board: Board, secrets: &[Packed]) -> Self {
        Self::new(board, packed::colours_in(secrets, board.pegs()))
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        (self.active | self.idle).count_ones() as usize
    }

    #[inline(always)]
    pub(super) fn number(&self, colour: usize) -> usize {
        self.numbers[colour % TABLE].into()
    }

    /// The board's code for one that is written in numbers.
    #[inline(always)]
    pub(super) fn code(&self, numbered: Packed, pegs: usize) -> Packed {
        packed::renamed(numbered, pegs, &self.colours)
    }

    /// The board's colours for the slots of a numbered multiset.
    #[inline(always)]
    pub(super) fn colours_of(&self, simd: impl Simd, multiset: &Multiset) -> [u8; TABLE] {
        let numbers = u8x16::load_array_ref(simd, &multiset.palette);
        let colours = u8x16::load_array_ref(simd, &self.colours);
        colours.swizzle_dyn_within_blocks(numbers).to_array()
    }

    /// The features of a secret in numbers, without those of idle colours.
    #[inline(always)]
    pub(super) fn features(&self, secret: Packed, pegs: usize) -> Features {
        let mut features = features_of(secret, pegs);
        for entry in &mut features[..pegs] {
            let (colour, times) = colour_and_times(*entry);
            *entry = if self.active >> colour & 1 == 1 {
                feature(self.number(colour), times) as u8
            } else {
                NO_FEATURE
            };
        }
        features
    }

    /// The board's features for some in numbers.
    #[inline(always)]
    pub(super) fn board_features(&self, numbered: &Features, pegs: usize) -> Features {
        let mut features = *numbered;
        for entry in &mut features[..pegs] {
            let (number, times) = colour_and_times(*entry);
            *entry = feature(self.colours[number].into(), times) as u8;
        }
        features
    }
}
