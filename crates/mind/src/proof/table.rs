//! Every guess's feedback for every secret, a byte each, and the kernels that read it a vector at a
//! time.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::engine::lanes::{Chunk, LANES, lookup};
use crate::engine::packed::{self, Packed};
use crate::engine::symmetry::{Played, Symmetry};
use crate::{Board, Code};

/// A secret's row.
pub(super) type Row = u16;
/// The most feedbacks on any board.
pub(super) const MOST_CLASSES: usize = 45;

/// Feedbacks are looked up this many at a time. A table's other two entries take those below and
/// above.
const RUN: u8 = 14;
/// The narrowest vectors have 16 lanes.
const MOST_VECTORS: usize = LANES / 16;

pub(super) struct Table {
    board: Board,
    pub(super) level: Level,
    /// The columns' guesses, in ascending order.
    pub(super) guesses: Vec<Packed>,
    /// The colours of each column's guess.
    pub(super) guess_colours: Vec<u16>,
    /// The colours that every guess of a chunk has.
    shared_colours: Vec<u16>,
    /// For each row, its secret's own column and its colours.
    pub(super) secrets: Vec<(u32, u16)>,
    /// How many feedbacks there are. They are numbered from 0, and the last is the win.
    pub(super) classes: usize,
    /// The chunks in a row. The last is filled up with the last guess.
    pub(super) stride: usize,
    /// One more than each feedback's number, which makes it an entry of a table for the first
    /// [`RUN`].
    scores: Vec<Chunk>,
}

impl Table {
    /// The most bytes that a table takes, or `None` if it would have too many rows.
    pub(super) fn bytes(board: Board, secrets: usize, possible_only: bool) -> Option<u64> {
        let guesses = if possible_only {
            secrets as u64
        } else {
            board.size()
        };
        (secrets <= Row::MAX.into())
            .then(|| (secrets as u64 + 32) * guesses.next_multiple_of(LANES as u64))
    }

    pub(super) fn new(board: Board, secrets: &[Packed], possible_only: bool) -> Self {
        let pegs = board.pegs();
        let present = secrets.iter().fold(0, |present, &secret| {
            present | packed::colour_set(secret, pegs)
        });
        let symmetry = Symmetry::new(board, Played::default(), present);
        let mut guesses = if possible_only {
            secrets.to_vec()
        } else {
            packed::all_codes(board)
        };
        guesses.retain(|&guess| symmetry.is_needed(guess));
        let own = |&secret: &Packed| {
            (
                guesses.partition_point(|&guess| guess < secret) as u32,
                packed::colour_set(secret, pegs),
            )
        };
        let guess_colours: Vec<u16> = guesses
            .iter()
            .map(|&guess| packed::colour_set(guess, pegs))
            .collect();
        let shared = |chunk: &[u16]| {
            chunk
                .iter()
                .fold(u16::MAX, |shared, colours| shared & colours)
        };
        let mut table = Self {
            board,
            shared_colours: guess_colours.chunks(LANES).map(shared).collect(),
            level: Level::new(),
            secrets: secrets.iter().map(own).collect(),
            classes: (pegs + 1) * (pegs + 2) / 2 - 1,
            stride: guesses.len().div_ceil(LANES),
            scores: Vec::new(),
            guess_colours,
            guesses,
        };
        table.scores = dispatch!(table.level, simd => table.score_all(simd, pegs, secrets));
        table
    }

    /// A feedback's number is m(m + 1)/2 + e, for m matches of which e are exact. The win moves
    /// down by one, into the place of the feedback that cannot happen.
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
        let triangular = lookup(
            simd,
            std::array::from_fn(|matches| (matches * (matches + 1) / 2) as u8),
        );
        let mut scores = Vec::with_capacity(secrets.len() * self.stride);
        for &secret in secrets {
            let colours: Vec<u8> = packed::colours(secret, pegs).collect();
            let earlier: Vec<u8> = (0..pegs)
                .map(|peg| {
                    colours[..peg]
                        .iter()
                        .filter(|&&other| other == colours[peg])
                        .count() as u8
                })
                .collect();
            for (places, tallies) in places.iter().zip(&tallies) {
                let mut chunk = Chunk::ZERO;
                for offset in (0..LANES).step_by(S::u8s::LEN) {
                    let (mut exact, mut matches) = (S::u8s::splat(simd, 0), S::u8s::splat(simd, 0));
                    for ((place, &colour), &earlier) in places.iter().zip(&colours).zip(&earlier) {
                        exact = place
                            .load(simd, offset)
                            .simd_eq(colour)
                            .select(exact + 1, exact);
                        matches = tallies[usize::from(colour)]
                            .load(simd, offset)
                            .simd_gt(earlier)
                            .select(matches + 1, matches);
                    }
                    chunk.store::<S>(
                        (triangular.swizzle_dyn_within_blocks(matches) + exact)
                            .min(self.classes as u8 - 1)
                            + 1,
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
        usize::from(
            self.scores[usize::from(row) * self.stride + column as usize / LANES].0
                [column as usize % LANES],
        ) - 1
    }

    /// A bit for each colour that some secret of `set` has.
    #[inline(always)]
    pub(super) fn colours_of(&self, set: &[Row]) -> u16 {
        set.iter().fold(0, |present, &row| {
            present | self.secrets[usize::from(row)].1
        })
    }

    /// The yield of one guess: its parts, and one more if it may win.
    #[inline(always)]
    pub(super) fn yield_of(&self, set: &[Row], column: u32) -> u8 {
        let seen = set
            .iter()
            .fold(0u64, |seen, &row| seen | 1 << self.class(row, column));
        (seen.count_ones() + (seen >> (self.classes - 1)) as u32) as u8
    }

    /// The best yield of any guess, or the first that reaches `enough`. With `each`, every guess's
    /// is noted, but for chunks whose guesses all have a colour that a lower one can stand in for.
    pub(super) fn best_yield(&self, set: &[Row], enough: u8, each: Option<&mut [Chunk]>) -> u8 {
        // A feedback is a bit, in two planes for each run.
        match self.classes {
            0..=14 => dispatch!(self.level, simd => self.yields::<_, 2>(simd, set, enough, each)),
            15..=22 => dispatch!(self.level, simd => self.yields::<_, 3>(simd, set, enough, each)),
            _ => dispatch!(self.level, simd => self.yields::<_, 7>(simd, set, enough, each)),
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
        let bits_of = [
            lookup(simd, [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0]),
            lookup(simd, [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 0]),
        ];
        let (win_run, win_place) = (
            (self.classes - 1) / usize::from(RUN),
            (self.classes - 1) % usize::from(RUN),
        );
        let (win_plane, win_bit) = (2 * win_run + win_place / 8, 1 << (win_place % 8));
        let symmetry = Symmetry::new(self.board, Played::default(), self.colours_of(set));
        let vectors = LANES / S::u8s::LEN;
        let mut best = zero;
        for chunk in (0..self.stride).filter(|&chunk| symmetry.needs(self.shared_colours[chunk])) {
            let mut seen = [[zero; PLANES]; MOST_VECTORS];
            for &row in set {
                let scores = &self.scores[usize::from(row) * self.stride + chunk];
                for (vector, seen) in seen[..vectors].iter_mut().enumerate() {
                    let class = scores.load(simd, vector * S::u8s::LEN);
                    for (run, seen) in seen.chunks_mut(2).enumerate() {
                        let entry = class.saturating_sub(RUN * run as u8);
                        let entry = if 2 * run + 2 < PLANES {
                            entry.min(RUN + 1)
                        } else {
                            entry
                        };
                        for (seen, bits) in seen.iter_mut().zip(&bits_of) {
                            *seen |= bits.swizzle_dyn_within_blocks(entry);
                        }
                    }
                }
            }
            for (vector, seen) in seen[..vectors].iter().enumerate() {
                let mut yields = zero;
                for (plane, &seen) in seen.iter().enumerate() {
                    yields += seen.count_ones()
                        + (seen & if plane == win_plane { win_bit } else { 0 }).min(1);
                }
                if let Some(each) = &mut each {
                    each[chunk].store::<S>(yields, vector * S::u8s::LEN);
                }
                best = best.max(yields);
            }
            if best.simd_ge(enough).any_true() {
                break;
            }
        }
        best.reduce_max()
    }

    /// For each guess of a chunk and each of two sizes, by how many secrets in all its parts exceed
    /// that size. The set has at most 255 secrets.
    pub(super) fn excesses(&self, set: &[Row], sizes: [u8; 2], chunk: usize) -> [Chunk; 2] {
        match self.classes {
            0..=14 => dispatch!(self.level, simd => self.count::<_, 7>(simd, set, sizes, chunk)),
            15..=20 => dispatch!(self.level, simd => self.count::<_, 10>(simd, set, sizes, chunk)),
            _ => dispatch!(self.level, simd => self.count::<_, 22>(simd, set, sizes, chunk)),
        }
    }

    /// Two feedbacks share a byte, with four bits each, for fifteen secrets at a time.
    #[inline(always)]
    fn count<S: Simd, const PAIRS: usize>(
        &self,
        simd: S,
        set: &[Row],
        sizes: [u8; 2],
        chunk: usize,
    ) -> [Chunk; 2] {
        let zero = S::u8s::splat(simd, 0);
        // A table has 16 entries, so feedbacks are looked up seven pairs at a time, and all others
        // at entry 14.
        let mut steps = [zero; 7];
        for (pair, step) in steps.iter_mut().enumerate() {
            *step = lookup(
                simd,
                std::array::from_fn(|class| {
                    if class / 2 == pair {
                        1 << (class % 2 * 4)
                    } else {
                        0
                    }
                }),
            );
        }
        let mut excesses = [Chunk::ZERO; 2];
        for offset in (0..LANES).step_by(S::u8s::LEN) {
            let mut counts = [[zero; 2]; PAIRS];
            for rows in set.chunks(15) {
                let mut packed = [zero; PAIRS];
                for &row in rows {
                    let class =
                        self.scores[usize::from(row) * self.stride + chunk].load(simd, offset);
                    for (pair, packed) in packed.iter_mut().enumerate() {
                        *packed += steps[pair % 7]
                            .swizzle_dyn_within_blocks((class - (pair / 7 * 14 + 1) as u8).min(14));
                    }
                }
                for ([low, high], packed) in counts.iter_mut().zip(packed) {
                    *low += packed & 0xf;
                    *high += packed >> 4;
                }
            }
            for (excess, size) in excesses.iter_mut().zip(sizes) {
                let mut sum = zero;
                for count in counts.as_flattened() {
                    sum += count.saturating_sub(size);
                }
                excess.store::<S>(sum, offset);
            }
        }
        excesses
    }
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
            let set: Vec<Row> = (0..codes.len() as Row)
                .filter(|row| row % 7 < 2)
                .take(255)
                .collect();
            for level in levels() {
                table.level = level;
                table.scores = dispatch!(level, simd => table.score_all(simd, pegs, &packed::all_codes(board)));
                let mut yields = vec![Chunk::ZERO; table.stride];
                table.best_yield(&set, u8::MAX, Some(&mut yields));
                let excesses: Vec<_> = (0..table.stride)
                    .map(|chunk| table.excesses(&set, [1, 9], chunk))
                    .collect();
                for (column, guess) in codes.iter().enumerate() {
                    let mut scores: Vec<_> = set
                        .iter()
                        .map(|&row| codes[usize::from(row)].score(*guess))
                        .collect();
                    scores.sort();
                    let sizes = || scores.chunk_by(|a, b| a == b).map(|part| part.len() as u8);
                    let expected = sizes().count() as u8 + u8::from(scores.contains(&board.win()));
                    assert_eq!(
                        [
                            yields[column / LANES].0[column % LANES],
                            table.yield_of(&set, column as u32)
                        ],
                        [expected; 2]
                    );
                    let found = excesses[column / LANES].map(|chunk| chunk.0[column % LANES]);
                    assert_eq!(
                        found,
                        [1, 9]
                            .map(|most| sizes().map(|size| size.saturating_sub(most)).sum::<u8>())
                    );
                }
            }
        }
    }
}
