//! Whole numbers of any size.

use std::fmt;
use std::str::FromStr;

use dashu_int::IBig;
use dashu_int::ops::{BitTest, DivRem, UnsignedAbs};

use crate::modulus::MODULUS;
use crate::number::Number;

/// Small ones are held in place, so they cost little more than a machine's.
pub(crate) type Int = IBig;

/// A term of a sequence. It is read from text and displayed as text, in decimal.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Integer(pub(crate) Int);

/// Text that is no [`Integer`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IntegerError {
    /// It is not digits, after an optional sign.
    #[error("it is not a whole number")]
    NotWhole,
    /// It has more than [`Integer::MOST_DIGITS`].
    #[error("it has more than {} digits", Integer::MOST_DIGITS)]
    TooLong,
}

impl Integer {
    /// Of one that is read.
    pub const MOST_DIGITS: usize = 1000;

    /// `None` if it is too large.
    pub fn to_i128(&self) -> Option<i128> {
        (&self.0).try_into().ok()
    }
}

impl From<i64> for Integer {
    fn from(value: i64) -> Self {
        Self(value.into())
    }
}

impl FromStr for Integer {
    type Err = IntegerError;

    fn from_str(text: &str) -> Result<Self, IntegerError> {
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(IntegerError::NotWhole);
        }
        if digits.len() > Self::MOST_DIGITS {
            return Err(IntegerError::TooLong);
        }
        text.parse().map(Self).map_err(|_| IntegerError::NotWhole)
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub(crate) fn small(value: &Int) -> Option<i64> {
    value.try_into().ok()
}

pub(crate) fn wrapped(value: &Int) -> Number {
    Number::wrapping(value % MODULUS)
}

/// `None` unless it is whole.
pub(crate) fn quotient(dividend: &Int, divisor: &Int) -> Option<Int> {
    let (quotient, remainder) = (!divisor.is_zero()).then(|| dividend.div_rem(divisor))?;
    remainder.is_zero().then_some(quotient)
}

/// log2(1 + |value|)
pub(crate) fn magnitude(value: &Int) -> f32 {
    match small(value) {
        Some(value) => (1.0 + (value as f32).abs()).log2(),
        None => value.unsigned_abs().bit_len() as f32,
    }
}

/// What it costs to write `value` down, in bits, when its size is not known beforehand.
pub(crate) fn bits(value: &Int) -> f32 {
    /// Paid for each doubling of its length.
    const LENGTH_COST: f32 = 1.3;
    let length = magnitude(value);
    1.0 + length + LENGTH_COST * (1.0 + length).log2()
}
