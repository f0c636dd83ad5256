//! The decimal digits of constants, summed from series in fixed point.

use super::Shelf;

const LIMB: i64 = 1_000_000_000;
/// A limb for the whole part, and enough after it for a thousand groups of three digits.
const LIMBS: usize = 340;

pub(super) fn stock(shelf: &mut Shelf) {
    let arctangent = |x: i64| move |k: i64| (1 - 2 * k, (2 * k + 1) * x * x);
    // The series of (1 − 1/x) to the power −1/2.
    let inverse_root = |x: i64| move |k: i64| (2 * k - 1, 2 * k * x);
    let constants = [
        (
            "pi",
            vec![
                series((16, 5), arctangent(5)),
                series((-4, 239), arctangent(239)),
            ],
        ),
        ("e", vec![series((1, 1), |k| (1, k))]),
        ("√2", vec![series((140, 99), inverse_root(9801))]),
        (
            "the golden ratio",
            vec![
                series((1, 2), |_| (0, 1)),
                series((180, 161), inverse_root(25_921)),
            ],
        ),
        ("√3", vec![series((168, 97), inverse_root(9409))]),
    ];
    for (name, parts) in constants {
        let digits = digits(&parts);
        shelf.add(format!("the digits of {name}"), digits.iter().copied());
        for (size, skipped) in [(2, 0), (2, 1), (3, 0), (3, 1)] {
            let groups = digits[skipped..]
                .chunks_exact(size)
                .map(|group| group.iter().fold(0, |number, digit| 10 * number + digit));
            shelf.add(
                format!(
                    "the {} of {name} in groups of {size}",
                    ["digits", "decimals"][skipped]
                ),
                groups,
            );
        }
    }
}

/// The sum of a series, from its first term and each later term's ratio to the last. Limbs are not
/// carried.
fn series(first: (i64, i64), ratio: impl Fn(i64) -> (i64, i64)) -> Vec<i64> {
    let (mut sum, mut term) = (vec![0; LIMBS], vec![0; LIMBS]);
    term[0] = 1;
    let mut start = 0;
    for (above, below) in [first].into_iter().chain((1..).map(ratio)) {
        let mut remainder = 0;
        for (limb, total) in term[start..].iter_mut().zip(&mut sum[start..]) {
            let dividend = remainder * LIMB + *limb * above;
            (*limb, remainder) = (dividend / below, dividend % below);
            *total += *limb;
        }
        match term[start..].iter().position(|&limb| limb != 0) {
            Some(zeros) => start += zeros,
            None => break,
        }
    }
    sum
}

fn digits(parts: &[Vec<i64>]) -> Vec<i64> {
    let mut limbs: Vec<i64> = (0..LIMBS)
        .map(|limb| parts.iter().map(|part| part[limb]).sum())
        .collect();
    for limb in (1..LIMBS).rev() {
        limbs[limb - 1] += limbs[limb].div_euclid(LIMB);
        limbs[limb] = limbs[limb].rem_euclid(LIMB);
    }
    // The last limbs carry the errors of rounding.
    let decimals = limbs[1..LIMBS - 2]
        .iter()
        .flat_map(|limb| (0..9).rev().map(move |place| limb / 10i64.pow(place) % 10));
    [limbs[0]].into_iter().chain(decimals).collect()
}
