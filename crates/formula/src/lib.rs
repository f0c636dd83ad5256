//! Formulas such as `2*a(n-1) - a(n-2)`, which serve as oracles and write sequences.
//!
//! This crate is internal to `adivina` and promises no stable API.

mod engine;
mod notation;

use std::cell::RefCell;
use std::rc::Rc;

use adivina_messages::{Message, msg};
use adivina_oracle::Number;
use adivina_text::Problem;
use rhai::{AST, Engine, EvalAltResult, Position, Scope};

use crate::engine::{Arithmetic, engine};
use crate::notation::Translation;

/// Of a formula, in bytes.
const LONGEST: usize = 2000;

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
            ("if -n^2 < 0 { 1 } else { 2 }", 1),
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
