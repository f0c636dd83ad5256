//! Sequences as power series, cut off at their length. Each function has its inverse beside it.

use crate::arithmetic::{divisors, moebius};
use crate::integer::{Int, quotient};

/// Each term from those before it.
pub(super) fn unfold(
    start: &[Int],
    length: usize,
    mut next: impl FnMut(&[Int], usize) -> Option<Int>,
) -> Option<Vec<Int>> {
    let mut terms = start.to_vec();
    while terms.len() < length {
        terms.push(next(&terms, terms.len())?);
    }
    Some(terms)
}

/// The sum of one[i] times other[degree - i], over the terms that both have.
pub(super) fn convolution(one: &[Int], other: &[Int], degree: usize) -> Int {
    let places = (degree + 1).saturating_sub(other.len())..one.len().min(degree + 1);
    places
        .map(|place| &one[place] * &other[degree - place])
        .sum()
}

pub(super) fn product(one: &[Int], other: &[Int]) -> Vec<Int> {
    (0..one.len())
        .map(|degree| convolution(one, other, degree))
        .collect()
}

/// It is its own inverse. The first term must be 1 or -1.
pub(super) fn reciprocal(series: &[Int]) -> Option<Vec<Int>> {
    let first = quotient(&Int::ONE, series.first()?)?;
    unfold(
        std::slice::from_ref(&first),
        series.len(),
        |known, degree| Some(-convolution(known, series, degree) * &first),
    )
}

/// Of a series that starts with 1.
pub(super) fn square_root(series: &[Int]) -> Option<Vec<Int>> {
    series.first().filter(|first| first.is_one())?;
    unfold(&[Int::ONE], series.len(), |known, degree| {
        quotient(
            &(&series[degree] - convolution(known, known, degree)),
            &2.into(),
        )
    })
}

/// A'/A, for a series A that starts with 1. It is one term shorter.
pub(super) fn log_derivative(series: &[Int]) -> Option<Vec<Int>> {
    series.first().filter(|first| first.is_one())?;
    unfold(&[], series.len() - 1, |known, degree| {
        Some(&series[degree + 1] * (degree + 1) - convolution(known, series, degree))
    })
}

pub(super) fn from_log_derivative(image: &[Int]) -> Option<Vec<Int>> {
    unfold(&[Int::ONE], image.len() + 1, |known, degree| {
        quotient(&convolution(known, image, degree - 1), &degree.into())
    })
}

/// For each n from 1, the sum of `weight(n/d)` times term d over the divisors d of n.
fn over_divisors(terms: &[Int], weight: fn(i64) -> i64) -> Vec<Int> {
    let sum = |n: i64| {
        divisors(n)
            .into_iter()
            .map(|divisor| &terms[divisor as usize - 1] * weight(n / divisor))
            .sum()
    };
    (1..=terms.len() as i64).map(sum).collect()
}

pub(super) fn divisor_sums(terms: &[Int]) -> Vec<Int> {
    over_divisors(terms, |_| 1)
}

pub(super) fn from_divisor_sums(terms: &[Int]) -> Vec<Int> {
    over_divisors(terms, moebius)
}

/// The e(k) for which the series is the product of 1/(1 - x^k)^e(k).
pub(super) fn euler_exponents(series: &[Int]) -> Option<Vec<Int>> {
    let weighted = from_divisor_sums(&log_derivative(series)?);
    weighted
        .iter()
        .zip(1usize..)
        .map(|(term, k)| quotient(term, &k.into()))
        .collect()
}

pub(super) fn from_euler_exponents(exponents: &[Int]) -> Option<Vec<Int>> {
    let weighted: Vec<Int> = exponents
        .iter()
        .zip(1usize..)
        .map(|(exponent, k)| exponent * k)
        .collect();
    from_log_derivative(&divisor_sums(&weighted))
}

/// The first of each row of sums of neighbours, with `sign` on the earlier. 1 and -1 undo each other.
pub(super) fn binomial_transform(terms: &[Int], sign: i64) -> Vec<Int> {
    let next_row = |row: &Vec<Int>| {
        Some(
            row.windows(2)
                .map(|pair| &pair[1] + &pair[0] * sign)
                .collect(),
        )
    };
    std::iter::successors(Some(terms.to_vec()), next_row)
        .take(terms.len())
        .map(|row| row[0].clone())
        .collect()
}

/// By Stirling's numbers: of the second kind, or with `is_inverse` the signed ones of the first.
pub(super) fn stirling_transform(terms: &[Int], is_inverse: bool) -> Vec<Int> {
    let mut row = vec![Int::ONE];
    let term = |n: usize| {
        let sum = row
            .iter()
            .zip(terms)
            .map(|(weight, term)| weight * term)
            .sum();
        row.push(Int::ZERO);
        for k in (0..row.len()).rev() {
            let factor = if is_inverse { -(n as i64) } else { k as i64 };
            let left = k.checked_sub(1).map_or(Int::ZERO, |left| row[left].clone());
            row[k] = &row[k] * factor + left;
        }
        sum
    };
    (0..terms.len()).map(term).collect()
}

/// Like [`convolution`], with each product weighted by its binomial coefficient.
fn binomial_convolution(one: &[Int], other: &[Int], degree: usize) -> Int {
    let (mut weight, mut sum) = (Int::ONE, Int::ZERO);
    for (place, term) in one.iter().enumerate().take(degree + 1) {
        sum += &weight * term * &other[degree - place];
        weight = weight * (degree - place) / (place + 1);
    }
    sum
}

/// The logarithm of an exponential generating function that starts with 1, without its 0.
pub(super) fn exponential_log(series: &[Int]) -> Option<Vec<Int>> {
    series.first().filter(|first| first.is_one())?;
    unfold(&[], series.len() - 1, |known, degree| {
        Some(&series[degree + 1] - binomial_convolution(known, series, degree))
    })
}

pub(super) fn from_exponential_log(image: &[Int]) -> Option<Vec<Int>> {
    unfold(&[Int::ONE], image.len() + 1, |known, degree| {
        Some(binomial_convolution(known, image, degree - 1))
    })
}

/// [`reciprocal`], for an exponential generating function that starts with 1.
pub(super) fn exponential_reciprocal(series: &[Int]) -> Option<Vec<Int>> {
    series.first().filter(|first| first.is_one())?;
    unfold(&[Int::ONE], series.len(), |known, degree| {
        Some(-binomial_convolution(known, series, degree))
    })
}

/// The B for which xB undoes xA, by Lagrange's formula. It is its own inverse.
pub(super) fn reversion(series: &[Int]) -> Option<Vec<Int>> {
    series.first().filter(|first| first.is_one())?;
    let base = reciprocal(series)?;
    let powers = std::iter::successors(Some(base.clone()), |power| Some(product(power, &base)));
    powers
        .take(series.len())
        .enumerate()
        .map(|(degree, power)| quotient(&power[degree], &(degree + 1).into()))
        .collect()
}
