//! Congruential generators with a modulus above 1000, of whose state only the last three digits
//! show.
//!
//! The steps between states form a geometric progression modulo m. A step that shows as δ is δ plus
//! some thousands, so for each likely m it tries every reading of two steps, and follows the few
//! whose ratio foretells the rest.

use super::{Ballot, Expert, Vote};
use crate::arithmetic::is_prime;
use crate::history::{History, residue};
use crate::modulus::{MODULUS, RESIDUES};
use crate::statement::Statement;

/// It searches when the sequence has one of these lengths and the champion is missing.
const SEARCHES: [usize; 3] = [9, 30, 300];
/// How many of the latest values a generator must give.
const EVIDENCE: usize = 8;
const ANY_MODULUS: i64 = 2100;
const PRIME_MODULUS: i64 = 10_010;
const FAVOURITES: [i64; 11] = [
    4096, 6075, 7875, 8192, 16_384, 32_749, 32_768, 65_521, 65_536, 65_537, 100_003,
];
const MOST_FOLLOWED: usize = 2000;

#[derive(Clone, Copy)]
struct Generator {
    modulus: i64,
    factor: i64,
    state: i64,
    /// What the next turn adds to the state.
    step: i64,
    /// What is added to the state's last three digits: 0, or 1 to make them 1 to 1000.
    shift: i64,
}

#[derive(Default)]
pub(super) struct Hidden {
    /// Each at the state that it predicts.
    generators: Vec<Generator>,
}

impl Expert for Hidden {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        self.generators
            .retain_mut(|generator| generator.passes(past.latest()));
        if self.generators.is_empty()
            && SEARCHES.contains(&past.len())
            && past.missed_in_last(4) == 4
        {
            let moduli = (MODULUS + 1..PRIME_MODULUS)
                .filter(|&modulus| modulus < ANY_MODULUS || is_prime(modulus));
            let latest = &past.values[past.len() - EVIDENCE..];
            self.generators = moduli
                .chain(FAVOURITES)
                .flat_map(|modulus| search(modulus, latest))
                .take(MOST_FOLLOWED)
                .collect();
        }
        ballot.push(
            self.generators
                .first()
                .map(|generator| Vote::new(generator.shown(), 1.0)),
        );
    }

    fn describe(&self, _: usize) -> Vec<Statement> {
        let words = self.generators.first().map(|Generator { modulus, factor, .. }| {
            format!("the last three digits of a generator that multiplies by {factor} mod {modulus}, and adds a constant")
        });
        Vec::from_iter(words.map(Statement::words))
    }
}

impl Generator {
    fn shown(&self) -> u16 {
        residue(self.state + self.shift)
    }

    /// Moves on to the next state. False if the present one does not show as `value`.
    fn passes(&mut self, value: u16) -> bool {
        let is_right = self.shown() == value;
        self.state = (self.state + self.step) % self.modulus;
        self.step = self.step * self.factor % self.modulus;
        is_right
    }
}

/// Every generator with this modulus that gives `values`, each at the state after them.
fn search(modulus: i64, values: &[u16]) -> Vec<Generator> {
    let shown = |index: usize| {
        i64::from(residue(
            i64::from(values[index + 1]) - i64::from(values[index]),
        ))
    };
    // The state may have risen, or else wrapped and fallen.
    let readings = |index| {
        [shown(index), (shown(index) + modulus) % MODULUS]
            .into_iter()
            .flat_map(move |least| (least..modulus).step_by(RESIDUES))
    };
    let third = [shown(2), (shown(2) + modulus) % MODULUS];
    let mut found = Vec::new();
    for (step, inverse) in readings(0).filter_map(|step| Some((step, inverse(step, modulus)?))) {
        let factors = readings(1).map(|second| (second, second * inverse % modulus));
        for (_, factor) in factors
            .filter(|(second, factor)| third.contains(&(second * factor % modulus % MODULUS)))
        {
            for shift in [1, 0] {
                let states =
                    (i64::from(residue(i64::from(values[0]) - shift))..modulus).step_by(RESIDUES);
                let mut fitting = states
                    .map(|state| Generator {
                        modulus,
                        factor,
                        state,
                        step,
                        shift,
                    })
                    .collect::<Vec<_>>();
                fitting.retain_mut(|generator| values.iter().all(|&value| generator.passes(value)));
                found.append(&mut fitting);
            }
        }
    }
    found
}

/// By the extended algorithm of Euclid.
fn inverse(number: i64, modulus: i64) -> Option<i64> {
    let (mut larger, mut smaller) = ((modulus, 0), (number, 1));
    while smaller.0 != 0 {
        let times = larger.0 / smaller.0;
        (larger, smaller) = (
            smaller,
            (larger.0 - times * smaller.0, larger.1 - times * smaller.1),
        );
    }
    (larger.0 == 1).then(|| i64::rem_euclid(larger.1, modulus))
}
