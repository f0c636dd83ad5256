//! The board's guesses, grouped by their multiset of colours.

use rustc_hash::FxHashMap;

use super::lanes::{Chunk, LANES};
use super::packed::{self, Packed};
use crate::{Board, Code};

pub(super) const FEATURES: usize = Code::MAX_COLOURS * Board::MAX_PEGS;

/// The feature "`colour` occurs more than `times` times". Two codes' matches are the features that
/// they share.
#[inline(always)]
pub(super) fn feature(colour: u8, times: usize) -> usize {
    usize::from(colour) * Board::MAX_PEGS + times
}

pub(super) struct Multiset {
    /// Its lowest arrangement.
    pub(super) lowest: Packed,
    /// One for each peg.
    pub(super) features: [u8; Board::MAX_PEGS],
    /// Its different colours in ascending order, which fill the slots of its shape.
    pub(super) palette: [u8; Board::MAX_PEGS],
    shape: u16,
}

/// The arrangements of all the multisets that repeat their colours alike, with slots in place of
/// colours.
pub(super) struct Shape {
    /// In ascending order.
    pub(super) arrangements: Vec<Packed>,
    /// The same for vectors: `slots[block * pegs + slot][lane]` has a bit for each peg that holds
    /// the slot.
    pub(super) slots: Vec<Chunk>,
}

pub(super) struct Multisets {
    /// By ascending lowest arrangement.
    pub(super) all: Vec<Multiset>,
    /// For each 64 multisets and each feature, a bit for each that has it.
    pub(super) holders: Vec<[u64; FEATURES]>,
    /// The same for vectors: a byte for each multiset, which is 1 if it has the feature.
    pub(super) holder_lanes: Vec<[Chunk; FEATURES]>,
    shapes: Vec<Shape>,
}

impl Multisets {
    pub(super) fn new(board: Board) -> Self {
        let mut multisets = Self {
            all: Vec::new(),
            holders: Vec::new(),
            holder_lanes: Vec::new(),
            shapes: Vec::new(),
        };
        let mut shape_of = FxHashMap::default();
        for (index, lowest) in ascending_codes(board).into_iter().enumerate() {
            let mut colours: Vec<u8> = packed::colours(lowest, board.pegs()).collect();
            let (mut features, mut palette) = ([0; Board::MAX_PEGS], [0; Board::MAX_PEGS]);
            let mut peg = 0;
            for (slot, run) in colours.chunk_by_mut(|one, other| one == other).enumerate() {
                palette[slot] = run[0];
                for times in 0..run.len() {
                    features[peg] = feature(run[0], times) as u8;
                    peg += 1;
                }
                run.fill(slot as u8);
            }
            let shape = *shape_of.entry(colours).or_insert_with_key(|slots| {
                multisets.shapes.push(Shape::new(slots.clone()));
                multisets.shapes.len() as u16 - 1
            });
            if index % 64 == 0 {
                multisets.holders.push([0; FEATURES]);
                multisets.holder_lanes.push([Chunk::ZERO; FEATURES]);
            }
            for &feature in &features[..board.pegs()] {
                multisets.holders[index / 64][usize::from(feature)] |= 1 << (index % 64);
                multisets.holder_lanes[index / 64][usize::from(feature)].0[index % 64] = 1;
            }
            multisets.all.push(Multiset {
                lowest,
                features,
                palette,
                shape,
            });
        }
        multisets
    }

    #[inline(always)]
    pub(super) fn shape(&self, multiset: &Multiset) -> &Shape {
        &self.shapes[usize::from(multiset.shape)]
    }
}

impl Multiset {
    /// The code that puts this multiset's colours into an arrangement of its shape.
    #[inline(always)]
    pub(super) fn fill(&self, arrangement: Packed, pegs: usize) -> Packed {
        packed::pack(packed::colours(arrangement, pegs).map(|slot| self.palette[usize::from(slot)]))
    }
}

impl Shape {
    fn new(mut slots: Vec<u8>) -> Self {
        let pegs = slots.len();
        let mut shape = Self {
            arrangements: Vec::new(),
            slots: Vec::new(),
        };
        loop {
            let index = shape.arrangements.len();
            shape.arrangements.push(packed::pack(slots.iter().copied()));
            shape.slots.resize((index / LANES + 1) * pegs, Chunk::ZERO);
            for (peg, &slot) in slots.iter().enumerate() {
                shape.slots[index / LANES * pegs + usize::from(slot)].0[index % LANES] |= 1 << peg;
            }
            if !next_permutation(&mut slots) {
                return shape;
            }
        }
    }
}

/// Steps to the next arrangement in dictionary order. False after the last.
pub(crate) fn next_permutation(items: &mut [u8]) -> bool {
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

/// The codes whose colours never fall from one peg to the next.
fn ascending_codes(board: Board) -> Vec<Packed> {
    let (colours, step) = (board.colours() as Packed, Packed::from(!board.repeats()));
    let mut codes: Vec<Packed> = (0..colours).collect();
    for _ in 1..board.pegs() {
        codes = codes
            .into_iter()
            .flat_map(|code| ((code & 0xf) + step..colours).map(move |colour| code << 4 | colour))
            .collect();
    }
    codes
}
