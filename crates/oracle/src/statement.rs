//! What an expert says of its rule.

use crate::expression::Expr;
use crate::modulus::MODULUS;

#[derive(Debug, Clone)]
pub(crate) struct Statement {
    /// In English. The program translates each phrase, by `rules.ftl`.
    pub(crate) words: String,
    /// Term n modulo 1000, from n and the numbers before it. It is checked before it is told.
    pub(crate) formula: Option<Expr>,
    /// How many turns ago the rule last missed, where the expert's record does not show that.
    pub(crate) unbroken: usize,
}

impl Statement {
    pub(crate) fn words(words: impl Into<String>) -> Self {
        Self {
            words: words.into(),
            formula: None,
            unbroken: usize::MAX,
        }
    }

    pub(crate) fn formula(formula: Expr) -> Self {
        Self::words(equation(&formula)).with_formula(formula)
    }

    pub(crate) fn with_formula(self, formula: Expr) -> Self {
        Self {
            formula: Some(formula),
            ..self
        }
    }

    /// Its words within others, to which no formula belongs.
    pub(crate) fn within(self, reword: impl FnOnce(String) -> String) -> Self {
        Self {
            words: reword(self.words),
            formula: None,
            ..self
        }
    }
}

pub(crate) fn equation(formula: &Expr) -> String {
    format!("a(n) = {formula} mod {MODULUS}")
}
