//! Chooses among the rules that fit, and says how far to believe the choice.
//!
//! Each rule votes for the terms that it predicts. One network weighs the votes for the next term,
//! and another those for the next ten. In each, one more vote stands for "none of these".

use std::sync::LazyLock;

use super::guesses::GUESSES;
use super::outlook::Outlook;
use super::rule::Rule;
use super::search::{Finding, KINDS, search};
use super::transform::Transform;
use crate::integer::Int;
use crate::network::{Input, Network};

pub(crate) const HORIZON: usize = 10;
pub(crate) const INPUTS: usize = 26;
/// The vote for none of the others.
pub(crate) const NONE: u16 = u16::MAX;
/// So many of the cheapest rules are worked out, and of those only so many that agree are kept.
const MOST_TRIED: usize = 90;
const MOST_AGREEING: usize = 6;

static NETWORKS: LazyLock<[Network<INPUTS>; 2]> = LazyLock::new(|| {
    [
        &include_bytes!("next-weights.bin")[..],
        include_bytes!("ten-weights.bin"),
    ]
    .map(|bytes| Network::read(bytes, &places()))
});

/// A rule with what it predicts: ten terms, or one if it can give no more.
pub(crate) struct Candidate {
    pub(super) finding: Finding,
    pub(crate) next: Vec<Int>,
}

/// The votes of some candidates, sorted by what they predict.
pub(crate) struct Poll {
    /// How many terms they predict.
    pub(crate) horizon: usize,
    pub(crate) votes: Vec<Input<INPUTS>>,
    /// For each candidate, the value that it votes for: the place of the first that agrees with it.
    pub(crate) values: Vec<u16>,
}

/// A candidate, with how likely it is to be right.
pub(crate) struct Ranked {
    pub(crate) rule: Rule,
    pub(crate) next: Vec<Int>,
    pub(crate) chance_of_next: f32,
    pub(crate) chance_of_ten: f32,
    /// How many of the given terms bear it out.
    pub(crate) checks: usize,
    /// How hard its words are to follow, in bits.
    pub(crate) obscurity: f32,
}

/// The names of the places that a vote may have, each with weights of its own.
pub(crate) fn places() -> Vec<String> {
    let transforms = Transform::ALL
        .iter()
        .map(|(transform, _)| format!("{transform:?}"));
    let named = ["none"].iter().chain(&KINDS).chain(GUESSES.texts());
    named
        .map(|name| (*name).to_owned())
        .chain(transforms)
        .collect()
}

/// The rules that give all of `terms`, the cheapest first, and then the guesses.
pub(crate) fn candidates(terms: &[Int]) -> Vec<Candidate> {
    let (mut rules, guesses) = search(terms);
    rules.sort_by(|one, other| one.bits.total_cmp(&other.bits));
    let mut candidates: Vec<Candidate> = Vec::new();
    for finding in rules.into_iter().take(MOST_TRIED) {
        let Some(candidate) = Candidate::of(finding, terms) else {
            continue;
        };
        let agreeing = candidates
            .iter()
            .filter(|other| other.next == candidate.next);
        if agreeing.count() < MOST_AGREEING {
            candidates.push(candidate);
        }
    }
    candidates.extend(
        guesses
            .into_iter()
            .filter_map(|finding| Candidate::of(finding, terms)),
    );
    candidates
}

/// The candidates for `terms`, the likeliest first. There is always one.
pub(crate) fn rank(terms: &[Int]) -> Vec<Ranked> {
    let candidates = candidates(terms);
    let [of_next, of_ten] = polls(terms, &candidates).map(|poll| poll.chances());
    let ranked = |(index, candidate): (usize, Candidate)| {
        let obscurity = candidate.obscurity();
        let Candidate { finding, next } = candidate;
        let checks = terms.len().saturating_sub(finding.seeds);
        (
            finding.bits,
            Ranked {
                rule: finding.rule,
                next,
                chance_of_next: of_next[index],
                chance_of_ten: of_ten[index],
                checks,
                obscurity,
            },
        )
    };
    let mut ranked: Vec<(f32, Ranked)> = candidates.into_iter().enumerate().map(ranked).collect();
    // Of those that agree, the cheapest speaks for all.
    let merit = |ranked: &Ranked| ranked.chance_of_next + ranked.chance_of_ten;
    ranked.sort_by(|one, other| {
        merit(&other.1)
            .total_cmp(&merit(&one.1))
            .then(one.0.total_cmp(&other.0))
    });
    ranked.into_iter().map(|(_, ranked)| ranked).collect()
}

/// The votes for the next term, and for the next ten.
pub(crate) fn polls(terms: &[Int], candidates: &[Candidate]) -> [Poll; 2] {
    let outlook = Outlook::of(terms, candidates);
    let features: Vec<[f32; INPUTS]> = candidates
        .iter()
        .map(|candidate| outlook.features(candidate))
        .collect();
    [1, HORIZON].map(|horizon| {
        let agree = |one: &Candidate, other: &Candidate| {
            one.next
                .iter()
                .take(horizon)
                .eq(other.next.iter().take(horizon))
        };
        let value_of = |own| candidates.iter().position(|other| agree(own, other));
        let values: Vec<u16> = candidates
            .iter()
            .filter_map(value_of)
            .map(|place| place as u16)
            .collect();
        let vote = |index: usize| Input {
            place: candidates[index].place(),
            value: values[index],
            features: features[index],
        };
        let mut votes: Vec<Input<INPUTS>> = (0..candidates.len()).map(vote).collect();
        votes.push(Input {
            place: 0,
            value: NONE,
            features: outlook.features_of_none(),
        });
        votes.sort_by_key(|vote| vote.value);
        Poll {
            horizon,
            votes,
            values,
        }
    })
}

impl Poll {
    /// Of each candidate.
    fn chances(&self) -> Vec<f32> {
        let [of_next, of_ten] = &*NETWORKS;
        let network = if self.horizon == HORIZON {
            of_ten
        } else {
            of_next
        };
        let chances = network.chances(&self.votes);
        self.values.iter().map(|value| chances[value]).collect()
    }
}

impl Candidate {
    fn of(finding: Finding, terms: &[Int]) -> Option<Self> {
        let next = finding
            .rule
            .after(terms, HORIZON)
            .or_else(|| finding.rule.after(terms, 1))?;
        Some(Self { finding, next })
    }

    pub(super) fn rule(&self) -> &Rule {
        &self.finding.rule
    }

    /// Among [`places`]: its first transform's, or else its kind's.
    fn place(&self) -> usize {
        let named = || KINDS.iter().chain(GUESSES.texts());
        1 + match &self.finding.rule {
            Rule::Through(transform, _) => {
                named().count()
                    + Transform::ALL
                        .iter()
                        .position(|(known, _)| known == transform)
                        .expect("it is listed")
            }
            _ => named()
                .position(|name| *name == self.finding.kind)
                .expect("it is listed"),
        }
    }

    /// A transform or a rounded line may save bits, but a person has to think through each.
    fn obscurity(&self) -> f32 {
        const DETOUR_BITS: f32 = 8.0;
        const LINE_DETOURS: usize = 3;
        let is_line = self.finding.kind == "line";
        let detours = self.depth() + if is_line { LINE_DETOURS } else { 0 };
        self.finding.bits + DETOUR_BITS * detours as f32
    }

    /// How many transforms its rule goes through.
    pub(super) fn depth(&self) -> usize {
        let mut depth = 0;
        let mut rule = self.rule();
        while let Rule::Through(_, inner) = rule {
            depth += 1;
            rule = inner;
        }
        depth
    }
}
