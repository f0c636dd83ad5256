//! The guesses of a board, grouped by their multiset of colours.
//!
//! A code has the *feature* (c, k) if it has the colour c more than k times: one feature for each
//! peg. Two codes' matches are the features that they share, so all the arrangements of a multiset
//! have the same matches with a secret.

use std::sync::OnceLock;

use super::packed::{self, Packed};
use super::vectors::{LANES, Lanes, Planes, TABLE, Table, Target, splat};
use crate::{Board, Code};

/// Room for every feature.
pub(super) const FEATURES: usize = Code::MAX_COLOURS * Board::MAX_PEGS;
/// Eight pegs of the last of 16 colours. No board has such a code, so it can pad a list.
pub(super) const NO_FEATURE: u8 = FEATURES as u8 - 1;

/// One for each peg.
pub(crate) type Features = [u8; Board::MAX_PEGS];

#[inline(always)]
pub(super) fn feature(colour: usize, times: usize) -> usize {
    times * Code::MAX_COLOURS + colour
}

#[inline(always)]
pub(super) fn colour_and_times(feature: u8) -> (usize, usize) {
    let feature = usize::from(feature);
    (feature % Code::MAX_COLOURS, feature / Code::MAX_COLOURS)
}

#[inline(always)]
pub(super) fn features_of(code: Packed, pegs: usize) -> Features {
    let mut features = [NO_FEATURE; Board::MAX_PEGS];
    // Four bits for each colour.
    let mut seen = 0u64;
    for (place, entry) in features[..pegs].iter_mut().enumerate() {
        let colour = packed::colour_at(code, place);
        *entry = feature(colour, (seen >> (4 * colour)) as usize & 0xf) as u8;
        seen += 1 << (4 * colour);
    }
    features
}

pub(super) struct Multiset {
    /// Its lowest arrangement.
    pub(super) lowest: Packed,
    pub(super) features: Features,
    /// Its different colours in ascending order, which fill the slots of its shape.
    pub(super) palette: [u8; TABLE],
    /// A bit for each peg of `lowest`, but the first, that starts a new colour.
    shape: u8,
}

/// The multisets of the first so many colours.
pub(super) struct Multisets {
    /// By ascending lowest arrangement.
    pub(super) all: Vec<Multiset>,
    /// For each 32 multisets and each feature, 1 in the lanes of those that have it.
    pub(super) blocks: Vec<[Lanes; FEATURES]>,
}

/// The arrangements of all the multisets that repeat their colours alike, with slots in place of
/// colours.
pub(super) struct Shape {
    /// In ascending order.
    pub(super) arrangements: Vec<Packed>,
    /// The same, 32 at a time, with a vector for each place.
    pub(super) blocks: Vec<[Lanes; Board::MAX_PEGS]>,
}

/// A board's multisets and shapes, each made when it is first needed.
pub(super) struct Catalogue {
    board: Board,
    by_colours: [OnceLock<Multisets>; Code::MAX_COLOURS + 1],
    shapes: Vec<OnceLock<Shape>>,
}

impl Catalogue {
    pub(super) fn new(board: Board) -> Self {
        let shapes = 1 << (board.pegs() - 1);
        Self {
            board,
            by_colours: Default::default(),
            shapes: (0..shapes).map(|_| OnceLock::new()).collect(),
        }
    }

    #[inline]
    pub(super) fn multisets(&self, colours: usize) -> &Multisets {
        self.by_colours[colours].get_or_init(|| Multisets::new(self.board, colours))
    }

    #[inline]
    pub(super) fn shape(&self, multiset: &Multiset) -> &Shape {
        let shape = &self.shapes[usize::from(multiset.shape)];
        shape.get_or_init(|| Shape::new(multiset.shape, self.board.pegs()))
    }
}

impl Multisets {
    fn new(board: Board, colours: usize) -> Self {
        let codes = ascending_codes(board, colours as Packed);
        let of_code = |&code: &Packed| Multiset::new(code, board.pegs());
        let all: Vec<Multiset> = codes.iter().map(of_code).collect();
        let mut blocks = vec![[Lanes::ZERO; FEATURES]; all.len().div_ceil(LANES)];
        for (index, multiset) in all.iter().enumerate() {
            for &feature in &multiset.features[..board.pegs()] {
                blocks[index / LANES][usize::from(feature)].0[index % LANES] = 1;
            }
        }
        Self { all, blocks }
    }
}

impl Multiset {
    pub(super) fn of(code: Packed, pegs: usize) -> Self {
        let mut colours = [0; Board::MAX_PEGS];
        for (entry, colour) in colours.iter_mut().zip(packed::colours(code, pegs)) {
            *entry = colour;
        }
        colours[..pegs].sort_unstable();
        Self::new(packed::pack(colours[..pegs].iter().copied()), pegs)
    }

    fn new(lowest: Packed, pegs: usize) -> Self {
        let mut palette = [0; TABLE];
        let mut slot = 0;
        let mut shape = 0;
        for (peg, colour) in packed::colours(lowest, pegs).enumerate() {
            if peg > 0 && colour != palette[slot] {
                shape |= 1 << (peg - 1);
                slot += 1;
            }
            palette[slot] = colour;
        }
        Self {
            lowest,
            features: features_of(lowest, pegs),
            palette,
            shape,
        }
    }
}

impl Shape {
    fn new(shape: u8, pegs: usize) -> Self {
        let slot_of = |peg: usize| (u32::from(shape) & ((1 << peg) - 1)).count_ones() as u8;
        let mut slots: Vec<u8> = (0..pegs).map(slot_of).collect();
        let mut arrangements = vec![packed::pack(slots.iter().copied())];
        while next_permutation(&mut slots) {
            arrangements.push(packed::pack(slots.iter().copied()));
        }
        let mut blocks = vec![[Lanes::ZERO; Board::MAX_PEGS]; arrangements.len().div_ceil(LANES)];
        for (index, &arrangement) in arrangements.iter().enumerate() {
            for (place, plane) in blocks[index / LANES].iter_mut().enumerate() {
                plane.0[index % LANES] = packed::colour_at(arrangement, place) as u8;
            }
        }
        Self {
            arrangements,
            blocks,
        }
    }
}

/// A block of a [`Shape`], with `colours` in its slots.
#[inline(always)]
pub(super) fn filled<T: Target>(
    target: T,
    slots: &[Lanes; Board::MAX_PEGS],
    colours: Table<T::Simd>,
) -> Planes<T::Simd> {
    let mut planes = [splat(target.simd(), 0); Board::MAX_PEGS];
    for (plane, slots) in planes[..target.pegs()].iter_mut().zip(slots) {
        *plane = colours.get(slots.load(target.simd()));
    }
    planes
}

/// Steps to the next arrangement in dictionary order. False after the last.
pub(super) fn next_permutation(items: &mut [u8]) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        return false;
    };
    let successor = items
        .iter()
        .rposition(|&item| item > items[pivot])
        .unwrap_or(pivot);
    items.swap(pivot, successor);
    items[pivot + 1..].reverse();
    true
}

/// The codes of the first `colours` whose colours never fall from one peg to the next.
fn ascending_codes(board: Board, colours: Packed) -> Vec<Packed> {
    let least_rise = if board.repeats() { 0 } else { 1 };
    let mut codes: Vec<Packed> = (0..colours).collect();
    for _ in 1..board.pegs() {
        let mut longer = Vec::new();
        for code in codes {
            let last = code & 0xf;
            longer.extend((last + least_rise..colours).map(|colour| code << 4 | colour));
        }
        codes = longer;
    }
    codes
}
