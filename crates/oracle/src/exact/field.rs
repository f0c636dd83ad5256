//! Arithmetic modulo the prime 2^61 - 1, in which rules are looked for.
//!
//! Terms of any size fit in it, and a rule's coefficients are small, so they can be recovered. Every
//! rule is checked afterwards on the terms themselves.

use std::ops::{Add, Mul, Neg, Sub};

use dashu_int::ops::RemEuclid;

use crate::arithmetic::gcd;
use crate::integer::{Int, small};

const BITS: u32 = 61;
const PRIME: u64 = (1 << BITS) - 1;
/// Of a coefficient, or of its denominator. One residue in thousands looks this small by chance.
const LARGEST_COEFFICIENT: i64 = 1 << 24;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Residue(u64);

impl Residue {
    pub(super) const ZERO: Self = Self(0);
    pub(super) const ONE: Self = Self(1);

    pub(super) fn of(value: &Int) -> Self {
        let reduced =
            || small(&value.rem_euclid(Int::from(PRIME)).into()).expect("it is under the prime");
        Self::from(small(value).unwrap_or_else(reduced))
    }

    pub(super) fn is_zero(self) -> bool {
        self == Self::ZERO
    }

    /// a·d − b·c, with one reduction in place of three.
    pub(super) fn cross([a, b]: [Self; 2], [c, d]: [Self; 2]) -> Self {
        let sum = u128::from(a.0) * u128::from(d.0) + u128::from(PRIME - b.0) * u128::from(c.0);
        let folded = (sum as u64 & PRIME) + (sum >> BITS) as u64;
        Self(folded & PRIME) + Self(folded >> BITS)
    }

    fn inverse(self) -> Self {
        let (mut power, mut base, mut exponent) = (Self::ONE, self, PRIME - 2);
        while exponent > 0 {
            if exponent % 2 == 1 {
                power = power * base;
            }
            base = base * base;
            exponent /= 2;
        }
        power
    }

    /// The small fraction that it is, by Euclid's algorithm stopped halfway.
    fn as_fraction(self) -> Option<(i64, i64)> {
        let (mut above, mut remainder) = ((PRIME as i64, 0), (self.0 as i64, 1i64));
        while remainder.0 > LARGEST_COEFFICIENT {
            let times = above.0 / remainder.0;
            (above, remainder) = (
                remainder,
                (above.0 - times * remainder.0, above.1 - times * remainder.1),
            );
        }
        let (numerator, denominator) = remainder;
        (denominator.abs() <= LARGEST_COEFFICIENT)
            .then(|| (numerator * denominator.signum(), denominator.abs()))
    }
}

/// The least whole numbers in the proportions of `vector`, whose last is positive, if they are small.
pub(super) fn whole_multiple(vector: &[Residue]) -> Option<Vec<i64>> {
    let scale = vector.iter().rfind(|entry| !entry.is_zero())?.inverse();
    let fractions: Vec<(i64, i64)> = vector
        .iter()
        .map(|&entry| (entry * scale).as_fraction())
        .collect::<Option<_>>()?;
    let common = fractions.iter().try_fold(1, |common, &(_, denominator)| {
        Some(common / gcd(common, denominator) * denominator)
            .filter(|&common| common <= LARGEST_COEFFICIENT)
    })?;
    Some(
        fractions
            .iter()
            .map(|(numerator, denominator)| numerator * (common / denominator))
            .collect(),
    )
}

impl From<i64> for Residue {
    fn from(value: i64) -> Self {
        Self(value.rem_euclid(PRIME as i64) as u64)
    }
}

impl Add for Residue {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let sum = self.0 + other.0;
        // A branch here could not be predicted.
        Self(sum.min(sum.wrapping_sub(PRIME)))
    }
}

impl Neg for Residue {
    type Output = Self;

    fn neg(self) -> Self {
        Self(PRIME - self.0) + Self::ZERO
    }
}

impl Sub for Residue {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + Self(PRIME - other.0)
    }
}

impl Mul for Residue {
    type Output = Self;

    /// 2^61 is 1 here, so the high bits are added to the low ones.
    fn mul(self, other: Self) -> Self {
        let product = u128::from(self.0) * u128::from(other.0);
        Self(product as u64 & PRIME) + Self((product >> BITS) as u64)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn it_agrees_with_exact_arithmetic(one: i64, other: i64) {
            let exact = Int::from(one) * Int::from(other) - Int::from(one);
            prop_assert_eq!(Residue::from(one) * other.into() - one.into(), Residue::of(&exact));
            prop_assert_eq!(Residue::cross([one.into(); 2], [Residue::ONE, other.into()]), Residue::of(&exact));
        }

        #[test]
        fn small_proportions_are_recovered(scale in 1..i64::MAX / 4, first in -999..999i64) {
            let vector = [first, 1009].map(|entry| Residue::from(entry) * scale.into());
            let expected = if first == 0 { [0, 1] } else { [first, 1009] };
            prop_assert_eq!(whole_multiple(&vector).unwrap(), expected);
        }
    }
}
