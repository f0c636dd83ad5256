//! What the ranker's networks see of a vote.

use super::ranker::{Candidate, HORIZON, INPUTS};
use super::rule::{Rule, gives_term};
use super::search::{Finding, MOST_SEARCHED};
use crate::integer::{Int, bits, magnitude, small};

/// A guess is tried on so many last terms.
const BACKTESTED: usize = 8;

/// What the terms are like, by which a vote is judged.
pub(super) struct Outlook<'t> {
    terms: &'t [Int],
    /// The bits of the terms as they stand, or of their differences if those are fewer.
    plain_bits: f32,
    least_bits: f32,
    /// The share of the steps that go up, and of those that go down.
    trend: [f32; 2],
    /// The share of the terms that are new when they come.
    novelty: f32,
}

/// From -1 to 1, and half of that at `scale`.
fn squashed(value: f32, scale: f32) -> f32 {
    value / (value.abs() + scale)
}

impl<'t> Outlook<'t> {
    pub(super) fn of(all_terms: &'t [Int], candidates: &[Candidate]) -> Self {
        let terms = &all_terms[..all_terms.len().min(MOST_SEARCHED)];
        let steps = || terms.windows(2).map(|pair| &pair[1] - &pair[0]);
        let share = |count: usize| count as f32 / (terms.len() as f32 - 1.0).max(1.0);
        Self {
            terms: all_terms,
            plain_bits: terms
                .iter()
                .map(bits)
                .sum::<f32>()
                .min(bits(&terms[0]) + steps().map(|step| bits(&step)).sum::<f32>()),
            least_bits: candidates
                .iter()
                .map(|candidate| candidate.finding.bits)
                .fold(f32::MAX, f32::min),
            trend: [
                share(steps().filter(|step| *step > Int::ZERO).count()),
                share(steps().filter(|step| *step < Int::ZERO).count()),
            ],
            novelty: share(
                (1..terms.len())
                    .filter(|&place| !terms[..place].contains(&terms[place]))
                    .count(),
            ),
        }
    }

    fn shortness(&self) -> f32 {
        const USUAL_LENGTH: f32 = 10.0;
        let length = self.terms.len().min(MOST_SEARCHED) as f32;
        squashed(USUAL_LENGTH - length, 4.0)
    }

    /// The first four have weights of their own for each place.
    pub(super) fn features_of_none(&self) -> [f32; INPUTS] {
        let mut features = [0.0; INPUTS];
        features[..4].copy_from_slice(&[
            1.0,
            squashed(self.plain_bits - self.least_bits, 20.0),
            squashed(self.least_bits, 40.0),
            self.shortness(),
        ]);
        features
    }

    pub(super) fn features(&self, candidate: &Candidate) -> [f32; INPUTS] {
        let Finding {
            bits, seeds, kind, ..
        } = candidate.finding;
        let (saved, behind) = (self.plain_bits - bits, bits - self.least_bits);
        let checks = self.terms.len().min(MOST_SEARCHED).saturating_sub(seeds) as f32;
        let of_rule = [
            1.0,
            squashed(saved, 20.0),
            self.backtest(candidate),
            self.shortness(),
            squashed(saved, 100.0),
            (bits / self.plain_bits).min(2.0),
            squashed(bits, 40.0),
            squashed(behind, 3.0),
            squashed(behind, 20.0),
            squashed(checks, 4.0),
            candidate.depth() as f32 / 2.0,
            f32::from(["program", "listing"].contains(&kind)),
            f32::from(["cycle", "polynomial", "recurrence"].contains(&kind)),
            f32::from(candidate.next.len() < HORIZON),
        ];
        let mut features = [0.0; INPUTS];
        features[..of_rule.len()].copy_from_slice(&of_rule);
        features[of_rule.len()..].copy_from_slice(&self.plausibility(&candidate.next));
        features
    }

    /// The share of the last terms that its formula gives. A rule with none gives them all.
    fn backtest(&self, candidate: &Candidate) -> f32 {
        let Rule::Formula {
            expression,
            listing: None,
            ..
        } = candidate.rule()
        else {
            return 1.0;
        };
        let places = self.terms.len().saturating_sub(BACKTESTED)..self.terms.len();
        let hits = places
            .clone()
            .filter(|&place| gives_term(expression, self.terms, place));
        hits.count() as f32 / places.len() as f32
    }

    /// How well `next` goes on as the terms have gone.
    fn plausibility(&self, next: &[Int]) -> [f32; 12] {
        let terms = &self.terms[self.terms.len().saturating_sub(MOST_SEARCHED)..];
        let back = |lag: usize| &terms[terms.len().saturating_sub(lag)];
        let share = |is_like: &dyn Fn(&Int) -> bool| {
            terms.iter().filter(|term| is_like(term)).count() as f32 / terms.len() as f32
        };
        let steps = || [back(1)].into_iter().chain(next).zip(next);
        let usualness = |(before, after): (&Int, &Int)| match after.cmp(before) {
            std::cmp::Ordering::Greater => self.trend[0],
            std::cmp::Ordering::Less => self.trend[1],
            std::cmp::Ordering::Equal => 1.0 - self.trend[0] - self.trend[1],
        };
        let (first, step) = (&next[0], &next[0] - back(1));
        let growth = (magnitude(back(1)) - magnitude(back(5))) / 4.0;
        let far_growth = magnitude(&next[next.len() - 1]) - magnitude(back(1));
        let last_step = back(1) - back(2);
        let same_steps = terms
            .windows(2)
            .filter(|pair| &pair[1] - &pair[0] == step)
            .count();
        let is_prime = |term: &Int| small(term).is_some_and(crate::arithmetic::is_prime);
        [
            steps().take(1).map(usualness).sum(),
            steps().map(usualness).fold(1.0, f32::min),
            squashed((magnitude(first) - magnitude(back(1)) - growth).abs(), 0.3),
            squashed((far_growth - growth * next.len() as f32).abs(), 3.0),
            squashed((magnitude(&step) - magnitude(&last_step)).abs(), 1.0),
            share(&|term| term == first).sqrt(),
            if terms.contains(first) {
                1.0 - self.novelty
            } else {
                self.novelty
            },
            share(&|term| ((term - first) % 2i32) == 0),
            share(&|term| is_prime(term) == is_prime(first)),
            next.iter()
                .map(|later| share(&|term| (*term < Int::ZERO) == (*later < Int::ZERO)))
                .fold(1.0, f32::min),
            (same_steps as f32 / terms.len() as f32).sqrt(),
            squashed(magnitude(first), 6.0),
        ]
    }
}
