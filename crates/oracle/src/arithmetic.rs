//! Facts about small integers, for the experts that need them.

use std::sync::LazyLock;

use crate::modulus::MODULUS;

/// The integers below this are factorised.
pub(crate) const LIMIT: usize = 1 << 15;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Facts {
    /// The smallest prime factor, and its full power and exponent.
    pub(crate) prime: i64,
    pub(crate) power: i64,
    pub(crate) exponent: i64,
    pub(crate) largest_prime: i64,
    pub(crate) distinct_primes: i64,
    pub(crate) all_primes: i64,
    pub(crate) divisors: i64,
    pub(crate) sigma: i64,
    pub(crate) phi: i64,
}

static FACTS: LazyLock<Vec<Facts>> = LazyLock::new(|| {
    let mut facts = vec![Facts::default(); LIMIT];
    facts[1] = Facts {
        prime: 1,
        power: 1,
        largest_prime: 1,
        divisors: 1,
        sigma: 1,
        phi: 1,
        ..Facts::default()
    };
    for n in 2..LIMIT {
        if facts[n].prime == 0 {
            for multiple in facts[n..].iter_mut().step_by(n) {
                if multiple.prime == 0 {
                    multiple.prime = n as i64;
                }
            }
        }
        let prime = facts[n].prime;
        let below = facts[n / prime as usize];
        let (power, exponent) = if below.prime == prime {
            (below.power * prime, below.exponent + 1)
        } else {
            (prime, 1)
        };
        let rest = facts[n / power as usize];
        facts[n] = Facts {
            prime,
            power,
            exponent,
            largest_prime: rest.largest_prime.max(prime),
            distinct_primes: rest.distinct_primes + 1,
            all_primes: rest.all_primes + exponent,
            divisors: rest.divisors * (exponent + 1),
            sigma: rest.sigma * (power * prime - 1) / (prime - 1),
            phi: rest.phi * (power - power / prime),
        };
    }
    facts
});

/// All zeros outside `1..LIMIT`.
pub(crate) fn facts(n: i64) -> &'static Facts {
    FACTS.get(n as usize).unwrap_or(&FACTS[0])
}

pub(crate) fn is_prime(n: i64) -> bool {
    facts(n).all_primes == 1
}

pub(crate) fn moebius(n: i64) -> i64 {
    let facts = facts(n);
    if n > 0 && facts.all_primes == facts.distinct_primes {
        1 - 2 * (facts.all_primes % 2)
    } else {
        0
    }
}

/// Each prime factor with its exponent.
pub(crate) fn factors(mut n: i64) -> impl Iterator<Item = (i64, i64)> {
    std::iter::from_fn(move || {
        let facts = Some(facts(n)).filter(|facts| facts.exponent > 0)?;
        n /= facts.power;
        Some((facts.prime, facts.exponent))
    })
}

pub(crate) fn divisors(n: i64) -> Vec<i64> {
    let mut divisors = vec![1];
    for (prime, exponent) in factors(n) {
        for index in 0..divisors.len() * exponent as usize {
            divisors.push(divisors[index] * prime);
        }
    }
    divisors
}

/// The same for two numbers exactly when their primes' exponents are, in any order.
pub(crate) fn signature(n: i64) -> i64 {
    factors(n)
        .map(|(_, exponent)| 1 << (4 * (exponent - 1)))
        .sum()
}

/// From the lowest. None for 0.
pub(crate) fn digits(mut n: i64, base: i64) -> impl Iterator<Item = i64> {
    std::iter::from_fn(move || {
        let digit = (n > 0).then_some(n % base);
        n /= base;
        digit
    })
}

pub(crate) fn digit_sum(n: i64, base: i64) -> i64 {
    digits(n, base).sum()
}

pub(crate) fn reversed(n: i64, base: i64) -> i64 {
    digits(n, base).fold(0, |reversed, digit| reversed * base + digit)
}

pub(crate) fn hash(numbers: &[i64]) -> u64 {
    /// 2^64 over the golden ratio.
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    numbers.iter().fold(numbers.len() as u64, |hash, &number| {
        (hash.rotate_left(29) ^ number as u64).wrapping_mul(SPREAD)
    })
}

pub(crate) fn gcd(one: i64, other: i64) -> i64 {
    if other == 0 {
        one.abs()
    } else {
        gcd(other, one % other)
    }
}

pub(crate) fn power_mod(mut base: i64, mut exponent: i64, modulus: i64) -> i64 {
    let mut power = 1 % modulus;
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = power * base % modulus;
        }
        base = base * base % modulus;
        exponent /= 2;
    }
    power
}

/// A factorial with its twos and fives set apart, so that it can divide modulo 1000.
struct Factorial {
    /// What is left of it, modulo 1000.
    unit: i64,
    inverse: i64,
    twos: i64,
    fives: i64,
}

static FACTORIALS: LazyLock<Vec<Factorial>> = LazyLock::new(|| {
    /// Every number prime to 1000 gives 1 at this power.
    const ORDER: i64 = 100;
    let inverses: Vec<i64> = (0..MODULUS)
        .map(|unit| power_mod(unit, ORDER - 1, MODULUS))
        .collect();
    let (mut unit, mut twos, mut fives) = (1, 0, 0);
    let mut factorials = Vec::with_capacity(LIMIT / 2);
    for n in 0..LIMIT as i64 / 2 {
        let mut factor = n.max(1);
        while factor % 2 == 0 {
            factor /= 2;
            twos += 1;
        }
        while factor % 5 == 0 {
            factor /= 5;
            fives += 1;
        }
        unit = unit * factor % MODULUS;
        factorials.push(Factorial {
            unit,
            inverse: inverses[unit as usize],
            twos,
            fives,
        });
    }
    factorials
});

/// The product of the factorials of `above` over that of `below`, modulo 1000. It must be whole.
/// 0 if one of the numbers is negative, or past the table.
pub(crate) fn factorial_ratio(above: &[i64], below: &[i64]) -> i64 {
    let (mut unit, mut twos, mut fives) = (1, 0, 0);
    for &n in above {
        let Some(factorial) = FACTORIALS.get(n as usize) else {
            return 0;
        };
        unit = unit * factorial.unit % MODULUS;
        twos += factorial.twos;
        fives += factorial.fives;
    }
    for &n in below {
        let Some(factorial) = FACTORIALS.get(n as usize) else {
            return 0;
        };
        unit = unit * factorial.inverse % MODULUS;
        twos -= factorial.twos;
        fives -= factorial.fives;
    }
    if twos >= 3 && fives >= 3 {
        0
    } else {
        unit * power_mod(2, twos, MODULUS) * power_mod(5, fives, MODULUS) % MODULUS
    }
}

pub(crate) fn binomial(n: i64, k: i64) -> i64 {
    factorial_ratio(&[n], &[k, n - k])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_values() {
        let of_360 = facts(360);
        assert_eq!(
            [of_360.divisors, of_360.sigma, of_360.phi, of_360.all_primes],
            [24, 1170, 96, 6]
        );
        assert_eq!(divisors(360).iter().sum::<i64>(), 1170);
        assert_eq!(
            [binomial(30, 15), binomial(5, 6), moebius(30)],
            [155_117_520 % 1000, 0, -1]
        );
    }
}
