//! Examples for the ranker of exact rules.

use super::descent::{Example, Schedule, train};
pub use super::everyday::everyday_series;
use crate::Integer;
use crate::exact::ranker::{HORIZON, INPUTS, NONE, Poll, candidates, places, polls};
use crate::integer::Int;

const SCHEDULE: Schedule = Schedule {
    epochs: 14,
    batch: 24,
};

/// One for each network.
pub struct Examples([Example<INPUTS>; 2]);

/// From the first `length` of `terms`, if ten more follow them.
pub fn examples(terms: &[Integer], length: usize) -> Option<Examples> {
    let terms: Vec<Int> = terms
        .get(..length + HORIZON)?
        .iter()
        .map(|term| term.0.clone())
        .collect();
    let (given, next) = terms.split_at(length);
    let candidates = candidates(given);
    Some(Examples(polls(given, &candidates).map(
        |Poll {
             horizon,
             votes,
             values,
         }| {
            let right = candidates
                .iter()
                .position(|candidate| candidate.next.starts_with(&next[..horizon]));
            Example {
                inputs: votes,
                actual: right.map_or(NONE, |place| values[place]),
            }
        },
    )))
}

/// The bytes of `next-weights.bin` and of `ten-weights.bin`.
pub fn weights(examples: Vec<Examples>) -> [Vec<u8>; 2] {
    let (of_next, of_ten): (Vec<_>, Vec<_>) = examples
        .into_iter()
        .map(|Examples([next, ten])| (next, ten))
        .unzip();
    let trained = |examples| move || train(examples, &places(), SCHEDULE);
    std::thread::scope(|scope| {
        [of_next, of_ten]
            .map(|examples| scope.spawn(trained(examples)))
            .map(|thread| thread.join().expect("training ends"))
    })
}
