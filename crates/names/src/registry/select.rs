//! Looks robots and names up.

use rusqlite::params_from_iter;
use rustc_hash::FxHashMap;

use super::Registry;
use super::error::{Fault, RegistryError};
use super::record::{FullRecord, Record, State};
use super::view::View;

/// Each gives the columns of [`FullRecord::from_row`].
const ROBOTS: &str = "SELECT id, name, named_at, NULL, NULL, named_by, NULL, NULL FROM robots";
const HISTORY: &str =
    "SELECT id, name, named_at, wiped_at, retired, named_by, wiped_by, reason FROM history";
const RESERVED: &str = "SELECT '', name, NULL, NULL, 2, NULL, NULL, NULL FROM reserved";
const BATCH: &str = "SELECT batches.id, batches.name, batches.named_at, NULL,
    CASE WHEN robots.name IS NOT batches.name THEN EXISTS (SELECT 1 FROM history WHERE name = batches.name AND retired) END,
    batches.named_by, NULL, NULL
    FROM batches LEFT JOIN robots USING (id) WHERE key = ? ORDER BY batches.position";

/// Which records [`Registry::select`] gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selection<'a> {
    /// Every robot, every wiped name and every reserved one, with their notes and batches.
    All,
    /// The names that this robot had, and then itself with its notes, unless it was removed.
    Id(&'a str),
    /// Every robot that has had this name, the present one last.
    Name(&'a str),
    /// The names that the batch with this key was given, each in its present state.
    Batch(&'a str),
}

impl Registry {
    /// Every robot, in the order in which they were added.
    pub fn robots(&self) -> Result<Vec<Record>, RegistryError> {
        self.read(|view| plain(view, &[ROBOTS]))
    }

    /// The robot with this ID. It never draws a name.
    pub fn robot(&self, id: &str) -> Result<Option<Record>, RegistryError> {
        self.read(|view| {
            Ok(view
                .rows_with(&format!("{ROBOTS} WHERE id = ?"), [id], Record::from_row)?
                .pop())
        })
    }

    /// Every robot, followed by every name that was ever wiped.
    pub fn records(&self) -> Result<Vec<Record>, RegistryError> {
        self.read(|view| plain(view, &[ROBOTS, HISTORY]))
    }

    /// Every robot that has had `name`, the present one last. [`Registry::spell`] gives a name its
    /// exact spelling.
    pub fn history(&self, name: &str) -> Result<Vec<Record>, RegistryError> {
        let records = self
            .select(Selection::Name(name))?
            .into_iter()
            .map(|full| full.record);
        Ok(records
            .filter(|record| record.state != State::Reserved)
            .collect())
    }

    /// Records with all that is known of them.
    pub fn select(&self, selection: Selection<'_>) -> Result<Vec<FullRecord>, RegistryError> {
        self.read(|view| match selection {
            Selection::All => {
                let mut records = full(view, &[ROBOTS, HISTORY, RESERVED], "", None)?;
                add_batches(view, &mut records)?;
                add_notes(view, &mut records, None)?;
                Ok(records)
            }
            Selection::Id(id) => {
                let mut records = full(view, &[HISTORY, ROBOTS], "WHERE id = ?", Some(id))?;
                add_notes(view, &mut records, Some(id))?;
                Ok(records)
            }
            Selection::Name(name) => full(
                view,
                &[HISTORY, ROBOTS, RESERVED],
                "WHERE name = ?",
                Some(name),
            ),
            Selection::Batch(key) => view.rows_with(BATCH, [key], FullRecord::from_row),
        })
    }

    /// The name that `text` spells, by any pattern that the registry has had, as
    /// [`Pattern::read`](crate::Pattern::read) does by one. Names that a merge brought are known too.
    pub fn spell(&self, text: &str) -> Result<String, RegistryError> {
        let spelled = self.read_with_patterns(|view, patterns| patterns.spell(view, text))?;
        spelled.map_err(|error| RegistryError::Name(text.into(), error))
    }
}

fn plain(view: View<'_>, tables: &[&str]) -> Result<Vec<Record>, Fault> {
    let mut records = Vec::new();
    for table in tables {
        records.extend(view.rows_with(
            &format!("{table} ORDER BY position"),
            [],
            Record::from_row,
        )?);
    }
    Ok(records)
}

fn full(
    view: View<'_>,
    tables: &[&str],
    filter: &str,
    value: Option<&str>,
) -> Result<Vec<FullRecord>, Fault> {
    let mut records = Vec::new();
    for table in tables {
        let select = format!("{table} {filter} ORDER BY position");
        records.extend(view.rows_with(&select, params_from_iter(value), FullRecord::from_row)?);
    }
    Ok(records)
}

fn add_batches(view: View<'_>, records: &mut [FullRecord]) -> Result<(), Fault> {
    let rows = view.rows::<(String, String, String)>("SELECT id, name, key FROM batches", [])?;
    let mut by_id: FxHashMap<String, (String, String)> = rows
        .into_iter()
        .map(|(id, name, key)| (id, (name, key)))
        .collect();
    for full in records {
        let Record { id, name, .. } = &full.record;
        if by_id.get(id).map(|(minted, _)| minted) == name.as_ref() {
            full.batch = by_id.remove(id).map(|(_, key)| key);
        }
    }
    Ok(())
}

fn add_notes(view: View<'_>, records: &mut [FullRecord], id: Option<&str>) -> Result<(), Fault> {
    let filter = if id.is_some() { "WHERE id = ?" } else { "" };
    let select = format!("SELECT id, key, value FROM notes {filter}");
    let mut by_id: FxHashMap<String, Vec<(String, String)>> = FxHashMap::default();
    for (id, key, value) in view.rows(&select, params_from_iter(id))? {
        by_id.entry(id).or_default().push((key, value));
    }
    for full in records.iter_mut().filter(|full| full.record.is_robot()) {
        full.notes
            .extend(by_id.remove(&full.record.id).unwrap_or_default());
    }
    Ok(())
}
