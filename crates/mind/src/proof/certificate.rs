//! Writes out a finished proof, for the crate `adivina-checker`, which describes the format.
//!
//! The checker knows two things: the bound 3n − q of [`crate::floor`], and the certificate's
//! claims. So this goes through every guess as the checker will. Where the first falls short it
//! asks the proof for more, and makes that a claim. Claims are worked through from the largest set
//! down, so none is raised once its turn has come. Those that nothing needs in the end are dropped.

use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::attempt::Attempt;
use super::candidates::{Candidate, Expansion};
use super::{Proof, Worker};
use crate::engine::packed::{self, Packed, Scorer};
use crate::engine::symmetry::{History, Permutation};
use crate::engine::vectors::bits;
use crate::monitor::{Clock, Stopped};
use crate::node::Node;
use crate::{Feedback, Position};

const FORMAT: u32 = 1;

/// A set that some guess makes.
struct Set {
    /// What the checker can tell by itself.
    base: u64,
    /// The needs that it can help to meet, by their index.
    needs: Vec<usize>,
    claim: Option<Claim>,
}

struct Claim {
    /// By how much the set costs more than its base.
    gain: u64,
    secrets: Vec<Packed>,
    /// The clues that lead to it.
    clues: Vec<(Packed, Feedback)>,
    history: History,
    symmetries: Vec<Permutation>,
}

/// A guess whose parts' bases fall short of its set's claim.
struct Need {
    of_set: usize,
    shortfall: u64,
    parts: Vec<usize>,
}

struct Writer<'a> {
    proof: &'a Proof<'a>,
    guesses: Vec<Packed>,
    sets: Vec<Set>,
    indices: FxHashMap<Vec<Packed>, usize>,
    needs: Vec<Need>,
    /// The claims still to be worked through, by size and index.
    pending: BinaryHeap<(usize, usize)>,
    worker: Worker<'a>,
}

impl Proof<'_> {
    /// The certificate that `start`, which is this proof's root, costs at least `cost`.
    pub(crate) fn certificate(
        &self,
        start: &Position,
        cost: u64,
        clock: Clock<'_>,
    ) -> Result<String, Stopped> {
        let mut writer = Writer {
            proof: self,
            guesses: packed::all_codes(self.engine.board),
            sets: vec![Set {
                base: 0,
                needs: Vec::new(),
                claim: None,
            }],
            indices: FxHashMap::default(),
            needs: Vec::new(),
            pending: BinaryHeap::new(),
            worker: Worker::new(clock),
        };
        writer.claim(0, self.root, Vec::new()).gain = cost;
        let mut order = Vec::new();
        while let Some((_, index)) = writer.pending.pop() {
            writer.support(index)?;
            order.push(index);
        }
        for &index in &order[1..] {
            writer.drop_if_needless(index);
        }
        Ok(writer.text(start, &order))
    }
}

impl Writer<'_> {
    fn claim(
        &mut self,
        index: usize,
        node: Node<'_>,
        clues: Vec<(Packed, Feedback)>,
    ) -> &mut Claim {
        self.sets[index].claim.get_or_insert_with(|| {
            self.pending.push((node.secrets.len(), index));
            Claim {
                gain: 0,
                secrets: node.secrets.to_vec(),
                clues,
                history: node.history.clone(),
                symmetries: Vec::new(),
            }
        })
    }

    fn gain(&self, index: usize) -> u64 {
        self.sets[index]
            .claim
            .as_ref()
            .map_or(0, |claim| claim.gain)
    }

    /// Makes the claims that a claim rests on.
    fn support(&mut self, index: usize) -> Result<(), Stopped> {
        let proof = self.proof;
        let mut claim = self.sets[index]
            .claim
            .take()
            .expect("only claims are pending");
        let guesses = self.lowest_of_families(&mut claim);
        let node = Node {
            secrets: &claim.secrets,
            history: &claim.history,
            depth: proof.root.depth,
        };
        let rows = proof.rows_of(node.secrets);
        let (best_yield, _) = proof.best_yield(node, proof.floor, &mut self.worker)?;
        let floor = proof.floor.with_best_yield(best_yield);
        let expansion = proof.expand(node, &rows, floor, &mut self.worker)?;
        let (target, mut attempt) = (self.sets[index].base + claim.gain, Attempt::default());
        for guess in guesses {
            self.worker.clock.check()?;
            expansion.splitter.split(guess, &mut attempt.split);
            let sizes = attempt.split.pieces.iter().map(|piece| piece.size as u64);
            let total: u64 = sizes.clone().map(|size| base(size, best_yield)).sum();
            if node.size() + total < target && sizes.max() != Some(node.size()) {
                self.refute(index, &claim, &expansion, guess, &mut attempt)?;
            }
        }
        self.sets[index].claim = Some(claim);
        Ok(())
    }

    /// Claims enough of the parts of `guess`, into which `attempt` is split, for it to meet `claim`.
    fn refute(
        &mut self,
        of_set: usize,
        claim: &Claim,
        expansion: &Expansion<'_>,
        guess: Packed,
        attempt: &mut Attempt,
    ) -> Result<(), Stopped> {
        let (node, target) = (expansion.node, self.sets[of_set].base + claim.gain);
        let history = node.history.after(guess);
        attempt.start(expansion);
        let mut parts = Vec::new();
        for part in 0..attempt.parts.len() {
            parts.push(self.index_of(node.part(attempt.secrets(expansion, part), &history))?);
        }
        let bases: u64 = parts.iter().map(|&part| self.sets[part].base).sum();
        let shortfall = target.saturating_sub(node.size() + bases);
        if shortfall == 0 {
            return Ok(());
        }
        let mut missing = shortfall.saturating_sub(parts.iter().map(|&part| self.gain(part)).sum());
        if missing > 0 {
            let guess = Candidate::unbounded(guess);
            self.proof
                .try_guess(expansion, guess, target, attempt, &mut self.worker)?;
        }
        let scorer = Scorer::new(guess, self.proof.engine.board.pegs());
        for (place, &part) in parts.iter().enumerate().rev() {
            let claimed = self.sets[part].base + self.gain(part);
            let more = missing.min(attempt.parts[place].bound.cost.saturating_sub(claimed));
            if more > 0 {
                let secrets = attempt.secrets(expansion, place);
                let clues = [&claim.clues[..], &[(guess, scorer.feedback(secrets[0]))]].concat();
                self.claim(part, node.part(secrets, &history), clues).gain += more;
                missing -= more;
            }
            self.sets[part].needs.push(self.needs.len());
        }
        self.needs.push(Need {
            of_set,
            shortfall,
            parts,
        });
        Ok(())
    }

    fn index_of(&mut self, node: Node<'_>) -> Result<usize, Stopped> {
        if let Some(&index) = self.indices.get(node.secrets) {
            return Ok(index);
        }
        let (best_yield, _) = self
            .proof
            .best_yield(node, self.proof.floor, &mut self.worker)?;
        self.indices.insert(node.secrets.to_vec(), self.sets.len());
        self.sets.push(Set {
            base: base(node.size(), best_yield),
            needs: Vec::new(),
            claim: None,
        });
        Ok(self.sets.len() - 1)
    }

    /// The lowest guess of each family. `claim` gets the symmetries that join any two families.
    fn lowest_of_families(&self, claim: &mut Claim) -> Vec<Packed> {
        let board = self.proof.engine.board;
        let unplayed =
            || bits(!claim.history.played).take_while(|&colour| colour < board.colours());
        let swaps = unplayed()
            .zip(unplayed().skip(1))
            .map(|(one, other)| Permutation::swap(one, other));
        // Each guess points to a lower one of its family, or to itself.
        let mut lower: Vec<usize> = (0..self.guesses.len()).collect();
        let lowest = |lower: &[usize], mut index: usize| {
            while lower[index] != index {
                index = lower[index];
            }
            index
        };
        for symmetry in swaps.chain(claim.history.permutations.iter().copied()) {
            let mut has_joined = false;
            for (index, &guess) in self.guesses.iter().enumerate() {
                let image = symmetry.image(guess, board.pegs());
                let image = self.guesses.partition_point(|&other| other < image);
                let (one, other) = (lowest(&lower, index), lowest(&lower, image));
                lower[one.max(other)] = one.min(other);
                has_joined |= one != other;
            }
            claim.symmetries.extend(has_joined.then_some(symmetry));
        }
        let is_lowest = |&index: &usize| lower[index] == index;
        (0..lower.len())
            .filter(is_lowest)
            .map(|index| self.guesses[index])
            .collect()
    }

    fn drop_if_needless(&mut self, index: usize) {
        let is_met_without = |&need: &usize| {
            let Need {
                of_set,
                shortfall,
                parts,
            } = &self.needs[need];
            let gains: u64 = parts.iter().map(|&part| self.gain(part)).sum();
            self.sets[*of_set].claim.is_none() || gains - self.gain(index) >= *shortfall
        };
        if self.sets[index].needs.iter().all(is_met_without) {
            self.sets[index].claim = None;
        }
    }

    /// JSON with a line for each claim, in this `order`.
    fn text(&self, start: &Position, order: &[usize]) -> String {
        let board = start.board();
        let (pegs, colours, repeats) = (board.pegs(), board.colours(), board.repeats());
        let clue = |&(guess, feedback): &(Packed, Feedback)| {
            json!([format!("{guess:0pegs$X}"), feedback.exact, feedback.near])
        };
        // The checker numbers pegs from the first, and places go from the last.
        let symmetry = |symmetry: &Permutation| {
            let sources = symmetry.sources[..pegs].iter().rev();
            let sources: Vec<usize> = sources
                .map(|&place| pegs - 1 - usize::from(place))
                .collect();
            json!({"pegs": sources, "colours": symmetry.colours[..colours]})
        };
        let line = |&index: &usize| {
            let claim = self.sets[index].claim.as_ref()?;
            let line = json!({
                "after": Value::from_iter(claim.clues.iter().map(clue)),
                "at_least": self.sets[index].base + claim.gain,
                "symmetries": Value::from_iter(claim.symmetries.iter().map(symmetry)),
            });
            Some(line.to_string())
        };
        let claims: Vec<String> = order.iter().filter_map(line).collect();
        let given = start.clues().iter();
        let from = Value::from_iter(
            given.map(|&(guess, feedback)| clue(&(packed::from_code(guess), feedback))),
        );
        let problem = json!({"pegs": pegs, "colours": colours, "repeats": repeats, "from": from});
        format!(
            "{{\"format\":{FORMAT},\"problem\":{problem},\"claims\":[\n{}\n]}}\n",
            claims.join(",\n")
        )
    }
}

/// What the checker knows of a set that is not empty, from its size and a bound on its yield.
fn base(size: u64, best_yield: u64) -> u64 {
    (2 * size - 1).max((3 * size).saturating_sub(best_yield))
}
