//! Rules modulo some number other than 1000, which is found from the values.
//!
//! If each value is a linear function of k features modulo m, then m divides the determinant of any
//! k + 1 rows of features and value, and so divides those determinants' greatest common divisor.

mod algebra;

use dashu_int::ops::Gcd;

use self::algebra::{determinant, solve};
use super::{Ballot, Expert, Vote};
use crate::expression::{Expr, Operator, Scope, Terms};
use crate::history::{History, residue};
use crate::integer::Int;
use crate::modulus::MODULUS;
use crate::statement::Statement;
use crate::team::Score;

const DETERMINANTS: usize = 4;
/// Past this, most stretches have a value that was wrapped a second time.
const LARGEST_MODULUS: i64 = 1100;
/// After its youth, a sequence is searched only every so many turns.
const YOUTH: usize = 48;
const TURNS_BETWEEN_SEARCHES: usize = 13;
/// The modulus is at least the highest of so many values.
const REMEMBERED: usize = 100;
const LONGEST_LAG: usize = 5;
/// A coefficient this near the modulus is written as a negative one.
const SMALL: i64 = 10;

/// What may be added up, besides a constant. The simplest come first.
static FORMS: [Terms; 17] = [
    Terms::new(&["a(n-1)"]),
    Terms::new(&["n", "n^2"]),
    Terms::new(&["a(n-1)", "a(n-2)"]),
    Terms::new(&["a(n-1)", "n"]),
    Terms::new(&["a(n-1)^2", "a(n-1)"]),
    Terms::new(&["n", "n^2", "n^3"]),
    Terms::new(&["a(n-1)", "a(n-2)", "a(n-3)"]),
    Terms::new(&["a(n-1)*a(n-2)", "a(n-1)", "a(n-2)"]),
    Terms::new(&["n", "n^2", "n^3", "n^4"]),
    Terms::new(&["a(n-1)", "a(n-2)", "a(n-3)", "a(n-4)"]),
    Terms::new(&["a(n-1)^2", "a(n-1)", "a(n-2)", "n"]),
    Terms::new(&["n*a(n-1)", "a(n-1)", "n", "n^2"]),
    Terms::new(&["a(n-1)^3", "a(n-1)^2", "a(n-1)", "n"]),
    Terms::new(&["a(n-1)", "a(n-2)", "a(n-3)", "a(n-4)", "a(n-5)"]),
    Terms::new(&[
        "a(n-1)*a(n-2)",
        "a(n-1)^2",
        "a(n-2)^2",
        "a(n-1)",
        "a(n-2)",
        "n",
    ]),
    Terms::new(&[
        "digitsum(a(n-1))",
        "reverse(a(n-1))",
        "digitproduct(a(n-1))",
        "a(n-1)",
        "n",
    ]),
    Terms::new(&[
        "xor(a(n-1), a(n-2))",
        "xor(a(n-1), n)",
        "xor(a(n-1), n - 1)",
        "a(n-1)",
        "a(n-2)",
    ]),
];

struct Recurrence {
    terms: &'static [Expr],
    coefficients: Vec<i64>,
    constant: i64,
    modulus: i64,
}

#[derive(Default)]
pub(super) struct Moduli {
    recurrence: Option<Recurrence>,
    /// The values before they were wrapped into 1 to 1000, as far as that is known.
    states: Vec<i64>,
    expected: Option<i64>,
    score: Score,
    /// Whether remainders count from 0, which shows as 1000, and not from 1.
    has_seen_zero: bool,
}

impl Expert for Moduli {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        let foreseen = self
            .expected
            .filter(|&state| residue(state) == past.latest());
        self.score.update(foreseen.is_some(), past.surprise);
        let state = foreseen.unwrap_or_else(|| self.read(past));
        self.states.push(state);
        let is_due = past.len() < YOUTH || past.len().is_multiple_of(TURNS_BETWEEN_SEARCHES);
        if foreseen.is_none() && past.missed_in_last(2) > 0 && is_due {
            let found = FORMS
                .iter()
                .find_map(|terms| Recurrence::find(terms.all(), &self.states));
            self.recurrence = found.or(self.recurrence.take());
        }
        let least = self.least_remainder();
        self.expected = self
            .recurrence
            .as_ref()
            .map(|rule| (rule.after(&self.states) - least).rem_euclid(rule.modulus) + least);
        ballot.push(
            self.expected
                .map(|state| Vote::new(residue(state), self.score.confidence())),
        );
    }

    fn describe(&self, _: usize) -> Vec<Statement> {
        let Some(recurrence) = &self.recurrence else {
            return Vec::new();
        };
        let sum = recurrence.sum();
        let modulus = recurrence.modulus;
        let least = self.least_remainder();
        let words = Statement::words(format!("a(n) = {sum} mod {modulus}"));
        let with_zeros = |part| match part {
            Expr::Lookup(..) if self.has_seen_zero => {
                part.join(Operator::Remainder, Expr::number(MODULUS))
            }
            other => other,
        };
        let formula = sum
            .map(&with_zeros)
            .plus(-least)
            .join(Operator::Remainder, Expr::number(modulus))
            .plus(least);
        let wrapped = |rule| {
            if modulus > MODULUS {
                format!("{rule}, before it is wrapped into 1 to 1000")
            } else {
                rule
            }
        };
        let words = words.within(wrapped);
        vec![words.clone().with_formula(formula), words]
    }
}

impl Moduli {
    /// The latest state, if it was not foreseen.
    fn read(&mut self, past: &History) -> i64 {
        const FAR_BELOW: i64 = 900;
        let is_zero_likely = match &self.recurrence {
            Some(recurrence) => self.expected == Some(recurrence.modulus) || self.has_seen_zero,
            None => highest(&self.states) < FAR_BELOW,
        };
        let is_zero = past.latest() == 0 && is_zero_likely;
        self.has_seen_zero |= is_zero;
        if is_zero { 0 } else { past.number(1) }
    }

    fn least_remainder(&self) -> i64 {
        i64::from(!self.has_seen_zero)
    }
}

fn highest(states: &[i64]) -> i64 {
    states
        .iter()
        .rev()
        .take(REMEMBERED)
        .copied()
        .max()
        .unwrap_or(0)
}

/// The values of `terms` for the state after `known`.
fn features(terms: &[Expr], known: &[i64]) -> impl Iterator<Item = i64> {
    terms.iter().map(|term| {
        let lookup =
            |_, [place, _]: [i64; 2]| known.get((place - 1) as usize).copied().unwrap_or(0);
        term.wrapped_value(&Scope {
            variables: &[('n', known.len() as i64 + 1)],
            lookup: &lookup,
        })
    })
}

impl Recurrence {
    fn after(&self, known: &[i64]) -> i64 {
        let products = features(self.terms, known)
            .zip(&self.coefficients)
            .map(|(feature, coefficient)| feature % self.modulus * coefficient);
        self.constant + products.sum::<i64>()
    }

    fn sum(&self) -> Expr {
        let is_negative = |value: i64| value > (self.modulus - SMALL).max(self.modulus / 2);
        let coefficients = self.coefficients.iter().map(|&value| {
            if is_negative(value) {
                value - self.modulus
            } else {
                value
            }
        });
        Expr::sum(coefficients.map(Int::from).zip(self.terms.iter().cloned())).plus(self.constant)
    }

    fn find(terms: &'static [Expr], states: &[i64]) -> Option<Self> {
        let unknowns = terms.len();
        let first = states
            .len()
            .checked_sub(unknowns + DETERMINANTS + 1)
            .filter(|&first| first >= unknowns.min(LONGEST_LAG) - 1)?;
        let rows: Vec<Vec<i64>> = (first..states.len())
            .map(|place| {
                features(terms, &states[..place])
                    .chain([states[place]])
                    .collect()
            })
            .collect();
        // Differences between neighbouring rows are free of the constant.
        let difference = |pair: &[Vec<i64>]| {
            pair[1]
                .iter()
                .zip(&pair[0])
                .map(|(new, old)| new - old)
                .collect()
        };
        let rows: Vec<Vec<i64>> = rows.windows(2).map(difference).collect();
        let highest = highest(states);
        let multiple = common_divisor(&rows, highest)?;
        // A modulus far above every value seen is unlikely.
        let moduli = highest.max(2)..=LARGEST_MODULUS.min(2 * highest + 1);
        moduli
            .filter(|&modulus| modulus != MODULUS && &multiple % modulus == 0)
            .find_map(|modulus| {
                let without_constant = Self {
                    terms,
                    coefficients: solve(&rows, modulus)?,
                    constant: 0,
                    modulus,
                };
                let (last, earlier) = states.split_last()?;
                Some(Self {
                    constant: (last - without_constant.after(earlier)).rem_euclid(modulus),
                    ..without_constant
                })
            })
    }
}

/// Of the determinants of each square of `rows`, unless it is under `least`, or is 0.
fn common_divisor(rows: &[Vec<i64>], least: i64) -> Option<Int> {
    let mut determinants = rows
        .windows(rows[0].len())
        .map(determinant)
        .filter(|determinant| !determinant.is_zero());
    let first = determinants.next()?;
    determinants.try_fold(first, |common, next| {
        Some(Int::from(common.gcd(next))).filter(|common| *common >= least.into())
    })
}
