//! The functions of one number that a formula may call.

use std::sync::{LazyLock, OnceLock};

use dashu_int::ops::UnsignedAbs;

use crate::arithmetic::{LIMIT, digit_sum, digits, factors, facts, is_prime, moebius, reversed};
use crate::integer::{Int, small};

/// Of the argument of a function that grows quickly.
const LARGEST_GROWING: usize = 1100;
/// Above it, finding the next prime by trial would take too long.
const LARGEST_TRIED: i64 = 1 << 40;
/// Of the argument of [`Function::Say`].
const MOST_DIGITS_SAID: usize = 20_000;
/// Of the argument of [`Function::Binary`], whose value has a decimal digit for each.
const MOST_BITS_SPELLED: u32 = 18;

static PRIMES: LazyLock<Vec<i64>> =
    LazyLock::new(|| (2..LIMIT as i64).filter(|&n| is_prime(n)).collect());
static COMPOSITES: LazyLock<Vec<i64>> =
    LazyLock::new(|| (4..LIMIT as i64).filter(|&n| !is_prime(n)).collect());
/// For each function that grows quickly, its values from 0 for as long as they fit in 64 bits.
static SMALL_VALUES: LazyLock<Vec<Vec<i64>>> = LazyLock::new(|| {
    const MOST_PARTITIONS_THAT_FIT: usize = 410;
    let fitting = |function: &Function| {
        let last = match function {
            Function::Partitions => MOST_PARTITIONS_THAT_FIT,
            _ => 2 * i64::BITS as usize,
        };
        let values = function.growing(last).unwrap_or_default();
        values.iter().map_while(small).collect()
    };
    Function::ALL.iter().map(fitting).collect()
});

macro_rules! functions {
    ($($variant:ident $name:literal $bits:literal $words:literal,)*) => {
        /// A function that formulas have. It is for the `adivina` program alone.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[allow(missing_docs, reason = "the manual describes them")]
        pub enum Function { $($variant,)* }

        impl Function {
            /// Every one.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// In a formula.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// What it costs a rule to use it.
            pub(crate) fn bits(self) -> usize {
                match self { $(Self::$variant => $bits,)* }
            }

            /// What people call its values at 1, 2, 3 and so on.
            pub(crate) fn words(self) -> Option<&'static str> {
                Some(match self { $(Self::$variant => $words,)* }).filter(|words| !words.is_empty())
            }
        }
    };
}

functions! {
    Prime "prime" 4 "the primes",
    PrimeCount "primecount" 6 "the number of primes up to n",
    NextPrime "nextprime" 7 "the next prime",
    IsPrime "isprime" 7 "",
    Composite "composite" 7 "the composite numbers",
    Divisors "divisors" 5 "the number of divisors",
    Sigma "sigma" 5 "the sum of divisors",
    SquareSigma "squaresigma" 8 "the sum of the squares of divisors",
    Phi "phi" 5 "Euler's totient",
    Moebius "mu" 7 "the Möbius function",
    DistinctFactors "omega" 7 "the number of different prime factors",
    Factors "factors" 7 "the number of prime factors",
    LeastFactor "leastfactor" 7 "the smallest prime factor",
    LargestFactor "largestfactor" 7 "the largest prime factor",
    FactorSum "factorsum" 8 "the sum of prime factors",
    Radical "radical" 8 "the radical",
    OddPart "oddpart" 7 "",
    Twos "twos" 6 "",
    DigitSum "digitsum" 6 "",
    DigitProduct "digitproduct" 8 "the product of digits",
    DigitSquares "digitsquares" 9 "the sum of the squares of digits",
    Reverse "reverse" 7 "",
    Say "say" 10 "",
    Ones "ones" 6 "",
    Bits "bits" 6 "",
    Binary "binary" 8 "",
    Root "isqrt" 6 "the whole square root",
    Golden "golden" 7 "",
    RootTwo "timesroottwo" 8 "",
    Row "row" 5 "",
    Column "column" 5 "",
    Abs "abs" 7 "",
    Factorial "factorial" 5 "the factorials",
    Fibonacci "fibonacci" 5 "the Fibonacci numbers",
    Lucas "lucas" 7 "the Lucas numbers",
    Catalan "catalan" 6 "the Catalan numbers",
    Partitions "partitions" 6 "the partition numbers",
    Bell "bell" 8 "the Bell numbers",
    Primorial "primorial" 8 "",
}

impl Function {
    /// `None` if it has no value, none in 64 bits, or one that would take long to find.
    pub fn of_small(self, x: i64) -> Option<i64> {
        let natural = (x >= 0).then_some(x);
        let positive = (x > 0).then_some(x);
        match self {
            Self::Prime => PRIMES
                .get(usize::try_from(x.checked_sub(1)?).ok()?)
                .copied(),
            Self::Composite => COMPOSITES
                .get(usize::try_from(x.checked_sub(1)?).ok()?)
                .copied(),
            Self::PrimeCount => {
                (x < LIMIT as i64).then(|| PRIMES.partition_point(|&prime| prime <= x) as i64)
            }
            Self::IsPrime => (x < LARGEST_TRIED).then(|| is_prime_by_trial(x).into()),
            Self::NextPrime => {
                (x.max(1).checked_add(1)?..LARGEST_TRIED).find(|&above| is_prime_by_trial(above))
            }
            Self::OddPart => positive.map(|x| x >> x.trailing_zeros()),
            Self::Twos => positive.map(|x| x.trailing_zeros().into()),
            Self::DigitSum => natural.map(|x| digit_sum(x, 10)),
            Self::DigitProduct => natural.map(|x| if x == 0 { 0 } else { digits(x, 10).product() }),
            Self::DigitSquares => natural.map(|x| digits(x, 10).map(|digit| digit * digit).sum()),
            Self::Reverse => natural
                .filter(|&x| x < i64::MAX / 10)
                .map(|x| reversed(x, 10)),
            Self::Say => said(&natural?.to_string()).parse().ok(),
            Self::Ones => natural.map(|x| x.count_ones().into()),
            Self::Bits => natural.map(|x| (i64::BITS - x.leading_zeros()).into()),
            Self::Binary => natural.filter(|&x| x < 1 << MOST_BITS_SPELLED).map(|x| {
                digits(x, 2)
                    .zip(0..)
                    .map(|(bit, place)| bit * 10i64.pow(place))
                    .sum()
            }),
            Self::Root => x.checked_isqrt(),
            Self::Golden => {
                natural.and_then(|x| Some((x + x.checked_mul(x)?.checked_mul(5)?.isqrt()) / 2))
            }
            Self::RootTwo => natural.and_then(|x| Some(x.checked_mul(x)?.checked_mul(2)?.isqrt())),
            Self::Row => row_and_column(positive?).map(|(row, _)| row),
            Self::Column => row_and_column(positive?).map(|(_, column)| column),
            Self::Abs => x.checked_abs(),
            _ if self.grows_quickly() => SMALL_VALUES[self as usize]
                .get(usize::try_from(x).ok()?)
                .copied(),
            _ => self.of_factors(positive.filter(|&x| x < LIMIT as i64)?),
        }
    }

    /// The ways to choose `chosen` things among `all`, which is no function of one number.
    pub fn binomial(all: i64, chosen: i64) -> Option<i64> {
        super::Operator::Binomial.of_small(all, chosen)
    }

    pub(crate) fn of(self, x: &Int) -> Option<Int> {
        /// Of each growing function, worked out when it is first wanted.
        static LARGE: [OnceLock<Option<Vec<Int>>>; Function::ALL.len()] =
            [const { OnceLock::new() }; Function::ALL.len()];
        if let Some(value) = small(x).and_then(|x| self.of_small(x)) {
            return Some(value.into());
        }
        let text = || (*x > Int::ZERO).then(|| x.to_string());
        match self {
            Self::Abs => Some(x.unsigned_abs().into()),
            Self::DigitSum => Some(
                text()?
                    .bytes()
                    .map(|digit| i64::from(digit - b'0'))
                    .sum::<i64>()
                    .into(),
            ),
            Self::Reverse => text()?.chars().rev().collect::<String>().parse().ok(),
            Self::Say => said(&text().filter(|text| text.len() <= MOST_DIGITS_SAID)?)
                .parse()
                .ok(),
            _ => {
                let place = usize::try_from(x)
                    .ok()
                    .filter(|&place| place <= LARGEST_GROWING)?;
                LARGE[self as usize]
                    .get_or_init(|| self.growing(LARGEST_GROWING))
                    .as_ref()?
                    .get(place)
                    .cloned()
            }
        }
    }

    pub(crate) fn grows_quickly(self) -> bool {
        matches!(
            self,
            Self::Factorial
                | Self::Fibonacci
                | Self::Lucas
                | Self::Catalan
                | Self::Partitions
                | Self::Bell
                | Self::Primorial
        )
    }

    fn of_factors(self, x: i64) -> Option<i64> {
        let of_x = facts(x);
        Some(match self {
            Self::Divisors => of_x.divisors,
            Self::Sigma => of_x.sigma,
            Self::SquareSigma => factors(x)
                .map(|(prime, exponent)| {
                    (0..=exponent as u32)
                        .map(|power| prime.pow(2 * power))
                        .sum::<i64>()
                })
                .product(),
            Self::Phi => of_x.phi,
            Self::Moebius => moebius(x),
            Self::DistinctFactors => of_x.distinct_primes,
            Self::Factors => of_x.all_primes,
            Self::LeastFactor => of_x.prime,
            Self::LargestFactor => of_x.largest_prime,
            Self::FactorSum => factors(x).map(|(prime, exponent)| prime * exponent).sum(),
            Self::Radical => factors(x).map(|(prime, _)| prime).product(),
            _ => return None,
        })
    }

    /// Its values from 0 to `last`, if it is one that grows quickly.
    fn growing(self, last: usize) -> Option<Vec<Int>> {
        let by = |start: &[i64], next: &dyn Fn(&[Int], usize) -> Int| {
            let mut values: Vec<Int> = start.iter().map(|&value| value.into()).collect();
            while values.len() <= last {
                values.push(next(&values, values.len()));
            }
            values
        };
        Some(match self {
            Self::Factorial => by(&[1], &|values, n| &values[n - 1] * n),
            Self::Fibonacci => by(&[0, 1], &|values, n| &values[n - 1] + &values[n - 2]),
            Self::Lucas => by(&[2, 1], &|values, n| &values[n - 1] + &values[n - 2]),
            Self::Catalan => by(&[1], &|values, n| &values[n - 1] * (4 * n - 2) / (n + 1)),
            Self::Primorial => by(&[1], &|values, n| &values[n - 1] * PRIMES[n - 1]),
            Self::Partitions => by(&[1], &|values, n| {
                (1..=n)
                    .map(|k| &values[n - k] * facts(k as i64).sigma)
                    .sum::<Int>()
                    / n
            }),
            Self::Bell => bell_numbers(last),
            _ => return None,
        })
    }
}

fn is_prime_by_trial(x: i64) -> bool {
    if x < LIMIT as i64 {
        return is_prime(x);
    }
    x % 2 == 1 && (3..=x.isqrt()).step_by(2).all(|divisor| x % divisor != 0)
}

/// Each run of equal digits becomes its length and its digit.
fn said(digits: &str) -> String {
    let runs = digits.as_bytes().chunk_by(|one, next| one == next);
    runs.map(|run| format!("{}{}", run.len(), char::from(run[0])))
        .collect()
}

/// Where the `place`th cell of a triangle is. All three are counted from 1.
fn row_and_column(place: i64) -> Option<(i64, i64)> {
    let row = (place.checked_mul(8)?.isqrt() + 1) / 2;
    Some((row, place - row * (row - 1) / 2))
}

/// By Aitken's triangle, in which each row starts with the end of the last.
fn bell_numbers(last: usize) -> Vec<Int> {
    let next_row = |row: &Vec<Int>| {
        let mut next = vec![row[row.len() - 1].clone()];
        for above in row {
            next.push(&next[next.len() - 1] + above);
        }
        Some(next)
    };
    std::iter::successors(Some(vec![Int::ONE]), next_row)
        .take(last + 1)
        .map(|row| row[0].clone())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn known_values() {
        let cases = [
            (Function::Prime, 100, "541"),
            (Function::NextPrime, 1_000_003, "1000033"),
            (Function::SquareSigma, 12, "210"),
            (Function::Say, 1211, "111221"),
            (Function::Golden, 10, "16"),
            (Function::Row, 7, "4"),
            (Function::Column, 10, "4"),
            (Function::Bell, 7, "877"),
            (Function::Partitions, 100, "190569292"),
            (Function::Catalan, 10, "16796"),
            (Function::Factorial, 25, "15511210043330985984000000"),
        ];
        for (function, x, value) in cases {
            assert_eq!(function.of(&x.into()).unwrap().to_string(), value);
        }
    }

    #[test]
    fn no_argument_is_too_extreme() {
        for function in Function::ALL {
            assert!(function.of_small(5).is_some(), "{function:?}");
            let _ = [i64::MIN, -1, 0, i64::MAX].map(|x| function.of_small(x));
        }
    }
}
