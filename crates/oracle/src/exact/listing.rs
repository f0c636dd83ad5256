//! Sequences that no formula gives term by term: the numbers with a property, and famous ones.

use super::expansion::{Surd, continued_root};
use crate::arithmetic::LIMIT;
use crate::catalogue::CATALOGUE;
use crate::expression::{Expr, Function, Scope};
use crate::integer::{Int, small};

#[derive(Debug, Clone)]
pub(crate) enum Listing {
    /// Each n from 1 for which the formula's value passes the test.
    Members(Expr, Test),
    /// An entry of the catalogue whose terms are too small to have been wrapped.
    Famous(usize),
    Digits(Surd),
    /// The continued fraction of the square root of this.
    ContinuedRoot(i64),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Test {
    Is(i64),
    IsNot(i64),
    Positive,
    Even,
    Odd,
    Prime,
    NotPrime,
    Square,
}

impl Listing {
    /// How far past its own place a term may look into a listing.
    pub(super) const FURTHEST_AHEAD: usize = 3;

    /// Up to `count` of them.
    pub(super) fn terms(&self, count: usize) -> Vec<Int> {
        match self {
            Self::Famous(entry) => CATALOGUE[*entry]
                .terms
                .iter()
                .take(count)
                .map(|&term| term.into())
                .collect(),
            Self::Digits(surd) => surd.digits(count),
            Self::ContinuedRoot(square) => {
                continued_root(*square).take(count).map(Int::from).collect()
            }
            Self::Members(expression, test) => {
                let verdicts = (1..LIMIT as i64)
                    .map_while(|n| Some((n, test.passes(value_at(expression, n)?)?)));
                verdicts
                    .filter(|&(_, passes)| passes)
                    .take(count)
                    .map(|(n, _)| n.into())
                    .collect()
            }
        }
    }
}

/// Of a formula in n alone.
pub(super) fn value_at(expression: &Expr, n: i64) -> Option<i64> {
    small(&expression.value(&Scope {
        variables: &[('n', n)],
        lookup: &|_, _| None,
    })?)
}

impl Test {
    /// Each with what it costs a rule.
    pub(super) const ALL: [(Self, usize); 11] = [
        (Self::Is(0), 4),
        (Self::Prime, 3),
        (Self::IsNot(0), 5),
        (Self::Is(1), 5),
        (Self::Is(2), 6),
        (Self::Is(3), 7),
        (Self::Positive, 6),
        (Self::Even, 6),
        (Self::Odd, 6),
        (Self::NotPrime, 7),
        (Self::Square, 6),
    ];

    pub(super) fn passes(self, value: i64) -> Option<bool> {
        Some(match self {
            Self::Is(wanted) => value == wanted,
            Self::IsNot(unwanted) => value != unwanted,
            Self::Positive => value > 0,
            Self::Even => value % 2 == 0,
            Self::Odd => value % 2 != 0,
            Self::Prime => Function::IsPrime.of_small(value)? == 1,
            Self::NotPrime => Function::IsPrime.of_small(value)? == 0,
            Self::Square => value
                .checked_isqrt()
                .is_some_and(|root| root * root == value),
        })
    }
}
