//! Rhai, cut down to expressions in whole numbers, with our own operators and functions.

use std::cell::RefCell;
use std::rc::Rc;

use adivina_messages::{Message, msg};
use adivina_oracle::{Function, Number};
use rhai::{Dynamic, Engine, EvalAltResult, Position};

use crate::notation::OPERATORS;

const DEEPEST: usize = 64;
const MOST_STEPS: u64 = 10_000;

pub(crate) type Arithmetic = Result<i64, Box<EvalAltResult>>;
type Operation = fn(i64, i64) -> Option<i64>;

/// An engine with no library, and with arithmetic that holds no surprises.
pub(crate) fn engine(terms: &Rc<RefCell<Vec<Number>>>) -> Engine {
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
    register_arithmetic(&mut engine);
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

/// Every operation fails where its value is undefined or too large.
fn register_arithmetic(engine: &mut Engine) {
    let operations: [(&str, Operation); 17] = [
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
        ("bitand", |one, other| Some(one & other)),
        ("gcd", gcd),
        ("binomial", Function::binomial),
    ];
    for (name, operation) in operations {
        engine.register_fn(name, move |one: i64, other: i64| {
            defined(operation(one, other))
        });
    }
    engine.register_fn("-", |value: i64| defined(value.checked_neg()));
    for &function in Function::ALL {
        engine.register_fn(function.name(), move |value: i64| {
            defined(function.of_small(value))
        });
    }
    engine.register_fn("!", |holds: bool| !holds);
    engine.register_fn("powmod", |base: i64, exponent: i64, modulus: i64| {
        defined(power_mod(base, exponent, modulus))
    });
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

/// One of our own functions has no value.
fn failed(message: Message) -> Box<EvalAltResult> {
    EvalAltResult::ErrorRuntime(Dynamic::from(message), Position::NONE).into()
}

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
