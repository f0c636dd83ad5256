//! Who holds a name: a robot, the history or a reservation.

use super::change::Change;
use super::error::{Fault, damaged};
use super::record::{Record, State};
use super::rejection::Reason;

impl Record {
    /// Why the name that this record holds cannot be given to another.
    pub(super) fn into_obstacle(self) -> Reason {
        match self.state {
            State::InUse => Reason::HeldBy(self.id),
            State::Reserved => Reason::Reserved,
            _ => Reason::Retired,
        }
    }

    /// Whether it is of exactly this name, in this state.
    pub(super) fn is(&self, name: &str, state: State) -> bool {
        self.name.as_deref() == Some(name) && self.state == state
    }
}

impl Change<'_> {
    /// The name stays out of the stock.
    pub(super) fn end_reservation(&self, name: &str) -> Result<(), Fault> {
        self.view
            .execute("DELETE FROM reserved WHERE name = ?", [name])
            .map(drop)
    }

    /// Takes `name` from the stock, or else says what holds it.
    pub(super) fn claim(&mut self, name: &str) -> Result<Option<Record>, Fault> {
        match self.stock.claim(name)? {
            Some(true) => Ok(None),
            Some(false) => match self.holder(name)? {
                None => Err(damaged("its pool lacks a free name")),
                holder => Ok(holder),
            },
            None => self.holder(name),
        }
    }

    /// Returns to the stock a name that nothing holds any more.
    pub(super) fn release(&mut self, name: &str) -> Result<(), Fault> {
        // Names from another registry may share a stem.
        if self.settings.pattern.has_check_char() && self.holder(name)?.is_some() {
            return Ok(());
        }
        self.stock.release(name)
    }

    /// What keeps `name` from being free: itself, or the same with another check character.
    pub(super) fn holder(&self, name: &str) -> Result<Option<Record>, Fault> {
        let is_ours = self.patterns.pool_of(name).is_some();
        let least = if is_ours {
            self.settings.pattern.stem(name)
        } else {
            name
        };
        let select = "SELECT id, name, named_at, NULL, NULL FROM robots WHERE name BETWEEN ?1 AND ?2
            UNION ALL SELECT id, name, named_at, wiped_at, 1 FROM history WHERE name BETWEEN ?1 AND ?2 AND retired
            UNION ALL SELECT '', name, NULL, NULL, 2 FROM reserved WHERE name BETWEEN ?1 AND ?2";
        let greatest = if least == name {
            name.to_owned()
        } else {
            format!("{least}{}", char::MAX)
        };
        let mut holders = self
            .view
            .rows_with(select, [least, &greatest], Record::from_row)?;
        let length = |name: &str| name.chars().count();
        holders.retain(|holder| holder.name.as_deref().map(length) == Some(length(name)));
        // The exact name is preferred.
        Ok(holders
            .into_iter()
            .max_by_key(|holder| holder.name.as_deref() == Some(name)))
    }
}
