//! Rules in n and the latest values: polynomials, linear recurrences, and some that are not linear.

use std::sync::LazyLock;

use super::{Ballot, Expert};
use crate::expression::{Expr, Scope, Terms};
use crate::history::History;
use crate::statement::Statement;
use crate::team::{Rule, Team, rule};

const ORDERS: [usize; 14] = [0, 1, 2, 3, 4, 5, 6, 8, 10, 14, 22, 30, 46, 62];
/// A longer recurrence waits until there are as many terms.
const LONGEST_EARLY_ORDER: usize = 22;
const LONGEST_WEAVE: usize = 8;
const LONGEST_WEAVE_OF_LONG_STRANDS: usize = 4;
const VOTES_OF_A_TEAM: usize = 3;

/// The constant, and then the latest terms.
static AFFINE: LazyLock<Vec<Expr>> = LazyLock::new(|| {
    [Expr::number(1)]
        .into_iter()
        .chain((1..=ORDERS[ORDERS.len() - 1]).map(Expr::back))
        .collect()
});
static POWERS: Terms = Terms::new(&["1", "n", "n^2", "n^3"]);
/// These also give the polynomials with fractions in them.
static BINOMIALS: Terms = Terms::new(&[
    "1",
    "n",
    "n*(n - 1)/2",
    "binomial(n, 3)",
    "binomial(n, 4)",
    "binomial(n, 5)",
    "binomial(n, 6)",
    "binomial(n, 7)",
    "binomial(n, 8)",
    "binomial(n, 9)",
    "binomial(n, 10)",
    "binomial(n, 11)",
]);
static ZIGZAGS: Terms = Terms::new(&[
    "1",
    "n",
    "(-1)^n",
    "n*(n - 1)/2",
    "n*(-1)^n",
    "binomial(n, 3)",
    "binomial(n, 4)",
]);
static DRIVEN: Terms = Terms::new(&[
    "1",
    "n",
    "n*(n - 1)/2",
    "a(n-1)",
    "a(n-2)",
    "a(n-3)",
    "a(n-4)",
]);

static LIKE_FACTORIALS: Terms = Terms::new(&["a(n-1)", "n*a(n-1)", "1", "(-1)^n", "n"]);
static HOLONOMIC: Terms = Terms::new(&[
    "a(n-1)",
    "n*a(n-1)",
    "a(n-2)",
    "n*a(n-2)",
    "n^2*a(n-2)",
    "n^2*a(n-1)",
    "1",
    "n",
    "a(n-3)",
    "n*a(n-3)",
    "n^2*a(n-3)",
    "n^3*a(n-1)",
    "n^3*a(n-2)",
    "n^3*a(n-3)",
    "n^4*a(n-2)",
]);
static PRODUCTS: Terms = Terms::new(&[
    "1",
    "a(n-1)",
    "a(n-1)^2",
    "n",
    "a(n-2)",
    "a(n-1)*a(n-2)",
    "a(n-2)^2",
    "a(n-1)^3",
    "n*a(n-1)",
    "n^2",
    "a(n-3)",
    "a(n-1)*a(n-3)",
    "a(n-2)*a(n-3)",
]);
/// From the mth prime after the first.
static OF_PRIMES: Terms = Terms::new(&[
    "1",
    "prime(n + m)",
    "prime(n + m)^2",
    "prime(n + m)^3",
    "prime(n + m)^4",
    "n",
    "n*prime(n + m)",
    "a(n-1)",
]);
/// For each way in which a program may hold its numbers: from 1, from 0, or with 0 for 1000.
static OF_DIGITS: LazyLock<[Vec<Expr>; 3]> = LazyLock::new(|| {
    const TERMS: [&str; 15] = [
        "1",
        "x",
        "n",
        "digitsum(x)",
        "reverse(x)",
        "digitproduct(x)",
        "x//2",
        "x//10",
        "xor(x, n - 1)",
        "xor(x, y)",
        "x//3",
        "x//100",
        "digitsquares(x)",
        "xor(x, n - 2)",
        "y",
    ];
    [
        ["a(n-1)", "a(n-2)"],
        ["a(n-1) - 1", "a(n-2) - 1"],
        ["a(n-1) % 1000", "a(n-2)"],
    ]
    .map(|held| {
        let [x, y] = held.map(Expr::parse);
        TERMS
            .map(|term| Expr::parse(term).with('x', &x).with('y', &y))
            .into()
    })
});
static LIKE_COLLATZ: Terms = Terms::new(&["1", "a(n-1)", "a(n-1)//m", "n", "a(n-2)"]);
static OF_LAST_TWO: Terms = Terms::new(&["1", "a(n-1)", "a(n-2)", "n"]);

/// Of m sequences that take turns.
static STRAND_POLYNOMIAL: Terms = Terms::new(&[
    "1",
    "(n - 1)//m",
    "binomial((n - 1)//m, 2)",
    "binomial((n - 1)//m, 3)",
]);
static STRAND_RECURRENCE: Terms = Terms::new(&["1", "a(n-m)", "a(n-2*m)", "a(n-3*m)"]);
static RULE_IN_TURN: Terms = Terms::new(&["1", "a(n-1)", "n", "a(n-2)"]);
static LONG_STRAND: Terms = Terms::new(&[
    "1",
    "(n - 1)//m*a(n-m)",
    "a(n-m)",
    "a(n-2*m)",
    "a(n-3*m)",
    "a(n-4*m)",
    "a(n-5*m)",
    "a(n-6*m)",
    "a(n-7*m)",
    "a(n-8*m)",
    "a(n-9*m)",
    "a(n-10*m)",
    "a(n-1)",
    "a(n-2)",
    "a(n-3)",
]);

#[derive(Default)]
pub(super) struct Recurrences([Team; 3]);

impl Expert for Recurrences {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        for (team, offer) in self.0.iter_mut().zip([linear, not_linear, strands]) {
            team.start(past);
            offer(team, past);
            team.vote(ballot);
            team.vote_by_rings(ballot);
        }
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        self.0[index / VOTES_OF_A_TEAM].describe_vote(index % VOTES_OF_A_TEAM)
    }
}

/// Offers `terms`, in which m is the rule's parameter.
fn fit(team: &mut Team, past: &History, rule: Rule, terms: &'static [Expr]) {
    let n = past.place();
    team.fit(
        rule,
        terms,
        &Scope {
            variables: &[('n', n), ('m', rule.parameter as i64)],
            lookup: &past.terms(n),
        },
    );
}

fn linear(team: &mut Team, past: &History) {
    let mut fit = |terms| fit(team, past, Rule::always(), terms);
    fit(POWERS.first(2));
    for order in ORDERS
        .into_iter()
        .filter(|&order| order <= past.len().max(LONGEST_EARLY_ORDER))
    {
        fit(&AFFINE[..=order]);
    }
    fit(POWERS.all());
    for degree in [2, 3, 5, 11] {
        fit(BINOMIALS.first(degree + 1));
    }
    // A rational generating function gives a rule that holds from the start, with zeros before it.
    for order in [1, 2, 3, 4, 6] {
        fit(&AFFINE[1..=order]);
    }
    fit(ZIGZAGS.all());
    for count in [4, 5, 7] {
        fit(DRIVEN.first(count));
    }
}

fn not_linear(team: &mut Team, past: &History) {
    let mut fit = |rule, terms| fit(team, past, rule, terms);
    for terms in [
        LIKE_FACTORIALS.all(),
        HOLONOMIC.first(6),
        HOLONOMIC.all(),
        PRODUCTS.first(4),
        PRODUCTS.all(),
    ] {
        fit(Rule::always(), terms);
    }
    for skipped in [0, 1] {
        fit(rule("", skipped), OF_PRIMES.all());
    }
    for terms in OF_DIGITS.iter() {
        fit(Rule::always(), terms);
    }
    for modulus in [2, 3] {
        let by_remainder = rule("for one remainder of a(n-1) modulo {}", modulus);
        fit(
            by_remainder.chosen_by("a(n-1) % m", past.number(1) % modulus as i64),
            LIKE_COLLATZ.all(),
        );
    }
    let has_risen = past.number(1) > past.number(2);
    fit(
        rule("after a step in the direction of the last", 0)
            .chosen_by("a(n-1) > a(n-2)", has_risen.into()),
        OF_LAST_TWO.all(),
    );
}

/// Several sequences woven together, each with a rule of its own.
fn strands(team: &mut Team, past: &History) {
    for period in 2..=LONGEST_WEAVE.min(past.len()) {
        let in_turn = rule("{} rules take turns; by the next", period)
            .chosen_by("n % m", ((past.len() + 1) % period) as i64);
        let long = (period <= LONGEST_WEAVE_OF_LONG_STRANDS).then_some(&LONG_STRAND);
        for terms in [&STRAND_POLYNOMIAL, &STRAND_RECURRENCE, &RULE_IN_TURN]
            .into_iter()
            .chain(long)
        {
            fit(team, past, in_turn, terms.all());
        }
    }
}
