//! The build script: computes famous sequences from their definitions, for `src/catalogue.rs` to
//! read.

#[allow(dead_code, reason = "the experts use the rest")]
#[path = "../src/arithmetic.rs"]
mod arithmetic;
mod constants;
mod digits;
mod generators;
#[allow(dead_code, reason = "the experts use the rest")]
#[path = "../src/modulus.rs"]
mod modulus;
mod numbers;
mod recursive;

use std::path::PathBuf;
use std::{env, fs, io};

use crate::arithmetic::LIMIT;
use crate::modulus::MODULUS;

/// Enough for every other term of a round, or for a round that starts well in.
const TERMS: usize = 2200;

/// Each sequence's name, and its terms modulo 1000.
struct Shelf(Vec<(String, Vec<u16>)>);

fn main() -> io::Result<()> {
    let mut shelf = Shelf(Vec::new());
    for stock in [
        numbers::stock,
        digits::stock,
        recursive::stock,
        constants::stock,
        generators::stock,
    ] {
        stock(&mut shelf);
    }
    let index: Vec<(&String, usize)> = shelf
        .0
        .iter()
        .map(|(name, terms)| (name, terms.len()))
        .collect();
    let terms: Vec<u8> = shelf
        .0
        .iter()
        .flat_map(|(_, terms)| terms)
        .flat_map(|term| term.to_le_bytes())
        .collect();
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    println!("cargo::rerun-if-changed=catalogue");
    fs::write(folder.join("index.rs"), format!("{index:?}"))?;
    fs::write(folder.join("terms"), terms)
}

impl Shelf {
    fn add(&mut self, name: impl Into<String>, terms: impl IntoIterator<Item = i64>) {
        self.0.push((
            name.into(),
            terms
                .into_iter()
                .take(TERMS)
                .map(|term| term.rem_euclid(MODULUS) as u16)
                .collect(),
        ));
    }

    /// A function of n, from 0.
    fn function(&mut self, name: impl Into<String>, term: impl Fn(i64) -> i64) {
        self.add(name, (0..).map(term));
    }

    /// The positive integers with a property, after a 0 so that they are counted from 1; and its
    /// indicator.
    fn set(&mut self, name: &str, is_member: impl Fn(i64) -> bool) {
        self.add(
            name,
            [0].into_iter()
                .chain((1..LIMIT as i64).filter(|&n| is_member(n))),
        );
        self.function(format!("the indicator of {name}"), |n| {
            (n > 0 && is_member(n)).into()
        });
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
