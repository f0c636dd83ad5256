//! Any text is a formula or a problem, and a formula gives a term or a problem.
#![no_main]

use adivina_formula::Formula;
use adivina_oracle::Number;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut formula) = Formula::new(text, "f") else {
        return;
    };
    for _ in 0..4 {
        formula.push(formula.next_term().unwrap_or(Number::wrapping(0)));
    }
});
