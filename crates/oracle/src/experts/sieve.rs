//! Rising sequences that list the integers with some property, which is learned from those passed
//! over.
//!
//! It builds a decision list. The property that best accounts for the integers so far settles those
//! whose class was always taken or always passed over; the next property is chosen for the rest,
//! and so on.

use super::{Ballot, Expert, Vote, properties};
use crate::arithmetic::LIMIT;
use crate::history::{History, residue};
use crate::statement::Statement;

/// A larger step is taken for a fall, and a list of integers has few of those.
const LONGEST_STEP: i64 = 400;
const MOST_FALLS: usize = 3;
const HORIZON: i64 = 100;
/// Only so many of the latest integers are learned from.
const REMEMBERED: usize = 1500;
/// Sieving is costly. Past this many terms or integers it goes on only while so many of its last 32
/// votes hit.
const TRIAL_TERMS: usize = 130;
const TRIAL_INTEGERS: i64 = 3000;
const LEAST_HITS: u32 = 7;
const MOST_LEVELS: usize = 4;
/// How many integers' worth of weight the overall rate has in each class. It is low, since classes
/// are often pure.
const PRIOR: f32 = 0.6;
/// A class is settled when being pure by chance is less likely than this.
const CHANCE: f32 = 0.08;
/// It looks no further once the next integer is less likely than this to be still to come.
const LEAST_CHANCE_LEFT: f32 = 0.05;

/// An integer's class by each property, and whether it was taken.
type Sample = (Vec<u8>, bool);

struct Level {
    property: usize,
    /// For each class, how many were passed over and how many were taken.
    counts: [[u16; 2]; 256],
    rate: f32,
    /// The natural logarithm of how much better it accounts for its samples than their rate alone
    /// does.
    gain: f32,
}

#[derive(Default)]
pub(super) struct Sieve {
    /// Whether each integer up to the latest value was taken, as if the values had never wrapped.
    taken: Vec<bool>,
    falls: usize,
    has_given_up: bool,
    /// Its first vote, and a bit for each of the latest that hit.
    vote: Option<u16>,
    hits: u32,
    samples: Vec<Sample>,
    levels: Vec<Level>,
    next_lesson: usize,
}

impl Expert for Sieve {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        let reached = self.taken.len().max(1) as i64 - 1;
        let step = i64::from(residue(past.back(1) - reached));
        let is_rise = past.len() > 1 && (1..=LONGEST_STEP).contains(&step);
        if past.len() > 1 && !is_rise {
            self.falls += 1;
        }
        self.hits = self.hits << 1 | u32::from(self.vote == Some(past.latest()));
        let is_on_trial = past.len() < TRIAL_TERMS && reached < TRIAL_INTEGERS;
        self.has_given_up |= self.falls > MOST_FALLS
            || reached + step + HORIZON >= LIMIT as i64
            || (!is_on_trial && self.hits.count_ones() < LEAST_HITS);
        if self.has_given_up {
            return ballot.extend([None; 4]);
        }
        let has_more_to_learn = self.hits != u32::MAX;
        if is_rise && has_more_to_learn {
            for gap in 1..=step {
                self.samples.push((self.classes(reached, gap), gap == step));
            }
        }
        self.taken.resize((reached + step) as usize, false);
        self.taken.push(true);
        if past.len() >= self.next_lesson && has_more_to_learn {
            self.next_lesson =
                past.len() + 1 + (past.len().pow(2) / 4000).max(self.samples.len() / 500);
            self.learn();
        }
        let votes = self.predict(reached + step);
        self.vote = votes[0].map(|vote| vote.value);
        ballot.extend(votes);
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        /// Of a property that is worth telling.
        const LEAST_GAIN: f32 = 8.0;
        let telling = self
            .levels
            .iter()
            .filter(|level| index == 0 && level.gain > LEAST_GAIN);
        let properties = telling.map(|level| properties::describe(level.property));
        let all = properties.reduce(|first, second| format!("{first}, and then {second}"));
        Vec::from_iter(all.map(|all| Statement::words(format!("it lists the integers {all}"))))
    }
}

impl Sieve {
    fn classes(&self, reached: i64, gap: i64) -> Vec<u8> {
        properties::classes(reached + gap, gap, |number| {
            self.taken.get(number as usize) == Some(&true)
        })
    }

    fn learn(&mut self) {
        self.samples
            .drain(..self.samples.len().saturating_sub(REMEMBERED));
        let mut open: Vec<&Sample> = self.samples.iter().collect();
        self.levels.clear();
        while self.levels.len() < MOST_LEVELS && !open.is_empty() {
            let level = Level::best_for(&open);
            let before = open.len();
            open.retain(|(classes, _)| !level.settles(classes));
            self.levels.push(level);
            if open.len() == before {
                break;
            }
        }
    }

    /// Two votes by the whole list, and two by its first property alone: the likeliest next
    /// integers.
    fn predict(&self, reached: i64) -> [Option<Vote>; 4] {
        if self.levels.is_empty() {
            return [None; 4];
        }
        let mut none_yet = [1.0; 2];
        let mut best = [[None::<Vote>; 2]; 2];
        for gap in 1..=HORIZON {
            let classes = self.classes(reached, gap);
            let deciding = self
                .levels
                .iter()
                .position(|level| level.settles(&classes))
                .unwrap_or(self.levels.len() - 1);
            for ((none_yet, best), level) in none_yet.iter_mut().zip(&mut best).zip([deciding, 0]) {
                let chance = self.levels[level].chance(&classes);
                let mut vote = Some(Vote::new(residue(reached + gap), *none_yet * chance));
                *none_yet *= 1.0 - chance;
                for place in best {
                    if place.map(|vote| vote.confidence) < vote.map(|vote| vote.confidence) {
                        std::mem::swap(place, &mut vote);
                    }
                }
            }
            if none_yet.iter().all(|&chance| chance < LEAST_CHANCE_LEFT) {
                break;
            }
        }
        std::array::from_fn(|index| best.as_flattened()[index])
    }
}

impl Level {
    /// The property with the highest marginal likelihood, under a beta prior for each class.
    fn best_for(samples: &[&Sample]) -> Self {
        let taken = samples.iter().filter(|sample| sample.1).count();
        let rate = (taken as f32 + 0.2) / (samples.len() as f32 + 0.4);
        let log_rising = |start: f32| -> Vec<f32> {
            (0..=samples.len())
                .scan(0.0, |sum, count| {
                    Some(std::mem::replace(sum, *sum + (start + count as f32).ln()))
                })
                .collect()
        };
        let [of_passed, of_taken, of_all] =
            [PRIOR * (1.0 - rate), PRIOR * rate, PRIOR].map(log_rising);
        let likelihood = |passed: usize, taken: usize| {
            of_passed[passed] + of_taken[taken] - of_all[passed + taken]
        };
        let level = |property: usize| {
            let (mut counts, mut highest) = ([[0u16; 2]; 256], 0);
            for (classes, is_taken) in samples {
                counts[usize::from(classes[property])][usize::from(*is_taken)] += 1;
                highest = highest.max(classes[property]);
            }
            let split: f32 = counts[..=highest.into()]
                .iter()
                .map(|&[passed, taken]| likelihood(passed.into(), taken.into()))
                .sum();
            Self {
                property,
                counts,
                rate,
                gain: split - likelihood(samples.len() - taken, taken),
            }
        };
        (1..samples[0].0.len())
            .map(level)
            .fold(
                level(0),
                |best, other| if other.gain > best.gain { other } else { best },
            )
    }

    fn settles(&self, classes: &[u8]) -> bool {
        match self.counts[usize::from(classes[self.property])] {
            [0, taken] => self.rate.powi(taken.into()) < CHANCE,
            [passed, 0] => (1.0 - self.rate).powi(passed.into()) < CHANCE,
            _ => false,
        }
    }

    fn chance(&self, classes: &[u8]) -> f32 {
        let [passed, taken] = self.counts[usize::from(classes[self.property])].map(f32::from);
        (taken + PRIOR * self.rate) / (passed + taken + PRIOR)
    }
}
