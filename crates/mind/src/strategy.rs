//! The ways of choosing a guess, by name.

use std::fmt;
use std::str::FromStr;

/// How the next guess is chosen.
///
/// A guess splits the possible secrets into parts by their feedback; the winning part counts as a
/// part. For the greedy strategies, ties go to a possible secret, and then to the lowest code.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// The smallest largest part.
    Knuth,
    /// The most parts.
    Parts,
    /// The smallest sum of squared part sizes.
    Expected,
    /// The highest entropy.
    #[default]
    Entropy,
    /// The lowest possible secret.
    First,
    /// The best total that it finds in the time or the work allowed.
    Search,
    /// The smallest total, proved.
    Optimal,
}

/// A name that no [`Strategy`] has.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no strategy called {0:?}")]
pub struct UnknownStrategy(String);

impl Strategy {
    /// Every strategy.
    pub const ALL: &[Strategy] = &[
        Self::Knuth,
        Self::Parts,
        Self::Expected,
        Self::Entropy,
        Self::First,
        Self::Search,
        Self::Optimal,
    ];

    /// Whether it chooses each guess by its split alone.
    pub(crate) fn is_greedy(self) -> bool {
        !matches!(self, Self::Search | Self::Optimal)
    }

    /// The name that it is parsed from.
    pub fn name(self) -> &'static str {
        match self {
            Self::Knuth => "knuth",
            Self::Parts => "parts",
            Self::Expected => "expected",
            Self::Entropy => "entropy",
            Self::First => "first",
            Self::Search => "search",
            Self::Optimal => "optimal",
        }
    }
}

impl FromStr for Strategy {
    type Err = UnknownStrategy;

    fn from_str(name: &str) -> Result<Self, UnknownStrategy> {
        Self::ALL
            .iter()
            .copied()
            .find(|strategy| strategy.name() == name)
            .ok_or_else(|| UnknownStrategy(name.to_owned()))
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
