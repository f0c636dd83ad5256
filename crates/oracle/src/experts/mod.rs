//! The champion's experts: one file for each family of sequences.
//!
//! To add one, implement [`Expert`], list it in [`all`], and train the mixer again (see
//! `examples/train.rs`). `regular.rs` is a short model to follow.

mod contexts;
mod curves;
mod expansions;
mod factors;
mod hidden;
mod holonomic;
mod known;
mod lags;
mod modest;
mod moduli;
mod primes;
mod products;
mod properties;
mod recurrences;
mod regular;
mod sieve;
mod triangles;
mod unused;

use crate::history::History;

/// A prediction of the next value.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Vote {
    /// A residue modulo 1000.
    pub(crate) value: u16,
    /// From 0 to 1, in the expert's own terms; the mixer learns what it is worth.
    pub(crate) confidence: f32,
}

impl Vote {
    pub(crate) fn new(value: u16, confidence: f32) -> Self {
        Self { value, confidence }
    }
}

/// Each expert's votes in turn. `None` abstains.
pub(crate) type Ballot = Vec<Option<Vote>>;

pub(crate) trait Expert: Send + Sync {
    /// Learns from the latest value, and adds its votes for the next: always as many, in the same
    /// order.
    fn vote(&mut self, past: &History, ballot: &mut Ballot);

    /// The rule behind its latest vote at `index`, in words, if it can be put in words.
    fn describe(&self, index: usize) -> Option<String>;

    /// Whether it describes tendencies, which explain less than rules do.
    fn is_vague(&self) -> bool {
        false
    }
}

/// New experts go last, so that the weights of the others keep their places.
pub(crate) fn all() -> Vec<Box<dyn Expert>> {
    vec![
        Box::<recurrences::Recurrences>::default(),
        Box::<moduli::Moduli>::default(),
        Box::<known::Known>::default(),
        Box::<regular::Regular>::default(),
        Box::<triangles::Triangles>::default(),
        Box::<factors::Factors>::default(),
        Box::<sieve::Sieve>::default(),
        Box::<expansions::Expansions>::default(),
        Box::<unused::Unused>::default(),
        Box::<lags::Lags>::default(),
        Box::<curves::Curves>::default(),
        Box::<contexts::Contexts>::default(),
        Box::<modest::Modest>::default(),
        Box::<holonomic::Holonomic>::default(),
        Box::<products::Products>::default(),
        Box::<primes::Primes>::default(),
        Box::<hidden::Hidden>::default(),
    ]
}
