//! Recurrences that divide, as (n+1)·a(n) = (4n−2)·a(n−1) does.
//!
//! Division modulo 1000 mostly has several answers. So the rule is guessed from the residues, as a
//! short vector of polynomial coefficients, and then run from the first terms in whole numbers of
//! any size.

use num_bigint::BigInt;

use super::{Ballot, Expert, Vote};
use crate::history::{History, residue, signed};
use crate::lattice::{Solutions, Vector, bits, padded};

/// Orders of recurrences, with how many coefficients each of their polynomials has.
const SHAPES: [(usize, usize); 7] = [(1, 2), (1, 3), (1, 4), (2, 2), (2, 3), (3, 2), (4, 2)];
/// Rules are looked for among this many terms.
const YOUTH: usize = 24;
/// The terms grow without end, so a rule is followed only this far.
const LONGEST: usize = 1100;

struct Search {
    order: usize,
    width: usize,
    /// How many first terms are exceptions.
    skipped: usize,
    solutions: Solutions,
}

struct Rule {
    /// The polynomials by which a(n), a(n−1), ... add up to 0, each from its constant on.
    polynomials: Vec<Vec<i64>>,
    /// The latest terms in full, ending with the one predicted.
    terms: Vec<BigInt>,
    confidence: f32,
}

pub(super) struct Holonomic {
    searches: Vec<Search>,
    rule: Option<Rule>,
}

impl Default for Holonomic {
    fn default() -> Self {
        let searches = SHAPES.into_iter().flat_map(|(order, width)| {
            [0, 1].map(|skipped| Search {
                order,
                width,
                skipped,
                solutions: Solutions::new((order + 1) * width),
            })
        });
        Self {
            searches: searches.collect(),
            rule: None,
        }
    }
}

impl Expert for Holonomic {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        self.rule.take_if(|rule| {
            past.len() > LONGEST
                || rule.prediction() != past.latest()
                || rule.advance(past.len()).is_none()
        });
        if past.len() < YOUTH {
            self.searches
                .iter_mut()
                .for_each(|search| search.learn(past));
            let found = self.searches.iter().filter_map(|search| search.rule(past));
            self.rule = found
                .chain(self.rule.take())
                .max_by(|one, other| one.confidence.total_cmp(&other.confidence));
        }
        ballot.push(
            self.rule
                .as_ref()
                .map(|rule| Vote::new(rule.prediction(), rule.confidence)),
        );
    }

    fn describe(&self, _: usize) -> Option<String> {
        self.rule.as_ref().map(|_| {
            "it follows a recurrence whose coefficients are ratios of polynomials in n".into()
        })
    }
}

impl Search {
    fn learn(&mut self, past: &History) {
        let index = past.len() - 1;
        if index >= self.skipped + self.order {
            let powers = |term: i64| {
                (0..self.width as u32).map(move |power| term * (index as i64).pow(power))
            };
            let features = padded((1..=self.order + 1).flat_map(|lag| powers(past.back(lag))));
            self.solutions.require(&features, 0);
        }
    }

    /// The shortest rule, if it gives the whole sequence in whole numbers.
    fn rule(&self, past: &History) -> Option<Rule> {
        let first = self.skipped + self.order;
        let coefficients: &Vector = &self.solutions.basis[0];
        let coefficients = &coefficients[..self.solutions.basis.len()];
        let merit = 6.0 * past.len().checked_sub(first + 1)? as f32 - bits(coefficients);
        let mut rule = Rule {
            polynomials: coefficients
                .chunks(self.width)
                .map(<[i64]>::to_vec)
                .collect(),
            // Few sequences start far below zero.
            terms: (self.skipped..first)
                .map(|index| (signed(past.at(index as i64) - 400) + 400).into())
                .collect(),
            confidence: 0.5 + 0.5 * merit / (merit.abs() + 10.0),
        };
        for index in first..past.len() {
            rule.advance(index)
                .filter(|()| rule.prediction() == past.values[index])?;
        }
        rule.advance(past.len()).map(|()| rule)
    }
}

impl Rule {
    /// Works out the term at `index`, if it is a whole number.
    fn advance(&mut self, index: usize) -> Option<()> {
        let at_index = |polynomial: &Vec<i64>| {
            polynomial
                .iter()
                .rev()
                .fold(0, |sum, part| sum * index as i64 + part)
        };
        let divisor = Some(-at_index(&self.polynomials[0])).filter(|&divisor| divisor != 0)?;
        let earlier = self.terms.iter().rev().zip(&self.polynomials[1..]);
        let sum: BigInt = earlier
            .map(|(term, polynomial)| term * at_index(polynomial))
            .sum();
        let next = Some(&sum / divisor).filter(|next| next * divisor == sum)?;
        self.terms.remove(0);
        self.terms.push(next);
        Some(())
    }

    fn prediction(&self) -> u16 {
        self.terms
            .last()
            .and_then(|term| i64::try_from(term % 1000).ok())
            .map_or(0, residue)
    }
}
