//! Sequences in which a(uv) = a(u)·a(v) for coprime u and v, so that the powers of primes decide all.

use super::relation::WINDOW;
use super::rule::Rule;
use super::search::{Finding, Sample, best_rule};
use super::series::unfold;
use super::sparse::sums;
use crate::arithmetic::{LIMIT, facts};
use crate::expression::{Expr, Scope, Terms};
use crate::integer::{Int, bits};

/// For n = p^e, where p is an odd prime.
static TERMS: Terms = Terms::new(&[
    "1",
    "n",
    "a(n/p)",
    "e",
    "n/p",
    "p",
    "n^2",
    "p*a(n/p)",
    "n^3",
    "(n/p)^2",
    "(-1)^(n//2)",
    "(n + 1) % 3 - 1",
    "p^2*a(n/p)",
    "(-1)^e",
    "n^4",
    "e*n/p",
    "n^5",
]);
const LEAST_TERMS: usize = 10;
const MULTIPLICATIVE_BITS: f32 = 5.0;

#[derive(Debug, Clone)]
pub(crate) struct Multiplicative {
    /// Of the terms at 1, 2, 4, 8 and so on.
    pub(super) of_twos: Box<Rule>,
    pub(super) of_odd_powers: Expr,
}

pub(super) fn at_powers_of_two(terms: &[Int]) -> Vec<Int> {
    (0..=terms.len().ilog2())
        .map(|exponent| terms[(1 << exponent) - 1].clone())
        .collect()
}

/// The term at the prime power after `known`.
fn at_odd_power(formula: &Expr, known: &[Int]) -> Option<Int> {
    let n = known.len() as i64 + 1;
    let variables = [('n', n), ('p', facts(n).prime), ('e', facts(n).exponent)];
    formula.value(&Scope {
        variables: &variables,
        lookup: &|_, [place, _]| known.get(place as usize - 1).cloned(),
    })
}

/// The term after `known`, unless it is at a prime power.
fn by_factors(known: &[Int]) -> Option<Int> {
    let n = known.len() + 1;
    let power = facts(n as i64).power as usize;
    (power < n).then(|| &known[power - 1] * &known[n / power - 1])
}

impl Multiplicative {
    pub(super) fn extend(&self, given: &[Int], length: usize) -> Option<Vec<Int>> {
        if length >= LIMIT {
            return None;
        }
        let twos = self
            .of_twos
            .extend(&at_powers_of_two(given), length.ilog2() as usize + 1)?;
        unfold(&given[..1], length, |known, place| match place + 1 {
            n if n.is_power_of_two() => Some(twos[n.ilog2() as usize].clone()),
            _ => by_factors(known).or_else(|| at_odd_power(&self.of_odd_powers, known)),
        })
    }
}

pub(super) fn find(sample: &Sample) -> Vec<Finding> {
    let terms = &sample.terms;
    let holds =
        |place: usize| by_factors(&terms[..place]).is_none_or(|product| product == terms[place]);
    if terms.len() < LEAST_TERMS || !terms[0].is_one() || !(1..terms.len()).all(holds) {
        return Vec::new();
    }
    let twos = best_rule(at_powers_of_two(terms));
    let odd_powers: Vec<usize> = (2..terms.len())
        .step_by(2)
        .filter(|&place| by_factors(&terms[..place]).is_none())
        .take(WINDOW)
        .collect();
    let target: Vec<Int> = odd_powers
        .iter()
        .map(|&place| terms[place].clone())
        .collect();
    let formulas = sums(&target, TERMS.all(), 3, &|term, row| {
        at_odd_power(term, &terms[..odd_powers[row]])
    });
    let whole = formulas.into_iter().map(|sum| Finding {
        rule: Rule::Multiplicative(Multiplicative {
            of_twos: twos.rule.clone().into(),
            of_odd_powers: sum.expression,
        }),
        bits: MULTIPLICATIVE_BITS + twos.bits + sum.bits,
        kind: "multiplicative",
        seeds: twos.seeds + sum.size,
    });
    // With no rule for the odd primes, the next term may still be known.
    let next_of_two = || {
        twos.rule
            .after(&at_powers_of_two(terms), 1)?
            .pop()
            .filter(|_| (terms.len() + 1).is_power_of_two())
    };
    let next_alone = by_factors(terms).or_else(next_of_two).map(|next| Finding {
        rule: Rule::formula(Expr::Number(next), terms.len()),
        bits: MULTIPLICATIVE_BITS + twos.bits + target.iter().map(bits).sum::<f32>(),
        kind: "factors",
        seeds: terms.len(),
    });
    whole.chain(next_alone).collect()
}
