//! Sequences that avoid repeating themselves, or that count what they have done.

use super::{Ballot, Expert};
use crate::arithmetic::{gcd, is_prime};
use crate::history::History;
use crate::modulus::{MODULUS, RESIDUES};
use crate::statement::Statement;
use crate::team::{Team, rule};

/// Of the new numbers, so many are tried for a common factor.
const MOST_TRIED: usize = 60;

pub(super) struct Unused {
    team: Team,
    /// For each number from 0 to 1000, how often it has come.
    counts: Vec<i64>,
    highest: i64,
}

impl Default for Unused {
    fn default() -> Self {
        Self {
            team: Team::default(),
            counts: vec![0; RESIDUES + 1],
            highest: 0,
        }
    }
}

impl Expert for Unused {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        self.team.start(past);
        let (last, before) = (past.back(1), past.back(2));
        self.counts[last as usize] += 1;
        self.highest = self.highest.max(last);
        let unused =
            |from: i64| (from..=MODULUS).filter(|&number| self.counts[number as usize] == 0);
        let guesses = [
            (
                "each number is the least that has not come yet",
                unused(1).next(),
            ),
            (
                "each number is the next above the last that has not come yet",
                unused(last).next(),
            ),
            (
                "each number is the next below the last that has not come yet",
                unused(1).take_while(|&number| number < last).last(),
            ),
            (
                "each number is the least new one that shares a factor with the last",
                unused(2)
                    .take(MOST_TRIED)
                    .find(|&number| gcd(number, last) > 1),
            ),
            (
                "each number is the least new one that shares no factor with the last",
                unused(1)
                    .take(MOST_TRIED)
                    .find(|&number| gcd(number, last) == 1),
            ),
            (
                "each number is the least new one that shares a factor with the last but one",
                unused(2)
                    .take(MOST_TRIED)
                    .find(|&number| gcd(number, before) > 1 && gcd(number, last) == 1),
            ),
            (
                "each number is the least new one that makes a prime with the last",
                unused(1).find(|&number| is_prime(number + last)),
            ),
            (
                "each number is the least new one of the other parity",
                unused(1).find(|&number| (number + last) % 2 == 1),
            ),
            (
                "each number is the least new prime",
                unused(1).find(|&number| is_prime(number)),
            ),
            (
                "each number is one more than the highest so far",
                Some(self.highest + 1),
            ),
            (
                "each number says how often the last has come",
                Some(self.counts[last as usize]),
            ),
        ];
        for (text, guess) in guesses {
            if let Some(guess) = guess {
                self.team.guess(rule(text, 0), guess);
            }
        }
        self.team.vote(ballot);
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        self.team.describe_vote(index)
    }
}
