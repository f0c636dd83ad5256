//! Sequences built on one from the catalogue: shifted, scaled, summed, or with its values renamed.
//!
//! Now and then, while the champion is missing, it searches the catalogue. The best few matches are
//! followed from then on.

mod search;

use self::search::{Alignment, WINDOW, search};
use super::{Ballot, Expert, Vote};
use crate::catalogue::CATALOGUE;
use crate::expression::{Expr, Function, Scope, Terms};
use crate::history::History;
use crate::statement::Statement;
use crate::team::{Rule, Team, rule};

const MOST_FOLLOWED: usize = 10;
const NEW_PER_SEARCH: usize = 4;
const FIRST_SEARCH: usize = 3;
/// A wide search also looks far into each entry.
const FIRST_WIDE_SEARCH: usize = 7;
const SHOWN_TERMS: i64 = 4;

/// B is the entry of the catalogue.
static TERMS: Terms = Terms::new(&[
    "B(n)", "1", "n", "a(n-1)", "B(n-1)", "B(n+1)", "n*B(n)", "B(n)^2", "n^2", "a(n-2)", "n % 2",
]);

struct Follower {
    alignment: Alignment,
    team: Team,
    vote: Option<Vote>,
}

#[derive(Default)]
pub(super) struct Known {
    /// The most confident first.
    followers: Vec<Follower>,
    next_search: usize,
    next_wide_search: usize,
}

impl Expert for Known {
    fn vote(&mut self, past: &History, ballot: &mut Ballot) {
        for follower in &mut self.followers {
            follower.team.start(past);
            follower.offer(past, past.len());
        }
        if past.len() >= self.next_search.max(FIRST_SEARCH) && past.missed_in_last(4) > 0 {
            self.follow_more(past);
        }
        let confidence = |follower: &Follower| follower.vote.map_or(0.0, |vote| vote.confidence);
        self.followers
            .sort_by(|one, other| confidence(other).total_cmp(&confidence(one)));
        self.followers.truncate(MOST_FOLLOWED);
        ballot.extend(Vote::first_different::<2>(
            self.followers.iter().filter_map(|follower| follower.vote),
        ));
    }

    fn describe(&self, index: usize) -> Vec<Statement> {
        self.followers
            .first()
            .filter(|_| index == 0)
            .map_or_else(Vec::new, Follower::describe)
    }
}

impl Known {
    /// The longer the sequence, the longer it waits before the next time.
    fn follow_more(&mut self, past: &History) {
        let spacing = if past.len() < WINDOW {
            past.len() / 8
        } else {
            past.len() / 2
        };
        self.next_search = past.len() + 1 + spacing;
        let is_wide = past.len() >= self.next_wide_search.max(FIRST_WIDE_SEARCH);
        if is_wide {
            self.next_wide_search = past.len() * 3 / 2;
        }
        for alignment in search(past, is_wide).take(NEW_PER_SEARCH) {
            if self
                .followers
                .iter()
                .all(|follower| follower.alignment != alignment)
            {
                self.followers.push(Follower::new(alignment, past));
            }
        }
    }
}

impl Follower {
    fn new(alignment: Alignment, past: &History) -> Self {
        let mut follower = Self {
            alignment,
            team: Team::default(),
            vote: None,
        };
        for index in past.len().saturating_sub(WINDOW)..past.len() {
            let value = past.values[index];
            follower.offer(past, index);
            // These hits come from a search among very many, so they count for less.
            follower
                .team
                .settle(value, 0.5 * (1.0 - past.share(value)).powi(3));
        }
        follower.offer(past, past.len());
        follower
    }

    fn offer(&mut self, past: &History, index: usize) {
        let n = index as i64 + 1;
        let team = &mut self.team;
        let alignment = self.alignment;
        self.vote = None;
        let Some(now) = alignment.term(n - 1).map(i64::from) else {
            return;
        };
        let lookup = |name, [place, _]: [i64; 2]| match name {
            'B' => alignment.term(place - 1).map_or(0, i64::from),
            _ => past.at(place - 1),
        };
        team.guess(rule("a(n) = B(n) mod 1000", 0), now);
        team.table(rule("a(n) is B(n) plus a constant", 0), &[], now);
        for terms in [TERMS.first(2), TERMS.first(4), TERMS.all()] {
            team.fit(
                Rule::always(),
                terms,
                &Scope {
                    variables: &[('n', n)],
                    lookup: &lookup,
                },
            );
        }
        team.table(rule("a(n) depends only on B(n)", 0), &[now], 0);
        team.table(
            rule("each step depends only on B(n)", 0),
            &[now],
            past.at(n - 2),
        );
        self.vote = team.elect();
    }

    fn describe(&self) -> Vec<Statement> {
        let Alignment { entry, stride, .. } = self.alignment;
        let shown = (0..SHOWN_TERMS).map(|index| {
            self.alignment
                .term(index)
                .map_or("?".into(), |term| term.to_string())
        });
        let name = CATALOGUE[entry].name;
        let start = shown.collect::<Vec<_>>().join(", ");
        let with_source = |rule| match stride {
            1 => format!("{rule}, where B runs {start} and on through {name}"),
            _ => format!("{rule}, where B runs {start} and on, {stride} at a time, through {name}"),
        };
        let own = self.team.describe();
        let by_function = own
            .iter()
            .filter_map(|statement| self.by_function(statement.formula.as_ref()?));
        let formulas: Vec<Statement> = by_function.map(Statement::formula).collect();
        formulas
            .into_iter()
            .chain(
                own.into_iter()
                    .map(|statement| statement.within(with_source)),
            )
            .collect()
    }

    /// `formula` with a function in place of B, if the entry is one that formulas have.
    fn by_function(&self, formula: &Expr) -> Option<Expr> {
        let Alignment {
            entry,
            stride,
            offset,
        } = self.alignment;
        let function = Function::ALL
            .iter()
            .find(|function| function.words() == Some(CATALOGUE[entry].name))?;
        Some(formula.map(&|part| {
            match part {
                Expr::Lookup('B', places) => places[0]
                    .clone()
                    .times(stride.into())
                    .plus(offset - stride)
                    .call(*function),
                other => other,
            }
        }))
    }
}
