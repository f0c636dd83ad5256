//! Where the terms of a sequence go in a picture. Places are percentages, from the top left.

use adivina_oracle::Integer;

/// Terms that span more powers of ten are drawn by their logarithms.
const MOST_LINEAR_DIGITS: f64 = 3.5;
const MARGIN: f64 = 5.0;
/// A float holds this many digits.
const LEADING_DIGITS: usize = 15;

pub(super) struct Plot {
    pub(super) points: Vec<Point>,
    pub(super) is_logarithmic: bool,
    pub(super) least: Integer,
    pub(super) most: Integer,
}

pub(super) struct Point {
    pub(super) term: Integer,
    pub(super) x: f64,
    pub(super) y: f64,
    pub(super) is_given: bool,
}

impl Plot {
    /// `given` is not empty.
    pub(super) fn of(given: &[Integer], next: &[Integer]) -> Self {
        let terms = [given, next].concat();
        let sizes = || terms.iter().map(|term| logarithm(term).abs());
        let span = sizes().fold(0.0, f64::max) - sizes().fold(f64::MAX, f64::min);
        let as_they_are: Option<Vec<f64>> = terms
            .iter()
            .map(|term| Some(term.to_i128()? as f64))
            .collect();
        let linear = as_they_are.filter(|_| span <= MOST_LINEAR_DIGITS);
        let is_logarithmic = linear.is_none();
        let heights = linear.unwrap_or_else(|| terms.iter().map(logarithm).collect());
        let low = heights.iter().copied().fold(f64::MAX, f64::min);
        let high = heights.iter().copied().fold(f64::MIN, f64::max);
        let point = |(place, term): (usize, &Integer)| Point {
            term: term.clone(),
            x: percent(place as f64, terms.len() as f64 - 1.0),
            y: percent(high - heights[place], high - low),
            is_given: place < given.len(),
        };
        Self {
            points: terms.iter().enumerate().map(point).collect(),
            is_logarithmic,
            least: terms.iter().min().expect("there are terms").clone(),
            most: terms.iter().max().expect("there are terms").clone(),
        }
    }
}

fn percent(part: f64, whole: f64) -> f64 {
    let share = if whole > 0.0 { part / whole } else { 0.5 };
    MARGIN + share * (100.0 - 2.0 * MARGIN)
}

/// log10(1 + |term|), with the term's sign.
fn logarithm(term: &Integer) -> f64 {
    let text = term.to_string();
    let digits = text.trim_start_matches('-');
    let (leading, rest) = digits.split_at(digits.len().min(LEADING_DIGITS));
    let size = (1.0 + leading.parse::<f64>().expect("they are digits")).log10() + rest.len() as f64;
    if text.starts_with('-') { -size } else { size }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heights(terms: &[&str]) -> (bool, Vec<i64>) {
        let plot = Plot::of(
            &terms
                .iter()
                .map(|term| term.parse().unwrap())
                .collect::<Vec<_>>(),
            &[],
        );
        (
            plot.is_logarithmic,
            plot.points
                .iter()
                .map(|point| point.y.round() as i64)
                .collect(),
        )
    }

    #[test]
    fn terms_of_any_size_fill_the_picture() {
        assert_eq!(heights(&["-1", "0", "1"]), (false, vec![95, 50, 5]));
        assert_eq!(heights(&["7", "7"]), (false, vec![50, 50]));
        assert_eq!(
            heights(&["0", &"9".repeat(300), &"9".repeat(600)]),
            (true, vec![95, 50, 5])
        );
    }
}
