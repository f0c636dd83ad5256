//! Reads the formulas that are written in this crate, so that a term is given once, as it is printed.

use std::sync::OnceLock;

use super::operator::Spelling;
use super::{Expr, Function, Operator};
use crate::integer::Int;

/// Some formulas, which are read when they are first used.
pub(crate) struct Terms {
    texts: &'static [&'static str],
    read: OnceLock<Vec<Expr>>,
}

impl Terms {
    pub(crate) const fn new(texts: &'static [&'static str]) -> Self {
        Self {
            texts,
            read: OnceLock::new(),
        }
    }

    pub(crate) fn texts(&self) -> &'static [&'static str] {
        self.texts
    }

    pub(crate) fn first(&self, count: usize) -> &[Expr] {
        &self.all()[..count]
    }

    pub(crate) fn all(&self) -> &[Expr] {
        self.read
            .get_or_init(|| self.texts.iter().map(|text| Expr::parse(text)).collect())
    }
}

struct Parser<'t>(&'t str);

impl Expr {
    /// Only our own texts are read, so a mistake is a panic. Every product needs its `*`.
    pub(crate) fn parse(text: &str) -> Self {
        let mut parser = Parser(text);
        let expression = parser.expression(0);
        assert!(parser.0.trim().is_empty(), "{text}");
        expression
    }
}

impl Parser<'_> {
    fn skip(&mut self, token: &str) -> bool {
        let Some(rest) = self.0.trim_start().strip_prefix(token) else {
            return false;
        };
        self.0 = rest;
        true
    }

    fn require(&mut self, token: &str) {
        assert!(self.skip(token), "{token} before {}", self.0);
    }

    /// With only the operators that bind more tightly than `precedence`.
    fn expression(&mut self, precedence: u8) -> Expr {
        let mut left = self.atom();
        while let Some((operator, own)) = self.infix(precedence) {
            left = left.join(operator, self.expression(own));
        }
        left
    }

    fn infix(&mut self, precedence: u8) -> Option<(Operator, u8)> {
        Operator::ALL
            .into_iter()
            .find_map(|operator| match operator.spelling() {
                Spelling::Infix(sign, own) if own > precedence && self.skip(sign.trim()) => {
                    Some((operator, own))
                }
                _ => None,
            })
    }

    fn atom(&mut self) -> Expr {
        if self.skip("(") {
            return self.enclosed(")");
        }
        if self.skip("if ") {
            let (condition, then) = (self.enclosed("{"), self.enclosed("}"));
            self.require("else {");
            return Expr::If(Box::new([condition, then, self.enclosed("}")]));
        }
        let sign = if self.skip("-") { -1 } else { 1 };
        let text = self.0.trim_start();
        let (word, rest) = text.split_at(
            text.find(|letter: char| !letter.is_ascii_alphanumeric())
                .unwrap_or(text.len()),
        );
        self.0 = rest;
        match word.parse::<Int>() {
            Ok(number) => Expr::Number(number * sign),
            Err(_) => self.named(word).times(sign.into()),
        }
    }

    fn enclosed(&mut self, end: &str) -> Expr {
        let inner = self.expression(0);
        self.require(end);
        inner
    }

    fn named(&mut self, name: &str) -> Expr {
        let letter = name.chars().next().expect("a name or a number");
        if !self.skip("(") {
            return Expr::Variable(letter);
        }
        let mut arguments = vec![self.expression(0)];
        while self.skip(",") {
            arguments.push(self.expression(0));
        }
        self.require(")");
        if name.len() == 1 {
            return Expr::Lookup(letter, arguments);
        }
        let first = arguments.remove(0);
        if let Some(&function) = Function::ALL
            .iter()
            .find(|function| function.name() == name)
        {
            return first.call(function);
        }
        let is_it = |operator: &Operator| matches!(operator.spelling(), Spelling::Named(own) if own == name);
        let operator = Operator::ALL
            .into_iter()
            .find(is_it)
            .expect("a known function");
        first.join(operator, arguments.remove(0))
    }
}
