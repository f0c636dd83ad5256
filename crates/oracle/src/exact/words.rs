//! A rule in English. The program translates each phrase, so one that changes here must change in
//! `rules.ftl` too.

use std::cmp::Ordering;

use super::listing::{Listing, Test};
use super::multiplicative::at_powers_of_two;
use super::rule::{Rule, lag_of, strand};
use super::transform::Transform;
use super::triangle::edge_of;
use crate::catalogue::CATALOGUE;
use crate::expression::{Expr, Function, Operator};
use crate::integer::{Int, wrapped};
use crate::statement::Statement;

/// A plain phrase is used only if it holds for so many terms beyond those given.
const CHECKED_AHEAD: usize = 20;
const LONGEST_CYCLE: usize = 12;
const SHOWN_STEPS: usize = 4;
/// The formulas that people know by a name.
const NAMED: [(&str, &str); 11] = [
    ("n^2", "the squares"),
    ("n^3", "the cubes"),
    ("n^4", "the fourth powers"),
    ("n*(n + 1)/2", "the triangular numbers"),
    ("n*(n + 1)", "each number times the next"),
    ("n^n", "each number to its own power"),
    ("2^n - 1", "one less than each power of 2"),
    ("prime(n)^2", "the squares of the primes"),
    ("catalan(n - 1)", "the Catalan numbers"),
    ("partitions(n - 1)", "the partition numbers"),
    ("row(n)", "each number as many times as it says"),
];
/// The rules that people say in words.
const SAID: [(&str, &str); 9] = [
    (
        "a(n-1) + a(n-2)",
        "each term is the sum of the two before it",
    ),
    (
        "a(n-1) + a(n-2) + a(n-3)",
        "each term is the sum of the three before it",
    ),
    (
        "a(n-1)*a(n-2)",
        "each term is the product of the two before it",
    ),
    ("a(n-1)^2", "each term is the square of the one before it"),
    ("nextprime(a(n-1))", "each term is the next prime"),
    (
        "a(n-1) + digitsum(a(n-1))",
        "add to each term the sum of its digits",
    ),
    (
        "say(a(n-1))",
        "each term reads out the runs of digits of the one before it",
    ),
    (
        "if a(n-1) % 2 == 0 { a(n-1)/2 } else { 3*a(n-1) + 1 }",
        "halve an even term, and triple an odd one and add 1",
    ),
    ("a(n-1)//2", "halve each time, rounding down"),
];

impl Rule {
    /// `given` must be terms that it gives.
    pub(crate) fn words(&self, given: &[Int]) -> String {
        let formula = self
            .expression()
            .map(|expression| format!("a(n) = {expression}"));
        match (self.plain_words(given), formula) {
            (Some(phrase), Some(formula)) if matches!(self, Self::Formula { seeds: 0, .. }) => {
                format!("{phrase}: {formula}")
            }
            (Some(phrase), _) => phrase,
            (None, _) => self.own_words(given),
        }
    }

    /// For a sequence that is made from the user's, and so must not be called `a`.
    fn words_within(&self, given: &[Int]) -> String {
        let words = self
            .plain_words(given)
            .unwrap_or_else(|| self.own_words(given));
        // Each is a phrase of its own, which is translated with its `a`.
        let is_fixed = words.contains("S(m)") || words.contains("multiplicative");
        if is_fixed {
            return words;
        }
        words
            .split_inclusive(|letter: char| !letter.is_alphabetic())
            .map(|piece| if piece == "a(" { "b(" } else { piece })
            .collect()
    }

    /// For the numbers of the game. `terms` are those that the words must be true of.
    pub(crate) fn wrapped_words(&self, given: &[Int], terms: &[Int]) -> Statement {
        let words = self.words(given);
        let is_in_range = terms.iter().all(|term| *term == wrapped(term).get().into());
        Statement::words(if is_in_range {
            words
        } else {
            format!("{words}, before it is wrapped into 1 to 1000")
        })
    }

    /// What a person would say of it, if it is simple.
    pub(crate) fn plain_words(&self, given: &[Int]) -> Option<String> {
        let terms = self
            .extend(given, given.len() + CHECKED_AHEAD)
            .or_else(|| self.extend(given, given.len() + 1));
        plain_phrase(&terms?)
    }

    fn own_words(&self, given: &[Int]) -> String {
        match self {
            Self::Formula {
                expression,
                seeds,
                listing,
            } => of_formula(expression, *seeds, listing.as_ref(), given),
            Self::Steps(steps) => {
                let steps = steps
                    .iter()
                    .map(|(operator, number)| of_step(*operator, number));
                format!(
                    "{}, in turn",
                    steps
                        .reduce(|first, second| format!("{first}, and then {second}"))
                        .unwrap_or_default()
                )
            }
            Self::Through(transform, inner) => {
                let image = transform.apply(given).unwrap_or_default();
                format!(
                    "{} go like this: {}",
                    of_transform(*transform),
                    inner.words_within(&image)
                )
            }
            Self::Woven(strands) => {
                let period = strands.len();
                let each = strands
                    .iter()
                    .enumerate()
                    .map(|(first, rule)| rule.words_within(&strand(given, first, period)));
                format!(
                    "{period} sequences take turns: {}",
                    each.reduce(|first, second| format!("{first}; and {second}"))
                        .unwrap_or_default()
                )
            }
            Self::Triangle(triangle) => {
                let mut words = format!(
                    "a triangle read by rows, counting r and k from 0: T(r,k) = {}",
                    triangle.inner
                );
                for (edge, name) in ["its first column", "its diagonal"].into_iter().enumerate() {
                    if let Some(rule) = &triangle.edges[edge] {
                        words = format!(
                            "{words}; and on {name}, {}",
                            rule.words(&edge_of(given, edge))
                        );
                    }
                }
                words
            }
            Self::Multiplicative(rule) => format!(
                "it is multiplicative, with a(n) = {} where n = p^e is odd, and at 1, 2, 4, 8 it goes like this: {}",
                rule.of_odd_powers,
                rule.of_twos.words(&at_powers_of_two(given))
            ),
        }
    }
}

/// What a person would say of `terms`, if it is simple.
fn plain_phrase(terms: &[Int]) -> Option<String> {
    if let Some(value) = constant(terms) {
        return Some(format!("every term is {value}"));
    }
    let steps = Transform::Differences(1).apply(terms)?;
    let ratios = Transform::Ratios(1).apply(terms).unwrap_or_default();
    let each_time = |operator, numbers| {
        Some(format!(
            "{} each time",
            of_step(operator, constant(numbers)?)
        ))
    };
    each_time(Operator::Add, &steps)
        .or_else(|| each_time(Operator::Multiply, &ratios))
        .or_else(|| well_known(terms).map(str::to_owned))
        .or_else(|| dividing(terms))
        .or_else(|| cycle(terms))
        .or_else(|| and_so_on("multiply by", &ratios))
        .or_else(|| changing_steps(&steps))
}

fn constant(terms: &[Int]) -> Option<&Int> {
    terms
        .first()
        .filter(|first| terms.iter().all(|term| term == *first))
}

fn well_known(terms: &[Int]) -> Option<&'static str> {
    let holds = |expression: &Expr, from: usize| {
        let own = Rule::formula(expression.clone(), from).extend(terms, terms.len());
        own.is_some_and(|own| own == terms)
    };
    let parsed = |(text, words): (&str, &'static str)| (Expr::parse(text), words);
    let of_functions = Function::ALL
        .iter()
        .filter_map(|function| Some((Expr::N.call(*function), function.words()?)));
    let mut named = NAMED.into_iter().map(parsed).chain(of_functions);
    let mut said = SAID.into_iter().map(parsed);
    named
        .find(|(formula, _)| holds(formula, 0))
        .or_else(|| said.find(|(formula, _)| holds(formula, order_of(formula))))
        .map(|(_, words)| words)
}

fn dividing(terms: &[Int]) -> Option<String> {
    let divisor = Operator::Floor
        .of(&terms[0], &terms[1])
        .filter(|divisor| *divisor > Int::ONE)?;
    let holds = |pair: &[Int]| Operator::Floor.of(&pair[0], &divisor).as_ref() == Some(&pair[1]);
    terms
        .windows(2)
        .all(holds)
        .then(|| format!("divide by {divisor} each time, rounding down"))
}

fn cycle(terms: &[Int]) -> Option<String> {
    let repeats = |period: &usize| terms.starts_with(&terms[*period..]);
    let period = (2..=LONGEST_CYCLE.min(terms.len() / 3)).find(repeats)?;
    Some(format!("it repeats every {period} numbers"))
}

fn changing_steps(steps: &[Int]) -> Option<String> {
    if steps.iter().take(SHOWN_STEPS).all(|step| *step < Int::ZERO) {
        and_so_on(
            "subtract",
            &steps.iter().map(|step| -step).collect::<Vec<_>>(),
        )
    } else {
        and_so_on("add", steps)
    }
}

/// The first few of `numbers`, if it is plain how they go on.
fn and_so_on(verb: &str, numbers: &[Int]) -> Option<String> {
    let shown: Vec<String> = numbers
        .get(..SHOWN_STEPS)?
        .iter()
        .map(Int::to_string)
        .collect();
    let is_even = |transform: Transform| {
        transform
            .apply(numbers)
            .is_some_and(|changes| constant(&changes).is_some())
    };
    (is_even(Transform::Differences(1)) || is_even(Transform::Ratios(1)))
        .then(|| format!("{verb} {} and so on", shown.join(", ")))
}

/// How far back it looks.
fn order_of(expression: &Expr) -> usize {
    let own = lag_of(expression).unwrap_or(0);
    expression
        .parts()
        .iter()
        .map(order_of)
        .fold(own, usize::max)
}

fn of_step(operator: Operator, number: &Int) -> String {
    match operator {
        Operator::Add if *number < Int::ZERO => format!("subtract {}", -number),
        Operator::Add => format!("add {number}"),
        Operator::Multiply => format!("multiply by {number}"),
        _ => format!("divide by {number}"),
    }
}

fn of_formula(expression: &Expr, seeds: usize, listing: Option<&Listing>, given: &[Int]) -> String {
    let order = order_of(expression);
    let mut words = match (lag_of(expression), listing) {
        (Some(1), _) => format!("every term is {}", given[given.len() - 1]),
        (Some(period), _) => format!("it repeats every {period} numbers"),
        (_, Some(listing)) if *expression == Expr::Lookup('B', vec![Expr::N]) => {
            of_listing(listing)
        }
        (_, Some(listing)) => format!("a(n) = {expression}, where B lists {}", of_listing(listing)),
        _ => format!("a(n) = {expression}"),
    };
    if expression.any(&|part| matches!(part, Expr::Lookup('S', _))) {
        words += ", where S(m) is the sum of a(k)*a(m+1-k)";
    }
    match seeds.cmp(&order) {
        Ordering::Less => format!(
            "{words}, from term {} on, with zeros before the first",
            seeds + 1
        ),
        Ordering::Greater => {
            // A cycle starts with the terms that it goes on to repeat.
            let repeated = lag_of(expression).unwrap_or(0);
            format!("{words}, from term {} on", seeds + 1 - repeated)
        }
        Ordering::Equal => words,
    }
}

fn of_listing(listing: &Listing) -> String {
    match listing {
        Listing::Famous(entry) => CATALOGUE[*entry].name.into(),
        Listing::Digits(surd) => {
            let fraction = Expr::number(surd.numerator).over(Expr::number(surd.denominator));
            match surd.root {
                1 => format!("the digits of {fraction}"),
                root => format!("the digits of ({fraction})^(1/{root})"),
            }
        }
        Listing::ContinuedRoot(square) => format!("the continued fraction of √{square}"),
        Listing::Members(formula, test) => {
            let property = match test {
                Test::Is(value) => format!("is {value}"),
                Test::IsNot(value) => format!("is not {value}"),
                Test::Positive => "is positive".into(),
                Test::Even => "is even".into(),
                Test::Odd => "is odd".into(),
                Test::Prime => "is prime".into(),
                Test::NotPrime => "is not prime".into(),
                Test::Square => "is a square".into(),
            };
            format!(
                "the numbers k for which {} {property}",
                formula.with('n', &Expr::Variable('k'))
            )
        }
    }
}

fn of_transform(transform: Transform) -> String {
    use Transform::*;
    match transform {
        Differences(1) => "the differences".into(),
        Differences(lag) => format!("the differences between terms {lag} apart"),
        Ratios(1) => "the ratios".into(),
        Ratios(lag) => format!("the ratios of terms {lag} apart"),
        PairSums => "the sums of neighbours".into(),
        Sums => "the running sums".into(),
        Rest(count) => format!("the terms from term {} on", count + 1),
        AfterOne => "the terms, with a 1 put before them,".into(),
        Plus(constant) => format!("the values of {}", Expr::parse("a(n)").plus(constant)),
        Alternated => "the terms, with every second sign changed,".into(),
        OverPlace(offset) => format!(
            "the values of {}",
            Expr::parse("a(n)").over(Expr::N.plus(offset))
        ),
        TimesPlace => "the values of n*a(n)".into(),
        OverPowersOfTwo => "the values of a(n)/2^(n - 1)".into(),
        Binomial(1) => "the terms of its binomial transform".into(),
        Binomial(_) => "the terms of its inverse binomial transform".into(),
        Stirling { is_inverse: false } => "the terms of its Stirling transform".into(),
        Stirling { is_inverse: true } => "the terms of its inverse Stirling transform".into(),
        Euler => "the exponents of its Euler product".into(),
        DivisorSums => "its sums over divisors".into(),
        Moebius => "the terms of its Möbius transform".into(),
        Reciprocal => "the coefficients of the reciprocal of its series".into(),
        Square => "the coefficients of the square of its series".into(),
        SquareRoot => "the coefficients of the square root of its series".into(),
        LogDerivative => "the coefficients of the logarithmic derivative of its series".into(),
        ExponentialLog => "the coefficients of the logarithm of its exponential series".into(),
        ExponentialReciprocal => {
            "the coefficients of the reciprocal of its exponential series".into()
        }
        Reversion => "the coefficients of the reversion of its series".into(),
        Roots => "the square roots".into(),
        Exponents(base) => format!("the logarithms to base {base}"),
        PrimePlaces => "their places among the primes".into(),
        Binary => "the terms, read in binary,".into(),
        LeftOut => "the numbers that it leaves out".into(),
        Runs => "the lengths of its runs".into(),
    }
}
