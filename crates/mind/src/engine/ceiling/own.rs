//! The ceiling over a set's own multisets alone, for any part of the set.
//!
//! A guess whose multiset no secret has leaves the last bucket empty, and so yields no more than
//! [`Own::most_of_the_rest`]. On all but small parts an own multiset beats that, and a set has few
//! of them: some 50 of the 792 of five pegs and eight colours. So a word of 64 bits often holds them
//! all, and one vector counts four buckets.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};
use rustc_hash::FxHashMap;

use super::reached;
use super::sums::{Sums, add_one};
use crate::Board;
use crate::engine::Engine;
use crate::engine::columns::Columns;
use crate::engine::multisets::Multiset;
use crate::engine::packed::{self, Packed};
use crate::engine::vectors::{
    LANES, Lanes, Spread, TABLE, Target, first_lanes, lanes_with, splat, spread,
};

/// A byte numbers them.
const MOST_MULTISETS: usize = 1 << u8::BITS;
/// The multisets of one word.
const WORD: usize = u64::BITS as usize;
const WORDS_PER_VECTOR: usize = LANES / size_of::<u64>();
const MOST_VECTORS: usize = (Board::MAX_PEGS + 1).div_ceil(WORDS_PER_VECTOR);
/// The secrets that one byte of a mask picks from.
const GROUP: usize = u8::BITS as usize;

/// For each byte of a mask, the places of its bits.
static PLACES: [[u8; TABLE]; 1 << GROUP] = {
    let (mut places, mut byte) = ([[0; TABLE]; 1 << GROUP], 0);
    while byte < places.len() {
        let (mut left, mut found) = (byte, 0);
        while left != 0 {
            places[byte][found] = left.trailing_zeros() as u8;
            (left, found) = (left & (left - 1), found + 1);
        }
        byte += 1;
    }
    places
};

/// The multisets that a set's secrets have, numbered, and how each matches each.
pub(crate) struct Own {
    /// The number of each secret's multiset. A group is padded to a table's size.
    numbers: Vec<[u8; TABLE]>,
    /// For each 64 multisets of guesses, and each multiset of secrets: a word for each number of
    /// matches, from the most down.
    table: Vec<Vec<Lanes>>,
    multisets: Vec<Multiset>,
    /// For each multiset, its matches with each.
    matches: Vec<[u8; MOST_MULTISETS]>,
}

/// Memory that serves one part after another.
#[derive(Default)]
pub(crate) struct Room {
    numbers: Vec<u8>,
    spreads: Vec<Spread>,
}

impl Own {
    /// `None` if the secrets have more multisets than a byte can number.
    #[inline(always)]
    pub(crate) fn new(target: impl Target, secrets: &[Packed]) -> Option<Self> {
        let (mut known, mut examples) = (FxHashMap::default(), Vec::new());
        let mut numbers = vec![[0; TABLE]; secrets.len().next_multiple_of(LANES) / GROUP];
        for (index, &secret) in secrets.iter().enumerate() {
            let tally = packed::tally(secret, target.pegs());
            let number = *known.entry(tally).or_insert_with(|| {
                examples.push(secret);
                examples.len() - 1
            });
            numbers[index / GROUP][index % GROUP] = u8::try_from(number).ok()?;
        }
        let of_example = |&example: &Packed| Multiset::of(example, target.pegs());
        let mut own = Self {
            numbers,
            table: Vec::new(),
            multisets: examples.iter().map(of_example).collect(),
            matches: Vec::new(),
        };
        own.tabulate(target, &examples);
        Some(own)
    }

    /// `examples` has a secret of each multiset.
    #[inline(always)]
    fn tabulate(&mut self, target: impl Target, examples: &[Packed]) {
        const BLOCKS: usize = WORD / LANES;
        let (pegs, width) = (target.pegs(), vectors_per_row(target.pegs()));
        let empty = vec![Lanes::ZERO; examples.len() * width];
        self.table = vec![empty; examples.len().div_ceil(WORD)];
        self.matches = vec![[0; MOST_MULTISETS]; examples.len()];
        for (index, block) in Columns::of_all(target, examples).iter().enumerate() {
            let existing = first_lanes(examples.len() - LANES * index);
            for (number, row) in self.table[index / BLOCKS].chunks_mut(width).enumerate() {
                let matches = block.matches(target, &self.multisets[number].features);
                self.matches[number].as_chunks_mut().0[index] = matches.to_array();
                for word in 0..=pegs {
                    let lanes = lanes_with(matches, (pegs - word) as u8) & existing;
                    let halves = row[word / WORDS_PER_VECTOR].0.as_chunks_mut().0;
                    halves[word % WORDS_PER_VECTOR * BLOCKS + index % BLOCKS] = lanes.to_le_bytes();
                }
            }
        }
    }

    /// No guess of another multiset yields more on `size` secrets.
    #[inline(always)]
    pub(crate) fn most_of_the_rest(size: usize, pegs: usize) -> usize {
        size.min(pegs * (pegs + 1) / 2)
    }

    /// No guess that has the multiset of a secret in `masks` yields more on those secrets.
    #[inline(always)]
    pub(crate) fn ceiling(&self, target: impl Target, masks: &[u32], room: &mut Room) -> usize {
        let numbers = self.list(target, masks, &mut room.numbers);
        let mut ceiling = 0;
        for table in &self.table {
            let sums = sums(target, table, numbers);
            ceiling = ceiling.max(sums.largest(sums.possible).0);
        }
        ceiling as usize
    }

    /// The best yield of those guesses on `secrets`, which are the ones in `masks`; or `least`, if
    /// that is more. `None` if the board has too many pegs.
    #[inline(always)]
    pub(crate) fn best_yield(
        &self,
        target: impl Target,
        engine: &Engine,
        (masks, secrets): (&[u32], &[Packed]),
        least: usize,
        room: &mut Room,
    ) -> Option<usize> {
        if target.pegs() > reached::MOST_PEGS {
            return None;
        }
        let numbers = self.list(target, masks, &mut room.numbers);
        room.spreads.resize(secrets.len(), Spread::default());
        for (colours, &secret) in room.spreads.iter_mut().zip(secrets) {
            *colours = spread(target.simd(), secret).to_array();
        }
        let mut best = least;
        for (word, table) in self.table.iter().enumerate() {
            let sums = sums(target, table, numbers);
            let mut untried = sums.possible;
            while let (ceiling, leaders) = sums.largest(untried)
                && ceiling as usize > best
            {
                let bit = leaders.trailing_zeros() as usize;
                untried ^= 1 << bit;
                let leader = WORD * word + bit;
                let multiset = &self.multisets[leader];
                let matches = &self.matches[leader];
                let matches = numbers.iter().map(|&number| matches[usize::from(number)]);
                let secrets = room.spreads.iter().zip(matches);
                best = best.max(reached::best_yield(
                    target,
                    engine,
                    multiset,
                    secrets,
                    ceiling as usize,
                ));
            }
        }
        Some(best)
    }

    /// The numbers of the secrets in `masks`. A whole group is written each time, and its surplus
    /// overwritten: that is quicker than a branch that cannot be predicted.
    #[inline(always)]
    fn list<'r>(&self, target: impl Target, masks: &[u32], room: &'r mut Vec<u8>) -> &'r [u8] {
        let needed = GROUP * self.numbers.len() + TABLE;
        if room.len() < needed {
            room.resize(needed, 0);
        }
        let (room, mut end) = (&mut room[..], 0);
        let vectors = self.numbers.as_chunks::<{ LANES / GROUP }>().0;
        for (groups, mask) in vectors.iter().zip(masks) {
            for (group, byte) in groups.iter().zip(mask.to_le_bytes()) {
                let places = u8x16::load_array_ref(target.simd(), &PLACES[usize::from(byte)]);
                let group = u8x16::load_array_ref(target.simd(), group);
                let picked = group.swizzle_dyn_within_blocks(places).to_array();
                room[end..end + GROUP].copy_from_slice(&picked[..GROUP]);
                end += byte.count_ones() as usize;
            }
        }
        &room[..end]
    }
}

#[inline(always)]
fn vectors_per_row(pegs: usize) -> usize {
    (pegs + 1).div_ceil(WORDS_PER_VECTOR)
}

#[inline(always)]
fn sums(target: impl Target, table: &[Lanes], numbers: &[u8]) -> Sums<u64> {
    let (simd, pegs) = (target.simd(), target.pegs());
    let width = vectors_per_row(pegs);
    let mut counts = [[splat(simd, 0); Board::MAX_PEGS + 1]; MOST_VECTORS];
    for &number in numbers {
        let row = &table[usize::from(number) * width..][..width];
        let [first, second, third] = &mut counts;
        // Each vector counts as far as its first bucket can split.
        add_one(first, pegs, row[0].load(simd));
        if let Some(lanes) = row.get(1) {
            add_one(second, pegs + 1 - WORDS_PER_VECTOR, lanes.load(simd));
        }
        if let Some(lanes) = row.get(2) {
            add_one(third, pegs + 1 - 2 * WORDS_PER_VECTOR, lanes.load(simd));
        }
    }
    let mut sums = Sums::new(0, pegs);
    sums.add_bucket(bucket::<_, 1>(&counts, pegs));
    sums.add_bucket(bucket::<_, 2>(&counts, pegs));
    sums.add_bucket(bucket::<_, 3>(&counts, pegs));
    sums.add_bucket(bucket::<_, 4>(&counts, pegs));
    sums.add_bucket(bucket::<_, 5>(&counts, pegs));
    sums.add_bucket(bucket::<_, 6>(&counts, pegs));
    sums.add_bucket(bucket::<_, 7>(&counts, pegs));
    sums.add_bucket(bucket::<_, 8>(&counts, pegs));
    sums.add_bucket(bucket::<_, 9>(&counts, pegs));
    sums
}

/// The count of the bucket that splits in so many `WAYS`.
#[inline(always)]
fn bucket<S: Simd, const WAYS: usize>(
    counts: &[[u8x32<S>; Board::MAX_PEGS + 1]; MOST_VECTORS],
    pegs: usize,
) -> [u64; WAYS] {
    let word = (pegs + 1).saturating_sub(WAYS);
    let mut ones = [0; WAYS];
    for (one, count) in ones.iter_mut().zip(&counts[word / WORDS_PER_VECTOR]) {
        *one = u64::from_le_bytes(count.to_array().as_chunks().0[word % WORDS_PER_VECTOR]);
    }
    ones
}
