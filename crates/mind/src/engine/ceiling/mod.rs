//! A ceiling on the yield of any guess, for 256 multisets at a time, a bit each.
//!
//! Bucket m splits in at most k(m) ways, and into no more parts than it has secrets. So no
//! arrangement of a multiset yields more than the sum of min(size(m), k(m)), plus one if some secret
//! has that very multiset. The largest such sum is the best yield itself on most large sets, and a
//! little more on small ones. A proof asks for it for many millions of sets, and mostly needs only
//! a set's [`own`] multisets.
//!
//! A table has, for the multiset of each secret and for each m, a bit for every multiset with which
//! it has m matches. For each m, k(m) vectors count in unary:
//!
//! ```text
//! for each secret:
//!     for j from k down to 2:  at_least[j] |= at_least[j - 1] & row[m]
//!     at_least[1] |= row[m]
//! ```
//!
//! Then min(size, k) is how many of them have the bit. All are [summed](sums) in binary, a vector for each
//! digit, and the largest sum is read off from the highest digit down.

mod own;
mod reached;
mod sums;

use rustc_hash::FxHashMap;

pub(crate) use self::own::{Own, Room};
use self::sums::{Sums, add_one};
use super::Engine;
use super::buckets;
use super::multisets::{Features, Multisets};
use super::packed::{self, Packed};
use super::palette::Palette;
use super::vectors::{
    Kernel, LANES, Lanes, Processor, Target, Vector, first_lanes, lanes_with, splat,
};

/// The blocks of 32 multisets whose bits fill a vector.
const BLOCKS: usize = 8;

/// Where a multiset's bits start in the table.
pub(crate) type Row = u32;

pub(crate) struct Ceilings {
    processor: Processor,
    pegs: usize,
    possible_only: bool,
    rows: FxHashMap<u64, Row>,
    /// For each 256 multisets of guesses, and each row: a vector for each number of matches.
    table: Vec<Vec<Lanes>>,
}

impl Ceilings {
    /// For subsets of `secrets`. `None` if the table would take more than `most_bytes`.
    pub(crate) fn new(engine: &Engine, secrets: &[Packed], most_bytes: u64) -> Option<Self> {
        let pegs = engine.board.pegs();
        let palette = Palette::of(engine.board, secrets);
        let multisets = engine.catalogue.multisets(palette.len());
        let row_bytes = multisets.blocks.len().div_ceil(BLOCKS) * (pegs + 1) * LANES;
        let mut rows = FxHashMap::default();
        let mut features = Vec::new();
        for &secret in secrets {
            rows.entry(packed::tally(secret, pegs)).or_insert_with(|| {
                features.push(palette.features(secret, pegs));
                ((features.len() - 1) * (pegs + 1)) as Row
            });
            if (features.len() * row_bytes) as u64 > most_bytes {
                return None;
            }
        }
        Some(Self {
            processor: engine.processor,
            pegs,
            possible_only: engine.possible_only,
            rows,
            table: engine.processor.run(Tabulate {
                multisets,
                secrets: &features,
            }),
        })
    }

    pub(crate) fn rows(&self, secrets: &[Packed]) -> Vec<Row> {
        let row = |&secret: &Packed| self.rows[&packed::tally(secret, self.pegs)];
        secrets.iter().map(row).collect()
    }

    /// No guess yields more on the secrets that have these rows. It may stop at `enough`.
    #[inline]
    pub(crate) fn of(&self, rows: &[Row], enough: u64) -> u64 {
        self.processor.run(Ceiling {
            table: &self.table,
            possible_only: self.possible_only,
            rows,
            enough,
        })
    }
}

struct Tabulate<'a> {
    multisets: &'a Multisets,
    secrets: &'a [Features],
}

impl Kernel for Tabulate<'_> {
    type Output = Vec<Vec<Lanes>>;

    #[inline(always)]
    fn run(self, target: impl Target) -> Self::Output {
        let (blocks, width) = (&self.multisets.blocks, target.pegs() + 1);
        let empty = vec![Lanes::ZERO; self.secrets.len() * width];
        let mut table = vec![empty; blocks.len().div_ceil(BLOCKS)];
        for (index, block) in blocks.iter().enumerate() {
            let existing = first_lanes(self.multisets.all.len() - LANES * index);
            for (row, features) in table[index / BLOCKS].chunks_mut(width).zip(self.secrets) {
                let matches = buckets::matches(target, block, features);
                for (bucket, vector) in row.iter_mut().enumerate() {
                    let lanes = lanes_with(matches, bucket as u8) & existing;
                    vector.0.as_chunks_mut().0[index % BLOCKS] = lanes.to_le_bytes();
                }
            }
        }
        table
    }
}

struct Ceiling<'a> {
    table: &'a [Vec<Lanes>],
    rows: &'a [Row],
    possible_only: bool,
    enough: u64,
}

impl Kernel for Ceiling<'_> {
    type Output = u64;

    #[inline(always)]
    fn run(self, target: impl Target) -> u64 {
        let (simd, pegs) = (target.simd(), target.pegs());
        let mut ceiling = 0;
        for table in self.table {
            let mut sums = Sums::new(splat(simd, 0), pegs);
            // Each pass over the secrets takes as many buckets as have room in the registers.
            self.count_low(target, table, &mut sums);
            self.count_high::<_, 6>(target, table, &mut sums);
            self.count_high::<_, 7>(target, table, &mut sums);
            self.count_high::<_, 8>(target, table, &mut sums);
            self.count_high::<_, 9>(target, table, &mut sums);
            let guesses = sums.possible | splat(simd, if self.possible_only { 0 } else { u8::MAX });
            ceiling = ceiling.max(sums.largest(guesses).0);
            if ceiling >= self.enough {
                break;
            }
        }
        ceiling
    }
}

impl Ceiling<'_> {
    /// Adds to `sums` the buckets of up to four matches.
    #[inline(always)]
    fn count_low<T: Target>(&self, target: T, table: &[Lanes], sums: &mut Sums<Vector<T>>) {
        let (simd, pegs) = (target.simd(), target.pegs());
        let none = splat(simd, 0);
        let mut counts = ([none; 1], [none; 2], [none; 3], [none; 4], [none; 5]);
        for &row in self.rows {
            let row = &table[row as usize..][..pegs + 1];
            let bucket = |matches: usize| row.get(matches).unwrap_or(&Lanes::ZERO);
            add_one(&mut counts.0, 1, bucket(0).load(simd));
            add_one(&mut counts.1, 2, bucket(1).load(simd));
            add_one(&mut counts.2, 3, bucket(2).load(simd));
            add_one(&mut counts.3, 4, bucket(3).load(simd));
            add_one(&mut counts.4, 5, bucket(4).load(simd));
        }
        sums.add_bucket(counts.0);
        sums.add_bucket(counts.1);
        sums.add_bucket(counts.2);
        sums.add_bucket(counts.3);
        sums.add_bucket(counts.4);
    }

    /// Adds to `sums` the bucket that splits in so many `WAYS`, if the board has it.
    #[inline(always)]
    fn count_high<T: Target, const WAYS: usize>(
        &self,
        target: T,
        table: &[Lanes],
        sums: &mut Sums<Vector<T>>,
    ) {
        if WAYS <= target.pegs() + 1 {
            let mut at_least = [splat(target.simd(), 0); WAYS];
            for &row in self.rows {
                add_one(
                    &mut at_least,
                    WAYS,
                    table[row as usize + WAYS - 1].load(target.simd()),
                );
            }
            sums.add_bucket(at_least);
        }
    }
}
