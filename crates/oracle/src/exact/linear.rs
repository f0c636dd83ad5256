//! Rules that are linear in the terms: cycles, polynomials, and recurrences.

use dashu_int::ops::Gcd;

use super::field::Residue;
use super::relation::{relation, shortest_recurrence};
use super::rule::Rule;
use super::search::{Finding, Sample};
use super::series::{binomial_transform, convolution};
use crate::expression::{Expr, Operator};
use crate::integer::{Int, bits, quotient};

/// The order and the degree of each recurrence whose coefficients are polynomials in n.
const HOLONOMIC_SHAPES: [(usize, usize); 14] = [
    (1, 1),
    (1, 2),
    (2, 1),
    (1, 3),
    (3, 1),
    (2, 2),
    (1, 4),
    (4, 1),
    (3, 2),
    (2, 3),
    (1, 5),
    (5, 1),
    (4, 2),
    (3, 3),
];
/// Of the factors 1 - x^k of a denominator.
const MOST_FACTORS: usize = 6;
const LARGEST_FACTOR: usize = 10;
const FACTOR_BITS: f32 = 3.0;

pub(super) fn coefficient_bits(coefficients: &[i64]) -> f32 {
    coefficients
        .iter()
        .map(|&coefficient| bits(&coefficient.into()))
        .sum()
}

/// The same few things done to the last term, in turn.
pub(super) fn steps(sample: &Sample) -> Option<Finding> {
    const LONGEST_TURN: usize = 3;
    let terms = &sample.terms;
    let of_turn = |first: usize, period: usize| {
        let pairs = || terms.windows(2).skip(first).step_by(period);
        let [before, after] = [&terms[first], &terms[first + 1]];
        let choices = [
            (Operator::Add, Some(after - before)),
            (Operator::Multiply, quotient(after, before)),
            (Operator::Over, quotient(before, after)),
        ];
        let holds = |(operator, number): &(Operator, Int)| {
            pairs().all(|pair| operator.of(&pair[0], number).as_ref() == Some(&pair[1]))
        };
        choices
            .into_iter()
            .filter_map(|(operator, number)| Some((operator, number?)))
            .find(holds)
    };
    let periods = (1..=LONGEST_TURN).filter(|period| period + 1 < terms.len());
    let steps = periods.into_iter().find_map(|period| {
        (0..period)
            .map(|first| of_turn(first, period))
            .collect::<Option<Vec<_>>>()
    })?;
    let bits = sample.bits_of_first(1)
        + steps
            .iter()
            .map(|(_, number)| 1.0 + bits(number))
            .sum::<f32>();
    Some(Finding {
        seeds: steps.len() + 1,
        rule: Rule::Steps(steps),
        bits,
        kind: "steps",
    })
}

/// The cheapest cycle that it ends in, perhaps after some other terms.
pub(super) fn cycle(sample: &Sample) -> Option<Finding> {
    let terms = &sample.terms;
    let with_period = |period: usize| {
        let seeds = (period..terms.len())
            .rfind(|&place| terms[place] != terms[place - period])
            .map_or(period, |place| place + 1);
        let exceptions = (1.0 + (seeds - period) as f32).log2();
        (seeds < terms.len()).then(|| {
            (
                period,
                seeds,
                2.0 + (period as f32).log2() + 2.0 * exceptions + sample.bits_of_first(seeds),
            )
        })
    };
    let (period, seeds, bits) = (1..terms.len())
        .filter_map(with_period)
        .min_by(|one, other| one.2.total_cmp(&other.2))?;
    Some(Finding {
        rule: Rule::formula(Expr::back(period), seeds),
        bits,
        kind: "cycle",
        seeds,
    })
}

/// The polynomial of the least degree that gives the last terms, with one at least to spare.
pub(super) fn polynomial(sample: &Sample) -> Option<Finding> {
    let mut row = sample.residues.clone();
    let mut zeros_by_degree = (0..sample.terms.len() - 1).map(|degree| {
        row = row.windows(2).map(|pair| pair[1] - pair[0]).collect();
        (
            degree,
            row.iter().rev().take_while(|entry| entry.is_zero()).count(),
            row.len(),
        )
    });
    let (degree, zeros, length) =
        zeros_by_degree.find(|&(_, zeros, length)| zeros > 0 && 2 * zeros >= length)?;
    let seeds = length - zeros;
    let (coefficients, denominator, differences) =
        interpolate(&sample.terms[seeds..=seeds + degree], seeds as i64 + 1);
    let by_powers: f32 = coefficients
        .iter()
        .chain([&(&denominator - Int::ONE)])
        .map(bits)
        .sum();
    let bits =
        1.0 + by_powers.min(differences.iter().map(bits).sum()) + sample.bits_of_first(seeds);
    let expression = Expr::polynomial(coefficients).over(Expr::Number(denominator));
    Some(Finding {
        rule: Rule::formula(expression, seeds),
        bits,
        kind: "polynomial",
        seeds: seeds + degree + 1,
    })
}

/// Newton's form, multiplied out: the coefficients from the constant up, their denominator, and the
/// differences at `first_place`.
fn interpolate(terms: &[Int], first_place: i64) -> (Vec<Int>, Int, Vec<Int>) {
    let differences = binomial_transform(terms, -1);
    let (mut coefficients, mut denominator) = (Vec::new(), Int::ONE);
    for (order, difference) in differences.iter().enumerate().rev() {
        let factor = [-Int::from(first_place + order as i64), Int::ONE];
        coefficients = (0..=coefficients.len())
            .map(|degree| convolution(&coefficients, &factor, degree))
            .collect();
        coefficients[0] += difference * &denominator;
        denominator *= order.max(1);
    }
    let common = coefficients
        .iter()
        .fold(denominator.clone(), |common, coefficient| {
            common.gcd(coefficient).into()
        });
    (
        coefficients
            .iter()
            .map(|coefficient| coefficient / &common)
            .collect(),
        denominator / common,
        differences,
    )
}

/// With constant coefficients.
pub(super) fn recurrence(sample: &Sample) -> Option<Finding> {
    let (mut denominator, seeds) = shortest_recurrence(&sample.residues)?;
    denominator.reverse();
    let order = denominator
        .iter()
        .rposition(|&coefficient| coefficient != 0)
        .filter(|&order| order > 0)?;
    let series: Vec<Int> = denominator
        .iter()
        .map(|&coefficient| coefficient.into())
        .collect();
    let numerator: f32 = (0..seeds)
        .map(|degree| bits(&convolution(&sample.terms, &series, degree)))
        .sum();
    let bits = 2.0
        + coefficient_bits(&denominator[1..=order])
        + coefficient_bits(&[denominator[0] - 1])
        + numerator.min(sample.bits_of_first(seeds));
    Some(Finding {
        rule: Rule::formula(by_denominator(&denominator), seeds),
        bits,
        kind: "recurrence",
        seeds: seeds + order,
    })
}

/// A ratio such as a half runs out of whole numbers, and is then rounded down.
fn by_denominator(denominator: &[i64]) -> Expr {
    let sum = Expr::sum(
        denominator
            .iter()
            .enumerate()
            .skip(1)
            .map(|(lag, &coefficient)| ((-coefficient).into(), Expr::back(lag))),
    );
    match denominator {
        [divisor, _] if *divisor > 1 => sum.join(Operator::Floor, Expr::number(*divisor)),
        _ => sum.over(Expr::number(denominator[0])),
    }
}

/// A short polynomial over a product of factors 1 - x^k, as the ways to make change are. Its
/// recurrence may be far longer than the terms could show.
pub(super) fn rational_with_cycles(sample: &Sample) -> Option<Finding> {
    /// So that no difference overflows.
    const LARGEST_TERM: u64 = 1 << 50;
    let numerator = sample.terms_under(LARGEST_TERM)?;
    let mut best = None;
    try_factors(&numerator, &mut Vec::new(), &mut best);
    let (bits, factors, seeds) = best?;
    let denominator = factors.iter().fold(vec![1], |product, &k| {
        times_one_less(&[product, vec![0; k]].concat(), k)
    });
    Some(Finding {
        rule: Rule::formula(by_denominator(&denominator), seeds),
        bits,
        kind: "cycles",
        seeds: seeds + factors.len(),
    })
}

/// `best` has the bits, the factors and the numerator's length.
fn try_factors(
    numerator: &[i64],
    factors: &mut Vec<usize>,
    best: &mut Option<(f32, Vec<usize>, usize)>,
) {
    const LEAST_ZEROS: usize = 3;
    let length = numerator
        .iter()
        .rposition(|&term| term != 0)
        .map_or(0, |last| last + 1);
    if length + LEAST_ZEROS <= numerator.len() && !factors.is_empty() {
        let bits =
            4.0 + FACTOR_BITS * factors.len() as f32 + coefficient_bits(&numerator[..length]);
        if best.as_ref().is_none_or(|(least, ..)| bits < *least) {
            *best = Some((bits, factors.clone(), length));
        }
    } else if factors.len() < MOST_FACTORS {
        // The more factors there are, the smaller they tend to be.
        let largest = LARGEST_FACTOR.min(LARGEST_FACTOR + 2 - factors.len());
        for k in factors.last().copied().unwrap_or(1)..=largest {
            factors.push(k);
            try_factors(&times_one_less(numerator, k), factors, best);
            factors.pop();
        }
    }
}

/// `series` times 1 - x^k.
fn times_one_less(series: &[i64], k: usize) -> Vec<i64> {
    (0..series.len())
        .map(|degree| series[degree] - degree.checked_sub(k).map_or(0, |earlier| series[earlier]))
        .collect()
}

/// The first of so many `shapes` of recurrence with polynomial coefficients that fits.
pub(super) fn holonomic(sample: &Sample, shapes: usize) -> Option<Finding> {
    let findings = HOLONOMIC_SHAPES[..shapes.min(HOLONOMIC_SHAPES.len())]
        .iter()
        .filter_map(|&(order, degree)| of_shape(sample, order, degree));
    findings.min_by(|one, other| one.bits.total_cmp(&other.bits))
}

fn of_shape(sample: &Sample, order: usize, degree: usize) -> Option<Finding> {
    let (length, unknowns) = (sample.terms.len(), (order + 1) * (degree + 1));
    // With too few rows to check it, only the smallness of its coefficients speaks for a relation.
    let rows = unknowns
        .min(length - 1)
        .min((length + 1).saturating_sub(order).max(unknowns - 1));
    if rows + 1 < unknowns {
        return None;
    }
    let entry = |lag: usize, power: usize, place: usize| {
        let term = place
            .checked_sub(lag)
            .map_or(Residue::ZERO, |earlier| sample.residues[earlier]);
        (0..power).fold(term, |product, _| product * Residue::from(place as i64 + 1))
    };
    let shape = (0..=degree).flat_map(|power| (0..=order).map(move |lag| (lag, power)));
    let columns: Vec<Vec<Residue>> = shape
        .map(|(lag, power)| {
            (length - rows..length)
                .map(|place| entry(lag, power, place))
                .collect()
        })
        .collect();
    let coefficients = relation(&columns.iter().map(Vec::as_slice).collect::<Vec<_>>())?;
    let of_lag = |lag: usize| coefficients.iter().copied().skip(lag).step_by(order + 1);
    // A relation that lacks either has a smaller shape.
    let has_full_order = of_lag(order).any(|coefficient| coefficient != 0);
    let has_full_degree = coefficients[degree * (order + 1)..]
        .iter()
        .any(|&coefficient| coefficient != 0);
    if !has_full_order || !has_full_degree {
        return None;
    }
    let polynomials: Vec<Vec<i64>> = (0..=order).map(|lag| of_lag(lag).collect()).collect();
    let expression = Expr::recurrence(&polynomials)?;
    Some(sample.finding(
        expression,
        3.0 + 0.8 * coefficient_bits(&coefficients),
        "holonomic",
        unknowns - 1,
    ))
}
