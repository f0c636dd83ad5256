//! Sequences for gods, from many families.

use rand::{Rng, RngExt};

use crate::Number;
use crate::arithmetic::{LIMIT, digit_sum, is_prime};
use crate::modulus::MODULUS;

/// A composed sequence.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Composition {
    /// The family that it belongs to, in a few words.
    pub family: &'static str,
    /// The sequence.
    pub numbers: Vec<Number>,
}

/// Gives the next term from the terms so far, each wrapped into 1 to 1000.
pub(crate) type Rule = Box<dyn FnMut(&[i64], &mut dyn Rng) -> i64>;
type Family = (&'static str, fn(&mut dyn Rng) -> Rule);

const FAMILIES: &[Family] = &[
    ("arithmetic progression", progression),
    ("polynomial", polynomial),
    ("linear recurrence", recurrence),
    ("cycle", cycle),
    ("cycle of steps", cycle_of_steps),
    ("long runs", runs),
    ("loaded die", loaded_die),
    ("interleaved progressions", interleaved),
    ("powers", powers),
    ("zigzag", zigzag),
    ("rising cycle", rising_cycle),
    ("recurrence modulo a prime", modular),
    ("primes in disguise", primes),
    ("digit sums", digit_sums),
    ("triangle", triangle),
    ("fractal", fractal),
    ("cycle with slips", slipping_cycle),
    ("growing factor", growing_factor),
];

/// A sequence of `length` numbers, from a family and with parameters that `rng` chooses.
///
/// The same generator state gives the same sequence within one release; later releases may add
/// families.
pub fn compose<R: Rng + ?Sized>(length: usize, mut rng: &mut R) -> Composition {
    let (family, choose_rule) = FAMILIES[rng.random_range(0..FAMILIES.len())];
    Composition {
        family,
        numbers: unfold(choose_rule(&mut rng), length, &mut rng),
    }
}

pub(crate) fn unfold(mut rule: Rule, length: usize, rng: &mut dyn Rng) -> Vec<Number> {
    let mut terms = Vec::with_capacity(length);
    while terms.len() < length {
        terms.push(Number::wrapping(rule(&terms, rng)).get().into());
    }
    terms.into_iter().map(Number::wrapping).collect()
}

pub(crate) fn any_number(rng: &mut dyn Rng) -> i64 {
    rng.random_range(1..=MODULUS)
}

pub(crate) fn some_numbers(count: std::ops::RangeInclusive<usize>, rng: &mut dyn Rng) -> Vec<i64> {
    (0..rng.random_range(count))
        .map(|_| any_number(rng))
        .collect()
}

fn progression(rng: &mut dyn Rng) -> Rule {
    let step = rng.random_range(1..MODULUS);
    Box::new(move |terms, rng| {
        terms
            .last()
            .map_or_else(|| any_number(rng), |last| last + step)
    })
}

fn polynomial(rng: &mut dyn Rng) -> Rule {
    let coefficients = some_numbers(3..=5, rng);
    Box::new(move |terms, _| {
        coefficients
            .iter()
            .fold(0, |sum, next| (sum * terms.len() as i64 + next) % MODULUS)
    })
}

fn recurrence(rng: &mut dyn Rng) -> Rule {
    let (coefficients, constant) = (some_numbers(2..=4, rng), any_number(rng));
    Box::new(move |terms, rng| {
        if terms.len() < coefficients.len() {
            return any_number(rng);
        }
        let products = terms
            .iter()
            .rev()
            .zip(&coefficients)
            .map(|(term, factor)| term * factor);
        constant + products.sum::<i64>()
    })
}

fn cycle(rng: &mut dyn Rng) -> Rule {
    let period = some_numbers(5..=40, rng);
    Box::new(move |terms, _| period[terms.len() % period.len()])
}

fn cycle_of_steps(rng: &mut dyn Rng) -> Rule {
    let steps = some_numbers(3..=20, rng);
    Box::new(move |terms, _| terms.last().unwrap_or(&0) + steps[terms.len() % steps.len()])
}

fn runs(rng: &mut dyn Rng) -> Rule {
    let mean_length = rng.random_range(4..20);
    Box::new(move |terms, rng| match terms.last() {
        Some(&last) if !rng.random_ratio(1, mean_length) => last,
        _ => any_number(rng),
    })
}

fn loaded_die(rng: &mut dyn Rng) -> Rule {
    let (favourite, percent) = (any_number(rng), rng.random_range(40..80));
    Box::new(move |_, rng| {
        if rng.random_ratio(percent, 100) {
            favourite
        } else {
            any_number(rng)
        }
    })
}

fn interleaved(rng: &mut dyn Rng) -> Rule {
    let steps = some_numbers(2..=5, rng);
    Box::new(
        move |terms, rng| match terms.len().checked_sub(steps.len()) {
            Some(earlier) => terms[earlier] + steps[earlier % steps.len()],
            None => any_number(rng),
        },
    )
}

/// A number prime to 1000, so that multiplying by it loses nothing.
fn any_unit(rng: &mut dyn Rng) -> i64 {
    10 * rng.random_range(0..100) + [3, 7][rng.random_range(0..2)]
}

fn powers(rng: &mut dyn Rng) -> Rule {
    let factor = any_unit(rng);
    Box::new(move |terms, rng| {
        terms
            .last()
            .map_or_else(|| any_unit(rng), |last| last * factor)
    })
}

fn zigzag(rng: &mut dyn Rng) -> Rule {
    let (centre, step) = (any_number(rng), any_unit(rng));
    Box::new(move |terms, _| centre + [step, -step][terms.len() % 2] * terms.len() as i64)
}

fn rising_cycle(rng: &mut dyn Rng) -> Rule {
    let (period, bend) = (some_numbers(2..=6, rng), any_unit(rng));
    Box::new(move |terms, _| {
        period[terms.len() % period.len()] + bend * (terms.len() as i64 % MODULUS).pow(2)
    })
}

fn modular(rng: &mut dyn Rng) -> Rule {
    let modulus = (rng.random_range(600..998)..)
        .find(|&n| is_prime(n))
        .unwrap_or(997);
    let (factor, constant) = (rng.random_range(2..modulus - 1), any_number(rng));
    Box::new(move |terms, rng| {
        (factor * terms.last().copied().unwrap_or_else(|| any_number(rng)) + constant) % modulus + 1
    })
}

fn primes(rng: &mut dyn Rng) -> Rule {
    let (factor, shift) = (any_unit(rng), any_number(rng));
    let mut primes = (0..LIMIT as i64)
        .filter(|&n| is_prime(n))
        .cycle()
        .skip(rng.random_range(0..500));
    Box::new(move |_, _| factor * primes.next().unwrap_or(2) + shift)
}

fn digit_sums(rng: &mut dyn Rng) -> Rule {
    let (base, weight, step) = (rng.random_range(2..=5), any_unit(rng), any_number(rng));
    Box::new(move |terms, _| {
        weight * digit_sum(terms.len() as i64, base) + step * terms.len() as i64
    })
}

fn triangle(rng: &mut dyn Rng) -> Rule {
    let (by_row, by_column, by_both) = (any_number(rng), any_unit(rng), any_number(rng));
    let mut cells = (0..).flat_map(|row| (0..=row).map(move |column| (row, column)));
    Box::new(move |_, _| {
        cells.next().map_or(0, |(row, column): (i64, i64)| {
            by_row * row + by_column * column + by_both * row * column
        })
    })
}

fn fractal(rng: &mut dyn Rng) -> Rule {
    let halves = [(); 2].map(|()| (any_unit(rng), any_number(rng)));
    Box::new(move |terms, rng| {
        let (factor, shift) = halves[terms.len() % 2];
        terms
            .get(terms.len() / 2)
            .map_or_else(|| any_number(rng), |half| factor * half + shift)
    })
}

fn slipping_cycle(rng: &mut dyn Rng) -> Rule {
    let (mut steady, odds) = (cycle(rng), rng.random_range(8..40));
    Box::new(move |terms, rng| {
        if rng.random_ratio(1, odds) {
            any_number(rng)
        } else {
            steady(terms, rng)
        }
    })
}

fn growing_factor(rng: &mut dyn Rng) -> Rule {
    let (shift, constant) = (any_number(rng), any_unit(rng));
    Box::new(move |terms, _| {
        terms.last().unwrap_or(&1) * (terms.len() as i64 % MODULUS + shift) + constant
    })
}
