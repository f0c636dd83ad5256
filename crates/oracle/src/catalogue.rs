//! Famous sequences, modulo 1000. The build script in `catalogue/` computes each from its
//! definition, so that no round has to.

use std::sync::LazyLock;

pub(crate) struct Known {
    pub(crate) name: &'static str,
    pub(crate) terms: Vec<u16>,
}

/// The likeliest first, which is the primes.
pub(crate) static CATALOGUE: LazyLock<Vec<Known>> = LazyLock::new(|| {
    let mut terms = include_bytes!(concat!(env!("OUT_DIR"), "/terms"))
        .as_chunks()
        .0
        .iter();
    let known = |&(name, length): &(&'static str, usize)| Known {
        name,
        terms: terms
            .by_ref()
            .take(length)
            .map(|&term| u16::from_le_bytes(term))
            .collect(),
    };
    include!(concat!(env!("OUT_DIR"), "/index.rs"))
        .iter()
        .map(known)
        .collect()
});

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
            (
                "the digits of the golden ratio",
                &[1, 6, 1, 8, 0, 3, 3, 9, 8, 8, 7],
            ),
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
