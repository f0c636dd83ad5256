//! Sequences that depend on the prime factors or the divisors of n.

use super::{Ballot, Expert};
use crate::arithmetic::{LIMIT, divisors, facts, moebius, signature};
use crate::expression::{Scope, Terms, WrappedScope};
use crate::history::History;
use crate::statement::Statement;
use crate::team::{Numbering, Rule, Team, rule};

const ODD_NUMBERS: Numbering = Numbering { first: 1, step: 2 };
const NUMBERINGS: [Numbering; 4] = [
    Numbering::from(1),
    Numbering::from(0),
    Numbering::from(2),
    ODD_NUMBERS,
];
const CLASSES_OF_PRIMES: [usize; 3] = [4, 24, 5];
/// A multiple of the periods that are likely.
const COMMON_PERIOD: i64 = 60;

static OF_COPRIME_FACTORS: Terms =
    Terms::new(&["a(u)*a(v)", "a(u)", "a(v)", "1", "v*a(u)", "u*a(v)", "n"]);
static OF_A_PRIME: Terms = Terms::new(&[
    "1",
    "n",
    "n^2",
    "n^3",
    "n^4",
    "powmod(n, 5)",
    "powmod(n, 6)",
]);
static OF_A_PRIME_POWER: Terms = Terms::new(&[
    "a(n/p)",
    "1",
    "a(n/p)*a(p)",
    "p*a(n/p)",
    "n",
    "n/p",
    "if n > p^2 { a(n/p^2) } else { 0 }",
]);
static FUNCTIONS: Terms = Terms::new(&[
    "1",
    "n",
    "sigma(n)",
    "divisors(n)",
    "phi(n)",
    "omega(n)",
    "factors(n)",
    "mu(n)",
    "a(n-1)",
    "leastfactor(n)",
    "largestfactor(n)",
    "n/leastfactor(n)",
    "n*divisors(n)",
    "n*sigma(n)",
    "n*phi(n)",
    "n^2",
    "isprime(n)",
    "a(n/leastfactor(n))",
    "a(n/largestfactor(n))",
    "n % 2",
    "a(phi(n))",
    "divisors(n)^2",
    "2^omega(n)",
]);
static OVER_DIVISORS: Terms = Terms::new(&[
    "M",
    "S",
    "1",
    "n",
    "n^2",
    "n^3",
    "2^(n - 1)",
    "3^n",
    "n % 2",
    "n*(n % 2)",
    "phi(n)",
    "sigma(n)",
]);

#[derive(Default)]
pub(super) struct Factors(Team);

/// The place of the next term, by one numbering.
struct Place<'p> {
    numbering: Numbering,
    n: i64,
    past: &'p History,
}

impl Expert for Factors {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        self.0.start(past);
        for numbering in NUMBERINGS {
            let n = numbering.step * past.len() as i64 + numbering.first;
            if (2..LIMIT as i64).contains(&n) {
                Place { numbering, n, past }.offer(&mut self.0);
            }
        }
        self.0.vote(ballot);
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        self.0.describe_vote(index)
    }
}

impl Place<'_> {
    /// A sequence that starts at 2 is taken to have a(1) = 1.
    fn a(&self, place: i64) -> i64 {
        let Numbering { first, step } = self.numbering;
        if place < first {
            1
        } else {
            self.past.at((place - first) / step)
        }
    }

    fn rule(&self, words: &'static str, parameter: usize) -> Rule {
        rule(words, parameter).numbered(self.numbering)
    }

    fn offer(&self, team: &mut Team) {
        let (n, of_n) = (self.n, facts(self.n));
        let variables = [
            ('n', n),
            ('p', of_n.prime),
            ('u', of_n.power),
            ('v', n / of_n.power),
        ];
        let scope = Scope {
            variables: &variables,
            lookup: &|_, [place, _]| self.a(place),
        };
        self.by_kind_of_n(team, &scope);

        let kind = usize::from(n != of_n.prime) + usize::from(n != of_n.power);
        let tables = [
            (
                "a(n) depends only on the exponents of n's prime factors",
                signature(n),
                0,
            ),
            (
                "a(n) depends only on n's smallest prime factor",
                of_n.prime,
                0,
            ),
            (
                "a(n) depends only on n's largest prime factor",
                of_n.largest_prime,
                0,
            ),
            (
                "each step depends only on the exponents of n's prime factors",
                signature(n),
                self.past.back(1),
            ),
        ];
        for (words, context, base) in tables {
            team.table(self.rule(words, 0).case(kind), &[context], base);
        }
        if self.numbering != ODD_NUMBERS {
            team.fit(self.rule("", 0), FUNCTIONS.all(), &scope);
        }
        if self.numbering != ODD_NUMBERS && self.numbering.first <= 1 {
            self.by_divisors(team);
        }
    }

    /// A multiplicative function has one rule for the primes, and another for their powers.
    fn by_kind_of_n(&self, team: &mut Team, scope: &WrappedScope<'_>) {
        let (n, prime, power) = (self.n, facts(self.n).prime, facts(self.n).power);
        if n != power {
            team.fit(
                self.rule("for n with coprime factors u and v", 0),
                OF_COPRIME_FACTORS.all(),
                scope,
            );
            let by_values = self.rule("a(n) depends only on its values at n's coprime factors", 0);
            team.table(by_values, &[self.a(power), self.a(n / power)], 0);
        } else if n == prime {
            team.fit(self.rule("for prime n", 0), OF_A_PRIME.all(), scope);
            for modulus in CLASSES_OF_PRIMES {
                let by_class = self.rule("for prime n with one remainder modulo {}", modulus);
                team.fit(
                    by_class.case(n as usize % modulus),
                    OF_A_PRIME.first(4),
                    scope,
                );
            }
        } else {
            let words = if prime == 2 {
                "for n a power of p = 2"
            } else {
                "for n a power of an odd prime p"
            };
            team.fit(self.rule(words, 0), OF_A_PRIME_POWER.all(), scope);
        }
    }

    fn by_divisors(&self, team: &mut Team) {
        let (n, divisors) = (self.n, divisors(self.n));
        let proper = || divisors.iter().copied().filter(|&divisor| divisor < n);
        // If a(n) sums some b(d) over the divisors of n, then b(n) is a(n) less this.
        let inherited = proper()
            .map(|divisor| -moebius(n / divisor) * self.a(divisor))
            .sum();
        let variables = [
            ('n', n),
            ('M', inherited),
            ('S', proper().map(|divisor| self.a(divisor)).sum()),
        ];
        let summed = self.rule(
            "with S and M the sums of a(d) and of -mu(n/d)*a(d) over the divisors d below n",
            0,
        );
        team.fit(
            summed,
            OVER_DIVISORS.all(),
            &Scope {
                variables: &variables,
                lookup: &|_, _| 0,
            },
        );
        team.table(
            self.rule("a(n) sums a periodic function over the divisors of n", 0),
            &[n % COMMON_PERIOD],
            inherited,
        );
    }
}
