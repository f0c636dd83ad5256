//! The parts of the guess that is being tried, with what is known of each.

use super::Bound;
use super::candidates::Expansion;
use super::split::{Piece, Split};
use crate::engine::ceiling::Row;
use crate::engine::packed::Packed;
use crate::floor::Floor;

/// One guess's parts. Its memory serves the next guess too.
#[derive(Default)]
pub(super) struct Attempt {
    pub(super) split: Split,
    /// From the smallest up.
    pub(super) parts: Vec<Part>,
    /// The secrets of those parts that have been listed.
    listed: Vec<Packed>,
    rows: Vec<Row>,
    /// The set's size, plus the bounds of all the parts.
    pub(super) total: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) piece: Piece,
    /// Where it starts among the listed secrets, once it is there.
    start: Option<usize>,
    pub(super) bound: Bound,
    /// Holds for the part and its subsets.
    pub(super) floor: Floor,
    /// Whether its bound is already as good as a look ahead would make it.
    pub(super) has_looked_ahead: bool,
}

impl Attempt {
    /// Bounds the parts of the split by their sizes and ceilings.
    pub(super) fn start(&mut self, expansion: &Expansion<'_>) {
        self.parts.clear();
        self.listed.clear();
        self.total = expansion.node.size();
        for &piece in &self.split.pieces {
            let floor = expansion.floor.with_best_yield(piece.best_yield as u64);
            let bound = Bound::of_size(piece.size, expansion.node.depth.next(), floor);
            self.total += bound.cost;
            self.parts.push(Part {
                piece,
                start: None,
                bound,
                floor,
                has_looked_ahead: piece.is_reached,
            });
        }
    }

    pub(super) fn secrets(&mut self, expansion: &Expansion<'_>, index: usize) -> &[Packed] {
        let part = &mut self.parts[index];
        let start = *part.start.get_or_insert_with(|| {
            let start = self.listed.len();
            self.split
                .list(part.piece, expansion.node.secrets, &mut self.listed);
            start
        });
        &self.listed[start..][..part.piece.size]
    }

    /// A part's secrets, and their rows of ceilings if there are any.
    pub(super) fn secrets_and_rows(
        &mut self,
        expansion: &Expansion<'_>,
        index: usize,
    ) -> (&[Packed], &[Row]) {
        self.secrets(expansion, index);
        let Part { piece, start, .. } = self.parts[index];
        self.rows.clear();
        self.split
            .list(piece, expansion.splitter.rows, &mut self.rows);
        (
            &self.listed[start.unwrap_or_default()..][..piece.size],
            &self.rows,
        )
    }

    /// Takes in another true bound for a part.
    pub(super) fn raise(&mut self, index: usize, other: Bound) {
        let bound = &mut self.parts[index].bound;
        let rise = other.cost.saturating_sub(bound.cost);
        *bound = Bound {
            cost: bound.cost + rise,
            is_exact: other.is_exact,
        };
        self.total += rise;
    }

    /// The parts whose cost is not known exactly.
    pub(super) fn open_parts(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.parts.len()).filter(|&index| !self.parts[index].bound.is_exact)
    }
}
