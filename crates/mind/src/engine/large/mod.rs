//! The scan of a set of more than 64 secrets, where scoring is dear and bounds are worth their time.
//!
//! 1. A few possible secrets are tried, to have a cutoff.
//! 2. Every multiset is bounded ([`survey`]), by even splits and by the mean bound. Few pass.
//! 3. They are visited by their bounds, the best first, so that the cutoff soon falls to its last
//!    value ([`arrangements`]).
//!
//! Of guesses that a symmetry makes alike only a few are tried, and each stands for the lowest of
//! its family.

mod arrangements;
mod block;
mod members;
mod set;
mod survey;

use self::arrangements::Arrangements;
use self::block::Splitter;
#[cfg(test)]
pub(super) use self::block::log2_from_below;
use self::members::Members;
use self::set::LargeSet;
use self::survey::{Prospect, Survey};
use super::Engine;
use super::criterion::Criterion;
use super::mean_bound::MeanBound;
use super::multisets::Multisets;
use super::packed::Packed;
use super::palette::Palette;
use super::rank::Wanted;
use super::symmetry::{History, Symmetry};
use crate::monitor::{Clock, Stopped};

/// How many possible secrets are tried first.
const SEEDS: usize = 4;
/// So many of the best multisets are tried before the rest are sorted, since most will then go.
const FIRST_TRIED: usize = 4;
/// Where only possible secrets may be played, up to so many are quicker to try than to bound.
const TRIED_ONE_BY_ONE: usize = 400;
/// From this size on, one scan takes long enough that it must look at the clock.
const SLOW: usize = 2000;

/// Memory that one thread's scans use again and again.
#[derive(Default)]
pub(super) struct Scratch {
    set: LargeSet,
    prospects: Vec<Prospect>,
    splitter: Splitter,
}

/// What stays the same throughout a scan.
struct Context<'a> {
    engine: &'a Engine,
    secrets: &'a [Packed],
    set: &'a LargeSet,
    palette: &'a Palette,
    symmetry: &'a Symmetry,
    multisets: &'a Multisets,
    mean_bound: &'static MeanBound,
    clock: Clock<'a>,
}

impl Context<'_> {
    #[inline(always)]
    fn is_possible(&self, guess: Packed) -> bool {
        self.secrets.binary_search(&guess).is_ok()
    }

    #[inline(always)]
    fn check_clock(&self) -> Result<(), Stopped> {
        if self.secrets.len() >= SLOW {
            self.clock.check()
        } else {
            Ok(())
        }
    }

    fn try_seeds(&self, wanted: &mut Wanted<'_>) -> Result<(), Stopped> {
        for seed in 0..SEEDS {
            let guess = self.secrets[(2 * seed + 1) * self.secrets.len() / (2 * SEEDS)];
            let sizes = self.engine.scores(guess, self.secrets).sizes();
            let cost = wanted.costs.of_split(sizes);
            wanted.offer(cost, true, self.symmetry.lowest(guess));
            self.check_clock()?;
        }
        Ok(())
    }

    fn try_prospects(
        &self,
        prospects: &mut Vec<Prospect>,
        splitter: &mut Splitter,
        wanted: &mut Wanted<'_>,
    ) -> Result<(), Stopped> {
        if prospects.len() > FIRST_TRIED {
            prospects.select_nth_unstable_by_key(FIRST_TRIED, |prospect| prospect.bound);
        }
        let mut first = Vec::from_iter(prospects.drain(..FIRST_TRIED.min(prospects.len())));
        let symmetries = &mut Vec::new();
        for prospects in [&mut first, prospects] {
            prospects.retain(|prospect| prospect.bound < wanted.cutoff);
            prospects.sort_unstable_by_key(|prospect| prospect.bound);
            for prospect in &*prospects {
                if prospect.bound >= wanted.cutoff {
                    break;
                }
                let lowest = prospect.bound.guess();
                if self.symmetry.keeping_multiset(lowest, symmetries) {
                    self.engine.processor.run(Arrangements {
                        context: self,
                        prospect,
                        symmetries,
                        splitter,
                        wanted,
                    })?;
                }
            }
        }
        Ok(())
    }
}

pub(super) fn scan(
    engine: &Engine,
    secrets: &[Packed],
    history: &History,
    clock: Clock<'_>,
    wanted: &mut Wanted<'_>,
    scratch: &mut Scratch,
) -> Result<(), Stopped> {
    if engine.possible_only && secrets.len() <= TRIED_ONE_BY_ONE {
        let symmetry = &engine.symmetry(secrets, history);
        engine.processor.run(Members {
            secrets,
            symmetry,
            wanted,
        });
        return Ok(());
    }
    let palette = &scratch.set.fill(engine.board, secrets);
    let context = &Context {
        engine,
        secrets,
        set: &scratch.set,
        palette,
        symmetry: &Symmetry::new(history, palette),
        multisets: engine.catalogue.multisets(palette.len()),
        mean_bound: MeanBound::get(wanted.costs, secrets.len()),
        clock,
    };
    if !matches!(wanted.costs.criterion, Criterion::Floor { .. }) {
        context.try_seeds(wanted)?;
    }
    let prospects = &mut scratch.prospects;
    prospects.clear();
    engine.processor.run(Survey {
        context,
        wanted,
        prospects,
    })?;
    context.try_prospects(prospects, &mut scratch.splitter, wanted)
}
