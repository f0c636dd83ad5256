//! The solution in the smallest integers of linear equations modulo 1000.
//!
//! Exact regression needs as many rows as unknowns. But the rules that people write have small
//! coefficients, and a row holds enough bits for several of those. The integer solutions are a
//! point plus a lattice; reducing its basis (Lenstra, Lenstra and Lovász, 1982) and rounding to the
//! nearest plane (Babai, 1986) finds a short one.

use crate::arithmetic::gcd;
use crate::history::signed;
use crate::modulus::MODULUS;

pub(crate) const MOST_UNKNOWNS: usize = 12;
const LOVASZ: f64 = 0.9;

/// Coefficients or features, padded with zeros.
pub(crate) type Vector = [i64; MOST_UNKNOWNS];
type Real = [f64; MOST_UNKNOWNS];

pub(crate) struct Solutions {
    /// A short solution.
    pub(crate) shortest: Vector,
    /// What can be added to a solution to give another, roughly the shortest first.
    pub(crate) basis: Vec<Vector>,
}

pub(crate) fn padded(entries: impl IntoIterator<Item = i64>) -> Vector {
    let mut entries = entries.into_iter();
    std::array::from_fn(|_| entries.next().map_or(0, signed))
}

pub(crate) fn dot(one: &Vector, other: &Vector) -> i64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// Roughly what it takes to write the coefficients down.
pub(crate) fn bits(coefficients: &[i64]) -> f32 {
    coefficients
        .iter()
        .map(|&size| {
            if size == 0 {
                0.8
            } else {
                2.2 + 1.6 * (size.abs() as f32).log2()
            }
        })
        .sum()
}

impl Solutions {
    /// Every vector of this many unknowns.
    pub(crate) fn new(unknowns: usize) -> Self {
        let unit = |axis| std::array::from_fn(|index| i64::from(index == axis));
        Self {
            shortest: [0; MOST_UNKNOWNS],
            basis: (0..unknowns).map(unit).collect(),
        }
    }

    /// Keeps those whose product with `features` is `value`. False if none is, which leaves them
    /// spoilt.
    pub(crate) fn require(&mut self, features: &Vector, value: i64) -> bool {
        let missing = signed(value - dot(&self.shortest, features));
        let Some((carrier, effect)) = self.isolate(features) else {
            return missing == 0;
        };
        let period = MODULUS / gcd(effect.abs(), MODULUS);
        let Some(times) = (0..period).find(|times| (times * effect - missing) % MODULUS == 0)
        else {
            return false;
        };
        subtract(&mut self.shortest, -times, &self.basis[carrier]);
        self.shortest = self.shortest.map(signed);
        let longest = self.basis.remove(carrier).map(|entry| entry * period);
        self.basis.push(longest);
        self.reduce();
        true
    }

    /// Euclid's algorithm, until only one vector of the basis changes the product with `features`.
    /// Gives that vector's index and its effect.
    fn isolate(&mut self, features: &Vector) -> Option<(usize, i64)> {
        let mut effects: Vec<i64> = self
            .basis
            .iter()
            .map(|vector| signed(dot(vector, features)))
            .collect();
        loop {
            let active = || (0..effects.len()).filter(|&index| effects[index] != 0);
            let least = active().min_by_key(|&index| effects[index].abs())?;
            if active().count() == 1 {
                return Some((least, effects[least]));
            }
            let (pivot, effect) = (self.basis[least], effects[least]);
            for index in (0..effects.len()).filter(|&index| index != least) {
                let times = (effects[index] as f64 / effect as f64).round() as i64;
                subtract(&mut self.basis[index], times, &pivot);
                effects[index] -= times * effect;
            }
        }
    }

    fn reduce(&mut self) {
        // The Gram-Schmidt vectors of the basis so far, with their squared lengths.
        let mut planes: Vec<(Real, f64)> = Vec::with_capacity(self.basis.len());
        while planes.len() < self.basis.len() {
            let next = planes.len();
            let (vector, across, along_last) = round_off(self.basis[next], &self.basis, &planes);
            self.basis[next] = vector;
            let length = real_dot(&across, &across);
            if planes
                .last()
                .is_some_and(|(_, last)| length < (LOVASZ - along_last * along_last) * last)
            {
                self.basis.swap(next - 1, next);
                planes.pop();
            } else {
                planes.push((across, length));
            }
        }
        self.shortest = round_off(self.shortest, &self.basis, &planes).0;
    }
}

/// `vector` less the nearest multiples of the first vectors of `basis`; its part at right angles to
/// them; and how far along the last of them it still lies.
fn round_off(mut vector: Vector, basis: &[Vector], planes: &[(Real, f64)]) -> (Vector, Real, f64) {
    let mut rests = [0.0; MOST_UNKNOWNS];
    let mut real = vector.map(|entry| entry as f64);
    for (index, (plane, length)) in planes.iter().enumerate().rev() {
        let along = real_dot(&real, plane) / length;
        let times = (along + 0.5f64.copysign(along)) as i64;
        if times != 0 {
            subtract(&mut vector, times, &basis[index]);
            real = vector.map(|entry| entry as f64);
        }
        rests[index] = along - times as f64;
    }
    for ((plane, _), rest) in planes.iter().zip(rests) {
        real.iter_mut()
            .zip(plane)
            .for_each(|(entry, part)| *entry -= rest * part);
    }
    (vector, real, rests[planes.len().saturating_sub(1)])
}

fn subtract(vector: &mut Vector, times: i64, other: &Vector) {
    vector
        .iter_mut()
        .zip(other)
        .for_each(|(entry, part)| *entry -= times * part);
}

fn real_dot(one: &Real, other: &Real) -> f64 {
    // Four sums at once, which the compiler can vectorise.
    let mut sums = [0.0; 4];
    for (one, other) in one.as_chunks::<4>().0.iter().zip(other.as_chunks::<4>().0) {
        sums = std::array::from_fn(|lane| sums[lane] + one[lane] * other[lane]);
    }
    sums.iter().sum()
}

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn small_coefficients_are_found_from_half_as_many_rows() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for unknowns in (6..=MOST_UNKNOWNS).cycle().take(100) {
            let mut random =
                |bound: i64| padded((0..unknowns).map(|_| rng.random_range(-bound..=bound)));
            let (hidden, mut solutions) = (random(2), Solutions::new(unknowns));
            for _ in 0..unknowns / 2 + 1 {
                let features = random(500);
                assert!(solutions.require(&features, dot(&hidden, &features)));
                assert!(
                    solutions
                        .basis
                        .iter()
                        .all(|vector| dot(vector, &features) % 1000 == 0)
                );
            }
            assert_eq!(solutions.shortest, hidden);
        }
    }

    #[test]
    fn an_equation_with_no_solution_is_refused() {
        assert!(!Solutions::new(2).require(&padded([10, 25]), 7));
    }
}
