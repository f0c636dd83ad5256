//! Many small rules that compete for one expert's votes. An expert is often no more than a list of
//! these: guesses, tables and fits.

mod rule;
mod score;

use rustc_hash::FxHashMap;

pub(crate) use self::rule::{Numbering, Rule, rule};
pub(crate) use self::score::Score;
use crate::arithmetic::hash;
use crate::experts::{Ballot, Vote};
use crate::expression::{Expr, WrappedScope};
use crate::history::{History, residue};
use crate::regression::{RINGS, Regression, join};
use crate::statement::Statement;

/// Forgetting at this size bounds the memory on endless noise.
const MOST_ENTRIES: usize = 100_000;
/// A regression's guess that the rows do not force counts for this much of one that they do.
const UNFORCED: f32 = 0.4;
/// Puts a sure rule with no score yet ahead of the others.
const SURE_BONUS: f32 = 0.01;
/// The part of a rule's standing that comes from all its cases together.
const FAMILY_SHARE: f32 = 0.3;
/// Rules are offered simplest first, and a later one has to be so much better.
const MARGIN: f32 = 1.02;

/// A fit of this many features is costly. If it keeps failing it rests for most of the time, in
/// proportion.
const COSTLY: usize = 5;
const REST_PER_FEATURE: usize = 14;
/// Under this score a rule is getting nowhere.
const HOPELESS: f32 = 1.5;

struct Member {
    rule: Rule,
    /// The member that keeps the score and the last miss of all the rule's cases together.
    family: usize,
    score: Score,
    family_score: Score,
    last_family_miss: usize,
    /// Its score in each of the [`RINGS`].
    ring_scores: [Score; 2],
    regression: Option<Regression>,
    /// How many more offers it sits out.
    rest: usize,
}

struct Offer {
    member: usize,
    value: Option<u16>,
    is_sure: bool,
    /// A table's context, and what its entry is added to.
    entry: Option<(u64, i64)>,
}

/// What came last in a context.
struct Entry {
    value: u16,
    /// One that has come twice running outlasts an exception.
    is_confirmed: bool,
}

#[derive(Default)]
pub(crate) struct Team {
    members: Vec<Member>,
    by_rule: FxHashMap<Rule, usize>,
    /// By member and context.
    tables: FxHashMap<(u32, u64), Entry>,
    offers: Vec<Offer>,
    features: Vec<u16>,
    leader: Option<usize>,
    turn: usize,
}

impl Team {
    /// Lets the rules of the last turn learn from the latest value.
    pub(crate) fn start(&mut self, past: &History) {
        self.settle(past.latest(), past.surprise);
    }

    pub(crate) fn settle(&mut self, actual: u16, surprise: f32) {
        if self.tables.len() > MOST_ENTRIES {
            self.tables.clear();
        }
        self.turn += 1;
        for offer in self.offers.drain(..) {
            let member = &mut self.members[offer.member];
            member.learn(actual);
            if let Some((context, base)) = offer.entry {
                let value = residue(i64::from(actual) - base);
                let entry = self.tables.entry((offer.member as u32, context));
                entry.and_modify(|entry| entry.see(value)).or_insert(Entry {
                    value,
                    is_confirmed: false,
                });
            }
            let Some(value) = offer.value else { continue };
            for (score, ring) in member.ring_scores.iter_mut().zip(RINGS) {
                score.update(value % ring == actual % ring, surprise);
            }
            let (is_hit, family) = (value == actual, member.family);
            // A rule that is still learning is not blamed for what it could not know.
            if is_hit || offer.is_sure {
                member.score.update(is_hit, surprise);
                self.members[family].family_score.update(is_hit, surprise);
            }
            if !is_hit {
                self.members[family].last_family_miss = self.turn;
            }
        }
    }

    /// A rule that says what comes next.
    pub(crate) fn guess(&mut self, rule: Rule, value: i64) {
        let member = self.member(rule);
        self.offers.push(Offer {
            member,
            value: Some(residue(value)),
            is_sure: true,
            entry: None,
        });
    }

    /// A rule that the next value is some linear combination of `terms`, the simplest first.
    pub(crate) fn fit(&mut self, mut rule: Rule, terms: &'static [Expr], scope: &WrappedScope<'_>) {
        rule.terms = terms;
        let member = self.member(rule);
        let Member {
            rest, regression, ..
        } = &mut self.members[member];
        if *rest > 0 {
            *rest -= 1;
            return;
        }
        self.features.clear();
        self.features
            .extend(terms.iter().map(|term| residue(term.wrapped_value(scope))));
        let regression = regression.get_or_insert_with(|| Regression::new(terms.len()));
        let (value, is_sure) = regression.predict(&self.features);
        self.offers.push(Offer {
            member,
            value: Some(value),
            is_sure,
            entry: None,
        });
    }

    /// A rule that the next value is `base` plus whatever it was the last time in this `context`.
    pub(crate) fn table(&mut self, rule: Rule, context: &[i64], base: i64) {
        let (member, context) = (self.member(rule), hash(context));
        let value = self
            .tables
            .get(&(member as u32, context))
            .map(|entry| residue(base + i64::from(entry.value)));
        self.offers.push(Offer {
            member,
            value,
            is_sure: true,
            entry: Some((context, base)),
        });
    }

    /// Casts two votes: the best rule's, and the best of those that differ from it.
    pub(crate) fn vote(&mut self, ballot: &mut Ballot) {
        let first = self.elect();
        let runner_up = first.and_then(|vote| self.best(Some(vote.value)));
        ballot.extend([first, runner_up.map(|(_, vote)| vote)]);
    }

    /// The vote of the best rule, which is then the one that the team describes.
    pub(crate) fn elect(&mut self) -> Option<Vote> {
        let (leader, vote) = self.best(None).unzip();
        self.leader = leader;
        vote
    }

    /// Casts one vote, which joins the best rule in each of the [`RINGS`].
    pub(crate) fn vote_by_rings(&self, ballot: &mut Ballot) {
        let best = |ring: usize| {
            let scored = self.offers.iter().filter_map(|offer| {
                Some((offer.value?, self.members[offer.member].ring_scores[ring]))
            });
            scored
                .rev()
                .max_by(|one, other| one.1.0.total_cmp(&other.1.0))
        };
        ballot.push(best(0).zip(best(1)).map(|(by_8, by_125)| {
            Vote::new(
                join(by_8.0, by_125.0),
                by_8.1.confidence().min(by_125.1.confidence()),
            )
        }));
    }

    /// The best offer other than `except`, with its member.
    fn best(&self, except: Option<u16>) -> Option<(usize, Vote)> {
        let mut best: Option<(usize, u16, f32)> = None;
        for offer in &self.offers {
            let Some(value) = offer.value.filter(|&value| Some(value) != except) else {
                continue;
            };
            let member = &self.members[offer.member];
            let score = (1.0 - FAMILY_SHARE) * member.score.0
                + FAMILY_SHARE * self.members[member.family].family_score.0;
            let score = if offer.is_sure {
                score + SURE_BONUS
            } else {
                score * UNFORCED
            };
            if best.is_none_or(|(_, _, most)| score > MARGIN * most) {
                best = Some((offer.member, value, score));
            }
        }
        best.map(|(member, value, score)| (member, Vote::new(value, Score(score).confidence())))
    }

    /// The rule behind the first vote.
    pub(crate) fn leader(&self) -> Option<Rule> {
        Some(self.members[self.leader?].rule)
    }

    /// The ways to say the rule behind its vote at `index`. Only the first has any.
    pub(crate) fn describe_vote(&self, index: usize) -> Vec<Statement> {
        if index == 0 {
            self.describe()
        } else {
            Vec::new()
        }
    }

    /// The ways to say the rule behind the first vote.
    pub(crate) fn describe(&self) -> Vec<Statement> {
        let Some(leader) = self.leader.map(|leader| &self.members[leader]) else {
            return Vec::new();
        };
        let cases = self
            .members
            .iter()
            .filter(|member| member.family == leader.family);
        let sums = cases.filter_map(|case| {
            Some((
                case.rule.case as i64,
                case.rule.sum(case.regression.as_ref()?),
            ))
        });
        let unbroken = self.turn - self.members[leader.family].last_family_miss;
        let statements = leader.rule.statements(sums.collect()).into_iter();
        statements
            .map(|statement| Statement {
                unbroken,
                ..statement
            })
            .collect()
    }

    fn member(&mut self, rule: Rule) -> usize {
        if let Some(&member) = self.by_rule.get(&rule) {
            return member;
        }
        let family = if rule.case == 0 {
            self.members.len()
        } else {
            self.member(rule.case(0))
        };
        self.members.push(Member {
            rule,
            family,
            score: Score::default(),
            family_score: Score::default(),
            last_family_miss: self.turn,
            ring_scores: Default::default(),
            regression: None,
            rest: 0,
        });
        let member = self.members.len() - 1;
        self.by_rule.insert(rule, member);
        member
    }
}

impl Member {
    fn learn(&mut self, actual: u16) {
        let Some(regression) = &mut self.regression else {
            return;
        };
        let restarts = regression.restarts();
        regression.learn(actual);
        let has_failed_twice = regression.restarts() > restarts && restarts % 2 == 1;
        if has_failed_twice && regression.len() >= COSTLY && self.ring_scores[1].0 < HOPELESS {
            self.rest = REST_PER_FEATURE * regression.len();
        }
    }
}

impl Entry {
    fn see(&mut self, value: u16) {
        let is_same = self.value == value;
        if !self.is_confirmed {
            self.value = value;
        }
        self.is_confirmed = is_same;
    }
}
