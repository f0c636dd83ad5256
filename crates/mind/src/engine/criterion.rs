//! What makes one split better than another: an exact cost, which is lower the better.
//!
//! A split's cost is the sum, or for one criterion the largest, of its parts' costs. A part's cost
//! depends on its size alone, and is convex in it. Every bound of the engine rests on that.

use std::sync::OnceLock;

use super::mean_bound::MeanBounds;
use super::vectors::{LANES, Lanes, TABLE};
use crate::Board;

/// The bits after the point in a logarithm.
pub(crate) const FRACTION_BITS: u32 = 32;
/// What [`Criterion::Estimate`] adds for each secret that does not get a part of its own.
pub(crate) const COLLISION: u64 = 5 << (FRACTION_BITS - 1);
/// One guess, in the units of [`Criterion::Estimate`].
pub(crate) const ONE_GUESS: u64 = 9 << (FRACTION_BITS - 1);
/// Costs are looked up for parts smaller than this.
pub(super) const TABULATED: usize = 1024;
/// Beyond the cost of a part of this size, costs lie too close together to be worth listing.
const SPARSE_PART: usize = 10;
/// A knee that no part whose size fits in a byte goes past.
const NO_KNEE: u8 = u8::MAX;
/// More than the yield of any guess on any board.
const YIELDS: usize = 48;
/// More than the error of a rounded logarithm, which is under 32 units for each prime factor.
const LOGARITHM_ERROR: u64 = 64;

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
    /// The collisions, and one more if the guess cannot win: n + 1 less the guess's yield.
    Yield,
    /// The guesses that n secrets must take beyond 2n − 1, by the first terms of a
    /// [`Floor`](crate::floor::Floor).
    Floor { best_yield: u8, branches: u8 },
}

/// A criterion with its tables. Every criterion costs 0 when each secret has a part of its own.
pub(crate) struct Costs {
    pub(crate) criterion: Criterion,
    /// What a guess that cannot win costs besides.
    penalty: u64,
    /// `even[ways - 1][size]` is the cost of `size` secrets split as evenly as can be in so many
    /// ways.
    even: Box<[[u64; TABULATED]; Board::MAX_PEGS]>,
    /// Every small cost that a split can have, in order, where they lie far apart.
    attainable: Vec<u64>,
    /// By their shift.
    in_bytes: Vec<ByteCosts>,
    pub(super) mean_bounds: MeanBounds,
}

/// The costs of small parts, rounded down alike so as to fit in bytes.
pub(super) struct ByteCosts {
    /// By how many bits a cost is shifted to the right.
    shift: u32,
    /// Lower estimates have had nothing rounded, and no part too large for the tables.
    exact_below: u8,
    /// What a secret adds to a part, by how many are in it already. For [`Criterion::Largest`], what
    /// the part then costs.
    pub(super) growth: [u8; TABLE],
    /// As [`Costs::at_least`], by `ways - 1` and size.
    pub(super) even: [Lanes; Board::MAX_PEGS],
}

impl Criterion {
    pub(crate) fn costs(self) -> &'static Costs {
        const PLAIN: usize = 6;
        static ALL: [OnceLock<Box<Costs>>; PLAIN + YIELDS * YIELDS] =
            [const { OnceLock::new() }; _];
        let index = match self {
            Self::Largest => 0,
            Self::Collisions => 1,
            Self::Pairs => 2,
            Self::Entropy => 3,
            Self::Estimate => 4,
            Self::Yield => 5,
            Self::Floor {
                best_yield,
                branches,
            } => PLAIN + YIELDS * usize::from(branches) + usize::from(best_yield),
        };
        ALL[index].get_or_init(|| Costs::new(self).into())
    }

    /// What one unit of its costs is worth.
    #[inline(always)]
    pub(super) fn unit(self) -> f32 {
        match self {
            Self::Entropy | Self::Estimate => 1.0 / (1u64 << FRACTION_BITS) as f32,
            _ => 1.0,
        }
    }

    /// Two *knees*, such that a part of up to `size` secrets costs its excess over the first plus
    /// its excess over the second. `None` if there are none, or if `size` does not fit in a byte.
    #[inline(always)]
    pub(super) fn knees(self, size: usize) -> Option<[u8; 2]> {
        match self {
            _ if size > u8::MAX.into() => None,
            Self::Collisions | Self::Yield => Some([1, NO_KNEE]),
            Self::Floor {
                best_yield,
                branches,
            } if size as u64 <= found_by_three(branches) => Some([1, best_yield - 1]),
            _ => None,
        }
    }

    fn of_part(self, size: u64) -> u64 {
        let collisions = size.saturating_sub(1);
        match self {
            Self::Largest | Self::Collisions | Self::Yield => collisions,
            Self::Pairs => size * collisions / 2,
            Self::Entropy => size * log2(size),
            Self::Estimate => size * log2(size) + COLLISION * collisions,
            Self::Floor {
                best_yield,
                branches,
            } => {
                collisions
                    + (size + 1).saturating_sub(best_yield.into())
                    + size.saturating_sub(found_by_three(branches))
            }
        }
    }

    /// By convexity, no split in so many ways costs less than the even one.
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
        let even = Box::new(std::array::from_fn(|index| row(index as u64 + 1)));
        let in_bytes = |shift| ByteCosts::new(criterion, &even, shift);
        Self {
            criterion,
            penalty: match criterion {
                Criterion::Estimate => ONE_GUESS,
                Criterion::Yield | Criterion::Floor { .. } => 1,
                _ => 0,
            },
            attainable: if criterion.unit() < 1.0 {
                attainable(&parts)
            } else {
                Vec::new()
            },
            in_bytes: (0..=u64::BITS - u8::BITS).map(in_bytes).collect(),
            even,
            mean_bounds: MeanBounds::default(),
        }
    }

    /// At most `budget`, and yet no less than the cost of any split that is within it. Estimates
    /// are rounded down, and without this they could not tell a tie from something better.
    #[inline(always)]
    pub(super) fn tightened(&self, budget: u64) -> u64 {
        match self.attainable.last() {
            Some(&last) if budget < last => {
                self.attainable[self.attainable.partition_point(|&cost| cost <= budget) - 1]
            }
            _ => budget,
        }
    }

    /// The finest costs in bytes in which `budget` fits too.
    #[inline(always)]
    pub(super) fn in_bytes(&self, budget: u64) -> &ByteCosts {
        let shift = (u64::BITS - budget.leading_zeros()).saturating_sub(u8::BITS);
        &self.in_bytes[shift as usize]
    }

    #[inline(always)]
    pub(crate) fn of_part(&self, size: usize) -> u64 {
        match self.even[0].get(size) {
            Some(&cost) => cost,
            None => self.criterion.of_part(size as u64),
        }
    }

    /// The cost of a split after a part of `size` has grown by one.
    #[inline(always)]
    pub(super) fn after_growing(&self, cost: u64, size: usize) -> u64 {
        let (before, after) = (self.even[0][size], self.even[0][size + 1]);
        if self.takes_largest() {
            cost.max(after)
        } else {
            cost + after - before
        }
    }

    /// The cost of a split into parts of these sizes.
    #[inline(always)]
    pub(crate) fn of_split(&self, sizes: impl IntoIterator<Item = u32>) -> u64 {
        let mut cost = 0;
        for size in sizes {
            cost = self.join(cost, self.of_part(size as usize));
        }
        cost
    }

    /// A bound on the cost of `size` secrets that fall into at most `ways` parts.
    #[inline(always)]
    pub(crate) fn at_least(&self, size: usize, ways: usize) -> u64 {
        match self.even[ways - 1].get(size) {
            Some(&cost) => cost,
            None => self.of_large_even_split(size as u64, ways as u64),
        }
    }

    #[cold]
    fn of_large_even_split(&self, size: u64, ways: u64) -> u64 {
        // Rounded logarithms are not quite convex this far out.
        let entropy = || size * (log2_directly(size / ways) - LOGARITHM_ERROR);
        match self.criterion {
            Criterion::Entropy => entropy(),
            Criterion::Estimate => entropy() + COLLISION * (size - ways),
            criterion => criterion.of_even_split(size, ways, |part| criterion.of_part(part)),
        }
    }

    /// What is added to the cost of a guess, by whether it may be the secret.
    #[inline(always)]
    pub(crate) fn penalty(&self, is_possible: bool) -> u64 {
        if is_possible { 0 } else { self.penalty }
    }

    /// Whether a split costs what its costliest part does, and not what they all do.
    #[inline(always)]
    pub(super) fn takes_largest(&self) -> bool {
        matches!(self.criterion, Criterion::Largest)
    }

    /// The cost of two groups of parts together.
    #[inline(always)]
    pub(crate) fn join(&self, one: u64, other: u64) -> u64 {
        if self.takes_largest() {
            one.max(other)
        } else {
            one + other
        }
    }
}

/// The most secrets that three guesses can find, if each has so many `branches`.
#[inline(always)]
pub(super) fn found_by_three(branches: u8) -> u64 {
    1 + u64::from(branches) * (1 + u64::from(branches))
}

/// All the sums of `parts` up to the cost of a part of [`SPARSE_PART`].
fn attainable(parts: &[u64; TABULATED]) -> Vec<u64> {
    let mut sums = vec![0];
    for &part in &parts[2..=SPARSE_PART] {
        let mut index = 0;
        while let Some(&sum) = sums.get(index) {
            if sum + part <= parts[SPARSE_PART] {
                sums.push(sum + part);
            }
            index += 1;
        }
    }
    sums.sort_unstable();
    sums.dedup();
    sums
}

impl ByteCosts {
    fn new(criterion: Criterion, even: &[[u64; TABULATED]; Board::MAX_PEGS], shift: u32) -> Self {
        let byte = |cost: u64| u8::try_from(cost >> shift).unwrap_or(u8::MAX);
        let parts = &even[0];
        let growth = |size: usize| match criterion {
            Criterion::Largest => parts[size + 1],
            _ => parts[size + 1] - parts[size],
        };
        Self {
            shift,
            exact_below: if shift == 0 {
                byte(parts[LANES - 1])
            } else {
                0
            },
            growth: std::array::from_fn(|size| byte(growth(size))),
            even: (even.each_ref()).map(|row| Lanes(std::array::from_fn(|size| byte(row[size])))),
        }
    }

    /// The cost that `estimate` stands for, if nothing can have been lost in rounding.
    #[inline(always)]
    pub(super) fn exactly(&self, estimate: u8) -> Option<u64> {
        (estimate < self.exact_below).then_some(estimate.into())
    }

    /// `cost` rounded down like the rest.
    #[inline(always)]
    pub(super) fn scaled(&self, cost: u64) -> u8 {
        u8::try_from(cost >> self.shift).unwrap_or(u8::MAX)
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
    if number > 1 {
        sum += log2_directly(number);
    }
    sum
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
