//! Rules in n and the latest values: polynomials, linear recurrences, and some that are not linear.

use super::{Ballot, Expert};
use crate::arithmetic::{binomial, digit_sum, digits, reversed};
use crate::catalogue::CATALOGUE;
use crate::history::History;
use crate::team::{Team, rule};

const ORDERS: [usize; 14] = [0, 1, 2, 3, 4, 5, 6, 8, 10, 14, 22, 30, 46, 62];
/// C(n, k) modulo 1000 repeats after this many terms, for every k used here.
const BINOMIAL_PERIOD: i64 = 8000;

#[derive(Default)]
pub(super) struct Recurrences {
    linear: Team,
    others: Team,
    strands: Team,
}

impl Expert for Recurrences {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        self.linear(past);
        self.others(past);
        self.strands(past);
        for team in [&mut self.linear, &mut self.others, &mut self.strands] {
            team.vote(ballot);
            team.vote_by_rings(ballot);
        }
    }

    fn describe(&self, index: usize) -> Option<String> {
        index
            .is_multiple_of(3)
            .then(|| [&self.linear, &self.others, &self.strands][index / 3].describe())
    }
}

impl Recurrences {
    fn linear(&mut self, past: &History) {
        let team = &mut self.linear;
        team.start(past);
        let n = past.len() as i64 + 1;
        let latest = |order| (1..=order).map(|lag| past.back(lag));
        let choose: [i64; 12] = std::array::from_fn(|k| binomial(n % BINOMIAL_PERIOD, k as i64));
        team.fit(rule("=1|n", 0), [1, n]);
        for order in ORDERS
            .into_iter()
            .filter(|&order| order <= past.len().max(22))
        {
            team.fit(rule("=1", order), [1].into_iter().chain(latest(order)));
        }
        for degree in [2, 3, 5, 11] {
            let terms =
                "=1|n|C(n,2)|C(n,3)|C(n,4)|C(n,5)|C(n,6)|C(n,7)|C(n,8)|C(n,9)|C(n,10)|C(n,11)";
            team.fit(rule(terms, degree), choose[..=degree].iter().copied());
        }
        let (a1, a2, a3) = (past.back(1), past.back(2), past.back(3));
        team.fit(rule("=a(n-1)", 0), [a1]);
        team.fit(rule("=a(n-1)|a(n-2)", 0), [a1, a2]);
        team.fit(rule("=a(n-1)|a(n-2)|a(n-3)", 0), [a1, a2, a3]);
        // A rational generating function gives a rule that holds from the start, with zeros before
        // it.
        for order in [4, 6] {
            team.fit(
                rule("=a(n-1)|a(n-2)|a(n-3)|a(n-4)|a(n-5)|a(n-6)", order),
                latest(order),
            );
        }
        team.fit(
            rule("=1|n|(-1)^n|C(n,2)|n·(-1)^n|C(n,3)|C(n,4)", 0),
            [
                1,
                n,
                1 - 2 * (n % 2),
                choose[2],
                n - 2 * n * (n % 2),
                choose[3],
                choose[4],
            ],
        );
        for order in [1, 2, 4] {
            team.fit(
                rule("=1|n|C(n,2)", order),
                choose[..3].iter().copied().chain(latest(order)),
            );
        }
    }

    fn others(&mut self, past: &History) {
        let team = &mut self.others;
        team.start(past);
        let n = (past.len() as i64 + 1) % 1000;
        let (a1, a2, a3, last) = (past.back(1), past.back(2), past.back(3), past.number(1));
        let sign = 1 - 2 * (n % 2);
        team.fit(
            rule("=a(n-1)|n·a(n-1)|1|(-1)^n|n", 0),
            [a1, n * a1, 1, sign, n],
        );
        let terms = "=a(n-1)|n·a(n-1)|a(n-2)|n·a(n-2)|n²·a(n-2)|n²·a(n-1)|1|n|a(n-3)|n·a(n-3)|n²·a(n-3)|n³·a(n-1)|n³·a(n-2)|n³·a(n-3)|n⁴·a(n-2)";
        let features = [
            a1,
            n * a1,
            a2,
            n * a2,
            n * n * a2,
            n * n * a1,
            1,
            n,
            a3,
            n * a3,
            n * n * a3,
            n.pow(3) * a1,
            n.pow(3) * a2,
            n.pow(3) * a3,
            n.pow(4) * a2,
        ];
        for count in [6, 15] {
            team.fit(rule(terms, count), features[..count].iter().copied());
        }
        let terms = "=1|a(n-1)|a(n-1)²|n|a(n-2)|a(n-1)·a(n-2)|a(n-2)²|a(n-1)³|n·a(n-1)|n²|a(n-3)|a(n-1)·a(n-3)|a(n-2)·a(n-3)";
        let features = [
            1,
            a1,
            a1 * a1,
            n,
            a2,
            a1 * a2,
            a2 * a2,
            a1.pow(3),
            n * a1,
            n * n,
            a3,
            a1 * a3,
            a2 * a3,
        ];
        for count in [4, 13] {
            team.fit(rule(terms, count), features[..count].iter().copied());
        }
        for skipped in [0, 1] {
            let p = CATALOGUE[0]
                .terms
                .get(past.len() + 1 + skipped)
                .map_or(0, |&prime| i64::from(prime));
            let terms = "with p running through the primes, =1|p|p²|p³|p⁴|n|n·p|a(n-1)";
            team.fit(
                rule(terms, skipped),
                [1, p, p * p, p.pow(3), p.pow(4), n, n * p, a1],
            );
        }
        let turn = past.len() as i64;
        for (offset, value) in [(0, last), (1, last - 1), (2, a1)] {
            let terms = "=1|a(n-1)|n|·digitsum(a(n-1))|·reverse(a(n-1))|·digitproduct(a(n-1))|·(a(n-1) div 2)|·(a(n-1) div 10)|·(a(n-1) xor n)|·(a(n-1) xor a(n-2))|·(a(n-1) div 3)|·(a(n-1) div 100)|·digitsquares(a(n-1))|·(a(n-1) xor (n-1))|a(n-2)";
            let (product, squares) = (
                digits(value, 10).product(),
                digits(value, 10).map(|digit| digit * digit).sum(),
            );
            let (sum, before) = (
                digit_sum(value, 10),
                past.number(2) - i64::from(offset == 1),
            );
            let features = [
                1,
                value,
                n,
                sum,
                reversed(value, 10),
                product,
                value / 2,
                value / 10,
                value ^ turn,
                value ^ before,
                value / 3,
                value / 100,
                squares,
                value ^ (turn - 1),
                before,
            ];
            team.fit(rule(terms, offset), features);
        }
        for modulus in [2, 3] {
            let by_remainder = rule(
                "by a(n-1) modulo {}, here =1|a(n-1)|·(a(n-1) div the modulus)|n|a(n-2)",
                modulus,
            );
            team.fit(
                by_remainder.case(last as usize % modulus),
                [1, last, last / modulus as i64, n, a2],
            );
        }
        team.fit(
            rule("by whether it last rose, here =1|a(n-1)|a(n-2)|n", 0).case(usize::from(a1 > a2)),
            [1, a1, a2, n],
        );
    }

    /// Several sequences woven together, each with a rule of its own.
    fn strands(&mut self, past: &History) {
        let team = &mut self.strands;
        team.start(past);
        for period in (2..=8).filter(|&period| period <= past.len()) {
            let (case, step) = (
                past.len() % period,
                (past.len() / period) as i64 % BINOMIAL_PERIOD,
            );
            let own = |times: usize| past.back(times * period);
            let polynomial = rule(
                "{} sequences take turns; in this one, at its step s, =1|s|C(s,2)|C(s,3)",
                period,
            );
            team.fit(
                polynomial.case(case),
                [
                    1,
                    step,
                    step * (step - 1) / 2,
                    step * (step - 1) * (step - 2) / 6,
                ],
            );
            let recurrence = rule(
                "{} sequences take turns; in this one, =1|a(n-{})|a(n-2·{})|a(n-3·{})",
                period,
            );
            team.fit(recurrence.case(case), [1, own(1), own(2), own(3)]);
            let in_turn = rule(
                "{} rules take turns; by this one, =1|a(n-1)|n|a(n-2)",
                period,
            );
            team.fit(
                in_turn.case(case),
                [1, past.back(1), past.len() as i64 + 1, past.back(2)],
            );
            if period <= 4 {
                let long = rule(
                    "{} sequences take turns; this one follows a long recurrence",
                    period,
                );
                team.fit(
                    long.case(case),
                    [1, step * own(1)]
                        .into_iter()
                        .chain((1..=10).map(own))
                        .chain((1..=3).map(|lag| past.back(lag))),
                );
            }
        }
    }
}
