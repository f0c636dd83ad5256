//! Functions of the digits of n.

use super::Shelf;
use crate::arithmetic::{digit_sum, digits, reversed};

pub(super) fn stock(shelf: &mut Shelf) {
    for base in [10, 2, 3] {
        shelf.function(format!("the digit sum in base {base}"), |n| {
            digit_sum(n, base)
        });
        shelf.function(format!("n reversed in base {base}"), |n| reversed(n, base));
        shelf.function(format!("the number of digits in base {base}"), |n| {
            digits(n, base).count() as i64
        });
        shelf.function(format!("the number of zeros in base {base}"), |n| {
            digits(n, base).filter(|&digit| digit == 0).count() as i64
        });
        shelf.add(
            format!("the digits of 1, 2, 3, ... in base {base}"),
            (1..).flat_map(|n| digits(n, base).collect::<Vec<_>>().into_iter().rev()),
        );
    }
    shelf.function("the product of digits", |n| digits(n, 10).product());
    shelf.function("the sum of the squares of digits", |n| {
        digits(n, 10).map(|digit| digit * digit).sum()
    });
    shelf.function("the largest digit", |n| digits(n, 10).max().unwrap_or(0));
    shelf.function("the smallest digit", |n| digits(n, 10).min().unwrap_or(0));
    shelf.function("the digit sum of n²", |n| digit_sum(n * n, 10));
    shelf.function("the digit sum of n³", |n| digit_sum(n * n * n, 10));
    shelf.function("n times its digit sum", |n| n * digit_sum(n, 10));
    shelf.function("the Thue–Morse sequence", |n| {
        i64::from(n.count_ones() % 2)
    });
    shelf.function("Gould's sequence", |n| 1 << n.count_ones());
    shelf.function("the ruler sequence", |n| n.max(1).trailing_zeros().into());
    shelf.function("the Gray code", |n| n ^ n >> 1);
    shelf.function("the number of runs in binary", |n| {
        (n ^ n >> 1).count_ones().into()
    });
    shelf.function("the Rudin–Shapiro sequence", |n| {
        i64::from((n & n >> 1).count_ones() % 2)
    });
    shelf.function("the paperfolding sequence", |n| {
        (n + 1) >> (n + 1).trailing_zeros() >> 1 & 1
    });
    shelf.set("the palindromes", |n| n == reversed(n, 10));
    shelf.set("the Harshad numbers", |n| n % digit_sum(n, 10) == 0);
    shelf.set("the happy numbers", |n| {
        (0..8).fold(n, |n, _| digits(n, 10).map(|digit| digit * digit).sum()) == 1
    });

    let golden = (1.0 + 5f64.sqrt()) / 2.0;
    for (name, slope) in [
        ("the golden ratio", golden),
        ("√2", 2f64.sqrt()),
        ("√3", 3f64.sqrt()),
        ("pi", std::f64::consts::PI),
        ("e", std::f64::consts::E),
    ] {
        shelf.function(format!("n times {name}, rounded down"), |n| {
            (n as f64 * slope) as i64
        });
    }
    shelf.function("the Fibonacci word", |n| {
        2 + ((n + 1) as f64 * golden) as i64 - ((n + 2) as f64 * golden) as i64
    });
}
