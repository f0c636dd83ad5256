//! Partitions, theta series and their kin: the coefficients of a product of powers of (1 − x^k).
//!
//! Any series that starts with 1 is such a product, and each term reveals one more exponent. In
//! these families the exponents are small and regular even where the terms look like noise.

use super::{Ballot, Expert};
use crate::arithmetic::{binomial, gcd, is_prime};
use crate::history::{History, residue, signed};
use crate::modulus::MODULUS;
use crate::statement::Statement;
use crate::team::{Team, rule};

const TERMS: usize = 1024;
/// A series is given up after this many exponents that are too large to be a pattern's.
const MOST_WILD: usize = 2;
const WILD: i64 = 100;

#[derive(Default)]
struct Series {
    /// The product of the factors found so far.
    product: Vec<u32>,
    /// The exponent of 1/(1 − x^k), for k from 1.
    exponents: Vec<i64>,
    wild: usize,
}

#[derive(Default)]
pub(super) struct Products {
    team: Team,
    /// The first term that is not 0 may be the series' constant, or the term after it.
    series: [Series; 2],
    has_started: bool,
}

impl Expert for Products {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        self.team.start(past);
        let is_first = !self.has_started && past.latest() != 0;
        self.has_started |= is_first;
        for (reading, series) in self.series.iter_mut().enumerate() {
            if is_first && (reading == 1 || past.latest() == 1) {
                series.product = vec![0; TERMS];
                series.product[0] = 1;
            }
            if !(is_first && reading == 0) {
                series.learn(past.back(1));
            }
            series.offer(reading, &mut self.team);
        }
        self.team.vote(ballot);
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        let of_product = |exponents| {
            format!("the coefficients of a product of powers of (1 - x^k), whose {exponents}")
        };
        let statements = self.team.describe_vote(index).into_iter();
        statements
            .map(|statement| statement.within(of_product))
            .collect()
    }
}

impl Series {
    fn learn(&mut self, term: i64) {
        let k = self.exponents.len() + 1;
        let Some(&so_far) = self.product.get(k) else {
            return;
        };
        let exponent = signed(term - i64::from(so_far));
        self.exponents.push(exponent);
        self.wild += usize::from(exponent.abs() > WILD.max(k as i64));
        if self.wild > MOST_WILD {
            self.product.clear();
        } else if exponent != 0 {
            self.multiply(k, exponent);
        }
    }

    /// Multiplies the product by 1/(1 − x^k) to the power `exponent`, by the binomial theorem.
    fn multiply(&mut self, k: usize, exponent: i64) {
        let before = self.product.clone();
        for (shift, j) in (k..TERMS).step_by(k).zip(1..) {
            let weight = match exponent {
                1.. => binomial(exponent + j - 1, j),
                _ => binomial(-exponent, j) * (1 - 2 * (j % 2)),
            };
            let weight = u32::from(residue(weight));
            self.product[shift..]
                .iter_mut()
                .zip(&before)
                .for_each(|(sum, term)| *sum += weight * term);
        }
        self.product[k..]
            .iter_mut()
            .for_each(|sum| *sum %= MODULUS as u32);
    }

    fn offer(&self, reading: usize, team: &mut Team) {
        let k = self.exponents.len() as i64 + 1;
        let Some(base) = self.product.get(k as usize).map(|&base| i64::from(base)) else {
            return;
        };
        let back = |lag: i64| {
            self.exponents
                .get((k - 1 - lag) as usize)
                .copied()
                .unwrap_or(0)
        };
        let name = |text, parameter: i64| rule(text, parameter as usize).case(reading);
        team.guess(name("exponents end", 0), base);
        for period in (1..=16).chain([18, 20, 24, 30, 36]) {
            team.table(
                name("exponents repeat every {}", period),
                &[k % period],
                base,
            );
        }
        for period in (5..=20).chain([24]) {
            let distance = (k % period).min(period - k % period);
            team.table(
                name("exponents repeat every {}, symmetrically", period),
                &[distance],
                base,
            );
        }
        for level in [12, 16, 18, 20, 24, 28, 30, 36, 48, 60, 72] {
            team.table(
                name("exponents depend on gcd(k, {})", level),
                &[gcd(k, level)],
                base,
            );
        }
        for lag in 1..=4 {
            team.guess(
                name("exponents {} apart rise evenly", lag),
                base + 2 * back(lag) - back(2 * lag),
            );
        }
        team.guess(
            name("exponents lie on a parabola", 0),
            base + 3 * back(1) - 3 * back(2) + back(3),
        );
        let is_square = |number: i64| number.isqrt().pow(2) == number;
        for (text, is_of_kind) in [
            ("exponents mark the primes", is_prime(k)),
            ("exponents mark the squares", is_square(k)),
            (
                "exponents mark the triangular numbers",
                is_square(8 * k + 1),
            ),
            ("exponents mark the powers of 2", k.count_ones() == 1),
        ] {
            team.table(name(text, 0), &[is_of_kind.into()], base);
        }
    }
}
