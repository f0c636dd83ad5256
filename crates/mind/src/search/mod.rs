//! Good trees for boards that are too large to prove, by races among the most promising guesses.
//!
//! At effort 0 a set gets the guess with the best estimate. At effort e it takes the best 2^e
//! guesses and races them: all are played out at effort 0, the better half again at effort 1, and
//! so on, until one is played out at effort e. A set's result at an effort depends on nothing else,
//! so threads cannot change it.

mod shortlist;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use self::shortlist::Shortlist;
use crate::engine::Engine;
use crate::engine::criterion::Criterion;
use crate::engine::packed::{self, Packed};
use crate::floor::{Depth, Floor, IMPOSSIBLE};
use crate::greedy::Greedy;
use crate::monitor::{Clock, Stopped};
use crate::node::Node;
use crate::{Feedback, Summary, Tree};

/// No machine finishes this effort on a board that needs it.
pub(crate) const MOST_EFFORT: u8 = 20;
/// Sets up to this size are always searched alike, and are not remembered.
const SMALL: usize = 10;
/// How many guesses are played out for such a set.
const SMALL_WIDTH: usize = 3;
/// Sets from this size on share their work among the threads.
const SHARED: usize = 400;
/// A guess drops out of a race when it trails by this many times the root of the number of secrets.
const HOPELESS: f64 = 0.8;
/// The results are kept in so many tables, each with its own lock.
const SHARDS: usize = 64;
/// What a remembered result takes, with the slack of a hash table that has just grown.
const BYTES_PER_RESULT: usize = 80;

/// The best that was found for a set.
#[derive(Debug, Clone, Copy)]
struct Choice {
    cost: u64,
    guess: Packed,
    /// The effort at which its parts reach that cost.
    effort: u8,
}

impl Choice {
    /// A set's result before any guess is found to solve it.
    fn none(node: Node<'_>) -> Self {
        Self {
            cost: IMPOSSIBLE,
            guess: node.secrets[0],
            effort: 0,
        }
    }
}

pub(crate) struct Search<'e> {
    engine: &'e Engine,
    /// By a hash of the set, and the effort.
    results: Vec<Mutex<FxHashMap<(u64, u8), Choice>>>,
    most_per_shard: usize,
}

impl<'e> Search<'e> {
    pub(crate) fn new(engine: &'e Engine, memory: usize) -> Self {
        let results = (0..SHARDS).map(|_| Mutex::default()).collect();
        Self {
            engine,
            results,
            most_per_shard: memory / BYTES_PER_RESULT / SHARDS,
        }
    }

    /// Searches `node` at `effort`. What it learns is kept even if it is stopped.
    pub(crate) fn run(
        &self,
        node: Node<'_>,
        first_guess: Option<Packed>,
        effort: u8,
        clock: Clock<'_>,
    ) -> Result<(), Stopped> {
        // The tree in hand improves first, so that time which runs out in the race is not all lost.
        let incumbent = first_guess.or_else(|| self.best_known(node).map(|choice| choice.guess));
        if let Some(guess) = incumbent {
            self.play_out(node, guess, effort, clock)?;
        }
        if first_guess.is_none() {
            self.choose(node, effort, clock)?;
        }
        Ok(())
    }

    /// The best tree known, if any keeps to the depth. `effort` must have been finished.
    pub(crate) fn tree(
        &self,
        node: Node<'_>,
        first_guess: Option<Packed>,
        effort: u8,
        clock: Clock<'_>,
    ) -> Result<Option<(Tree, Summary)>, Stopped> {
        let choice = match first_guess {
            Some(guess) => Choice {
                cost: 0,
                guess,
                effort,
            },
            None => match self.best_known(node) {
                Some(known) => known,
                None => self.choose(node, effort, clock)?,
            },
        };
        if choice.cost >= IMPOSSIBLE || !node.depth.allows(1) {
            return Ok(None);
        }
        if node.secrets.len() > SMALL {
            clock.check()?;
        }
        let (wins, solved) = self.for_each_part(node, choice.guess, |feedback, part| {
            Ok((feedback, self.tree(part, None, choice.effort, clock)?))
        })?;
        let mut summary = Summary::default();
        let mut branches = Vec::with_capacity(solved.len());
        if wins {
            summary.count(1);
        }
        for (feedback, solution) in solved {
            let Some((tree, of_part)) = solution else {
                return Ok(None);
            };
            summary.add_branch(&of_part);
            branches.push((feedback, tree));
        }
        let guess = packed::to_code(choice.guess, self.engine.board);
        Ok(Some((Tree::in_order(guess, branches), summary)))
    }

    /// Whether `guess` may win, and what `work` makes of each of its other parts.
    fn for_each_part<T: Send>(
        &self,
        node: Node<'_>,
        guess: Packed,
        work: impl Fn(Feedback, Node<'_>) -> Result<T, Stopped> + Sync,
    ) -> Result<(bool, Vec<T>), Stopped> {
        let partition = self.engine.partition(guess, node.secrets);
        let history = node.history.after(guess);
        let on_part = |(feedback, part)| work(feedback, node.part(part, &history));
        let results: Result<_, _> = if node.secrets.len() >= SHARED {
            let parts: Vec<_> = partition.parts().collect();
            parts.into_par_iter().with_max_len(1).map(on_part).collect()
        } else {
            partition.parts().map(on_part).collect()
        };
        Ok((partition.wins, results?))
    }

    fn choose(&self, node: Node<'_>, effort: u8, clock: Clock<'_>) -> Result<Choice, Stopped> {
        let size = node.secrets.len();
        let floor = Floor::of_pegs(self.engine.board.pegs()).cost(size, node.depth);
        if size <= 2 || floor >= IMPOSSIBLE {
            return Ok(Choice {
                cost: floor,
                guess: node.secrets[0],
                effort: 0,
            });
        }
        if size <= SMALL {
            return self.choose_for_small(node);
        }
        let key = key_of(node);
        if let Some(&known) = self.shard(key).get(&(key, effort)) {
            return Ok(known);
        }
        clock.check()?;
        let choice = self.race(node, effort, clock)?;
        let mut shard = self.shard(key);
        if shard.len() < self.most_per_shard || size >= SHARED {
            shard.insert((key, effort), choice);
        }
        Ok(choice)
    }

    fn choose_for_small(&self, node: Node<'_>) -> Result<Choice, Stopped> {
        let mut best = Choice::none(node);
        for guess in self.promising(node, SMALL_WIDTH, Clock::default())? {
            let cost = self.play_out(node, guess, 0, Clock::default())?;
            if cost < best.cost {
                best = Choice {
                    cost,
                    guess,
                    effort: 0,
                };
            }
            // Only a possible secret that splits the set perfectly does better, and that would have
            // come first.
            if best.cost <= 2 * node.secrets.len() as u64 {
                break;
            }
        }
        Ok(best)
    }

    fn race(&self, node: Node<'_>, effort: u8, clock: Clock<'_>) -> Result<Choice, Stopped> {
        let size = node.secrets.len();
        let mut field = self.promising(node, 1 << effort, clock)?;
        let mut best = Choice::none(node);
        for stage in 0..=effort {
            let run = |&guess: &Packed| -> Result<Choice, Stopped> {
                Ok(Choice {
                    cost: self.play_out(node, guess, stage, clock)?,
                    guess,
                    effort: stage,
                })
            };
            let mut results: Vec<Choice> = if size >= SHARED {
                field
                    .par_iter()
                    .with_max_len(1)
                    .map(run)
                    .collect::<Result<_, _>>()?
            } else {
                field.iter().map(run).collect::<Result<_, _>>()?
            };
            results.sort_by_key(|result| result.cost);
            let Some(&leader) = results.first() else {
                break;
            };
            if leader.cost <= best.cost {
                best = leader;
            }
            let most_behind = HOPELESS * (size as f64).sqrt();
            results.retain(|result| (result.cost - leader.cost) as f64 <= most_behind);
            results.truncate((1 << (effort - stage)) / 2);
            field = results.iter().map(|result| result.guess).collect();
        }
        Ok(best)
    }

    /// The cost of `node` when it opens with `guess`.
    fn play_out(
        &self,
        node: Node<'_>,
        guess: Packed,
        effort: u8,
        clock: Clock<'_>,
    ) -> Result<u64, Stopped> {
        let cost_of = |_, part: Node<'_>| Ok(self.choose(part, effort, clock)?.cost);
        let (_, costs) = self.for_each_part(node, guess, cost_of)?;
        Ok((node.size() + costs.iter().sum::<u64>()).min(IMPOSSIBLE))
    }

    fn promising(
        &self,
        node: Node<'_>,
        width: usize,
        clock: Clock<'_>,
    ) -> Result<Vec<Packed>, Stopped> {
        let mut shortlist = Shortlist::new(self.engine, node.secrets, width);
        self.engine.scan(
            node.secrets,
            node.history,
            Criterion::Estimate,
            clock,
            &mut shortlist,
        )?;
        let mut guesses = shortlist.guesses();
        // The estimate knows nothing of a limit on guesses, which small parts are likeliest to
        // meet.
        if node.depth != Depth::UNLIMITED {
            let knuth = Greedy {
                engine: self.engine,
                criterion: Some(Criterion::Largest),
                clock,
            };
            let safest = knuth.choose(node.secrets, node.history)?;
            if !guesses.contains(&safest) {
                guesses.push(safest);
            }
        }
        Ok(guesses)
    }

    fn best_known(&self, node: Node<'_>) -> Option<Choice> {
        if node.secrets.len() <= SMALL {
            return None;
        }
        let key = key_of(node);
        let shard = self.shard(key);
        (0..=MOST_EFFORT)
            .rev()
            .filter_map(|effort| shard.get(&(key, effort)).copied())
            .min_by_key(|choice| choice.cost)
    }

    fn shard(&self, key: u64) -> MutexGuard<'_, FxHashMap<(u64, u8), Choice>> {
        self.results[(key >> 32) as usize % SHARDS]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// A clash could only make a tree worse, not wrong: its total is counted afresh from the finished
/// tree.
fn key_of(node: Node<'_>) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one((node.secrets, node.depth))
}
