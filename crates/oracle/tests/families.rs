//! Families that only one expert can follow.

use adivina_oracle::{Model, Number};

#[track_caller]
fn assert_found(terms: impl IntoIterator<Item = i64>, most_misses: usize) {
    let sequence: Vec<Number> = terms.into_iter().map(Number::wrapping).collect();
    let misses = sequence.len() - 1 - Model::Champion.hits(&sequence);
    assert!(misses <= most_misses, "{misses} misses");
}

#[test]
fn a_generator_with_a_large_modulus() {
    for (factor, step, modulus) in [(75, 74, 65_537), (421, 17, 4096), (1234, 567, 9973)] {
        let states =
            std::iter::successors(Some(42), |state| Some((state * factor + step) % modulus));
        assert_found(states.take(200).map(|state| state % 1000 + 1), 20);
    }
}

#[test]
fn the_central_delannoy_numbers_whose_recurrence_divides() {
    let mut terms: Vec<i128> = vec![1, 3];
    for n in 2..45 {
        terms.push(((6 * n - 3) * terms[terms.len() - 1] - (n - 1) * terms[terms.len() - 2]) / n);
    }
    assert_found(terms.into_iter().map(|term| (term % 1000) as i64), 12);
}

#[test]
fn partitions_into_parts_that_three_does_not_divide() {
    let mut ways = [[1].as_slice(), &[0; 199]].concat();
    for part in (1..200).filter(|part| part % 3 != 0) {
        (part..200).for_each(|total| ways[total] = (ways[total] + ways[total - part]) % 1000);
    }
    assert_found(ways, 15);
}

#[test]
fn the_primes_that_leave_7_modulo_53() {
    let is_prime = |n: &i64| (2..=n.isqrt()).all(|divisor| n % divisor != 0);
    assert_found((60..).step_by(53).filter(is_prime).take(80), 15);
}

#[test]
fn the_rand_of_glibc() {
    let mut states: Vec<u32> = (1..=31u32)
        .map(|n| n.pow(3).wrapping_mul(2_654_435_761))
        .collect();
    for n in 31..1310 {
        states.push(states[n - 3].wrapping_add(states[n - 31]));
    }
    assert_found(
        states[310..]
            .iter()
            .map(|&state| i64::from(state >> 1) % 1000 + 1),
        600,
    );
}

#[test]
fn a_rounded_wave() {
    let wave = |n: i32| 500.0 + 371.0 * (0.0731 * f64::from(n) + 1.1).sin();
    assert_found((0..600).map(|n| wave(n).round() as i64), 100);
}

#[test]
fn a_path_of_collatz_whose_thousands_are_hidden() {
    let step = |&term: &i64| {
        (term > 1).then(|| {
            if term % 2 == 0 {
                term / 2
            } else {
                3 * term + 1
            }
        })
    };
    assert_found(std::iter::successors(Some(871), step), 25);
}
