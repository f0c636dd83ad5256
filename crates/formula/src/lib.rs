//! Formulas such as `2*a(n-1) - a(n-2)`, which serve as oracles and write sequences.
//!
//! This crate is internal to `adivina` and promises no stable API.

mod notation;

use std::cell::RefCell;
use std::rc::Rc;

use adivina_messages::{Message, msg};
use adivina_oracle::Number;
use adivina_text::Problem;
use rhai::{AST, Dynamic, Engine, EvalAltResult, Position, Scope};

use crate::notation::Translation;

const LONGEST: usize = 2000;
const DEEPEST: usize = 64;
const MOST_STEPS: u64 = 10_000;
/// Our own operators. In Rhai a comparison has precedence 130, a sum 150, a product 180 and a power
/// 190. So `3n + 7 mod 997` and `-n^2` mean what they do on paper, and `//` and the shifts what
/// they do in Python.
const OPERATORS: [(&str, u8); 5] = [
    ("shl", 135),
    ("shr", 135),
    ("mod", 140),
    ("div", 180),
    ("times", 185),
];

type Arithmetic = Result<i64, Box<EvalAltResult>>;

/// A formula for term n of a sequence, with the terms so far.
pub struct Formula {
    engine: Engine,
    tree: AST,
    terms: Rc<RefCell<Vec<Number>>>,
    text: String,
    file: String,
    translation: Translation,
}

impl Formula {
    /// Parses `text`, which errors will say is in `file`.
    pub fn new(text: &str, file: &str) -> Result<Self, Problem> {
        if text.len() > LONGEST || text.contains('\0') {
            return Err(Problem::new(msg!(formula_plain_text, longest = LONGEST))
                .in_file(file)
                .help(msg!(send_program_instead)));
        }
        let terms = Rc::default();
        let mut formula = Self {
            engine: engine(&terms),
            tree: AST::empty(),
            terms,
            text: text.into(),
            file: file.into(),
            translation: Translation::of(text),
        };
        let mut scope = Scope::new();
        scope.push("n", 0i64);
        let compiled = formula
            .engine
            .compile_expression_with_scope(&scope, &formula.translation.text);
        formula.tree = compiled.map_err(|error| {
            formula
                .problem(error.position(), misunderstood(error.err_type()))
                .help(help())
        })?;
        // Unknown functions and results that are not numbers show only when it runs.
        match formula.evaluate(2).map_err(|error| *error) {
            Err(
                error @ (EvalAltResult::ErrorFunctionNotFound(..)
                | EvalAltResult::ErrorMismatchOutputType(..)),
            ) => Err(formula.failure(error)),
            _ => Ok(formula),
        }
    }

    /// Adds a term to the sequence.
    pub fn push(&mut self, term: Number) {
        self.terms.borrow_mut().push(term);
    }

    /// The term after those pushed, wrapped into 1 to 1000.
    pub fn next_term(&self) -> Result<Number, Problem> {
        let n = self.terms.borrow().len() as i64 + 1;
        self.evaluate(n).map(Number::wrapping).map_err(|error| {
            let problem = self.failure(*error);
            Problem {
                message: msg!(formula_fails_at, n, problem = problem.message),
                ..problem
            }
        })
    }

    fn evaluate(&self, n: i64) -> Arithmetic {
        let mut scope = Scope::new();
        scope.push("n", n);
        self.engine.eval_ast_with_scope(&mut scope, &self.tree)
    }

    fn failure(&self, mut error: EvalAltResult) -> Problem {
        let position = error.take_position();
        let (message, help) = match error {
            EvalAltResult::ErrorRuntime(reason, _) => (
                reason.try_cast_result().unwrap_or_else(misunderstood),
                msg!(change_formula_first),
            ),
            EvalAltResult::ErrorMismatchOutputType(..) => (msg!(formula_does_not), help()),
            other => (misunderstood(other), help()),
        };
        self.problem(position, message).help(help)
    }

    fn problem(&self, position: Position, message: Message) -> Problem {
        let offset = self
            .translation
            .origin(position.position().unwrap_or(1) - 1);
        Problem::new(message)
            .in_file(&self.file)
            .at_offset(&self.text, offset..offset + 1)
    }
}

fn help() -> Message {
    msg!(use_whole_numbers)
}

fn misunderstood(error: impl ToString) -> Message {
    msg!(formula_misunderstood, english = error.to_string())
}

/// One of our own functions has no value.
fn failed(message: Message) -> Box<EvalAltResult> {
    EvalAltResult::ErrorRuntime(Dynamic::from(message), Position::NONE).into()
}

/// An engine with no library, and with arithmetic that holds no surprises.
fn engine(terms: &Rc<RefCell<Vec<Number>>>) -> Engine {
    let mut engine = Engine::new_raw();
    engine
        .set_max_expr_depths(DEEPEST)
        .set_max_operations(MOST_STEPS)
        .set_max_string_size(1);
    engine
        .set_strict_variables(true)
        .set_fast_operators(false)
        .set_optimization_level(rhai::OptimizationLevel::None);
    for (word, precedence) in OPERATORS {
        engine
            .register_custom_operator(word, precedence)
            .expect("our words are no keywords");
    }
    refuse_chained_comparisons(&mut engine);

    let operations: [(&str, Operation); 15] = [
        ("times", i64::checked_mul),
        ("div", floor_division),
        ("shl", |value, bits| value.checked_mul(power_of_two(bits)?)),
        ("shr", |value, bits| {
            floor_division(value, power_of_two(bits)?)
        }),
        ("+", i64::checked_add),
        ("-", i64::checked_sub),
        ("*", i64::checked_mul),
        ("/", i64::checked_div_euclid),
        ("%", i64::checked_rem_euclid),
        ("mod", i64::checked_rem_euclid),
        ("**", |base, exponent| {
            base.checked_pow(exponent.try_into().ok()?)
        }),
        ("min", |one, other| Some(one.min(other))),
        ("max", |one, other| Some(one.max(other))),
        ("xor", |one, other| Some(one ^ other)),
        ("gcd", gcd),
    ];
    for (name, operation) in operations {
        engine.register_fn(name, move |one: i64, other: i64| {
            defined(operation(one, other))
        });
    }
    engine.register_fn("-", |value: i64| defined(value.checked_neg()));
    engine.register_fn("abs", |value: i64| defined(value.checked_abs()));
    engine.register_fn("isqrt", |value: i64| defined(value.checked_isqrt()));
    engine.register_fn("!", |holds: bool| !holds);
    engine.register_fn("powmod", |base: i64, exponent: i64, modulus: i64| {
        defined(power_mod(base, exponent, modulus))
    });
    let terms = terms.clone();
    engine.register_fn("a", move |index: i64| -> Arithmetic {
        let term = terms
            .borrow()
            .get(index.max(1) as usize - 1)
            .map(|term| term.get().into());
        term.ok_or_else(|| failed(msg!(not_known_yet, index = index.max(1))))
    });
    engine
}

/// Rhai would take `1 < n < 5` for false, since it compares a truth with a number.
fn refuse_chained_comparisons(engine: &mut Engine) {
    let refusal =
        || -> Result<bool, Box<EvalAltResult>> { Err(failed(msg!(compares_comparison_number))) };
    for comparison in ["<", "<=", ">", ">=", "==", "!="] {
        engine.register_fn(comparison, move |_: bool, _: i64| refusal());
        engine.register_fn(comparison, move |_: i64, _: bool| refusal());
    }
}

fn floor_division(dividend: i64, divisor: i64) -> Option<i64> {
    let is_rounded_up = divisor < 0 && dividend.checked_rem(divisor)? != 0;
    Some(dividend.checked_div_euclid(divisor)? - i64::from(is_rounded_up))
}

fn power_of_two(exponent: i64) -> Option<i64> {
    2i64.checked_pow(exponent.try_into().ok()?)
}

type Operation = fn(i64, i64) -> Option<i64>;

fn defined(result: Option<i64>) -> Arithmetic {
    result.ok_or_else(|| failed(msg!(no_value_divides)))
}

fn gcd(one: i64, other: i64) -> Option<i64> {
    if other == 0 {
        one.checked_abs()
    } else {
        gcd(other, one.checked_rem(other)?)
    }
}

fn power_mod(base: i64, exponent: i64, modulus: i64) -> Option<i64> {
    let multiply = |one: i64, other: i64| {
        (i128::from(one) * i128::from(other))
            .checked_rem_euclid(modulus.into())?
            .try_into()
            .ok()
    };
    match exponent {
        ..0 => None,
        0 => multiply(1, 1),
        _ => multiply(
            power_mod(multiply(base, base)?, exponent / 2, modulus)?,
            if exponent % 2 == 1 { base } else { 1 },
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The third term, after 10 and 4.
    fn third(text: &str) -> Result<u16, String> {
        let mut formula = Formula::new(text, "f").map_err(|problem| problem.to_string())?;
        formula.push(Number::wrapping(10));
        formula.push(Number::wrapping(4));
        formula
            .next_term()
            .map(Number::get)
            .map_err(|problem| problem.to_string())
    }

    #[test]
    fn formulas_mean_what_they_do_on_paper() {
        let cases = [
            ("2*a(n-1) - a(n-2)", 998),
            ("# a comment\r\na(n) = 3a(n-1) + 7\n  mod 5", 4),
            ("2^n^2", 512),
            ("-n^2 + 20", 11),
            ("n² · 2", 18),
            ("(0 - 7) % 5", 3),
            ("-7 % 5", 3),
            ("12 / -n", 996),
            ("n*(n+1)//2", 6),
            ("--n^2", 9),
            ("7 // -2 + 10", 6),
            ("-7 // 2 + 10", 6),
            ("36 / -n^2 + 10", 6),
            ("5 - -n * -2 + 2", 1),
            ("1 << n + 1", 16),
            ("64 >> n - 1", 16),
            ("2¹⁰ + n²", 33),
            ("a(n-5)", 10),
            ("if n % 2 == 1 { powmod(2, 100, 1000) } else { 0 }", 376),
            ("gcd(a(1), a(2)) - 2", 1000),
        ];
        for (text, expected) in cases {
            assert_eq!(third(text), Ok(expected), "{text}");
        }
    }

    #[test]
    fn mistakes_are_named_where_they_are() {
        let cases = [
            ("2^2 + m", "f:1:7"),
            ("n +\n sin(n)", "f:2:2"),
            ("n > 1", "whole number"),
            ("", "whole number"),
            ("1 / (n - 3)", "at n = 3"),
            ("a(n)", "a(3) is not known"),
            ("9^99", "18 digits"),
            ("loop {}", "f:1:"),
            ("1.5", "f:1:"),
            ("n // twice", "f:1:6"),
            ("if 1 < n < 5 { 1 } else { 2 }", "1 < n && n < 5"),
        ];
        for (text, expected) in cases {
            assert!(
                third(text).unwrap_err().contains(expected),
                "{text}: {:?}",
                third(text)
            );
        }
        assert!(third(&format!("{}1{}", "(".repeat(900), ")".repeat(900))).is_err());
    }
}
