//! Looks one guess ahead: a bound for each guess of a set, and the order in which to try them.

use super::Proof;
use super::group::Group;
use super::notebook::Bound;
use super::table::{MOST_CLASSES, Row};
use crate::engine::criterion::Criterion;
use crate::engine::lanes::{Chunk, LANES, bits};
use crate::floor::{Depth, Floor, IMPOSSIBLE};

/// Below this size a good guess's parts are too small for their sizes to add to the bound.
const COUNTED: usize = 30;
/// Up to this size a possible secret often splits a set perfectly, which is quicker to find without
/// vectors.
const OFTEN_PERFECT: usize = 7;
/// Parts up to this size can nearly always be split perfectly, so they add nothing to a guess's
/// estimate.
const EASY: u8 = 3;

/// A guess that may cost less than the target.
#[derive(Debug, Clone, Copy)]
pub(super) struct Candidate {
    /// Orders the candidates, and proves nothing.
    estimate: u64,
    pub(super) column: u32,
    pub(super) bound: u64,
}

pub(super) struct Candidates {
    /// The likeliest first. The order depends only on the set, the depth and the group.
    pub(super) list: Vec<Candidate>,
    /// No other guess costs less.
    pub(super) bound_of_others: u64,
    /// Holds for all the set's subsets.
    pub(super) floor: Floor,
}

impl Proof<'_> {
    /// The bound 3n − q of [`crate::floor`], which for small sets is often exact. `floor` is that
    /// of a superset.
    pub(super) fn bound_by_yield(&self, set: &[Row], depth: Depth, floor: Floor) -> Bound {
        let size = set.len();
        let mut most = (size + 1).min(floor.best_yield as usize) as u8;
        let mut best = 0;
        if size <= OFTEN_PERFECT || self.possible_only {
            let mut yields = set.iter().map(|&row| {
                self.table
                    .yield_of(set, self.table.secrets[usize::from(row)].0)
            });
            while best < most
                && let Some(next) = yields.next()
            {
                best = best.max(next);
            }
            // Only a possible secret can yield more than n.
            most = usize::from(most).min(size) as u8;
        }
        if best < most && !self.possible_only {
            best = self.table.best_yield(set, most, None);
        }
        let cost = self.floor.with_best_yield(best.into()).cost(size, depth);
        // A guess that yields n or more leaves single secrets and at most one pair, which meets the
        // bound.
        let guesses_needed = if usize::from(best) > size { 2 } else { 3 };
        Bound {
            cost,
            is_exact: usize::from(best) >= size && depth.allows(guesses_needed),
        }
    }

    pub(super) fn candidates(
        &self,
        set: &[Row],
        depth: Depth,
        target: u64,
        group: &Group,
    ) -> Candidates {
        let is_lowest = group.is_lowest(self.table.colours_of(set));
        let is_needed = |column: u32| {
            is_lowest(
                self.table.guesses[column as usize],
                self.table.guess_colours[column as usize],
            )
        };
        let mut found = if self.possible_only {
            let columns = set
                .iter()
                .map(|&row| self.table.secrets[usize::from(row)].0);
            self.one_by_one(
                set,
                depth,
                target,
                columns.filter(|&column| is_needed(column)),
            )
        } else if set.len() > u8::MAX.into() {
            self.one_by_one(
                set,
                depth,
                target,
                (0..self.table.guesses.len() as u32).filter(|&column| is_needed(column)),
            )
        } else {
            self.by_vectors(set, target, is_needed)
        };
        found.list.sort_by_key(|candidate| candidate.estimate);
        found
    }

    /// A guess costs n, and each of its parts at least its floor.
    fn one_by_one(
        &self,
        set: &[Row],
        depth: Depth,
        target: u64,
        columns: impl Iterator<Item = u32>,
    ) -> Candidates {
        let sizes_of = |column| {
            let mut sizes = [0u16; MOST_CLASSES];
            set.iter()
                .for_each(|&row| sizes[self.table.class(row, column)] += 1);
            (column, sizes)
        };
        let splits: Vec<_> = columns.map(sizes_of).collect();
        let win = self.table.classes - 1;
        let yields = splits.iter().map(|(_, sizes)| {
            sizes.iter().filter(|&&size| size > 0).count() as u64 + u64::from(sizes[win])
        });
        let floor = self
            .floor
            .with_best_yield(yields.max().unwrap_or(self.floor.best_yield));
        let costs = Criterion::Estimate.costs();
        let mut found = Candidates {
            list: Vec::new(),
            bound_of_others: IMPOSSIBLE,
            floor,
        };
        for (column, sizes) in splits {
            let parts = || sizes[..win].iter().map(|&size| usize::from(size));
            // A guess that splits nothing only wastes a turn.
            if parts().any(|size| size == set.len()) {
                continue;
            }
            let bound = set.len() as u64
                + parts()
                    .map(|size| floor.cost(size, depth.next()))
                    .sum::<u64>();
            if bound < target {
                let estimate = parts().map(|size| costs.of_part(size)).sum::<u64>()
                    + costs.penalty(sizes[win] > 0);
                found.list.push(Candidate {
                    estimate,
                    column,
                    bound,
                });
            } else {
                found.bound_of_others = found.bound_of_others.min(bound);
            }
        }
        found
    }

    /// The same sum, rearranged: 3n, less the guess's yield, plus the secrets by which its parts
    /// exceed q − 1.
    fn by_vectors(&self, set: &[Row], target: u64, is_needed: impl Fn(u32) -> bool) -> Candidates {
        let table = &self.table;
        let mut yields = vec![Chunk::ZERO; table.stride];
        let best_yield = table.best_yield(set, u8::MAX, Some(&mut yields));
        let least = 3 * set.len() as u64 - u64::from(best_yield);
        let allowed = target.saturating_sub(least).min(u8::MAX.into()) as u8;
        let mut list = Vec::new();
        let mut least_refused = u8::MAX;
        for (chunk, yields) in yields.iter().enumerate() {
            let shortfall = best_yield - yields.0.iter().fold(0, |best, &own| best.max(own));
            if shortfall >= allowed {
                least_refused = least_refused.min(shortfall);
                continue;
            }
            let is_counted = set.len() >= COUNTED;
            let [excess, awkward] = if is_counted {
                table.excesses(set, [best_yield - 1, EASY], chunk)
            } else {
                [Chunk::ZERO; 2]
            };
            // One more than each guess's bound is over the least, or 0 for those that are refused.
            let mut kept = [0; LANES];
            for ((kept, &own_yield), &excess) in kept.iter_mut().zip(&yields.0).zip(&excess.0) {
                let over = (best_yield - own_yield)
                    .saturating_add(excess)
                    .min(u8::MAX - 1);
                *kept = if over < allowed { over + 1 } else { 0 };
                least_refused = least_refused.min(if over < allowed { u8::MAX } else { over });
            }
            if kept == [0; LANES] {
                continue;
            }
            let lanes = kept
                .iter()
                .rev()
                .fold(0, |lanes, &kept| lanes << 1 | u64::from(kept > 0));
            for lane in bits(lanes) {
                let (column, bound) = (chunk * LANES + lane, least + u64::from(kept[lane] - 1));
                // A yield of 1 splits nothing. A guess that is not needed has an equivalent with
                // the same bound.
                if column < table.guesses.len() && yields.0[lane] > 1 && is_needed(column as u32) {
                    list.push(Candidate {
                        estimate: 2 * bound + u64::from(awkward.0[lane]),
                        column: column as u32,
                        bound,
                    });
                }
            }
        }
        let bound_of_others = if least_refused == u8::MAX {
            IMPOSSIBLE
        } else {
            least + u64::from(least_refused)
        };
        Candidates {
            list,
            bound_of_others,
            floor: self.floor.with_best_yield(best_yield.into()),
        }
    }
}
