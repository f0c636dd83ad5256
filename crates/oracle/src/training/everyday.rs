//! The series of puzzles and aptitude tests, which the OEIS has too few of.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::Integer;
use crate::exact::Rule;
use crate::expression::Expr;
use crate::integer::Int;

/// Each with how many terms it needs to start. In them c and d are small numbers, s is 2 or 3 or 4,
/// and o is 0 or 1 or 2.
const FAMILIES: [(&str, usize); 42] = [
    ("a(n-1) + c", 1),
    ("a(n-1) + c*d", 1),
    ("a(n-1) - c", 1),
    ("s*a(n-1)", 1),
    ("c*a(n-1)", 1),
    ("-1*s*a(n-1)", 1),
    ("s*a(n-1) + c", 1),
    ("s*a(n-1) - o", 1),
    ("a(n-1) + n + o - 1", 1),
    ("a(n-1) + s*n + c - 6", 1),
    ("a(n-1) - n - o", 1),
    ("a(n-1) + s^(n - 2)", 1),
    ("a(n-1) + (n - 1)^2", 1),
    ("a(n-1) + prime(n - 1)", 1),
    ("(n + o - 1)*a(n-1)", 1),
    ("(n - 1)*a(n-1) + o", 1),
    ("(n + o)^2", 0),
    ("(n + c)^2", 0),
    ("n^2 + c - 5", 0),
    ("(2*n - 1 + o)^2", 0),
    ("(n + o)^3", 0),
    ("n^3 + o - 1", 0),
    ("(n + o)*(n + o + 1)/2", 0),
    ("(n + o)*(n + o + 1)", 0),
    ("s^n + o - 1", 0),
    ("n^n", 0),
    ("(-1)^(n + o)*(c*n + o)", 0),
    ("(-1)^(n + o)*n^2", 0),
    ("prime(n + o)", 0),
    ("prime(n + c)", 0),
    ("prime(n)^2", 0),
    ("fibonacci(n + o)", 0),
    ("factorial(n + o - 1)", 0),
    ("catalan(n - 1 + o)", 0),
    ("a(n-1) + a(n-2)", 2),
    ("a(n-1) + a(n-2) + a(n-3)", 3),
    ("a(n-1)*a(n-2)", 2),
    ("a(n-2)", 2),
    ("if n % 2 == 0 { a(n-1) + c } else { a(n-1) - d }", 1),
    ("if n % 2 == o % 2 { s*a(n-1) } else { a(n-1) + c - 4 }", 1),
    ("if n % 2 == 0 { a(n-2) + c } else { a(n-2) - d + 5 }", 2),
    ("if n % 2 == o % 2 { 2*a(n-2) } else { a(n-2) + c }", 2),
];

/// `length` terms of one. A family whose terms grow too large gives none.
pub fn everyday_series(length: usize, rng: &mut impl Rng) -> Option<Vec<Integer>> {
    let (text, seeds) = *FAMILIES.choose(rng)?;
    let choices = [('c', 1..=9), ('d', 1..=9), ('s', 2..=4), ('o', 0..=2)];
    let expression = choices
        .into_iter()
        .fold(Expr::parse(text), |expression, (name, range)| {
            expression.with(name, &Expr::number(rng.random_range::<i64, _>(range)))
        });
    let largest: i64 = *[3, 3, 10, 30, 100].choose(rng)?;
    let start: Vec<Int> = (0..seeds)
        .map(|_| rng.random_range(1..=largest).into())
        .collect();
    let terms = Rule::Formula {
        expression,
        seeds,
        listing: None,
    }
    .extend(&start, length)?;
    Some(terms.into_iter().map(Integer).collect())
}
