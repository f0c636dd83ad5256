//! A place in a game's tree, as the search and the proof see it.

use crate::engine::packed::Packed;
use crate::engine::symmetry::History;
use crate::floor::Depth;

#[derive(Clone, Copy)]
pub(crate) struct Node<'n> {
    /// In ascending order.
    pub(crate) secrets: &'n [Packed],
    pub(crate) history: &'n History,
    pub(crate) depth: Depth,
}

impl Node<'_> {
    /// One of its parts, with the `history` after the guess that split it.
    pub(crate) fn part<'p>(self, secrets: &'p [Packed], history: &'p History) -> Node<'p> {
        Node {
            secrets,
            history,
            depth: self.depth.next(),
        }
    }

    pub(crate) fn size(self) -> u64 {
        self.secrets.len() as u64
    }
}
