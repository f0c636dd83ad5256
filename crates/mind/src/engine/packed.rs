//! Codes as 32-bit words, and scoring them one at a time.

use crate::{Board, Code, Feedback};

/// Four bits a peg, the first peg highest, so that words are ordered as codes are.
pub(crate) type Packed = u32;

/// Room for each number of matches.
pub(crate) const SIDE: usize = Board::MAX_PEGS + 1;
/// Room for every feedback.
pub(crate) const PARTS: usize = SIDE * SIDE;
/// The lowest bit of each peg.
const ONES: Packed = 0x1111_1111;

/// A feedback's index. Indices are ordered as feedback is.
#[inline(always)]
pub(crate) fn part(exact: usize, matches: usize) -> usize {
    exact * SIDE + matches - exact
}

pub(crate) fn feedback_of(part: usize) -> Feedback {
    Feedback {
        exact: (part / SIDE) as u8,
        near: (part % SIDE) as u8,
    }
}

#[inline(always)]
pub(crate) fn colours(code: Packed, pegs: usize) -> impl Iterator<Item = u8> {
    (0..pegs)
        .rev()
        .map(move |place| (code >> (4 * place)) as u8 & 0xf)
}

#[inline(always)]
pub(crate) fn pack(colours: impl Iterator<Item = u8>) -> Packed {
    colours.fold(0, |code, colour| code << 4 | Packed::from(colour))
}

/// The colour at `place`, which is 0 for the last peg.
#[inline(always)]
pub(crate) fn colour_at(code: Packed, place: usize) -> usize {
    (code >> (4 * place)) as usize & 0xf
}

/// `code` with each colour replaced by its entry in `names`.
#[inline(always)]
pub(crate) fn renamed(code: Packed, pegs: usize, names: &[u8; Code::MAX_COLOURS]) -> Packed {
    pack(colours(code, pegs).map(|colour| names[usize::from(colour)]))
}

/// How often `code` has each colour, in four bits each. Colour 0 is the highest, so of two
/// multisets the one with the lower codes has the larger tally.
#[inline(always)]
pub(crate) fn tally(code: Packed, pegs: usize) -> u64 {
    let mut tally = 0;
    for place in 0..pegs {
        tally += (1 << 60) >> (4 * colour_at(code, place));
    }
    tally
}

/// A bit for each colour of `code`.
#[inline(always)]
pub(crate) fn colour_set(code: Packed, pegs: usize) -> u16 {
    colours(code, pegs).fold(0, |set, colour| set | 1 << colour)
}

/// A bit for each colour that any of `codes` has.
#[inline(always)]
pub(crate) fn colours_in(codes: &[Packed], pegs: usize) -> u16 {
    let mut set = 0u32;
    for &code in codes {
        for place in 0..pegs {
            set |= 1 << colour_at(code, place);
        }
    }
    set as u16
}

/// `code` must be on a board, or it may not fit.
#[inline]
pub(crate) fn from_code(code: Code) -> Packed {
    code.packed() as Packed
}

pub(crate) fn to_code(code: Packed, board: Board) -> Code {
    Code::from_packed(code.into(), board.pegs())
}

/// Every code of the board, in ascending order.
pub(crate) fn all_codes(board: Board) -> Vec<Packed> {
    let mut codes = vec![0];
    for length in 0..board.pegs() {
        let mut longer = Vec::with_capacity(codes.len() * board.colours());
        for code in codes {
            let barred = if board.repeats() {
                0
            } else {
                colour_set(code, length)
            };
            longer.extend(
                (0..board.colours() as Packed)
                    .filter(|colour| barred >> colour & 1 == 0)
                    .map(|colour| code << 4 | colour),
            );
        }
        codes = longer;
    }
    codes
}

/// Scores secrets against one guess, all pegs at once.
pub(crate) struct Scorer {
    guess: Packed,
    pegs: usize,
    /// The lowest bit of each peg that the board has.
    places: Packed,
    /// For each peg, its colour on every peg, and how many earlier pegs have that colour.
    colours: [(Packed, u32); Board::MAX_PEGS],
}

impl Scorer {
    #[inline(always)]
    pub(crate) fn new(guess: Packed, pegs: usize) -> Self {
        let mut scorer = Self {
            guess,
            pegs,
            places: ONES >> (32 - 4 * pegs),
            colours: Default::default(),
        };
        let mut seen = 0u64;
        for (entry, colour) in scorer.colours.iter_mut().zip(colours(guess, pegs)) {
            *entry = (
                ONES * Packed::from(colour),
                (seen >> (4 * colour)) as u32 & 0xf,
            );
            seen += 1 << (4 * colour);
        }
        scorer
    }

    /// At how many pegs two words agree.
    #[inline(always)]
    fn agreements(&self, one: Packed, other: Packed) -> u32 {
        let differs = one ^ other;
        let differs = differs | differs >> 2;
        let agrees = !(differs | differs >> 1) & self.places;
        // Multiplying sums the pegs into the highest.
        agrees.wrapping_mul(ONES) >> 28
    }

    #[inline(always)]
    pub(crate) fn part(&self, secret: Packed) -> usize {
        let matched = |&(colour, earlier): &(Packed, u32)| {
            usize::from(self.agreements(secret, colour) > earlier)
        };
        part(
            self.agreements(secret, self.guess) as usize,
            self.colours[..self.pegs].iter().map(matched).sum(),
        )
    }

    pub(crate) fn feedback(&self, secret: Packed) -> Feedback {
        feedback_of(self.part(secret))
    }
}
