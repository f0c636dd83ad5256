//! Takes over robots and names from elsewhere.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::Registry;
use super::arrival::{Arrival, Mode, Verdict};
use super::change::{Change, Stamp};
use super::error::{Fault, RegistryError};
use super::log::Action;
use super::marks::{unmarked, with_marks};
use super::merge::Robots;
use super::mint::serial_of;
use super::record::{FullRecord, State};
use super::rejection::{Reason, Rejection};

/// What an import or a merge did.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// How many records brought something new.
    pub new: usize,
    /// Each new robot whose minted ID was in use here: its ID there, and here.
    pub renamed: Vec<(String, String)>,
    /// How many new names fit none of this registry's patterns.
    pub foreign: usize,
    /// How many notes had another value here, and were replaced.
    pub notes_replaced: usize,
    /// How many notes have another value here, which a merge took for the newer one.
    pub notes_kept: usize,
}

impl Registry {
    /// Like [`Registry::import`], with notes, batches and who did what. A note replaces one with its key.
    pub fn import_full(&self, records: &[FullRecord]) -> Result<Imported, RegistryError> {
        self.change(|change| change.take_in(records, Mode::Import))
    }

    /// Takes in all the records of another registry, or later ones of the same.
    ///
    /// Unlike an import, it follows the resets and removals made there, passes over what is out of date,
    /// and keeps names of any pattern. A minted ID or a batch's key that is in use here gets a mark, as
    /// in `robot-000001~2`. If any record is in true conflict, the error lists them all.
    pub fn merge(&self, records: &[FullRecord]) -> Result<Imported, RegistryError> {
        self.change(|change| change.take_in(records, Mode::Merge))
    }
}

impl Change<'_> {
    fn take_in(&mut self, records: &[FullRecord], mode: Mode) -> Result<Imported, Fault> {
        let (mut arrivals, mut rejections) = self.sort_out(records, mode)?;
        let mut imported = Imported::default();
        if mode == Mode::Merge {
            imported.renamed = self.identify(&mut arrivals)?;
        }
        // Names are wiped before they are given again.
        arrivals.sort_by_key(|arrival| arrival.full.record.is_robot());
        let robots = arrivals
            .iter()
            .filter(|arrival| mode == Mode::Merge && arrival.full.record.is_robot());
        let robots: Robots<'_> = robots.map(|robot| (robot.id.as_str(), robot)).collect();
        self.stock.prepare_for(arrivals.len() as u64)?;
        for arrival in &arrivals {
            let verdict = self.take(arrival, &robots, mode)?;
            if let Verdict::Clash(reason) = verdict {
                rejections.push(Rejection {
                    record: arrival.index,
                    reason,
                });
                continue;
            }
            let is_new = verdict == Verdict::New;
            let is_foreign = |name: &String| self.patterns.pool_of(name).is_none();
            if is_new && mode == Mode::Merge && arrival.name.as_ref().is_some_and(is_foreign) {
                imported.foreign += 1;
            }
            let has_new_notes = self.take_notes(arrival, mode, &mut imported)?;
            if is_new || has_new_notes {
                imported.new += 1;
            }
        }
        if !rejections.is_empty() {
            rejections.sort_by_key(|rejection| rejection.record);
            return Err(RegistryError::Rejected(rejections).into());
        }
        self.take_batches(&arrivals)?;
        if imported.new > 0 {
            let action = match mode {
                Mode::Import => Action::Import,
                Mode::Merge => Action::Merge,
            };
            self.log(action, None, &imported.new.to_string())?;
        }
        Ok(imported)
    }

    fn take(
        &mut self,
        arrival: &Arrival<'_>,
        robots: &Robots<'_>,
        mode: Mode,
    ) -> Result<Verdict, Fault> {
        // Minting must not give the ID of a robot that was removed before the move.
        if let Some(serial) = serial_of(&arrival.id) {
            self.counts.minted = self.counts.minted.max(serial.into());
        }
        if mode == Mode::Merge
            && let Some(verdict) = self.reconcile(arrival, robots)?
        {
            return Ok(verdict);
        }
        let Some(name) = &arrival.name else {
            return self.add_unnamed(&arrival.id);
        };
        if arrival.state() == State::Released {
            return self.take_release(arrival);
        }
        if let Some(holder) = self.claim(name)? {
            let is_same = holder.is(name, arrival.state())
                && (holder.state != State::InUse || holder.id == arrival.id);
            let both_retired = holder.state == State::Retired && arrival.state() == State::Retired;
            let is_their_reservation = mode == Mode::Merge && arrival.state() == State::Reserved;
            if is_same || both_retired || is_their_reservation {
                return Ok(Verdict::Known);
            }
            // A merged reservation gives way, since its own registry may have given the name.
            let select = "SELECT 1 FROM reserved WHERE name = ? AND is_merged";
            if !self.view.exists(select, [name])? {
                return Ok(Verdict::Clash(holder.into_obstacle()));
            }
            self.end_reservation(name)?;
        }
        self.store(arrival, name, mode)
    }

    /// `name` has been taken from the stock. If it is refused after all, the whole change is undone.
    fn store(&mut self, arrival: &Arrival<'_>, name: &str, mode: Mode) -> Result<Verdict, Fault> {
        match arrival.state() {
            State::Reserved => {
                let insert = "INSERT INTO reserved (name, is_merged) VALUES (?, ?)";
                self.view.execute(insert, (name, mode == Mode::Merge))?;
            }
            State::Retired => {
                self.counts.taken += 1;
                self.counts.retired += 1;
                self.remember(arrival)?;
            }
            _ => {
                self.add(&arrival.id)?;
                if let Some(other) = self.robot(&arrival.id)?.name {
                    self.stock.release(name)?;
                    return Ok(Verdict::Clash(Reason::NamedOtherwise(other)));
                }
                self.give_name(&arrival.id, name, arrival.named())?;
            }
        }
        Ok(Verdict::New)
    }

    /// Its last name says which pool it draws from, and what it must not draw.
    fn add_unnamed(&mut self, id: &str) -> Result<Verdict, Fault> {
        if !self.add(id)? {
            return Ok(Verdict::Known);
        }
        let update = "UPDATE robots SET wiped = (SELECT name FROM history WHERE id = ?1 ORDER BY position DESC) WHERE id = ?1";
        self.view.execute(update, [id])?;
        Ok(Verdict::New)
    }

    fn take_release(&self, arrival: &Arrival<'_>) -> Result<Verdict, Fault> {
        let select = "SELECT 1 FROM history INDEXED BY history_by_id
            WHERE id = ? AND name = ? AND named_at IS ? AND wiped_at IS ? AND NOT retired";
        let (named, wiped) = (arrival.named(), arrival.wiped());
        let values = (&arrival.id, &arrival.name, named.at, wiped.at);
        if self.view.exists(select, values)? {
            return Ok(Verdict::Known);
        }
        self.remember(arrival)?;
        Ok(Verdict::New)
    }

    /// Adds a wiped name to the history.
    fn remember(&self, arrival: &Arrival<'_>) -> Result<(), Fault> {
        let insert = "INSERT INTO history (id, name, named_at, named_by, wiped_at, wiped_by, reason, retired)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        let (named, wiped) = (arrival.named(), arrival.wiped());
        let is_retired = arrival.state() == State::Retired;
        let values = (
            &arrival.id,
            &arrival.name,
            named.at,
            named.by,
            wiped.at,
            wiped.by,
            &arrival.full.reason,
            is_retired,
        );
        self.view.execute(insert, values).map(drop)
    }

    /// Whether any was new. In a merge, a value that the note has had here before is out of date.
    fn take_notes(
        &self,
        arrival: &Arrival<'_>,
        mode: Mode,
        imported: &mut Imported,
    ) -> Result<bool, Fault> {
        let mut any_is_new = false;
        for (key, value) in &arrival.full.notes {
            let differs = usize::from(self.has_other_note(&arrival.id, key, value)?);
            if mode == Mode::Merge && self.has_had_note(&arrival.id, key, value)? {
                imported.notes_kept += differs;
            } else {
                imported.notes_replaced += differs;
                any_is_new |= self.note(&arrival.id, key, value)?;
            }
        }
        Ok(any_is_new)
    }

    fn take_batches(&self, arrivals: &[Arrival<'_>]) -> Result<(), Fault> {
        let mut batches: BTreeMap<&str, Vec<&Arrival<'_>>> = BTreeMap::new();
        for arrival in arrivals.iter().filter(|arrival| arrival.name.is_some()) {
            if let Some(key) = &arrival.full.batch {
                batches.entry(key).or_default().push(arrival);
            }
        }
        for (key, members) in batches {
            self.take_batch(key, members)?;
        }
        Ok(())
    }

    fn take_batch(&self, their_key: &str, mut members: Vec<&Arrival<'_>>) -> Result<(), Fault> {
        members.sort_by_key(|member| (serial_of(&member.id), member.index));
        let (key, mut stored) = self.batch_for(their_key, &members)?;
        let insert = "INSERT INTO batches VALUES (?, ?, ?, ?, ?, ?)";
        for member in members {
            let position = stored.len();
            if stored.insert(member.id.clone()) {
                let Stamp { at, by } = member.named();
                let at = at.unwrap_or(self.now);
                self.view
                    .execute(insert, (&key, position, &member.id, &member.name, at, by))?;
            }
        }
        Ok(())
    }

    /// The first form of `key` that is unused or has one of `members`, and the IDs stored under it.
    fn batch_for(
        &self,
        key: &str,
        members: &[&Arrival<'_>],
    ) -> Result<(String, FxHashSet<String>), Fault> {
        let has_a_member =
            |ids: &FxHashSet<String>| members.iter().any(|member| ids.contains(&member.id));
        // It may be one of ours that comes back, with the mark that it got there.
        let plain = unmarked(key);
        if plain != key {
            let ids = self.ids_in_batch(plain)?;
            if has_a_member(&ids) {
                return Ok((plain.to_owned(), ids));
            }
        }
        for key in with_marks(key) {
            let ids = self.ids_in_batch(&key)?;
            if ids.is_empty() || has_a_member(&ids) {
                return Ok((key, ids));
            }
        }
        unreachable!("the marks never end")
    }

    fn ids_in_batch(&self, key: &str) -> Result<FxHashSet<String>, Fault> {
        let select = "SELECT id FROM batches WHERE key = ?";
        Ok(self.view.texts(select, [key])?.into_iter().collect())
    }
}
