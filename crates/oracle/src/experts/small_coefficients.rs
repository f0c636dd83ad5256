//! Recurrences with small coefficients, found from fewer terms than they have unknowns.

use super::{Ballot, Expert, Vote};
use crate::expression::{Expr, Scope, Terms};
use crate::history::{History, residue, signed};
use crate::lattice::{Solutions, Vector, bits, dot, padded};
use crate::modulus::MODULUS;
use crate::statement::Statement;

/// From here on exact regression knows as much, so a rule that misses is dropped.
const YOUTH: usize = 40;
/// Coefficients that take more bits than this, on average, are not small.
const MOST_BITS: f32 = 11.0;
/// Sums over all the earlier terms stop here, to keep the time per number level.
const LONGEST_SUM: usize = 1100;
const MERIT_SCALE: f32 = 10.0;

static AFFINE: Terms = Terms::new(&[
    "1", "a(n-1)", "a(n-2)", "a(n-3)", "a(n-4)", "a(n-5)", "a(n-6)", "a(n-7)", "a(n-8)", "a(n-9)",
    "a(n-10)", "a(n-11)",
]);
static DRIVEN: Terms = Terms::new(&["a(n-1)", "a(n-2)", "1", "n", "n*(n - 1)/2", "(-1)^n"]);
static LIKE_DERANGEMENTS: Terms = Terms::new(&[
    "a(n-1)",
    "n*a(n-1)",
    "a(n-2)",
    "n*a(n-2)",
    "n^2*a(n-2)",
    "1",
    "(-1)^n",
]);
/// These two take the [`Sums`].
static LIKE_CATALAN: Terms = Terms::new(&[
    "S(n)", "S(n-1)", "S(n-2)", "S(n-3)", "a(n-1)", "a(n-2)", "a(n-3)", "a(n-4)", "1",
]);
static LIKE_BELL: Terms = Terms::new(&["U", "V", "W", "a(n-1)", "n*a(n-1)", "1"]);

/// What the letters of some terms stand for.
type Legend = fn(String) -> String;

struct Candidate {
    terms: &'static [Expr],
    /// Those that take the sums have one.
    legend: Option<Legend>,
    /// The index of the first term that it must account for.
    start: usize,
    solutions: Solutions,
    /// Rows that the present solution fits, which need no work until it misses.
    pending: Vec<(Vector, i64)>,
    features: Vector,
    /// The bits of the terms that it accounts for.
    evidence: f32,
}

pub(super) struct SmallCoefficients {
    candidates: Vec<Candidate>,
    sums: Sums,
    leader: Option<usize>,
}

impl Default for SmallCoefficients {
    fn default() -> Self {
        let mut candidates = Vec::new();
        let mut add = |terms, legend, starts: &[usize]| {
            candidates.extend(
                starts
                    .iter()
                    .map(|&start| Candidate::new(terms, legend, start)),
            )
        };
        for order in [2, 3, 4, 5, 7, 11] {
            // Starting before there are enough terms takes those before the first for zeros.
            add(&AFFINE.all()[1..=order], None, &[1, order, order + 1]);
        }
        for order in [1, 2, 3, 4, 6] {
            add(
                AFFINE.first(order + 1),
                None,
                &[order, order + 1, order + 3],
            );
        }
        let of_squares: Legend = |rule| {
            format!("{rule}, where S(m) is the sum of a(k)*a(m+1-k) over the terms before a(n)")
        };
        let of_binomials: Legend = |rule| {
            format!(
                "{rule}, where U, V and W sum binomial(n-2, k-1)*a(k), binomial(n-1, k-1)*a(k) and binomial(n-2, k-1)*a(k)*a(n-k) for k below n"
            )
        };
        for (terms, legend) in [
            (&DRIVEN, None),
            (&LIKE_DERANGEMENTS, None),
            (&LIKE_CATALAN, Some(of_squares)),
            (&LIKE_BELL, Some(of_binomials)),
        ] {
            add(terms.all(), legend, &[2, 4]);
        }
        Self {
            candidates,
            sums: Sums::default(),
            leader: None,
        }
    }
}

impl Expert for SmallCoefficients {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        self.candidates
            .retain_mut(|candidate| past.len() <= candidate.start || candidate.learn(past));
        self.candidates
            .retain(|candidate| past.len() < LONGEST_SUM || candidate.legend.is_none());
        if self
            .candidates
            .iter()
            .any(|candidate| candidate.legend.is_some())
        {
            self.sums.update(past);
        }
        let started = self
            .candidates
            .iter_mut()
            .enumerate()
            .filter(|(_, candidate)| past.len() >= candidate.start);
        let mut offers: Vec<(usize, Vote)> = started
            .map(|(index, candidate)| (index, candidate.vote(past, &self.sums)))
            .collect();
        offers.sort_by(|one, other| other.1.confidence.total_cmp(&one.1.confidence));
        self.leader = offers.first().map(|&(index, _)| index);
        ballot.extend(Vote::first_different::<3>(
            offers.into_iter().map(|(_, vote)| vote),
        ));
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        Vec::from_iter(
            self.leader
                .filter(|_| index == 0)
                .map(|leader| self.candidates[leader].statement()),
        )
    }
}

impl Candidate {
    fn new(terms: &'static [Expr], legend: Option<Legend>, start: usize) -> Self {
        Self {
            terms,
            legend,
            start,
            solutions: Solutions::new(terms.len()),
            pending: Vec::new(),
            features: Vector::default(),
            evidence: 0.0,
        }
    }

    fn vote(&mut self, past: &History, sums: &Sums) -> Vote {
        let n = past.place();
        let [u, v, w] = sums.binomial;
        let lookup = |name, [place, _]: [i64; 2]| match (name, (n - place) as usize) {
            ('S', lag) => sums.squares[lag],
            (_, lag) => past.back(lag),
        };
        let scope = Scope {
            variables: &[('n', n), ('U', u), ('V', v), ('W', w)],
            lookup: &lookup,
        };
        self.features = padded(self.terms.iter().map(|term| term.wrapped_value(&scope)));
        let coefficients = &self.solutions.shortest;
        let merit = self.evidence - bits(&coefficients[..self.terms.len()]);
        Vote::by_merit(
            residue(dot(coefficients, &self.features)),
            merit,
            MERIT_SCALE,
        )
    }

    fn statement(&self) -> Statement {
        let coefficients = self.solutions.shortest.into_iter().map(Into::into);
        let statement = Statement::formula(Expr::sum(coefficients.zip(self.terms.iter().cloned())));
        match self.legend {
            Some(legend) => statement.within(legend),
            None => statement,
        }
    }

    /// False if no small coefficients fit any more.
    fn learn(&mut self, past: &History) -> bool {
        let value = past.back(1);
        let novelty = [past.back(2), 2 * past.back(2) - past.back(3)]
            .map(|plain| signed(value - plain).abs());
        self.evidence += past.surprise * (1.5 + novelty[0].min(novelty[1]) as f32).log2();
        let is_young = past.len() < YOUTH;
        if is_young {
            self.pending.push((self.features, value));
        }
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

/// Sums over all the terms so far, as the legends say.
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
        for entry in &mut self.pascal {
            let above = *entry;
            *entry = (above + left) % MODULUS;
            left = above;
        }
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
