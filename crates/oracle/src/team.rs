//! Many small rules that compete for one expert's votes. An expert is often no more than a list of
//! these.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHashMap;

use crate::experts::{Ballot, Vote};
use crate::history::{History, residue, signed};
use crate::regression::{Regression, join};

/// Forgetting at this size bounds the memory on endless noise.
const MOST_ENTRIES: usize = 100_000;
/// A regression's guess that the rows do not force counts for this much of one that they do.
const UNFORCED: f32 = 0.4;

/// A fit of this many features is costly. If it keeps failing it rests for most of the time, in
/// proportion.
const COSTLY: usize = 5;
const REST_PER_FEATURE: usize = 14;
/// Under this score a rule is getting nowhere.
const HOPELESS: f32 = 1.5;

/// Names a rule. Rules that differ only in `case` learn apart, but lend one another credit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rule {
    /// What it says, with `{}` for the parameter. For a fit, that is `=` and then its terms between
    /// `|`; any features after those are the latest values.
    text: &'static str,
    parameter: usize,
    case: usize,
}

pub(crate) fn rule(text: &'static str, parameter: usize) -> Rule {
    Rule {
        text,
        parameter,
        case: 0,
    }
}

impl Rule {
    pub(crate) fn case(self, case: usize) -> Self {
        Self { case, ..self }
    }
}

impl Hash for Rule {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_usize(self.text.len() ^ self.parameter << 12 ^ self.case << 36);
    }
}

/// Rises with each hit by its surprise, and falls quickly at a miss.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Score(pub(crate) f32);

impl Score {
    pub(crate) fn update(&mut self, is_hit: bool, surprise: f32) {
        // The floor keeps it from subnormal numbers, which are slow.
        self.0 = if is_hit {
            self.0 * (1.0 - 0.05 * surprise) + surprise
        } else {
            (self.0 * 0.6).max(1e-6)
        };
    }

    pub(crate) fn confidence(self) -> f32 {
        self.0 / (self.0 + 3.0)
    }
}

struct Member {
    rule: Rule,
    /// The member that keeps the score of all the rule's cases together.
    family: usize,
    score: Score,
    family_score: Score,
    /// Its scores modulo 8 and modulo 125.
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

#[derive(Default)]
pub(crate) struct Team {
    members: Vec<Member>,
    by_rule: FxHashMap<Rule, usize>,
    /// By member and context: what came last, and whether it has come before.
    tables: FxHashMap<(u32, u64), (u16, bool)>,
    offers: Vec<Offer>,
    features: Vec<u16>,
    leader: Option<usize>,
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
        for offer in self.offers.drain(..) {
            let member = &mut self.members[offer.member];
            if let Some(regression) = &mut member.regression {
                let restarts = regression.restarts();
                regression.learn(actual);
                let has_failed_twice = regression.restarts() > restarts && restarts % 2 == 1;
                if has_failed_twice
                    && regression.len() >= COSTLY
                    && member.ring_scores[1].0 < HOPELESS
                {
                    member.rest = REST_PER_FEATURE * regression.len();
                }
            }
            if let Some((context, base)) = offer.entry {
                let seen = residue(i64::from(actual) - base);
                let update = |entry: &mut (u16, bool)| {
                    *entry = if entry.1 && entry.0 != seen {
                        (entry.0, false)
                    } else {
                        (seen, entry.0 == seen)
                    }
                };
                self.tables
                    .entry((offer.member as u32, context))
                    .and_modify(update)
                    .or_insert((seen, false));
            }
            let Some(value) = offer.value else { continue };
            member.ring_scores[0].update(value % 8 == actual % 8, surprise);
            member.ring_scores[1].update(value % 125 == actual % 125, surprise);
            let is_hit = value == actual;
            // A rule that is still learning is not blamed for what it could not know.
            if is_hit || offer.is_sure {
                member.score.update(is_hit, surprise);
                let family = member.family;
                self.members[family].family_score.update(is_hit, surprise);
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

    /// A rule that the next value is some linear combination of `features`, the simplest first.
    pub(crate) fn fit(&mut self, rule: Rule, features: impl IntoIterator<Item = i64>) {
        let member = self.member(rule);
        if let Some(left) = self.members[member].rest.checked_sub(1) {
            return self.members[member].rest = left;
        }
        self.features.clear();
        self.features.extend(features.into_iter().map(residue));
        let regression = self.members[member]
            .regression
            .get_or_insert_with(|| Regression::new(self.features.len()));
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
        let member = self.member(rule);
        let context = hash(context);
        let value = self
            .tables
            .get(&(member as u32, context))
            .map(|&(seen, _)| residue(base + i64::from(seen)));
        self.offers.push(Offer {
            member,
            value,
            is_sure: true,
            entry: Some((context, base)),
        });
    }

    /// Casts two votes: the best rule's, and the best of those that differ from it.
    pub(crate) fn vote(&mut self, ballot: &mut Ballot) {
        let leader = self.best(None);
        self.leader = leader.map(|(member, _)| member);
        let runner_up = leader.and_then(|(_, vote)| self.best(Some(vote.value)));
        ballot.extend([leader, runner_up].map(|best| best.map(|(_, vote)| vote)));
    }

    /// Casts one vote, which joins the best rule modulo 8 with the best modulo 125.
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
    pub(crate) fn best(&self, except: Option<u16>) -> Option<(usize, Vote)> {
        let mut best: Option<(usize, u16, f32)> = None;
        for offer in &self.offers {
            let Some(value) = offer.value.filter(|&value| Some(value) != except) else {
                continue;
            };
            let member = &self.members[offer.member];
            let score = 0.7 * member.score.0 + 0.3 * self.members[member.family].family_score.0;
            let score = score * if offer.is_sure { 1.0 } else { UNFORCED }
                + if offer.is_sure { 0.01 } else { 0.0 };
            // Rules are offered simplest first, and a later one has to be clearly better.
            if best.is_none_or(|(_, _, most)| score > 1.02 * most) {
                best = Some((offer.member, value, score));
            }
        }
        best.map(|(member, value, score)| (member, Vote::new(value, Score(score).confidence())))
    }

    /// The rule behind the first vote, in words.
    pub(crate) fn describe(&self) -> String {
        self.leader
            .map_or_else(String::new, |leader| self.describe_member(leader))
    }

    pub(crate) fn describe_member(&self, member: usize) -> String {
        let Member {
            rule, regression, ..
        } = &self.members[member];
        let text = rule.text.replace("{}", &rule.parameter.to_string());
        let Some(((condition, terms), regression)) = text.split_once('=').zip(regression.as_ref())
        else {
            return text;
        };
        let terms = terms
            .split('|')
            .map(String::from)
            .chain((1..).map(|lag| format!("a(n-{lag})")));
        format!(
            "{condition}a(n) = {} mod 1000",
            formula(
                regression
                    .coefficients()
                    .map(|value| signed(value.into()))
                    .zip(terms)
            )
        )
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
        let (score, family_score, ring_scores) = Default::default();
        self.members.push(Member {
            rule,
            family,
            score,
            family_score,
            ring_scores,
            regression: None,
            rest: 0,
        });
        *self.by_rule.entry(rule).or_insert(self.members.len() - 1)
    }
}

pub(crate) fn hash(context: &[i64]) -> u64 {
    context.iter().fold(context.len() as u64, |hash, &part| {
        (hash.rotate_left(29) ^ part as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}

/// A sum of terms as a person would write it, with the constant, whose term is `1`, last.
pub(crate) fn formula(terms: impl Iterator<Item = (i64, String)>) -> String {
    let mut terms: Vec<(i64, String)> =
        terms.filter(|&(coefficient, _)| coefficient != 0).collect();
    terms.sort_by_key(|(_, term)| term == "1");
    let mut text = String::new();
    for (coefficient, term) in terms {
        text += match (text.is_empty(), coefficient < 0) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        text += &match coefficient.abs() {
            size if term == "1" => size.to_string(),
            1 => term,
            size => format!("{size}{term}"),
        };
    }
    if text.is_empty() { "0".into() } else { text }
}
