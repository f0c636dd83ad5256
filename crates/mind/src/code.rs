//! A row of coloured pegs.

use std::fmt;

use crate::Feedback;

/// A secret or a guess: 1 to 10 pegs, each of a colour from 0 to 15.
///
/// Codes of one length are ordered as words in a dictionary are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    /// Four bits a peg, the first peg highest.
    packed: u64,
    pegs: u8,
}

/// Why some colours are not a [`Code`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// There are this many pegs, which is none or too many.
    #[error("a code has 1 to {max} pegs, not {0}", max = Code::MAX_PEGS)]
    Pegs(usize),
    /// This colour is too high.
    #[error("colours run from 0 to {max}, not to {0}", max = Code::MAX_COLOURS - 1)]
    Colour(u8),
}

impl Code {
    /// The most pegs in a code.
    pub const MAX_PEGS: usize = 10;
    /// The number of different colours.
    pub const MAX_COLOURS: usize = 16;

    /// The code with these colours, counted from 0.
    #[inline]
    pub fn new(colours: &[u8]) -> Result<Self, CodeError> {
        if !(1..=Self::MAX_PEGS).contains(&colours.len()) {
            return Err(CodeError::Pegs(colours.len()));
        }
        let mut packed = 0;
        for &colour in colours {
            if usize::from(colour) >= Self::MAX_COLOURS {
                return Err(CodeError::Colour(colour));
            }
            packed = packed << 4 | u64::from(colour);
        }
        Ok(Self {
            packed,
            pegs: colours.len() as u8,
        })
    }

    /// The number of pegs.
    #[inline]
    pub fn pegs(self) -> usize {
        usize::from(self.pegs)
    }

    /// The colours, from the first peg to the last.
    #[inline]
    pub fn colours(self) -> impl ExactSizeIterator<Item = u8> {
        (0..self.pegs)
            .rev()
            .map(move |place| (self.packed >> (4 * place)) as u8 & 0xf)
    }

    /// The feedback that `guess` gets when this code is the secret. The two may be swapped.
    ///
    /// This is the plain scorer, against which all faster ones are tested.
    ///
    /// # Panics
    /// If the codes have different numbers of pegs.
    ///
    /// ```
    /// use adivina_mind::{Code, Feedback};
    ///
    /// let secret = Code::new(&[1, 4, 4, 5, 7])?;
    /// assert_eq!(secret.score(Code::new(&[1, 3, 4, 4, 7])?), Feedback { exact: 3, near: 1 });
    /// # Ok::<(), adivina_mind::CodeError>(())
    /// ```
    pub fn score(self, guess: Code) -> Feedback {
        assert_eq!(
            self.pegs, guess.pegs,
            "a guess must have as many pegs as the secret"
        );
        let mut unmatched = [0u8; Self::MAX_COLOURS];
        for colour in self.colours() {
            unmatched[usize::from(colour)] += 1;
        }
        let (mut exact, mut matches) = (0, 0);
        for (hidden, guessed) in self.colours().zip(guess.colours()) {
            let available = u8::from(unmatched[usize::from(guessed)] > 0);
            unmatched[usize::from(guessed)] -= available;
            matches += available;
            exact += u8::from(hidden == guessed);
        }
        Feedback {
            exact,
            near: matches - exact,
        }
    }

    pub(crate) fn from_packed(packed: u64, pegs: usize) -> Self {
        Self {
            packed,
            pegs: pegs as u8,
        }
    }

    #[inline]
    pub(crate) fn packed(self) -> u64 {
        self.packed
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({:01$X})", self.packed, self.pegs())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invalid_code_cannot_be_built() {
        assert_eq!(Code::new(&[]), Err(CodeError::Pegs(0)));
        assert_eq!(Code::new(&[0; 11]), Err(CodeError::Pegs(11)));
        assert_eq!(Code::new(&[0, 16]), Err(CodeError::Colour(16)));
    }
}
