//! A triangle read by rows: each edge has a rule of its own, and the inner cells a formula.

use super::relation::WINDOW;
use super::rule::Rule;
use super::search::{Finding, Sample, best_rule};
use super::series::unfold;
use super::sparse::{Sum, sums};
use crate::expression::{Expr, Scope, Terms};
use crate::integer::{Int, bits};

/// Row r and column k count from 0, and T is 0 outside the triangle. The likeliest come first.
static TERMS: Terms = Terms::new(&[
    "T(r-1,k)",
    "T(r-1,k-1)",
    "1",
    "binomial(r, k)",
    "k",
    "r",
    "T(r,k-1)",
    "T(r-1,k+1)",
    "T(r-2,k-1)",
    "T(r-2,k)",
    "k*T(r-1,k)",
    "r*T(r-1,k)",
    "T(r-k,0)",
    "T(k,k)",
    "T(r-k,0)*T(k,k)",
    "binomial(r, k)*T(r-k,0)",
    "binomial(r, k)*T(k,k)",
    "binomial(r, k)*T(r-k,0)*T(k,k)",
    "k*T(r-1,k-1)",
    "r*T(r-1,k-1)",
    "T(r-2,k-2)",
    "T(r,0)",
    "r*k",
    "k^2",
    "T(r-1,k+2)",
    "k*T(r-1,k+1)",
    "binomial(r + 1, k + 1)",
    "k*binomial(r, k)",
    "r*binomial(r, k)",
    "binomial(r + k, k)",
    "binomial(r + k, 2*k)",
    "binomial(r, k)^2",
    "binomial(r, k)*binomial(r + 1, k)/(k + 1)",
    "k^2*T(r-1,k)",
    "min(k, r - k)",
    "gcd(r + 1, k + 1)",
    "(k + 1)^(r - k)",
    "(r - k + 1)^k",
    "T(r-1,k)*T(r-1,k-1)",
    "r^2",
]);
const LEAST_TERMS: usize = 10;
const TRIANGLE_BITS: f32 = 4.0;

#[derive(Debug, Clone)]
pub(crate) struct Triangle {
    pub(super) inner: Expr,
    /// The first column's and the diagonal's, where the formula does not give them.
    pub(super) edges: [Option<Rule>; 2],
}

/// The row and the column of each place in turn.
fn cells() -> impl Iterator<Item = (usize, usize)> {
    (0..).flat_map(|row| (0..=row).map(move |column| (row, column)))
}

/// Edge 0 is the first column, and edge 1 the diagonal.
fn is_on_edge(edge: usize, (row, column): (usize, usize)) -> bool {
    column == [0, row][edge]
}

pub(super) fn edge_of(terms: &[Int], edge: usize) -> Vec<Int> {
    terms
        .iter()
        .zip(cells())
        .filter(|&(_, cell)| is_on_edge(edge, cell))
        .map(|(term, _)| term.clone())
        .collect()
}

/// The value of `formula` in the cell after `known`.
fn cell_after(formula: &Expr, known: &[Int]) -> Option<Int> {
    let row = ((8 * known.len() as i64 + 1).isqrt() - 1) / 2;
    let start_of = |row: i64| row * (row + 1) / 2;
    let lookup = |_, [row, column]: [i64; 2]| {
        if (0..=row).contains(&column) {
            known.get((start_of(row) + column) as usize).cloned()
        } else {
            Some(Int::ZERO)
        }
    };
    formula.value(&Scope {
        variables: &[('r', row), ('k', known.len() as i64 - start_of(row))],
        lookup: &lookup,
    })
}

fn gives_cell(formula: &Expr, terms: &[Int], place: usize) -> bool {
    cell_after(formula, &terms[..place]).as_ref() == Some(&terms[place])
}

impl Triangle {
    pub(super) fn extend(&self, given: &[Int], length: usize) -> Option<Vec<Int>> {
        let places: Vec<(usize, usize)> = cells().take(length).collect();
        let rows = places.last()?.0 + 1;
        let extended = |edge: usize| {
            self.edges[edge].as_ref().map_or(Some(Vec::new()), |rule| {
                rule.extend(&edge_of(given, edge), rows)
            })
        };
        let edges = [extended(0)?, extended(1)?];
        unfold(&given[..1], length, |known, place| {
            let edge =
                (0..2).find(|&edge| self.edges[edge].is_some() && is_on_edge(edge, places[place]));
            edge.map_or_else(
                || cell_after(&self.inner, known),
                |edge| Some(edges[edge][places[place].0].clone()),
            )
        })
    }
}

pub(super) fn find(sample: &Sample) -> Vec<Finding> {
    let terms = &sample.terms;
    if terms.len() < LEAST_TERMS {
        return Vec::new();
    }
    let places: Vec<(usize, (usize, usize))> =
        cells().take(terms.len()).enumerate().skip(1).collect();
    let inner: Vec<usize> = places
        .iter()
        .filter(|(_, cell)| !is_on_edge(0, *cell) && !is_on_edge(1, *cell))
        .map(|(place, _)| *place)
        .collect();
    let window = &inner[inner.len().saturating_sub(WINDOW)..];
    let target: Vec<Int> = window.iter().map(|&place| terms[place].clone()).collect();
    let mut formulas = sums(&target, TERMS.all(), 4, &|term, row| {
        cell_after(term, &terms[..window[row]])
    });
    formulas.retain(|sum| {
        inner
            .iter()
            .all(|&place| gives_cell(&sum.expression, terms, place))
    });
    let own_rules = [0, 1].map(|edge| best_rule(edge_of(terms, edge)));

    let with_edges = |sum: Sum| {
        let inner = sum.expression;
        let follows = |edge: usize| {
            places
                .iter()
                .filter(|(_, cell)| is_on_edge(edge, *cell))
                .all(|&(place, _)| gives_cell(&inner, terms, place))
        };
        let edges = [0, 1].map(|edge| (!follows(edge)).then(|| &own_rules[edge]));
        let bits =
            TRIANGLE_BITS + sum.bits + edges.iter().flatten().map(|own| own.bits).sum::<f32>();
        let seeds = sum.size + edges.iter().flatten().map(|own| own.seeds).sum::<usize>();
        let edges = edges.map(|own| own.map(|own| own.rule.clone()));
        Finding {
            rule: Rule::Triangle(Box::new(Triangle { inner, edges })),
            bits,
            kind: "triangle",
            seeds,
        }
    };
    formulas.into_iter().map(with_edges).collect()
}

/// The next term by the rule of an edge alone, if it starts or ends a row.
pub(super) fn next_on_edge(sample: &Sample) -> Option<Finding> {
    let terms = &sample.terms;
    let cell = cells()
        .nth(terms.len())
        .filter(|_| terms.len() >= LEAST_TERMS)?;
    let own = edge_of(terms, (0..2).find(|&edge| is_on_edge(edge, cell))?);
    let finding = best_rule(own.clone());
    let next = finding.rule.after(&own, 1)?.remove(0);
    let saved = own.iter().map(bits).sum::<f32>() - finding.bits;
    Some(Finding {
        rule: Rule::formula(Expr::Number(next), terms.len()),
        bits: TRIANGLE_BITS + sample.bits_of_first(terms.len()) - saved,
        kind: "edge",
        seeds: terms.len(),
    })
}
