//! How each method gets its transaction, alone or among others.

use std::sync::{MutexGuard, PoisonError};

use rusqlite::Connection;

use super::Registry;
use super::change::Change;
use super::error::{Fault, RegistryError, publicly};
use super::patterns::{Compiled, Patterns};
use super::view::View;

/// What the threads that share a [`Registry`] take turns at.
#[derive(Debug)]
pub(super) struct Shared {
    pub(super) connection: Connection,
    pub(super) compiled: Compiled,
    /// Whether a group of calls has begun and not ended.
    pub(super) is_grouping: bool,
    /// Since the present group of calls began.
    pub(super) has_changed: bool,
}

/// The statements that begin, keep and undo some work.
struct Bracket {
    begin: &'static str,
    keep: &'static str,
    undo: &'static str,
}

/// Locking before the first read leaves no gap between finding a name free and taking it.
const LOCKED: Bracket = Bracket {
    begin: "BEGIN IMMEDIATE",
    keep: "COMMIT",
    undo: "ROLLBACK",
};
const NESTED: Bracket = Bracket {
    begin: "SAVEPOINT step",
    keep: "RELEASE step",
    undo: "ROLLBACK TO step; RELEASE step",
};

/// Work that is undone unless it is kept.
struct Pending<'c> {
    connection: &'c Connection,
    bracket: Option<Bracket>,
}

impl<'c> Pending<'c> {
    fn begin(connection: &'c Connection, bracket: Bracket) -> Result<Self, Fault> {
        connection.prepare_cached(bracket.begin)?.execute([])?;
        Ok(Self {
            connection,
            bracket: Some(bracket),
        })
    }

    fn keep(mut self) -> Result<(), Fault> {
        if let Some(bracket) = &self.bracket {
            self.connection.prepare_cached(bracket.keep)?.execute([])?;
        }
        self.bracket = None;
        Ok(())
    }
}

impl Drop for Pending<'_> {
    fn drop(&mut self) {
        if let Some(bracket) = &self.bracket {
            // It fails only if SQLite has undone the work by itself.
            let _ = self.connection.execute_batch(bracket.undo);
        }
    }
}

/// Undoes a group of calls that was not committed, even at a panic.
struct Group<'r>(&'r mut Registry);

impl Drop for Group<'_> {
    fn drop(&mut self) {
        let mut shared = self.0.shared();
        shared.is_grouping = false;
        let _ = shared.connection.execute_batch(LOCKED.undo);
    }
}

impl Registry {
    /// Makes the calls in `work` one transaction, with one wait for the disk. Nothing that they return
    /// is on the disk until this returns `Ok`, and no other process can write meanwhile.
    ///
    /// A call that fails changes nothing, so `work` may go on after it. If `work` fails, all is undone.
    pub fn together<T, E: From<RegistryError>>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let run = |registry: &Self, statement| {
            publicly(|| Ok(registry.shared().connection.execute_batch(statement)?))
        };
        run(self, LOCKED.begin)?;
        self.shared().is_grouping = true;
        self.shared().has_changed = false;
        let group = Group(self);
        let result = work(group.0)?;
        let end = if group.0.shared().has_changed {
            LOCKED.keep
        } else {
            LOCKED.undo
        };
        run(group.0, end)?;
        Ok(result)
    }

    pub(super) fn shared(&self) -> MutexGuard<'_, Shared> {
        // A panic rolls its transaction back.
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn read<T>(
        &self,
        work: impl FnOnce(View<'_>) -> Result<T, Fault>,
    ) -> Result<T, RegistryError> {
        self.read_shared(|view, _| work(view))
    }

    pub(super) fn read_with_patterns<T>(
        &self,
        work: impl FnOnce(View<'_>, Patterns) -> Result<T, Fault>,
    ) -> Result<T, RegistryError> {
        self.read_shared(|view, compiled| {
            work(
                view,
                Patterns::read(view, &self.settings.pattern, compiled)?,
            )
        })
    }

    fn read_shared<T>(
        &self,
        work: impl FnOnce(View<'_>, &mut Compiled) -> Result<T, Fault>,
    ) -> Result<T, RegistryError> {
        publicly(|| {
            let Shared {
                connection,
                compiled,
                ..
            } = &mut *self.shared();
            let snapshot = Pending::begin(connection, NESTED)?;
            let result = work(View::of(connection)?, compiled)?;
            snapshot.keep()?;
            Ok(result)
        })
    }

    /// A file of an earlier format is migrated in the same transaction, so a crash leaves it as it was,
    /// and so does `work` that changes nothing.
    pub(super) fn change<T>(
        &self,
        work: impl FnOnce(&mut Change<'_>) -> Result<T, Fault>,
    ) -> Result<T, RegistryError> {
        publicly(|| {
            let Shared {
                connection,
                compiled,
                is_grouping,
                has_changed,
            } = &mut *self.shared();
            // SQLite may undo a whole transaction by itself, as when the disk is full.
            if *is_grouping && connection.is_autocommit() {
                let why = "an earlier failure undid this group of changes";
                return Err(RegistryError::Storage(why.into()).into());
            }
            let bracket = if *is_grouping { NESTED } else { LOCKED };
            let pending = Pending::begin(connection, bracket)?;
            let view = View::of(connection)?.migrated()?;
            let changes_before = connection.total_changes();
            let patterns = Patterns::read(view, &self.settings.pattern, compiled)?;
            let mut change = Change::begin(view, &self.settings, &self.context, patterns)?;
            let result = work(&mut change)?;
            change.finish()?;
            if connection.total_changes() > changes_before {
                pending.keep()?;
                *has_changed = true;
            }
            Ok(result)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Settings;

    #[test]
    fn nothing_is_kept_of_a_group_that_sqlite_undid_halfway() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("robots.db");
        let mut registry = Registry::create(path, Settings::default()).unwrap();
        let outcome = registry.together(|registry| {
            registry.add_and_name(&["before"])?;
            let undone = registry.shared().connection.execute_batch(LOCKED.undo);
            undone.unwrap();
            registry.add_and_name(&["after"])
        });
        assert!(outcome.is_err() && registry.robots().unwrap().is_empty());
        assert!(registry.add_and_name(&["alone"]).is_ok());
    }
}
