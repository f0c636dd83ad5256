//! Names that are chosen and not drawn.

use super::Registry;
use super::change::Change;
use super::error::{Fault, RegistryError};
use super::log::Action;
use super::record::{Record, State};
use crate::NameError;

impl Registry {
    /// Gives a robot a name that is free or reserved, and returns its exact spelling. The name that
    /// it had goes as at a reset, and a robot that is new is added.
    ///
    /// The name must fit one of the registry's patterns. A check character that is left out is added.
    pub fn assign(&self, id: &str, name: &str) -> Result<String, RegistryError> {
        self.change(|change| change.assign(id, name))
    }

    /// Keeps names from the draw, so that only [`Registry::assign`] gives them. They are read as
    /// there, and returned in their exact spelling.
    pub fn reserve(&self, names: &[impl AsRef<str>]) -> Result<Vec<String>, RegistryError> {
        self.change(|change| {
            names
                .iter()
                .map(|name| change.reserve(name.as_ref()))
                .collect()
        })
    }

    /// Frees reserved names again. One that is free already is no fault.
    pub fn unreserve(&self, names: &[impl AsRef<str>]) -> Result<Vec<String>, RegistryError> {
        self.change(|change| {
            names
                .iter()
                .map(|name| change.unreserve(name.as_ref()))
                .collect()
        })
    }
}

fn taken(name: String, holder: Record) -> Fault {
    RegistryError::Taken(name, holder.into_obstacle()).into()
}

impl Change<'_> {
    fn assign(&mut self, id: &str, text: &str) -> Result<String, Fault> {
        let name = self.chosen_name(text)?;
        self.add(id)?;
        if self.robot(id)?.name.as_ref() == Some(&name) {
            return Ok(name);
        }
        match self.claim(&name)? {
            None => {}
            Some(holder) if holder.is(&name, State::Reserved) => self.end_reservation(&name)?,
            Some(holder) => return Err(taken(name, holder)),
        }
        self.wipe(id)?;
        self.give_name(id, &name, self.stamp())?;
        self.log(Action::Assign, Some(id), &name)?;
        Ok(name)
    }

    fn reserve(&mut self, text: &str) -> Result<String, Fault> {
        let name = self.chosen_name(text)?;
        match self.claim(&name)? {
            None => {
                self.view.execute(
                    "INSERT INTO reserved (name, is_merged) VALUES (?, 0)",
                    [&name],
                )?;
                self.log(Action::Reserve, None, &name)?;
                Ok(name)
            }
            Some(holder) if holder.is(&name, State::Reserved) => Ok(name),
            Some(holder) => Err(taken(name, holder)),
        }
    }

    fn unreserve(&mut self, text: &str) -> Result<String, Fault> {
        let name = self.chosen_name(text)?;
        match self.holder(&name)? {
            None => Ok(name),
            Some(holder) if holder.is(&name, State::Reserved) => {
                self.end_reservation(&name)?;
                self.release(&name)?;
                self.log(Action::Unreserve, None, &name)?;
                Ok(name)
            }
            Some(holder) => Err(taken(name, holder)),
        }
    }

    fn chosen_name(&self, text: &str) -> Result<String, Fault> {
        let error = match self.patterns.spell(self.view, text)? {
            Ok(name) => return Ok(name),
            Err(error) => error,
        };
        if error == NameError::Misfit
            && let Some(name) = self.patterns.complete(text)
        {
            // It may have been reserved under an earlier pattern, with another check character.
            let held = self.holder(&name)?.and_then(|holder| holder.name);
            return Ok(held.unwrap_or(name));
        }
        Err(RegistryError::Name(text.into(), error).into())
    }
}
