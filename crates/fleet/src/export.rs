//! A registry's records as a table, which `import` reads back whole.

use std::collections::{BTreeSet, HashMap};

use adivina_names::{FullRecord, State};
use adivina_text::heading_key;

use crate::Row;

/// The first five are always there, and the others only if they hold something.
pub(crate) const COLUMNS: [&str; 10] = [
    "id",
    "name",
    "state",
    "named_at",
    "wiped_at",
    "batch",
    "named_by",
    "wiped_by",
    "wipe_reason",
    "released_names",
];
const ALWAYS: usize = 5;
/// So many of them are for every list, and the rest for a whole export.
const IN_A_LIST: usize = 6;
/// Before a note's key, where that alone would be taken for one of the columns.
pub(crate) const NOTE_PREFIX: &str = "note:";
/// A merge knows a robot by these, and they must fit in a cell.
const MOST_RELEASED: usize = 100;

/// The headings and the rows.
pub struct Export {
    records: Vec<FullRecord>,
    /// By ID, the names that went back to the pool, the oldest first.
    released: HashMap<String, Vec<String>>,
    has_column: [bool; COLUMNS.len()],
    note_keys: BTreeSet<String>,
}

impl Export {
    /// Of the robots among `records`; and if it `is_whole`, of the retired and reserved names too.
    pub fn of(records: Vec<FullRecord>, is_whole: bool) -> Self {
        let mut kept = Vec::new();
        let mut released: HashMap<String, Vec<String>> = HashMap::new();
        let mut batches = HashMap::new();
        for full in records {
            if full.record.state == State::Released {
                if let Some(key) = full.batch {
                    batches.insert(full.record.id.clone(), key);
                }
                released
                    .entry(full.record.id)
                    .or_default()
                    .extend(full.record.name);
            } else if is_whole || full.record.is_robot() {
                kept.push(full);
            }
        }
        // A released name has no row, so its robot stands for it in its batch.
        for full in &mut kept {
            if full.record.state == State::InUse && full.batch.is_none() {
                full.batch = batches.remove(&full.record.id);
            }
        }
        let note_keys = kept
            .iter()
            .flat_map(|full| full.notes.keys())
            .cloned()
            .collect();
        let mut export = Self {
            records: kept,
            released,
            has_column: [false; _],
            note_keys,
        };
        export.has_column = export.filled_columns(if is_whole { COLUMNS.len() } else { IN_A_LIST });
        export
    }

    fn filled_columns(&self, most: usize) -> [bool; COLUMNS.len()] {
        let mut is_filled = std::array::from_fn(|column| column < ALWAYS);
        for cells in self.records.iter().map(|full| self.cells(full)) {
            for column in ALWAYS..most {
                is_filled[column] |= cells[column].is_some();
            }
        }
        is_filled
    }

    /// One for each of the [`COLUMNS`].
    fn cells(&self, full: &FullRecord) -> [Option<String>; COLUMNS.len()] {
        let Row {
            id,
            name,
            state,
            named_at,
            wiped_at,
            named_by,
            wiped_by,
            reason,
        } = full.into();
        let released = self.released.get(&id).filter(|_| full.record.is_robot());
        let released =
            released.map(|names| names[names.len().saturating_sub(MOST_RELEASED)..].join(" "));
        [
            Some(id),
            name,
            Some(state),
            named_at,
            wiped_at,
            full.batch.clone(),
            named_by,
            wiped_by,
            reason,
            released,
        ]
    }

    /// The headings, and then each record.
    pub fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        let headings = self
            .shown(COLUMNS.map(String::from))
            .chain(self.note_keys.iter().map(|key| heading_of(key)));
        let row = |full: &FullRecord| {
            let notes = self
                .note_keys
                .iter()
                .map(|key| full.notes.get(key).cloned());
            self.shown(self.cells(full))
                .chain(notes)
                .map(Option::unwrap_or_default)
                .collect()
        };
        [headings.collect()]
            .into_iter()
            .chain(self.records.iter().map(row))
    }

    fn shown<T>(&self, cells: [T; COLUMNS.len()]) -> impl Iterator<Item = T> + use<T> {
        cells
            .into_iter()
            .zip(self.has_column)
            .filter_map(|(cell, is_shown)| is_shown.then_some(cell))
    }

    /// The first ID or name that a spreadsheet would change if it opened this as CSV.
    pub fn fragile_cell(&self) -> Option<&String> {
        let records = self.records.iter().map(|full| &full.record);
        records
            .flat_map(|record| record.name.iter().chain([&record.id]))
            .find(|text| is_fragile(text))
    }
}

fn heading_of(key: &str) -> String {
    if COLUMNS.contains(&heading_key(key).as_str()) || key.starts_with(NOTE_PREFIX) {
        format!("{NOTE_PREFIX}{key}")
    } else {
        key.to_owned()
    }
}

/// A number that would lose its zeros or its last digits.
fn is_fragile(text: &str) -> bool {
    /// Excel shows a longer number rounded, and saves what it shows.
    const MOST_DIGITS: usize = 11;
    let is_number =
        text.starts_with(|first: char| first.is_ascii_digit()) && text.parse::<f64>().is_ok();
    if !is_number {
        return false;
    }
    let is_plain_integer = text
        .parse::<u64>()
        .is_ok_and(|number| number.to_string() == text);
    text.len() > MOST_DIGITS || !is_plain_integer
}
