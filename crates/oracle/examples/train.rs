//! Trains the champion's mixer, and writes its weights.
//!
//! ```sh
//! cargo run --release -p adivina-oracle --features training --example train -- \
//!     crates/oracle/src/mixer-weights.bin CORPUS...
//! ```
//!
//! Each corpus has lines `name: n n n ...`. Composed sequences are always added.

use std::error::Error;

use adivina_oracle::{Number, compose, training};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rayon::prelude::*;

const COMPOSED: usize = 60;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let output = arguments.next().ok_or("usage: train WEIGHTS CORPUS...")?;
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut sequences: Vec<Vec<Number>> = (0..COMPOSED)
        .map(|_| compose(1000, &mut rng).numbers)
        .collect();
    for corpus in arguments {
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
        .flat_map_iter(|sequence| training::examples(sequence))
        .collect();
    println!(
        "{} examples from {} sequences",
        examples.len(),
        sequences.len()
    );
    Ok(std::fs::write(output, training::train(examples))?)
}
