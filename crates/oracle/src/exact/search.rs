//! Collects the rules that fit a sequence, each with the length of its description.
//!
//! A rule pays in bits for its operators, its coefficients and each term that it leaves unexplained.
//! Every kind of rule is tried on the sequence, the quicker kinds on each of its transforms, and the
//! quickest on theirs.

use super::field::Residue;
use super::rule::{Rule, gives_term, strand};
use super::transform::Transform;
use super::{expansion, guesses, linear, multiplicative, sparse, table, triangle};
use crate::expression::Expr;
use crate::integer::{Int, bits, small};

/// A rule is looked for in so many first terms, and checked on all.
pub(super) const MOST_SEARCHED: usize = 40;
/// A transform with fewer terms shows nothing.
const LEAST_TERMS: usize = 3;
/// One that is this much longer than its source has hidden the rule, if it had one.
const MOST_GROWTH: usize = 4;
const LONGEST_WEAVE: usize = 4;

/// The kinds of rule, apart from the guesses.
pub(super) const KINDS: [&str; 18] = [
    "steps",
    "cycle",
    "polynomial",
    "recurrence",
    "cycles",
    "holonomic",
    "sparse",
    "program",
    "listing",
    "line",
    "woven",
    "triangle",
    "edge",
    "multiplicative",
    "factors",
    "expansion",
    "rounded",
    "plain",
];

/// A sequence to be explained.
pub(super) struct Sample {
    pub(super) terms: Vec<Int>,
    pub(super) residues: Vec<Residue>,
    /// The bits of no terms, of the first, of the first two, and so on.
    running_bits: Vec<f32>,
}

pub(super) struct Finding {
    pub(super) rule: Rule,
    pub(super) bits: f32,
    pub(super) kind: &'static str,
    /// How many terms it takes to settle the rule. The others bear it out.
    pub(super) seeds: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effort {
    Least,
    Middling,
    Most,
}

impl Sample {
    pub(super) fn new(terms: Vec<Int>) -> Self {
        let running = terms.iter().scan(0.0, |sum, term| {
            *sum += bits(term);
            Some(*sum)
        });
        Self {
            residues: terms.iter().map(Residue::of).collect(),
            running_bits: [0.0].into_iter().chain(running).collect(),
            terms,
        }
    }

    pub(super) fn bits_of_first(&self, count: usize) -> f32 {
        self.running_bits[count]
    }

    /// The terms, if every one is nearer to 0 than `bound`.
    pub(super) fn terms_under(&self, bound: u64) -> Option<Vec<i64>> {
        self.terms
            .iter()
            .map(|term| small(term).filter(|term| term.unsigned_abs() < bound))
            .collect()
    }

    /// `expression` as the rule of as many last terms as it gives. `fitted` of its numbers were chosen to fit.
    pub(super) fn finding(
        &self,
        expression: Expr,
        own_bits: f32,
        kind: &'static str,
        fitted: usize,
    ) -> Finding {
        let is_wrong = |&place: &usize| !gives_term(&expression, &self.terms, place);
        let seeds = (0..self.terms.len())
            .rfind(is_wrong)
            .map_or(0, |place| place + 1);
        Finding {
            rule: Rule::formula(expression, seeds),
            bits: own_bits + self.bits_of_first(seeds),
            kind,
            seeds: seeds + fitted,
        }
    }

    fn direct(&self, effort: Effort) -> Vec<Finding> {
        let mut findings = table::find(self, effort > Effort::Least);
        findings.extend(linear::cycle(self));
        findings.extend(linear::polynomial(self));
        findings.extend(linear::recurrence(self));
        let (shapes, summed) = match effort {
            Effort::Least => (1, 0),
            Effort::Middling => (6, 2),
            Effort::Most => (usize::MAX, 4),
        };
        findings.extend(linear::holonomic(self, shapes));
        if effort > Effort::Least {
            findings.extend(linear::steps(self));
            findings.extend(sparse::find(self, summed));
        }
        findings
    }

    /// The rules of its transforms, and with more than the least effort of theirs too.
    fn transformed(&self, effort: Effort, after: Option<Transform>) -> Vec<Finding> {
        let mut findings = Vec::new();
        for (transform, cost) in Transform::ALL {
            if after.is_some_and(|first| !transform.may_follow(first)) {
                continue;
            }
            let fits = |image: &Vec<Int>| {
                (LEAST_TERMS..=MOST_GROWTH * self.terms.len()).contains(&image.len())
            };
            let Some(image) = transform.apply(&self.terms).filter(fits).map(Self::new) else {
                continue;
            };
            let mut inner = image.direct(effort);
            if effort > Effort::Least {
                inner.extend(image.transformed(Effort::Least, Some(transform)));
                inner.extend(image.by_structure(transform));
            }
            let own_bits = cost + self.bits_of_first(transform.dropped());
            findings.extend(inner.into_iter().map(|finding| Finding {
                rule: Rule::Through(transform, finding.rule.into()),
                bits: own_bits + finding.bits,
                seeds: finding.seeds + self.terms.len().saturating_sub(image.terms.len()),
                kind: finding.kind,
            }));
        }
        findings
    }

    /// The slower kinds, for the few transforms after which they are likely.
    fn by_structure(&self, after: Transform) -> Vec<Finding> {
        match after {
            Transform::Differences(1) | Transform::Ratios(1) | Transform::Euler => self
                .woven(2)
                .into_iter()
                .chain(multiplicative::find(self))
                .collect(),
            Transform::Rest(1) | Transform::AfterOne => triangle::find(self)
                .into_iter()
                .chain(multiplicative::find(self))
                .chain(self.woven(2))
                .collect(),
            Transform::Alternated | Transform::Moebius => multiplicative::find(self),
            _ => Vec::new(),
        }
    }

    fn woven(&self, period: usize) -> Option<Finding> {
        const LEAST_IN_A_STRAND: usize = 2;
        if self.terms.len() <= LEAST_IN_A_STRAND * period {
            return None;
        }
        let strands: Vec<Finding> = (0..period)
            .map(|first| best_rule(strand(&self.terms, first, period)))
            .collect();
        Some(Finding {
            bits: period as f32 + strands.iter().map(|strand| strand.bits).sum::<f32>(),
            seeds: strands.iter().map(|strand| strand.seeds).sum(),
            rule: Rule::Woven(strands.into_iter().map(|strand| strand.rule).collect()),
            kind: "woven",
        })
    }

    /// No rule at all: the last step comes again.
    fn plain(&self) -> Finding {
        let seeds = self.terms.len();
        let expression = if seeds > 1 {
            Expr::parse("2*a(n-1) - a(n-2)")
        } else {
            Expr::back(1)
        };
        Finding {
            rule: Rule::formula(expression, seeds),
            bits: 3.0 + self.bits_of_first(seeds),
            kind: "plain",
            seeds,
        }
    }
}

/// The cheapest rule of a part of a sequence, such as a strand or an edge.
pub(super) fn best_rule(terms: Vec<Int>) -> Finding {
    let sample = Sample::new(terms);
    let mut findings = vec![sample.plain()];
    if sample.terms.len() >= LEAST_TERMS {
        findings.extend(sample.direct(Effort::Middling));
        findings.extend(sample.transformed(Effort::Least, None));
    }
    findings.extend(linear::cycle(&sample));
    findings
        .into_iter()
        .min_by(|one, other| one.bits.total_cmp(&other.bits))
        .expect("there is the plain one")
}

/// The rules of `terms`, which are not empty, and then the guesses.
pub(super) fn search(terms: &[Int]) -> (Vec<Finding>, Vec<Finding>) {
    let whole = Sample::new(terms.to_vec());
    let guesses = guesses::all(&whole).chain([whole.plain()]).collect();
    if terms.len() < LEAST_TERMS {
        return (Vec::new(), guesses);
    }
    let sample = Sample::new(terms[..terms.len().min(MOST_SEARCHED)].to_vec());
    let mut findings = sample.direct(Effort::Most);
    findings.extend(linear::rational_with_cycles(&sample));
    findings.extend(guesses::rounded_line(&sample));
    findings.extend(triangle::find(&sample));
    findings.extend(multiplicative::find(&sample));
    findings.extend(triangle::next_on_edge(&sample));
    findings.extend(expansion::find(&sample));
    findings.extend(guesses::rounded_products(&sample));
    findings.extend((2..=LONGEST_WEAVE).filter_map(|period| sample.woven(period)));
    findings.extend(sample.transformed(Effort::Middling, None));
    (findings, guesses)
}
