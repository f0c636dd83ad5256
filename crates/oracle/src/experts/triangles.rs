//! Triangles and square arrays, read by rows or antidiagonals.
//!
//! In the terms, `T(r,k)` is the cell in row r and column k, both from 0, and is 0 outside the
//! triangle. The row has d more cells after it.

use super::{Ballot, Expert};
use crate::expression::{Expr, Scope, Terms, WrappedScope};
use crate::history::History;
use crate::statement::Statement;
use crate::team::{Rule, Team, rule};

/// How many cells row r may have. The first few are the usual ones, and get more rules.
static ROW_LENGTHS: Terms = Terms::new(&[
    "r + 1",
    "r + 2",
    "max(r, 1)",
    "2*r + 1",
    "r//2 + 1",
    "2*r + 2",
]);
const USUAL_LAYOUTS: usize = 3;
/// Past this row, there are too many lines to fit each apart.
const MOST_LINES: i64 = 64;

static PLANE: Terms = Terms::new(&["1", "k", "r"]);
/// E(r) is the cell of row r on the same edge.
static ALONG_AN_EDGE: Terms = Terms::new(&[
    "1",
    "E(r-1)",
    "E(r-2)",
    "r",
    "r*E(r-1)",
    "E(r-3)",
    "a(n-1)",
    "r*E(r-2)",
    "r^2*E(r-2)",
    "E(r-4)",
]);
static NEIGHBOURS: Terms = Terms::new(&[
    "T(r-1,k)",
    "T(r-1,k-1)",
    "1",
    "k*T(r-1,k)",
    "r*T(r-1,k)",
    "k*T(r-1,k-1)",
    "r*T(r-1,k-1)",
    "T(r,k-1)",
    "T(r-2,k-1)",
    "T(r-1,k+1)",
    "T(r-2,k)",
    "T(r-2,k-2)",
    "T(r-1,k-2)",
    "r",
    "k",
    "r*T(r-2,k)",
    "r^2*T(r-2,k)",
    "k*T(r-1,k+1)",
    "k^2*T(r-1,k+1)",
    "k*T(r,k-1)",
    "r*T(r,k-1)",
    "k^2*T(r-1,k)",
    "T(r-3,k-1)",
]);
static POLYNOMIAL: Terms = Terms::new(&[
    "1",
    "k",
    "r",
    "k*r",
    "k^2",
    "r^2",
    "k^2*r",
    "k*r^2",
    "k^3",
    "r^3",
    "k^2*r^2",
    "(-1)^k",
    "(-1)^r",
    "(-1)^d",
    "min(k, d)",
]);
/// The rows and the columns count from m.
static ARITHMETIC: Terms = Terms::new(&[
    "1",
    "k",
    "d",
    "bitand(k + m, d + m)",
    "gcd(k + m, d + m)",
    "gcd(r + m, k + m)",
    "(r + 1) % (k + 1)",
    "(r + 1)//(k + 1)",
    "(r + 1) % (k + 1) == 0",
    "bitand(r + m, k + m)",
    "(k + m) % max(d + m, 1)",
    "(d + m) % max(k + m, 1)",
    "(k + m)*(d + m)/max(gcd(k + m, d + m), 1)",
    "(k + 1)*((r + 1) % (k + 1) == 0)",
    "min(k, d)",
]);
/// Many triangles are a binomial coefficient times a function of the column and one of the diagonal.
static BINOMIALS: Terms = Terms::new(&[
    "binomial(r, k)",
    "1",
    "binomial(r, k)*T(r-k,0)*T(r-d,k)",
    "binomial(r, k)*T(r-k,0)",
    "binomial(r, k)*T(r-d,k)",
    "T(r-k,0)*T(r-d,k)",
    "binomial(r + 1, k + 1)",
    "binomial(r + 1, k)",
    "k*binomial(r, k)",
    "r*binomial(r, k)",
    "binomial(r, k)^2",
    "binomial(r + k, 2*k)",
    "binomial(r + k, k)",
    "binomial(2*r - k, r)",
    "binomial(2*r, 2*k)",
    "T(r-k,0)",
    "T(r-d,k)",
    "binomial(r, k)*binomial(r + k, k)",
    "binomial(r, k)*binomial(r + 1, k + 1)",
    "binomial(r + k + 1, 2*k + 1)",
    "binomial(r + k, k - 1)",
    "binomial(r + 1, k)*binomial(r + 1, k + 2)",
    "binomial(r + 1, k + 1)^2",
]);
static DOWN_A_COLUMN: Terms = Terms::new(&["T(r-1,k)", "1", "T(r-2,k)", "r", "r^2"]);
static DOWN_A_DIAGONAL: Terms = Terms::new(&["T(r-1,k-1)", "1", "T(r-2,k-2)", "r", "r^2"]);

/// Where the rows of a triangle start, up to the one after the present.
struct Layout {
    starts: Vec<i64>,
    /// Among [`ROW_LENGTHS`].
    shape: usize,
}

/// The cell to predict.
struct Cell<'c> {
    layout: &'c Layout,
    past: &'c History,
    r: i64,
    k: i64,
    d: i64,
}

pub(super) struct Triangles {
    team: Team,
    layouts: Vec<Layout>,
}

impl Default for Triangles {
    fn default() -> Self {
        let layouts = (0..ROW_LENGTHS.all().len()).map(|shape| Layout {
            starts: vec![0],
            shape,
        });
        Self {
            team: Team::default(),
            layouts: layouts.collect(),
        }
    }
}

impl Expert for Triangles {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        self.team.start(past);
        for layout in &mut self.layouts {
            layout.next_cell(past).offer(&mut self.team);
        }
        self.team.vote(ballot);
        self.team.vote_by_rings(ballot);
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        let Some(leader) = self.team.leader().filter(|_| index == 0) else {
            return Vec::new();
        };
        let length = &ROW_LENGTHS.all()[leader.variant];
        let of_triangle = |rule| {
            format!(
                "a triangle T(r,k) read by rows of {length} cells, counting r and k from 0, with d cells left in the row: {rule}"
            )
        };
        self.team
            .describe()
            .into_iter()
            .map(|statement| statement.within(of_triangle))
            .collect()
    }
}

impl Layout {
    fn next_cell<'c>(&'c mut self, past: &'c History) -> Cell<'c> {
        let place = past.len() as i64;
        while let Some(&end) = self.starts.last().filter(|&&end| end <= place) {
            let scope = Scope {
                variables: &[('r', self.starts.len() as i64 - 1)],
                lookup: &|_, _| 0,
            };
            self.starts
                .push(end + ROW_LENGTHS.all()[self.shape].wrapped_value(&scope));
        }
        let row = self.starts.len() - 2;
        Cell {
            layout: self,
            past,
            r: row as i64,
            k: place - self.starts[row],
            d: self.starts[row + 1] - 1 - place,
        }
    }
}

impl Cell<'_> {
    fn look_up(&self, name: char, [place, column]: [i64; 2]) -> i64 {
        let row = self
            .layout
            .starts
            .get(place as usize..)
            .and_then(<[i64]>::first_chunk);
        match (name, row) {
            ('a', _) => self.past.at(place - 1),
            ('E', Some(&[start, end])) => self.past.at(if self.k == 0 { start } else { end - 1 }),
            (_, Some(&[start, end])) if (0..end - start).contains(&column) => {
                self.past.at(start + column)
            }
            _ => 0,
        }
    }

    fn rule(&self, words: &'static str, parameter: usize) -> Rule {
        rule(words, parameter).variant(self.layout.shape)
    }

    /// 0 inside a row, 1 at its start and 2 at its end. Each learns a rule of its own.
    fn edge(&self) -> usize {
        if self.k == 0 {
            1
        } else if self.d == 0 {
            2
        } else {
            0
        }
    }

    fn fit(&self, team: &mut Team, rule: Rule, terms: &'static [Expr]) {
        let variables = [
            ('r', self.r),
            ('k', self.k),
            ('d', self.d),
            ('m', rule.parameter as i64),
            ('n', self.past.len() as i64 + 1),
        ];
        let scope: WrappedScope<'_> = Scope {
            variables: &variables,
            lookup: &|name, places| self.look_up(name, places),
        };
        team.fit(rule, terms, &scope);
    }

    fn offer(&self, team: &mut Team) {
        let here = self
            .rule("for cells at this kind of place in a row", 0)
            .case(self.edge());
        self.fit(team, here, PLANE.all());
        self.offer_tables(team);
        if self.edge() != 0 {
            let on_edge = self.rule("along this edge E", 0).case(self.edge());
            self.fit(team, on_edge, ALONG_AN_EDGE.all());
            self.fit(team, on_edge, ALONG_AN_EDGE.first(3));
        }
        if self.layout.shape >= USUAL_LAYOUTS {
            return self.fit(team, here, NEIGHBOURS.first(15));
        }
        for terms in [NEIGHBOURS.first(3), NEIGHBOURS.first(7), NEIGHBOURS.all()] {
            self.fit(team, here, terms);
        }
        self.fit(team, self.rule("", 0), POLYNOMIAL.all());
        for first in [0, 1] {
            self.fit(team, self.rule("", first), ARITHMETIC.all());
        }
        self.fit(team, here, BINOMIALS.all());
        if self.layout.shape == 0 && self.r < MOST_LINES {
            self.fit(
                team,
                self.rule("down this column", 0).case(self.k as usize),
                DOWN_A_COLUMN.all(),
            );
            self.fit(
                team,
                self.rule("down this diagonal", 0).case(self.d as usize),
                DOWN_A_DIAGONAL.all(),
            );
        }
    }

    fn offer_tables(&self, team: &mut Team) {
        let rule = |words| self.rule(words, 0).case(self.edge());
        let last = self.past.back(1);
        team.table(rule("each column is constant"), &[self.k], 0);
        team.table(rule("each diagonal is constant"), &[self.d], 0);
        team.table(
            rule("each step along a row depends only on the column"),
            &[self.k],
            last,
        );
        team.table(
            rule("each step along a row depends only on the diagonal"),
            &[self.d],
            last,
        );
        if self.k > self.d {
            team.guess(
                rule("each row is a palindrome"),
                self.look_up('T', [self.r, self.d]),
            );
        }
    }
}
