//! Rules that add up a few out of many terms, such as `2*a(n-1) + n` or `3^n - 2^n`.

use super::field::Residue;
use super::linear::coefficient_bits;
use super::relation::{WINDOW, Window, relation, subsets};
use super::rule::term_after;
use super::search::{Finding, Sample};
use crate::expression::{Expr, Terms};
use crate::integer::Int;

/// The likeliest first.
static TERMS: Terms = Terms::new(&[
    "1",
    "a(n-1)",
    "a(n-2)",
    "n",
    "a(n-3)",
    "n*a(n-1)",
    "n^2",
    "2^n",
    "(-1)^n",
    "a(n-4)",
    "n*a(n-2)",
    "a(n-1)^2",
    "a(n-1)*a(n-2)",
    "3^n",
    "n*2^n",
    "a(n//2)",
    "a((n+1)//2)",
    "a(n-5)",
    "n^3",
    "n*(-1)^n",
    "4^n",
    "a(n-6)",
    "factorial(n)",
    "fibonacci(n)",
    "fibonacci(n-1)",
    "binomial(2*n - 2, n - 1)",
    "catalan(n)",
    "n^2*a(n-2)",
    "n^2*a(n-1)",
    "S(n-1)",
    "S(n-2)",
    "S(n-3)",
    "(-1)^n*a(n-1)",
    "a(n-1)//2",
    "digitsum(a(n-1))",
    "reverse(a(n-1))",
    "prime(n)",
    "sigma(n)",
    "divisors(n)",
    "phi(n)",
]);

/// Up to `most` of the terms.
pub(super) fn find(sample: &Sample, most: usize) -> Vec<Finding> {
    let length = sample.terms.len();
    // The second term can look back at only one, so a short sequence is also tried without it.
    let mut windows = vec![WINDOW.min(length - 1), WINDOW.min(length - 2)];
    windows.dedup();
    let mut findings = Vec::new();
    for rows in windows {
        let places = length - rows..length;
        let target: Vec<Int> = sample.terms[places.clone()].to_vec();
        let value =
            |term: &Expr, row: usize| term_after(term, &sample.terms[..places.start + row], &[]);
        for sum in sums(&target, TERMS.all(), most, &value) {
            findings.push(sample.finding(sum.expression, 2.0 + sum.bits, "sparse", sum.size));
        }
    }
    findings
}

/// A few terms with their coefficients.
pub(super) struct Sum {
    pub(super) expression: Expr,
    pub(super) bits: f32,
    pub(super) size: usize,
}

/// The sums of up to `most` of `terms` that give `target`, which has up to a window's rows.
pub(super) fn sums(
    target: &[Int],
    terms: &[Expr],
    most: usize,
    value: &dyn Fn(&Expr, usize) -> Option<Int>,
) -> Vec<Sum> {
    let window = |entry: &dyn Fn(usize) -> Option<Residue>| {
        let mut window = Window::default();
        for (row, slot) in window[..target.len()].iter_mut().enumerate() {
            *slot = entry(row)?;
        }
        Some(window)
    };
    // A term that has no value gets a column of zeros, which is never chosen.
    let columns: Vec<Window> = terms
        .iter()
        .map(|term| window(&|row| Some(Residue::of(&value(term, row)?))).unwrap_or_default())
        .collect();
    let wanted = window(&|row| Some(Residue::of(&target[row]))).unwrap_or_default();
    let sum = |chosen: Vec<usize>| {
        let picked: Vec<&[Residue]> = chosen
            .iter()
            .map(|&index| &columns[index][..])
            .chain([&wanted[..]])
            .collect();
        let coefficients = relation(&picked)?;
        let (&divisor, weights) = coefficients
            .split_last()
            .filter(|(divisor, _)| **divisor != 0)?;
        let weighted = chosen
            .iter()
            .zip(weights)
            .map(|(&index, &weight)| (Int::from(-weight), terms[index].clone()));
        let choice: f32 = chosen
            .iter()
            .map(|&index| 1.0 + (index as f32 + 1.0).log2())
            .sum();
        let bits = choice + coefficient_bits(weights) - 1.5 * weights.len() as f32
            + coefficient_bits(&[divisor - 1]);
        Some(Sum {
            expression: Expr::sum(weighted).over(Expr::number(divisor)),
            bits,
            size: chosen.len(),
        })
    };
    subsets(wanted, &columns, most.min(target.len().saturating_sub(1)))
        .into_iter()
        .filter_map(sum)
        .collect()
}
