//! Looks for damage, and makes backups.

use std::path::Path;

use rustc_hash::FxHashSet;

use super::change::Counts;
use super::error::{Fault, RegistryError, miscounted, publicly};
use super::patterns::Patterns;
use super::record::{Record, State};
use super::select::Selection;
use super::stock::TAKEN_NAMES;
use super::view::View;
use super::{Registry, file};

impl Registry {
    /// Looks for damage in the whole file. Other methods see only the parts of a large one that
    /// they use.
    pub fn verify(&self) -> Result<(), RegistryError> {
        self.read_with_patterns(|view, patterns| {
            file::check_pages(view.connection, "integrity_check")?;
            if counts_agree(view)? && pools_agree(view, &patterns)? {
                Ok(())
            } else {
                Err(miscounted())
            }
        })
    }

    /// Writes a whole and verified copy, as of one moment, while others may go on writing.
    ///
    /// It replaces a file only if that is a registry which knows no name or robot that the copy lacks,
    /// as an earlier backup is.
    pub fn backup(&self, path: impl AsRef<Path>) -> Result<(), RegistryError> {
        publicly(|| {
            let path = std::path::absolute(path)?;
            let draft = file::draft_beside(&path)?;
            let text = draft
                .to_str()
                .ok_or_else(|| RegistryError::Storage("the path is not Unicode".into()))?;
            self.shared().connection.execute("VACUUM INTO ?", [text])?;
            let copy = Self::open(&draft)?;
            copy.verify()?;
            let replaces = path.exists() && !self.is_at(&path) && copy.covers(&path)?;
            drop(copy);
            file::put_in_place(draft, &path, replaces)
        })
    }

    fn is_at(&self, path: &Path) -> bool {
        let own = self
            .shared()
            .connection
            .path()
            .map(|own| Path::new(own).canonicalize().ok());
        own == Some(path.canonicalize().ok())
    }

    fn covers(&self, path: &Path) -> Result<bool, RegistryError> {
        let Ok(earlier) = Self::open(path) else {
            return Ok(false);
        };
        if earlier.settings != self.settings {
            return Ok(false);
        }
        let (ours, log) = (self.select(Selection::All)?, self.log(None)?);
        let ours = ours.iter().map(|full| &full.record);
        let pairs: FxHashSet<_> = ours.clone().map(|ours| (&ours.id, &ours.name)).collect();
        // What was removed or unreserved since may be in the log alone.
        let mut ids: FxHashSet<_> = ours.clone().map(|ours| &ours.id).collect();
        ids.extend(log.iter().filter_map(|event| event.id.as_ref()));
        let mut names: FxHashSet<_> = ours.filter_map(|ours| ours.name.as_ref()).collect();
        names.extend(log.iter().map(|event| &event.detail));
        let is_known = |record: &Record| match &record.name {
            None => ids.contains(&record.id),
            Some(name) if record.state == State::Reserved => names.contains(name),
            Some(_) => pairs.contains(&(&record.id, &record.name)),
        };
        let theirs = earlier.select(Selection::All)?;
        Ok(theirs.iter().all(|full| is_known(&full.record)))
    }
}

fn counts_agree(view: View<'_>) -> Result<bool, Fault> {
    let Counts { taken, retired, .. } = Counts::read(view)?;
    let select =
        "SELECT (SELECT count(name) FROM robots), (SELECT count(*) FROM history WHERE retired)";
    Ok(view.rows::<(u64, u64)>(select, [])? == [(taken - retired, retired)])
}

fn pools_agree(view: View<'_>, patterns: &Patterns) -> Result<bool, Fault> {
    let names = view.texts(TAKEN_NAMES, [])?;
    Ok(patterns.pools.iter().all(|pool| {
        let pattern = &pool.present;
        let mut numbers: Vec<u64> = names
            .iter()
            .filter_map(|name| pattern.number_by_stem(name))
            .collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers.len() as u64 == pool.taken
    }))
}
