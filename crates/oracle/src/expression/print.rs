//! A formula as text, with no more brackets than it needs.

use std::fmt;

use super::operator::Spelling;
use super::{Expr, Operator};
use crate::integer::Int;
use crate::modulus::MODULUS;

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(value) => write!(f, "{value}"),
            Self::Variable(name) => write!(f, "{name}"),
            Self::Lookup(name, places) => {
                let places: Vec<String> = places
                    .iter()
                    .map(|place| place.to_string().replace(" - ", "-").replace(" + ", "+"))
                    .collect();
                write!(f, "{name}({})", places.join(","))
            }
            Self::Call(function, argument) => write!(f, "{}({argument})", function.name()),
            Self::If(parts) => write!(
                f,
                "if {} {{ {} }} else {{ {} }}",
                parts[0], parts[1], parts[2]
            ),
            Self::Binary(operator, sides) => binary(f, *operator, &sides[0], &sides[1]),
        }
    }
}

fn binary(
    f: &mut fmt::Formatter<'_>,
    operator: Operator,
    left: &Expr,
    right: &Expr,
) -> fmt::Result {
    let (sign, precedence) = match operator.spelling() {
        Spelling::Named(name) if operator == Operator::WrappedPower => {
            return write!(f, "{name}({left}, {right}, {MODULUS})");
        }
        Spelling::Named(name) => return write!(f, "{name}({left}, {right})"),
        Spelling::Infix(sign, precedence) => (sign, precedence),
    };
    let is_power = operator == Operator::Power;
    let is_bare_left = left.precedence() >= precedence + u8::from(is_power)
        && !(is_power && left.starts_with_minus());
    let is_bare_right = (right.precedence() > precedence
        || (operator == Operator::Multiply && right.is_plain_product()))
        && !right.starts_with_minus();
    let bracketed = |side: &Expr, is_bare: bool| {
        if is_bare {
            side.to_string()
        } else {
            format!("({side})")
        }
    };
    let right = bracketed(right, is_bare_right);
    match left {
        Expr::Number(factor) if operator == Operator::Multiply && *factor == Int::NEG_ONE => {
            write!(f, "-{right}")
        }
        // As on paper: 3n, but 3*2^n and 3*prime(n).
        Expr::Number(factor) if operator == Operator::Multiply && starts_with_a_letter(&right) => {
            write!(f, "{factor}{right}")
        }
        _ => write!(f, "{}{sign}{right}", bracketed(left, is_bare_left)),
    }
}

fn starts_with_a_letter(text: &str) -> bool {
    text.find(|letter: char| !letter.is_ascii_alphabetic())
        .unwrap_or(text.len())
        == 1
}

impl Expr {
    fn precedence(&self) -> u8 {
        match self {
            Self::If(_) => 0,
            Self::Binary(operator, _) => match operator.spelling() {
                Spelling::Infix(_, precedence) => precedence,
                Spelling::Named(_) => u8::MAX,
            },
            _ => u8::MAX,
        }
    }

    fn starts_with_minus(&self) -> bool {
        match self {
            Self::Number(value) => *value < Int::ZERO,
            Self::Binary(_, sides) => {
                (Operator::OF_A_SUM..Operator::OF_A_POWER).contains(&self.precedence())
                    && sides[0].starts_with_minus()
            }
            _ => false,
        }
    }

    /// Whether it may follow a `*` with no brackets. `2*(n//3)` may not.
    fn is_plain_product(&self) -> bool {
        match self {
            Self::Binary(Operator::Multiply, sides) => {
                sides[0].precedence() > Operator::OF_A_PRODUCT || sides[0].is_plain_product()
            }
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_stand_just_where_they_are_needed() {
        for text in [
            "3*(n//2)",
            "n - (n - 1)",
            "(-1)^n*n",
            "(n^2 + n)/2",
            "3*2^(n - 1)",
            "a(n-1) % 7*(-2)",
            "-n^2 + gcd(n, 6)",
            "(if n > 2 { 1 } else { n }) + 1",
        ] {
            assert_eq!(
                Expr::parse(&text.replace("-n^2", "-1*n^2")).to_string(),
                text
            );
        }
        assert_eq!(
            Expr::parse("2*(n*a(n-1)) + 1").plus(-4).to_string(),
            "2n*a(n-1) - 3"
        );
    }
}
