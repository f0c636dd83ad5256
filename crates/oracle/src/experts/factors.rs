//! Sequences that depend on the prime factors or the divisors of n.

use super::{Ballot, Expert};
use crate::arithmetic::{LIMIT, divisors, facts, moebius, power_mod, signature};
use crate::history::History;
use crate::team::{Team, rule};

#[derive(Default)]
pub(super) struct Factors(Team);

impl Expert for Factors {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        self.0.start(past);
        // The terms may be counted from 1, 0 or 2, or belong to the odd numbers.
        for (numbering, (step, first)) in [(1, 1), (1, 0), (1, 2), (2, 1)].into_iter().enumerate() {
            let n = step * past.len() as i64 + first;
            if (2..LIMIT as i64).contains(&n) {
                let a = |number: i64| {
                    if number < first {
                        1
                    } else {
                        past.at((number - first) / step)
                    }
                };
                offer(&mut self.0, numbering, n, &a);
            }
        }
        self.0.vote(ballot);
    }

    fn describe(&self, index: usize) -> Option<String> {
        (index == 0).then(|| self.0.describe())
    }
}

fn offer(team: &mut Team, numbering: usize, n: i64, a: &dyn Fn(i64) -> i64) {
    let of_n = facts(n);
    let (p, power, rest) = (of_n.prime, of_n.power, n / of_n.power);
    let kind = usize::from(n != p) + usize::from(rest > 1);
    let name = |text| rule(text, numbering).case(kind);
    let powers =
        |base: i64, most| (0..=most).map(move |exponent| power_mod(base % 1000, exponent, 1000));

    if rest > 1 {
        let terms = "for n with coprime factors u and v, =a(u)·a(v)|a(u)|a(v)|1|v·a(u)|u·a(v)|n";
        team.fit(
            name(terms),
            [
                a(power) * a(rest),
                a(power),
                a(rest),
                1,
                rest * a(power),
                power * a(rest),
                n,
            ],
        );
        team.table(
            name("a(n) depends only on its values at n's coprime factors"),
            &[a(power), a(rest)],
            0,
        );
    } else if n == p {
        team.fit(name("for prime n, =1|n|n²|n³|n⁴|n⁵|n⁶"), powers(p, 6));
        for modulus in [4, 24, 5] {
            let by_class = rule(
                "for prime n, by its remainder, =1|n|n²|n³",
                numbering + 4 * modulus,
            );
            team.fit(by_class.case(p as usize % modulus), powers(p, 3));
        }
    } else {
        let lower = if n == p * p { 0 } else { a(n / p / p) };
        let terms = "for n a power of a prime p, =a(n/p)|1|a(n/p)·a(p)|p·a(n/p)|n|n/p|a(n/p²)";
        team.fit(
            name(terms).case(3 + usize::from(p == 2)),
            [a(n / p), 1, a(n / p) * a(p), p * a(n / p), n, n / p, lower],
        );
    }
    team.table(
        name("a(n) depends only on the exponents of n's prime factors"),
        &[signature(n)],
        0,
    );
    team.table(
        name("a(n) depends only on n's smallest prime factor"),
        &[p],
        0,
    );
    team.table(
        name("a(n) depends only on n's largest prime factor"),
        &[of_n.largest_prime],
        0,
    );
    team.table(
        name("each step depends only on the exponents of n's prime factors"),
        &[signature(n)],
        a(n - 1),
    );
    if numbering == 3 {
        return;
    }

    let terms = "=1|n|·sigma(n)|·d(n)|·phi(n)|·omega(n)|·Omega(n)|·mu(n)|a(n-1)|·lpf(n)|·gpf(n)|n/lpf(n)|n·d(n)|n·sigma(n)|n·phi(n)|n²|[n prime]|a(n/lpf(n))|a(n/gpf(n))|[n odd]|a(phi(n))|·d(n)²|2^omega(n)";
    let (sigma, tau, phi, top) = (of_n.sigma, of_n.divisors, of_n.phi, of_n.largest_prime);
    let features = [
        1,
        n,
        sigma,
        tau,
        phi,
        of_n.distinct_primes,
        of_n.all_primes,
        moebius(n),
        a(n - 1),
        p,
        top,
        n / p,
        n * tau,
        n * sigma,
        n * phi,
        n * n,
        i64::from(n == p),
        a(n / p),
        a(n / top),
        n % 2,
        a(phi),
        tau * tau,
        1 << of_n.distinct_primes,
    ];
    team.fit(rule(terms, numbering), features);
    if numbering < 2 {
        // If a(n) sums some b(d) over the divisors of n, then b(n) is a(n) less this.
        let divisors = divisors(n);
        let inherited: i64 = divisors
            .iter()
            .filter(|&&d| d < n)
            .map(|&d| -moebius(n / d) * a(d))
            .sum();
        let proper: i64 = divisors.iter().filter(|&&d| d < n).map(|&d| a(d)).sum();
        let terms = "with S and M the plain and the Möbius sums of a over n's proper divisors, =M|S|1|n|n²|n³|2^n|3^n|(-1)^n|n·(-1)^n|·phi(n)|·sigma(n)";
        let features = [
            inherited,
            proper,
            1,
            n,
            n * n,
            n.pow(3),
            power_mod(2, n - 1, 1000),
            power_mod(3, n, 1000),
            n % 2,
            n * (n % 2),
            phi,
            sigma,
        ];
        team.fit(rule(terms, numbering), features);
        team.table(
            rule(
                "a(n) sums a periodic function over the divisors of n",
                numbering,
            ),
            &[n % 60],
            inherited,
        );
    }
}
