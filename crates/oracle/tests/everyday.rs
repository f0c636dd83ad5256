//! Short series get the answer that a person would give, in a person's words.

use adivina_oracle::{Integer, next_terms};

/// What is asked, what comes next, and some words of the rule.
const SERIES: [(&str, &str, &str); 31] = [
    ("1 2 3", "4 5", "add 1"),
    ("1 2 3 4 5 6", "7 8", "add 1"),
    ("3 3 3 3", "3 3", "every term is 3"),
    ("30 31 32 33", "34 35", "a(n) = n + 29"),
    ("1000000 100000 10000 1000", "100 10", "divide by 10"),
    ("4096 1024 256 64 16", "4 1", "divide by 4"),
    ("1 1 2 3 5 7 11 15 22", "30 42", "the partition numbers"),
    ("2 4 6 8 10", "12 14", "add 2"),
    ("100 93 86 79 72", "65 58", "subtract 7"),
    ("5 5 5 5 5 5", "5 5", "5"),
    ("3 6 12 24 48", "96 192", "multiply by 2"),
    ("1 -3 9 -27 81", "-243 729", "-3"),
    ("1 4 9 16 25", "36 49", "squares"),
    ("1 8 27 64 125", "216 343", "cubes"),
    ("1 3 6 10 15", "21 28", "triangular"),
    ("1 2 4 7 11 16", "22 29", "add 1, 2, 3"),
    ("10 9 7 4 0", "-5 -11", "subtract 1, 2, 3"),
    ("1 1 2 3 5 8", "13 21", "Fibonacci"),
    ("3 4 7 11 18 29", "47 76", "sum of the two"),
    ("2 3 5 7 11 13", "17 19", "primes"),
    ("1 2 6 24 120 720", "5040 40320", "factorials"),
    ("1 3 7 15 31", "63 127", "2"),
    ("2 6 12 20 30", "42 56", "each number times the next"),
    ("1 10 2 20 3 30 4 40", "5 50", "n"),
    ("1 2 3 1 2 3 1 2", "3 1", "repeats"),
    ("3 6 5 10 9 18 17", "34 33", "2"),
    ("1 11 21 1211 111221", "312211 13112221", "reads out"),
    ("1 11 111 1111 11111", "111111 1111111", "10"),
    ("1 1 2 5 14 42", "132 429", "Catalan"),
    ("-1 2 -3 4 -5", "6 -7", "(-1)^n"),
    ("1 4 27 256 3125", "46656 823543", "n^n"),
];

fn integers(text: &str) -> Vec<Integer> {
    text.split_whitespace()
        .map(|term| term.parse().unwrap())
        .collect()
}

#[test]
fn everyday_series_get_a_persons_answer() {
    let mut wrong = Vec::new();
    for (given, next, words) in SERIES {
        let found = next_terms(&integers(given), 2);
        if found.next != integers(next)
            || !found.rule.as_ref().is_some_and(|rule| rule.contains(words))
        {
            wrong.push((given, found));
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn too_few_terms_or_lawless_ones_get_only_a_guess() {
    for (given, next) in [("", ""), ("7", "7 7"), ("7 10", "13 16")] {
        let found = next_terms(&integers(given), 2);
        assert_eq!((found.next, found.rule), (integers(next), None));
    }
    let found = next_terms(&integers("5 17 3 99 12 48 831 7 260"), 3);
    assert_eq!(
        (found.next.len(), found.rule, found.formula),
        (3, None, None)
    );
}

#[test]
fn a_long_run_is_believed_and_one_late_exception_is_seen() {
    let mut terms = vec![Integer::from(1); 200];
    assert!(next_terms(&terms, 1).rule.is_some());
    terms[199] = 58.into();
    assert_eq!(next_terms(&terms, 1).rule, None);
}

#[test]
fn the_least_integer_of_64_bits_is_a_term_like_any_other() {
    let terms = [0, i64::MIN, 0, i64::MIN].map(Integer::from);
    assert_eq!(next_terms(&terms, 2).next.len(), 2);
}

#[test]
fn a_formula_is_not_borrowed_from_a_rule_that_agrees_only_for_a_while() {
    let found = next_terms(&integers("1 2 3 4 5 6 7 8 9 1 0 1 1 1 2"), 5);
    assert!(found.rule.is_some_and(|rule| rule.contains("digits")));
    assert_eq!(found.formula, None);
}

#[test]
fn only_the_given_sequence_is_called_a() {
    let found = next_terms(&integers("9 49 256 1225 5476 23409"), 1);
    let rule = found.rule.unwrap();
    assert!(rule.contains("b(n) =") && !rule.contains("a(n)"), "{rule}");
}
