//! The rules that `next_terms` finds in the first terms, followed for as long as they hold.

mod reading;

use super::{Ballot, Expert, Vote};
use crate::exact::Rule;
use crate::exact::ranker::rank;
use crate::history::History;
use crate::integer::{Int, wrapped};
use crate::statement::Statement;

const FIRST_SEARCH: usize = 4;
/// Only so many terms are read, and the searches grow rarer by this share of their number.
const LONGEST_READ: usize = 40;
const SPACING: usize = 7;
/// The terms may grow without end, so a rule is followed only this far.
const LONGEST: usize = 1090;
/// Past the terms that are read, a rule is costly to follow, and there are few wrong ones left.
const MOST_FOLLOWED_FAR: usize = 3;
/// What a surprising hit adds to the logarithm of a rule's odds.
const WORTH_OF_A_HIT: f32 = 2.0;
/// A rule with better odds than these makes a search needless.
const CONVINCING: f32 = 2.0;
const MERIT_SCALE: f32 = 4.0;
const LEAST_CHANCE: f32 = 1e-4;

struct Follower {
    rule: Rule,
    /// As far as they have been worked out. The rule was found from the first `given`.
    terms: Vec<Int>,
    given: usize,
    log_odds: f32,
}

#[derive(Default)]
pub(super) struct Exact {
    /// The terms in full, up to the first that could not be told.
    read: Vec<Int>,
    searched: usize,
    /// The likeliest first.
    followers: Vec<Follower>,
}

impl Expert for Exact {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        self.follow(past);
        if self.read.len() + 1 == past.len() && past.len() <= LONGEST_READ {
            let foretold = self
                .followers
                .first()
                .map(|follower| follower.terms[past.len() - 1].clone());
            self.read
                .extend(foretold.or_else(|| reading::unwrap(past.latest(), &self.read)));
        }
        let guesses = if self.is_search_due(past) {
            self.search(past)
        } else {
            Vec::new()
        };
        self.followers
            .sort_by(|one, other| other.log_odds.total_cmp(&one.log_odds));
        if past.len() > LONGEST_READ {
            self.followers.truncate(MOST_FOLLOWED_FAR);
        }
        self.followers
            .retain_mut(|follower| follower.reaches(past.len()));
        let vote = |follower: &Follower| {
            Vote::by_merit(
                wrapped(&follower.terms[past.len()]).residue(),
                follower.log_odds,
                MERIT_SCALE,
            )
        };
        ballot.extend(Vote::first_different::<3>(self.followers.iter().map(vote)));
        ballot.extend(Vote::first_different::<2>(guesses.into_iter()));
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        let Some(Follower {
            rule, terms, given, ..
        }) = self.followers.first().filter(|_| index == 0)
        else {
            return Vec::new();
        };
        let formula = rule.expression().map(Statement::formula);
        formula
            .into_iter()
            .chain([rule.wrapped_words(&terms[..*given], terms)])
            .collect()
    }
}

impl Exact {
    fn follow(&mut self, past: &History) {
        self.followers
            .retain(|follower| wrapped(&follower.terms[past.len() - 1]).residue() == past.latest());
        for follower in &mut self.followers {
            follower.log_odds += WORTH_OF_A_HIT * past.surprise;
        }
    }

    /// Once no more can be read, there is one last search.
    fn is_search_due(&self, past: &History) -> bool {
        let length = self.read.len();
        let spacing = if length < past.len() {
            0
        } else {
            self.searched / SPACING
        };
        let is_convinced = self
            .followers
            .iter()
            .any(|follower| follower.log_odds > CONVINCING);
        length >= FIRST_SEARCH
            && length > self.searched + spacing
            && past.missed_in_last(1) > 0
            && !is_convinced
    }

    /// Follows the new rules. Gives the votes for the next term alone, the likeliest first.
    fn search(&mut self, past: &History) -> Vec<Vote> {
        let given = self.read.len();
        self.searched = given;
        let mut guesses = Vec::new();
        for ranked in rank(&self.read) {
            if given == past.len() {
                let next = wrapped(&ranked.next[0]).residue();
                guesses.push(Vote::new(next, ranked.chance_of_next));
            }
            let chance = ranked.chance_of_ten.clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);
            let log_odds =
                (chance / (1.0 - chance)).ln() + WORTH_OF_A_HIT * (past.len() - given) as f32;
            let mut follower = Follower {
                rule: ranked.rule,
                terms: [&self.read[..], &ranked.next].concat(),
                given,
                log_odds,
            };
            let is_new = self
                .followers
                .iter()
                .all(|other| !other.agrees_with(&follower, past.len()));
            let gives_the_rest = |terms: &[Int]| {
                (given..past.len())
                    .all(|place| wrapped(&terms[place]).residue() == past.values[place])
            };
            if ranked.checks > 0
                && is_new
                && follower.reaches(past.len())
                && gives_the_rest(&follower.terms)
            {
                self.followers.push(follower);
            }
        }
        guesses.sort_by(|one, other| other.confidence.total_cmp(&one.confidence));
        guesses
    }
}

impl Follower {
    /// Whether it has the term at `place`, once it has worked out more if need be.
    fn reaches(&mut self, place: usize) -> bool {
        if place == self.terms.len() {
            let lengths = [3 * place, place * 3 / 2].map(|length| length.min(LONGEST));
            let longer = lengths
                .into_iter()
                .find_map(|length| self.rule.extend(&self.terms[..self.given], length));
            self.terms = longer.unwrap_or_default();
        }
        place < self.terms.len()
    }

    /// On enough of the terms from `place` on.
    fn agrees_with(&self, other: &Self, place: usize) -> bool {
        const ENOUGH: usize = 8;
        let [own, theirs] = [self, other].map(|follower| follower.terms.get(place..place + ENOUGH));
        own.is_some() && own == theirs
    }
}
