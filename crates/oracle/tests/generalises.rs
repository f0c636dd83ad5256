//! Families that are in no corpus and that `compose` does not make, so the mixer never saw them.

use adivina_oracle::{Model, Number};

/// The champion's hits on 1000 terms, each from its index and the terms before it.
fn hits(mut term: impl FnMut(i64, &[i64]) -> i64) -> usize {
    let mut terms = Vec::new();
    for n in 0..1000 {
        terms.push(Number::wrapping(term(n, &terms)).get().into());
    }
    Model::Champion.hits(&terms.into_iter().map(Number::wrapping).collect::<Vec<_>>())
}

fn back(terms: &[i64], lag: usize) -> i64 {
    terms
        .len()
        .checked_sub(lag)
        .map_or(lag as i64 * 37, |index| terms[index])
}

#[test]
fn the_champion_finds_rules_of_kinds_that_it_was_not_trained_on() {
    let families = [
        (
            "fizz buzz",
            hits(|n, _| {
                [n + 1, 333, 555, 999][usize::from(n % 3 == 2) + 2 * usize::from(n % 5 == 4)]
            }),
        ),
        (
            "a multiplication table",
            hits(|n, _| (n / 12 + 1) * (n % 12 + 1)),
        ),
        (
            "Josephus",
            hits(|n, _| 2 * (n + 1 - (1 << (n + 1).ilog2())) + 1),
        ),
        (
            "a lift that waits at each floor",
            hits(|n, _| 100 + 7 * ((n / 3) % 16 - 8).abs()),
        ),
        ("a lagged generator", hits(|_, a| back(a, 7) + back(a, 10))),
        ("squares modulo 613", hits(|n, _| (n * n + 5 * n) % 613 + 1)),
        (
            "wages, paid on five days of seven",
            hits(|n, a| back(a, 1) + if n % 7 < 5 { 83 } else { -120 }),
        ),
        (
            "a slope of 2.719",
            hits(|n, _| (n as f64 * 2.719) as i64 + 40),
        ),
        (
            "rows that count down",
            hits(|n, a| {
                if n == 0 || back(a, 1) == 1 {
                    (2.0 * (n + 1) as f64).sqrt().round() as i64
                } else {
                    back(a, 1) - 1
                }
            }),
        ),
        (
            "base 3 read as base 10",
            hits(|n, _| {
                (0..7)
                    .map(|place| n / 3i64.pow(place) % 3 * 10i64.pow(place))
                    .sum()
            }),
        ),
    ];
    println!(
        "{families:?}: {:.1}%",
        families.iter().map(|family| family.1).sum::<usize>() as f64 / 99.9
    );
    assert!(
        families.iter().all(|&(_, hits)| hits >= 850),
        "{families:?}"
    );
}
