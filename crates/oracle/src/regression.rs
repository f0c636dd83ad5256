//! Exact linear regression modulo 1000, one row at a time.
//!
//! Each row is some features and the value that came with them. When new features are a linear combination
//! of past rows, any linear rule that fits the past forces the value. Integers modulo 1000 are not a field,
//! so the work is done modulo 8 and modulo 125, where a row can always be cleared by one whose leading entry
//! has no more factors of the prime (the Howell form), and the answers are joined by the Chinese remainder
//! theorem.

/// The most features in a row.
pub(crate) const MOST_FEATURES: usize = 15;
const VALUE: usize = MOST_FEATURES;

/// Features, padded with zeros, and then the value.
type Row = [u16; MOST_FEATURES + 1];

/// Rows in echelon form modulo `MODULUS`, which is a power of `PRIME`.
#[derive(Debug, Clone, Default)]
struct Echelon<const PRIME: u16, const MODULUS: u16> {
    /// `rows[column]`, if there, starts at that column with a power of the prime.
    rows: [Option<Row>; MOST_FEATURES],
}

impl<const PRIME: u16, const MODULUS: u16> Echelon<PRIME, MODULUS> {
    /// Clears as many leading features as it can. Returns the column at which it had to stop, if any.
    fn reduce(&self, row: &mut Row) -> Option<usize> {
        for column in 0..MOST_FEATURES {
            if row[column] == 0 {
                continue;
            }
            let Some(pivot) =
                self.rows[column].as_ref().filter(|pivot| row[column].is_multiple_of(pivot[column]))
            else {
                return Some(column);
            };
            let factor = MODULUS - row[column] / pivot[column];
            for (entry, &other) in row.iter_mut().zip(pivot) {
                *entry = (*entry + factor * other) % MODULUS;
            }
        }
        None
    }

    fn forced(&self, features: &Row) -> Option<u16> {
        let mut row = features.map(|entry| entry % MODULUS);
        self.reduce(&mut row).is_none().then(|| (MODULUS - row[VALUE]) % MODULUS)
    }

    /// False if the row contradicts the earlier ones.
    fn learn(&mut self, row: &Row) -> bool {
        let mut pending = vec![row.map(|entry| entry % MODULUS)];
        while let Some(mut row) = pending.pop() {
            let Some(column) = self.reduce(&mut row) else {
                if row[VALUE] != 0 {
                    return false;
                }
                continue;
            };
            let mut power = 1;
            while row[column] % (power * PRIME) == 0 {
                power *= PRIME;
            }
            let inverse =
                (1..MODULUS).find(|factor| factor * (row[column] / power) % MODULUS == 1).unwrap_or(1);
            let row = row.map(|entry| entry * inverse % MODULUS);
            pending.extend(self.rows[column].replace(row));
            // The multiple that clears the leading entry may still say something of the later features.
            pending.push(row.map(|entry| entry * (MODULUS / power) % MODULUS));
        }
        true
    }
}

/// A linear rule modulo 1000 that is being fitted.
#[derive(Debug, Clone, Default)]
pub(crate) struct Regression {
    by_8: Echelon<2, 8>,
    by_125: Echelon<5, 125>,
}

fn row(features: &[u16], value: u16) -> Row {
    let mut row = Row::default();
    row[..features.len()].copy_from_slice(features);
    row[VALUE] = value;
    row
}

impl Regression {
    /// The value modulo 1000 that the rows so far force for these features, if they do.
    pub(crate) fn forced(&self, features: &[u16]) -> Option<u16> {
        let row = row(features, 0);
        let (by_8, by_125) = (self.by_8.forced(&row)?, self.by_125.forced(&row)?);
        Some(((625 * u32::from(by_8) + 376 * u32::from(by_125)) % 1000) as u16)
    }

    /// Adds a row. If no linear rule fits it and the earlier ones, those are forgotten.
    pub(crate) fn learn(&mut self, features: &[u16], value: u16) {
        let row = row(features, value);
        if !(self.by_8.learn(&row) && self.by_125.learn(&row)) {
            *self = Self::default();
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), ..Default::default() })]

        #[test]
        fn a_forced_value_is_right_and_a_known_row_is_forced(
            rule in prop::array::uniform4(0..1000u32),
            rows in prop::collection::vec(prop::array::uniform4((0..100u16, 1..=10u16)), 1..12),
        ) {
            let mut regression = Regression::default();
            for row in rows {
                let features = row.map(|(base, factor)| base * factor);
                let value = (features.iter().zip(rule).map(|(&f, c)| u32::from(f) * c).sum::<u32>() % 1000) as u16;
                prop_assert!(regression.forced(&features).is_none_or(|forced| forced == value));
                regression.learn(&features, value);
                prop_assert_eq!(regression.forced(&features), Some(value));
            }
        }
    }
}
