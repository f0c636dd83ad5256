//! A small set of secrets, laid out for its scan.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u32x8};

use super::MOST_SECRETS;
use crate::Board;
use crate::engine::buckets::{Group, ONE_SECRET};
use crate::engine::columns::{Columns, Guess};
use crate::engine::criterion::Costs;
use crate::engine::multisets::{FEATURES, Features};
use crate::engine::packed::{self, PARTS, Packed};
use crate::engine::palette::Palette;
use crate::engine::vectors::{LANES, Lanes, Spread, TABLE, Target, bits, lanes_with, spread};

pub(super) struct SmallSet {
    pub(super) size: usize,
    /// The places at which the secrets are not all alike, a bit each. The others add the same to
    /// every secret's exact matches, and are left out from here on.
    pub(super) varying: u8,
    columns: [Columns; MOST_SECRETS / LANES],
    /// Of each secret, with no colour at the places that do not vary.
    pub(super) colours: [Spread; MOST_SECRETS],
    /// For each place and colour, how many secrets have it.
    pub(super) frequencies: [[u8; TABLE]; Board::MAX_PEGS],
    /// For each numbered feature, the most hits that its peg can add to a guess.
    most_hits: [u8; FEATURES],
    pub(super) groups: Vec<Group>,
}

impl Default for SmallSet {
    fn default() -> Self {
        Self {
            size: 0,
            varying: 0,
            columns: Default::default(),
            colours: [[0; _]; _],
            frequencies: Default::default(),
            most_hits: [0; _],
            groups: Vec::new(),
        }
    }
}

impl SmallSet {
    /// Takes in enough of `secrets` to score guesses, and returns the colours that are not idle.
    #[inline(always)]
    pub(super) fn fill(&mut self, target: impl Target, secrets: &[Packed]) -> u16 {
        let differences = secrets
            .iter()
            .fold(0, |any, code| any | (code ^ secrets[0]));
        let mut active = 0;
        self.size = secrets.len();
        self.varying = 0;
        for place in 0..target.pegs() {
            if packed::colour_at(differences, place) != 0 {
                self.varying |= 1 << place;
                for &secret in secrets {
                    active |= 1 << packed::colour_at(secret, place);
                }
            }
        }
        for (columns, secrets) in self.columns.iter_mut().zip(secrets.chunks(LANES)) {
            columns.fill(target, secrets, active);
        }
        active
    }

    /// Adds what it takes to look through all the other guesses.
    #[inline(always)]
    pub(super) fn index(&mut self, target: impl Target, secrets: &[Packed], palette: &Palette) {
        self.spread_colours(target, secrets);
        self.count_colours(target, secrets, palette);
        self.group(target.pegs(), secrets, palette);
    }

    #[inline(always)]
    fn spread_colours(&mut self, target: impl Target, secrets: &[Packed]) {
        let simd = target.simd();
        let no_colour = u32x8::from_fn(simd, |place| match self.varying >> place & 1 {
            0 => u32::MAX,
            _ => 0,
        });
        for (colours, &secret) in self.colours.iter_mut().zip(secrets) {
            *colours = (spread(simd, secret) | no_colour).to_array();
        }
    }

    /// The k-th peg of a colour adds at most that colour's k-th largest frequency. So the places
    /// are sorted by frequency, for all the colours at once.
    #[inline(always)]
    fn count_colours(&mut self, target: impl Target, secrets: &[Packed], palette: &Palette) {
        let simd = target.simd();
        self.frequencies = Default::default();
        for place in bits(self.varying) {
            for &secret in secrets {
                self.frequencies[place][packed::colour_at(secret, place)] += 1;
            }
        }
        let numbered = u8x16::load_array_ref(simd, &palette.colours);
        let mut sorted = [numbered; Board::MAX_PEGS];
        for place in 0..target.pegs() {
            let mut next = u8x16::load_array_ref(simd, &self.frequencies[place])
                .swizzle_dyn_within_blocks(numbered);
            for larger in &mut sorted[..place] {
                (*larger, next) = (larger.max(next), larger.min(next));
            }
            sorted[place] = next;
        }
        let rows = self.most_hits.as_chunks_mut().0;
        for (row, frequencies) in rows.iter_mut().zip(&sorted[..target.pegs()]) {
            frequencies.store_array(row);
        }
    }

    #[inline(always)]
    fn group(&mut self, pegs: usize, secrets: &[Packed], palette: &Palette) {
        let mut tallies = [0; MOST_SECRETS];
        self.groups.clear();
        for &secret in secrets {
            let tally = packed::tally(secret, pegs);
            let known = &tallies[..self.groups.len()];
            match known.iter().position(|&other| other == tally) {
                Some(index) => self.groups[index].weight += ONE_SECRET,
                None => {
                    tallies[self.groups.len()] = tally;
                    self.groups.push(Group {
                        features: palette.features(secret, pegs),
                        weight: ONE_SECRET,
                    });
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn columns(&self) -> &[Columns] {
        &self.columns[..self.size.div_ceil(LANES)]
    }

    /// No arrangement of a multiset with these numbered features has more hits.
    #[inline(always)]
    pub(super) fn most_hits(&self, features: &Features, pegs: usize) -> u32 {
        let of_feature = |&feature: &u8| u32::from(self.most_hits[usize::from(feature) % FEATURES]);
        features[..pegs].iter().map(of_feature).sum()
    }

    /// For each number of matches with these features, a bit for each secret that has it.
    #[inline(always)]
    pub(super) fn buckets(&self, target: impl Target, features: &Features) -> [u64; packed::SIDE] {
        let mut buckets = [0; packed::SIDE];
        let existing = u64::MAX >> (MOST_SECRETS - self.size);
        for (index, columns) in self.columns().iter().enumerate() {
            let matches = columns.matches(target, features);
            for (bucket, members) in buckets[..target.pegs() + 1].iter_mut().enumerate().skip(1) {
                let lanes = u64::from(lanes_with(matches, bucket as u8));
                *members |= (lanes << (LANES * index)) & existing;
            }
        }
        buckets
    }

    /// The exact cost of the split that `guess` makes.
    #[inline(always)]
    pub(super) fn cost(&self, target: impl Target, costs: &Costs, guess: Packed) -> u64 {
        let guess = Guess::new(guess, target.pegs());
        let mut sizes = [0u8; PARTS];
        let mut cost = 0;
        for (index, columns) in self.columns().iter().enumerate() {
            let parts = Lanes::of(columns.parts(target, &guess));
            for &part in parts.0.iter().take(self.size - LANES * index) {
                let size = &mut sizes[usize::from(part)];
                cost = costs.after_growing(cost, usize::from(*size));
                *size += 1;
            }
        }
        cost
    }
}
