//! Sequences built on one from the catalogue: shifted, scaled, summed, or with its values renamed.
//!
//! Now and then, while the champion is missing, it looks through the catalogue for a stretch whose
//! differences are proportional to the latest ones, or whose values decide them. The best few are
//! followed from then on.

use super::{Ballot, Expert, Vote};
use crate::arithmetic::gcd;
use crate::catalogue::{CATALOGUE, Known as Entry};
use crate::history::{History, residue};
use crate::team::{Team, rule};

const MOST_FOLLOWED: usize = 10;
const NEW_PER_SEARCH: usize = 4;
/// How far back a match is checked, and a new follower taught.
const WINDOW: usize = 64;
/// The orders of differences, of the sequence and of the entry, that are compared.
const ORDERS: [(usize, usize); 4] = [(1, 1), (2, 2), (2, 1), (1, 2)];

/// Term i of the sequence goes with term `stride × i + offset` of the entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Alignment {
    entry: usize,
    stride: i64,
    offset: i64,
}

struct Follower {
    alignment: Alignment,
    team: Team,
    /// Its latest vote, and the rule behind it.
    best: Option<(usize, Vote)>,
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
        if past.len() >= self.next_search.max(3) && past.misses & 0xf != 0 {
            self.next_search =
                past.len() + 1 + past.len() / if past.len() < WINDOW { 8 } else { 2 };
            self.search(past);
        }
        let confidence =
            |follower: &Follower| follower.best.map_or(0.0, |(_, vote)| vote.confidence);
        self.followers
            .sort_by(|one, other| confidence(other).total_cmp(&confidence(one)));
        self.followers.truncate(MOST_FOLLOWED);
        let mut votes = self
            .followers
            .iter()
            .filter_map(|follower| Some(follower.best?.1));
        let first = votes.next();
        ballot.extend([
            first,
            votes.find(|vote| first.is_some_and(|first| first.value != vote.value)),
        ]);
    }

    fn describe(&self, index: usize) -> Option<String> {
        let follower = self.followers.first().filter(|_| index == 0)?;
        let Alignment {
            entry,
            stride,
            offset,
        } = follower.alignment;
        let place =
            crate::team::formula([(stride, "n".into()), (offset - stride, "1".into())].into_iter());
        Some(format!(
            "{}, where B is term {place} of {}",
            follower.team.describe_member(follower.best?.0),
            CATALOGUE[entry].name
        ))
    }
}

impl Follower {
    fn new(alignment: Alignment, past: &History) -> Self {
        let mut follower = Self {
            alignment,
            team: Team::default(),
            best: None,
        };
        for index in past.len().saturating_sub(WINDOW)..past.len() {
            follower.offer(past, index);
            // These hits come from a search among very many, so they count for less.
            follower.team.settle(
                past.values[index],
                0.5 * (1.0 - past.share(past.values[index])).powi(3),
            );
        }
        follower.offer(past, past.len());
        follower
    }

    fn offer(&mut self, past: &History, index: usize) {
        let (n, team) = (index as i64 + 1, &mut self.team);
        let term = |shift: i64| self.alignment.term(index as i64 + shift).map(i64::from);
        self.best = None;
        let Some(now) = term(0) else { return };
        let (before, after, previous) =
            (term(-1).unwrap_or(0), term(1).unwrap_or(0), past.at(n - 2));
        team.guess(rule("a(n) = B", 0), now);
        team.table(rule("a(n) is B plus a constant", 0), &[], now);
        team.fit(rule("=B|1", 0), [now, 1]);
        team.fit(rule("=B|1|n|a(n-1)", 0), [now, 1, n, previous]);
        team.fit(
            rule(
                "=B|1|n|a(n-1)|·previous(B)|·next(B)|n·B|B²|n²|a(n-2)|(-1)^n",
                0,
            ),
            [
                now,
                1,
                n,
                previous,
                before,
                after,
                n * now,
                now * now,
                n * n,
                past.at(n - 3),
                n % 2,
            ],
        );
        team.table(rule("a(n) depends only on B", 0), &[now], 0);
        team.table(rule("each step depends only on B", 0), &[now], previous);
        self.best = team.best(None);
    }
}

impl Alignment {
    fn term(self, index: i64) -> Option<u16> {
        CATALOGUE[self.entry]
            .terms
            .get((self.stride * index + self.offset) as usize)
            .copied()
    }

    /// What it costs to believe, in the units of the evidence: roughly, bits.
    fn doubt(self) -> f32 {
        2.0 * (self.stride - 1) as f32
            + 1.2 * (self.offset.abs().max(1) as f32).log2()
            + self.entry as f32 / 100.0
    }
}

impl Known {
    fn search(&mut self, past: &History) {
        let last = past.len() as i64 - 1;
        let differences = [1, 2].map(|order| Differences::new(past, order));
        let is_wide = past.len() >= self.next_wide_search.max(7);
        if is_wide {
            self.next_wide_search = past.len() * 3 / 2;
        }
        let mut found: Vec<(f32, Alignment)> = Vec::new();
        let mut renaming = Renaming::default();
        for (index, entry) in CATALOGUE.iter().enumerate() {
            let near = (-2..6)
                .map(|offset| (1, offset))
                .chain((0..4).map(|offset| (2, offset)))
                .chain((0..5).map(|offset| (3, offset)))
                .chain((0..5).map(|offset| (4, offset)));
            for (stride, offset) in near {
                let alignment = Alignment {
                    entry: index,
                    stride,
                    offset,
                };
                let by_order = ORDERS.map(|(own, theirs)| {
                    differences[own - 1].evidence(entry, stride, stride * last + offset, theirs)
                });
                let evidence = by_order.into_iter().fold(
                    if stride == 1 {
                        renaming.evidence(past, alignment)
                    } else {
                        0.0
                    },
                    f32::max,
                );
                found.extend((evidence > 0.0).then(|| (evidence - alignment.doubt(), alignment)));
            }
            for offset in 6..if is_wide {
                entry.terms.len() as i64 - last - 1
            } else {
                0
            }
            .min(1100)
            {
                let (alignment, evidence) = (
                    Alignment {
                        entry: index,
                        stride: 1,
                        offset,
                    },
                    differences[0].evidence(entry, 1, last + offset, 1),
                );
                found.extend((evidence > 12.0).then(|| (evidence - alignment.doubt(), alignment)));
            }
        }
        found.sort_by(|one, other| other.0.total_cmp(&one.0).then(one.1.cmp(&other.1)));
        for &(_, alignment) in found.iter().take(NEW_PER_SEARCH) {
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

/// The latest differences of some order, the newest first.
struct Differences {
    values: Vec<i32>,
    /// What it is worth to account for each.
    bits: Vec<f32>,
    /// A recent one with few factors of 1000, against which the others are compared.
    pivot: usize,
}

impl Differences {
    fn new(past: &History, order: usize) -> Self {
        let difference = |lag| {
            past.back(lag)
                - past.back(lag + 1)
                - if order == 2 {
                    past.back(lag + 1) - past.back(lag + 2)
                } else {
                    0
                }
        };
        let values: Vec<i32> = (1..=past.len().saturating_sub(order).min(WINDOW))
            .map(|lag| residue(difference(lag)).into())
            .collect();
        let bits = |&value: &i32| {
            (values.len() as f32 / values.iter().filter(|&&other| other == value).count() as f32)
                .log2()
        };
        let pivot = (0..values.len().min(16))
            .min_by_key(|&index| gcd(values[index].into(), 1000))
            .unwrap_or(0);
        Self {
            bits: values.iter().map(bits).collect(),
            pivot,
            values,
        }
    }

    /// How much of these is proportional to `entry`'s differences of `order`, going back from its
    /// term `end`.
    fn evidence(&self, entry: &Entry, stride: i64, end: i64, order: usize) -> f32 {
        let theirs = |index: usize| {
            let term = |back: usize| {
                entry
                    .terms
                    .get((end - stride * (index + back) as i64) as usize)
                    .map(|&term| i32::from(term))
            };
            Some(if order == 2 {
                term(0)? - 2 * term(1)? + term(2)?
            } else {
                term(0)? - term(1)?
            })
        };
        let Some((their_pivot, &own_pivot)) = theirs(self.pivot)
            .zip(self.values.get(self.pivot))
            .filter(|&(theirs, &own)| theirs != 0 && own != 0)
        else {
            return 0.0;
        };
        let is_proportional = |&(index, &own): &(usize, &i32)| {
            theirs(index).is_some_and(|theirs| {
                (own * their_pivot - theirs * own_pivot) % 1000 == 0 && (theirs != 0 || own == 0)
            })
        };
        let length = self
            .values
            .iter()
            .enumerate()
            .take_while(is_proportional)
            .count();
        if length < 2 {
            return 0.0;
        }
        // Numbers that share factors with 1000 are proportional to many others by chance.
        let is_same = (their_pivot - own_pivot) % 1000 == 0;
        let strength = if is_same || gcd(their_pivot.into(), 1000) <= gcd(own_pivot.into(), 1000) {
            1.0
        } else {
            0.3
        };
        strength * self.bits[..length].iter().sum::<f32>()
            + if is_same { 3.0 } else { 0.0 }
            + if length == self.values.len() {
                2.0
            } else {
                0.0
            }
    }
}

/// Tests whether an entry's values decide the sequence's.
struct Renaming {
    /// For each value of the entry: the test in which it was last seen, and what came with it.
    seen: Vec<(u32, u16)>,
    test: u32,
}

impl Default for Renaming {
    fn default() -> Self {
        Self {
            seen: vec![(0, 0); 1000],
            test: 0,
        }
    }
}

impl Renaming {
    fn evidence(&mut self, past: &History, alignment: Alignment) -> f32 {
        self.test += 1;
        let mut evidence = 0.0;
        for (index, &value) in past.values.iter().enumerate().rev().take(WINDOW) {
            let Some(term) = alignment.term(index as i64) else {
                break;
            };
            match std::mem::replace(&mut self.seen[usize::from(term)], (self.test, value)) {
                (test, _) if test != self.test => {}
                (_, before) if before == value => evidence -= past.share(value).max(0.05).log2(),
                _ => break,
            }
        }
        evidence - 3.0
    }
}
