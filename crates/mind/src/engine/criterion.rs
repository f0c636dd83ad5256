//! What makes one split better than another: an exact cost, which is lower the better.

use std::sync::LazyLock;

use super::lanes::Chunk;
use crate::Board;

/// The bits after the point in a logarithm.
pub(crate) const FRACTION_BITS: u32 = 32;
/// What [`Criterion::Estimate`] adds for each secret that does not get a part of its own.
pub(crate) const COLLISION: u64 = 5 << (FRACTION_BITS - 1);
/// One guess, in the units of [`Criterion::Estimate`].
pub(crate) const ONE_GUESS: u64 = 9 << (FRACTION_BITS - 1);
/// Costs are looked up for parts smaller than this.
const TABULATED: usize = 1024;

/// The cost of a split, from the sizes of its parts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Criterion {
    /// The largest size, less one.
    Largest,
    /// The secrets less the parts, which is lowest with the most parts.
    Collisions,
    /// The pairs of secrets that stay together, which is lowest with the smallest sum of squares.
    Pairs,
    /// The sum of size × log₂ size, which is lowest with the highest entropy.
    Entropy,
    /// The guesses that the parts will take, roughly: in units of 1/4.5 guess,
    /// size × log₂ size + 2.5 × (size − 1) for each part, and one guess more if the guess cannot
    /// win.
    Estimate,
}

/// A criterion with its tables. Every criterion costs 0 when each secret has a part of its own.
pub(crate) struct Costs {
    pub(crate) criterion: Criterion,
    /// `even[ways - 1][size]` is the cost of `size` secrets split as evenly as can be in so many
    /// ways.
    even: Box<[[u64; TABULATED]; Board::MAX_PEGS]>,
    in_bytes: ByteCosts,
    /// The start of `even`, shifted right by each number of bits and capped to a byte.
    even_in_bytes: Vec<[Chunk; Board::MAX_PEGS]>,
}

/// Small parts' costs, rounded down to fit in bytes.
pub(crate) struct ByteCosts {
    /// By how many bits a cost is shifted to the right.
    pub(crate) shift: u32,
    pub(crate) table: [u8; 16],
}

impl Criterion {
    pub(crate) fn costs(self) -> &'static Costs {
        static TABLES: [LazyLock<Costs>; 5] = [
            LazyLock::new(|| Costs::new(Criterion::Largest)),
            LazyLock::new(|| Costs::new(Criterion::Collisions)),
            LazyLock::new(|| Costs::new(Criterion::Pairs)),
            LazyLock::new(|| Costs::new(Criterion::Entropy)),
            LazyLock::new(|| Costs::new(Criterion::Estimate)),
        ];
        &TABLES[self as usize]
    }

    /// The bits after the point in its costs.
    #[inline(always)]
    pub(crate) fn fraction_bits(self) -> u32 {
        if matches!(self, Self::Entropy | Self::Estimate) {
            FRACTION_BITS
        } else {
            0
        }
    }

    fn of_part(self, size: u64) -> u64 {
        match self {
            Self::Largest | Self::Collisions => size.saturating_sub(1),
            Self::Pairs => size * size.saturating_sub(1) / 2,
            Self::Entropy => size * log2(size),
            Self::Estimate => size * log2(size) + COLLISION * size.saturating_sub(1),
        }
    }

    /// Every cost is convex in a part's size, so no split in so many ways costs less than the even
    /// one.
    fn of_even_split(self, size: u64, ways: u64, of_part: impl Fn(u64) -> u64) -> u64 {
        let (share, larger) = (size / ways, size % ways);
        match self {
            Self::Largest => of_part(size.div_ceil(ways)),
            _ if larger == 0 => ways * of_part(share),
            _ => larger * of_part(share + 1) + (ways - larger) * of_part(share),
        }
    }
}

impl Costs {
    fn new(criterion: Criterion) -> Self {
        let parts: [u64; TABULATED] = std::array::from_fn(|size| criterion.of_part(size as u64));
        let row = |ways| {
            std::array::from_fn(|size| {
                criterion.of_even_split(size as u64, ways, |part| parts[part as usize])
            })
        };
        // As many bits after the point as leave room for a part of 15.
        let shift = criterion
            .fraction_bits()
            .saturating_sub(if criterion == Criterion::Estimate {
                1
            } else {
                2
            });
        let in_bytes = ByteCosts {
            shift,
            table: std::array::from_fn(|size| (parts[size] >> shift) as u8),
        };
        let even: Box<[[u64; TABULATED]; Board::MAX_PEGS]> =
            Box::new(std::array::from_fn(|index| row(index as u64 + 1)));
        let in_chunk = |row: &[u64; TABULATED], shift| {
            Chunk(std::array::from_fn(|size| {
                u8::try_from(row[size] >> shift).unwrap_or(u8::MAX)
            }))
        };
        let even_in_bytes = (0..u64::BITS)
            .map(|shift| even.each_ref().map(|row| in_chunk(row, shift)))
            .collect();
        Self {
            criterion,
            even,
            in_bytes,
            even_in_bytes,
        }
    }

    #[inline(always)]
    pub(crate) fn in_bytes(&self) -> &ByteCosts {
        &self.in_bytes
    }

    /// [`Costs::at_least`] for small sizes by `ways - 1`, and `cost`, all rounded down alike so as
    /// to fit in bytes.
    #[inline(always)]
    pub(crate) fn scaled_to(&self, cost: u64) -> (&[Chunk; Board::MAX_PEGS], u8) {
        let shift = (u64::BITS - cost.leading_zeros()).saturating_sub(u8::BITS);
        (&self.even_in_bytes[shift as usize], (cost >> shift) as u8)
    }

    /// The cost of a split after one of its parts has grown by one, to `size`.
    #[inline(always)]
    pub(crate) fn after_growing(&self, cost: u64, size: usize) -> u64 {
        match self.criterion {
            Criterion::Largest => cost.max(self.of_part(size)),
            _ => cost + self.of_part(size) - self.of_part(size - 1),
        }
    }

    #[inline(always)]
    pub(crate) fn of_part(&self, size: usize) -> u64 {
        self.even[0]
            .get(size)
            .copied()
            .unwrap_or_else(|| self.criterion.of_part(size as u64))
    }

    /// A bound on the cost of `size` secrets that fall into at most `ways` parts.
    #[inline(always)]
    pub(crate) fn at_least(&self, size: usize, ways: usize) -> u64 {
        self.even[ways - 1]
            .get(size)
            .copied()
            .unwrap_or_else(|| self.of_large_even_split(size as u64, ways as u64))
    }

    #[cold]
    fn of_large_even_split(&self, size: u64, ways: u64) -> u64 {
        match self.criterion {
            // Rounded logarithms are not quite convex this far out. Each is off by under 32 units.
            Criterion::Entropy => size * (log2_directly(size / ways) - 64),
            Criterion::Estimate => {
                size * (log2_directly(size / ways) - 64) + COLLISION * (size - ways)
            }
            criterion => criterion.of_even_split(size, ways, |part| criterion.of_part(part)),
        }
    }

    /// What is added to the cost of a guess, by whether it may be the secret.
    #[inline(always)]
    pub(crate) fn penalty(&self, is_possible: bool) -> u64 {
        if self.criterion == Criterion::Estimate && !is_possible {
            ONE_GUESS
        } else {
            0
        }
    }

    /// The cost of two groups of parts together.
    #[inline(always)]
    pub(crate) fn join(&self, one: u64, other: u64) -> u64 {
        if self.criterion == Criterion::Largest {
            one.max(other)
        } else {
            one + other
        }
    }
}

/// A fixed-point logarithm that is summed over prime factors, so that equal entropies are exactly
/// equal.
fn log2(mut number: u64) -> u64 {
    let (mut sum, mut factor) = (0, 2);
    while factor * factor <= number {
        if number.is_multiple_of(factor) {
            sum += log2_directly(factor);
            number /= factor;
        } else {
            factor += 1;
        }
    }
    sum + if number > 1 { log2_directly(number) } else { 0 }
}

/// In integers alone, so that every processor agrees: each squaring of the mantissa yields one more
/// bit.
fn log2_directly(number: u64) -> u64 {
    let mut logarithm = u64::from(number.ilog2());
    let mut mantissa = number << number.leading_zeros();
    for _ in 0..FRACTION_BITS {
        let square = u128::from(mantissa) * u128::from(mantissa);
        let bit = (square >> 127) as u64;
        logarithm = logarithm << 1 | bit;
        mantissa = (square >> (63 + bit)) as u64;
    }
    logarithm
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_entropies_tie_exactly() {
        let cost = |sizes: &[usize]| {
            sizes
                .iter()
                .map(|&size| Criterion::Entropy.costs().of_part(size))
                .sum::<u64>()
        };
        assert_eq!(cost(&[6, 1, 1, 1, 1, 1, 1]), cost(&[3, 3, 2, 2, 2]));
    }

    #[test]
    fn logarithms_are_within_32_units() {
        for number in (1..2000).chain([14_348_907, 19_999_999]) {
            let exact = (number as f64).log2() * (1u64 << FRACTION_BITS) as f64;
            assert!((log2(number) as f64 - exact).abs() < 32.0, "{number}");
        }
    }
}
