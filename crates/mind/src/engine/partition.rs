//! Sorts secrets by the feedback that they give one guess.

use super::columns::{Columns, Guess};
use super::packed::{self, PARTS, Packed};
use super::vectors::{Kernel, LANES, Lanes, Processor, Target};
use crate::Feedback;

/// How many secrets give each feedback, by [`packed::part`].
pub(crate) type Sizes = [u32; PARTS];

/// The part of each secret.
pub(crate) struct Scores(Vec<u8>);

/// Secrets sorted by the feedback that they give a guess.
pub(crate) struct Partition {
    /// Whether the guess is itself one of the secrets.
    pub(crate) wins: bool,
    /// Each part but the winning one: its feedback and where it ends in `secrets`.
    ends: Vec<(Feedback, usize)>,
    secrets: Vec<Packed>,
}

struct Scoring<'a> {
    guess: Packed,
    secrets: &'a [Packed],
}

impl Kernel for Scoring<'_> {
    type Output = Scores;

    #[inline(always)]
    fn run(self, target: impl Target) -> Scores {
        let guess = Guess::new(self.guess, target.pegs());
        let colours = packed::colour_set(self.guess, target.pegs());
        let mut columns = Columns::default();
        let mut parts = Vec::with_capacity(self.secrets.len().next_multiple_of(LANES));
        for secrets in self.secrets.chunks(LANES) {
            columns.fill(target, secrets, colours);
            parts.extend(Lanes::of(columns.parts(target, &guess)).0);
        }
        parts.truncate(self.secrets.len());
        Scores(parts)
    }
}

impl Scores {
    pub(crate) fn new(processor: Processor, guess: Packed, secrets: &[Packed]) -> Self {
        processor.run(Scoring { guess, secrets })
    }

    /// Each secret's part, in their order.
    pub(crate) fn parts(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|&part| part.into())
    }

    pub(crate) fn sizes(&self) -> Sizes {
        let mut sizes = [0; PARTS];
        self.parts().for_each(|part| sizes[part] += 1);
        sizes
    }
}

impl Partition {
    /// Each part keeps its secrets in order.
    pub(super) fn new(scores: &Scores, secrets: &[Packed], pegs: usize) -> Self {
        // First each part's size, and then where its next secret goes.
        let mut next = scores.sizes();
        let mut present = scores.parts().fold(0u128, |set, part| set | 1 << part);
        let mut ends = Vec::with_capacity(present.count_ones() as usize);
        let mut end = 0;
        while present != 0 {
            let part = present.trailing_zeros() as usize;
            present &= present - 1;
            end += std::mem::replace(&mut next[part], end);
            ends.push((packed::feedback_of(part), end as usize));
        }
        let mut sorted = vec![0; secrets.len()];
        for (&secret, part) in secrets.iter().zip(scores.parts()) {
            sorted[next[part] as usize] = secret;
            next[part] += 1;
        }
        let win = ends.pop_if(|(feedback, _)| usize::from(feedback.exact) == pegs);
        Self {
            wins: win.is_some(),
            ends,
            secrets: sorted,
        }
    }

    /// The parts that do not win, by ascending feedback.
    pub(crate) fn parts(&self) -> impl ExactSizeIterator<Item = (Feedback, &[Packed])> {
        let mut start = 0;
        self.ends.iter().map(move |&(feedback, end)| {
            let part = &self.secrets[start..end];
            start = end;
            (feedback, part)
        })
    }
}
