//! The pool's pairs in memory: a hash map while they are few, and then an array, which is faster.

use std::convert::Infallible;

use rustc_hash::FxHashMap;

use crate::pool::Partners;

/// An array is taken when it would have at most this many places for each entry of the map.
const PLACES_PER_ENTRY: u64 = 32;

#[derive(Debug)]
pub(crate) enum Pairs {
    Sparse {
        partners: FxHashMap<u64, u64>,
        capacity: u64,
    },
    /// One more than each number's partner, or 0.
    Dense(Vec<u32>),
}

impl Pairs {
    pub(crate) fn new(capacity: u64) -> Self {
        Self::Sparse {
            partners: FxHashMap::default(),
            capacity,
        }
    }

    #[cold]
    fn densify(&mut self) {
        let Self::Sparse { partners, capacity } = self else {
            return;
        };
        let mut dense = vec![0; *capacity as usize];
        for (&number, &partner) in &*partners {
            dense[number as usize] = partner as u32 + 1;
        }
        *self = Self::Dense(dense);
    }
}

impl Partners for Pairs {
    type Error = Infallible;

    #[inline]
    fn get(&mut self, number: u64) -> Result<Option<u64>, Infallible> {
        Ok(match self {
            Self::Sparse { partners, .. } => FxHashMap::get(partners, &number).copied(),
            Self::Dense(partners) => partners[number as usize].checked_sub(1).map(u64::from),
        })
    }

    #[inline]
    fn set(&mut self, number: u64, partner: Option<u64>) {
        match (&mut *self, partner) {
            (Self::Dense(partners), _) => {
                partners[number as usize] = partner.map_or(0, |partner| partner as u32 + 1)
            }
            (Self::Sparse { partners, .. }, None) => {
                partners.remove(&number);
            }
            (Self::Sparse { partners, capacity }, Some(partner)) => {
                partners.insert(number, partner);
                if *capacity <= (PLACES_PER_ENTRY * partners.len() as u64).min(u32::MAX.into()) {
                    self.densify();
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_array_takes_over_from_the_map_and_agrees_with_one() {
        let (mut pairs, mut plain) = (Pairs::new(1000), FxHashMap::default());
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..300 {
            let (number, partner) = (
                rng.random_range(0..1000),
                rng.random_bool(0.7).then(|| rng.random_range(0..1000)),
            );
            pairs.set(number, partner);
            plain.set(number, partner);
            assert!((0..1000).all(|number| pairs.get(number) == Partners::get(&mut plain, number)));
        }
        assert!(matches!(pairs, Pairs::Dense(_)));
    }
}
