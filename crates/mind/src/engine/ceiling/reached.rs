//! The best yield that any arrangement of one multiset reaches, 32 arrangements at a time.
//!
//! Each bucket has a byte in each lane, with a bit for each number of exact matches that has come.
//! The yield is the number of bits. Nothing here branches on a secret.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x32, u32x8};

use crate::engine::Engine;
use crate::engine::multisets::{Multiset, filled};
use crate::engine::vectors::{
    LANES, Lanes, Spread, TABLE, Table, Target, first_lanes, splat, where_equal,
};

/// With more pegs, a bucket's bits do not fit in a byte.
pub(super) const MOST_PEGS: usize = 7;
const BITS_IN_NIBBLE: [u8; TABLE] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/// `secrets` gives each secret with its number of matches. It may stop at `enough`.
#[inline(always)]
pub(super) fn best_yield<'s>(
    target: impl Target,
    engine: &Engine,
    multiset: &Multiset,
    secrets: impl Iterator<Item = (&'s Spread, u8)> + Clone,
    enough: usize,
) -> usize {
    let (simd, pegs) = (target.simd(), target.pegs());
    let bit_of_exact = Table::new(simd, &bits_of_exact(pegs));
    let bits_in_nibble = Table::new(simd, &BITS_IN_NIBBLE);
    let colours = Table::new(simd, &multiset.palette);
    let shape = engine.catalogue.shape(multiset);
    let mut best = 0;
    for (slots, arrangements) in shape.blocks.iter().zip(shape.arrangements.chunks(LANES)) {
        let guesses = filled(target, slots, colours);
        let mut buckets = [Lanes::ZERO; MOST_PEGS + 1];
        for (secret, matches) in secrets.clone() {
            let mut exact = splat(simd, 0);
            for (&guessed, &colour) in guesses[..pegs].iter().zip(secret) {
                exact -= where_equal(guessed, u32x8::splat(simd, colour).to_bytes());
            }
            let bucket = &mut buckets[usize::from(matches) % (MOST_PEGS + 1)];
            *bucket = Lanes::of(bucket.load(simd) | bit_of_exact.get(exact));
        }
        let mut yields = splat(simd, 0);
        for bucket in buckets.iter().take(pegs + 1) {
            let bits = bucket.load(simd);
            yields += bits_in_nibble.get(bits & 0xf) + bits_in_nibble.get(bits >> 4);
        }
        let is_used = mask8x32::from_bitmask(simd, first_lanes(arrangements.len()).into());
        best = best.max(is_used.select(yields, splat(simd, 0)).reduce_max().into());
        if best >= enough {
            break;
        }
    }
    best
}

/// The win counts twice, and takes the bit of all but one peg exact, which its bucket cannot have.
#[inline(always)]
fn bits_of_exact(pegs: usize) -> [u8; TABLE] {
    let mut bits = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    bits[pegs] |= bits[pegs - 1];
    bits
}
