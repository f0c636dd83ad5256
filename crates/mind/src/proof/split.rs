//! Splits one set by guess after guess, and refutes most of them on the way.
//!
//! The set is laid out once, 32 secrets to a vector. A guess gives each lane its part, and one
//! comparison for each vector then picks out a part as a bit mask. Its yield is
//! [lowered](super::lower) as soon as it is found.

use std::sync::LazyLock;

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::lower::{Lowering, Outcome, Room};
use crate::Board;
use crate::engine::Engine;
use crate::engine::ceiling::{Ceilings, Own, Row};
use crate::engine::columns::{Columns, Guess};
use crate::engine::packed::{self, Packed};
use crate::engine::vectors::{Kernel, LANES, Lanes, Target, lanes_with};

/// A set of secrets, laid out.
pub(super) struct Splitter<'s> {
    pub(super) engine: &'s Engine,
    pub(super) secrets: &'s [Packed],
    columns: Vec<Columns>,
    /// None where the secrets have too many multisets.
    pub(super) own: Option<Own>,
    /// The table of ceilings, if there is one, and each secret's row in it.
    pub(super) ceilings: Option<&'s Ceilings>,
    pub(super) rows: &'s [Row],
    /// No guess yields more on the whole set.
    pub(super) best_yield: usize,
}

/// One guess's parts. Its memory serves the next guess too.
#[derive(Default)]
pub(super) struct Split {
    /// The part of each secret.
    scores: Vec<Lanes>,
    /// For each feedback but the win, a mask for each vector.
    masks: Vec<u32>,
    /// The parts that do not win and are not empty, from the smallest up.
    pub(super) pieces: Vec<Piece>,
    room: Room,
}

#[derive(Clone, Copy)]
pub(super) struct Piece {
    /// Where its masks start.
    pub(super) masks: usize,
    pub(super) size: usize,
    /// No guess yields more on it.
    pub(super) best_yield: usize,
    /// The same for the guesses of the set's own multisets; or 0, until that is worked out.
    pub(super) own_yield: usize,
    /// Whether some guess is known to have the best yield.
    pub(super) is_reached: bool,
}

impl Split {
    /// `items` has one for each secret. Adds those of `piece` to `list`.
    #[inline(always)]
    pub(super) fn list(&self, piece: Piece, items: &[u32], list: &mut Vec<u32>) {
        list_masked(&self.masks[piece.masks..], items, piece.size, list);
    }
}

#[inline(always)]
pub(super) fn list_masked(masks: &[u32], items: &[u32], size: usize, list: &mut Vec<u32>) {
    // Lanes are taken a fixed number at a time, whether or not so many are set. The surplus is
    // overwritten, and that is quicker than a branch that cannot be predicted.
    const BATCH: usize = 6;
    let mut end = list.len();
    let last = end + size;
    list.resize(last + BATCH, 0);
    for (masks, items) in masks.chunks(2).zip(items.chunks(2 * LANES)) {
        let high = if items.len() > LANES { masks[1] } else { 0 };
        let mut lanes = u64::from(masks[0]) | u64::from(high) << LANES;
        let mut next = end;
        end += lanes.count_ones() as usize;
        while lanes != 0 {
            for item in &mut list[next..][..BATCH] {
                *item = items[(lanes.trailing_zeros() as usize).min(items.len() - 1)];
                lanes &= lanes.wrapping_sub(1);
            }
            next += BATCH;
        }
    }
    list.truncate(last);
}

impl<'s> Splitter<'s> {
    pub(super) fn new(
        engine: &'s Engine,
        secrets: &'s [Packed],
        ceilings: Option<&'s Ceilings>,
        rows: &'s [Row],
        best_yield: u64,
    ) -> Self {
        let (columns, own) = engine.processor.run(LayOut { secrets });
        Self {
            own,
            engine,
            secrets,
            columns,
            ceilings,
            rows,
            best_yield: best_yield as usize,
        }
    }

    /// Finds all the parts, with no look at their yields.
    pub(super) fn split(&self, guess: Packed, split: &mut Split) {
        self.split_for(guess, None, split);
    }

    /// Finds the parts with their ceilings. It gives up, and returns false, once those have raised
    /// the guess's bound by what is `missing`.
    pub(super) fn split_unless_refuted(
        &self,
        guess: Packed,
        missing: u64,
        split: &mut Split,
    ) -> bool {
        self.split_for(guess, Some(missing), split)
    }

    fn split_for(&self, guess: Packed, missing: Option<u64>, split: &mut Split) -> bool {
        let outcome = self.engine.processor.run(Splitting {
            splitter: self,
            guess,
            missing,
            split,
        });
        if outcome.is_continue() {
            (split.pieces).sort_unstable_by_key(|piece| (piece.size, piece.masks));
        }
        outcome.is_continue()
    }
}

struct LayOut<'s> {
    secrets: &'s [Packed],
}

impl Kernel for LayOut<'_> {
    type Output = (Vec<Columns>, Option<Own>);

    #[inline(always)]
    fn run(self, target: impl Target) -> Self::Output {
        (
            Columns::of_all(target, self.secrets),
            Own::new(target, self.secrets),
        )
    }
}

struct Splitting<'a> {
    splitter: &'a Splitter<'a>,
    guess: Packed,
    missing: Option<u64>,
    split: &'a mut Split,
}

impl Kernel for Splitting<'_> {
    type Output = Outcome;

    #[inline(always)]
    fn run(mut self, target: impl Target) -> Outcome {
        self.score(target);
        let Split {
            scores,
            masks,
            pieces,
            room,
        } = self.split;
        let splitter = self.splitter;
        let mut lowering = self.missing.map(|missing| Lowering {
            target,
            splitter,
            missing,
            room,
        });
        pieces.clear();
        for (index, &part) in feedbacks(target.pegs()).iter().enumerate() {
            let start = index * scores.len();
            let mut size = 0;
            for (mask, scores) in masks[start..].iter_mut().zip(scores.iter()) {
                *mask = lanes_with(scores.load(target.simd()), part);
                size += mask.count_ones() as usize;
            }
            let mut piece = Piece {
                masks: start,
                size,
                best_yield: splitter.best_yield.min(size + 1),
                own_yield: 0,
                is_reached: false,
            };
            if let Some(lowering) = &mut lowering {
                lowering.at_once(&mut piece, masks)?;
            }
            pieces.push(piece);
        }
        pieces.retain(|piece| piece.size > 0);
        match &mut lowering {
            Some(lowering) => lowering.finish(pieces, masks),
            None => Outcome::Continue(()),
        }
    }
}

impl Splitting<'_> {
    #[inline(always)]
    fn score(&mut self, target: impl Target) {
        let Split { scores, masks, .. } = self.split;
        let (size, columns) = (self.splitter.secrets.len(), &self.splitter.columns);
        let guess = Guess::new(self.guess, target.pegs());
        scores.resize(columns.len(), Lanes::ZERO);
        masks.resize(feedbacks(target.pegs()).len() * columns.len(), 0);
        for (index, (scores, columns)) in scores.iter_mut().zip(columns).enumerate() {
            let unused = &UNUSED[LANES - (size - LANES * index).min(LANES)..][..LANES];
            *scores =
                Lanes::of(columns.parts(target, &guess) | u8x32::from_slice(target.simd(), unused));
        }
    }
}

/// Any 32 of these in a row mark the last lanes of a vector as belonging to no part.
static UNUSED: [u8; 2 * LANES] = {
    let (mut marks, mut lane) = ([0; 2 * LANES], LANES);
    while lane < marks.len() {
        marks[lane] = u8::MAX;
        lane += 1;
    }
    marks
};

/// The parts of a board, but the win. Those that are most often of a middling size come first.
#[inline(always)]
fn feedbacks(pegs: usize) -> &'static [u8] {
    static ALL: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
        let of_pegs = |pegs: usize| {
            let mut all: Vec<(usize, usize)> = (0..pegs)
                .flat_map(|exact| (exact..=pegs).map(move |matches| (exact, matches)))
                .filter(|&(exact, matches)| (exact + 1, matches) != (pegs, pegs))
                .collect();
            all.sort_by_key(|&(exact, matches)| {
                (2 * matches).abs_diff(pegs + 1) + 2 * exact.abs_diff(1)
            });
            all.into_iter()
                .map(|(exact, matches)| packed::part(exact, matches) as u8)
                .collect()
        };
        (0..=Board::MAX_PEGS).map(of_pegs).collect()
    });
    &ALL[pegs]
}
