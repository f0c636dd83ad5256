//! Good trees for boards that are too large to prove, by races among the most promising guesses.
//!
//! At effort 0 a set gets the guess with the best estimate. At effort e it takes the best 2^e
//! guesses and races them: all are played out at effort 0, the better half again at effort 1, and
//! so on, until one is played out at effort e. A set's result at an effort depends on nothing else,
//! so threads cannot change it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::Tree;
use crate::engine::Engine;
use crate::engine::criterion::Criterion;
use crate::engine::greedy::Greedy;
use crate::engine::packed::{self, Packed};
use crate::engine::shortlist::Shortlist;
use crate::engine::symmetry::Played;
use crate::floor::{Depth, Floor, IMPOSSIBLE};
use crate::monitor::{Clock, Stopped};

/// No machine finishes this effort on a board that needs it.
pub(crate) const MOST_EFFORT: u8 = 20;
/// Sets up to this size are always searched alike, and are not remembered.
const SMALL: usize = 10;
const SMALL_WIDTH: usize = 3;
/// Sets from this size on share their work among the threads.
const SHARED: usize = 400;
/// A guess drops out of a race when it trails by this many times the root of the number of secrets.
const HOPELESS: f64 = 0.8;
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

#[derive(Clone, Copy, Hash)]
pub(crate) struct Set<'s> {
    pub(crate) secrets: &'s [Packed],
    pub(crate) played: Played,
    pub(crate) depth: Depth,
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

    /// Searches `set` at `effort`. What it learns is kept even if it is stopped.
    pub(crate) fn run(
        &self,
        set: Set<'_>,
        first_guess: Option<Packed>,
        effort: u8,
        clock: Clock<'_>,
    ) -> Result<(), Stopped> {
        // The tree in hand improves first, so that time which runs out in the race is not all lost.
        let incumbent = first_guess.or_else(|| self.best_known(set).map(|choice| choice.guess));
        incumbent
            .map(|guess| self.play_out(set, guess, effort, clock))
            .transpose()?;
        if first_guess.is_none() {
            self.choose(set, effort, clock)?;
        }
        Ok(())
    }

    /// The best tree known, if any keeps to the depth. `effort` must have been finished.
    pub(crate) fn tree(
        &self,
        set: Set<'_>,
        first_guess: Option<Packed>,
        effort: u8,
    ) -> Option<Tree> {
        let choice = match first_guess {
            Some(guess) => Choice {
                cost: 0,
                guess,
                effort,
            },
            None => self
                .best_known(set)
                .or_else(|| self.choose(set, effort, Clock::default()).ok())?,
        };
        if choice.cost >= IMPOSSIBLE || !set.depth.allows(1) {
            return None;
        }
        let partition = self.engine.scorer(choice.guess).partition(set.secrets);
        let branch = |(feedback, part)| {
            Some((
                feedback,
                self.tree(self.part(set, choice.guess, part), None, choice.effort)?,
            ))
        };
        let branches = if set.secrets.len() >= SHARED {
            partition
                .parts()
                .collect::<Vec<_>>()
                .into_par_iter()
                .map(branch)
                .collect::<Option<_>>()
        } else {
            partition.parts().map(branch).collect()
        };
        Some(Tree::new(
            packed::to_code(choice.guess, self.engine.board),
            branches?,
        ))
    }

    fn choose(&self, set: Set<'_>, effort: u8, clock: Clock<'_>) -> Result<Choice, Stopped> {
        let size = set.secrets.len();
        let floor = Floor::of_pegs(self.engine.board.pegs()).cost(size, set.depth);
        if size <= 2 || floor >= IMPOSSIBLE {
            return Ok(Choice {
                cost: floor,
                guess: set.secrets[0],
                effort: 0,
            });
        }
        if size <= SMALL {
            return self.choose_for_small(set);
        }
        let key = (key_of(set), effort);
        if let Some(&known) = self.shard(key.0).get(&key) {
            return Ok(known);
        }
        clock.check()?;
        let choice = self.race(set, effort, clock)?;
        let mut shard = self.shard(key.0);
        if shard.len() < self.most_per_shard || size >= SHARED {
            shard.insert(key, choice);
        }
        Ok(choice)
    }

    fn choose_for_small(&self, set: Set<'_>) -> Result<Choice, Stopped> {
        let mut best = Choice {
            cost: IMPOSSIBLE,
            guess: set.secrets[0],
            effort: 0,
        };
        for guess in self.promising(set, SMALL_WIDTH) {
            let cost = self.play_out(set, guess, 0, Clock::default())?;
            if cost < best.cost {
                best = Choice {
                    cost,
                    guess,
                    effort: 0,
                };
            }
            // Only a possible secret that splits the set perfectly does better, and that would have
            // come first.
            if best.cost <= 2 * set.secrets.len() as u64 {
                break;
            }
        }
        Ok(best)
    }

    fn race(&self, set: Set<'_>, effort: u8, clock: Clock<'_>) -> Result<Choice, Stopped> {
        let size = set.secrets.len();
        let mut field = self.promising(set, 1 << effort);
        let mut best = Choice {
            cost: IMPOSSIBLE,
            guess: set.secrets[0],
            effort: 0,
        };
        for stage in 0..=effort {
            let run = |&guess: &Packed| {
                Ok(Choice {
                    cost: self.play_out(set, guess, stage, clock)?,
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
            results.retain(|result| {
                (result.cost - leader.cost) as f64 <= HOPELESS * (size as f64).sqrt()
            });
            field = results
                .iter()
                .take((1 << (effort - stage)) / 2)
                .map(|result| result.guess)
                .collect();
        }
        Ok(best)
    }

    /// The cost of `set` when it opens with `guess`.
    fn play_out(
        &self,
        set: Set<'_>,
        guess: Packed,
        effort: u8,
        clock: Clock<'_>,
    ) -> Result<u64, Stopped> {
        let partition = self.engine.scorer(guess).partition(set.secrets);
        let cost_of = |(_, part)| {
            Ok(self
                .choose(self.part(set, guess, part), effort, clock)?
                .cost)
        };
        let parts: Result<u64, Stopped> = if set.secrets.len() >= SHARED {
            partition
                .parts()
                .collect::<Vec<_>>()
                .into_par_iter()
                .with_max_len(1)
                .map(cost_of)
                .sum()
        } else {
            partition.parts().map(cost_of).sum()
        };
        Ok((set.secrets.len() as u64 + parts?).min(IMPOSSIBLE))
    }

    fn promising(&self, set: Set<'_>, width: usize) -> Vec<Packed> {
        let mut shortlist = Shortlist::new(self.engine, set.secrets, width);
        self.engine
            .scan(set.secrets, set.played, Criterion::Estimate, &mut shortlist);
        let mut guesses = shortlist.guesses();
        // The estimate knows nothing of a limit on guesses, which small parts are likeliest to
        // meet.
        if set.depth != Depth::UNLIMITED {
            let safest = Greedy {
                engine: self.engine,
                criterion: Some(Criterion::Largest),
            }
            .choose(set.secrets, set.played);
            guesses.extend(Some(safest).filter(|guess| !guesses.contains(guess)));
        }
        guesses
    }

    fn part<'s>(&self, set: Set<'_>, guess: Packed, secrets: &'s [Packed]) -> Set<'s> {
        Set {
            secrets,
            played: set.played.and(guess, self.engine.board),
            depth: set.depth.next(),
        }
    }

    fn best_known(&self, set: Set<'_>) -> Option<Choice> {
        if set.secrets.len() <= SMALL {
            return None;
        }
        let key = key_of(set);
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
fn key_of(set: Set<'_>) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(set)
}
