//! Codes as 32-bit words, and scoring one guess against many of them.

use crate::{Board, Code, Feedback};

/// Four bits a peg, the first peg highest, so that words are ordered as codes are.
pub(crate) type Packed = u32;

const SIDE: usize = Board::MAX_PEGS + 1;
/// Room for every feedback.
pub(crate) const PARTS: usize = SIDE * SIDE;
/// The lowest bit of each peg.
const ONES: Packed = 0x1111_1111;

/// How many secrets give each feedback, by [`part`].
pub(crate) type Sizes = [u32; PARTS];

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

/// The parts that are not empty, with their sizes.
pub(crate) fn occupied(sizes: &Sizes) -> impl Iterator<Item = (usize, usize)> {
    sizes
        .iter()
        .map(|&size| size as usize)
        .enumerate()
        .filter(|&(_, size)| size > 0)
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

/// A bit for each colour of `code`.
#[inline(always)]
pub(crate) fn colour_set(code: Packed, pegs: usize) -> u16 {
    colours(code, pegs).fold(0, |set, colour| set | 1 << colour)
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

/// Secrets sorted by the feedback that they give a guess.
pub(crate) struct Partition {
    /// Whether the guess is itself one of the secrets.
    pub(crate) wins: bool,
    /// Each part but the winning one: its feedback and where it ends in `secrets`.
    ends: Vec<(Feedback, usize)>,
    secrets: Vec<Packed>,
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

    #[inline(always)]
    pub(crate) fn sizes(&self, secrets: &[Packed]) -> Sizes {
        let mut sizes = [0; PARTS];
        for &secret in secrets {
            sizes[self.part(secret)] += 1;
        }
        sizes
    }

    /// Each part keeps its secrets in order.
    pub(crate) fn partition(&self, secrets: &[Packed]) -> Partition {
        let (mut next, mut present) = ([0u32; PARTS], 0u128);
        let parts: Vec<u8> = secrets
            .iter()
            .map(|&secret| self.part(secret) as u8)
            .collect();
        for &part in &parts {
            next[usize::from(part)] += 1;
            present |= 1 << part;
        }
        let mut ends = Vec::with_capacity(present.count_ones() as usize);
        let mut end = 0;
        while present != 0 {
            let part = present.trailing_zeros() as usize;
            present &= present - 1;
            end += std::mem::replace(&mut next[part], end);
            ends.push((feedback_of(part), end as usize));
        }
        let mut sorted = vec![0; secrets.len()];
        for (&secret, part) in secrets.iter().zip(parts) {
            sorted[next[usize::from(part)] as usize] = secret;
            next[usize::from(part)] += 1;
        }
        let wins = ends
            .pop_if(|(feedback, _)| usize::from(feedback.exact) == self.pegs)
            .is_some();
        Partition {
            wins,
            ends,
            secrets: sorted,
        }
    }
}

impl Partition {
    /// The parts that do not win, by ascending feedback.
    pub(crate) fn parts(&self) -> impl ExactSizeIterator<Item = (Feedback, &[Packed])> {
        let mut start = 0;
        self.ends.iter().map(move |&(feedback, end)| {
            (
                feedback,
                &self.secrets[std::mem::replace(&mut start, end)..end],
            )
        })
    }
}
