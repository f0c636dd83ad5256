//! Recurrences with small coefficients, found from fewer terms than they have unknowns.

use super::{Ballot, Expert, Vote};
use crate::history::{History, residue, signed};
use crate::lattice::{Solutions, Vector, bits, dot, padded};
use crate::team::formula;

/// From here on exact regression knows as much, so a rule that misses is dropped.
const YOUTH: usize = 40;
/// Coefficients that take more bits than this, on average, are not small.
const MOST_BITS: f32 = 11.0;
/// Sums over all the earlier terms stop here, to keep the time per number level.
const LONGEST_SUM: usize = 1100;

#[derive(Clone, Copy)]
enum Form {
    /// The latest values, up to this many.
    Linear(usize),
    /// Those, after the constant 1.
    Affine(usize),
    /// The latest two values with a polynomial in n.
    Driven,
    /// As of factorials and derangements.
    Growing,
    /// As of the Catalan numbers: the generating function is the root of a quadratic.
    Quadratic,
    /// As of the Bell numbers: sums with binomial weights.
    Exponential,
}

struct Candidate {
    form: Form,
    /// The index of the first term that it must account for.
    start: usize,
    solutions: Solutions,
    /// Rows that the present solution fits, which need no work until it misses.
    pending: Vec<(Vector, i64)>,
    features: Vector,
    /// The bits of the terms that it accounts for.
    evidence: f32,
}

pub(super) struct Modest {
    candidates: Vec<Candidate>,
    sums: Sums,
    leader: Option<(Form, Vector)>,
}

impl Default for Modest {
    fn default() -> Self {
        let mut forms = Vec::new();
        for order in [2, 3, 4, 5, 7, 11] {
            // Starting before there are enough terms takes those before the first for zeros.
            forms.extend([1, order, order + 1].map(|start| (Form::Linear(order), start)));
        }
        for order in [1, 2, 3, 4, 6] {
            forms.extend([order, order + 1, order + 3].map(|start| (Form::Affine(order), start)));
        }
        for form in [
            Form::Driven,
            Form::Growing,
            Form::Quadratic,
            Form::Exponential,
        ] {
            forms.extend([2, 4].map(|start| (form, start)));
        }
        let candidate = |(form, start): (Form, usize)| Candidate {
            form,
            start,
            solutions: Solutions::new(form.terms().len()),
            pending: Vec::new(),
            features: Vector::default(),
            evidence: 0.0,
        };
        Self {
            candidates: forms.into_iter().map(candidate).collect(),
            sums: Sums::default(),
            leader: None,
        }
    }
}

impl Expert for Modest {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        self.candidates
            .retain_mut(|candidate| past.len() <= candidate.start || candidate.learn(past));
        let needs_sums =
            |candidate: &Candidate| matches!(candidate.form, Form::Quadratic | Form::Exponential);
        self.candidates
            .retain(|candidate| past.len() < LONGEST_SUM || !needs_sums(candidate));
        if self.candidates.iter().any(needs_sums) {
            self.sums.update(past);
        }
        let mut offers = Vec::new();
        for candidate in self
            .candidates
            .iter_mut()
            .filter(|candidate| past.len() >= candidate.start)
        {
            candidate.features = candidate.form.features(past, &self.sums);
            let coefficients = candidate.solutions.shortest;
            let merit = candidate.evidence - bits(&coefficients[..candidate.solutions.basis.len()]);
            offers.push((
                merit,
                residue(dot(&coefficients, &candidate.features)),
                (candidate.form, coefficients),
            ));
        }
        offers.sort_by(|one, other| other.0.total_cmp(&one.0));
        self.leader = offers.first().map(|offer| offer.2);
        for _ in 0..3 {
            let best = offers.first().copied();
            offers.retain(|offer| best.is_some_and(|best| best.1 != offer.1));
            ballot.push(best.map(|(merit, value, _)| {
                Vote::new(value, 0.5 + 0.5 * merit / (merit.abs() + 10.0))
            }));
        }
    }

    fn describe(&self, index: usize) -> Option<String> {
        let (form, coefficients) = self.leader.filter(|_| index == 0)?;
        Some(format!(
            "a(n) = {} mod 1000",
            formula(coefficients.into_iter().zip(form.terms()))
        ))
    }
}

impl Candidate {
    /// False if no small coefficients fit any more.
    fn learn(&mut self, past: &History) -> bool {
        let value = past.back(1);
        let novelty = [past.back(2), 2 * past.back(2) - past.back(3)]
            .map(|plain| signed(value - plain).abs());
        self.evidence += past.surprise * (1.5 + novelty[0].min(novelty[1]) as f32).log2();
        let is_young = past.len() < YOUTH;
        self.pending
            .extend(is_young.then_some((self.features, value)));
        if signed(dot(&self.solutions.shortest, &self.features) - value) == 0 {
            return true;
        }
        let unknowns = self.solutions.basis.len();
        is_young
            && self
                .pending
                .drain(..)
                .all(|(features, value)| self.solutions.require(&features, value))
            && bits(&self.solutions.shortest[..unknowns]) <= MOST_BITS * unknowns as f32
    }
}

impl Form {
    fn features(self, past: &History, sums: &Sums) -> Vector {
        let latest = |order| (1..=order).map(|lag| past.back(lag));
        let (n, a1, a2) = ((past.len() as i64 + 1) % 2000, past.back(1), past.back(2));
        let sign = 1 - 2 * (n % 2);
        match self {
            Self::Linear(order) => padded(latest(order)),
            Self::Affine(order) => padded([1].into_iter().chain(latest(order))),
            Self::Driven => padded([a1, a2, 1, n, n * (n - 1) / 2, sign]),
            Self::Growing => padded([a1, n * a1, a2, n * a2, n * n * a2, 1, sign]),
            Self::Quadratic => padded(sums.squares.into_iter().chain(latest(4)).chain([1])),
            Self::Exponential => padded(sums.binomial.into_iter().chain([a1, n * a1, 1])),
        }
    }

    fn terms(self) -> Vec<String> {
        let latest = |order| {
            (1..=order)
                .map(|lag| format!("|a(n-{lag})"))
                .collect::<String>()
        };
        let terms = match self {
            Self::Linear(order) => latest(order),
            Self::Affine(order) => format!("|1{}", latest(order)),
            Self::Driven => "|a(n-1)|a(n-2)|1|n|C(n,2)|(-1)^n".into(),
            Self::Growing => "|a(n-1)|n·a(n-1)|a(n-2)|n·a(n-2)|n²·a(n-2)|1|(-1)^n".into(),
            Self::Quadratic => {
                format!(
                    "|Σa(k)a(n+1-k)|Σa(k)a(n-k)|Σa(k)a(n-1-k)|Σa(k)a(n-2-k){}|1",
                    latest(4)
                )
            }
            Self::Exponential => {
                "|ΣC(n-2,k-1)a(k)|ΣC(n-1,k-1)a(k)|ΣC(n-2,k-1)a(k)a(n-k)|a(n-1)|n·a(n-1)|1".into()
            }
        };
        terms.split('|').skip(1).map(String::from).collect()
    }
}

/// Sums over all the terms so far, as [`Form::terms`] writes them.
#[derive(Default)]
struct Sums {
    squares: [i64; 4],
    binomial: [i64; 3],
    /// The row of Pascal's triangle that is as long as the sequence.
    pascal: Vec<i64>,
}

impl Sums {
    fn update(&mut self, past: &History) {
        let terms = || past.values.iter().map(|&value| i64::from(value));
        let convolution = |skipped| {
            terms()
                .skip(skipped)
                .zip(terms().rev())
                .map(|(a, b)| a * b)
                .sum()
        };
        self.squares = [
            convolution(1),
            convolution(0),
            self.squares[1],
            self.squares[2],
        ];
        let mut left = 0;
        self.pascal
            .iter_mut()
            .for_each(|entry| *entry = (*entry + std::mem::replace(&mut left, *entry)) % 1000);
        self.pascal.push(1);
        let weighted = || {
            self.pascal
                .iter()
                .zip(terms())
                .map(|(weight, term)| weight * term)
        };
        let shifted: i64 = self
            .pascal
            .iter()
            .zip(terms().skip(1))
            .map(|(weight, term)| weight * term)
            .sum();
        let plain = weighted().sum();
        self.binomial = [
            plain,
            plain + shifted,
            weighted().zip(terms().rev()).map(|(a, b)| a * b).sum(),
        ];
    }
}
