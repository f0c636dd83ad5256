//! The permutations of pegs and colours that leave every guess so far as it is.
//!
//! Such a permutation maps the remaining secrets onto themselves, so a guess and its image cost the
//! same, and only the lowest of each family need be tried.

use crate::engine::multisets::next_permutation;
use crate::engine::packed::{self, Packed};
use crate::engine::symmetry::{Played, Symmetry};
use crate::{Board, Code, Position};

#[derive(Clone, Copy)]
struct Permutation {
    /// The peg that each peg is taken from.
    pegs: [u8; Board::MAX_PEGS],
    /// What each colour becomes. Colours never played stay, and are left to [`Symmetry`].
    colours: [u8; Code::MAX_COLOURS],
}

#[derive(Clone)]
pub(crate) struct Group {
    board: Board,
    played: Played,
    /// All but the identity.
    permutations: Vec<Permutation>,
}

impl Group {
    pub(crate) fn of(position: &Position) -> Self {
        let board = position.board();
        let mut permutation = Permutation {
            pegs: std::array::from_fn(|peg| peg as u8),
            colours: std::array::from_fn(|colour| colour as u8),
        };
        let permutations = std::iter::from_fn(|| {
            next_permutation(&mut permutation.pegs[..board.pegs()]).then_some(permutation)
        });
        let start = Self {
            board,
            played: Played::default(),
            permutations: permutations.collect(),
        };
        position.clues().iter().fold(start, |group, (guess, _)| {
            group.after(guess.packed() as Packed)
        })
    }

    /// The permutations that can be extended to the new colours of `guess` so as to fix it too.
    pub(crate) fn after(&self, guess: Packed) -> Self {
        let colours = self.spelled(guess);
        let extended = |permutation: &Permutation| {
            let mut extended = *permutation;
            let (mut mapped, mut taken) = (self.played.colours(), self.played.colours());
            for (&source, &target) in permutation.pegs[..self.board.pegs()].iter().zip(&colours) {
                let source = colours[usize::from(source)];
                if mapped >> source & 1 == 0 && taken >> target & 1 == 0 {
                    extended.colours[usize::from(source)] = target;
                    (mapped, taken) = (mapped | 1 << source, taken | 1 << target);
                } else if mapped >> source & 1 == 0
                    || extended.colours[usize::from(source)] != target
                {
                    return None;
                }
            }
            Some(extended)
        };
        Self {
            board: self.board,
            played: self.played.and(guess, self.board),
            permutations: self.permutations.iter().filter_map(extended).collect(),
        }
    }

    /// Whether nothing has been played, which leaves only a handful of different guesses.
    pub(crate) fn is_start(&self) -> bool {
        self.played.is_nothing()
    }

    /// A test of whether a guess, given with its colours, is the lowest of its family, when the
    /// secrets have the colours `present`.
    pub(crate) fn is_lowest(&self, present: u16) -> impl Fn(Packed, u16) -> bool {
        let symmetry = Symmetry::new(self.board, self.played, present);
        move |guess, guess_colours| {
            if !symmetry.needs(guess_colours) || symmetry.lowest(guess) != guess {
                return false;
            }
            if self.permutations.is_empty() {
                return true;
            }
            let colours = self.spelled(guess);
            let image = |permutation: &Permutation| {
                let moved = permutation.pegs[..self.board.pegs()]
                    .iter()
                    .map(|&source| colours[usize::from(source)]);
                packed::pack(moved.map(|colour| permutation.colours[usize::from(colour)]))
            };
            // An image with a needless colour is not itself tried, so it cannot stand in for this
            // guess.
            !self
                .permutations
                .iter()
                .map(|permutation| symmetry.lowest(image(permutation)))
                .any(|other| other < guess && symmetry.is_needed(other))
        }
    }

    fn spelled(&self, code: Packed) -> [u8; Board::MAX_PEGS] {
        let mut colours = [0; Board::MAX_PEGS];
        for (place, colour) in colours
            .iter_mut()
            .zip(packed::colours(code, self.board.pegs()))
        {
            *place = colour;
        }
        colours
    }
}
