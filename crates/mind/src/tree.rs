//! A strategy written out, and its independent check.

use crate::{Code, Feedback, Position};

/// A guess, and what to do after each feedback that does not win.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tree {
    guess: Code,
    branches: Box<[(Feedback, Tree)]>,
}

/// How a strategy does over all the secrets.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Summary {
    histogram: Vec<u64>,
}

/// A secret that a tree does not find.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the tree does not find the secret {secret:?}")]
#[non_exhaustive]
pub struct Unsolved {
    /// The secret.
    pub secret: Code,
    /// The guesses and their feedback, up to where the tree has no branch, or a guess that is not
    /// on the board.
    pub game: Vec<(Code, Feedback)>,
}

impl Tree {
    /// A tree that plays `guess`. Of several branches for one feedback, the first is kept.
    pub fn new(guess: Code, mut branches: Vec<(Feedback, Tree)>) -> Self {
        branches.sort_by_key(|branch| branch.0);
        branches.dedup_by_key(|branch| branch.0);
        Self::in_order(guess, branches)
    }

    /// The same, for `branches` whose feedback ascends.
    #[inline]
    pub(crate) fn in_order(guess: Code, branches: Vec<(Feedback, Tree)>) -> Self {
        Self {
            guess,
            branches: branches.into(),
        }
    }

    /// The guess to play.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// The rest of the strategy after `feedback`.
    pub fn next(&self, feedback: Feedback) -> Option<&Tree> {
        self.branches()
            .find(|branch| branch.0 == feedback)
            .map(|branch| branch.1)
    }

    /// Every branch, by ascending feedback.
    pub fn branches(&self) -> impl ExactSizeIterator<Item = (Feedback, &Tree)> {
        self.branches
            .iter()
            .map(|(feedback, tree)| (*feedback, tree))
    }

    /// Plays the tree against every secret that `position` allows, one by one.
    ///
    /// It uses only [`Board::codes`](crate::Board::codes) and [`Code::score`], and so nothing of
    /// the solver's.
    pub fn verify(&self, position: &Position) -> Result<Summary, Unsolved> {
        let board = position.board();
        let mut summary = Summary::default();
        let mut game = Vec::new();
        for secret in board.codes().filter(|&code| position.allows(code)) {
            game.clear();
            let mut next = Some(self);
            loop {
                match next {
                    Some(tree) if tree.guess == secret => break,
                    Some(tree) if board.contains(tree.guess) => {
                        let feedback = secret.score(tree.guess);
                        game.push((tree.guess, feedback));
                        next = tree.next(feedback);
                    }
                    _ => return Err(Unsolved { secret, game }),
                }
            }
            summary.count(game.len() + 1);
        }
        Ok(summary)
    }
}

impl Summary {
    /// How many secrets are found in 1, 2, ... guesses.
    pub fn histogram(&self) -> &[u64] {
        &self.histogram
    }

    /// The number of secrets.
    pub fn secrets(&self) -> u64 {
        self.histogram.iter().sum()
    }

    /// The guesses needed, summed over all the secrets.
    pub fn total(&self) -> u64 {
        self.histogram
            .iter()
            .zip(1..)
            .map(|(secrets, guesses)| secrets * guesses)
            .sum()
    }

    /// The most guesses that any secret needs.
    pub fn worst(&self) -> usize {
        self.histogram.len()
    }

    /// Counts the secrets of a branch too, each with the guess that led there.
    pub(crate) fn add_branch(&mut self, branch: &Self) {
        self.histogram
            .resize(self.worst().max(branch.worst() + 1), 0);
        for (secrets, more) in self.histogram[1..].iter_mut().zip(&branch.histogram) {
            *secrets += more;
        }
    }

    /// Counts one secret, which takes `guesses`.
    pub(crate) fn count(&mut self, guesses: usize) {
        if self.histogram.len() < guesses {
            self.histogram.resize(guesses, 0);
        }
        self.histogram[guesses - 1] += 1;
    }
}
