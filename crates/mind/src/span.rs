//! Tells whether a guess can say anything that earlier guesses have not.
//!
//! Give a code one feature for each "peg p has colour c", and one for each "colour c occurs more
//! than k times". Exact matches are the dot product of two codes' features of the first family, and
//! total matches that of the second. A guess g therefore demands of a candidate x, for secret s,
//! that g·(x − s) = 0 in both families. If g is a linear combination of earlier guesses, their
//! demands imply its own.
//!
//! Working modulo 11 loses nothing: g·(x − s) lies between −10 and 10, so it is 0 if it is 0 modulo
//! 11.

use crate::Code;

const MODULUS: u8 = 11;
const FEATURES: usize = Code::MAX_PEGS * Code::MAX_COLOURS;
const _: () = assert!(Code::MAX_PEGS < MODULUS as usize);

/// The span of some sets of features, kept as a basis of the vectors orthogonal to all of them.
#[derive(Debug, Clone)]
pub(crate) struct Span {
    /// `orthogonal[feature][i]` is that feature's coordinate in basis vector `i`.
    orthogonal: Vec<[u8; FEATURES]>,
}

impl Span {
    pub(crate) fn new(pegs: usize) -> Self {
        let unit = |feature| std::array::from_fn(|index| u8::from(index == feature));
        Self {
            orthogonal: (0..pegs * Code::MAX_COLOURS).map(unit).collect(),
        }
    }

    /// Adds a set of at most ten features. False if it lay in the span already.
    pub(crate) fn widen(&mut self, features: impl Iterator<Item = usize>) -> bool {
        let mut products = [0u8; FEATURES];
        for feature in features {
            for (product, coordinate) in products.iter_mut().zip(&self.orthogonal[feature]) {
                *product += coordinate;
            }
        }
        for product in &mut products {
            *product %= MODULUS;
        }
        if products == [0; FEATURES] {
            return false;
        }
        // Subtracting multiples of one basis vector makes the rest orthogonal to the new set, and
        // it zero.
        let pivot = products
            .iter()
            .position(|&product| product != 0)
            .unwrap_or_default();
        for row in &mut self.orthogonal {
            let of_pivot = row[pivot];
            for (coordinate, product) in row.iter_mut().zip(products) {
                *coordinate =
                    (*coordinate * products[pivot] + of_pivot * (MODULUS - product)) % MODULUS;
            }
        }
        true
    }
}

/// The features whose dot product counts exact matches.
pub(crate) fn place_features(code: Code) -> impl Iterator<Item = usize> {
    code.colours()
        .enumerate()
        .map(|(peg, colour)| peg * Code::MAX_COLOURS + usize::from(colour))
}

/// The features whose dot product counts exact and near matches together.
pub(crate) fn colour_features(code: Code) -> impl Iterator<Item = usize> {
    let mut seen = [0; Code::MAX_COLOURS];
    code.colours().map(usize::from).map(move |colour| {
        seen[colour] += 1;
        (seen[colour] - 1) * Code::MAX_COLOURS + colour
    })
}
