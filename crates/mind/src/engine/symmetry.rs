//! Guesses that are bound to split the secrets alike, so that only one of each family need be tried.
//!
//! A permutation of pegs and colours that leaves every guess so far as it is maps the remaining
//! secrets onto themselves. Such permutations are of two kinds. Colours that were never played can
//! be permuted at will, and so can colours that no secret has: these are *classes*. The others move
//! pegs, and played colours with them, and are listed one by one.

use super::multisets::next_permutation;
use super::packed::{self, Packed};
use super::palette::Palette;
use super::vectors::{TABLE, bits};
use crate::{Board, Position};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Permutation {
    /// The place that each place is taken from.
    pub(crate) sources: [u8; Board::MAX_PEGS],
    /// What each colour becomes.
    pub(crate) colours: [u8; TABLE],
}

impl Permutation {
    const IDENTITY: Self = Self {
        sources: [0, 1, 2, 3, 4, 5, 6, 7],
        colours: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
    };

    pub(crate) fn swap(one: usize, other: usize) -> Self {
        let mut swap = Self::IDENTITY;
        swap.colours.swap(one, other);
        swap
    }

    pub(crate) fn image(&self, code: Packed, pegs: usize) -> Packed {
        let sources = self.sources[..pegs].iter().rev();
        packed::pack(sources.map(|&source| self.colours[packed::colour_at(code, source.into())]))
    }

    /// This, with the colours of `guess` that are not `played` so mapped that it fixes `guess`.
    fn fixing(mut self, guess: Packed, pegs: usize, played: u16) -> Option<Self> {
        let (mut mapped, mut taken) = (played, played);
        for place in 0..pegs {
            let from = packed::colour_at(guess, self.sources[place].into());
            let to = packed::colour_at(guess, place);
            let is_mapped = mapped >> from & 1 == 1;
            if !is_mapped && taken >> to & 1 == 0 {
                self.colours[from] = to as u8;
                mapped |= 1 << from;
                taken |= 1 << to;
            } else if !is_mapped || usize::from(self.colours[from]) != to {
                return None;
            }
        }
        Some(self)
    }
}

/// What the guesses so far have left symmetric.
#[derive(Debug, Clone)]
pub(crate) struct History {
    pegs: usize,
    /// The colours that were played, a bit each.
    pub(crate) played: u16,
    /// All that move some peg.
    pub(crate) permutations: Vec<Permutation>,
}

impl History {
    pub(crate) fn of(position: &Position) -> Self {
        let pegs = position.board().pegs();
        let mut permutation = Permutation::IDENTITY;
        let mut permutations = Vec::new();
        while next_permutation(&mut permutation.sources[..pegs]) {
            permutations.push(permutation);
        }
        let mut history = Self {
            pegs,
            played: 0,
            permutations,
        };
        for &(guess, _) in position.clues() {
            history = history.after(packed::from_code(guess));
        }
        history
    }

    pub(crate) fn after(&self, guess: Packed) -> Self {
        let kept = |permutation: &Permutation| permutation.fixing(guess, self.pegs, self.played);
        Self {
            pegs: self.pegs,
            played: self.played | packed::colour_set(guess, self.pegs),
            permutations: self.permutations.iter().filter_map(kept).collect(),
        }
    }

    /// Whether nothing has been played, which leaves only a handful of different guesses.
    pub(crate) fn is_start(&self) -> bool {
        self.played == 0
    }
}

/// The symmetries of one set of secrets, as they act on the guesses of its [`Palette`].
pub(crate) struct Symmetry {
    pegs: usize,
    /// Sets of two or more colours, or else 0.
    classes: [u16; 2],
    permutations: Vec<Permutation>,
}

impl Symmetry {
    pub(super) fn new(history: &History, palette: &Palette) -> Self {
        // Idle colours are all alike, so a permutation may as well leave them as they are.
        let on_active = |permutation: &Permutation| {
            let mut permutation = *permutation;
            for colour in bits(!palette.active) {
                permutation.colours[colour] = colour as u8;
            }
            permutation
        };
        Self {
            pegs: history.pegs,
            classes: Self::classes(history, palette),
            permutations: history.permutations.iter().map(on_active).collect(),
        }
    }

    #[inline(always)]
    pub(super) fn classes(history: &History, palette: &Palette) -> [u16; 2] {
        [palette.active & !history.played, palette.idle]
            .map(|class| if class.count_ones() > 1 { class } else { 0 })
    }

    /// Whether every guess is alone in its family.
    #[inline(always)]
    pub(crate) fn is_trivial(&self) -> bool {
        self.classes == [0, 0] && self.permutations.is_empty()
    }

    /// Each colour of a class with the next one.
    #[inline(always)]
    pub(super) fn neighbours(&self) -> impl Iterator<Item = (usize, usize)> {
        let pairs = |class: u16| bits(class).zip(bits(class).skip(1));
        self.classes.into_iter().flat_map(pairs)
    }

    /// The lowest guess in the family of `code`.
    #[inline]
    pub(crate) fn lowest(&self, code: Packed) -> Packed {
        if self.is_trivial() {
            code
        } else {
            self.lowest_image(code)
        }
    }

    fn lowest_image(&self, code: Packed) -> Packed {
        let images = self.permutations.iter();
        images
            .map(|permutation| self.lowest_by_classes(permutation.image(code, self.pegs)))
            .fold(self.lowest_by_classes(code), Packed::min)
    }

    /// Each class's colours are made to first appear in ascending order.
    fn lowest_by_classes(&self, code: Packed) -> Packed {
        let mut names = Permutation::IDENTITY.colours;
        for class in self.classes.into_iter().filter(|&class| class != 0) {
            let (mut unnamed, mut unused) = (class, bits(class));
            for colour in packed::colours(code, self.pegs) {
                if unnamed >> colour & 1 == 1 {
                    unnamed &= !(1 << colour);
                    names[usize::from(colour)] = unused.next().unwrap_or_default() as u8;
                }
            }
        }
        packed::renamed(code, self.pegs, &names)
    }

    /// Puts into `keeping` symmetries that keep the multiset of `code`. It gives up, and returns
    /// false, if some permutation maps that multiset to a lower one.
    pub(super) fn keeping_multiset(&self, code: Packed, keeping: &mut Vec<Permutation>) -> bool {
        keeping.clear();
        let tally_after = |permutation: &Permutation| {
            let image = packed::renamed(code, self.pegs, &permutation.colours);
            packed::tally(image, self.pegs)
        };
        let own = packed::tally(code, self.pegs);
        let used = packed::colour_set(code, self.pegs);
        let swaps = self
            .neighbours()
            .filter(|(_, higher)| used >> higher & 1 == 1);
        let swaps = swaps.map(|(lower, higher)| Permutation::swap(lower, higher));
        for permutation in swaps.chain(self.permutations.iter().copied()) {
            let tally = tally_after(&permutation);
            if tally > own {
                return false;
            }
            if tally == own {
                keeping.push(permutation);
            }
        }
        true
    }
}
