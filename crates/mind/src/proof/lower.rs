//! Lowers the yields of a guess's parts, and so raises their floors, by the cheapest means first.
//!
//! A guess comes with a bound that takes every part to yield as much as the whole set. The
//! [ceiling](crate::engine::ceiling) of a part's own yield is lower, and two or three parts usually
//! make up what is missing. The rest are then never looked at.

use std::ops::{ControlFlow, RangeInclusive};

use super::split::{Piece, Splitter, list_masked};
use crate::engine::ceiling::{self, Own};
use crate::engine::vectors::Target;

/// Parts from the set's yield up to this many times it gain the most for their cost, and go first.
const BEST_MULTIPLE: usize = 3;
/// A smaller part's ceiling nearly always allows a perfect split.
const SMALLEST_LOWERED: usize = 6;
/// On a smaller part, the bound on the other multisets hides what the set's own would show.
const SMALLEST_BY_OWN: usize = 12;
/// A part of this size or more gets its ceiling only if it is searched.
pub(super) const LOWERED_BELOW: usize = 200;
/// A part of this size or more nearly always reaches its ceiling.
const TRIED_BELOW: usize = 140;

/// Breaks once the guess is refuted.
pub(super) type Outcome = ControlFlow<()>;

/// Memory that serves one guess after another.
#[derive(Default)]
pub(super) struct Room {
    own: ceiling::Room,
    /// A part's secrets, or their rows.
    listed: Vec<u32>,
}

/// The work on one guess.
pub(super) struct Lowering<'a, T> {
    pub(super) target: T,
    pub(super) splitter: &'a Splitter<'a>,
    /// By how much the floors must still rise.
    pub(super) missing: u64,
    pub(super) room: &'a mut Room,
}

impl<T: Target> Lowering<'_, T> {
    /// For each part as soon as it is found.
    #[inline(always)]
    pub(super) fn at_once(&mut self, piece: &mut Piece, masks: &[u32]) -> Outcome {
        if self.best_sizes().contains(&piece.size) {
            self.by_own_ceiling(piece, masks)?;
        }
        Outcome::Continue(())
    }

    /// For all the parts, after that.
    #[inline(always)]
    pub(super) fn finish(&mut self, pieces: &mut [Piece], masks: &[u32]) -> Outcome {
        for piece in pieces.iter_mut() {
            let is_done = self.best_sizes().contains(&piece.size);
            if !is_done && (SMALLEST_BY_OWN..LOWERED_BELOW).contains(&piece.size) {
                self.by_own_ceiling(piece, masks)?;
            }
        }
        for piece in pieces.iter_mut().filter(|piece| piece.size < TRIED_BELOW) {
            self.by_own_guesses(piece, masks)?;
        }
        for piece in pieces {
            let may_fall = piece.own_yield < piece.best_yield;
            if may_fall && (SMALLEST_LOWERED..LOWERED_BELOW).contains(&piece.size) {
                self.by_table(piece, masks)?;
            }
        }
        Outcome::Continue(())
    }

    #[inline(always)]
    fn best_sizes(&self) -> RangeInclusive<usize> {
        self.splitter.best_yield - 1..=BEST_MULTIPLE * self.splitter.best_yield
    }

    /// No guess of a multiset that is not the set's own yields more on `piece`.
    #[inline(always)]
    fn most_of_the_rest(&self, piece: &Piece) -> usize {
        if self.splitter.engine.possible_only {
            return 0;
        }
        Own::most_of_the_rest(piece.size, self.target.pegs())
    }

    #[inline(always)]
    fn by_own_ceiling(&mut self, piece: &mut Piece, masks: &[u32]) -> Outcome {
        let Some(own) = &self.splitter.own else {
            return Outcome::Continue(());
        };
        piece.own_yield = own.ceiling(self.target, &masks[piece.masks..], &mut self.room.own);
        self.lower(piece, piece.own_yield.max(self.most_of_the_rest(piece)))
    }

    /// Tries the guesses of the set's own multisets, if those alone can reach the ceiling.
    #[inline(always)]
    fn by_own_guesses(&mut self, piece: &mut Piece, masks: &[u32]) -> Outcome {
        let (splitter, masks) = (self.splitter, &masks[piece.masks..]);
        let rest = self.most_of_the_rest(piece);
        let is_telling = piece.own_yield > rest && !splitter.engine.possible_only;
        let Some(own) = splitter.own.as_ref().filter(|_| is_telling) else {
            return Outcome::Continue(());
        };
        let Room { own: room, listed } = self.room;
        listed.clear();
        list_masked(masks, splitter.secrets, piece.size, listed);
        let least = rest.max(piece.best_yield.saturating_sub(self.missing as usize));
        let Some(best) = own.best_yield(self.target, splitter.engine, (masks, listed), least, room)
        else {
            return Outcome::Continue(());
        };
        (piece.own_yield, piece.is_reached) = (best, best > least);
        self.lower(piece, best)
    }

    #[inline(always)]
    fn by_table(&mut self, piece: &mut Piece, masks: &[u32]) -> Outcome {
        let Some(ceilings) = self.splitter.ceilings else {
            return Outcome::Continue(());
        };
        let rows = &mut self.room.listed;
        rows.clear();
        list_masked(&masks[piece.masks..], self.splitter.rows, piece.size, rows);
        let ceiling = ceilings.of(rows, piece.best_yield as u64);
        self.lower(piece, ceiling as usize)
    }

    /// Each unit that a yield falls raises the floor by one.
    #[inline(always)]
    fn lower(&mut self, piece: &mut Piece, ceiling: usize) -> Outcome {
        let fall = piece.best_yield.saturating_sub(ceiling);
        piece.best_yield -= fall;
        self.missing = self.missing.saturating_sub(fall as u64);
        if self.missing == 0 {
            Outcome::Break(())
        } else {
            Outcome::Continue(())
        }
    }
}
