//! A large set of secrets, laid out for its scan.

use rustc_hash::FxHashMap;

use crate::Board;
use crate::engine::buckets::{Group, ONE_SECRET};
use crate::engine::multisets::{FEATURES, Features, NO_FEATURE, feature};
use crate::engine::packed::{self, Packed};
use crate::engine::palette::Palette;
use crate::engine::vectors::TABLE;

/// Secrets are copied so many at a time, so their lists have room for that many more.
pub(super) const COPIED: usize = 8;
/// A group's size is written in digits of so many bits, and each digit is counted in a [`Run`].
const DIGIT_BITS: u32 = 5;

/// Where the secrets of one multiset are in [`LargeSet::by_multiset`].
pub(super) struct Span {
    /// A bit for each numbered feature.
    pub(super) features: u128,
    pub(super) start: u32,
    pub(super) length: u32,
}

/// Groups whose weights add up within a byte.
pub(super) struct Run {
    /// Where they end in [`LargeSet::groups`].
    pub(super) end: usize,
    pub(super) total: u8,
    /// One unit of weight stands for two to this power of secrets.
    pub(super) shift: u32,
}

#[derive(Default)]
pub(super) struct LargeSet {
    pub(super) size: usize,
    pub(super) by_multiset: Vec<Packed>,
    pub(super) spans: Vec<Span>,
    pub(super) groups: Vec<Group>,
    pub(super) runs: Vec<Run>,
    /// For each place, a bit for each colour that some secret has there.
    pub(super) colours_at: [u16; Board::MAX_PEGS],
    /// For each place and colour, how many secrets have it, in steps of `hits_step` rounded up.
    pub(super) frequencies: [[u8; TABLE]; Board::MAX_PEGS],
    pub(super) hits_step: u32,
    /// For each numbered feature, the most hits that its peg can add to a guess.
    most_hits: Vec<u32>,
    span_of_tally: FxHashMap<u64, u32>,
    span_of_secret: Vec<u32>,
}

impl LargeSet {
    /// Takes in `secrets`, and returns the colours worth guessing.
    pub(super) fn fill(&mut self, board: Board, secrets: &[Packed]) -> Palette {
        self.size = secrets.len();
        let palette = self.count_colours(board, secrets);
        self.sort_by_multiset(board.pegs(), secrets);
        let features: Vec<Features> = self
            .spans
            .iter()
            .map(|span| palette.features(self.by_multiset[span.start as usize], board.pegs()))
            .collect();
        for (span, features) in self.spans.iter_mut().zip(&features) {
            span.features = feature_bits(features);
        }
        self.make_runs(&features);
        palette
    }

    fn count_colours(&mut self, board: Board, secrets: &[Packed]) -> Palette {
        let mut frequencies = [[0u32; TABLE]; Board::MAX_PEGS];
        let frequencies = &mut frequencies[..board.pegs()];
        for &secret in secrets {
            for (place, row) in frequencies.iter_mut().enumerate() {
                row[packed::colour_at(secret, place)] += 1;
            }
        }
        let largest = |row: &[u32; TABLE]| row.iter().copied().fold(0, u32::max);
        // Each place is rounded up, and the sum should still fit in a byte.
        let room = u32::from(u8::MAX) - board.pegs() as u32;
        self.hits_step = frequencies.iter().map(largest).sum::<u32>().div_ceil(room);
        self.colours_at = Default::default();
        for (place, row) in frequencies.iter().enumerate() {
            for (colour, &count) in row[..board.colours()].iter().enumerate() {
                self.frequencies[place][colour] = count.div_ceil(self.hits_step) as u8;
                self.colours_at[place] |= u16::from(count > 0) << colour;
            }
        }
        let palette = Palette::new(board, self.colours_at.iter().fold(0, |any, at| any | at));
        // The k-th peg of a colour adds at most that colour's k-th largest frequency.
        self.most_hits.resize(FEATURES, 0);
        for (number, &colour) in palette.colours[..palette.len()].iter().enumerate() {
            let mut own = [0; Board::MAX_PEGS];
            for (count, row) in own.iter_mut().zip(&*frequencies) {
                *count = row[usize::from(colour)];
            }
            own.sort_unstable();
            for (times, &count) in own.iter().rev().enumerate() {
                self.most_hits[feature(number, times)] = count;
            }
        }
        palette
    }

    fn sort_by_multiset(&mut self, pegs: usize, secrets: &[Packed]) {
        self.spans.clear();
        self.span_of_secret.clear();
        self.span_of_tally.clear();
        // Clearing takes as long as the largest set so far made the table.
        self.span_of_tally.shrink_to(2 * secrets.len());
        for &secret in secrets {
            let next = self.spans.len() as u32;
            let tally = packed::tally(secret, pegs);
            let span = *self.span_of_tally.entry(tally).or_insert(next);
            if span == next {
                self.spans.push(Span {
                    features: 0,
                    start: 0,
                    length: 0,
                });
            }
            self.spans[span as usize].length += 1;
            self.span_of_secret.push(span);
        }
        // Each span is filled from its end.
        let mut end = 0;
        for span in &mut self.spans {
            end += span.length;
            span.start = end;
        }
        self.by_multiset.resize(secrets.len() + COPIED, 0);
        for (&secret, &span) in secrets.iter().zip(&self.span_of_secret).rev() {
            let start = &mut self.spans[span as usize].start;
            *start -= 1;
            self.by_multiset[*start as usize] = secret;
        }
    }

    fn make_runs(&mut self, features: &[Features]) {
        self.groups.clear();
        self.runs.clear();
        let longest = self.spans.iter().map(|span| span.length).fold(1, u32::max);
        let digit_bits = if self.size <= u8::MAX.into() {
            u8::BITS
        } else {
            DIGIT_BITS
        };
        let digit_mask = u8::MAX >> (u8::BITS - digit_bits);
        for shift in (0..=longest.ilog2()).step_by(digit_bits as usize) {
            for (span, &features) in self.spans.iter().zip(features) {
                let digit = (span.length >> shift) as u8 & digit_mask;
                if digit == 0 {
                    continue;
                }
                let weight = u32::from(digit) * ONE_SECRET;
                self.groups.push(Group { features, weight });
                let end = self.groups.len();
                match self.runs.last_mut() {
                    Some(run) if run.shift == shift && run.total <= u8::MAX - digit => {
                        run.end = end;
                        run.total += digit;
                    }
                    _ => self.runs.push(Run {
                        end,
                        total: digit,
                        shift,
                    }),
                }
            }
        }
    }

    /// No arrangement of a multiset with these numbered features has more hits.
    #[inline(always)]
    pub(super) fn most_hits(&self, features: &Features, pegs: usize) -> u32 {
        let of_feature = |&feature: &u8| self.most_hits[usize::from(feature)];
        features[..pegs].iter().map(of_feature).sum()
    }
}

#[inline(always)]
pub(super) fn feature_bits(features: &Features) -> u128 {
    let all = features.iter().fold(0, |set, &feature| set | 1 << feature);
    all & !(1 << NO_FEATURE)
}
