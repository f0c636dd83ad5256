//! What a factory and a registry have in common: settings, counts, and running out.

use crate::Pattern;

/// What becomes of a name when its robot is reset or ceases to exist.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Policy {
    /// It is never given again.
    #[default]
    Retire,
    /// It returns to the pool.
    Reuse,
}

/// Which names there are, and what becomes of wiped ones.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The names to draw from.
    pub pattern: Pattern,
    /// What becomes of wiped names.
    pub policy: Policy,
}

impl Settings {
    /// Settings with this pattern and policy.
    pub fn new(pattern: Pattern, policy: Policy) -> Self {
        Self { pattern, policy }
    }
}

/// How the names are spent. The other counts add up to the capacity, except in a registry that has
/// names outside the pattern that it draws from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// All the names of the pattern.
    pub capacity: u64,
    /// Names that a robot has now.
    pub in_use: u64,
    /// Names that will never be given again.
    pub retired: u64,
    /// Names that can be drawn.
    pub free: u64,
    /// Names that a registry keeps from the draw.
    pub reserved: u64,
}

impl Status {
    pub(crate) fn new(capacity: u64, taken: u64, retired: u64) -> Self {
        Self {
            capacity,
            in_use: taken - retired,
            retired,
            free: capacity - taken,
            reserved: 0,
        }
    }
}

/// There are not enough names. Nothing was changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe())]
#[non_exhaustive]
pub struct Exhausted {
    /// How many names were needed.
    pub wanted: u64,
    /// How many are free. If that is enough, the last is the one just wiped from the robot that
    /// needs it.
    pub free: u64,
}

impl Exhausted {
    fn describe(&self) -> String {
        match *self {
            Self { free: 0, .. } => "no name is free".into(),
            Self { wanted, free } if wanted <= free => {
                "the only free name is the one just wiped".into()
            }
            Self { wanted, free } => {
                format!("{wanted} names are needed, and there are free names for only {free}")
            }
        }
    }
}
