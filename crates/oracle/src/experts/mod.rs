//! The champion's experts: one file for each family of sequences.
//!
//! To add one, implement [`Expert`], list it in [`all`], and train the mixer again (see
//! `examples/train.rs`). `regular.rs` is a short model to follow.

mod c_rand;
mod contexts;
mod counts;
mod curves;
mod exact;
mod expansions;
mod factors;
mod hailstones;
mod hidden;
mod holonomic;
mod known;
mod lags;
mod mirrors;
mod moduli;
mod primes;
mod products;
mod properties;
mod recurrences;
mod regular;
mod sieve;
mod small_coefficients;
mod triangles;
mod unused;
mod waves;

use crate::history::History;
use crate::statement::Statement;

/// A prediction of the next value.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Vote {
    /// A residue modulo 1000.
    pub(crate) value: u16,
    /// From 0 to 1, in the expert's own terms; the mixer learns what it is worth.
    pub(crate) confidence: f32,
}

impl Vote {
    /// The first `N` of `votes` that are for different values.
    pub(crate) fn first_different<const N: usize>(
        mut votes: impl Iterator<Item = Self>,
    ) -> [Option<Self>; N] {
        let mut chosen: [Option<Self>; N] = [None; N];
        for place in 0..N {
            chosen[place] = votes.find(|vote| {
                chosen
                    .iter()
                    .flatten()
                    .all(|earlier| earlier.value != vote.value)
            });
        }
        chosen
    }

    /// For a merit of any size, which is 0 at even odds and `scale` halfway to certainty.
    pub(crate) fn by_merit(value: u16, merit: f32, scale: f32) -> Self {
        Self::new(value, 0.5 + 0.5 * merit / (merit.abs() + scale))
    }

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

    /// The ways to say the rule behind its latest vote at `index`. There may be none.
    fn describe(&self, index: usize) -> Vec<Statement>;

    /// Whether it describes tendencies, which explain less than rules do.
    fn is_vague(&self) -> bool {
        false
    }
}

/// Each with its name. The mixer's weights go by the name and the place among its votes.
pub(crate) fn all() -> Vec<(&'static str, Box<dyn Expert>)> {
    fn new<E: Expert + Default + 'static>() -> Box<dyn Expert> {
        Box::<E>::default()
    }
    vec![
        ("recurrences", new::<recurrences::Recurrences>()),
        ("moduli", new::<moduli::Moduli>()),
        ("known", new::<known::Known>()),
        ("regular", new::<regular::Regular>()),
        ("triangles", new::<triangles::Triangles>()),
        ("factors", new::<factors::Factors>()),
        ("sieve", new::<sieve::Sieve>()),
        ("expansions", new::<expansions::Expansions>()),
        ("unused", new::<unused::Unused>()),
        ("lags", new::<lags::Lags>()),
        ("curves", new::<curves::Curves>()),
        ("contexts", new::<contexts::Contexts>()),
        (
            "small_coefficients",
            new::<small_coefficients::SmallCoefficients>(),
        ),
        ("holonomic", new::<holonomic::Holonomic>()),
        ("products", new::<products::Products>()),
        ("primes", new::<primes::Primes>()),
        ("hidden", new::<hidden::Hidden>()),
        ("exact", new::<exact::Exact>()),
        ("counts", new::<counts::Counts>()),
        ("mirrors", new::<mirrors::Mirrors>()),
        ("waves", new::<waves::Waves>()),
        ("c_rand", new::<c_rand::CRand>()),
        ("hailstones", new::<hailstones::Hailstones>()),
    ]
}
