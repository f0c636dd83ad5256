//! Determinants, and linear equations modulo any number.

use crate::integer::Int;

/// Up to its sign, by Bareiss's elimination, in which every entry is a minor.
pub(super) fn determinant(square: &[Vec<i64>]) -> Int {
    let mut rows: Vec<Vec<Int>> = square
        .iter()
        .map(|row| row.iter().map(|&entry| entry.into()).collect())
        .collect();
    let mut previous = Int::ONE;
    for column in 0..square.len() {
        let Some(place) = rows.iter().position(|row| !row[column].is_zero()) else {
            return Int::ZERO;
        };
        let pivot = rows.swap_remove(place);
        for row in &mut rows {
            for later in column + 1..pivot.len() {
                row[later] =
                    (&row[later] * &pivot[column] - &row[column] * &pivot[later]) / &previous;
            }
        }
        previous = pivot[column].clone();
    }
    previous
}

/// Coefficients with which the rest of each row adds up to its last entry.
///
/// Each column is cleared by Euclid's algorithm, starting from a row that holds just the modulus. So
/// every pivot divides the modulus, and nothing needs an inverse.
pub(super) fn solve(rows: &[Vec<i64>], modulus: i64) -> Option<Vec<i64>> {
    let unknowns = rows[0].len() - 1;
    let mut rows: Vec<Vec<i64>> = rows
        .iter()
        .map(|row| row.iter().map(|entry| entry.rem_euclid(modulus)).collect())
        .collect();
    let mut pivots = vec![vec![0; unknowns + 1]; unknowns];
    for (column, pivot) in pivots.iter_mut().enumerate() {
        pivot[column] = modulus;
        for row in &mut rows {
            while row[column] != 0 {
                let times = pivot[column] / row[column];
                pivot.iter_mut().zip(&*row).for_each(|(entry, other)| {
                    *entry = (*entry - times * other).rem_euclid(modulus)
                });
                std::mem::swap(pivot, row);
            }
        }
    }
    if rows.iter().any(|row| row[unknowns] != 0) {
        return None;
    }
    let mut coefficients = vec![0; unknowns];
    for (column, pivot) in pivots.iter().enumerate().rev() {
        let later: i64 = pivot
            .iter()
            .zip(&coefficients)
            .map(|(entry, coefficient)| entry * coefficient)
            .sum();
        coefficients[column] = (pivot[unknowns] - later).rem_euclid(modulus) / pivot[column];
    }
    Some(coefficients)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn it_solves_just_what_trying_everything_does(modulus in 2..25i64, rows in prop::collection::vec(prop::collection::vec(-30..30i64, 3), 1..4)) {
            let fits = |x: i64, y: i64| rows.iter().all(|row| (row[0] * x + row[1] * y - row[2]) % modulus == 0);
            match solve(&rows, modulus) {
                Some(found) => prop_assert!(fits(found[0], found[1])),
                None => prop_assert!(!(0..modulus * modulus).any(|both| fits(both / modulus, both % modulus))),
            }
        }
    }
}
