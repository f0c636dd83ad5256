//! Proves the smallest total, by branch and bound.
//!
//! Every question is "does this set cost less than this target?". The answer is the exact cost if
//! it does, and otherwise a bound at or above the target. A guess costs the set's size plus the
//! costs of its parts, so it is refuted once its parts' bounds add up to the target; they are
//! raised from the cheapest way to the dearest.

mod candidates;
mod group;
mod notebook;
mod table;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use self::candidates::Candidate;
pub(crate) use self::group::Group;
use self::notebook::Bound;
pub(crate) use self::notebook::Notebook;
use self::table::{MOST_CLASSES, Row, Table};
use crate::engine::packed::{self, Packed, Scorer};
use crate::floor::{Depth, Floor, IMPOSSIBLE};
use crate::monitor::{Clock, Stopped};
use crate::{Board, Position, SolveError, Tree};

/// Smaller sets are quicker to work out than to look up.
const REMEMBERED: usize = 8;
/// Sets from this size on share their candidates among the threads.
const SHARED: usize = 150;
/// The least memory that the notebook needs.
const LEAST_NOTEBOOK: u64 = 1 << 20;

pub(crate) struct Proof<'a> {
    board: Board,
    secrets: &'a [Packed],
    first_guess: Option<Packed>,
    depth: Depth,
    possible_only: bool,
    group: Group,
    floor: Floor,
    table: Table,
    pub(crate) notebook: Arc<Notebook>,
    clock: Clock<'a>,
}

/// A set, and what is known around it.
#[derive(Clone, Copy)]
struct Node<'n> {
    set: &'n [Row],
    depth: Depth,
    group: &'n Group,
}

/// One guess's parts. The memory is used again for the next guess.
#[derive(Default)]
struct Split {
    /// Each class has room for the whole set.
    rows: Vec<Row>,
    /// Each part that does not win: where it starts, its size, and its bound.
    parts: Vec<(usize, usize, Bound)>,
}

impl<'a> Proof<'a> {
    /// The least memory that a proof from `position` needs, or `None` if no amount would do.
    pub(crate) fn memory_needed(position: &Position, possible_only: bool) -> Option<u64> {
        Some(
            Table::bytes(position.board(), position.secrets().len(), possible_only)?
                + LEAST_NOTEBOOK,
        )
    }

    /// `spare_memory` is what there is beyond [`Proof::memory_needed`].
    pub(crate) fn new(
        position: &'a Position,
        first_guess: Option<Packed>,
        depth: Depth,
        possible_only: bool,
        spare_memory: u64,
        clock: Clock<'a>,
    ) -> Self {
        let (board, secrets) = (position.board(), position.secrets());
        // A set's cost depends on nothing else, so a checkpoint also serves other openings and
        // depths.
        let mut problem = blake3::Hasher::new();
        problem.update(&[
            board.pegs() as u8,
            board.colours() as u8,
            board.repeats().into(),
            possible_only.into(),
        ]);
        problem.update(
            &secrets
                .iter()
                .flat_map(|secret| secret.to_le_bytes())
                .collect::<Vec<u8>>(),
        );
        let notebook = Notebook::new(
            problem.finalize().into(),
            (spare_memory + LEAST_NOTEBOOK)
                .try_into()
                .unwrap_or(usize::MAX),
        );
        Self {
            board,
            secrets,
            first_guess,
            depth,
            possible_only,
            group: Group::of(position),
            floor: Floor::of_pegs(board.pegs()),
            table: Table::new(board, secrets, possible_only),
            notebook: Arc::new(notebook),
            clock,
        }
    }

    pub(crate) fn resume(&self, checkpoint: &[u8]) -> Result<(), SolveError> {
        self.notebook.read(checkpoint)
    }

    /// The smallest total if it is below `target`, and otherwise a bound at or above `target`.
    pub(crate) fn cost_or_bound(&self, target: u64) -> Result<u64, Stopped> {
        let set = self.all_rows();
        let root = Node {
            set: &set,
            depth: self.depth,
            group: &self.group,
        };
        match self.first_guess {
            Some(guess) => self.try_guess(
                root,
                self.column_of(guess),
                self.floor,
                target,
                &mut Split::default(),
            ),
            None => self.solve(root, target),
        }
    }

    /// The best bound that follows from the notebook as it stands, with no more search.
    pub(crate) fn known_bound(&self) -> u64 {
        let set = self.all_rows();
        let bound_of = |column| {
            let mut split = Split::default();
            self.split(&set, self.depth, column, self.floor, &mut split);
            let of_part = |&(start, size, bound): &(usize, usize, Bound)| {
                self.notebook
                    .get(&split.rows[start..][..size], self.depth.next())
                    .map_or(bound.cost, |known| known.cost.max(bound.cost))
            };
            (set.len() as u64 + split.parts.iter().map(of_part).sum::<u64>()).min(IMPOSSIBLE)
        };
        match self.first_guess {
            Some(guess) => bound_of(self.column_of(guess)),
            None if self.group.is_start() && set.len() > 1 => {
                let candidates = self
                    .candidates(&set, self.depth, IMPOSSIBLE, &self.group)
                    .list;
                candidates
                    .iter()
                    .map(|candidate| bound_of(candidate.column))
                    .min()
                    .unwrap_or(IMPOSSIBLE)
            }
            None => self
                .notebook
                .get(&set, self.depth)
                .map_or(0, |known| known.cost),
        }
    }

    /// The first tree, in the order of the candidates, whose total is the optimum `cost`.
    pub(crate) fn tree(&self, cost: u64) -> Result<Tree, Stopped> {
        let set = self.all_rows();
        let root = Node {
            set: &set,
            depth: self.depth,
            group: &self.group,
        };
        self.first_guess.map_or_else(
            || self.tree_of(root, cost),
            |guess| self.tree_after(root, guess, cost),
        )
    }

    fn tree_of(&self, node: Node<'_>, cost: u64) -> Result<Tree, Stopped> {
        if cost < 2 * node.set.len() as u64 {
            // Only a possible secret that splits the set perfectly costs so little.
            let is_perfect = |&&row: &&Row| {
                usize::from(
                    self.table
                        .yield_of(node.set, self.table.secrets[usize::from(row)].0),
                ) > node.set.len()
            };
            let row = node.set.iter().find(is_perfect).expect("the cost is exact");
            return self.tree_after(node, self.secrets[usize::from(*row)], cost);
        }
        let candidates = self.candidates(node.set, node.depth, cost + 1, node.group);
        let mut split = Split::default();
        for Candidate { column, .. } in candidates.list {
            if self.try_guess(node, column, candidates.floor, cost + 1, &mut split)? <= cost {
                return self.tree_after(node, self.table.guesses[column as usize], cost);
            }
        }
        unreachable!("some guess reaches a cost that is exact")
    }

    fn tree_after(&self, node: Node<'_>, guess: Packed, cost: u64) -> Result<Tree, Stopped> {
        let mut split = Split::default();
        self.split(
            node.set,
            node.depth,
            self.column_of(guess),
            self.floor,
            &mut split,
        );
        let group = node.group.after(guess);
        let scorer = Scorer::new(guess, self.board.pegs());
        let mut spare =
            cost - node.set.len() as u64 - split.parts.iter().map(|part| part.2.cost).sum::<u64>();
        let mut branches = Vec::new();
        for &(start, size, bound) in &split.parts {
            let part = Node {
                set: &split.rows[start..][..size],
                depth: node.depth.next(),
                group: &group,
            };
            let cost = self.solve(part, bound.cost + spare + 1)?;
            spare -= cost - bound.cost;
            branches.push((
                scorer.feedback(self.secrets[usize::from(part.set[0])]),
                self.tree_of(part, cost)?,
            ));
        }
        Ok(Tree::new(packed::to_code(guess, self.board), branches))
    }

    fn solve(&self, node: Node<'_>, target: u64) -> Result<u64, Stopped> {
        let known = self.quick_bound(node.set, node.depth, self.floor);
        if known.is_exact || known.cost >= target {
            return Ok(known.cost);
        }
        self.clock.check()?;
        let candidates = self.candidates(node.set, node.depth, target, node.group);
        // `best` falls to each exact cost found; `lowest` is the least that any guess may cost.
        let (best, lowest) = (
            AtomicU64::new(target),
            AtomicU64::new(candidates.bound_of_others),
        );
        let next = AtomicUsize::new(0);
        let try_some = |most: usize| {
            let mut split = Split::default();
            for candidate in
                std::iter::from_fn(|| candidates.list.get(next.fetch_add(1, Relaxed))).take(most)
            {
                let target = best.load(Relaxed);
                if target <= known.cost {
                    break;
                }
                let cost = match candidate.bound {
                    bound if bound >= target => bound,
                    _ => self.try_guess(
                        node,
                        candidate.column,
                        candidates.floor,
                        target,
                        &mut split,
                    )?,
                };
                best.fetch_min(cost, Relaxed);
                lowest.fetch_min(cost, Relaxed);
            }
            Ok(())
        };
        if node.set.len() >= SHARED && rayon::current_num_threads() > 1 && !node.group.is_start() {
            // The first guess is usually near the best, and the others are refuted faster once it
            // is known.
            try_some(1)?;
            (0..rayon::current_num_threads())
                .into_par_iter()
                .try_for_each(|_| try_some(usize::MAX))?;
        } else {
            try_some(usize::MAX)?;
        }
        let cost = lowest.into_inner().clamp(known.cost, IMPOSSIBLE);
        if node.set.len() >= REMEMBERED {
            self.notebook.put(
                node.set,
                node.depth,
                Bound {
                    cost,
                    is_exact: cost < target,
                },
            );
        }
        Ok(cost)
    }

    /// The cost of opening with one guess if it is below `target`, and otherwise a bound at or
    /// above `target`.
    fn try_guess(
        &self,
        node: Node<'_>,
        column: u32,
        floor: Floor,
        target: u64,
        split: &mut Split,
    ) -> Result<u64, Stopped> {
        self.clock.check()?;
        self.split(node.set, node.depth, column, floor, split);
        let Split { rows, parts } = split;
        let depth = node.depth.next();
        let mut total = node.set.len() as u64 + parts.iter().map(|part| part.2.cost).sum::<u64>();
        parts.retain(|part| !part.2.is_exact);
        parts.sort_unstable_by_key(|&(start, size, _)| (size, start));

        for (start, size, bound) in parts.iter_mut() {
            if total >= target {
                break;
            }
            total += bound.raise(self.quick_bound(&rows[*start..][..*size], depth, floor));
        }
        if total >= target {
            return Ok(total.min(IMPOSSIBLE));
        }
        // Proving a little of every part is far cheaper than proving a lot of one. So each is first
        // asked only for its share of what is missing, and solved fully only if that does not
        // refute the guess.
        let group = node.group.after(self.table.guesses[column as usize]);
        for is_shared_out in [true, false] {
            parts.retain(|part| !part.2.is_exact);
            let mut secrets_left: usize = parts.iter().map(|part| part.1).sum();
            for (start, size, bound) in parts.iter_mut() {
                if total >= target {
                    break;
                }
                let missing = target - total;
                let asked = bound.cost
                    + if is_shared_out {
                        (missing * *size as u64).div_ceil(secrets_left as u64)
                    } else {
                        missing
                    };
                let cost = self.solve(
                    Node {
                        set: &rows[*start..][..*size],
                        depth,
                        group: &group,
                    },
                    asked.min(IMPOSSIBLE),
                )?;
                total += bound.raise(Bound {
                    cost,
                    is_exact: cost < asked,
                });
                secrets_left -= *size;
            }
        }
        Ok(total.min(IMPOSSIBLE))
    }

    /// What the notebook says, or else what one look ahead does.
    fn quick_bound(&self, set: &[Row], depth: Depth, floor: Floor) -> Bound {
        if set.len() <= 2 {
            return Bound {
                cost: self.floor.cost(set.len(), depth),
                is_exact: true,
            };
        }
        if set.len() < REMEMBERED {
            return self.bound_by_yield(set, depth, floor);
        }
        self.notebook.get(set, depth).unwrap_or_else(|| {
            let bound = self.bound_by_yield(set, depth, floor);
            self.notebook.put(set, depth, bound);
            bound
        })
    }

    fn split(&self, set: &[Row], depth: Depth, column: u32, floor: Floor, split: &mut Split) {
        split.rows.resize(self.table.classes * set.len(), 0);
        let mut sizes = [0u16; MOST_CLASSES];
        for &row in set {
            let class = self.table.class(row, column);
            split.rows[class * set.len() + usize::from(sizes[class])] = row;
            sizes[class] += 1;
        }
        split.parts.clear();
        for (class, &size) in sizes[..self.table.classes - 1]
            .iter()
            .enumerate()
            .filter(|&(_, &size)| size > 0)
        {
            let bound = Bound {
                cost: floor.cost(size.into(), depth.next()),
                is_exact: size <= 2,
            };
            split.parts.push((class * set.len(), size.into(), bound));
        }
    }

    fn all_rows(&self) -> Vec<Row> {
        (0..self.secrets.len() as Row).collect()
    }

    /// A first guess may have colours that no secret has, of which the table keeps only the lowest.
    fn column_of(&self, guess: Packed) -> u32 {
        let column = self
            .table
            .guesses
            .binary_search(&guess)
            .unwrap_or_else(|_| {
                let present = self
                    .table
                    .secrets
                    .iter()
                    .fold(0, |present, secret| present | secret.1);
                let stand_in = |colour: u8| {
                    if present >> colour & 1 == 1 {
                        colour
                    } else {
                        present.trailing_ones() as u8
                    }
                };
                let equivalent =
                    packed::pack(packed::colours(guess, self.board.pegs()).map(stand_in));
                self.table
                    .guesses
                    .partition_point(|&other| other < equivalent)
            });
        column as u32
    }
}

impl Bound {
    /// Takes in another true bound, and returns by how much the cost rose.
    fn raise(&mut self, other: Bound) -> u64 {
        let rise = other.cost.saturating_sub(self.cost);
        *self = Self {
            cost: self.cost + rise,
            is_exact: other.is_exact,
        };
        rise
    }
}
