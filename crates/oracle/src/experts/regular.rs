//! Sequences that follow the digits of n: each term depends on those near n divided by a base.

use super::{Ballot, Expert};
use crate::history::History;
use crate::team::{Team, rule};

#[derive(Default)]
pub(super) struct Regular(Team);

impl Expert for Regular {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        let team = &mut self.0;
        team.start(past);
        // A sequence may count its terms from 0, 1 or 2.
        for (base, first) in [2, 3, 4, 5, 10]
            .into_iter()
            .flat_map(|base| [0, 1, 2].map(|first| (base, first)))
            .filter(|&(base, first)| first < 2 || base == 2)
        {
            let n = (past.len() + first) as i64;
            let a = |index: i64| past.at(index - first as i64);
            let (q, digit, b) = (n / base as i64, n as usize % base, base as i64);
            let name = |text| rule(text, base).case(digit + 16 * first);
            team.fit(
                name("by the last digit of n in base {}, with q for the rest, here =1|a(q)|q"),
                [1, a(q), q],
            );
            team.table(
                name("a(n) depends only on the last digit of n in base {} and on a(n div {})"),
                &[a(q)],
                0,
            );
            if base <= 4 {
                let terms = "by the last digit of n in base {}, with q for the rest, here =1|a(q)|a(q+1)|a(q-1)|q|a(n-1)|a(q div {})|q²|a(q div {} + 1)|a(n-2)|a(2q)";
                team.fit(
                    name(terms),
                    [
                        1,
                        a(q),
                        a(q + 1),
                        a(q - 1),
                        q,
                        a(n - 1),
                        a(q / b),
                        q * q,
                        a(q / b + 1),
                        a(n - 2),
                        a(2 * q),
                    ],
                );
                team.table(
                    name("each step depends only on n in base {} and the step at n div {}"),
                    &[a(q) - a(q - 1), n % (b * b)],
                    a(n - 1),
                );
            }
            let top = b.pow(n.ilog(b));
            let by_top = "by the first digit of n in base {}, with t for its place value, =1|a(n mod t)|t|n|a(2t-1-n)|a(t-1)|a(n mod t + 1)";
            team.fit(
                rule(by_top, base).case(first),
                [
                    1,
                    a(n % top),
                    top,
                    n,
                    a(2 * top - 1 - n),
                    a(top - 1),
                    a(n % top + 1),
                ],
            );
            let shifted = rule(
                "a(n) is a(n without its first digit in base {}) plus a constant for that digit",
                base,
            );
            team.table(shifted.case(first), &[n / top * top], a(n % top));
            let trailing = (1..).take_while(|&zeros| n % b.pow(zeros) == 0).count() as i64;
            team.table(
                rule(
                    "each step depends only on the trailing zeros of n in base {}",
                    base,
                )
                .case(first),
                &[trailing],
                a(n - 1),
            );
        }
        let (n, at) = (past.len() as i64, |index: i64| past.at(index - 1));
        let (a1, a2) = (past.number(1), past.number(2));
        let nested = "=1|n|a(a(n-1))|a(n-a(n-1))|a(n-a(n-2))|a(n-1-a(n-2))|a(n-1)";
        team.fit(
            rule(nested, 1),
            [
                1,
                n + 1,
                at(a1),
                at(n + 1 - a1),
                at(n + 1 - a2),
                at(n - a2),
                a1,
            ],
        );
        team.fit(
            rule(nested, 0),
            [
                1,
                n,
                at(a1 + 1),
                at(n + 1 - a1),
                at(n + 1 - a2),
                at(at(a1 + 1) + 1),
                a1,
            ],
        );
        team.vote(ballot);
    }

    fn describe(&self, index: usize) -> Option<String> {
        (index == 0).then(|| self.0.describe())
    }
}
