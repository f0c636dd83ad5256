//! The pairs of solutions that may be copies.

use adivina_submission::{Likeness, Program, likely_copies};
use serde::Serialize;

use crate::Submission;
use crate::marks::to_two_decimals;

/// Two students whose programs are alike. This is its JSON.
#[derive(Debug, Serialize)]
pub struct Similar {
    /// One's name.
    pub a: String,
    /// The other's.
    pub b: String,
    /// From 0 to 1, to two decimals.
    pub score: f64,
    /// The platform's number for `a`, since two may have one name.
    pub a_id: Option<String>,
    /// Likewise.
    pub b_id: Option<String>,
    /// Their places among the submissions.
    #[serde(skip)]
    pub places: [usize; 2],
}

/// The closest pair first. `programs` has each submission's, if it has one.
pub(crate) fn among(submissions: &[Submission], programs: &[Option<&Program>]) -> Vec<Similar> {
    let likeness = |program: &Option<&Program>| {
        program
            .map(|program| Likeness::of(&program.source, &program.code))
            .unwrap_or_default()
    };
    let pairs = likely_copies(&programs.iter().map(likeness).collect::<Vec<_>>());
    let similar = |(places, score): ([usize; 2], f64)| {
        let [a, b] = places.map(|place| submissions[place].student.clone());
        Similar {
            a: a.name,
            b: b.name,
            score: to_two_decimals(score),
            a_id: a.id,
            b_id: b.id,
            places,
        }
    };
    pairs.into_iter().map(similar).collect()
}
