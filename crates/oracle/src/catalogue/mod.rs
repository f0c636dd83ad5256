//! Famous sequences, modulo 1000, each computed from its definition.

mod constants;
mod digits;
mod generators;
mod numbers;
mod recursive;

use std::sync::LazyLock;

use crate::arithmetic::LIMIT;
use crate::history::residue;

/// Enough for every other term of a round, or for a round that starts well in.
const TERMS: usize = 2200;

pub(crate) struct Known {
    pub(crate) name: String,
    pub(crate) terms: Vec<u16>,
}

/// The likeliest first, which is the primes.
pub(crate) static CATALOGUE: LazyLock<Vec<Known>> = LazyLock::new(|| {
    let mut shelf = Shelf(Vec::new());
    for stock in [numbers::stock, digits::stock, recursive::stock, constants::stock, generators::stock] {
        stock(&mut shelf);
    }
    shelf.0
});

struct Shelf(Vec<Known>);

impl Shelf {
    fn add(&mut self, name: impl Into<String>, terms: impl IntoIterator<Item = i64>) {
        self.0.push(Known { name: name.into(), terms: terms.into_iter().take(TERMS).map(residue).collect() });
    }

    /// A function of n, from 0.
    fn function(&mut self, name: impl Into<String>, term: impl Fn(i64) -> i64) {
        self.add(name, (0..).map(term));
    }

    /// The positive integers with a property, after a 0 so that they are counted from 1; and its indicator.
    fn set(&mut self, name: &str, is_member: impl Fn(i64) -> bool) {
        self.add(name, [0].into_iter().chain((1..LIMIT as i64).filter(|&n| is_member(n))));
        self.function(format!("the indicator of {name}"), |n| (n > 0 && is_member(n)).into());
    }

    /// A sequence whose next term follows from all the earlier ones.
    fn recursion(&mut self, name: &str, start: &[i64], mut next: impl FnMut(&[i64], usize) -> i64) {
        let mut terms = start.to_vec();
        while terms.len() < TERMS {
            terms.push(next(&terms, terms.len()));
        }
        self.add(name, terms);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn well_known_terms() {
        let cases: [(&str, &[u16]); 9] = [
            ("the primes", &[0, 2, 3, 5, 7, 11]),
            ("the partition numbers", &[1, 1, 2, 3, 5, 7, 11, 15, 22]),
            ("the Catalan numbers", &[1, 1, 2, 5, 14, 42, 132, 429, 430]),
            ("the digits of pi", &[3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9]),
            ("the digits of e", &[2, 7, 1, 8, 2, 8, 1, 8, 2, 8, 4, 5]),
            ("the digits of the golden ratio", &[1, 6, 1, 8, 0, 3, 3, 9, 8, 8, 7]),
            ("Kolakoski's sequence", &[1, 2, 2, 1, 1, 2, 1, 2, 2, 1]),
            ("Recamán's sequence", &[0, 1, 3, 6, 2, 7, 13, 20, 12]),
            ("glibc's rand() with seed 1", &[383, 886, 777, 915, 793]),
        ];
        for (name, start) in cases {
            let known = CATALOGUE.iter().find(|known| known.name == name).unwrap();
            assert_eq!(&known.terms[..start.len()], start, "{name}");
        }
    }
}
