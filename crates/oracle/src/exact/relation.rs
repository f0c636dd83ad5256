//! Linear relations among columns of residues.

use super::field::{Residue, whole_multiple};

/// The rows on which a few of many columns are looked for.
pub(super) const WINDOW: usize = 7;
/// Plain data has very many relations, and the first are the simplest.
const MOST_SUBSETS: usize = 24;

const LARGEST_SUBSET: usize = 4;

pub(super) type Window = [Residue; WINDOW];
type Mixed = [Residue; LARGEST_SUBSET + 1];

/// Small whole coefficients with which the first few `columns` add up to nothing. The others get 0.
pub(super) fn relation(columns: &[&[Residue]]) -> Option<Vec<i64>> {
    let rows = columns.first()?.len();
    // Each is a column, followed by the combination of the given ones that it is; with its pivot.
    let mut independent: Vec<(Vec<Residue>, usize)> = Vec::new();
    for (index, column) in columns.iter().enumerate() {
        let mut reduced = column.to_vec();
        reduced.resize(rows + columns.len(), Residue::ZERO);
        reduced[rows + index] = Residue::ONE;
        for (other, pivot) in &independent {
            eliminate(&mut reduced[..=rows + index], other, *pivot);
        }
        match reduced[..rows].iter().position(|entry| !entry.is_zero()) {
            Some(pivot) => independent.push((reduced, pivot)),
            None => return whole_multiple(&reduced[rows..]),
        }
    }
    None
}

/// Clears the entry of `column` at `pivot`. Both are scaled, which spares a division.
fn eliminate(column: &mut [Residue], by: &[Residue], pivot: usize) {
    let (own, theirs) = (column[pivot], by[pivot]);
    if !own.is_zero() {
        column
            .iter_mut()
            .zip(by)
            .for_each(|(entry, &other)| *entry = Residue::cross([*entry, own], [other, theirs]));
    }
}

/// The smallest sets of `columns`, of up to `most`, of which `target` is a combination.
///
/// A set of k columns is tested on just k + 1 arbitrary mixtures of the rows. In so large a field no
/// mixture vanishes by chance, so any of them will do as a pivot.
pub(super) fn subsets(target: Window, columns: &[Window], most: usize) -> Vec<Vec<usize>> {
    let numbered: Vec<(usize, Mixed)> = columns.iter().map(mixed).enumerate().collect();
    let mut found = Vec::new();
    for size in 1..=most {
        descend(mixed(&target), &numbered, size, &mut Vec::new(), &mut found);
    }
    found
}

/// The values at some arbitrary points of the polynomial whose coefficients are the rows.
fn mixed(window: &Window) -> Mixed {
    const POINTS: [i64; LARGEST_SUBSET + 1] = [
        0x1234_5678_9abc_def1,
        0x0fed_cba9_8765_4321,
        0x1357_9bdf_0246_8ace,
        0x0a1b_2c3d_4e5f_6071,
        0x1928_3746_5564_7382,
    ];
    POINTS.map(|point| {
        window
            .iter()
            .fold(Residue::ZERO, |sum, &entry| sum * point.into() + entry)
    })
}

/// Chooses `left` more columns. Only the first `left + 1` entries of each still count.
fn descend(
    target: Mixed,
    columns: &[(usize, Mixed)],
    left: usize,
    chosen: &mut Vec<usize>,
    found: &mut Vec<Vec<usize>>,
) {
    let is_multiple =
        |column: &Mixed| Residue::cross([target[0], target[1]], [column[0], column[1]]).is_zero();
    let usable = columns
        .iter()
        .enumerate()
        .filter(|(_, (_, column))| is_multiple(column) == (left == 1) && !column[0].is_zero());
    let mut later = Vec::new();
    for (place, (index, column)) in usable {
        if found.len() >= MOST_SUBSETS {
            return;
        }
        chosen.push(*index);
        if left > 1 {
            later.clear();
            later.extend_from_slice(&columns[place + 1..]);
            later
                .iter_mut()
                .for_each(|(_, other)| clear_entry(other, column, left));
            let mut rest = target;
            clear_entry(&mut rest, column, left);
            descend(rest, &later, left - 1, chosen, found);
        } else if !found
            .iter()
            .any(|known| known.iter().all(|index| chosen.contains(index)))
        {
            found.push(chosen.clone());
        }
        chosen.pop();
    }
}

/// Like [`eliminate`], for only the entries before `pivot`.
fn clear_entry(column: &mut Mixed, by: &Mixed, pivot: usize) {
    for row in 0..pivot {
        column[row] = Residue::cross([column[row], column[pivot]], [by[row], by[pivot]]);
    }
}

/// The shortest linear recurrence, by Berlekamp and Massey: its coefficients from the furthest term
/// to the newest, which add up to nothing; and how many terms it needs to start.
pub(super) fn shortest_recurrence(terms: &[Residue]) -> Option<(Vec<i64>, usize)> {
    let (mut present, mut before) = (vec![Residue::ONE], vec![Residue::ONE]);
    let (mut length, mut shift, mut earlier_error) = (0, 1, Residue::ONE);
    for place in 0..terms.len() {
        let error = present
            .iter()
            .zip(terms[..=place].iter().rev())
            .fold(Residue::ZERO, |sum, (&weight, &term)| sum + weight * term);
        if error.is_zero() {
            shift += 1;
            continue;
        }
        let mut mended: Vec<Residue> = present
            .iter()
            .map(|&weight| weight * earlier_error)
            .collect();
        mended.resize(mended.len().max(before.len() + shift), Residue::ZERO);
        mended[shift..]
            .iter_mut()
            .zip(&before)
            .for_each(|(entry, &weight)| *entry = *entry - weight * error);
        let replaced = std::mem::replace(&mut present, mended);
        if 2 * length <= place {
            length = place + 1 - length;
            before = replaced;
            earlier_error = error;
            shift = 1;
        } else {
            shift += 1;
        }
    }
    if 2 * length > terms.len() {
        return None;
    }
    present.reverse();
    Some((whole_multiple(&present)?, length))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// The rank of some columns, by plain elimination on all their rows.
    fn rank(mut columns: Vec<Window>) -> usize {
        let Some(column) = columns.pop() else {
            return 0;
        };
        let pivot = column.iter().position(|entry| !entry.is_zero());
        pivot.inspect(|&pivot| {
            columns
                .iter_mut()
                .for_each(|other| eliminate(other, &column, pivot))
        });
        usize::from(pivot.is_some()) + rank(columns)
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_subsets_are_those_that_plain_elimination_finds(entries in prop::array::uniform6(prop::array::uniform7(-1..=1i64))) {
            let columns = entries.map(|column| column.map(Residue::from));
            let target: Window = std::array::from_fn(|row| columns[1][row] + columns[2][row] - columns[4][row]);
            prop_assume!(rank(vec![target]) == 1);
            let members = |set: u32| (0..columns.len()).filter(move |index| set >> index & 1 == 1);
            let spans = |set: u32| {
                let chosen: Vec<Window> = members(set).map(|index| columns[index]).collect();
                rank([&chosen[..], &[target]].concat()) == rank(chosen)
            };
            let is_least = |&set: &u32| set.count_ones() <= 4 && spans(set) && members(set).all(|index| !spans(set ^ 1 << index));
            let mut expected: Vec<Vec<usize>> = (1..64).filter(is_least).map(|set| members(set).collect()).collect();
            expected.sort_by_key(|set| (set.len(), set.clone()));
            prop_assert_eq!(subsets(target, &columns, 4), expected);
        }
    }
}
