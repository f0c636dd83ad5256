//! Reads a registry of any format as if it were of the latest.

use rusqlite::{CachedStatement, Connection, Params, Row};

use super::error::Fault;
use super::file::{self, FORMAT};

/// It must be used within one transaction.
#[derive(Clone, Copy)]
pub(super) struct View<'c> {
    pub(super) connection: &'c Connection,
    is_latest: bool,
}

impl<'c> View<'c> {
    pub(super) fn of(connection: &'c Connection) -> Result<Self, Fault> {
        let is_latest = file::format(connection)? == FORMAT;
        Ok(Self {
            connection,
            is_latest,
        })
    }

    /// Brings the file to the latest format, as a part of the present transaction.
    pub(super) fn migrated(self) -> Result<Self, Fault> {
        if !self.is_latest {
            self.connection
                .execute_batch(include_str!("format-2.sql"))?;
        }
        Ok(Self {
            is_latest: true,
            ..self
        })
    }

    pub(super) fn prepare(self, select: &str) -> Result<CachedStatement<'c>, Fault> {
        Ok(if self.is_latest {
            self.connection.prepare_cached(select)?
        } else {
            self.connection
                .prepare_cached(&[include_str!("format-1-as-2.sql"), select].concat())?
        })
    }

    /// Each row, as a tuple.
    pub(super) fn rows<T>(self, select: &str, params: impl Params) -> Result<Vec<T>, Fault>
    where
        T: for<'r> TryFrom<&'r Row<'r>, Error = rusqlite::Error>,
    {
        self.rows_with(select, params, |row| row.try_into())
    }

    pub(super) fn rows_with<T>(
        self,
        select: &str,
        params: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Fault> {
        Ok(self
            .prepare(select)?
            .query_map(params, read)?
            .collect::<Result<_, _>>()?)
    }

    /// The first column of each row.
    pub(super) fn texts(self, select: &str, params: impl Params) -> Result<Vec<String>, Fault> {
        self.rows_with(select, params, |row| row.get(0))
    }

    pub(super) fn exists(self, select: &str, params: impl Params) -> Result<bool, Fault> {
        Ok(self.prepare(select)?.exists(params)?)
    }

    /// Counts the rows that it changed. The view must be [`View::migrated`].
    pub(super) fn execute(self, statement: &str, params: impl Params) -> Result<usize, Fault> {
        Ok(self.connection.prepare_cached(statement)?.execute(params)?)
    }
}
