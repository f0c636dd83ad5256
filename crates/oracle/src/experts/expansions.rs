//! The decimal digits of a fraction or of a square root, recognised from the first few.

use super::{Ballot, Expert, Vote};
use crate::history::{History, residue};
use crate::statement::Statement;

/// A double holds this many digits exactly.
const PRECISION: usize = 15;
/// A root's digits take ever longer, so it is not followed beyond this many.
const LONGEST_ROOT: usize = 2500;

enum Source {
    /// Long division: the numerator, the denominator and the present remainder.
    Fraction(i64, i64, i64),
    Root(Root),
}

/// The schoolbook square root by repeated subtraction, on decimal digits from the lowest.
struct Root {
    of: i64,
    remainder: Vec<i8>,
    subtrahend: Vec<i8>,
}

#[derive(Default)]
pub(super) struct Expansions {
    source: Option<Source>,
    prediction: Option<i64>,
    streak: usize,
}

impl Expert for Expansions {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        // Digits are written from 0, or else from 1 so as to avoid it.
        let start = &past.values[..past.len().min(PRECISION + 4)];
        let shift = i64::from(start.contains(&10));
        self.streak = if self.prediction == Some(past.back(1) - shift) {
            self.streak + 1
        } else {
            0
        };
        if self.streak == 0
            || (past.len() > LONGEST_ROOT && matches!(self.source, Some(Source::Root(_))))
        {
            let may_be_digits = past.len() == start.len()
                && start
                    .iter()
                    .all(|&value| (0..10).contains(&(i64::from(value) - shift)));
            let digits = || {
                start
                    .iter()
                    .map(|&value| i64::from(value) - shift)
                    .skip_while(|&digit| digit == 0)
                    .collect::<Vec<_>>()
            };
            self.source = may_be_digits.then(|| recognise(&digits())).flatten();
        }
        self.prediction = self.source.as_mut().map(Source::next_digit);
        ballot.push(self.prediction.map(|digit| {
            Vote::new(
                residue(digit + shift),
                self.streak as f32 / (self.streak as f32 + 2.0),
            )
        }));
    }

    fn describe(&self, _: usize) -> Vec<Statement> {
        let words = self.source.iter().map(|source| match source {
            Source::Fraction(numerator, denominator, _) => {
                format!("it has the digits of {numerator}/{denominator}")
            }
            Source::Root(root) => format!("it has the digits of √{}", root.of),
        });
        words.map(Statement::words).collect()
    }
}

/// The simplest source of these digits, wound on past them.
fn recognise(digits: &[i64]) -> Option<Source> {
    if !(3..=PRECISION).contains(&digits.len()) {
        return None;
    }
    let unit = 0.1f64.powi(digits.len() as i32);
    let low = digits.iter().fold(0, |number, digit| 10 * number + digit) as f64 * unit;
    // A source with more digits of its own than it explains is no explanation.
    let most = 10f64.powi(digits.len() as i32 - 1).min(1e7);
    let roots = (1..=3).flat_map(|places| {
        let scale = 100f64.powi(places);
        ((low * low * scale).ceil() as i64..((low + unit).powi(2) * scale).ceil().min(most) as i64)
            .take(1)
    });
    let roots = roots
        .filter(|&of| of.isqrt().pow(2) != of)
        .map(|of| (of as f64, Source::Root(Root::new(of))));
    let unit_fractions = (1..=6)
        .map(|places| {
            (
                10i64.pow(places - 1),
                (10f64.powi(places as i32 - 1) / low) as i64,
            )
        })
        .map(|(above, below)| (below as f64, above, below));
    let others = (2..1000)
        .map(|below| ((low * below as f64).ceil() as i64, below))
        .map(|(above, below)| ((above * below) as f64, above, below));
    let fits = |&(cost, above, below): &(f64, i64, i64)| {
        cost < most && above < below && (low..low + unit).contains(&(above as f64 / below as f64))
    };
    let fractions = unit_fractions
        .chain(others)
        .filter(fits)
        .map(|(cost, above, below)| (cost, Source::Fraction(above, below, above)));
    let (_, mut source) = roots
        .chain(fractions)
        .min_by(|one, other| one.0.total_cmp(&other.0))?;
    digits
        .iter()
        .all(|&digit| source.next_digit() == digit)
        .then_some(source)
}

impl Source {
    fn next_digit(&mut self) -> i64 {
        match self {
            Self::Fraction(_, denominator, remainder) => {
                let digit = *remainder * 10 / *denominator;
                *remainder = *remainder * 10 % *denominator;
                digit
            }
            Self::Root(root) => root.next_digit(),
        }
    }
}

impl Root {
    /// The remainder starts at 5 × `of`, and the subtrahend at 5, shifted so that the first digit
    /// is the highest.
    fn new(of: i64) -> Self {
        let digits = |number| {
            crate::arithmetic::digits(number, 10)
                .map(|digit| digit as i8)
                .collect()
        };
        Self {
            of,
            remainder: digits(5 * of),
            subtrahend: digits(5 * 100i64.pow(of.ilog(100))),
        }
    }

    fn next_digit(&mut self) -> i64 {
        let place = 2 * self.of.ilog(100) as usize + 1;
        let mut digit = 0;
        while is_at_least(&self.remainder, &self.subtrahend) {
            subtract(&mut self.remainder, &self.subtrahend);
            digit += 1;
            self.subtrahend
                .resize(self.subtrahend.len().max(place + 1), 0);
            self.subtrahend[place] += 1;
        }
        self.remainder.splice(0..0, [0, 0]);
        self.subtrahend.insert(place, 0);
        digit
    }
}

/// Of two numbers as their digits, from the lowest.
fn is_at_least(one: &[i8], other: &[i8]) -> bool {
    let by_length = one.len().cmp(&other.len());
    by_length
        .then_with(|| one.iter().rev().cmp(other.iter().rev()))
        .is_ge()
}

/// Leaves no leading zeros. `other` must not be the larger.
fn subtract(digits: &mut Vec<i8>, other: &[i8]) {
    let mut borrow = 0;
    for (own, other) in digits
        .iter_mut()
        .zip(other.iter().chain(std::iter::repeat(&0)))
    {
        *own -= other + borrow;
        borrow = i8::from(*own < 0);
        *own += 10 * borrow;
    }
    while digits.last() == Some(&0) {
        digits.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roots_and_fractions_go_on_from_their_first_digits() {
        let next = |start: &[i64]| {
            recognise(start).map(|mut source| [(); 6].map(|()| source.next_digit()))
        };
        assert_eq!(next(&[1, 4, 1, 4, 2]), Some([1, 3, 5, 6, 2, 3]));
        assert_eq!(
            next(&[1, 1, 0, 9, 0, 5]),
            Some([3, 6, 5, 0, 6, 4]),
            "the root of 123"
        );
        assert_eq!(next(&[1, 0, 3, 0, 9]), Some([2, 7, 8, 3, 5, 0]), "1/97");
    }
}
