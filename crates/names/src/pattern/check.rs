//! A check character over an alphabet of any size, by Verhoeff's method (1969).
//!
//! The characters are the elements of a group, and the i-th is twisted i times by a permutation τ.
//! The check character brings their product to the identity. A wrong character always changes the
//! product, and so does a swap of neighbours if x·τ(y) ≠ y·τ(x) for all x ≠ y. Literals take no
//! part: the pattern itself guards them. Nor does the punctuation between words. Names in stored
//! registries depend on every choice made here.

use std::collections::BTreeSet;

use super::outline::END;
use super::{PatternErrorKind, Places};

/// No group of order 2 has such a τ, so smaller alphabets are filled up with digits.
const LEAST_CHARACTERS: usize = 3;
const MOST_CHARACTERS: usize = 256;
const IDENTITY: usize = 0;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Check {
    /// Sorted; a character stands for the element with its index.
    pub(super) alphabet: Vec<char>,
    /// Ways to change the product so far. The first are the group's multiplications on the right.
    changes: Vec<Vec<u8>>,
    /// By place and choice, the change that a character makes.
    terms: Vec<Vec<usize>>,
    /// By the product so far, the character that ends the name.
    closings: Vec<char>,
}

/// The characters that vary, in order, made up to [`LEAST_CHARACTERS`] with digits.
fn alphabet_of(places: &Places, has_words: bool) -> Vec<char> {
    let varying = places.iter().filter(|allowed| allowed.len() > 1);
    let mut alphabet: BTreeSet<char> = varying.flatten().copied().collect();
    alphabet.retain(|character| !has_words || character.is_alphanumeric());
    for digit in '0'..='9' {
        if alphabet.len() < LEAST_CHARACTERS {
            alphabet.insert(digit);
        }
    }
    alphabet.into_iter().collect()
}

impl Check {
    pub(super) fn new(places: &Places, has_words: bool) -> Result<Self, PatternErrorKind> {
        let alphabet = alphabet_of(places, has_words);
        if alphabet.len() > MOST_CHARACTERS {
            return Err(PatternErrorKind::TooWideToCheck);
        }
        let group = Group::of_order(alphabet.len());
        let elements = 0..alphabet.len();
        let products_with = |right| {
            elements
                .clone()
                .map(|left| group.product(left, right) as u8)
                .collect()
        };
        let mut changes: Vec<Vec<u8>> = elements.clone().map(products_with).collect();

        let mut twisted: Vec<usize> = elements.clone().collect();
        let mut terms = Vec::new();
        for allowed in places {
            if allowed.len() == 1 {
                terms.push(vec![IDENTITY]);
                continue;
            }
            let term = |&character: &char| match alphabet.binary_search(&character) {
                Ok(element) => twisted[element],
                Err(_) if character == END => changes.len(),
                Err(_) => IDENTITY,
            };
            terms.push(allowed.iter().map(term).collect());
            let next: Vec<usize> = twisted
                .iter()
                .map(|&element| group.twist(element))
                .collect();
            if allowed[0] == END {
                changes.push(group.padding(&twisted, &next));
            }
            twisted = next;
        }
        let closings = group
            .closings(&twisted)
            .into_iter()
            .map(|element| alphabet[element])
            .collect();
        Ok(Self {
            alphabet,
            changes,
            terms,
            closings,
        })
    }

    /// The product after one more character.
    pub(super) fn add(&self, sum: u8, place: usize, choice: usize) -> u8 {
        self.changes[self.terms[place][choice]][usize::from(sum)]
    }

    pub(super) fn closing(&self, sum: u8) -> char {
        self.closings[usize::from(sum)]
    }
}

/// A group with a suitable τ. Its elements are numbered from the identity, 0.
#[derive(Clone, Copy)]
enum Group {
    /// Pairs of a residue modulo `odd` and a polynomial over GF(2) modulo x^bits + x + 1. τ
    /// multiplies them by 2 and by x, so both τ and τ − 1 can be inverted.
    Abelian { odd: usize, bits: u32 },
    /// Turns and flips of a polygon with an odd number of sides, with Gumm's τ (1985). No abelian
    /// group of twice an odd order will do.
    Dihedral { sides: usize },
}

impl Group {
    fn of_order(order: usize) -> Self {
        match order.trailing_zeros() {
            1 => Self::Dihedral { sides: order / 2 },
            bits => Self::Abelian {
                odd: order >> bits,
                bits,
            },
        }
    }

    fn product(self, left: usize, right: usize) -> usize {
        match self {
            Self::Abelian { odd, bits } => {
                let residue = ((left >> bits) + (right >> bits)) % odd;
                let polynomial = (left ^ right) % (1 << bits);
                residue << bits | polynomial
            }
            Self::Dihedral { sides } => {
                let turn = if left % 2 == 1 {
                    sides - right / 2
                } else {
                    right / 2
                };
                (left / 2 + turn) % sides * 2 + (left ^ right) % 2
            }
        }
    }

    /// By the product so far, the element that brings it to the identity once it is `twisted`.
    fn closings(self, twisted: &[usize]) -> Vec<usize> {
        let closing = |sum| {
            twisted
                .iter()
                .position(|&element| self.product(sum, element) == IDENTITY)
        };
        (0..twisted.len())
            .map(|sum| closing(sum).expect("every element has an inverse"))
            .collect()
    }

    /// The change of product that keeps a name's check character the same through one place of padding.
    fn padding(self, before: &[usize], after: &[usize]) -> Vec<u8> {
        let later = self.closings(after);
        let same_later = |element| later.iter().position(|&other| other == element);
        let sums = self.closings(before).into_iter().map(same_later);
        sums.map(|sum| sum.expect("each element closes one product") as u8)
            .collect()
    }

    fn twist(self, element: usize) -> usize {
        match self {
            Self::Abelian { odd, bits } => {
                let residue = 2 * (element >> bits) % odd;
                let shifted = (element % (1 << bits)) << 1;
                let polynomial = if shifted >> bits == 1 {
                    shifted ^ (1 << bits | 0b11)
                } else {
                    shifted
                };
                residue << bits | polynomial
            }
            Self::Dihedral { sides } => {
                let turn = if element % 2 == 1 {
                    element / 2
                } else {
                    sides - element / 2
                };
                (1 + turn) % sides * 2 + element % 2
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Pattern;

    #[test]
    fn every_order_has_a_group_whose_twist_tells_swaps_apart() {
        for order in LEAST_CHARACTERS..=MOST_CHARACTERS {
            let group = Group::of_order(order);
            for (x, y) in (0..order).flat_map(|x| (0..x).map(move |y| (x, y))) {
                assert_ne!(group.twist(x), group.twist(y), "order {order}");
                assert_ne!(
                    group.product(x, group.twist(y)),
                    group.product(y, group.twist(x)),
                    "order {order}"
                );
            }
        }
    }

    /// Tries every slip on every name.
    fn assert_catches_every_slip(source: &str) {
        let pattern = source
            .parse::<Pattern>()
            .unwrap()
            .with_check_char()
            .unwrap();
        let alphabet = &pattern.check.as_ref().unwrap().alphabet;
        let mut text = String::new();
        let mut is_name = |characters: &[char]| {
            text.clear();
            text.extend(characters);
            pattern.number(&text).is_ok()
        };
        for number in 0..pattern.capacity() {
            let mut name: Vec<char> = pattern.name(number).chars().collect();
            assert!(is_name(&name));
            for place in 0..name.len() {
                let right = name[place];
                // A character that does not belong at a place is refused before any sum is taken.
                let is_last = place + 1 == name.len();
                for &wrong in if is_last {
                    alphabet
                } else {
                    &pattern.places[place]
                } {
                    name[place] = wrong;
                    assert!(wrong == right || !is_name(&name), "{name:?}");
                }
                name[place] = right;
                if place > 0 && name[place - 1] != right {
                    name.swap(place - 1, place);
                    assert!(!is_name(&name), "{name:?}");
                    name.swap(place - 1, place);
                }
            }
        }
    }

    #[test]
    fn every_slip_in_every_default_name_is_caught() {
        assert_catches_every_slip("[A-Z]{2}[0-9]{3}");
    }

    #[test]
    fn every_slip_is_caught_whatever_the_alphabet() {
        for source in [
            "A",
            "[01]{8}",
            "[0-9]{4}",
            "[A-Z]{3}",
            "[0-9A-V]{2}",
            "[0-6]-[0-6]{2}7",
            "[a-cA-C]{4}",
            "(red|blue|bed)-[0-9]{2}",
            "[a-c](|[a-c]|[a-c]{3})",
        ] {
            assert_catches_every_slip(source);
        }
    }
}
