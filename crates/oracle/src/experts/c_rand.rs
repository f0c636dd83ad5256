//! `rand() % 1000 + 1` in glibc, with any seed.
//!
//! Its state is r(n) = r(n-3) + r(n-31) modulo 2^32, and it gives r(n) without its lowest bit. So a
//! number is the sum of two earlier ones, but for two hidden things: a carry from the lowest bits,
//! and an overflow. The lowest bits are linear over GF(2), and each carry gives two of them away. How
//! high each state is can only be estimated, which a Kalman filter does from the overflows.

use super::{Ballot, Expert, Vote};
use crate::history::{History, residue};
use crate::statement::Statement;

const SHORT_LAG: usize = 3;
const LONG_LAG: usize = 31;
/// What an overflow takes from the number that is given.
const OVERFLOW: i64 = 1 << 31;
/// A belief is cut to an interval by adding it up at this many points.
const POINTS: usize = 48;
/// Of a height, from 0 to 1, about which nothing is known.
const FLAT_MEAN: f64 = 0.5;
const FLAT_VARIANCE: f64 = 1.0 / 12.0;

/// It stops for good at the first number that does not fit.
pub(super) struct CRand(Option<Box<(LowBits, Heights)>>);

impl Default for CRand {
    fn default() -> Self {
        Self(Some(Box::new((LowBits::new(), Heights::new()))))
    }
}

impl Expert for CRand {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        if past.len() > LONG_LAG {
            self.learn(past);
        }
        let hidden = self.0.as_deref().filter(|_| past.len() >= LONG_LAG);
        ballot.push(hidden.map(|(bits, heights)| {
            let slots = slots_of(past.len());
            let chance = heights.chance_of_overflow(slots);
            let carries = slots.iter().all(|&slot| bits.known(slot) == Some(true));
            Vote::new(
                number(past, past.len(), carries, chance > 0.5),
                (2.0 * chance - 1.0).abs() as f32,
            )
        }));
    }

    fn describe(&self, _: usize) -> Vec<Statement> {
        vec![Statement::words(
            "it is close to a(n-3) + a(n-31), as C's rand() is",
        )]
    }
}

impl CRand {
    fn learn(&mut self, past: &History) {
        let place = past.len() - 1;
        let readings = [(false, false), (false, true), (true, false), (true, true)];
        let seen = readings
            .into_iter()
            .find(|&(carries, overflows)| number(past, place, carries, overflows) == past.latest());
        match self.0.as_deref_mut().zip(seen) {
            Some(((bits, heights), (carries, overflows))) => {
                bits.advance(slots_of(place), carries);
                heights.advance(slots_of(place), overflows);
            }
            None => self.0 = None,
        }
    }
}

fn number(past: &History, place: usize, carries: bool, overflows: bool) -> u16 {
    let earlier = |lag: usize| past.at((place - lag) as i64) - 1;
    residue(
        earlier(SHORT_LAG) + earlier(LONG_LAG) + i64::from(carries)
            - i64::from(overflows) * OVERFLOW
            + 1,
    )
}

/// Where the two states that make the one at `place` are kept. It takes the place of the second.
fn slots_of(place: usize) -> [usize; 2] {
    [SHORT_LAG, LONG_LAG].map(|lag| (place - lag) % LONG_LAG)
}

/// Each lowest bit as a sum of some of the first ones, and perhaps of the constant 1.
struct LowBits([u32; LONG_LAG]);

impl LowBits {
    const ONE: u32 = 1 << LONG_LAG;

    fn new() -> Self {
        Self(std::array::from_fn(|slot| 1 << slot))
    }

    fn known(&self, slot: usize) -> Option<bool> {
        (self.0[slot] & !Self::ONE == 0).then_some(self.0[slot] == Self::ONE)
    }

    fn advance(&mut self, [short, long]: [usize; 2], carries: bool) {
        for (own, other) in [(short, long), (long, short)] {
            if carries || self.known(other) == Some(true) {
                self.settle(own, carries);
            }
        }
        self.0[long] ^= self.0[short];
    }

    /// Uses what one bit is to take an unknown out of all the sums.
    fn settle(&mut self, slot: usize, is_set: bool) {
        let nothing = self.0[slot] ^ if is_set { Self::ONE } else { 0 };
        let unknown = nothing & nothing.wrapping_neg() & !Self::ONE;
        self.0
            .iter_mut()
            .filter(|sum| **sum & unknown != 0)
            .for_each(|sum| *sum ^= nothing);
    }
}

/// A normal belief about the states, each as a share of 2^32.
struct Heights {
    means: [f64; LONG_LAG],
    covariances: [[f64; LONG_LAG]; LONG_LAG],
}

impl Heights {
    fn new() -> Self {
        let row =
            |slot| std::array::from_fn(|other| if other == slot { FLAT_VARIANCE } else { 0.0 });
        Self {
            means: [FLAT_MEAN; LONG_LAG],
            covariances: std::array::from_fn(row),
        }
    }

    fn chance_of_overflow(&self, [short, long]: [usize; 2]) -> f64 {
        let mean = self.means[short] + self.means[long];
        let variance = self.covariances[short][short]
            + 2.0 * self.covariances[short][long]
            + self.covariances[long][long];
        let [under, over] = [mean, mean - 1.0].map(|mean| within_range(mean, variance).0);
        over / (under + over)
    }

    fn advance(&mut self, [short, long]: [usize; 2], overflows: bool) {
        self.means[long] += self.means[short] - f64::from(overflows);
        self.covariances[long] = std::array::from_fn(|slot| {
            self.covariances[long][slot] + self.covariances[short][slot]
        });
        self.covariances
            .iter_mut()
            .for_each(|row| row[long] += row[short]);
        // The new state is in range, which says something of every state that it goes with.
        let (mean, along) = (self.means[long], self.covariances[long]);
        let (_, new_mean, new_variance) = within_range(mean, along[long]);
        let shrinkage = (along[long] - new_variance) / along[long].powi(2);
        for (slot, row) in self.covariances.iter_mut().enumerate() {
            self.means[slot] += along[slot] / along[long] * (new_mean - mean);
            row.iter_mut()
                .zip(along)
                .for_each(|(entry, other)| *entry -= along[slot] * other * shrinkage);
        }
    }
}

/// The weight, the mean and the variance of the part of a normal belief that lies from 0 to 1.
fn within_range(mean: f64, variance: f64) -> (f64, f64, f64) {
    let (mut weight, mut sum, mut squares) = (0.0, 0.0, 0.0);
    for point in 0..POINTS {
        let x = (point as f64 + 0.5) / POINTS as f64;
        let density = (-(x - mean).powi(2) / (2.0 * variance)).exp() + f64::MIN_POSITIVE;
        weight += density;
        sum += density * x;
        squares += density * x * x;
    }
    let spacing = FLAT_VARIANCE / (POINTS * POINTS) as f64;
    (
        weight,
        sum / weight,
        squares / weight - (sum / weight).powi(2) + spacing,
    )
}
