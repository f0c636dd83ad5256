//! The tasks that only read a registry.

use std::collections::BTreeMap;

use adivina_messages::{Message, msg};
use adivina_names::{
    NameError, Policy, PoolStatus, Record, Registry, RegistryError, Selection, State,
};
use serde::{Deserialize, Serialize};

use crate::issue::out_of_date;
use crate::{Blame, Effect, EventRow, Named, Row, Task, Trouble, wording};

/// `robot show`.
#[derive(Serialize, Deserialize)]
pub struct Show {
    /// An ID or a name, present or past.
    pub robot: String,
}

/// All that is known of a robot. It is the JSON of `robot show`.
#[derive(Serialize, Deserialize)]
#[expect(missing_docs, reason = "the manual describes the JSON")]
pub struct Shown {
    pub id: String,
    pub name: Option<String>,
    pub removed: bool,
    pub notes: BTreeMap<String, String>,
    pub history: Vec<Row>,
    pub events: Vec<EventRow>,
}

/// `robot whois`.
#[derive(Serialize, Deserialize)]
pub struct Whois {
    /// A name, or the ID of a robot that has one.
    pub name: String,
}

/// The JSON of `robot whois`.
#[derive(Serialize, Deserialize)]
#[expect(missing_docs, reason = "the manual describes the JSON")]
pub struct Holders {
    pub name: String,
    pub id: Option<String>,
    pub history: Vec<Row>,
}

/// `robot status`.
#[derive(Serialize, Deserialize)]
pub struct Status;

/// The JSON of `robot status`.
#[derive(Serialize, Deserialize)]
#[expect(missing_docs, reason = "the manual describes the JSON")]
pub struct Summary {
    pub pattern: String,
    pub policy: String,
    pub capacity: u64,
    pub in_use: u64,
    pub retired: u64,
    pub free: u64,
    pub check_char: bool,
    pub avoided_words: usize,
    pub odds: f64,
    pub reserved: u64,
    pub pools: Vec<PoolRow>,
}

/// How full a pool is.
#[derive(Serialize, Deserialize)]
#[expect(missing_docs, reason = "the manual describes the JSON")]
pub struct PoolRow {
    pub pool: String,
    pub pattern: String,
    pub capacity: u64,
    pub free: u64,
}

/// Whom `robot labels` is for: these robots, a batch, or else all that have a name.
#[derive(Serialize, Deserialize)]
pub struct Labelled {
    /// IDs or names.
    pub robots: Vec<String>,
    /// A batch's key.
    pub batch: Option<String>,
}

impl Task for Show {
    const NAME: &str = "show";
    type Reply = Shown;

    fn effect(&self) -> Effect {
        Effect::Reads
    }

    fn perform(
        &self,
        registry: &mut Registry,
        warnings: &mut Vec<Message>,
    ) -> Result<Shown, Trouble> {
        if let Some(shown) = Shown::of(registry, &self.robot)? {
            return Ok(shown);
        }
        let holder = last_holder(registry, &self.robot)?;
        if holder.state != State::InUse {
            warnings.push(no_longer_named(&holder));
        }
        Shown::of(registry, &holder.id)?
            .ok_or_else(|| RegistryError::UnknownRobot(holder.id).into())
    }
}

impl Shown {
    /// `None` if no robot has ever had this ID.
    fn of(registry: &Registry, id: &str) -> Result<Option<Self>, Trouble> {
        let records = registry.select(Selection::Id(id))?;
        let events = registry.log(Some(id))?;
        if id.is_empty() || (records.is_empty() && events.is_empty()) {
            return Ok(None);
        }
        let robot = records.last().filter(|last| last.record.is_robot());
        let named = records.iter().filter(|full| full.record.name.is_some());
        Ok(Some(Self {
            id: id.into(),
            name: robot.and_then(|robot| robot.record.name.clone()),
            removed: robot.is_none(),
            notes: robot.map(|robot| robot.notes.clone()).unwrap_or_default(),
            history: named.map(Row::from).collect(),
            events: events.into_iter().map(EventRow::from).collect(),
        }))
    }
}

impl Task for Whois {
    const NAME: &str = "whois";
    type Reply = Holders;

    fn effect(&self) -> Effect {
        Effect::Reads
    }

    fn perform(&self, registry: &mut Registry, _: &mut Vec<Message>) -> Result<Holders, Trouble> {
        let name = match registry.spell(self.name.trim()) {
            Ok(name) => name,
            Err(error) => {
                let of_robot = registry.robot(&self.name)?.and_then(|robot| robot.name);
                of_robot.ok_or_else(|| with_patterns(registry, error))?
            }
        };
        let records = registry.select(Selection::Name(&name))?;
        let holder = records
            .last()
            .filter(|last| last.record.state == State::InUse);
        let id = holder.map(|holder| holder.record.id.clone());
        Ok(Holders {
            name,
            id,
            history: records.iter().map(Row::from).collect(),
        })
    }
}

impl Task for Status {
    const NAME: &str = "status";
    type Reply = Summary;

    fn effect(&self) -> Effect {
        Effect::Reads
    }

    fn perform(&self, registry: &mut Registry, _: &mut Vec<Message>) -> Result<Summary, Trouble> {
        let counts = registry.status()?;
        let pools = registry.pools()?;
        let chosen = registry.context_mut().pool.as_ref();
        let pattern = &pools
            .iter()
            .find(|pool| Some(&pool.name) == chosen)
            .unwrap_or(&pools[0])
            .pattern;
        let is_reused = registry.settings().policy == Policy::Reuse;
        // Names outside the pattern cannot be hit by a guess within it.
        let live = counts.in_use.min(counts.capacity - counts.free);
        Ok(Summary {
            pattern: pattern.to_string(),
            policy: if is_reused { "reuse" } else { "retire" }.into(),
            capacity: counts.capacity,
            in_use: counts.in_use,
            retired: counts.retired,
            free: counts.free,
            check_char: pattern.has_check_char(),
            avoided_words: pattern.avoided().len(),
            odds: live as f64 / counts.capacity as f64,
            reserved: counts.reserved,
            pools: pools.iter().map(PoolRow::from).collect(),
        })
    }
}

impl From<&PoolStatus> for PoolRow {
    fn from(pool: &PoolStatus) -> Self {
        Self {
            pool: pool.name.clone(),
            pattern: pool.pattern.to_string(),
            capacity: pool.pattern.capacity(),
            free: pool.free,
        }
    }
}

impl PoolRow {
    /// Rounded down, so that 100 means full.
    pub fn percent_full(&self) -> u128 {
        100 * u128::from(self.capacity - self.free) / u128::from(self.capacity)
    }
}

impl Task for Labelled {
    const NAME: &str = "labels";
    type Reply = Vec<Named>;

    fn effect(&self) -> Effect {
        Effect::Reads
    }

    fn size(&self) -> u64 {
        self.robots.len() as u64
    }

    fn perform(
        &self,
        registry: &mut Registry,
        warnings: &mut Vec<Message>,
    ) -> Result<Vec<Named>, Trouble> {
        let named = |text: &String| {
            let unnamed = || {
                Trouble::new(
                    Blame::Input,
                    msg!(robot_has_no_name, id = format!("{text:?}")),
                    msg!(name_it_first),
                )
            };
            Named::of(robot_called(registry, text)?).ok_or_else(unnamed)
        };
        match &self.batch {
            Some(key) => batch_as_it_is_now(registry, key, warnings),
            None if self.robots.is_empty() => Ok(registry
                .robots()?
                .into_iter()
                .filter_map(Named::of)
                .collect()),
            None => self.robots.iter().map(named).collect(),
        }
    }
}

fn batch_as_it_is_now(
    registry: &Registry,
    key: &str,
    warnings: &mut Vec<Message>,
) -> Result<Vec<Named>, Trouble> {
    let batch = registry.select(Selection::Batch(key))?;
    if batch.is_empty() {
        return Err(Trouble::new(
            Blame::Input,
            msg!(unknown_batch, key),
            msg!(batches_are_in_export),
        ));
    }
    warnings.extend(out_of_date(&batch));
    let mut named = Vec::new();
    for minted in batch {
        named.extend(registry.robot(&minted.record.id)?.and_then(Named::of));
    }
    Ok(named)
}

/// The robot with this ID, or else with this name.
pub fn robot_called(registry: &Registry, text: &str) -> Result<Record, Trouble> {
    if let Some(robot) = registry.robot(text)? {
        return Ok(robot);
    }
    match last_holder(registry, text)? {
        robot if robot.state == State::InUse => Ok(robot),
        former => Err(Trouble::new(
            Blame::Unknown,
            no_longer_named(&former),
            msg!(give_its_id),
        )),
    }
}

fn last_holder(registry: &Registry, text: &str) -> Result<Record, Trouble> {
    let holder = match registry.spell(text.trim()) {
        Ok(name) => registry
            .history(&name)?
            .pop()
            .filter(|holder| !holder.id.is_empty()),
        Err(RegistryError::Name(_, NameError::Misfit | NameError::Avoided)) => None,
        Err(other) => return Err(other.into()),
    };
    holder.ok_or_else(|| RegistryError::UnknownRobot(text.into()).into())
}

fn no_longer_named(former: &Record) -> Message {
    msg!(
        no_longer_named,
        id = format!("{:?}", former.id),
        name = &former.name
    )
}

/// `error`, with the registry's patterns as its help if a name does not fit them.
pub fn with_patterns(registry: &Registry, error: RegistryError) -> Trouble {
    let mut trouble = Trouble::from(error.clone());
    if let (RegistryError::Name(_, error), Ok(pools)) = (error, registry.pools()) {
        let patterns: Vec<_> = pools.into_iter().map(|pool| pool.pattern).collect();
        trouble.problem.help = Some(wording::mend(error, &patterns));
    }
    trouble
}
