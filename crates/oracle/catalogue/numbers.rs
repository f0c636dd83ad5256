//! Primes, divisors and binomial coefficients.

use super::{Shelf, TERMS};
use crate::arithmetic::*;
use crate::modulus::MODULUS;

type Term = fn(i64) -> i64;

pub(super) fn stock(shelf: &mut Shelf) {
    sets(shelf);
    let primes: Vec<i64> = (0..LIMIT as i64).filter(|&n| is_prime(n)).collect();
    let count = |n: i64| primes.partition_point(|&prime| prime <= n);
    shelf.add(
        "the gaps between primes",
        primes.windows(2).map(|pair| pair[1] - pair[0]),
    );
    shelf.add(
        "the squares of the primes",
        primes.iter().map(|prime| prime * prime),
    );
    shelf.add(
        "the products of neighbouring primes",
        primes.windows(2).map(|pair| pair[0] * pair[1]),
    );
    shelf.add(
        "the sums of neighbouring primes",
        primes.windows(2).map(|pair| pair[0] + pair[1]),
    );
    shelf.add(
        "the halves of the primes",
        primes.iter().map(|prime| prime / 2),
    );
    shelf.add(
        "the primes modulo 840",
        primes.iter().map(|prime| prime % 840),
    );
    shelf.add(
        "the digit sums of the primes",
        primes.iter().map(|&prime| digit_sum(prime, 10)),
    );
    shelf.add(
        "the nth prime modulo n",
        primes.iter().zip(1..).map(|(prime, n)| prime % n),
    );
    shelf.add(
        "n times the nth prime",
        primes.iter().zip(1..).map(|(prime, n)| prime * n),
    );
    shelf.add(
        "the alternating sums of the primes",
        primes
            .iter()
            .scan(0, |sum, prime| Some(std::mem::replace(sum, prime - *sum))),
    );
    shelf.function("the rank of the smallest prime factor", |n| {
        count(facts(n).prime) as i64
    });
    shelf.function("the rank of the largest prime factor", |n| {
        count(facts(n).largest_prime) as i64
    });
    shelf.function("the sum of the prime factors' ranks", |n| {
        factors(n)
            .map(|(prime, exponent)| count(prime) as i64 * exponent)
            .sum()
    });
    for (name, shift) in [("less", -1), ("plus", 1)] {
        let around = || primes.iter().map(move |prime| facts(prime + shift));
        shelf.add(
            format!("the divisor counts of the primes {name} one"),
            around().map(|facts| facts.divisors),
        );
        shelf.add(
            format!("the totients of the primes {name} one"),
            around().map(|facts| facts.phi),
        );
        shelf.add(
            format!("the largest prime factors of the primes {name} one"),
            around().map(|facts| facts.largest_prime),
        );
    }
    shelf.function("the next prime", |n| primes[count(n)]);
    shelf.function("the previous prime", |n| primes[count(n).max(1) - 1]);
    shelf.function("the number of primes up to n", |n| count(n) as i64);

    shelf.function("the number of divisors", |n| facts(n).divisors);
    shelf.function("the sum of divisors", |n| facts(n).sigma);
    shelf.function("Euler's totient", |n| facts(n).phi);
    shelf.function("the Möbius function", moebius);
    shelf.function("the number of different prime factors", |n| {
        facts(n).distinct_primes
    });
    shelf.function("the number of prime factors", |n| facts(n).all_primes);
    shelf.function("the smallest prime factor", |n| facts(n).prime);
    shelf.function("the largest prime factor", |n| facts(n).largest_prime);
    shelf.function("the largest proper divisor", |n| n / facts(n).prime.max(1));
    shelf.function("the sum of prime factors", |n| {
        factors(n).map(|(prime, exponent)| prime * exponent).sum()
    });
    shelf.function("the sum of different prime factors", |n| {
        factors(n).map(|(prime, _)| prime).sum()
    });
    shelf.function("the radical", |n| {
        factors(n).map(|(prime, _)| prime).product()
    });
    shelf.function("the squarefree part", |n| {
        factors(n)
            .map(|(prime, exponent)| prime.pow(exponent as u32 % 2))
            .product()
    });
    shelf.function("the arithmetic derivative", |n| {
        factors(n)
            .map(|(prime, exponent)| n / prime * exponent)
            .sum()
    });
    shelf.function("Dedekind's psi", |n| {
        factors(n).fold(n, |psi, (prime, _)| psi / prime * (prime + 1))
    });
    shelf.function("Pillai's function", |n| {
        factors(n).fold(n, |sum, (prime, exponent)| {
            sum / prime * (prime + exponent * (prime - 1))
        })
    });
    let all_divisors: Vec<Vec<i64>> = (0..TERMS as i64).map(divisors).collect();
    let sums: [(&str, Term); 6] = [
        ("the sum of the squares of divisors", |d| d * d),
        ("the sum of the cubes of divisors", |d| d * d * d),
        ("the number of odd divisors", |d| d % 2),
        ("the sum of odd divisors", |d| d % 2 * d),
        ("the ways to write n as two squares", |d| {
            [0, 1, 0, -1][d as usize % 4]
        }),
        ("the ways to write n as x² + xy + y²", |d| {
            [0, 1, -1][d as usize % 3]
        }),
    ];
    for (name, term) in sums {
        shelf.add(
            name,
            all_divisors
                .iter()
                .map(|divisors| divisors.iter().copied().map(term).sum()),
        );
    }

    shelf.function("the Catalan numbers", |n| {
        factorial_ratio(&[2 * n], &[n, n + 1])
    });
    shelf.function("C(n, n/2)", |n| binomial(n, n / 2));
    shelf.function("C(3n, n)/(2n + 1)", |n| {
        factorial_ratio(&[3 * n], &[n, 2 * n + 1])
    });
    for (times, most_shift) in [(2, 12), (3, 10), (4, 10), (5, 4), (6, 4), (7, 1), (8, 1)] {
        for shift in 0..=most_shift {
            shelf.add(
                format!("C({times}n, n - {shift})"),
                (shift..shift + 1005).map(|n| binomial(times * n, n - shift)),
            );
        }
        shelf.function(format!("C({times}n + 1, n)"), |n| {
            binomial(times * n + 1, n)
        });
    }
    shelf.function("n^n", |n| power_mod(n, n, MODULUS));
    shelf.function("n^(n-1)", |n| power_mod(n, n - 1, MODULUS));
    shelf.function("n^(n-2)", |n| power_mod(n, n - 2, MODULUS));
    shelf.function("n^(n+1)", |n| power_mod(n, n + 1, MODULUS));
    shelf.function("2^n modulo n", |n| power_mod(2, n, n.max(1)));
    shelf.function("the whole square root", i64::isqrt);
    shelf.function("the excess over a square", |n| n - n.isqrt().pow(2));
}

fn sets(shelf: &mut Shelf) {
    let highest_exponent = |n| factors(n).map(|(_, exponent)| exponent).max().unwrap_or(0);
    shelf.set("the primes", is_prime);
    shelf.set("the composite numbers", |n| facts(n).all_primes > 1);
    shelf.set("the squarefree numbers", |n| moebius(n) != 0);
    shelf.set("the numbers with a square factor", |n| moebius(n) == 0);
    shelf.set("the semiprimes", |n| facts(n).all_primes == 2);
    shelf.set("the prime powers", |n| facts(n).distinct_primes == 1);
    shelf.set("the cubefree numbers", |n| highest_exponent(n) < 3);
    shelf.set("the abundant numbers", |n| facts(n).sigma > 2 * n);
    shelf.set("the sums of two squares", |n| {
        factors(n).all(|(prime, exponent)| prime % 4 != 3 || exponent % 2 == 0)
    });
    shelf.set("the numbers that are not squares", |n| {
        n.isqrt().pow(2) != n
    });
    shelf.set("the numbers that are not triangular", |n| {
        (8 * n + 1).isqrt().pow(2) != 8 * n + 1
    });
    shelf.set("the numbers that are not perfect powers", |n| {
        factors(n).fold(0, |common, (_, exponent)| gcd(common, exponent)) == 1
    });
    shelf.set("the lesser twin primes", |n| is_prime(n) && is_prime(n + 2));
}
