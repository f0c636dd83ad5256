//! A field like an amateur club's: the five programs that people write in an evening.

use std::collections::HashMap;

use adivina_oracle::{Model, Number};

use crate::god::OraclePoints;

const BUILTINS: [Model; 3] = [Model::Last, Model::Frequent, Model::Stride];

/// Each member's points on `numbers`.
pub(crate) fn points(numbers: &[Number]) -> Vec<OraclePoints> {
    let builtin = BUILTINS.map(|model| (model.name(), model.hits(numbers)));
    let own = [
        ("follower", hits(numbers, follower())),
        ("parabola", hits(numbers, parabola())),
    ];
    builtin
        .into_iter()
        .chain(own)
        .map(|(name, points)| OraclePoints {
            name: name.into(),
            points,
        })
        .collect()
}

fn hits(numbers: &[Number], mut predict_after: impl FnMut(Number) -> Number) -> usize {
    numbers
        .windows(2)
        .filter(|pair| predict_after(pair[0]) == pair[1])
        .count()
}

/// Whatever followed this number the last time.
fn follower() -> impl FnMut(Number) -> Number {
    let (mut followers, mut previous) = (HashMap::new(), None);
    move |latest| {
        followers.insert(previous.replace(latest), latest);
        followers.get(&Some(latest)).copied().unwrap_or(latest)
    }
}

/// The latest second difference again.
fn parabola() -> impl FnMut(Number) -> Number {
    let mut earlier = None;
    move |latest| {
        let latest = i64::from(latest.get());
        let [before, before_that] = earlier.unwrap_or([latest; 2]);
        earlier = Some([latest, before]);
        Number::wrapping(3 * latest - 3 * before + before_that)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_our_own_two_learns_its_kind_of_sequence() {
        let squares: Vec<Number> = (1..=100).map(|n| Number::wrapping(n * n + 5)).collect();
        assert_eq!(hits(&squares, parabola()), 97);
        let cycle: Vec<Number> = (0..100)
            .map(|n| Number::wrapping([4, 90, 17][n % 3]))
            .collect();
        assert_eq!(hits(&cycle, follower()), 96);
    }
}
