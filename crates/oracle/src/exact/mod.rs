//! Continues a sequence of any integers exactly.
//!
//! `search` collects the rules that fit, each a [`Rule`] that gives its own terms, words and formula.
//! `ranker` chooses one, and says how likely it is to be the right one.

mod expansion;
mod field;
mod guesses;
mod linear;
mod listing;
mod multiplicative;
mod outlook;
mod programs;
pub(crate) mod ranker;
mod relation;
mod rule;
mod search;
mod series;
mod sparse;
mod table;
mod transform;
mod triangle;
mod words;

use self::ranker::{HORIZON, Ranked, rank};
pub(crate) use self::rule::{Rule, gives_term, term_after};
use crate::expression::Earlier;
use crate::integer::{Int, wrapped};
use crate::{Integer, Number};

/// A rule is claimed if the ranker gives its next ten terms this chance, and some terms bear it out.
const LEAST_CHANCE: f32 = 0.7;
const LEAST_CHECKS: usize = 1;
/// The ranker learnt from short questions. So many terms that bear a rule out settle the matter.
const SETTLING_CHECKS: usize = 30;
/// Two rules that agree on so many next terms are taken to be one.
const SAME_RULE_TERMS: usize = 60;
/// Fewer terms say too little to choose a rule by.
const LEAST_TERMS: usize = 3;

/// What comes next in a sequence.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// The next terms.
    pub next: Vec<Integer>,
    /// The rule that gives them, in words, with n counted from 1. `None` if they are only a guess.
    pub rule: Option<String>,
    /// The rule as text for `adivina`'s `--formula`, which gives each term modulo 1000. `None` if
    /// there is none such.
    pub formula: Option<String>,
}

/// The `count` terms after `terms`. An empty sequence has none.
///
/// Its answers are deterministic, but may improve from release to release.
///
/// ```
/// use adivina_oracle::{Integer, next_terms};
///
/// let found = next_terms(&[1, 2, 6, 24, 120].map(Integer::from), 2);
/// assert_eq!(found.next, [720, 5040].map(Integer::from));
/// assert!(found.rule.is_some_and(|rule| rule.contains("factorials")));
/// ```
pub fn next_terms(terms: &[Integer], count: usize) -> Continuation {
    let given: Vec<Int> = terms.iter().map(|term| term.0.clone()).collect();
    if given.len() < LEAST_TERMS {
        let count = if given.is_empty() { 0 } else { count };
        let next = by_last_step(given, count)
            .into_iter()
            .map(Integer)
            .collect();
        return Continuation {
            next,
            rule: None,
            formula: None,
        };
    }
    let ranked = rank(&given);
    let (rules, is_believed) = agreeing_rules(&ranked, &given);
    let plainest = rules[0];
    let next = plainest.after(&given, count);
    let is_claimed = is_believed && next.is_some();
    Continuation {
        rule: is_claimed.then(|| plainest.words(&given)),
        formula: is_claimed
            .then(|| any_formula(&rules, &given, count))
            .flatten(),
        next: next
            .unwrap_or_else(|| as_far_as_it_goes(plainest, &given, count))
            .into_iter()
            .map(Integer)
            .collect(),
    }
}

/// The rules that give the likeliest next terms, the plainest first; and whether to believe them.
fn agreeing_rules<'r>(ranked: &'r [Ranked], given: &[Int]) -> (Vec<&'r Rule>, bool) {
    // The OEIS has many sequences that only start as 1, 2, 3, but nobody who asks means one.
    let even_steps = by_last_step(given[..2].to_vec(), given.len() - 2 + HORIZON);
    let steady = even_steps
        .strip_prefix(&given[2..])
        .and_then(|next| ranked.iter().find(|other| other.next == next));
    let best = steady.unwrap_or(&ranked[0]);
    let mut agreeing: Vec<&Ranked> = ranked
        .iter()
        .filter(|other| other.next == best.next)
        .collect();
    agreeing.sort_by(|one, other| one.obscurity.total_cmp(&other.obscurity));
    (
        agreeing.into_iter().map(|other| &other.rule).collect(),
        steady.is_some() || best.is_believed(),
    )
}

/// A formula for the first of `rules`, perhaps from another: the factorials have none by their name,
/// but they have one by their recurrence.
fn any_formula(rules: &[&Rule], given: &[Int], count: usize) -> Option<String> {
    let far_terms = |rule: &Rule| rule.after(given, count.max(SAME_RULE_TERMS));
    rules.iter().enumerate().find_map(|(place, rule)| {
        rule.formula_text(given, count)
            .filter(|_| place == 0 || far_terms(rule) == far_terms(rules[0]))
    })
}

impl Ranked {
    pub(crate) fn is_believed(&self) -> bool {
        let is_likely = self.chance_of_ten >= LEAST_CHANCE && self.checks >= LEAST_CHECKS;
        (is_likely || self.checks >= SETTLING_CHECKS) && self.next.len() == HORIZON
    }
}

impl Rule {
    /// Text for `--formula` that gives the `count` terms after `given`, and ten at least, once wrapped.
    pub(crate) fn formula_text(&self, given: &[Int], count: usize) -> Option<String> {
        let terms = self.extend(given, given.len() + count.max(HORIZON))?;
        let numbers: Vec<Number> = terms.iter().map(wrapped).collect();
        self.expression()?
            .for_formula(Earlier::Exact, &numbers, given.len())
    }
}

/// The terms that a rule can give before they grow too large, or it divides by 0; and then the last
/// step again.
fn as_far_as_it_goes(rule: &Rule, given: &[Int], count: usize) -> Vec<Int> {
    let counts: Vec<usize> = (1..count).collect();
    let most = counts.partition_point(|&count| rule.after(given, count).is_some());
    let by_rule = rule.after(given, most).unwrap_or_default();
    let rest = by_last_step([given, &by_rule].concat(), count - by_rule.len());
    [by_rule, rest].concat()
}

/// The `count` terms after `terms`, if their last step is taken again and again.
fn by_last_step(mut terms: Vec<Int>, count: usize) -> Vec<Int> {
    let known = terms.len();
    for end in known..known + count {
        let step = &terms[end - 1] - &terms[end.saturating_sub(2)];
        terms.push(&terms[end - 1] + step);
    }
    terms.split_off(known)
}
