//! Recurrences that divide, as (n+1)·a(n) = (4n−2)·a(n−1) does.
//!
//! Division modulo 1000 mostly has several answers. So the rule is guessed from the residues, as a
//! short vector of polynomial coefficients, and then run from the first terms in whole numbers of
//! any size.

use super::{Ballot, Expert, Vote};
use crate::exact::term_after;
use crate::expression::Expr;
use crate::history::{History, signed};
use crate::integer::{Int, wrapped};
use crate::lattice::{Solutions, bits, padded};
use crate::statement::Statement;

/// Orders of recurrences, with how many coefficients each of their polynomials has.
const SHAPES: [(usize, usize); 7] = [(1, 2), (1, 3), (1, 4), (2, 2), (2, 3), (3, 2), (4, 2)];
/// Rules are looked for among this many terms.
const YOUTH: usize = 24;
/// The terms grow without end, so a rule is followed only this far.
const LONGEST: usize = 1100;
/// What a term that a rule gives is worth.
const BITS_OF_A_TERM: f32 = 6.0;
const MERIT_SCALE: f32 = 10.0;
/// Few sequences start far below zero, so a first term is read as the one nearest to this.
const USUAL_START: i64 = 400;

struct Search {
    order: usize,
    width: usize,
    /// How many first terms are exceptions.
    skipped: usize,
    solutions: Solutions,
}

struct Rule {
    expression: Expr,
    /// In full, ending with the one predicted.
    terms: Vec<Int>,
    merit: f32,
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
            past.len() > LONGEST || rule.prediction() != past.latest() || !rule.advance()
        });
        if past.len() < YOUTH {
            for search in &mut self.searches {
                search.learn(past);
            }
            let found = self.searches.iter().filter_map(|search| search.rule(past));
            self.rule = found
                .chain(self.rule.take())
                .max_by(|one, other| one.merit.total_cmp(&other.merit));
        }
        ballot.push(
            self.rule
                .as_ref()
                .map(|rule| Vote::by_merit(rule.prediction(), rule.merit, MERIT_SCALE)),
        );
    }

    fn describe(&self, _: usize) -> Vec<Statement> {
        let words = |rule: &Rule| {
            format!(
                "a(n) = {}, before it is wrapped into 1 to 1000",
                rule.expression
            )
        };
        self.rule.iter().map(words).map(Statement::words).collect()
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
        let coefficients = &self.solutions.basis[0][..self.solutions.basis.len()];
        let merit = BITS_OF_A_TERM * past.len().checked_sub(first + 1)? as f32 - bits(coefficients);
        let polynomials: Vec<Vec<i64>> = coefficients.chunks(self.width).map(in_n).collect();
        let start = past.values[..first]
            .iter()
            .map(|&value| (signed(i64::from(value) - USUAL_START) + USUAL_START).into());
        let mut rule = Rule {
            expression: Expr::recurrence(&polynomials)?,
            terms: start.collect(),
            merit,
        };
        for &value in &past.values[first..] {
            if !rule.advance() || rule.prediction() != value {
                return None;
            }
        }
        rule.advance().then_some(rule)
    }
}

/// A polynomial in the index, which is n - 1, as one in n. Both go from the constant up.
fn in_n(in_index: &[i64]) -> Vec<i64> {
    let mut coefficients = in_index.to_vec();
    for done in 0..coefficients.len() {
        for degree in (done + 1..coefficients.len()).rev() {
            coefficients[degree - 1] -= coefficients[degree];
        }
    }
    coefficients
}

impl Rule {
    /// Works out the next term. False if it is no whole number.
    fn advance(&mut self) -> bool {
        let Some(next) = term_after(&self.expression, &self.terms, &[]) else {
            return false;
        };
        self.terms.push(next);
        true
    }

    fn prediction(&self) -> u16 {
        wrapped(&self.terms[self.terms.len() - 1]).residue()
    }
}
