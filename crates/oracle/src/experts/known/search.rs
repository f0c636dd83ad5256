//! Looks through the catalogue for a stretch whose differences are proportional to the latest ones,
//! or whose values decide them. Evidence and doubt are counted roughly in bits.

use crate::arithmetic::gcd;
use crate::catalogue::CATALOGUE;
use crate::history::{History, residue};
use crate::modulus::{MODULUS, RESIDUES};

/// How far back a match is checked, and a new follower taught.
pub(super) const WINDOW: usize = 64;
/// The orders of differences, of the sequence and of the entry, that are compared.
const ORDERS: [(usize, usize); 4] = [(1, 1), (2, 2), (2, 1), (1, 2)];
/// Each stride, with the offsets that are always tried.
const NEAR: [(i64, std::ops::Range<i64>); 4] =
    [(1, -2..FAR.start), (2, 0..4), (3, 0..5), (4, 0..5)];
const FAR: std::ops::Range<i64> = 6..1100;
const LEAST_EVIDENCE_FROM_AFAR: f32 = 12.0;

const DOUBT_OF_A_STRIDE: f32 = 2.0;
const DOUBT_OF_AN_OFFSETS_BIT: f32 = 1.2;
/// The likeliest entries come first.
const DOUBT_OF_AN_ENTRY: f32 = 0.01;
const DOUBT_OF_A_RENAMING: f32 = 3.0;
const EVIDENCE_OF_NO_SCALING: f32 = 3.0;
const EVIDENCE_OF_NO_EXCEPTION: f32 = 2.0;
/// Numbers that share factors with 1000 are proportional to many others by chance.
const WORTH_OF_A_LIKELY_PROPORTION: f32 = 0.3;
/// The pivot is one of so many latest differences.
const LATEST_PIVOTS: usize = 16;
const LEAST_SHARE: f32 = 0.05;

/// Term i of the sequence goes with term `stride × i + offset` of the entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Alignment {
    pub(super) entry: usize,
    pub(super) stride: i64,
    pub(super) offset: i64,
}

impl Alignment {
    pub(super) fn term(self, index: i64) -> Option<u16> {
        CATALOGUE[self.entry]
            .terms
            .get((self.stride * index + self.offset) as usize)
            .copied()
    }

    fn doubt(self) -> f32 {
        DOUBT_OF_A_STRIDE * (self.stride - 1) as f32
            + DOUBT_OF_AN_OFFSETS_BIT * (self.offset.abs().max(1) as f32).log2()
            + DOUBT_OF_AN_ENTRY * self.entry as f32
    }
}

/// The likeliest first.
pub(super) fn search(past: &History, is_wide: bool) -> impl Iterator<Item = Alignment> {
    let last = past.len() as i64 - 1;
    let differences = [1, 2].map(|order| Differences::new(past, order));
    let mut found: Vec<(f32, Alignment)> = Vec::new();
    let mut renaming = Renaming {
        seen: vec![(0, 0); RESIDUES],
        test: 0,
    };
    for (entry, known) in CATALOGUE.iter().enumerate() {
        let near = NEAR.into_iter().flat_map(|(stride, offsets)| {
            offsets.map(move |offset| Alignment {
                entry,
                stride,
                offset,
            })
        });
        for alignment in near {
            let Alignment { stride, offset, .. } = alignment;
            let by_order = ORDERS.map(|(own, theirs)| {
                differences[own - 1].evidence(&known.terms, stride, stride * last + offset, theirs)
            });
            let by_renaming = if stride == 1 {
                renaming.evidence(past, alignment)
            } else {
                0.0
            };
            let evidence = by_order.into_iter().fold(by_renaming, f32::max);
            if evidence > 0.0 {
                found.push((evidence - alignment.doubt(), alignment));
            }
        }
        for offset in
            FAR.take_while(|offset| is_wide && offset + last + 1 < known.terms.len() as i64)
        {
            let evidence = differences[0].evidence(&known.terms, 1, last + offset, 1);
            if evidence > LEAST_EVIDENCE_FROM_AFAR {
                let alignment = Alignment {
                    entry,
                    stride: 1,
                    offset,
                };
                found.push((evidence - alignment.doubt(), alignment));
            }
        }
    }
    found.sort_by(|one, other| other.0.total_cmp(&one.0).then(one.1.cmp(&other.1)));
    found.into_iter().map(|(_, alignment)| alignment)
}

/// The latest differences of some order, the newest first.
struct Differences {
    values: Vec<i64>,
    /// What it is worth to account for each.
    bits: Vec<f32>,
    /// A recent one with few factors of 1000, against which the others are compared.
    pivot: usize,
}

/// The first or the second difference that ends at `term(0)`.
fn difference(order: usize, term: impl Fn(usize) -> Option<i64>) -> Option<i64> {
    Some(if order == 2 {
        term(0)? - 2 * term(1)? + term(2)?
    } else {
        term(0)? - term(1)?
    })
}

impl Differences {
    fn new(past: &History, order: usize) -> Self {
        let lags = 1..=past.len().saturating_sub(order).min(WINDOW);
        let differences =
            lags.filter_map(|lag| difference(order, |back| Some(past.back(lag + back))));
        let values: Vec<i64> = differences
            .map(|difference| residue(difference).into())
            .collect();
        let bits = |value: &i64| {
            (values.len() as f32 / values.iter().filter(|&other| other == value).count() as f32)
                .log2()
        };
        let pivot = (0..values.len().min(LATEST_PIVOTS))
            .min_by_key(|&index| gcd(values[index], MODULUS))
            .unwrap_or(0);
        Self {
            bits: values.iter().map(bits).collect(),
            pivot,
            values,
        }
    }

    /// How much of these is proportional to the differences of `order` in `terms`, going back from `end`.
    fn evidence(&self, terms: &[u16], stride: i64, end: i64, order: usize) -> f32 {
        let theirs = |index: usize| {
            difference(order, |back| {
                Some((*terms.get((end - stride * (index + back) as i64) as usize)?).into())
            })
        };
        let pivots = theirs(self.pivot).zip(self.values.get(self.pivot));
        let Some((their_pivot, &own_pivot)) =
            pivots.filter(|&(theirs, &own)| theirs != 0 && own != 0)
        else {
            return 0.0;
        };
        let is_proportional = |&(index, &own): &(usize, &i64)| {
            theirs(index).is_some_and(|theirs| {
                (own * their_pivot - theirs * own_pivot) % MODULUS == 0 && (theirs != 0 || own == 0)
            })
        };
        let length = self
            .values
            .iter()
            .enumerate()
            .take_while(is_proportional)
            .count();
        if length < 2 {
            return 0.0;
        }
        let is_same = (their_pivot - own_pivot) % MODULUS == 0;
        let is_telling = is_same || gcd(their_pivot, MODULUS) <= gcd(own_pivot, MODULUS);
        let mut evidence: f32 = self.bits[..length].iter().sum();
        if !is_telling {
            evidence *= WORTH_OF_A_LIKELY_PROPORTION;
        }
        if is_same {
            evidence += EVIDENCE_OF_NO_SCALING;
        }
        if length == self.values.len() {
            evidence += EVIDENCE_OF_NO_EXCEPTION;
        }
        evidence
    }
}

/// Tests whether an entry's values decide the sequence's.
struct Renaming {
    /// For each value of the entry: the test in which it was last seen, and what came with it.
    seen: Vec<(u32, u16)>,
    test: u32,
}

impl Renaming {
    fn evidence(&mut self, past: &History, alignment: Alignment) -> f32 {
        self.test += 1;
        let mut evidence = 0.0;
        for (index, &value) in past.values.iter().enumerate().rev().take(WINDOW) {
            let Some(term) = alignment.term(index as i64) else {
                break;
            };
            match std::mem::replace(&mut self.seen[usize::from(term)], (self.test, value)) {
                (test, _) if test != self.test => {}
                (_, before) if before == value => {
                    evidence -= past.share(value).max(LEAST_SHARE).log2()
                }
                _ => break,
            }
        }
        evidence - DOUBT_OF_A_RENAMING
    }
}
