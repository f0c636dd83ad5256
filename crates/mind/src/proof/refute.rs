//! Tries one guess: raises the bounds of its parts until they refute it, or are all exact.
//!
//! A guess costs the set's size plus the costs of its parts. Bounds are raised from the cheapest
//! way to the dearest: by [`lower`](super::lower) yields while the set is split, from the memo, by a
//! look ahead, and then by search. Proving a little of every part is far cheaper than proving a lot
//! of one, so the search shares out what is still missing.

use super::attempt::{Attempt, Part};
use super::candidates::{Candidate, Expansion};
use super::effort::{self, Pace};
use super::memo::Key;
use super::{Bound, Proof, REMEMBERED, Worker};
use crate::engine::small;
use crate::engine::symmetry::History;
use crate::floor::IMPOSSIBLE;
use crate::monitor::Stopped;

/// From this size on, what is missing is shared out by measured effort.
const PACED: usize = 400;
/// Smaller parts can nearly always be split perfectly, so a look at them would refute nothing.
const TELLING: usize = 5;

/// The work on one guess.
struct Refutation<'a, 'c> {
    proof: &'a Proof<'a>,
    expansion: &'a Expansion<'a>,
    history: History,
    attempt: &'a mut Attempt,
    target: u64,
    worker: &'a mut Worker<'c>,
}

impl Proof<'_> {
    /// The cost of opening with a guess if it is below `target`, and otherwise a bound at or above
    /// `target`. In the first case `attempt` is left with the exact cost of each part.
    pub(super) fn try_guess(
        &self,
        expansion: &Expansion<'_>,
        Candidate { guess, bound, .. }: Candidate,
        target: u64,
        attempt: &mut Attempt,
        worker: &mut Worker<'_>,
    ) -> Result<u64, Stopped> {
        worker.work += effort::of_a_try(expansion.node.size());
        let (splitter, split) = (&expansion.splitter, &mut attempt.split);
        if bound >= target || !splitter.split_unless_refuted(guess, target - bound, split) {
            return Ok(target);
        }
        attempt.start(expansion);
        let history = expansion.node.history.after(guess);
        Refutation {
            proof: self,
            expansion,
            history,
            attempt,
            target,
            worker,
        }
        .run()?;
        Ok(attempt.total.min(IMPOSSIBLE))
    }
}

impl Refutation<'_, '_> {
    fn run(&mut self) -> Result<(), Stopped> {
        let largest_first = (0..self.attempt.parts.len()).rev();
        for index in largest_first.clone() {
            if self.missing() > 0 && self.size(index) >= REMEMBERED {
                self.recall(index);
            }
        }
        for index in largest_first {
            if self.missing() > 0 && self.size(index) >= TELLING {
                self.look_ahead(index)?;
            }
        }
        if self.missing() == 0 {
            return Ok(());
        }
        if self.expansion.node.secrets.len() >= PACED {
            return self.share_by_effort();
        }
        self.share_by_gaps()?;
        // If that was not enough, the guess is probably good, and its cost is wanted.
        (0..self.attempt.parts.len()).try_for_each(|index| self.ask(index, self.missing()))
    }

    fn missing(&self) -> u64 {
        self.target.saturating_sub(self.attempt.total)
    }

    fn size(&self, index: usize) -> usize {
        self.attempt.parts[index].piece.size
    }

    fn key(&mut self, index: usize) -> Key<'_> {
        let secrets = self.attempt.secrets(self.expansion, index);
        Key::new(secrets, self.expansion.node.depth.next())
    }

    fn recall(&mut self, index: usize) {
        if let Some(known) = self.proof.memo.get(self.key(index)) {
            self.attempt.raise(index, known);
            self.attempt.parts[index].has_looked_ahead = true;
        }
    }

    /// Finds a small part's best yield, which may be below its ceiling, or give its cost exactly.
    fn look_ahead(&mut self, index: usize) -> Result<(), Stopped> {
        let Part {
            piece,
            bound,
            floor,
            has_looked_ahead,
            ..
        } = self.attempt.parts[index];
        if !bound.is_exact && !has_looked_ahead && piece.size <= small::MOST_SECRETS {
            let missing = self.missing();
            let secrets = self.attempt.secrets(self.expansion, index);
            let node = self.expansion.node.part(secrets, &self.history);
            let bound = self
                .proof
                .bound_by_yield(node, floor, missing, self.worker)?;
            self.attempt.raise(index, bound);
            self.attempt.parts[index].has_looked_ahead = true;
        }
        Ok(())
    }

    /// Asks a part for `more` than its bound.
    fn ask(&mut self, index: usize, more: u64) -> Result<(), Stopped> {
        if more == 0 {
            return Ok(());
        }
        let asked = (self.attempt.parts[index].bound.cost + more).min(IMPOSSIBLE);
        self.look_ahead(index)?;
        let Part { bound, floor, .. } = self.attempt.parts[index];
        if !bound.is_exact && bound.cost < asked {
            let (secrets, rows) = self.attempt.secrets_and_rows(self.expansion, index);
            let node = self.expansion.node.part(secrets, &self.history);
            let cost = self
                .proof
                .search(node, rows, floor, bound.cost..asked, self.worker)?;
            let is_exact = cost < asked;
            self.attempt.raise(index, Bound { cost, is_exact });
        }
        Ok(())
    }

    /// By how much a part's bound is above its floor.
    fn proved(&self, index: usize) -> u64 {
        let floor = (self.expansion.floor).cost(self.size(index), self.expansion.node.depth.next());
        self.attempt.parts[index].bound.cost - floor
    }

    /// Each part is asked in proportion to what is left of its expected gap.
    fn share_by_gaps(&mut self) -> Result<(), Stopped> {
        let gap_left = |this: &Self, index| effort::gap_left(this.size(index), this.proved(index));
        let mut all_left: f64 = self
            .attempt
            .open_parts()
            .map(|index| gap_left(self, index))
            .sum();
        for index in (0..self.attempt.parts.len()).rev() {
            if !self.attempt.parts[index].bound.is_exact {
                let own = gap_left(self, index);
                let share = (self.missing() as f64 * own / all_left + 0.5) as u64;
                all_left -= own;
                self.ask(index, share.min(self.missing()))?;
            }
        }
        Ok(())
    }

    /// Keeps raising the part that took the least work for each unit that it last gained.
    fn share_by_effort(&mut self) -> Result<(), Stopped> {
        let (mut hashes, mut paces) = (Vec::new(), Vec::new());
        for index in 0..self.attempt.parts.len() {
            hashes.push(self.key(index).hash);
            let known = self.proof.paces.get(hashes[index]);
            paces.push(known.unwrap_or(Pace::first(self.size(index), self.proved(index))));
        }
        while self.missing() > 0 {
            let by_rate =
                |&one: &usize, &other: &usize| paces[one].rate.total_cmp(&paces[other].rate);
            let Some(index) = self.attempt.open_parts().min_by(by_rate) else {
                break;
            };
            let (work_before, total_before) = (self.worker.work, self.attempt.total);
            self.ask(index, paces[index].step.min(self.missing()))?;
            let (work, gain) = (
                self.worker.work - work_before,
                self.attempt.total - total_before,
            );
            paces[index] = paces[index].after(self.size(index), work, gain);
            self.proof.paces.put(hashes[index], paces[index]);
        }
        Ok(())
    }
}
