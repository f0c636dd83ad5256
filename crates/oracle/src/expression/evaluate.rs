//! The value of a formula: exactly, or quickly and right only modulo 1000.

use super::{Expr, Operator};
use crate::arithmetic::binomial;
use crate::integer::{Int, small};

/// What the letters of a formula stand for.
pub(crate) struct Scope<'a, Value = Option<Int>> {
    pub(crate) variables: &'a [(char, i64)],
    /// By its letter and its one or two places.
    pub(crate) lookup: &'a dyn Fn(char, [i64; 2]) -> Value,
}

/// For the champion's experts, whose terms are residues and are never missing.
pub(crate) type WrappedScope<'a> = Scope<'a, i64>;

impl<Value> Scope<'_, Value> {
    fn variable(&self, name: char) -> i64 {
        self.variables
            .iter()
            .find(|(known, _)| *known == name)
            .expect("a rule gives its own variables")
            .1
    }
}

impl Expr {
    /// `None` where it has none.
    pub(crate) fn value(&self, scope: &Scope<'_>) -> Option<Int> {
        match self {
            Self::Number(value) => Some(value.clone()),
            Self::Variable(name) => Some(scope.variable(*name).into()),
            Self::Lookup(name, places) => {
                let place = |index: usize| {
                    places
                        .get(index)
                        .map_or(Some(0), |place| small(&place.value(scope)?))
                };
                (scope.lookup)(*name, [place(0)?, place(1)?])
            }
            Self::Call(function, argument) => function.of(&argument.value(scope)?),
            Self::Binary(operator, sides) => {
                operator.of(&sides[0].value(scope)?, &sides[1].value(scope)?)
            }
            Self::If(parts) => {
                let [condition, then, otherwise] = &**parts;
                if condition.value(scope)?.is_zero() {
                    otherwise.value(scope)
                } else {
                    then.value(scope)
                }
            }
        }
    }

    /// Its value, or one with the same residue. Where it has none, 0.
    ///
    /// What may be large is worked out modulo 1000: a binomial, and a power with a varying exponent.
    pub(crate) fn wrapped_value(&self, scope: &WrappedScope<'_>) -> i64 {
        match self {
            Self::Number(value) => small(value).unwrap_or(0),
            Self::Variable(name) => scope.variable(*name),
            Self::Lookup(name, places) => {
                let place = |index: usize| {
                    places
                        .get(index)
                        .map_or(0, |place| place.wrapped_value(scope))
                };
                (scope.lookup)(*name, [place(0), place(1)])
            }
            Self::Call(function, argument) => function
                .of_small(argument.wrapped_value(scope))
                .unwrap_or(0),
            Self::Binary(operator, sides) => {
                let (left, right) = (sides[0].wrapped_value(scope), sides[1].wrapped_value(scope));
                match operator {
                    Operator::Binomial => binomial(left, right),
                    Operator::Power if !matches!(sides[1], Self::Number(_)) => {
                        Operator::WrappedPower.of_small(left, right).unwrap_or(0)
                    }
                    _ => operator.of_small(left, right).unwrap_or(0),
                }
            }
            Self::If(parts) => {
                let [condition, then, otherwise] = &**parts;
                if condition.wrapped_value(scope) == 0 {
                    otherwise.wrapped_value(scope)
                } else {
                    then.wrapped_value(scope)
                }
            }
        }
    }
}
