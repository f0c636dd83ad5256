//! The answer to a guess.

use std::fmt;

/// The answer to a guess. It is written `exact,near`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Feedback {
    /// Pegs of the right colour in the right place.
    pub exact: u8,
    /// Further pegs of a right colour, in a wrong place.
    pub near: u8,
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.exact, self.near)
    }
}
