//! Trains the champion's mixer, and writes its weights.
//!
//! ```sh
//! cargo run --release -p adivina-oracle --features training --example train -- CORPUS...
//! ```
//!
//! Each corpus has lines `name: n n n ...`. Generated sequences are always added.

use std::error::Error;

use adivina_oracle::training::champion::{FAMILIES, examples, hobbyists_sequence, weights};
use adivina_oracle::{Number, compose};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rayon::prelude::*;

const COMPOSED: usize = 70;
const OF_EACH_FAMILY: usize = 8;
const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/mixer-weights.bin");

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut sequences: Vec<Vec<Number>> = (0..COMPOSED)
        .map(|_| compose(1000, &mut rng).numbers)
        .collect();
    sequences.extend((0..OF_EACH_FAMILY * FAMILIES).map(hobbyists_sequence));
    for corpus in std::env::args().skip(1) {
        for line in std::fs::read_to_string(corpus)?.lines() {
            let (_, numbers) = line.rsplit_once(':').ok_or("a line has no name")?;
            sequences.push(
                numbers
                    .split_whitespace()
                    .map(str::parse)
                    .collect::<Result<_, _>>()?,
            );
        }
    }
    let examples: Vec<_> = sequences
        .par_iter()
        .flat_map_iter(|sequence| examples(sequence))
        .collect();
    println!(
        "{} examples from {} sequences",
        examples.len(),
        sequences.len()
    );
    Ok(std::fs::write(WEIGHTS, weights(examples))?)
}
