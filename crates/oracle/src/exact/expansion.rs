//! Sequences that spell out a number: its decimal digits, or its continued fraction.

use dashu_int::UBig;

use super::listing::Listing;
use super::rule::Rule;
use super::search::{Finding, Sample};
use crate::expression::Expr;
use crate::integer::{Int, bits, small};

const LARGEST_UNDER_A_ROOT: i64 = 1000;
const HIGHEST_ROOT: usize = 5;
const LEAST_TERMS: usize = 7;
/// More would not fit in a float.
const MOST_DIGITS_READ: usize = 14;
const EXPANSION_BITS: f32 = 6.0;

/// A root of a fraction.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Surd {
    pub(super) numerator: u64,
    pub(super) denominator: u64,
    pub(super) root: usize,
    /// How many of its digits stand before the point.
    pub(super) whole_digits: usize,
}

impl Surd {
    pub(super) fn digits(self, count: usize) -> Vec<Int> {
        let scale = UBig::from(10u8).pow(self.root * count.saturating_sub(self.whole_digits));
        let scaled = (scale * self.numerator / self.denominator).nth_root(self.root);
        let text = format!("{:0>count$}", scaled.to_string());
        text.bytes().map(|digit| (digit - b'0').into()).collect()
    }
}

/// The terms of the continued fraction of the square root of `square`, which is not a whole number.
pub(super) fn continued_root(square: i64) -> impl Iterator<Item = i64> {
    let whole = square.isqrt();
    // What is left to expand is (√square + offset) / divisor.
    let next = move |&(term, offset, divisor): &(i64, i64, i64)| {
        let offset = divisor * term - offset;
        let divisor = (square - offset * offset) / divisor;
        Some(((whole + offset) / divisor, offset, divisor))
    };
    std::iter::successors(Some((whole, 0, 1)), next).map(|(term, ..)| term)
}

pub(super) fn find(sample: &Sample) -> Vec<Finding> {
    if sample.terms.len() < LEAST_TERMS {
        return Vec::new();
    }
    let mut findings = of_digits(&sample.terms);
    findings.extend(of_continued_root(sample));
    findings
}

fn of_digits(terms: &[Int]) -> Vec<Finding> {
    let as_digit = |term: &Int| small(term).filter(|digit| (0..10).contains(digit));
    let Some(digits) = terms.iter().map(as_digit).collect::<Option<Vec<i64>>>() else {
        return Vec::new();
    };
    let read = &digits[..digits.len().min(MOST_DIGITS_READ)];
    let number = read.iter().fold(0, |number, digit| 10 * number + digit) as f64;
    let finding = |(root, whole_digits): (usize, usize)| {
        let unit = 10f64.powi(whole_digits as i32 - read.len() as i32);
        let [low, high] = [number, number + 1.0].map(|bound| (bound * unit).powi(root as i32));
        let (numerator, denominator) = simplest_between(low, high)?;
        let listing = Listing::Digits(Surd {
            numerator,
            denominator,
            root,
            whole_digits,
        });
        let cost =
            EXPANSION_BITS + root as f32 + bits(&numerator.into()) + bits(&denominator.into());
        let seeds = (numerator * denominator).to_string().len();
        (listing.terms(terms.len()) == terms).then(|| Finding {
            seeds,
            ..listed("B(n)", 0, listing, cost)
        })
    };
    let shapes =
        (1..=HIGHEST_ROOT).flat_map(|root| (0..=2).map(move |whole_digits| (root, whole_digits)));
    shapes.filter_map(finding).collect()
}

/// The fraction with the smallest terms in an interval, if they are small.
fn simplest_between(mut low: f64, mut high: f64) -> Option<(u64, u64)> {
    const LARGEST_PRODUCT: f64 = 1e7;
    let (mut before, mut latest) = ((0.0, 1.0), (1.0, 0.0));
    while low > 0.0 {
        let is_last = low.ceil() < high;
        let term = if is_last { low.ceil() } else { low.floor() };
        (before, latest) = (
            latest,
            (term * latest.0 + before.0, term * latest.1 + before.1),
        );
        if latest.0 * latest.1 > LARGEST_PRODUCT {
            return None;
        }
        if is_last {
            return Some((latest.0 as u64, latest.1 as u64));
        }
        (low, high) = (1.0 / (high - term), 1.0 / (low - term));
    }
    None
}

/// The terms themselves, or the numerators or the denominators of the convergents.
fn of_continued_root(sample: &Sample) -> Vec<Finding> {
    const CONVERGENTS: &str = "B(n)*a(n-1) + a(n-2)";
    let terms: Vec<i64> = sample.terms.iter().map_while(small).collect();
    let quotient = |three: &[i64]| three[2].checked_sub(three[0])?.checked_div(three[1]);
    let quotients: Vec<i64> = terms.windows(3).map_while(quotient).collect();
    let mut findings = Vec::new();
    for square in (2..=LARGEST_UNDER_A_ROOT).filter(|square| square.isqrt().pow(2) != *square) {
        let has = |skipped: usize, wanted: &[i64]| {
            wanted.len() + 2 >= LEAST_TERMS
                && continued_root(square)
                    .skip(skipped)
                    .zip(wanted)
                    .all(|(own, wanted)| own == *wanted)
        };
        let listing = Listing::ContinuedRoot(square);
        let cost = EXPANSION_BITS + (square as f32).log2();
        if has(0, &terms) {
            findings.push(listed("B(n)", 0, listing, cost));
        } else if has(2, &quotients) {
            // The root decides the first two terms too, and so tells apart those with the same quotients.
            let start: Vec<i64> = continued_root(square).take(2).collect();
            let is_its_own =
                terms[..2] == [start[0], start[0] * start[1] + 1] || terms[..2] == [1, start[1]];
            if is_its_own {
                findings.push(listed(CONVERGENTS, 2, listing, cost));
            }
        }
    }
    findings
}

fn listed(formula: &str, seeds: usize, listing: Listing, bits: f32) -> Finding {
    let rule = Rule::Formula {
        expression: Expr::parse(formula),
        seeds,
        listing: Some(listing),
    };
    Finding {
        rule,
        bits,
        kind: "expansion",
        seeds: seeds + 3,
    }
}
