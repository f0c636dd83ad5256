//! A number of the game.

use std::fmt;
use std::str::FromStr;

use crate::modulus::MODULUS;

/// A whole number from 1 to 1000.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(u16);

/// A value or a text that is not a [`Number`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("not a whole number from 1 to 1000")]
#[non_exhaustive]
pub struct NumberError;

impl Number {
    /// Modulo 1000, so that 1000 is 0.
    pub(crate) fn residue(self) -> u16 {
        self.0 % MODULUS as u16
    }

    /// Any integer, wrapped into 1 to 1000: 1001 becomes 1, and 0 becomes 1000.
    pub fn wrapping(value: i64) -> Self {
        match value.rem_euclid(MODULUS) {
            0 => Self(MODULUS as u16),
            rest => Self(rest as u16),
        }
    }

    /// The value.
    pub fn get(self) -> u16 {
        self.0
    }
}

impl TryFrom<u16> for Number {
    type Error = NumberError;

    fn try_from(value: u16) -> Result<Self, NumberError> {
        if (1..=MODULUS).contains(&value.into()) {
            Ok(Self(value))
        } else {
            Err(NumberError)
        }
    }
}

impl FromStr for Number {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        text.parse::<u16>().map_err(|_| NumberError)?.try_into()
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
