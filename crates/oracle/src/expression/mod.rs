//! Formulas as values. The same [`Expr`] is evaluated and printed, so what is said of a rule is what
//! it computes.

mod evaluate;
mod function;
mod operator;
mod parse;
mod portable;
mod print;

pub(crate) use self::evaluate::{Scope, WrappedScope};
pub use self::function::Function;
pub(crate) use self::operator::{MOST_BITS, Operator};
pub(crate) use self::parse::Terms;
pub(crate) use self::portable::Earlier;
use crate::integer::{Int, small};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Expr {
    Number(Int),
    /// `n` is the term's place, from 1. A rule says what any other letter is.
    Variable(char),
    /// A term of a sequence or a cell of a triangle. `a` is the sequence itself.
    Lookup(char, Vec<Expr>),
    Call(Function, Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    /// A condition, and the values when it holds and when it does not.
    If(Box<[Expr; 3]>),
}

impl Expr {
    pub(crate) const N: Self = Self::Variable('n');

    pub(crate) fn number(value: impl Into<Int>) -> Self {
        Self::Number(value.into())
    }

    /// `a(n-lag)`
    pub(crate) fn back(lag: usize) -> Self {
        Self::Lookup('a', vec![Self::N.plus(-(lag as i64))])
    }

    pub(crate) fn join(self, operator: Operator, right: Self) -> Self {
        Self::Binary(operator, Box::new([self, right]))
    }

    pub(crate) fn call(self, function: Function) -> Self {
        Self::Call(function, Box::new(self))
    }

    /// One of `cases`, by the value of `choice`. Any other value takes the last.
    pub(crate) fn by_cases(choice: &Self, cases: Vec<(i64, Self)>) -> Option<Self> {
        let mut cases = cases.into_iter().rev();
        let (_, mut otherwise) = cases.next()?;
        for (value, case) in cases {
            if case == otherwise {
                continue;
            }
            let parts = match choice {
                Self::Binary(Operator::Greater, _) if value == 0 => {
                    [choice.clone(), otherwise, case]
                }
                Self::Binary(Operator::Greater, _) => [choice.clone(), case, otherwise],
                _ => {
                    let condition = choice.clone().join(Operator::Equal, Self::number(value));
                    [condition, case, otherwise]
                }
            };
            otherwise = Self::If(Box::new(parts));
        }
        Some(otherwise)
    }

    /// With `constant` added, and folded into any that it ends with.
    pub(crate) fn plus(self, constant: impl Into<Int>) -> Self {
        let (rest, own) = match self {
            Self::Number(own) => return Self::Number(own + constant.into()),
            Self::Binary(operator, sides) => match (operator, *sides) {
                (Operator::Add, [rest, Self::Number(own)]) => (rest, own),
                (Operator::Subtract, [rest, Self::Number(own)]) => (rest, -own),
                (_, [left, right]) => (left.join(operator, right), Int::ZERO),
            },
            other => (other, Int::ZERO),
        };
        Self::sum([(Int::ONE, rest), (own + constant.into(), Self::number(1))])
    }

    /// Terms with their coefficients, as a person would write them: one with a plus first, and the
    /// constant last.
    pub(crate) fn sum(terms: impl IntoIterator<Item = (Int, Self)>) -> Self {
        let mut terms: Vec<(Int, Self)> = terms
            .into_iter()
            .filter(|(coefficient, _)| !coefficient.is_zero())
            .collect();
        terms.sort_by_key(|(_, term)| matches!(term, Self::Number(_)));
        let first_positive = terms
            .iter()
            .position(|(coefficient, _)| *coefficient > Int::ZERO);
        if let Some(first) = first_positive {
            terms[..=first].rotate_right(1);
        }
        let mut terms = terms.into_iter();
        let first = terms.next().map_or(Self::number(0), |(coefficient, term)| {
            term.times(coefficient)
        });
        terms.fold(first, |sum, (coefficient, term)| {
            if coefficient < Int::ZERO {
                sum.join(Operator::Subtract, term.times(-coefficient))
            } else {
                sum.join(Operator::Add, term.times(coefficient))
            }
        })
    }

    /// In n, with `coefficients` from the constant up.
    pub(crate) fn polynomial(coefficients: impl IntoIterator<Item = Int>) -> Self {
        let power = |degree: usize| match degree {
            0 => Self::number(1),
            1 => Self::N,
            _ => Self::N.join(Operator::Power, Self::number(degree)),
        };
        let terms: Vec<(Int, Self)> = coefficients.into_iter().zip((0..).map(power)).collect();
        Self::sum(terms.into_iter().rev())
    }

    /// Term n, given the polynomials by which a(n), a(n-1) and so on add up to nothing.
    pub(crate) fn recurrence(polynomials: &[Vec<i64>]) -> Option<Self> {
        let sign = polynomials[0]
            .iter()
            .rfind(|&&coefficient| coefficient != 0)?
            .signum();
        let scaled = |lag: usize, factor: i64| {
            Self::polynomial(
                polynomials[lag]
                    .iter()
                    .map(|coefficient| (factor * coefficient).into()),
            )
        };
        let weighted = |lag: usize| match scaled(lag, -sign) {
            Self::Number(weight) => (weight, Self::back(lag)),
            weight => (Int::ONE, weight.join(Operator::Multiply, Self::back(lag))),
        };
        Some(Self::sum((1..polynomials.len()).map(weighted)).over(scaled(0, sign)))
    }

    pub(crate) fn times(self, factor: Int) -> Self {
        match self {
            Self::Number(value) => Self::Number(value * factor),
            _ if factor.is_one() => self,
            _ => Self::Number(factor).join(Operator::Multiply, self),
        }
    }

    /// Divided by `divisor`, which must leave nothing over.
    pub(crate) fn over(self, divisor: Self) -> Self {
        if divisor == Self::number(1) {
            self
        } else {
            self.join(Operator::Over, divisor)
        }
    }

    pub(crate) fn as_small(&self) -> Option<i64> {
        if let Self::Number(value) = self {
            small(value)
        } else {
            None
        }
    }

    /// With each part changed as `change` says, from the leaves up.
    pub(crate) fn map(&self, change: &impl Fn(Self) -> Self) -> Self {
        change(match self {
            Self::Number(_) | Self::Variable(_) => self.clone(),
            Self::Lookup(name, places) => Self::Lookup(
                *name,
                places.iter().map(|place| place.map(change)).collect(),
            ),
            Self::Call(function, argument) => argument.map(change).call(*function),
            Self::Binary(operator, sides) => {
                match (operator, sides.each_ref().map(|side| side.map(change))) {
                    (Operator::Add, [left, Self::Number(constant)]) => left.plus(constant),
                    (Operator::Subtract, [left, Self::Number(constant)]) => left.plus(-constant),
                    (Operator::Multiply, [Self::Number(factor), right]) => right.times(factor),
                    (_, [left, right]) => left.join(*operator, right),
                }
            }
            Self::If(parts) => Self::If(Box::new(parts.each_ref().map(|part| part.map(change)))),
        })
    }

    /// With `value` in place of the variable `name`.
    pub(crate) fn with(&self, name: char, value: &Self) -> Self {
        self.map(&|part| {
            if part == Self::Variable(name) {
                value.clone()
            } else {
                part
            }
        })
    }

    /// The formulas that it is directly made of.
    pub(crate) fn parts(&self) -> &[Self] {
        match self {
            Self::Number(_) | Self::Variable(_) => &[],
            Self::Lookup(_, places) => places,
            Self::Call(_, argument) => std::slice::from_ref(argument),
            Self::Binary(_, sides) => &sides[..],
            Self::If(parts) => &parts[..],
        }
    }

    /// Whether it, or any part of it, passes `test`.
    pub(crate) fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.any(test))
    }

    /// Whether it takes a term of any sequence.
    pub(crate) fn looks_up(&self) -> bool {
        self.any(&|part| matches!(part, Self::Lookup(..)))
    }
}
