//! Finds the short programs that a sequence is, once shifted, scaled and moved along.
//!
//! The differences of some terms, divided by their greatest common divisor, are the same under any
//! scaling and shift. They are the key of a table. A sequence too short for a key is compared
//! with the cheapest programs one by one.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::programs::{Program, Programs};
use super::rule::Rule;
use super::search::{Finding, Sample};
use crate::arithmetic::{gcd, hash};
use crate::expression::Expr;
use crate::integer::{Int, bits, small};

/// The terms of a key. The first few are left out, since they are often exceptions.
const KEYED: std::ops::Range<usize> = 2..11;
/// Term n goes with the program's value at n plus one of these; with what that costs.
const OFFSETS: [(i64, f32); 4] = [(0, 0.5), (-1, 1.0), (1, 2.5), (2, 4.0)];
const MOST_KEPT: usize = 8;
const MOST_SCANNED: usize = 8000;
const LEAST_SCANNED_TERMS: usize = 4;

static PROGRAMS: LazyLock<Programs> = LazyLock::new(Programs::enumerate);
/// Sorted by key, and then from the cheapest.
static BY_KEY: LazyLock<Vec<(u64, Alignment)>> = LazyLock::new(|| {
    let mut entries: Vec<_> = alignments()
        .filter_map(|alignment| Some((alignment.key_from(KEYED.start)?, alignment)))
        .collect();
    entries.sort_by_key(|&(key, _)| key);
    entries
});
/// Each with its first values beside it, so that a scan reads memory in order.
static CHEAPEST: LazyLock<Vec<([i64; KEYED.end], Alignment)>> = LazyLock::new(|| {
    let with_values = |alignment: Alignment| {
        (
            std::array::from_fn(|index| alignment.value(index).unwrap_or(0)),
            alignment,
        )
    };
    of_new_shapes(alignments())
        .take(MOST_SCANNED)
        .map(with_values)
        .collect()
});

/// A program, with one of the offsets.
#[derive(Clone, Copy)]
struct Alignment {
    program: u32,
    offset: u8,
}

/// Term = (times × value + plus) / over.
#[derive(Clone, Copy)]
struct Scaling {
    times: i128,
    plus: i128,
    over: i128,
}

/// With `may_scan`, a short sequence is looked for too.
pub(super) fn find(sample: &Sample, may_scan: bool) -> Vec<Finding> {
    let terms: Vec<i64> = sample.terms.iter().map_while(small).collect();
    let alignments = if terms.len() >= KEYED.end {
        key(|index| Some(terms[KEYED.start + index])).map_or_else(Vec::new, with_key)
    } else if may_scan && terms.len() >= LEAST_SCANNED_TERMS {
        scan(&terms)
    } else {
        Vec::new()
    };
    let fitted = |alignment: &Alignment| {
        let (scaling, seeds) = alignment.fit(&terms)?;
        Some((
            alignment.bits() + scaling.bits() + sample.bits_of_first(seeds),
            *alignment,
            scaling,
            seeds,
        ))
    };
    let mut fits: Vec<_> = alignments.iter().filter_map(fitted).collect();
    fits.sort_by(|one, other| one.0.total_cmp(&other.0));
    fits.truncate(MOST_KEPT);
    fits.into_iter()
        .map(|(bits, alignment, scaling, seeds)| alignment.finding(scaling, seeds, bits))
        .collect()
}

/// The cheapest first.
fn alignments() -> impl Iterator<Item = Alignment> {
    let mut order: Vec<u32> = (0..PROGRAMS.all.len() as u32).collect();
    order.sort_by_key(|&program| PROGRAMS.all[program as usize].bits);
    order.into_iter().flat_map(|program| {
        (0..OFFSETS.len() as u8).map(move |offset| Alignment { program, offset })
    })
}

fn with_key(key: u64) -> Vec<Alignment> {
    /// Of a bucket, where many programs may have one shape.
    const MOST_SEEN: usize = 64;
    let from_the_key = &BY_KEY[BY_KEY.partition_point(|&(own, _)| own < key)..];
    let bucket = from_the_key
        .iter()
        .take(MOST_SEEN)
        .take_while(|&&(own, _)| own == key);
    of_new_shapes(bucket.map(|&(_, alignment)| alignment))
        .take(MOST_KEPT)
        .collect()
}

/// Those whose last two steps are in the proportion of the terms'.
fn scan(terms: &[i64]) -> Vec<Alignment> {
    let last = terms.len() - 1;
    let steps = |values: &[i64]| {
        [last, last - 1].map(|index| values[index].wrapping_sub(values[index - 1]))
    };
    let wanted = steps(terms);
    let is_alike = |own: [i64; 2]| own[0].wrapping_mul(wanted[1]) == own[1].wrapping_mul(wanted[0]);
    CHEAPEST
        .iter()
        .filter(|(values, _)| is_alike(steps(values)))
        .map(|&(_, alignment)| alignment)
        .collect()
}

/// Without those that are an earlier one scaled or moved along.
fn of_new_shapes(alignments: impl Iterator<Item = Alignment>) -> impl Iterator<Item = Alignment> {
    let mut shapes = FxHashSet::default();
    alignments.filter(move |alignment| {
        let keys = [KEYED.start, KEYED.end - 1, KEYED.end + KEYED.start]
            .map(|start| alignment.key_from(start));
        keys[0].is_some() && shapes.insert((keys, alignment.value(0).is_some()))
    })
}

/// Of as many values as are keyed. `None` if one is missing, or all are equal.
fn key(value: impl Fn(usize) -> Option<i64>) -> Option<u64> {
    let mut steps = [0; KEYED.end - KEYED.start - 1];
    for (index, step) in steps.iter_mut().enumerate() {
        *step = value(index + 1)?
            .checked_sub(value(index)?)
            .filter(|&step| step != i64::MIN)?;
    }
    let sign = steps.iter().find(|&&step| step != 0)?.signum();
    let common = steps.iter().fold(
        0,
        |common, &step| if common == 1 { 1 } else { gcd(step, common) },
    );
    Some(hash(&steps.map(|step| {
        if common == 1 {
            sign * step
        } else {
            sign * step / common
        }
    })))
}

impl Alignment {
    /// The program's value that goes with the term at `index`.
    fn value(self, index: usize) -> Option<i64> {
        self.program()
            .values
            .at(index as i64 + 1 + OFFSETS[usize::from(self.offset)].0)
    }

    fn program(self) -> &'static Program {
        &PROGRAMS.all[self.program as usize]
    }

    fn bits(self) -> f32 {
        self.program().bits as f32 + OFFSETS[usize::from(self.offset)].1
    }

    fn key_from(self, start: usize) -> Option<u64> {
        key(|index| self.value(start + index))
    }

    /// The scaling that gives the last terms, and how many first ones it does not give.
    fn fit(self, terms: &[i64]) -> Option<(Scaling, usize)> {
        const LEAST_EXPLAINED: usize = 4;
        const LARGEST_SCALE: i128 = 1 << 20;
        let pair = |index: usize| Some((i128::from(self.value(index)?), i128::from(terms[index])));
        let last = (0..terms.len()).rfind(|&index| pair(index).is_some())?;
        let (value, term) = pair(last)?;
        let (other_value, other_term) = (0..last)
            .rev()
            .map_while(pair)
            .find(|&(other, _)| other != value)?;
        let (rise, run) = (term - other_term, value - other_value);
        let is_on_the_line =
            |(x, y): (i128, i128)| (y - term).wrapping_mul(run) == (x - value).wrapping_mul(rise);
        let seeds = (0..last)
            .rfind(|&index| !pair(index).is_some_and(is_on_the_line))
            .map_or(0, |index| index + 1);
        if rise == 0 || last + 1 - seeds < LEAST_EXPLAINED {
            return None;
        }
        let common = gcd(rise.abs().try_into().ok()?, run.abs().try_into().ok()?);
        let common = i128::from(common) * run.signum();
        let (times, over) = (rise / common, run / common);
        if times.abs().max(over) >= LARGEST_SCALE {
            return None;
        }
        let plus = term * over - value * times;
        Some((Scaling { times, plus, over }, seeds))
    }

    fn finding(self, Scaling { times, plus, over }: Scaling, seeds: usize, bits: f32) -> Finding {
        let (source, listing) = PROGRAMS.source(self.program as usize);
        let moved = source.with('n', &Expr::N.plus(OFFSETS[usize::from(self.offset)].0));
        let scaled = if times == 1 {
            moved.plus(plus)
        } else {
            Expr::sum([(times.into(), moved), (plus.into(), Expr::number(1))])
        };
        let kind = if listing.is_some() {
            "listing"
        } else {
            "program"
        };
        Finding {
            rule: Rule::Formula {
                expression: scaled.over(Expr::number(over)),
                seeds,
                listing,
            },
            bits,
            kind,
            seeds,
        }
    }
}

impl Scaling {
    fn bits(self) -> f32 {
        let unless_plain = |value: i128, plain: i128| {
            if value == plain {
                0.5
            } else {
                1.0 + bits(&Int::from(value))
            }
        };
        unless_plain(self.times, 1) + unless_plain(self.plus, 0) + unless_plain(self.over, 1)
    }
}
