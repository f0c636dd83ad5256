//! What joins two values.

use dashu_int::ops::{DivEuclid, RemEuclid};

use crate::arithmetic::{gcd, power_mod};
use crate::integer::{Int, magnitude, quotient, small};
use crate::modulus::MODULUS;

/// Of a value that a rule computes. Past it, the rule gives no more terms.
pub(crate) const MOST_BITS: f32 = 100_000.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Operator {
    Equal,
    Greater,
    Add,
    Subtract,
    Multiply,
    /// A division that leaves nothing over.
    Over,
    /// A division by a positive number, rounded down.
    Floor,
    Remainder,
    Power,
    /// A power modulo 1000.
    WrappedPower,
    Gcd,
    Min,
    Max,
    Xor,
    And,
    Binomial,
}

/// How an operator is written.
pub(super) enum Spelling {
    /// Between its sides. One with a higher precedence binds more tightly.
    Infix(&'static str, u8),
    Named(&'static str),
}

impl Operator {
    pub(super) const ALL: [Self; 16] = [
        Self::Equal,
        Self::Greater,
        Self::Add,
        Self::Subtract,
        Self::Multiply,
        Self::Floor,
        Self::Over,
        Self::Remainder,
        Self::Power,
        Self::WrappedPower,
        Self::Gcd,
        Self::Min,
        Self::Max,
        Self::Xor,
        Self::And,
        Self::Binomial,
    ];
    pub(super) const OF_A_SUM: u8 = 2;
    pub(super) const OF_A_PRODUCT: u8 = 3;
    pub(super) const OF_A_POWER: u8 = 4;

    pub(super) fn spelling(self) -> Spelling {
        match self {
            Self::Equal => Spelling::Infix(" == ", 1),
            Self::Greater => Spelling::Infix(" > ", 1),
            Self::Add => Spelling::Infix(" + ", Self::OF_A_SUM),
            Self::Subtract => Spelling::Infix(" - ", Self::OF_A_SUM),
            Self::Multiply => Spelling::Infix("*", Self::OF_A_PRODUCT),
            Self::Over => Spelling::Infix("/", Self::OF_A_PRODUCT),
            Self::Floor => Spelling::Infix("//", Self::OF_A_PRODUCT),
            Self::Remainder => Spelling::Infix(" % ", Self::OF_A_PRODUCT),
            Self::Power => Spelling::Infix("^", Self::OF_A_POWER),
            Self::WrappedPower => Spelling::Named("powmod"),
            Self::Gcd => Spelling::Named("gcd"),
            Self::Min => Spelling::Named("min"),
            Self::Max => Spelling::Named("max"),
            Self::Xor => Spelling::Named("xor"),
            Self::And => Spelling::Named("bitand"),
            Self::Binomial => Spelling::Named("binomial"),
        }
    }

    /// `None` if it has no value, or none in 64 bits.
    pub(crate) fn of_small(self, left: i64, right: i64) -> Option<i64> {
        match self {
            Self::Equal => Some((left == right).into()),
            Self::Greater => Some((left > right).into()),
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Over => (left.checked_rem(right)? == 0).then(|| left / right),
            Self::Floor => (right > 0).then(|| left.div_euclid(right)),
            Self::Remainder => (right > 0).then(|| left.rem_euclid(right)),
            Self::Power => left.checked_pow(right.try_into().ok()?),
            Self::WrappedPower => {
                (right >= 0).then(|| power_mod(left.rem_euclid(MODULUS), right, MODULUS))
            }
            Self::Gcd => Some(gcd(left.checked_abs()?, right.checked_abs()?)),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
            Self::Xor => Some(left ^ right),
            Self::And => Some(left & right),
            Self::Binomial if !(0..=left).contains(&right) => (left >= 0).then_some(0),
            Self::Binomial => (0..right.min(left - right)).try_fold(1i64, |product, step| {
                (i128::from(product) * i128::from(left - step) / i128::from(step + 1))
                    .try_into()
                    .ok()
            }),
        }
    }

    pub(crate) fn of(self, left: &Int, right: &Int) -> Option<Int> {
        if let Some(value) = small(left)
            .zip(small(right))
            .and_then(|(left, right)| self.of_small(left, right))
        {
            return Some(value.into());
        }
        let times = || {
            usize::try_from(right)
                .ok()
                .filter(|&times| times as f32 * magnitude(left) < MOST_BITS)
        };
        match self {
            Self::Add => Some(left + right),
            Self::Subtract => Some(left - right),
            Self::Multiply => {
                (magnitude(left) + magnitude(right) < MOST_BITS).then(|| left * right)
            }
            Self::Over => quotient(left, right),
            Self::Floor => (*right > Int::ZERO).then(|| left.div_euclid(right)),
            Self::Remainder => (*right > Int::ZERO).then(|| left.rem_euclid(right).into()),
            Self::Power => Some(left.pow(times()?)),
            Self::Binomial if *left >= Int::ZERO => {
                Some((0..times()?).fold(Int::ONE, |product, step| {
                    product * (left - step) / (step + 1)
                }))
            }
            _ => None,
        }
    }
}
