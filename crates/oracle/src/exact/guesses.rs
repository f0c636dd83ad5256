//! Rules with nothing to fit. Where one has not held, it is still a way to guess the next term.

use super::rule::term_after;
use super::search::{Finding, Sample};
use crate::expression::{Expr, Operator, Terms};
use crate::integer::{Int, bits};

pub(super) static GUESSES: Terms = Terms::new(&[
    "a(n-1)",
    "a(n-1) + 1",
    "a(n-1) + 2",
    "a(n-1) - 1",
    "a(n-2)",
    "a(n-3)",
    "a(n-4)",
    "a(n-5)",
    "a(n-6)",
    "a(n-8)",
    "0",
    "1",
    "2",
    "n",
    "n - 1",
    "2*a(n-1) - a(n-2)",
    "a(n-1) + a(n-2) - a(n-3)",
    "a(n-1) + a(n-3) - a(n-4)",
    "a(n-1) + a(n-4) - a(n-5)",
    "a(n-1) + a(n-5) - a(n-6)",
    "a(n-1) + a(n-6) - a(n-7)",
    "2*a(n-1) - a(n-2) + 1",
    "2*a(n-2) - a(n-4)",
    "2*a(n-3) - a(n-6)",
    "2*a(n-4) - a(n-8)",
    "2*a(n-6) - a(n-12)",
    "3*a(n-1) - 3*a(n-2) + a(n-3)",
    "2*a(n-1) - 2*a(n-3) + a(n-4)",
    "a(n-1) + a(n-2)",
    "2*a(n-1)",
    "a(n//2)",
    "a((n+1)//2)",
    "2*a(n//2)",
    "a(n//2) + 1",
    "a(n//3)",
    "a(n//4)",
    "2*a(n//2) - a(n//4)",
    "a(n//2)^2//a(n//4)",
    "(2*a(n-1)^2 + a(n-2))//(2*a(n-2))",
    "(2*a(n-1)*a(n-2) + a(n-3))//(2*a(n-3))",
    "a(n - row(n) + 1)",
    "a(n - row(n))",
    "2*a(n - row(n) + 1) - a(n - 2*row(n) + 3)",
    "nextprime(a(n-1))",
    "nextprime(nextprime(a(n-1)))",
    "say(a(n-1))",
    "a(n-1)*a(n-2)",
    "a(n-1) + digitproduct(a(n-1))",
    "if a(n-1) % 2 == 0 { a(n-1)/2 } else { 3*a(n-1) + 1 }",
]);
const GUESS_BITS: f32 = 6.0;

/// One for each guess, which it is named by.
pub(super) fn all(sample: &Sample) -> impl Iterator<Item = Finding> {
    GUESSES
        .all()
        .iter()
        .zip(GUESSES.texts())
        .map(|(guess, text)| sample.finding(guess.clone(), GUESS_BITS, text, 0))
}

/// A straight line, rounded down: the one in the middle of those that fit.
pub(super) fn rounded_line(sample: &Sample) -> Option<Finding> {
    const SCALE: f64 = 10_000.0;
    const LARGEST_TERM: u64 = 1 << 32;
    let terms = sample.terms_under(LARGEST_TERM)?;
    let terms: Vec<f64> = terms.into_iter().map(|term| term as f64).collect();
    let (mut least, mut most) = (f64::MIN, f64::MAX);
    for later in 1..terms.len() {
        for earlier in 0..later {
            let (rise, run) = (terms[later] - terms[earlier], (later - earlier) as f64);
            (least, most) = (least.max((rise - 1.0) / run), most.min((rise + 1.0) / run));
        }
    }
    // Most such lines pass through 0 at n = 0.
    let through_zero = terms
        .iter()
        .zip(1..)
        .fold((least, most), |(least, most), (term, n)| {
            (
                least.max(term / f64::from(n)),
                most.min((term + 1.0) / f64::from(n)),
            )
        });
    let is_through_zero = through_zero.0 < through_zero.1;
    let (least, most) = if is_through_zero {
        through_zero
    } else {
        (least, most)
    };
    let slope = (least < most).then(|| (SCALE * (least + most) / 2.0).round())?;
    let gaps = terms
        .iter()
        .zip(1..)
        .map(|(term, n)| SCALE * term - slope * f64::from(n));
    let start =
        (gaps.clone().fold(f64::MIN, f64::max) + gaps.fold(f64::MAX, f64::min) + SCALE) / 2.0;
    let line = Expr::N
        .times((slope as i64).into())
        .plus(if is_through_zero { 0 } else { start as i64 });
    let precision = -((most - least) as f32).log2() * if is_through_zero { 1.0 } else { 1.7 };
    let cost = 8.0 + precision + bits(&((slope / SCALE) as i64).into());
    Some(sample.finding(
        line.join(Operator::Floor, Expr::number(SCALE as i64)),
        cost,
        "line",
        2,
    ))
}

/// A product divided by a whole number, and rounded down.
pub(super) fn rounded_products(sample: &Sample) -> Vec<Finding> {
    static PRODUCTS: Terms = Terms::new(&[
        "n^2",
        "(n - 1)^2",
        "n*(n - 1)",
        "n*(n + 1)",
        "(n - 1)*(n - 2)",
        "n^3",
        "(n - 1)^3",
        "n*(n - 1)*(n - 2)",
        "(n - 1)*(n - 2)*(n - 3)",
        "(n - 1)*(n - 2)*(n - 3)*(n - 4)",
        "2^n",
        "2^(n - 1)",
        "3^(n - 1)",
        "prime(n)",
    ]);
    const PRODUCT_BITS: f32 = 7.0;
    let (last, earlier) = sample.terms.split_last().expect("a sample has terms");
    let finding = |product: &Expr| {
        let divisor = Operator::Floor
            .of(&term_after(product, earlier, &[])?, last)
            .filter(|divisor| *divisor > Int::ONE)?;
        let cost = PRODUCT_BITS + bits(&divisor);
        let finding = sample.finding(
            product.clone().join(Operator::Floor, Expr::Number(divisor)),
            cost,
            "rounded",
            1,
        );
        (finding.seeds == 1).then_some(finding)
    };
    PRODUCTS.all().iter().filter_map(finding).collect()
}
