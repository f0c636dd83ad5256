//! Sequences that follow the digits of n: each term depends on those near n divided by a base.

use super::{Ballot, Expert};
use crate::expression::{Scope, Terms};
use crate::history::History;
use crate::statement::Statement;
use crate::team::{Numbering, Rule, Team, rule};

/// Each base, with a number from which a sequence may count its terms.
const READINGS: [(usize, i64); 11] = [
    (2, 0),
    (2, 1),
    (2, 2),
    (3, 0),
    (3, 1),
    (4, 0),
    (4, 1),
    (5, 0),
    (5, 1),
    (10, 0),
    (10, 1),
];
/// A larger base has too many digits to learn a long rule for each.
const LARGEST_SMALL_BASE: usize = 4;

/// In base m.
static BY_LAST_DIGIT: Terms = Terms::new(&["1", "a(n//m)", "n//m"]);
static BY_LAST_DIGIT_AND_NEIGHBOURS: Terms = Terms::new(&[
    "1",
    "a(n//m)",
    "a(n//m + 1)",
    "a(n//m - 1)",
    "n//m",
    "a(n-1)",
    "a(n//m//m)",
    "(n//m)^2",
    "a(n//m//m + 1)",
    "a(n-2)",
    "a(2*(n//m))",
]);
static BY_FIRST_DIGIT: Terms = Terms::new(&[
    "1",
    "a(n % t)",
    "t",
    "n",
    "a(2*t - 1 - n)",
    "a(t-1)",
    "a(n % t + 1)",
]);
/// Like Hofstadter's.
static NESTED_FROM_ONE: Terms = Terms::new(&[
    "1",
    "n",
    "a(a(n-1))",
    "a(n - a(n-1))",
    "a(n - a(n-2))",
    "a(n - 1 - a(n-2))",
    "a(n-1)",
]);
static NESTED_FROM_ZERO: Terms = Terms::new(&[
    "1",
    "n",
    "a(a(n-1))",
    "a(n - a(n-1))",
    "a(n - a(n-2))",
    "a(a(a(n-1)))",
    "a(n-1)",
]);

#[derive(Default)]
pub(super) struct Regular(Team);

impl Expert for Regular {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        let team = &mut self.0;
        team.start(past);
        for (base, first) in READINGS {
            offer(team, past, base, first);
        }
        for (first, terms) in [(1, &NESTED_FROM_ONE), (0, &NESTED_FROM_ZERO)] {
            let n = past.len() as i64 + first;
            let scope = Scope {
                variables: &[('n', n)],
                lookup: &past.terms(n),
            };
            team.fit(
                Rule::always().numbered(Numbering::from(first)),
                terms.all(),
                &scope,
            );
        }
        team.vote(ballot);
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        self.0.describe_vote(index)
    }
}

fn offer(team: &mut Team, past: &History, base: usize, first: i64) {
    let (n, m) = (past.len() as i64 + first, base as i64);
    let top = m.pow(n.ilog(m));
    let scope = Scope {
        variables: &[('n', n), ('m', m), ('t', top)],
        lookup: &past.terms(n),
    };
    let a = |place: i64| past.at(place - first);
    let whole = |words| rule(words, base).numbered(Numbering::from(first));
    let by_last = |words| whole(words).case((n % m) as usize);

    let fitted = whole("for one last digit of n in base {}").chosen_by("n % m", n % m);
    team.fit(fitted, BY_LAST_DIGIT.all(), &scope);
    team.table(
        by_last("a(n) depends only on the last digit of n in base {} and on a(n//{})"),
        &[a(n / m)],
        0,
    );
    if base <= LARGEST_SMALL_BASE {
        team.fit(fitted, BY_LAST_DIGIT_AND_NEIGHBOURS.all(), &scope);
        let steps = by_last(
            "each step depends only on the last two digits of n in base {} and the step at n//{}",
        );
        team.table(steps, &[a(n / m) - a(n / m - 1), n % (m * m)], a(n - 1));
    }
    team.fit(
        whole("with t for the highest power of {} up to n"),
        BY_FIRST_DIGIT.all(),
        &scope,
    );
    let shifted =
        whole("a(n) is a(n without its first digit in base {}) plus a constant for that digit");
    team.table(shifted, &[n / top * top], a(n % top));
    let trailing_zeros = (1..).take_while(|&zeros| n % m.pow(zeros) == 0).count() as i64;
    team.table(
        whole("each step depends only on the trailing zeros of n in base {}"),
        &[trailing_zeros],
        a(n - 1),
    );
}
