//! The size and rules of a game.

use std::fmt;

use crate::{Code, Feedback};

/// How many pegs and colours a game has, and whether a colour may repeat in secrets and guesses.
///
/// The default is 5 pegs and 10 colours, with repeats.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pegs: u8,
    colours: u8,
    repeats: bool,
}

/// Why there is no such [`Board`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// It has no pegs or too many.
    #[error("a board has 1 to {max} pegs, not {0}", max = Board::MAX_PEGS)]
    Pegs(usize),
    /// It has no colours or too many.
    #[error("a board has 1 to {max} colours, not {0}", max = Code::MAX_COLOURS)]
    Colours(usize),
    /// Colours may not repeat, and there are fewer of them than pegs.
    #[error("without repeats, a board needs as many colours as pegs")]
    NoCodes,
    /// It has this many codes, which is too many.
    #[error("this board has {0} codes, and the limit is 20 million")]
    TooLarge(u64),
}

impl Board {
    /// The most pegs on a board.
    pub const MAX_PEGS: usize = 8;
    /// The most codes on a board.
    pub const MAX_CODES: u64 = 20_000_000;

    /// A board on which colours may repeat.
    pub fn new(pegs: usize, colours: usize) -> Result<Self, BoardError> {
        Self::checked(pegs, colours, true)
    }

    /// A board on which no code has a colour twice, as in bulls and cows.
    pub fn without_repeats(pegs: usize, colours: usize) -> Result<Self, BoardError> {
        Self::checked(pegs, colours, false)
    }

    /// For those who have the rule on repeats as a value.
    pub(crate) fn checked(pegs: usize, colours: usize, repeats: bool) -> Result<Self, BoardError> {
        if !(1..=Self::MAX_PEGS).contains(&pegs) {
            return Err(BoardError::Pegs(pegs));
        }
        if !(1..=Code::MAX_COLOURS).contains(&colours) {
            return Err(BoardError::Colours(colours));
        }
        let board = Self {
            pegs: pegs as u8,
            colours: colours as u8,
            repeats,
        };
        match board.size() {
            0 => Err(BoardError::NoCodes),
            size if size > Self::MAX_CODES => Err(BoardError::TooLarge(size)),
            _ => Ok(board),
        }
    }

    /// The number of pegs.
    pub fn pegs(self) -> usize {
        self.pegs.into()
    }

    /// The number of colours.
    pub fn colours(self) -> usize {
        self.colours.into()
    }

    /// Whether a code may have a colour twice.
    pub fn repeats(self) -> bool {
        self.repeats
    }

    /// The number of codes.
    pub fn size(self) -> u64 {
        (0..self.pegs)
            .map(|peg| u64::from(self.choices(peg)))
            .product()
    }

    /// Whether `code` can be a secret or a guess here.
    pub fn contains(self, code: Code) -> bool {
        let used = code.colours().fold(0u32, |used, colour| used | 1 << colour);
        code.pegs() == self.pegs()
            && used >> self.colours == 0
            && (self.repeats || used.count_ones() == u32::from(self.pegs))
    }

    /// The code at `index` in ascending order, if `index` is below [`Board::size`].
    pub fn code(self, mut index: u64) -> Option<Code> {
        let mut colours = [0; Self::MAX_PEGS];
        for peg in (0..self.pegs).rev() {
            colours[usize::from(peg)] = (index % u64::from(self.choices(peg))) as u8;
            index /= u64::from(self.choices(peg));
        }
        let colours = &mut colours[..self.pegs()];
        if !self.repeats {
            // So far each peg counts only among the colours that the pegs before it leave.
            for peg in (0..colours.len()).rev() {
                for later in peg + 1..colours.len() {
                    colours[later] += u8::from(colours[later] >= colours[peg]);
                }
            }
        }
        if index > 0 {
            return None;
        }
        Code::new(colours).ok()
    }

    /// Every code, in ascending order.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        (0..).map_while(move |index| self.code(index))
    }

    /// The feedback that wins.
    pub fn win(self) -> Feedback {
        Feedback {
            exact: self.pegs,
            near: 0,
        }
    }

    /// How many colours `peg` may have, given the pegs before it.
    fn choices(self, peg: u8) -> u8 {
        if self.repeats {
            self.colours
        } else {
            self.colours.saturating_sub(peg)
        }
    }
}

impl Default for Board {
    fn default() -> Self {
        Self {
            pegs: 5,
            colours: 10,
            repeats: true,
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}x{}{}",
            self.pegs,
            self.colours,
            if self.repeats { "" } else { " without repeats" }
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_come_once_each_and_in_order() {
        for (board, size) in [(Board::new(3, 5), 125), (Board::without_repeats(4, 6), 360)] {
            let board = board.unwrap();
            let codes: Vec<Code> = board.codes().collect();
            assert_eq!((codes.len() as u64, board.size()), (size, size));
            assert!(
                codes.is_sorted_by(|a, b| a < b) && codes.iter().all(|&code| board.contains(code))
            );
        }
    }

    #[test]
    fn a_board_past_a_limit_is_refused() {
        assert_eq!(Board::new(8, 9), Err(BoardError::TooLarge(43_046_721)));
        assert_eq!(Board::new(9, 2), Err(BoardError::Pegs(9)));
        assert_eq!(Board::without_repeats(4, 3), Err(BoardError::NoCodes));
        assert!(Board::without_repeats(8, 12).is_ok());
    }
}
