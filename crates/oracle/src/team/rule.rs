//! What tells one of a team's rules from another, and how it is said.

use std::hash::{Hash, Hasher};

use crate::expression::Expr;
use crate::history::signed;
use crate::regression::Regression;
use crate::statement::{Statement, equation};

/// Rules that differ only in `case` learn apart, but lend one another credit.
#[derive(Clone, Copy)]
pub(crate) struct Rule {
    /// What it says, with `{}` for the parameter. For a fit, that is when its equation holds; and
    /// nothing if it always does.
    words: &'static str,
    /// A fit's terms call it `m`.
    pub(crate) parameter: usize,
    /// What a fit adds up. They give both its features and its equation.
    pub(super) terms: &'static [Expr],
    numbering: Numbering,
    pub(crate) case: usize,
    /// The formula whose value is the case, if there is one.
    choice: Option<&'static str>,
    /// For its expert's own use.
    pub(crate) variant: usize,
}

/// The values that n takes at the first term, at the second, and so on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Numbering {
    pub(crate) first: i64,
    pub(crate) step: i64,
}

pub(crate) fn rule(words: &'static str, parameter: usize) -> Rule {
    Rule {
        words,
        parameter,
        terms: &[],
        numbering: Numbering::from(1),
        case: 0,
        choice: None,
        variant: 0,
    }
}

impl Numbering {
    pub(crate) const fn from(first: i64) -> Self {
        Self { first, step: 1 }
    }

    /// `formula` with n counted from 1.
    fn usual(self, formula: &Expr) -> Option<Expr> {
        let shift = self.first - 1;
        let moved = |part| match part {
            Expr::Lookup('a', places) => Expr::Lookup('a', vec![places[0].clone().plus(-shift)]),
            other => other,
        };
        (self.step == 1).then(|| formula.with('n', &Expr::N.plus(shift)).map(&moved))
    }
}

impl Rule {
    /// A fit that holds for every term.
    pub(crate) fn always() -> Self {
        rule("", 0)
    }

    pub(crate) fn case(self, case: usize) -> Self {
        Self { case, ..self }
    }

    /// For a fit whose cases are the values of `choice`, so that all of them make one formula.
    pub(crate) fn chosen_by(self, choice: &'static str, case: i64) -> Self {
        Self {
            choice: Some(choice),
            case: case as usize,
            ..self
        }
    }

    pub(crate) fn numbered(self, numbering: Numbering) -> Self {
        Self { numbering, ..self }
    }

    pub(crate) fn variant(self, variant: usize) -> Self {
        Self { variant, ..self }
    }

    /// The right side of a fit's equation.
    pub(super) fn sum(&self, regression: &Regression) -> Expr {
        let coefficients = regression
            .coefficients()
            .map(|value| signed(value.into()).into());
        Expr::sum(coefficients.zip(self.terms.iter().map(|term| self.filled_in(term))))
    }

    /// What is true of its present case; and of every term, if `sums` by case make a formula.
    pub(super) fn statements(&self, sums: Vec<(i64, Expr)>) -> Vec<Statement> {
        let own = sums
            .iter()
            .find(|(case, _)| *case == self.case as i64)
            .map(|(_, sum)| sum.clone());
        let whole = match self.choice {
            Some(choice) => Expr::by_cases(&self.filled_in(&Expr::parse(choice)), sums),
            None => own.clone().filter(|_| self.words.is_empty()),
        };
        let formula = whole
            .and_then(|whole| self.numbering.usual(&whole))
            .map(Statement::formula);
        formula
            .into_iter()
            .chain([Statement::words(self.in_words(own.as_ref()))])
            .collect()
    }

    fn in_words(&self, sum: Option<&Expr>) -> String {
        let said = self.words.replace("{}", &self.parameter.to_string());
        let said = match sum.map(equation) {
            Some(equation) if said.is_empty() => equation,
            Some(equation) => format!("{said}, {equation}"),
            None => said,
        };
        match self.numbering {
            Numbering { first: 1, step: 1 } => said,
            Numbering { first, step } => format!(
                "with n = {first}, {}, {} and so on: {said}",
                first + step,
                first + 2 * step
            ),
        }
    }

    fn filled_in(&self, formula: &Expr) -> Expr {
        formula.with('m', &Expr::number(self.parameter))
    }

    /// Terms are told apart by where they are, which is quicker than by what they say.
    fn identity(&self) -> impl Eq + Hash + use<> {
        (
            self.terms.as_ptr(),
            self.terms.len(),
            self.parameter,
            self.case,
            self.variant,
            self.numbering.first,
            self.numbering.step,
        )
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity() && self.words == other.words
    }
}

impl Eq for Rule {}

impl Hash for Rule {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.identity(), self.words.len()).hash(hasher);
    }
}
