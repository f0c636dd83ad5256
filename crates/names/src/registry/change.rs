//! One write transaction, and its steps in a robot's life.

use std::collections::BTreeMap;
use std::time::SystemTime;

use rustc_hash::FxHashSet;

use super::Context;
use super::error::{Fault, RegistryError, damaged, miscounted};
use super::log::Action;
use super::patterns::{DEFAULT_POOL, Patterns};
use super::record::to_seconds;
use super::stock::Stock;
use super::text::{LONGEST_ID, is_valid_id};
use super::view::View;
use crate::{Policy, Settings};

/// The counts in the table `registry`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Counts {
    /// In use or retired.
    pub(super) taken: u64,
    pub(super) retired: u64,
    pub(super) minted: u64,
}

impl Counts {
    pub(super) fn read(view: View<'_>) -> Result<Self, Fault> {
        match view.rows("SELECT taken, retired, minted FROM registry", [])?[..] {
            [(taken, retired, minted)] if retired <= taken => Ok(Self {
                taken,
                retired,
                minted,
            }),
            _ => Err(miscounted()),
        }
    }
}

pub(super) struct Change<'c> {
    pub(super) view: View<'c>,
    pub(super) settings: &'c Settings,
    pub(super) context: &'c Context,
    pub(super) patterns: Patterns,
    pub(super) stock: Stock<'c>,
    pub(super) counts: Counts,
    pub(super) now: u64,
    before: Counts,
}

pub(super) struct RobotRow {
    pub(super) name: Option<String>,
    pub(super) wiped: Option<String>,
    pool: Option<usize>,
}

/// When something was done, and by whom.
#[derive(Clone, Copy)]
pub(super) struct Stamp<'a> {
    pub(super) at: Option<u64>,
    pub(super) by: Option<&'a str>,
}

impl<'c> Change<'c> {
    pub(super) fn begin(
        view: View<'c>,
        settings: &'c Settings,
        context: &'c Context,
        patterns: Patterns,
    ) -> Result<Self, Fault> {
        context.check()?;
        let counts = Counts::read(view)?;
        Ok(Self {
            view,
            settings,
            context,
            stock: Stock::open(view, &patterns),
            patterns,
            counts,
            now: to_seconds(SystemTime::now()),
            before: counts,
        })
    }

    pub(super) fn finish(self) -> Result<(), Fault> {
        self.stock.write_back()?;
        if self.counts != self.before {
            let Counts {
                taken,
                retired,
                minted,
            } = self.counts;
            self.view.execute(
                "UPDATE registry SET taken = ?, retired = ?, minted = ?",
                (taken, retired, minted),
            )?;
        }
        Ok(())
    }

    pub(super) fn stamp(&self) -> Stamp<'c> {
        Stamp {
            at: Some(self.now),
            by: self.context.by.as_deref(),
        }
    }

    /// The pool that the context names.
    pub(super) fn chosen_pool(&self) -> Result<Option<usize>, RegistryError> {
        let name = self.context.pool.as_deref();
        name.map(|name| self.patterns.pool(Some(name))).transpose()
    }

    /// False if the robot was there already.
    pub(super) fn add(&mut self, id: &str) -> Result<bool, Fault> {
        if !is_valid_id(id) {
            return Err(RegistryError::InvalidId(id.chars().take(LONGEST_ID).collect()).into());
        }
        let insert = "INSERT INTO robots (id, pool) VALUES (?, ?) ON CONFLICT (id) DO NOTHING";
        Ok(self.view.execute(insert, (id, self.chosen_pool()?))? == 1)
    }

    /// The names of `ids`, drawing those that are missing.
    pub(super) fn name(&mut self, ids: &[impl AsRef<str>]) -> Result<Vec<String>, Fault> {
        let chosen = self.chosen_pool()?;
        let mut seen = FxHashSet::default();
        let mut unnamed: BTreeMap<usize, Vec<(&str, Option<String>)>> = BTreeMap::new();
        for id in ids.iter().map(AsRef::as_ref) {
            let RobotRow { name, wiped, pool } = self.robot(id)?;
            if name.is_none() && seen.insert(id) {
                let of_last_name = || self.patterns.pool_of(wiped.as_deref()?);
                let pool = chosen
                    .or(pool)
                    .or_else(of_last_name)
                    .unwrap_or(DEFAULT_POOL);
                unnamed.entry(pool).or_default().push((id, wiped));
            }
        }
        for (pool, robots) in unnamed {
            let names = self.draw(pool, robots.iter().map(|(_, wiped)| wiped.as_deref()))?;
            for ((id, _), name) in robots.iter().zip(names) {
                self.give_name(id, &name, self.stamp())?;
            }
        }
        let name_of = |id: &str| {
            self.robot(id)?
                .name
                .ok_or_else(|| damaged("a name was not stored"))
        };
        ids.iter().map(AsRef::as_ref).map(name_of).collect()
    }

    /// Names from the stock, after a second guard against a damaged pool.
    pub(super) fn draw<'w>(
        &mut self,
        pool: usize,
        wiped: impl ExactSizeIterator<Item = Option<&'w str>>,
    ) -> Result<Vec<String>, Fault> {
        if pool >= self.patterns.pools.len() {
            return Err(damaged("a robot's pool is missing"));
        }
        let names = self.stock.draw(pool, wiped)?;
        if self.counts.retired > 0 {
            for name in &names {
                if self
                    .view
                    .exists("SELECT 1 FROM history WHERE name = ? AND retired", [name])?
                {
                    return Err(damaged("its pool holds a retired name"));
                }
            }
        }
        Ok(names)
    }

    /// `name` must have been taken from the stock.
    pub(super) fn give_name(
        &mut self,
        id: &str,
        name: &str,
        stamp: Stamp<'_>,
    ) -> Result<(), Fault> {
        let update = "UPDATE robots SET name = ?, named_at = ?, named_by = ?, pool = coalesce(?, pool) WHERE id = ?";
        self.view
            .execute(update, (name, stamp.at, stamp.by, self.chosen_pool()?, id))?;
        self.counts.taken += 1;
        Ok(())
    }

    /// False if the robot had no name.
    pub(super) fn reset(&mut self, id: &str) -> Result<bool, Fault> {
        let wiped = self.wipe(id)?;
        if let Some(name) = &wiped {
            self.log(Action::Reset, Some(id), name)?;
        }
        Ok(wiped.is_some())
    }

    pub(super) fn remove(&mut self, id: &str) -> Result<(), Fault> {
        let wiped = self.wipe(id)?;
        self.view.execute("DELETE FROM robots WHERE id = ?", [id])?;
        self.log(Action::Remove, Some(id), &wiped.unwrap_or_default())
    }

    /// Takes the robot's name from it by the registry's policy, and returns that name.
    pub(super) fn wipe(&mut self, id: &str) -> Result<Option<String>, Fault> {
        let name = self.robot(id)?.name;
        if let Some(name) = &name {
            self.take_name_from(
                id,
                name,
                self.settings.policy,
                self.stamp(),
                self.context.reason.as_deref(),
            )?;
        }
        Ok(name)
    }

    /// The robot must have `name`.
    pub(super) fn take_name_from(
        &mut self,
        id: &str,
        name: &str,
        policy: Policy,
        stamp: Stamp<'_>,
        reason: Option<&str>,
    ) -> Result<(), Fault> {
        if self.counts.taken <= self.counts.retired {
            return Err(miscounted());
        }
        let remember = "INSERT INTO history (id, name, named_at, named_by, wiped_at, wiped_by, reason, retired)
            SELECT id, name, named_at, named_by, ?, ?, ?, ? FROM robots WHERE id = ?";
        self.view.execute(
            remember,
            (stamp.at, stamp.by, reason, policy == Policy::Retire, id),
        )?;
        let wipe = "UPDATE robots SET wiped = name, name = NULL, named_at = NULL, named_by = NULL WHERE id = ?";
        self.view.execute(wipe, [id])?;
        match policy {
            Policy::Retire => self.counts.retired += 1,
            Policy::Reuse => {
                self.counts.taken -= 1;
                self.release(name)?;
            }
        }
        Ok(())
    }

    pub(super) fn robot(&self, id: &str) -> Result<RobotRow, Fault> {
        Ok(self
            .robot_if_any(id)?
            .ok_or_else(|| RegistryError::UnknownRobot(id.to_owned()))?)
    }

    pub(super) fn robot_if_any(&self, id: &str) -> Result<Option<RobotRow>, Fault> {
        let row = self
            .view
            .rows("SELECT name, wiped, pool FROM robots WHERE id = ?", [id])?
            .pop();
        Ok(row.map(|(name, wiped, pool)| RobotRow { name, wiped, pool }))
    }
}
