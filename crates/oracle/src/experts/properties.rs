//! What the sieve may judge an integer by.

use crate::arithmetic::{
    digit_sum, digits, factors, facts, is_prime, moebius, reversed, signature,
};

/// What an integer may be judged by, and its class by that.
type Property = (&'static str, fn(i64) -> i64);

fn digit_set(n: i64, base: i64) -> i64 {
    digits(n, base).fold(0, |set, digit| set | 1 << digit)
}

fn digit_counts(n: i64, base: i64) -> i64 {
    digits(n, base).map(|digit| 1 << (4 * digit)).sum()
}

fn factor_residues(n: i64, modulus: i64) -> i64 {
    factors(n).fold(0, |set, (prime, exponent)| {
        set | 1 << (2 * (prime % modulus) + exponent % 2)
    })
}

const PROPERTIES: &[Property] = &[
    ("with a certain number of prime factors", |n| {
        facts(n).all_primes
    }),
    ("with a certain number of different prime factors", |n| {
        facts(n).distinct_primes
    }),
    ("whose prime factors have certain exponents", signature),
    ("whose highest exponent is a certain one", |n| {
        factors(n).map(|(_, exponent)| exponent).max().unwrap_or(0)
    }),
    ("with a certain largest prime factor", |n| {
        facts(n).largest_prime.min(23)
    }),
    ("with a certain smallest prime factor", |n| {
        facts(n).prime.min(17)
    }),
    (
        "whose prime factors have certain remainders modulo 4",
        |n| factor_residues(n, 4),
    ),
    (
        "whose prime factors have certain remainders modulo 3",
        |n| factor_residues(n, 3),
    ),
    ("next to primes", |n| {
        i64::from(is_prime(n - 1)) + 2 * i64::from(is_prime(n + 1))
    }),
    ("two away from primes", |n| {
        i64::from(is_prime(n - 2)) + 2 * i64::from(is_prime(n + 2))
    }),
    ("whose doubles are next to primes", |n| {
        i64::from(is_prime(2 * n - 1)) + 2 * i64::from(is_prime(2 * n + 1))
    }),
    ("that are abundant, or deficient", |n| {
        (facts(n).sigma - 2 * n).signum()
    }),
    ("whose divisors have a whole mean, or have not", |n| {
        i64::from(facts(n).sigma % facts(n).divisors.max(1) == 0)
    }),
    ("with a certain number of ones in binary", |n| {
        n.count_ones().into()
    }),
    ("with an even or an odd number of ones in binary", |n| {
        i64::from(n.count_ones() % 2)
    }),
    ("with a certain excess of ones in binary", |n| {
        2 * i64::from(n.count_ones()) - i64::from(n.max(1).ilog2())
    }),
    ("with a certain number of runs in binary", |n| {
        (n ^ n >> 1).count_ones().into()
    }),
    ("with certain trailing zeros in binary", |n| {
        n.trailing_zeros().into()
    }),
    ("with or without certain triples of bits", |n| {
        (0..n.max(4).ilog2() - 1).fold(0, |set, shift| set | 1 << (n >> shift & 7))
    }),
    ("with a certain digit sum", |n| digit_sum(n, 10)),
    ("that their digit sum divides, or does not", |n| {
        i64::from(n % digit_sum(n, 10).max(1) == 0)
    }),
    ("with a certain largest digit", |n| {
        digits(n, 10).max().unwrap_or(0)
    }),
    ("with a certain smallest digit", |n| {
        digits(n, 10).min().unwrap_or(0)
    }),
    ("with a certain first digit", |n| {
        digits(n, 10).last().unwrap_or(0)
    }),
    ("by how they compare with their reversals", |n| {
        (n - reversed(n, 10)).signum()
    }),
    ("with certain digits", |n| digit_set(n, 10)),
    ("with certain digits in base 3", |n| digit_counts(n, 3)),
    ("with certain digits in base 4", |n| digit_set(n, 4)),
    ("with certain digits in base 5", |n| digit_set(n, 5)),
    ("with certain digits in base 6", |n| digit_set(n, 6)),
    ("with certain digits in base 7", |n| digit_set(n, 7)),
    ("with certain digits in base 8", |n| digit_set(n, 8)),
    ("with certain digits in base 9", |n| digit_set(n, 9)),
    ("with a certain tens digit", |n| n / 10 % 10),
    ("with an even or an odd digit sum", |n| digit_sum(n, 10) % 2),
    ("with a prime digit sum, or without", |n| {
        is_prime(digit_sum(n, 10)).into()
    }),
    ("with a certain difference of their last two digits", |n| {
        n % 10 - n / 10 % 10
    }),
    ("whose reversals are prime, or are not", |n| {
        is_prime(reversed(n, 10)).into()
    }),
    ("that are prime, or are not", |n| is_prime(n).into()),
    ("that are squarefree, or are not", |n| moebius(n).abs()),
    ("with an even or an odd number of prime factors", |n| {
        facts(n).all_primes % 2
    }),
    ("by their odd part modulo 8", |n| {
        (n >> n.trailing_zeros().min(62)) % 8
    }),
    ("by the parity of their trailing zeros in binary", |n| {
        i64::from(n.trailing_zeros() % 2)
    }),
    ("by the size of their largest prime factor", |n| {
        4 * i64::from(facts(n).largest_prime.max(1).ilog2()) / i64::from(n.max(2).ilog2())
    }),
    ("by the share of smaller integers prime to them", |n| {
        6 * facts(n).phi / n.max(1)
    }),
    ("by their distance above a square", |n| {
        (n - n.isqrt().pow(2)).min(3)
    }),
    ("by their distance above a triangular number", |n| {
        (n - (1..)
            .map(|k| k * (k + 1) / 2)
            .take_while(|&sum| sum <= n)
            .last()
            .unwrap_or(0))
        .min(2)
    }),
    ("whose halves are prime, or are not", |n| {
        2 * (n % 2) + i64::from(is_prime(n / 2))
    }),
    (
        "whose prime factors have certain remainders modulo 8",
        |n| factor_residues(n, 8),
    ),
    (
        "whose prime factors have certain remainders modulo 5",
        |n| factor_residues(n, 5),
    ),
];

const MODULI: [i64; 36] = [
    2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 27, 28,
    29, 30, 31, 32, 36, 37, 40, 41, 60, 64,
];
/// The pairs (a, b) for which it asks whether an + b is prime.
const FORMS: [(i64, i64); 22] = [
    (1, 1),
    (1, -1),
    (1, 2),
    (1, -2),
    (1, 4),
    (1, 6),
    (2, 1),
    (2, -1),
    (2, 3),
    (2, -3),
    (2, 5),
    (3, 1),
    (3, -1),
    (3, 2),
    (4, 1),
    (4, -1),
    (4, 3),
    (6, 1),
    (6, -1),
    (6, 5),
    (8, 1),
    (10, 1),
];
/// The distances at which it asks whether an earlier integer was taken.
const ECHOES: [i64; 16] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 25, 27, 100];

/// The class of `n` by every property, squeezed into a byte. `gap` is its distance from the last
/// integer taken.
pub(super) fn classes(n: i64, gap: i64, is_taken: impl Fn(i64) -> bool) -> Vec<u8> {
    let taken = |number: i64| i64::from(is_taken(number));
    let part = |divisor: i64| {
        if n % divisor.max(2) == 0 {
            1 + taken(n / divisor.max(2))
        } else {
            0
        }
    };
    let own = [
        gap.min(16),
        part(2),
        part(3),
        part(4),
        part(facts(n).prime),
        part(facts(n).largest_prime),
        2 * (n % 2) + taken(n / 2),
        2 * (n % 3) + taken(n / 3),
    ];
    let fixed = PROPERTIES
        .iter()
        .map(|(_, class)| class(n))
        .chain(MODULI.map(|modulus| n % modulus))
        .chain(FORMS.map(|(a, b)| is_prime(a * n + b).into()));
    fixed
        .chain(own)
        .chain(ECHOES.map(|distance| taken(n - distance)))
        .map(|class| class.rem_euclid(251) as u8)
        .collect()
}

/// The property at `index` of [`classes`], in words that follow "the integers".
pub(super) fn describe(index: usize) -> String {
    let moduli = MODULI
        .iter()
        .map(|modulus| format!("with certain remainders modulo {modulus}"));
    let forms = FORMS
        .iter()
        .map(|(a, b)| format!("by whether {a}n{b:+} is prime"));
    let mut all = PROPERTIES
        .iter()
        .map(|(text, _)| (*text).to_owned())
        .chain(moduli)
        .chain(forms);
    all.nth(index)
        .unwrap_or_else(|| "by which earlier ones it has listed".into())
}
