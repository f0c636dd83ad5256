//! Recurrences modulo some number other than 1000, which is found from the values.
//!
//! If each value is a linear function of k features modulo m, then m divides the determinant of any
//! k + 1 rows of features and value, and so divides those determinants' greatest common divisor.

use super::{Ballot, Expert, Vote};
use crate::arithmetic::gcd;
use crate::history::{History, residue};
use crate::team::{Score, formula};

/// How many determinants are taken.
const DETERMINANTS: usize = 5;
const LARGEST_MODULUS: i64 = 1009;

/// A term's name, and its value from the earlier values `a(1)`, `a(2)`, ...
type Term = (&'static str, fn(&dyn Fn(usize) -> i64) -> i64);

const LAGS: [Term; 4] = [
    ("a(n-1)", |a| a(1)),
    ("a(n-2)", |a| a(2)),
    ("a(n-3)", |a| a(3)),
    ("a(n-4)", |a| a(4)),
];
const SQUARE: Term = ("a(n-1)²", |a| a(1) * a(1));
const PRODUCT: Term = ("a(n-1)·a(n-2)", |a| a(1) * a(2));
const FORMS: [&[Term]; 6] = [
    &[LAGS[0]],
    &[LAGS[0], LAGS[1]],
    &[LAGS[0], LAGS[1], LAGS[2]],
    &LAGS,
    &[SQUARE, LAGS[0], LAGS[1]],
    &[PRODUCT, LAGS[0], LAGS[1]],
];

struct Recurrence {
    terms: &'static [Term],
    coefficients: Vec<i64>,
    constant: i64,
    modulus: i64,
}

#[derive(Default)]
pub(super) struct Moduli {
    recurrence: Option<Recurrence>,
    prediction: Option<u16>,
    score: Score,
    /// Whether the remainder 0 shows as 1000, so that remainders count from 0 and not from 1.
    has_seen_zero: bool,
}

impl Expert for Moduli {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        let is_hit = self.prediction == Some(past.latest());
        self.score.update(is_hit, past.surprise);
        self.has_seen_zero |= past.latest() == 0;
        if !is_hit && past.misses & 3 != 0 && (past.len() < 40 || past.len().is_multiple_of(8)) {
            self.recurrence = FORMS
                .into_iter()
                .find_map(|terms| Recurrence::find(terms, past))
                .or(self.recurrence.take());
        }
        let least = i64::from(!self.has_seen_zero);
        self.prediction = self.recurrence.as_ref().map(|rule| {
            residue((rule.next(&|lag| past.back(lag)) - least).rem_euclid(rule.modulus) + least)
        });
        ballot.push(
            self.prediction
                .map(|value| Vote::new(value, self.score.confidence())),
        );
    }

    fn describe(&self, _: usize) -> Option<String> {
        let Recurrence {
            terms,
            coefficients,
            constant,
            modulus,
        } = self.recurrence.as_ref()?;
        let small = |&value: &i64| {
            if value > modulus - 10 && *modulus > 20 {
                value - modulus
            } else {
                value
            }
        };
        let terms = coefficients
            .iter()
            .map(small)
            .zip(terms.iter().map(|term| term.0.into()))
            .chain([(*constant, "1".into())]);
        Some(format!("a(n) = {} mod {modulus}", formula(terms)))
    }
}

impl Recurrence {
    fn next(&self, a: &dyn Fn(usize) -> i64) -> i64 {
        self.constant
            + self
                .terms
                .iter()
                .zip(&self.coefficients)
                .map(|(term, coefficient)| coefficient * term.1(a))
                .sum::<i64>()
    }

    fn find(terms: &'static [Term], past: &History) -> Option<Self> {
        let order = terms.len();
        if past.len() < 2 * order + DETERMINANTS + 1 {
            return None;
        }
        // Differences between neighbouring rows are free of the constant.
        let row = |age: usize| {
            terms
                .iter()
                .map(move |term| term.1(&|lag| past.back(age + lag)))
                .chain([past.back(age)])
        };
        let rows: Vec<Vec<i64>> = (1..=order + DETERMINANTS)
            .map(|age| {
                row(age)
                    .zip(row(age + 1))
                    .map(|(new, old)| new - old)
                    .collect()
            })
            .collect();
        let multiple = rows
            .windows(order + 1)
            .map(|rows| determinant(rows.to_vec()))
            .fold(0, gcd);
        let highest = past
            .values
            .iter()
            .rev()
            .take(100)
            .map(|&value| i64::from(value))
            .max()?;
        // A modulus far above every value seen is unlikely.
        let mut moduli = (highest.max(2)..=LARGEST_MODULUS.min(2 * highest + 1))
            .filter(|&modulus| modulus != 1000 && multiple != 0 && multiple % modulus == 0);
        moduli.find_map(|modulus| {
            let fits = |coefficients: &Vec<i64>| {
                rows.iter().all(|row| {
                    (row.iter()
                        .zip(coefficients)
                        .map(|(x, c)| x * c)
                        .sum::<i64>()
                        - row[order])
                        % modulus
                        == 0
                })
            };
            let by_trial = (0..if order == 1 { modulus } else { 0 }).map(|factor| vec![factor]);
            let coefficients = rows
                .windows(order)
                .filter_map(|rows| solve(rows, modulus))
                .chain(by_trial)
                .find(fits)?;
            let without_constant = Self {
                terms,
                coefficients,
                constant: 0,
                modulus,
            };
            Some(Self {
                constant: (past.back(1) - without_constant.next(&|lag| past.back(1 + lag)))
                    .rem_euclid(modulus),
                ..without_constant
            })
        })
    }
}

/// By Cramer's rule, if the rows' determinant has an inverse. Each row ends with its value.
fn solve(rows: &[Vec<i64>], modulus: i64) -> Option<Vec<i64>> {
    let order = rows.len();
    let with_values_in = |column| {
        let replaced = |row: &Vec<i64>| {
            (0..order)
                .map(|index| row[if index == column { order } else { index }])
                .collect()
        };
        determinant(rows.iter().map(replaced).collect()).rem_euclid(modulus)
    };
    let whole = with_values_in(order);
    let inverse = (1..modulus).find(|inverse| inverse * whole % modulus == 1)?;
    Some(
        (0..order)
            .map(|column| with_values_in(column) * inverse % modulus)
            .collect(),
    )
}

/// By Bareiss's elimination, in which every entry is a minor. With these sizes, each fits in 64
/// bits.
fn determinant(mut rows: Vec<Vec<i64>>) -> i64 {
    let (mut sign, mut previous) = (1, 1);
    for column in 0..rows.len() {
        let Some(pivot) = (column..rows.len()).find(|&row| rows[row][column] != 0) else {
            return 0;
        };
        rows.swap(column, pivot);
        sign *= if pivot == column { 1 } else { -1 };
        let (done, rest) = rows.split_at_mut(column + 1);
        let pivot = &done[column];
        for row in rest {
            let factor = i128::from(row[column]);
            for (entry, &above) in row.iter_mut().zip(pivot).skip(column + 1) {
                *entry = ((i128::from(*entry) * i128::from(pivot[column])
                    - factor * i128::from(above))
                    / i128::from(previous)) as i64;
            }
        }
        previous = pivot[column];
    }
    sign * previous
}
