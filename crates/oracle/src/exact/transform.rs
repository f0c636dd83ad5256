//! Ways to turn a sequence into another, which may have a plainer rule, and back.

use dashu_int::ops::{SquareRoot as _, UnsignedAbs};

use super::series::{self, unfold};
use crate::expression::{Function, MOST_BITS, Operator};
use crate::integer::{Int, magnitude, quotient, small};

/// Of a sequence whose every term takes all those before it; and of one that takes a cube's work.
const LONGEST_SERIES: usize = 1100;
const LONGEST_REVERSION: usize = 140;
/// Of the products in a series, times their bits.
const MOST_WORK: f32 = 2e9;
/// Of the numbers that a list of them leaves out, or of a run.
const LONGEST_SPREAD: i64 = 20_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Transform {
    Differences(usize),
    Ratios(usize),
    PairSums,
    Sums,
    /// Without so many first terms.
    Rest(usize),
    AfterOne,
    Plus(i64),
    Alternated,
    /// Divided by n plus this.
    OverPlace(i64),
    TimesPlace,
    OverPowersOfTwo,
    Binomial(i64),
    Stirling {
        is_inverse: bool,
    },
    Euler,
    DivisorSums,
    Moebius,
    Reciprocal,
    Square,
    SquareRoot,
    LogDerivative,
    ExponentialLog,
    ExponentialReciprocal,
    Reversion,
    Roots,
    Exponents(i64),
    PrimePlaces,
    Binary,
    LeftOut,
    /// The lengths of the runs of a sequence that goes up by ones, or between two values.
    Runs,
}

use Transform::*;

impl Transform {
    /// Each with what it costs a rule.
    pub(super) const ALL: [(Self, f32); 39] = [
        (Differences(1), 2.0),
        (Ratios(1), 3.0),
        (Sums, 4.0),
        (Differences(2), 4.0),
        (PairSums, 5.0),
        (Rest(1), 3.0),
        (Rest(2), 5.0),
        (AfterOne, 3.0),
        (Differences(3), 5.0),
        (Differences(4), 6.0),
        (Differences(5), 7.0),
        (Differences(6), 7.0),
        (Ratios(2), 6.0),
        (Plus(-1), 5.0),
        (Plus(1), 5.0),
        (Alternated, 4.0),
        (OverPlace(0), 5.0),
        (OverPlace(1), 6.0),
        (TimesPlace, 6.0),
        (OverPowersOfTwo, 6.0),
        (Binomial(-1), 5.0),
        (Binomial(1), 6.0),
        (Stirling { is_inverse: true }, 7.0),
        (Euler, 3.0),
        (DivisorSums, 6.0),
        (Moebius, 5.0),
        (Reciprocal, 4.0),
        (Square, 6.0),
        (SquareRoot, 6.0),
        (LogDerivative, 6.0),
        (ExponentialLog, 5.0),
        (ExponentialReciprocal, 6.0),
        (Reversion, 5.0),
        (Roots, 4.0),
        (Exponents(2), 4.0),
        (PrimePlaces, 4.0),
        (Binary, 4.0),
        (LeftOut, 5.0),
        (Runs, 5.0),
    ];

    /// False where the two undo each other, or give what the other order gives.
    pub(super) fn may_follow(self, first: Self) -> bool {
        match (first, self) {
            (Differences(one), Differences(other)) => one <= other,
            (Differences(_) | PairSums | Sums, Plus(_)) => false,
            (Rest(_), Rest(_) | Differences(_) | Plus(_)) | (Plus(_), Plus(_) | Differences(_)) => {
                false
            }
            (Differences(1), Sums)
            | (Sums, Differences(1))
            | (AfterOne, Rest(_) | Differences(_) | Plus(_)) => false,
            (DivisorSums, Moebius)
            | (Moebius, DivisorSums)
            | (Square, SquareRoot)
            | (SquareRoot, Square) => false,
            (Binomial(one), Binomial(other)) => one == other,
            (TimesPlace, OverPlace(0)) | (OverPlace(0), TimesPlace) => false,
            (Reciprocal | Reversion | ExponentialReciprocal | Alternated | LeftOut, _) => {
                self != first
            }
            _ => true,
        }
    }

    /// How many first terms its image says nothing of.
    pub(super) fn dropped(self) -> usize {
        match self {
            Differences(count) | Ratios(count) | Rest(count) => count,
            PairSums | LeftOut | Runs => 1,
            _ => 0,
        }
    }

    /// `None` if the terms are not of a kind that it takes.
    pub(super) fn apply(self, terms: &[Int]) -> Option<Vec<Int>> {
        let pairs = |lag: usize| terms.iter().zip(terms.iter().skip(lag));
        let each = |change: &dyn Fn(&Int, i64) -> Option<Int>| {
            terms
                .iter()
                .zip(1..)
                .map(|(term, n)| change(term, n))
                .collect()
        };
        match self {
            Differences(lag) => Some(pairs(lag).map(|(earlier, later)| later - earlier).collect()),
            Ratios(lag) => pairs(lag)
                .map(|(earlier, later)| quotient(later, earlier))
                .collect(),
            PairSums => Some(pairs(1).map(|(earlier, later)| later + earlier).collect()),
            Sums => unfold(&terms[..1], terms.len(), |sums, place| {
                Some(&sums[place - 1] + &terms[place])
            }),
            Rest(count) => Some(terms.get(count..)?.to_vec()),
            AfterOne => Some([&[Int::ONE], terms].concat()),
            Plus(constant) => each(&|term, _| Some(term + constant)),
            Alternated => terms
                .iter()
                .any(|term| *term < Int::ZERO)
                .then(|| alternated(terms)),
            OverPlace(offset) => each(&|term, n| quotient(term, &(n + offset).into())),
            TimesPlace => each(&|term, n| Some(term * n)),
            OverPowersOfTwo => each(&|term, n| quotient(term, &(Int::ONE << (n as usize - 1)))),
            Roots => each(&|term, _| {
                Some(Int::from(term.unsigned_abs().sqrt())).filter(|root| root * root == *term)
            }),
            Exponents(base) => each(&|term, _| exponent(term, base)),
            PrimePlaces => each(&|term, _| {
                Function::PrimeCount
                    .of(term)
                    .filter(|place| Function::Prime.of(place).as_ref() == Some(term))
            }),
            Binary => each(&|term, _| Int::from_str_radix(&term.to_string(), 2).ok())
                .filter(|image: &Vec<Int>| image != terms),
            LeftOut => left_out(terms),
            Runs => run_lengths(terms),
            _ => self.of_series(terms, false),
        }
    }

    /// How long its image must be to give `length` terms, or a fair guess at that.
    pub(super) fn image_length(self, image: &[Int], given: usize, length: usize) -> usize {
        const SPARE_RUNS: usize = 3;
        match self {
            LeftOut | Runs => {
                image.len() + (length - given) * (SPARE_RUNS * image.len() / given + 1) + SPARE_RUNS
            }
            _ => image.len() + length - given,
        }
    }

    /// The sequence that starts as `given` does, and has this image.
    pub(super) fn undo(self, image: &[Int], given: &[Int]) -> Option<Vec<Int>> {
        let onwards = |lag: usize, join: &dyn Fn(&Int, &Int) -> Int| {
            unfold(&given[..lag], image.len() + lag, |known, place| {
                Some(join(&known[place - lag], &image[place - lag]))
                    .filter(|term| magnitude(term) < MOST_BITS)
            })
        };
        let each = |change: &dyn Fn(&Int, i64) -> Option<Int>| {
            image
                .iter()
                .zip(1..)
                .map(|(term, n)| change(term, n))
                .collect()
        };
        match self {
            Differences(lag) => onwards(lag, &|earlier, step| earlier + step),
            Ratios(lag) => onwards(lag, &|earlier, ratio| earlier * ratio),
            PairSums => onwards(1, &|earlier, sum| sum - earlier),
            Sums => Some([&image[..1], &Differences(1).apply(image)?].concat()),
            Rest(count) => Some([&given[..count], image].concat()),
            AfterOne => Rest(1).apply(image),
            Plus(constant) => Plus(-constant).apply(image),
            Alternated => Some(alternated(image)),
            OverPlace(offset) => each(&|term, n| Some(term * (n + offset))),
            TimesPlace => OverPlace(0).apply(image),
            OverPowersOfTwo => each(&|term, n| Some(term << (n as usize - 1))),
            Roots => each(&|term, _| Some(term * term)),
            Exponents(base) => each(&|term, _| Operator::Power.of(&base.into(), term)),
            PrimePlaces => each(&|term, _| Function::Prime.of(term)),
            Binary => each(&|term, _| format!("{term:b}").parse().ok()),
            LeftOut => left_out(&[&[&given[0] - Int::ONE], image].concat()),
            Runs => from_run_lengths(image, given),
            _ => self.of_series(image, true),
        }
    }

    fn of_series(self, terms: &[Int], is_undoing: bool) -> Option<Vec<Int>> {
        let longest = if self == Reversion {
            LONGEST_REVERSION
        } else {
            LONGEST_SERIES
        };
        let work = terms.len().pow(2) as f32 * terms.iter().map(magnitude).fold(0.0, f32::max);
        if terms.len() > longest || work > MOST_WORK {
            return None;
        }
        match (self, is_undoing) {
            (Binomial(sign), _) => Some(series::binomial_transform(
                terms,
                if is_undoing { -sign } else { sign },
            )),
            (Stirling { is_inverse }, _) => {
                Some(series::stirling_transform(terms, is_inverse != is_undoing))
            }
            (Euler, false) => series::euler_exponents(terms),
            (Euler, true) => series::from_euler_exponents(terms),
            (DivisorSums, false) | (Moebius, true) => Some(series::divisor_sums(terms)),
            (DivisorSums, true) | (Moebius, false) => Some(series::from_divisor_sums(terms)),
            (Reciprocal, _) => series::reciprocal(terms),
            (Square, false) | (SquareRoot, true) => {
                terms[0].is_one().then(|| series::product(terms, terms))
            }
            (Square, true) | (SquareRoot, false) => series::square_root(terms),
            (LogDerivative, false) => series::log_derivative(terms),
            (LogDerivative, true) => series::from_log_derivative(terms),
            (ExponentialLog, false) => series::exponential_log(terms),
            (ExponentialLog, true) => series::from_exponential_log(terms),
            (ExponentialReciprocal, _) => series::exponential_reciprocal(terms),
            (Reversion, _) => series::reversion(terms),
            _ => None,
        }
    }
}

fn alternated(terms: &[Int]) -> Vec<Int> {
    terms
        .iter()
        .zip([1, -1].into_iter().cycle())
        .map(|(term, sign)| term * sign)
        .collect()
}

fn exponent(term: &Int, base: i64) -> Option<Int> {
    let exponent = (*term > Int::ZERO).then(|| term.ilog(&base.unsigned_abs().into()))?;
    (Int::from(base).pow(exponent) == *term).then(|| exponent.into())
}

/// The numbers between its first and its last that a rising sequence does not have.
fn left_out(terms: &[Int]) -> Option<Vec<Int>> {
    let numbers: Vec<i64> = terms.iter().map(small).collect::<Option<_>>()?;
    let spread = numbers.last()?.checked_sub(numbers[0])?;
    let is_dense = spread <= LONGEST_SPREAD && numbers.is_sorted_by(|one, next| one < next);
    is_dense.then(|| {
        numbers
            .windows(2)
            .flat_map(|pair| pair[0] + 1..pair[1])
            .map(Int::from)
            .collect()
    })
}

/// Without the last run, which may not be over.
fn run_lengths(terms: &[Int]) -> Option<Vec<Int>> {
    let runs: Vec<&[Int]> = terms.chunk_by(|one, next| one == next).collect();
    let is_regular = (2..runs.len()).all(|run| {
        runs[run][0] == value_of_run(run, &runs[0][0], &runs[1][0], runs[2][0] == runs[0][0])
    });
    (is_regular && (3..terms.len()).contains(&runs.len())).then(|| {
        runs[..runs.len() - 1]
            .iter()
            .map(|run| run.len().into())
            .collect()
    })
}

fn from_run_lengths(lengths: &[Int], given: &[Int]) -> Option<Vec<Int>> {
    let values: Vec<&Int> = given
        .chunk_by(|one, next| one == next)
        .map(|run| &run[0])
        .collect();
    let mut terms = Vec::new();
    for (run, length) in lengths.iter().enumerate() {
        let length = small(length)
            .filter(|&length| length > 0)?
            .min(LONGEST_SPREAD) as usize;
        terms.extend(std::iter::repeat_n(
            value_of_run(run, values[0], values[1], values[2] == values[0]),
            length,
        ));
        if terms.len() >= given.len() + LONGEST_SERIES {
            break;
        }
    }
    Some(terms)
}

fn value_of_run(run: usize, first: &Int, second: &Int, is_alternating: bool) -> Int {
    first + (second - first) * if is_alternating { run % 2 } else { run }
}
