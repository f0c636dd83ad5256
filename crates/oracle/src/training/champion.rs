//! Examples for the champion's mixer.

use std::sync::LazyLock;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::descent::{self, Schedule, train};
pub use super::gods::{FAMILIES, hobbyists_sequence};
use crate::Number;
use crate::champion::{Champion, WEIGHTS, places};
use crate::mixer::INPUTS;
use crate::network::Network;

const SCHEDULE: Schedule = Schedule {
    epochs: 6,
    batch: 192,
};
/// Past its first turns, a sequence gives only a sample: of those after a recent miss, and of those
/// in a streak.
const FIRST_TURNS: usize = 100;
const SAMPLE_AFTER_A_MISS: f64 = 0.7;
const SAMPLE_IN_A_STREAK: f64 = 0.04;
const RECENT_TURNS: u32 = 8;

/// Experts work harder after a miss, so examples come from play. A new expert has no weights yet.
static PRESENT: LazyLock<Network<INPUTS>> =
    LazyLock::new(|| Network::read_some(WEIGHTS, &places()).0);

/// A turn on which some vote was right.
pub type Example = descent::Example<INPUTS>;

/// The examples that one sequence gives.
pub fn examples(sequence: &[Number]) -> Vec<Example> {
    let mut champion = Champion::with_network(&PRESENT);
    let mut rng = ChaCha8Rng::seed_from_u64(sequence.len() as u64);
    let mut examples = Vec::new();
    for (turn, pair) in sequence.windows(2).enumerate() {
        let (inputs, actual) = (champion.deliberate(pair[0]), pair[1].residue());
        let sample = if champion.past.missed_in_last(RECENT_TURNS) > 0 {
            SAMPLE_AFTER_A_MISS
        } else {
            SAMPLE_IN_A_STREAK
        };
        if inputs.iter().any(|input| input.value == actual)
            && (turn < FIRST_TURNS || rng.random_bool(sample))
        {
            examples.push(Example { inputs, actual });
        }
    }
    examples
}

/// The bytes of `mixer-weights.bin`.
pub fn weights(examples: Vec<Example>) -> Vec<u8> {
    train(examples, &places(), SCHEDULE)
}
