//! Exact linear regression modulo 1000, one row at a time.
//!
//! Each row is some features and the value that came with them. When new features are a linear
//! combination of past rows, any linear rule that fits the past forces the value. Integers modulo
//! 1000 are not a field, so the work is done modulo 8 and modulo 125, where a row can always be
//! cleared by one whose leading entry has no more factors of the prime (the Howell form), and the
//! answers are joined by the Chinese remainder theorem.

use crate::history::residue;

/// The coprime factors of the modulus.
pub(crate) const RINGS: [u16; 2] = [8, 125];

/// A rule that has held earns the right to some exceptions: a hit adds one, and a miss costs this
/// much.
const COST_OF_A_MISS: u8 = 4;
const FULL_HEALTH: u8 = 12;
/// Many sequences start with a few exceptions. So among its first rows, a contradicted rule is
/// fitted again to the latest ones; later that would cost more time than it gains, and the rule
/// just starts again.
const EARLY_ROWS: usize = 48;
/// Rows are padded to a multiple of this, so that they are worked on a vector at a time.
const PADDING: usize = 8;

/// Rows in echelon form modulo `MODULUS`, which is a power of `PRIME`. A row's last entry is its
/// value.
#[derive(Debug, Clone)]
struct Echelon<const PRIME: u16, const MODULUS: u16> {
    /// Row i starts at column i with a power of the prime, or is all zeros.
    rows: Vec<u16>,
    /// The solution that uses the earliest features that it can.
    coefficients: Vec<u16>,
    /// The latest features, less what the rows account for.
    rest: Vec<u16>,
    prediction: u16,
    /// The column at which the latest features leave the span of the rows, if they do.
    new_column: Option<usize>,
    health: u8,
    /// How often it has started again since its early rows.
    restarts: usize,
    /// The rows as they came, until there are too many to be early.
    early: Option<Vec<u16>>,
}

impl<const PRIME: u16, const MODULUS: u16> Echelon<PRIME, MODULUS> {
    fn new(features: usize) -> Self {
        let width = (features + 1).next_multiple_of(PADDING);
        Self {
            rows: vec![0; features * width],
            coefficients: vec![0; features],
            rest: vec![0; width],
            prediction: 0,
            new_column: None,
            health: 0,
            restarts: 0,
            early: Some(Vec::new()),
        }
    }

    /// Clears as many leading features of `rest` as it can, and returns the column at which it had
    /// to stop.
    fn reduce(&mut self) -> Option<usize> {
        for (column, pivot) in self.rows.chunks_exact(self.rest.len()).enumerate() {
            let factor = match (self.rest[column], pivot[column]) {
                (0, _) => continue,
                (entry, 1) => entry,
                (entry, leading) if leading != 0 && entry % leading == 0 => entry / leading,
                _ => return Some(column),
            };
            let (rest, pivot) = (
                self.rest.as_chunks_mut::<PADDING>().0,
                pivot.as_chunks::<PADDING>().0,
            );
            for (rest, pivot) in rest.iter_mut().zip(pivot).skip(column / PADDING) {
                *rest = std::array::from_fn(|index| {
                    (rest[index] + (MODULUS - factor) * pivot[index]) % MODULUS
                });
            }
        }
        None
    }

    fn predict(&mut self, features: &[u16]) -> u16 {
        self.rest.fill(0);
        let mut sum = 0;
        for ((rest, &feature), &coefficient) in
            self.rest.iter_mut().zip(features).zip(&self.coefficients)
        {
            *rest = feature % MODULUS;
            sum += u32::from(*rest * coefficient);
        }
        self.early
            .take_if(|early| early.len() >= EARLY_ROWS * self.rest.len());
        if let Some(early) = &mut self.early {
            early.extend_from_slice(&self.rest);
        }
        self.prediction = (sum % u32::from(MODULUS)) as u16;
        self.new_column = self.reduce();
        self.prediction
    }

    /// Takes the value that came with the features of the last prediction.
    fn learn(&mut self, value: u16) {
        let value = value % MODULUS;
        if let Some(last) = self.early.as_mut().and_then(|early| early.last_mut()) {
            *last = value;
        }
        if self.new_column.is_none() {
            match self.health.checked_sub(COST_OF_A_MISS) {
                _ if value == self.prediction => self.health = FULL_HEALTH.min(self.health + 1),
                Some(left) => self.health = left,
                None => self.start_again(),
            }
            return;
        }
        let width = self.rest.len();
        self.rest[width - 1] = (self.rest[width - 1] + value) % MODULUS;
        if self.absorb() {
            self.solve()
        } else {
            self.start_again()
        }
    }

    /// Adds `rest` to the rows. False if it contradicts them.
    fn absorb(&mut self) -> bool {
        let width = self.rest.len();
        let mut pending = Vec::new();
        loop {
            match self.reduce() {
                Some(column) => self.insert(column, &mut pending),
                None if self.rest[width - 1] != 0 => return false,
                None => {}
            }
            let Some(start) = pending.len().checked_sub(width) else {
                return true;
            };
            self.rest.copy_from_slice(&pending[start..]);
            pending.truncate(start);
        }
    }

    /// Makes `rest` the row of `column`, and adds the rows that this displaces or implies to
    /// `pending`.
    fn insert(&mut self, column: usize, pending: &mut Vec<u16>) {
        let mut power = 1;
        while self.rest[column].is_multiple_of(power * PRIME) {
            power *= PRIME;
        }
        let inverse = Self::INVERSES[usize::from(self.rest[column] / power)];
        let row = &mut self.rows[column * self.rest.len()..][..self.rest.len()];
        if row[column] != 0 {
            pending.extend_from_slice(row);
        }
        for (entry, &rest) in row.iter_mut().zip(&self.rest) {
            *entry = rest * inverse % MODULUS;
        }
        if power > 1 {
            // The multiple that clears the leading entry may still say something of the later
            // features.
            pending.extend(row.iter().map(|entry| entry * (MODULUS / power) % MODULUS));
        }
    }

    /// Of each residue that has one. It is long enough for the larger ring.
    const INVERSES: [u16; 125] = {
        let mut inverses = [0; 125];
        let mut pair = 0;
        while pair < MODULUS * MODULUS {
            let (one, other) = (pair / MODULUS, pair % MODULUS);
            if one * other % MODULUS == 1 {
                inverses[one as usize] = other;
            }
            pair += 1;
        }
        inverses
    };

    fn solve(&mut self) {
        for (column, row) in self.rows.chunks_exact(self.rest.len()).enumerate().rev() {
            self.coefficients[column] = 0;
            if row[column] == 0 {
                continue;
            }
            let later: u32 = row
                .iter()
                .zip(&self.coefficients)
                .map(|(&entry, &coefficient)| u32::from(entry * coefficient))
                .sum();
            let rest =
                (row[row.len() - 1] + MODULUS - (later % u32::from(MODULUS)) as u16) % MODULUS;
            self.coefficients[column] = rest / row[column];
        }
    }

    fn start_again(&mut self) {
        self.rows.fill(0);
        self.coefficients.fill(0);
        self.health = 0;
        let Some(early) = self.early.take() else {
            self.restarts += 1;
            return;
        };
        // A row that contradicts the others may displace some before that shows.
        let mut sound = self.rows.clone();
        for row in early.rchunks(self.rest.len()) {
            self.rest.copy_from_slice(row);
            if !self.absorb() {
                self.rows = sound;
                break;
            }
            sound.copy_from_slice(&self.rows);
        }
        self.solve();
        self.early = Some(early);
    }
}

/// A linear rule modulo 1000 that is being fitted. When it is contradicted too often it starts
/// again.
#[derive(Debug, Clone)]
pub(crate) struct Regression {
    by_8: Echelon<2, 8>,
    by_125: Echelon<5, 125>,
}

/// The number modulo 1000 with these remainders.
pub(crate) fn join(by_8: u16, by_125: u16) -> u16 {
    /// Each is 1 in its own ring, and 0 in the other.
    const UNITS: [i64; 2] = [625, 376];
    residue(UNITS[0] * i64::from(by_8) + UNITS[1] * i64::from(by_125))
}

impl Regression {
    pub(crate) fn new(features: usize) -> Self {
        Self {
            by_8: Echelon::new(features),
            by_125: Echelon::new(features),
        }
    }

    /// The value modulo 1000 by the simplest rule that fits, and whether every rule that fits
    /// agrees.
    pub(crate) fn predict(&mut self, features: &[u16]) -> (u16, bool) {
        let value = join(self.by_8.predict(features), self.by_125.predict(features));
        (
            value,
            self.by_8.new_column.is_none() && self.by_125.new_column.is_none(),
        )
    }

    /// Takes the value that came with the features of the last prediction.
    pub(crate) fn learn(&mut self, value: u16) {
        self.by_8.learn(value);
        self.by_125.learn(value);
    }

    /// How many features it has.
    pub(crate) fn len(&self) -> usize {
        self.by_8.coefficients.len()
    }

    /// How often it has been contradicted beyond repair, since its first rows.
    pub(crate) fn restarts(&self) -> usize {
        self.by_125.restarts
    }

    pub(crate) fn coefficients(&self) -> impl Iterator<Item = u16> {
        self.by_8
            .coefficients
            .iter()
            .zip(&self.by_125.coefficients)
            .map(|(&by_8, &by_125)| join(by_8, by_125))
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
        fn a_forced_value_is_right_and_every_known_row_is_forced(
            rule in prop::array::uniform9(0..1000u32),
            rows in prop::collection::vec(prop::array::uniform9((0..100u16, 1..=10u16)), 1..16),
        ) {
            let rows: Vec<[u16; 9]> = rows.iter().map(|row| row.map(|(base, factor)| base * factor)).collect();
            let value = |row: &[u16; 9]| (row.iter().zip(rule).map(|(&f, c)| u32::from(f) * c).sum::<u32>() % 1000) as u16;
            let mut regression = Regression::new(9);
            for row in &rows {
                let (predicted, is_forced) = regression.predict(row);
                prop_assert!(!is_forced || predicted == value(row));
                regression.learn(value(row));
            }
            for row in &rows {
                prop_assert_eq!(regression.predict(row), (value(row), true));
            }
        }
    }

    #[test]
    fn an_exception_at_the_start_is_dropped_at_once() {
        let mut regression = Regression::new(2);
        for (latest, next) in [(1, 4), (4, 9), (9, 19)] {
            regression.predict(&[1, latest]);
            regression.learn(next);
        }
        assert_eq!(regression.predict(&[1, 19]), (39, true));
    }
}
