//! Every guess's feedback for every secret, a byte each, and the kernels that read it a vector at a time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

use crate::engine::multisets::LANES;
use crate::engine::packed::{self, Packed};
use crate::engine::symmetry::{Played, Symmetry};
use crate::{Board, Code};

/// A secret's row.
pub(super) type Row = u16;
/// The most feedbacks on any board.
pub(super) const MOST_CLASSES: usize = 45;

/// One vector's worth of a row, aligned so that no load straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Chunk(pub(super) [u8; LANES]);

impl Chunk {
    pub(super) const ZERO: Self = Self([0; LANES]);
}

pub(super) struct Table {
    pub(super) level: Level,
    /// The columns' guesses, in ascending order.
    pub(super) guesses: Vec<Packed>,
    /// For each row, its secret's own column and its colours.
    pub(super) secrets: Vec<(u32, u16)>,
    /// How many feedbacks there are. They are numbered from 0, and the last is the win.
    pub(super) classes: usize,
    /// The chunks in a row. The last is filled up with the last guess.
    pub(super) stride: usize,
    scores: Vec<Chunk>,
}

impl Table {
    /// The most bytes that a table takes, or `None` if it would have too many rows.
    pub(super) fn bytes(board: Board, secrets: usize, possible_only: bool) -> Option<u64> {
        let guesses = if possible_only { secrets as u64 } else { board.size() };
        (secrets <= Row::MAX.into()).then(|| (secrets as u64 + 32) * guesses.next_multiple_of(LANES as u64))
    }

    pub(super) fn new(board: Board, secrets: &[Packed], possible_only: bool) -> Self {
        let pegs = board.pegs();
        let present = secrets.iter().fold(0, |present, &secret| present | packed::colour_set(secret, pegs));
        let symmetry = Symmetry::new(board, Played::default(), present);
        let mut guesses = if possible_only { secrets.to_vec() } else { packed::all_codes(board) };
        guesses.retain(|&guess| symmetry.is_needed(guess));
        let own = |&secret: &Packed| {
            (guesses.partition_point(|&guess| guess < secret) as u32, packed::colour_set(secret, pegs))
        };
        let mut table = Self {
            level: Level::new(),
            secrets: secrets.iter().map(own).collect(),
            classes: (pegs + 1) * (pegs + 2) / 2 - 1,
            stride: guesses.len().div_ceil(LANES),
            scores: Vec::new(),
            guesses,
        };
        table.scores = dispatch!(table.level, simd => table.score_all(simd, pegs, secrets));
        table
    }

    /// A feedback's number is m(m + 1)/2 + e, for m matches of which e are exact. The win moves down by one,
    /// into the place of the feedback that cannot happen.
    #[inline(always)]
    fn score_all<S: Simd>(&self, simd: S, pegs: usize, secrets: &[Packed]) -> Vec<Chunk> {
        let mut places = vec![[Chunk::ZERO; Board::MAX_PEGS]; self.stride];
        let mut tallies = vec![[Chunk::ZERO; Code::MAX_COLOURS]; self.stride];
        for column in 0..self.stride * LANES {
            for (peg, colour) in
                packed::colours(self.guesses[column.min(self.guesses.len() - 1)], pegs).enumerate()
            {
                places[column / LANES][peg].0[column % LANES] = colour;
                tallies[column / LANES][usize::from(colour)].0[column % LANES] += 1;
            }
        }
        let triangular = lookup(simd, std::array::from_fn(|matches| (matches * (matches + 1) / 2) as u8));
        let mut scores = Vec::with_capacity(secrets.len() * self.stride);
        for &secret in secrets {
            let colours: Vec<u8> = packed::colours(secret, pegs).collect();
            let earlier: Vec<u8> = (0..pegs)
                .map(|peg| colours[..peg].iter().filter(|&&other| other == colours[peg]).count() as u8)
                .collect();
            for (places, tallies) in places.iter().zip(&tallies) {
                let mut chunk = Chunk::ZERO;
                for offset in (0..LANES).step_by(S::u8s::LEN) {
                    let (mut exact, mut matches) = (S::u8s::splat(simd, 0), S::u8s::splat(simd, 0));
                    for ((place, &colour), &earlier) in places.iter().zip(&colours).zip(&earlier) {
                        exact = load(simd, place, offset).simd_eq(colour).select(exact + 1, exact);
                        matches = load(simd, &tallies[usize::from(colour)], offset)
                            .simd_gt(earlier)
                            .select(matches + 1, matches);
                    }
                    store::<S>(
                        (triangular.swizzle_dyn_within_blocks(matches) + exact).min(self.classes as u8 - 1),
                        &mut chunk,
                        offset,
                    );
                }
                scores.push(chunk);
            }
        }
        scores
    }

    /// The number of the feedback that a column's guess gets from a row's secret.
    #[inline(always)]
    pub(super) fn class(&self, row: Row, column: u32) -> usize {
        self.scores[usize::from(row) * self.stride + column as usize / LANES].0[column as usize % LANES]
            .into()
    }

    /// The yield of one guess: its parts, and one more if it may win.
    #[inline(always)]
    pub(super) fn yield_of(&self, set: &[Row], column: u32) -> u8 {
        let seen = set.iter().fold(0u64, |seen, &row| seen | 1 << self.class(row, column));
        (seen.count_ones() + (seen >> (self.classes - 1)) as u32) as u8
    }

    /// The best yield of any guess, or the first that reaches `enough`. With `each`, every guess's is noted.
    pub(super) fn best_yield(&self, set: &[Row], enough: u8, each: Option<&mut [Chunk]>) -> u8 {
        // A feedback is a bit, eight to a plane; the win takes two.
        match self.classes + 1 {
            0..=16 => dispatch!(self.level, simd => self.yields::<_, 2>(simd, set, enough, each)),
            17..=24 => dispatch!(self.level, simd => self.yields::<_, 3>(simd, set, enough, each)),
            _ => dispatch!(self.level, simd => self.yields::<_, 6>(simd, set, enough, each)),
        }
    }

    #[inline(always)]
    fn yields<S: Simd, const PLANES: usize>(
        &self,
        simd: S,
        set: &[Row],
        enough: u8,
        mut each: Option<&mut [Chunk]>,
    ) -> u8 {
        let zero = S::u8s::splat(simd, 0);
        let bit_of = lookup(simd, [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]);
        let high_bit_of = lookup(simd, [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128]);
        let (win_plane, win_bit) = ((self.classes - 1) / 8, 1 << ((self.classes - 1) % 8));
        let mut best = zero;
        for chunk in 0..self.stride {
            for offset in (0..LANES).step_by(S::u8s::LEN) {
                let mut seen = [zero; PLANES];
                for &row in set {
                    let class = load(simd, &self.scores[usize::from(row) * self.stride + chunk], offset);
                    if PLANES == 2 {
                        seen[0] |= bit_of.swizzle_dyn_within_blocks(class);
                        seen[1] |= high_bit_of.swizzle_dyn_within_blocks(class);
                    } else {
                        for (plane, seen) in seen.iter_mut().enumerate() {
                            *seen |= bit_of.swizzle_dyn_within_blocks((class - 8 * plane as u8).min(8));
                        }
                    }
                }
                let mut yields = zero;
                for (plane, seen) in seen.into_iter().enumerate() {
                    yields +=
                        seen.count_ones() + (seen & if plane == win_plane { win_bit } else { 0 }).min(1);
                }
                if let Some(each) = &mut each {
                    store::<S>(yields, &mut each[chunk], offset);
                }
                best = best.max(yields);
            }
            if best.simd_ge(enough).any_true() {
                break;
            }
        }
        best.reduce_max()
    }

    /// For each guess and each of two sizes, by how many secrets in all its parts exceed that size.
    /// The set has at most 255 secrets.
    pub(super) fn excesses(&self, set: &[Row], sizes: [u8; 2], each: &mut [[Chunk; 2]]) {
        match self.classes {
            0..=14 => dispatch!(self.level, simd => self.count::<_, 13>(simd, set, sizes, each)),
            15..=20 => dispatch!(self.level, simd => self.count::<_, 19>(simd, set, sizes, each)),
            _ => dispatch!(self.level, simd => self.count::<_, MOST_CLASSES>(simd, set, sizes, each)),
        }
    }

    #[inline(always)]
    fn count<S: Simd, const CLASSES: usize>(
        &self,
        simd: S,
        set: &[Row],
        sizes: [u8; 2],
        each: &mut [[Chunk; 2]],
    ) {
        let zero = S::u8s::splat(simd, 0);
        for (chunk, excesses) in each.iter_mut().enumerate() {
            for offset in (0..LANES).step_by(S::u8s::LEN) {
                let mut counts = [zero; CLASSES];
                for &row in set {
                    let class = load(simd, &self.scores[usize::from(row) * self.stride + chunk], offset);
                    for (number, count) in counts.iter_mut().enumerate() {
                        *count = class.simd_eq(number as u8).select(*count + 1, *count);
                    }
                }
                for (excess, size) in excesses.iter_mut().zip(sizes) {
                    let mut sum = zero;
                    for count in counts {
                        sum += count.saturating_sub(size);
                    }
                    store::<S>(sum, excess, offset);
                }
            }
        }
    }
}

#[inline(always)]
fn lookup<S: Simd>(simd: S, entries: [u8; 16]) -> S::u8s {
    S::u8s::block_splat(u8x16::from_slice(simd, &entries))
}

#[inline(always)]
fn load<S: Simd>(simd: S, chunk: &Chunk, offset: usize) -> S::u8s {
    S::u8s::from_slice(simd, &chunk.0[offset..][..S::u8s::LEN])
}

#[inline(always)]
fn store<S: Simd>(vector: S::u8s, chunk: &mut Chunk, offset: usize) {
    vector.store_slice(&mut chunk.0[offset..][..S::u8s::LEN]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::tests::levels;

    #[test]
    fn the_kernels_agree_with_the_plain_scorer_at_every_vector_level() {
        for (pegs, colours) in [(1, 5), (3, 6), (4, 5), (5, 4), (6, 3), (8, 2)] {
            let board = Board::new(pegs, colours).unwrap();
            let codes: Vec<Code> = board.codes().collect();
            let mut table = Table::new(board, &packed::all_codes(board), false);
            let set: Vec<Row> = (0..codes.len() as Row).filter(|row| row % 7 < 2).take(255).collect();
            for level in levels() {
                table.level = level;
                table.scores =
                    dispatch!(level, simd => table.score_all(simd, pegs, &packed::all_codes(board)));
                let (mut yields, mut excesses) =
                    (vec![Chunk::ZERO; table.stride], vec![[Chunk::ZERO; 2]; table.stride]);
                table.best_yield(&set, u8::MAX, Some(&mut yields));
                table.excesses(&set, [1, 9], &mut excesses);
                for (column, guess) in codes.iter().enumerate() {
                    let mut scores: Vec<_> =
                        set.iter().map(|&row| codes[usize::from(row)].score(*guess)).collect();
                    scores.sort();
                    let sizes = || scores.chunk_by(|a, b| a == b).map(|part| part.len() as u8);
                    let expected = sizes().count() as u8 + u8::from(scores.contains(&board.win()));
                    assert_eq!(
                        [yields[column / LANES].0[column % LANES], table.yield_of(&set, column as u32)],
                        [expected; 2]
                    );
                    let found = excesses[column / LANES].map(|chunk| chunk.0[column % LANES]);
                    assert_eq!(
                        found,
                        [1, 9].map(|most| sizes().map(|size| size.saturating_sub(most)).sum::<u8>())
                    );
                }
            }
        }
    }
}
