//! Why a pattern cannot be made, and why a text is none of its names.

use std::ops::Range;

/// Why a [`Pattern`](super::Pattern) cannot be made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub struct PatternError {
    pub(super) kind: PatternErrorKind,
    pub(super) span: Range<usize>,
}

impl PatternError {
    /// What is wrong.
    pub fn kind(&self) -> &PatternErrorKind {
        &self.kind
    }

    /// The bytes of the pattern's text that are at fault.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

/// What is wrong with a pattern.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternErrorKind {
    /// It is no regular expression, for this reason.
    #[error("{0}")]
    Syntax(String),
    /// Its names have no characters.
    #[error("a name needs at least one character")]
    Empty,
    /// Its names are too long.
    #[error("a name has at most 256 characters")]
    TooLong,
    /// It has a count such as `+` or `{2,3}`.
    #[error("a count must be fixed, as in {{3}}")]
    VaryingCount,
    /// It has a `.`.
    #[error("`.` would be any character: write `\\.` for a dot")]
    AnyCharacter,
    /// It has too many alternatives to count its names.
    #[error("there are too many alternatives")]
    Alternatives,
    /// It has an anchor such as `^`.
    #[error("a pattern is always a whole name, so it takes no anchors")]
    Anchor,
    /// It has flags such as `(?i)`.
    #[error("flags are not supported")]
    Flags,
    /// It has a class such as `[^A]` or `\w`.
    #[error("a class must list its characters, as in [A-HJ-Z2-9]")]
    OpenClass,
    /// A class has too many characters.
    #[error("a class has at most 4096 characters")]
    WideClass,
    /// It allows a space or a control character.
    #[error("a name cannot hold spaces or control characters")]
    Blank,
    /// It has more names than can be numbered.
    #[error("this gives more than 2^63-1 names")]
    TooManyNames,
    /// It has too many different characters for a check character.
    #[error("a check character needs classes with at most 256 different characters in all")]
    TooWideToCheck,
    /// Counting the names that avoid the words would take too much memory.
    #[error("there are too many words to avoid for a pattern of this size")]
    TooManyWords,
    /// No name is left.
    #[error("every name of this pattern holds a word to avoid")]
    AllAvoided,
}

/// Why a text cannot be a robot's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// It is too long or too short, or has a character that the pattern does not allow there.
    #[error("this name does not fit the pattern")]
    Misfit,
    /// Its last character is not the check character of the others.
    #[error("this name is mistyped: its check character does not match")]
    WrongCheckChar,
    /// It holds a word that the pattern avoids.
    #[error("this name holds a word that is avoided")]
    Avoided,
    /// It is in use or retired.
    #[error("this name is taken")]
    Taken,
}
