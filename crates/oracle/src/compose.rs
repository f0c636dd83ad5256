//! Sequences for gods, from many families.

use rand::{Rng, RngExt};

use crate::Number;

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
type Rule = Box<dyn FnMut(&[i64], &mut dyn Rng) -> i64>;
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
];

/// A sequence of `length` numbers, from a family and with parameters that `rng` chooses.
///
/// The same generator state gives the same sequence within one release; later releases may add families.
pub fn compose<R: Rng + ?Sized>(length: usize, mut rng: &mut R) -> Composition {
    let (family, choose_rule) = FAMILIES[rng.random_range(0..FAMILIES.len())];
    let mut rule = choose_rule(&mut rng);
    let mut terms = Vec::with_capacity(length);
    while terms.len() < length {
        terms.push(Number::wrapping(rule(&terms, &mut rng)).get().into());
    }
    Composition { family, numbers: terms.into_iter().map(Number::wrapping).collect() }
}

fn any_number(rng: &mut dyn Rng) -> i64 {
    rng.random_range(1..=1000)
}

fn some_numbers(count: std::ops::RangeInclusive<usize>, rng: &mut dyn Rng) -> Vec<i64> {
    (0..rng.random_range(count)).map(|_| any_number(rng)).collect()
}

fn progression(rng: &mut dyn Rng) -> Rule {
    let step = rng.random_range(1..1000);
    Box::new(move |terms, rng| terms.last().map_or_else(|| any_number(rng), |last| last + step))
}

fn polynomial(rng: &mut dyn Rng) -> Rule {
    let coefficients = some_numbers(3..=5, rng);
    Box::new(move |terms, _| {
        coefficients.iter().fold(0, |sum, next| (sum * terms.len() as i64 + next) % 1000)
    })
}

fn recurrence(rng: &mut dyn Rng) -> Rule {
    let (coefficients, constant) = (some_numbers(2..=4, rng), any_number(rng));
    Box::new(move |terms, rng| match terms.len() < coefficients.len() {
        true => any_number(rng),
        false => {
            constant + terms.iter().rev().zip(&coefficients).map(|(term, factor)| term * factor).sum::<i64>()
        }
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
    Box::new(move |_, rng| if rng.random_ratio(percent, 100) { favourite } else { any_number(rng) })
}

fn interleaved(rng: &mut dyn Rng) -> Rule {
    let steps = some_numbers(2..=5, rng);
    Box::new(move |terms, rng| match terms.len().checked_sub(steps.len()) {
        Some(earlier) => terms[earlier] + steps[earlier % steps.len()],
        None => any_number(rng),
    })
}
