//! The tasks that change a registry.

use adivina_messages::{Message, msg};
use adivina_names::{FullRecord, Registry, Selection, State};
use serde::{Deserialize, Serialize};

use crate::look::{PoolRow, robot_called, with_patterns};
use crate::{Effect, Named, Task, Trouble};

/// Issuing warns when no more than one name in so many is left.
const NEARLY_FULL: u64 = 10;

/// `robot add`. It counts the robots that were new.
#[derive(Serialize, Deserialize)]
pub struct Add {
    /// Which.
    pub ids: Vec<String>,
}

/// `robot name`.
#[derive(Serialize, Deserialize)]
pub struct Name {
    /// Which.
    pub ids: Vec<String>,
    /// Whether to add those that are new.
    pub add: bool,
}

/// `robot reset` and `robot remove`. It counts the robots that changed.
#[derive(Serialize, Deserialize)]
pub struct Wipe {
    /// IDs or names.
    pub robots: Vec<String>,
    /// Whether the robots go too.
    pub remove: bool,
}

/// `robot mint`.
#[derive(Serialize, Deserialize)]
pub struct Mint {
    /// How many.
    pub count: u64,
    /// The key that makes it repeatable.
    pub batch: Option<String>,
}

/// `robot assign`.
#[derive(Serialize, Deserialize)]
pub struct Assign {
    /// The robot, which may be new.
    pub id: String,
    /// As it was typed.
    pub name: String,
}

/// `robot note`. It gives the robot's ID.
#[derive(Serialize, Deserialize)]
pub struct Note {
    /// An ID or a name.
    pub robot: String,
    /// Keys and values.
    pub notes: Vec<(String, String)>,
}

impl Task for Add {
    const NAME: &str = "add";
    type Reply = usize;

    fn effect(&self) -> Effect {
        Effect::Repeatable
    }

    fn size(&self) -> u64 {
        self.ids.len() as u64
    }

    fn perform(
        &self,
        registry: &mut Registry,
        warnings: &mut Vec<Message>,
    ) -> Result<usize, Trouble> {
        warnings.extend(padded_ids(&self.ids));
        Ok(registry.add(&self.ids)?)
    }
}

impl Task for Name {
    const NAME: &str = "name";
    type Reply = Vec<Named>;

    fn effect(&self) -> Effect {
        Effect::Repeatable
    }

    fn size(&self) -> u64 {
        self.ids.len() as u64
    }

    fn perform(
        &self,
        registry: &mut Registry,
        warnings: &mut Vec<Message>,
    ) -> Result<Vec<Named>, Trouble> {
        let is_unnamed =
            |id: &String| Ok(registry.robot(id)?.is_none_or(|robot| robot.name.is_none()));
        let drawn: Vec<bool> = self
            .ids
            .iter()
            .map(is_unnamed)
            .collect::<Result<_, Trouble>>()?;
        let names = if self.add {
            warnings.extend(names_given_as_ids(registry, &self.ids));
            registry.add_and_name(&self.ids)?
        } else {
            registry.name(&self.ids)?
        };
        warnings.extend(padded_ids(&self.ids));
        warnings.extend(nearly_full(registry));
        let named = self.ids.iter().cloned().zip(names).zip(drawn);
        Ok(named
            .map(|((id, name), drawn)| Named {
                id,
                name,
                drawn: Some(drawn),
            })
            .collect())
    }
}

impl Task for Wipe {
    const NAME: &str = "wipe";
    type Reply = usize;

    fn effect(&self) -> Effect {
        Effect::Once
    }

    fn size(&self) -> u64 {
        self.robots.len() as u64
    }

    fn perform(&self, registry: &mut Registry, _: &mut Vec<Message>) -> Result<usize, Trouble> {
        let ids = self
            .robots
            .iter()
            .map(|text| Ok(robot_called(registry, text)?.id));
        let ids: Vec<String> = ids.collect::<Result<_, Trouble>>()?;
        Ok(if self.remove {
            registry.remove(&ids)?
        } else {
            registry.reset(&ids)?
        })
    }
}

impl Task for Mint {
    const NAME: &str = "mint";
    type Reply = Vec<Named>;

    fn effect(&self) -> Effect {
        if self.batch.is_some() {
            Effect::Repeatable
        } else {
            Effect::Once
        }
    }

    fn size(&self) -> u64 {
        self.count
    }

    fn perform(
        &self,
        registry: &mut Registry,
        warnings: &mut Vec<Message>,
    ) -> Result<Vec<Named>, Trouble> {
        if let Some(key) = &self.batch {
            let earlier = registry.select(Selection::Batch(key))?;
            let minter = earlier.first().and_then(|first| first.named_by.as_ref());
            if let Some(other) = minter
                && registry.context_mut().by.as_ref() != Some(other)
            {
                warnings.push(msg!(batch_is_anothers, key, other));
            }
            warnings.extend(out_of_date(&earlier));
        }
        let records = registry.mint(self.count, self.batch.as_deref())?;
        warnings.extend(nearly_full(registry));
        Ok(records.into_iter().filter_map(Named::of).collect())
    }
}

impl Task for Assign {
    const NAME: &str = "assign";
    type Reply = Named;

    fn effect(&self) -> Effect {
        Effect::Repeatable
    }

    fn perform(
        &self,
        registry: &mut Registry,
        warnings: &mut Vec<Message>,
    ) -> Result<Named, Trouble> {
        let id = self.id.clone();
        let before = registry.robot(&id)?.and_then(|robot| robot.name);
        let name = registry
            .assign(&id, self.name.trim())
            .map_err(|error| with_patterns(registry, error))?;
        if let Some(before) = before
            && before != name
        {
            warnings.push(msg!(name_was_wiped, before));
        }
        warnings.extend(padded_ids([&id]));
        Ok(Named {
            id,
            name,
            drawn: None,
        })
    }
}

impl Task for Note {
    const NAME: &str = "note";
    type Reply = String;

    fn effect(&self) -> Effect {
        Effect::Repeatable
    }

    fn perform(&self, registry: &mut Registry, _: &mut Vec<Message>) -> Result<String, Trouble> {
        let id = robot_called(registry, &self.robot)?.id;
        registry.note(&id, &self.notes)?;
        Ok(id)
    }
}

/// A warning for each pool in which nine names in ten are gone: of the context's, or else of all.
pub fn nearly_full(registry: &mut Registry) -> Vec<Message> {
    // The names have been issued by now, so nothing may keep them from being printed.
    let pools = registry.pools().unwrap_or_default();
    let chosen = &registry.context_mut().pool;
    let mut warnings = Vec::new();
    for pool in &pools {
        let is_concerned = chosen.as_ref().is_none_or(|chosen| *chosen == pool.name);
        if !is_concerned || pool.free > pool.pattern.capacity() / NEARLY_FULL {
            continue;
        }
        let percent = PoolRow::from(pool).percent_full();
        let names = msg!(n_names, count = pool.free);
        warnings.push(match pools.len() {
            1 => msg!(registry_full_left, percent, names),
            _ => msg!(pool_full_left, pool = &pool.name, percent, names),
        });
    }
    warnings
}

/// A warning for each ID that would be another robot's without its spaces.
pub(crate) fn padded_ids<'i>(ids: impl IntoIterator<Item = &'i String>) -> Vec<Message> {
    let padded = ids.into_iter().filter(|id| id.trim() != id.as_str());
    padded
        .map(|id| msg!(id_is_padded, id = format!("{id:?}")))
        .collect()
}

/// A warning for each new ID that is a robot's name, as a scanned label is.
fn names_given_as_ids(registry: &Registry, ids: &[String]) -> Vec<Message> {
    let warning = |id: &String| {
        let holder = robot_called(registry, id).ok()?.id;
        (holder != *id).then(|| msg!(id_is_a_name, id, holder))
    };
    ids.iter().filter_map(warning).collect()
}

/// A warning for each label of a batch whose robot has lost that name.
pub(crate) fn out_of_date(batch: &[FullRecord]) -> impl Iterator<Item = Message> {
    let lost = batch
        .iter()
        .map(|full| &full.record)
        .filter(|record| record.state != State::InUse);
    lost.map(|record| msg!(label_out_of_date, id = &record.id, name = &record.name))
}
