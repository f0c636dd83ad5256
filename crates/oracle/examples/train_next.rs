//! Trains the ranker behind `next_terms`, or measures it.
//!
//! ```sh
//! cargo run --release -p adivina-oracle --features training --example train_next -- train CORPUS
//! cargo run --release -p adivina-oracle --features training --example train_next -- measure CORPUS
//! ```
//!
//! The corpus has lines `name: n n n ...` of exact terms. Every fourth, from the first, is set aside
//! for measuring.

use std::error::Error;
use std::time::Instant;

use adivina_oracle::training::ranker::{everyday_series, examples, weights};
use adivina_oracle::{Integer, next_terms};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

const SET_ASIDE: usize = 4;
const AHEAD: usize = 10;
const MEASURED_LENGTH: usize = 15;
/// A row teaches at that length, and at one of these.
const OTHER_LENGTHS: [usize; 8] = [9, 10, 11, 12, 13, 17, 20, 25];
/// Shorter questions come from puzzles more than from the OEIS.
const EVERYDAY_LENGTHS: std::ops::RangeInclusive<usize> = 4..=8;
const EVERYDAY_SERIES: usize = 2500;
/// Of every so many rows, one teaches at those lengths too, so that not all that is short is believed.
const SHORT_ROWS: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, task, corpus] = std::env::args()
        .collect::<Vec<_>>()
        .try_into()
        .map_err(|_| "usage: train_next train|measure CORPUS")?;
    let (mut kept, mut set_aside) = (Vec::new(), Vec::new());
    for (index, line) in std::fs::read_to_string(corpus)?.lines().enumerate() {
        let (_, terms) = line.rsplit_once(':').ok_or("a line has no name")?;
        let terms: Vec<Integer> = terms
            .split_whitespace()
            .map(str::parse)
            .collect::<Result<_, _>>()?;
        if index % SET_ASIDE == 0 {
            set_aside.push(terms);
        } else {
            kept.push(terms);
        }
    }
    if task == "train" {
        return train(&kept);
    }
    set_aside.retain(|row| row.len() >= MEASURED_LENGTH + AHEAD);
    measure(&set_aside);
    Ok(())
}

fn train(rows: &[Vec<Integer>]) -> Result<(), Box<dyn Error>> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut questions: Vec<(Vec<Integer>, usize)> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        questions.extend(
            [MEASURED_LENGTH, OTHER_LENGTHS[index % OTHER_LENGTHS.len()]]
                .map(|length| (row.clone(), length)),
        );
        if index % SHORT_ROWS == 0 {
            questions.push((row.clone(), rng.random_range(EVERYDAY_LENGTHS)));
        }
    }
    for _ in 0..EVERYDAY_SERIES {
        let length = rng.random_range(EVERYDAY_LENGTHS);
        questions.extend(everyday_series(length + AHEAD, &mut rng).map(|series| (series, length)));
    }
    let examples: Vec<_> = questions
        .par_iter()
        .filter_map(|(terms, length)| examples(terms, *length))
        .collect();
    for (name, bytes) in ["next", "ten"].into_iter().zip(weights(examples)) {
        std::fs::write(
            format!(
                "{}/src/exact/{name}-weights.bin",
                env!("CARGO_MANIFEST_DIR")
            ),
            bytes,
        )?;
    }
    Ok(())
}

fn measure(rows: &[Vec<Integer>]) {
    let (mut next_right, mut ten_right, mut claimed, mut wrongly_claimed) = (0, 0, 0, 0);
    let started = Instant::now();
    for row in rows {
        let (given, truth) = row.split_at(MEASURED_LENGTH);
        let found = next_terms(given, AHEAD);
        let are_ten_right = truth.starts_with(&found.next);
        next_right += usize::from(found.next[0] == truth[0]);
        ten_right += usize::from(are_ten_right);
        claimed += usize::from(found.rule.is_some());
        wrongly_claimed += usize::from(found.rule.is_some() && !are_ten_right);
    }
    let percent = |count: usize, of: usize| format!("{:.1}%", 100.0 * count as f64 / of as f64);
    println!(
        "| rows | next term | next ten | a rule is claimed | of those, wrong | a row |\n|---|---|---|---|---|---|"
    );
    let [next, ten, claims] =
        [next_right, ten_right, claimed].map(|count| percent(count, rows.len()));
    println!(
        "| {} | {next} | {ten} | {claims} | {} | {:.0?} |",
        rows.len(),
        percent(wrongly_claimed, claimed),
        started.elapsed() / rows.len() as u32
    );
}
