//! What the first numbers were before they were wrapped, for as long as that can be told.

use crate::history::signed;
use crate::integer::{Int, small};
use crate::modulus::MODULUS;

/// A sequence that starts further from 0 is no textbook's.
const LARGEST_START: i64 = 60;
/// While terms are expected to be smaller than this, they are taken as they come.
const PLAINLY_SMALL: f64 = 800.0;
/// A number above this, after a term under [`FAR_BELOW`], is a negative one.
const NEARLY_ZERO: i64 = 900;
const FAR_BELOW: i64 = 300;
/// An estimate that may err by more cannot tell which thousand a term is in.
const LARGEST_ERROR: f64 = 400.0;
const LARGEST_ESTIMATE: f64 = 1e14;
const LOOKED_BACK: usize = 5;

/// Ways to estimate a term from the four before it, the newest first.
const ESTIMATES: [fn(&[f64]) -> f64; 7] = [
    |a| a[0],
    |a| 2.0 * a[0] - a[1],
    |a| 3.0 * (a[0] - a[1]) + a[2],
    |a| 4.0 * (a[0] + a[2]) - 6.0 * a[1] - a[3],
    |a| a[0] * a[0] / a[1],
    |a| a[0] * (2.0 * a[0] / a[1] - a[1] / a[2]),
    |a| a[1] * a[1] / a[3],
];

/// The term after `known` that has this residue.
pub(super) fn unwrap(residue: u16, known: &[Int]) -> Option<Int> {
    let value = i64::from(residue);
    if known.is_empty() {
        return Some(signed(value))
            .filter(|first| first.abs() <= LARGEST_START)
            .map(Int::from);
    }
    let mut latest: Vec<i64> = known
        .iter()
        .rev()
        .take(LOOKED_BACK)
        .map(small)
        .collect::<Option<_>>()?;
    latest.resize(LOOKED_BACK, 0);
    let (estimate, error) = estimate(&latest.iter().map(|&term| term as f64).collect::<Vec<_>>());
    if estimate.abs() < PLAINLY_SMALL && latest[0].abs() < MODULUS {
        return Some(plainly(value, &latest).into());
    }
    let near = estimate as i64;
    (error < LARGEST_ERROR && estimate.abs() < LARGEST_ESTIMATE)
        .then(|| (near + signed(value - near)).into())
}

/// By the way that did best for the last term; with how far off it may be.
fn estimate(latest: &[f64]) -> (f64, f64) {
    let tried = ESTIMATES
        .iter()
        .map(|estimate| (estimate(latest), (estimate(&latest[1..]) - latest[0]).abs()));
    let usable = tried.filter(|(estimate, error)| estimate.is_finite() && error.is_finite());
    let (estimate, error) = usable
        .min_by(|one, other| one.1.total_cmp(&other.1))
        .expect("the first is finite");
    (estimate, error * (estimate / latest[0]).abs().max(1.0))
}

fn plainly(value: i64, latest: &[i64]) -> i64 {
    let is_rising = latest.is_sorted_by(|newer, older| newer > older);
    if latest.iter().any(|&term| term < 0)
        || (value > NEARLY_ZERO && latest[0] < FAR_BELOW && !is_rising)
    {
        signed(value)
    } else if is_rising && latest[0] > FAR_BELOW / 2 && value < latest[0] {
        value + MODULUS
    } else {
        value
    }
}
