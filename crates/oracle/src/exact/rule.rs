//! A rule of a sequence. Its terms, its formula and its words all come from this one value.

use super::listing::Listing;
use super::multiplicative::Multiplicative;
use super::series::{convolution, unfold};
use super::transform::Transform;
use super::triangle::Triangle;
use crate::expression::{Expr, Function, MOST_BITS, Operator, Scope};
use crate::integer::{Int, magnitude};

/// Of the terms that `S` adds up.
const LONGEST_CONVOLUTION: usize = 1100;

#[derive(Debug, Clone)]
pub(crate) enum Rule {
    /// Each term after the first `seeds`. In it, `a` is 0 before the first term, `B` is the listing,
    /// and `S(m)` is the sum of `a(k)*a(m+1-k)`.
    Formula {
        expression: Expr,
        seeds: usize,
        listing: Option<Listing>,
    },
    /// Things that are done to the last term in turn, each with its number.
    Steps(Vec<(Operator, Int)>),
    /// The transform of the sequence follows this rule.
    Through(Transform, Box<Rule>),
    /// Several sequences take turns.
    Woven(Vec<Rule>),
    Triangle(Box<Triangle>),
    Multiplicative(Multiplicative),
}

impl Rule {
    pub(super) fn formula(expression: Expr, seeds: usize) -> Self {
        Self::Formula {
            expression,
            seeds,
            listing: None,
        }
    }

    /// The `count` terms after `given`, if the rule gives those too.
    pub(crate) fn after(&self, given: &[Int], count: usize) -> Option<Vec<Int>> {
        let mut terms = self
            .extend(given, given.len() + count)
            .filter(|terms| terms.starts_with(given))?;
        Some(terms.split_off(given.len()))
    }

    /// Its first `length` terms, which are at least as many as `given`. It takes from those only
    /// what it needs to start.
    pub(crate) fn extend(&self, given: &[Int], length: usize) -> Option<Vec<Int>> {
        match self {
            Self::Formula {
                expression,
                seeds,
                listing,
            } => {
                let listed = listing
                    .as_ref()
                    .map(|listing| listing.terms(length + Listing::FURTHEST_AHEAD))
                    .unwrap_or_default();
                unfold(given.get(..*seeds)?, length, |known, _| {
                    term_after(expression, known, &listed)
                })
            }
            Self::Steps(_) => Self::formula(self.expression()?, 1).extend(given, length),
            Self::Through(transform, inner) => {
                let image = transform.apply(given)?;
                let longer =
                    inner.extend(&image, transform.image_length(&image, given.len(), length))?;
                Some(transform.undo(&longer, given)?.get(..length)?.to_vec())
            }
            Self::Woven(strands) => {
                let period = strands.len();
                let extended = |(first, rule): (usize, &Self)| {
                    rule.extend(
                        &strand(given, first, period),
                        (length - first).div_ceil(period),
                    )
                };
                let strands: Vec<Vec<Int>> = strands
                    .iter()
                    .enumerate()
                    .map(extended)
                    .collect::<Option<_>>()?;
                Some(
                    (0..length)
                        .map(|place| strands[place % period][place / period].clone())
                        .collect(),
                )
            }
            Self::Triangle(triangle) => triangle.extend(given, length),
            Self::Multiplicative(rule) => rule.extend(given, length),
        }
    }

    /// Term n from n and the terms before it, if it can be said so.
    pub(crate) fn expression(&self) -> Option<Expr> {
        match self {
            Self::Formula {
                expression,
                listing: None,
                ..
            } => Some(expression.clone()),
            Self::Steps(steps) => {
                let case = |(turn, (operator, number)): (usize, &(Operator, Int))| {
                    (((turn + 2) % steps.len()) as i64, step(*operator, number))
                };
                Expr::by_cases(
                    &turn_among(steps.len()),
                    steps.iter().enumerate().map(case).collect(),
                )
            }
            Self::Through(transform, inner) => through(*transform, &inner.expression()?),
            Self::Woven(strands) => {
                let period = strands.len();
                let case = |(first, rule): (usize, &Self)| {
                    Some((
                        ((first + 1) % period) as i64,
                        unwoven(&rule.expression()?, first, period)?,
                    ))
                };
                Expr::by_cases(
                    &turn_among(period),
                    strands
                        .iter()
                        .enumerate()
                        .map(case)
                        .collect::<Option<_>>()?,
                )
            }
            _ => None,
        }
    }
}

/// The term after `known`.
pub(crate) fn term_after(expression: &Expr, known: &[Int], listed: &[Int]) -> Option<Int> {
    let lookup = |name: char, [place, _]: [i64; 2]| match (name, usize::try_from(place - 1)) {
        ('B', index) => listed.get(index.ok()?).cloned(),
        (_, Err(_)) => Some(Int::ZERO),
        ('S', Ok(index)) => {
            (index < known.len().min(LONGEST_CONVOLUTION)).then(|| convolution(known, known, index))
        }
        (_, Ok(index)) => known.get(index).cloned(),
    };
    let value = expression.value(&Scope {
        variables: &[('n', known.len() as i64 + 1)],
        lookup: &lookup,
    });
    value.filter(|value| magnitude(value) < MOST_BITS)
}

/// Whether `expression` gives the term at `place` from those before it.
pub(crate) fn gives_term(expression: &Expr, terms: &[Int], place: usize) -> bool {
    term_after(expression, &terms[..place], &[]).as_ref() == Some(&terms[place])
}

pub(super) fn strand(terms: &[Int], first: usize, period: usize) -> Vec<Int> {
    terms.iter().skip(first).step_by(period).cloned().collect()
}

fn turn_among(period: usize) -> Expr {
    Expr::N.join(Operator::Remainder, Expr::number(period))
}

fn step(operator: Operator, number: &Int) -> Expr {
    match operator {
        Operator::Add => Expr::back(1).plus(number.clone()),
        Operator::Multiply => Expr::back(1).times(number.clone()),
        _ => Expr::back(1).join(operator, Expr::Number(number.clone())),
    }
}

/// How far back `part` looks, if it is `a(n-lag)`.
pub(super) fn lag_of(part: &Expr) -> Option<usize> {
    let Expr::Lookup('a', places) = part else {
        return None;
    };
    let Expr::Binary(Operator::Subtract, sides) = &places[0] else {
        return None;
    };
    sides[1]
        .as_small()
        .filter(|_| sides[0] == Expr::N)
        .map(|lag| lag as usize)
}

/// `expression` with `place` for n, and `earlier(lag)` for each `a(n-lag)`. It may look up nothing else.
fn substituted(expression: &Expr, place: &Expr, earlier: &dyn Fn(usize) -> Expr) -> Option<Expr> {
    // The new terms have an n of their own, which must not be replaced in its turn.
    const KEPT: char = 'm';
    if expression.any(&|part| matches!(part, Expr::Lookup(..)) && lag_of(part).is_none()) {
        return None;
    }
    let replaced = expression.map(&|part| {
        lag_of(&part).map_or(part, |lag| earlier(lag).with('n', &Expr::Variable(KEPT)))
    });
    Some(replaced.with('n', place).with(KEPT, &Expr::N))
}

/// The formula of a sequence whose transform has the formula `inner`.
fn through(transform: Transform, inner: &Expr) -> Option<Expr> {
    // The image's terms in the sequence's own, with n at the sequence's place.
    let in_own_terms = |shift: usize, image_of: &dyn Fn(usize) -> Expr| {
        substituted(inner, &Expr::N.plus(-(shift as i64)), image_of)
    };
    let closed = (!inner.looks_up()).then(|| inner.clone());
    Some(match transform {
        Transform::Differences(lag) => {
            let difference =
                |back: usize| Expr::back(back).join(Operator::Subtract, Expr::back(back + lag));
            Expr::back(lag).join(Operator::Add, in_own_terms(lag, &difference)?)
        }
        Transform::Rest(count) => in_own_terms(count, &Expr::back)?,
        Transform::Plus(constant) => {
            in_own_terms(0, &|back| Expr::back(back).plus(constant))?.plus(-constant)
        }
        Transform::Ratios(lag) => closed?
            .with('n', &Expr::N.plus(-(lag as i64)))
            .join(Operator::Multiply, Expr::back(lag)),
        Transform::PairSums => closed?
            .with('n', &Expr::N.plus(-1))
            .join(Operator::Subtract, Expr::back(1)),
        Transform::OverPlace(offset) => Expr::N.plus(offset).join(Operator::Multiply, closed?),
        Transform::Alternated => Expr::parse("(-1)^(n + 1)").join(Operator::Multiply, closed?),
        Transform::Roots => closed?.join(Operator::Power, Expr::number(2)),
        Transform::Exponents(base) => Expr::number(base).join(Operator::Power, closed?),
        Transform::PrimePlaces => closed?.call(Function::Prime),
        _ => return None,
    })
}

/// The formula of a strand, at the places that it has among the others.
fn unwoven(expression: &Expr, first: usize, period: usize) -> Option<Expr> {
    let own_place = Expr::N
        .plus((period - 1 - first) as i64)
        .over(Expr::number(period));
    substituted(expression, &own_place, &|lag| Expr::back(lag * period))
}
