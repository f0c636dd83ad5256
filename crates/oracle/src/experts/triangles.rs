//! Triangles and square arrays, read by rows or antidiagonals.

use super::{Ballot, Expert};
use crate::arithmetic::{binomial, gcd};
use crate::history::History;
use crate::team::{Team, rule};

/// Where the rows of a triangle start.
struct Layout {
    /// The starts of the rows so far.
    starts: Vec<i64>,
    /// The length of row r.
    length: fn(i64) -> i64,
}

pub(super) struct Triangles {
    team: Team,
    layouts: Vec<Layout>,
}

impl Default for Triangles {
    fn default() -> Self {
        let lengths: [fn(i64) -> i64; 6] = [
            |r| r + 1,
            |r| r + 2,
            |r| r.max(1),
            |r| 2 * r + 1,
            |r| r / 2 + 1,
            |r| 2 * r + 2,
        ];
        Self {
            team: Team::default(),
            layouts: lengths
                .map(|length| Layout {
                    starts: vec![0],
                    length,
                })
                .into(),
        }
    }
}

impl Expert for Triangles {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        self.team.start(past);
        for (shape, layout) in self.layouts.iter_mut().enumerate() {
            let row = layout.starts.len() - 1;
            if past.len() as i64 == layout.starts[row] + (layout.length)(row as i64) {
                layout.starts.push(past.len() as i64);
            }
            layout.offer(shape, past, &mut self.team);
        }
        self.team.vote(ballot);
        self.team.vote_by_rings(ballot);
    }

    fn describe(&self, index: usize) -> Option<String> {
        (index == 0).then(|| format!("a triangle T(r,k) read by rows: {}", self.team.describe()))
    }
}

impl Layout {
    fn offer(&self, shape: usize, past: &History, team: &mut Team) {
        let r = self.starts.len() as i64 - 1;
        let k = past.len() as i64 - self.starts[r as usize];
        let rest = (self.length)(r) - 1 - k;
        let t = |up: i64, column: i64| match self.starts.get((r - up) as usize) {
            Some(start) if (0..(self.length)(r - up)).contains(&column) => past.at(start + column),
            _ => 0,
        };
        let above = |up| t(up, k);
        let diagonal = |up| t(up, (self.length)(r - up) - 1 - rest);
        let edge = if k == 0 {
            1
        } else {
            2 * usize::from(rest == 0)
        };
        let name = |text| rule(text, shape).case(edge);

        team.fit(name("=1|k|r"), [1, k, r]);
        team.table(name("each column is constant"), &[k], 0);
        team.table(name("each diagonal is constant"), &[rest], 0);
        team.table(
            name("each step along a row depends only on the column"),
            &[k],
            past.back(1),
        );
        team.table(
            name("each step along a row depends only on the diagonal"),
            &[rest],
            past.back(1),
        );
        if k > rest {
            team.guess(name("each row is a palindrome"), t(0, rest));
        }
        if edge != 0 {
            let own: &dyn Fn(i64) -> i64 = if k == 0 { &above } else { &diagonal };
            let terms = "along this edge E, =1|E(r-1)|E(r-2)|r|r·E(r-1)|E(r-3)|a(n-1)|r·E(r-2)|r²·E(r-2)|E(r-4)";
            let features = [
                1,
                own(1),
                own(2),
                r,
                r * own(1),
                own(3),
                past.back(1),
                r * own(2),
                r * r * own(2),
                own(4),
            ];
            team.fit(rule(terms, shape).case(edge), features);
            team.fit(
                rule("along this edge E, =1|E(r-1)|E(r-2)", shape).case(edge),
                features[..3].iter().copied(),
            );
        }
        let (up, up_left, left) = (above(1), t(1, k - 1), t(0, k - 1));
        let terms = "=T(r-1,k)|T(r-1,k-1)|1|k·T(r-1,k)|r·T(r-1,k)|k·T(r-1,k-1)|r·T(r-1,k-1)|T(r,k-1)|T(r-2,k-1)|T(r-1,k+1)|T(r-2,k)|T(r-2,k-2)|T(r-1,k-2)|r|k\
            |r·T(r-2,k)|r²·T(r-2,k)|k·T(r-1,k+1)|k²·T(r-1,k+1)|k·T(r,k-1)|r·T(r,k-1)|k²·T(r-1,k)|T(r-3,k-1)";
        let (far, right) = (above(2), t(1, k + 1));
        let features = [
            up,
            up_left,
            1,
            k * up,
            r * up,
            k * up_left,
            r * up_left,
            left,
            t(2, k - 1),
            right,
            far,
            t(2, k - 2),
            t(1, k - 2),
            r,
            k,
            r * far,
            r * r * far,
            k * right,
            k * k * right,
            k * left,
            r * left,
            k * k * up,
            t(3, k - 1),
        ];
        for count in if shape < 3 { &[3, 7, 23][..] } else { &[15] } {
            team.fit(
                rule(terms, shape + 8 * count).case(edge),
                features[..*count].iter().copied(),
            );
        }
        if shape >= 3 {
            return;
        }

        let terms = "=1|k|r|k·r|k²|r²|k²·r|k·r²|k³|r³|k²·r²|(-1)^k|(-1)^r|(-1)^(r+k)|·min(k,r-k)";
        let sign = |n: i64| 1 - 2 * (n % 2);
        team.fit(
            rule(terms, shape),
            [
                1,
                k,
                r,
                k * r,
                k * k,
                r * r,
                k * k * r,
                k * r * r,
                k.pow(3),
                r.pow(3),
                k * k * r * r,
                sign(k),
                sign(r),
                sign(rest),
                k.min(rest),
            ],
        );
        for first in [0, 1] {
            let (x, y) = (k + first, rest + first);
            let (n, m) = (r + 1, k + 1);
            let terms = "with x and y its distances from the edges, =1|x|y|(x and y)|·gcd(x,y)|·gcd(r,k)|(r mod k)|(r div k)|[k divides r]|(r and k)|(x mod y)|(y mod x)|·lcm(x,y)|k·[k divides r]|·min(x,y)";
            let divides = i64::from(n % m == 0);
            let features = [
                1,
                x,
                y,
                x & y,
                gcd(x, y),
                gcd(r + first, x),
                n % m,
                n / m,
                divides,
                (r + first) & x,
                x % y.max(1),
                y % x.max(1),
                x * y / gcd(x, y).max(1),
                m * divides,
                x.min(y),
            ];
            team.fit(rule(terms, shape + 8 * first as usize), features);
        }
        // Many triangles are a binomial coefficient times a function of the column and one of the
        // diagonal.
        let (choose, next) = (binomial(r, k), binomial(r + 1, k + 1));
        let (column_head, diagonal_head) = (t(rest, k), t(k, 0));
        let terms = "=C(r,k)|1|C(r,k)·T(r-k,0)·T(k,k)|C(r,k)·T(r-k,0)|C(r,k)·T(k,k)|T(r-k,0)·T(k,k)|C(r+1,k+1)|C(r+1,k)|k·C(r,k)|r·C(r,k)|C(r,k)²|C(r+k,2k)|C(r+k,k)|C(2r-k,r)|C(2r,2k)\
            |T(r-k,0)|T(k,k)|C(r,k)·C(r+k,k)|C(r,k)·C(r+1,k+1)|C(r+k+1,2k+1)|C(r+k,k-1)|C(r+1,k)·C(r+1,k+2)|C(r+1,k+1)²";
        let both = column_head * diagonal_head;
        let features = [
            choose,
            1,
            choose * both,
            choose * diagonal_head,
            choose * column_head,
            both,
            next,
            binomial(r + 1, k),
            k * choose,
            r * choose,
            choose * choose,
            binomial(r + k, 2 * k),
            binomial(r + k, k),
            binomial(2 * r - k, r),
            binomial(2 * r, 2 * k),
            diagonal_head,
            column_head,
            choose * binomial(r + k, k),
            choose * next,
            binomial(r + k + 1, 2 * k + 1),
            binomial(r + k, k - 1),
            binomial(r + 1, k) * binomial(r + 1, k + 2),
            next * next,
        ];
        team.fit(rule(terms, shape).case(edge), features);
        if shape == 0 && r < 64 {
            // Each line of a square array may have a recurrence of its own.
            let lines: [(&dyn Fn(i64) -> i64, i64); 2] = [(&above, k), (&diagonal, rest)];
            for (direction, (line, index)) in lines.into_iter().enumerate() {
                let terms = "along each line L, =L(r-1)|1|L(r-2)|r|r²";
                team.fit(
                    rule(terms, direction).case(index as usize),
                    [line(1), 1, line(2), r, r * r],
                );
            }
        }
    }
}
