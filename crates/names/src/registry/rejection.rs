//! Why a record cannot be imported.

use rustc_hash::FxHashMap;

use super::record::{Record, State};
use super::text::is_valid_id;
use crate::{NameError, Pattern};

/// A record that cannot be imported.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rejection {
    /// Its index among those given.
    pub record: usize,
    /// What is wrong with it.
    pub reason: Reason,
}

/// Why a record cannot be imported.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Reason {
    /// Its name is not one of the pattern's.
    #[error(transparent)]
    Name(NameError),
    /// It has a name and the state [`State::Unnamed`], or no name and another state.
    #[error("the name and the state do not agree")]
    WrongState,
    /// Its ID is blank, too long, or holds a control character.
    #[error("this cannot be an ID")]
    InvalidId,
    /// The record with this index has the same name.
    #[error("this name is given twice")]
    SameName(usize),
    /// The record with this index has the same ID.
    #[error("this ID is given twice")]
    SameId(usize),
    /// In the registry, the robot with this ID has the name.
    #[error("the registry has this name already, for {0:?}")]
    HeldBy(String),
    /// The registry has retired the name.
    #[error("the registry has retired this name")]
    Retired,
    /// In the registry, the robot has this other name.
    #[error("the registry has this robot already, named {0}")]
    NamedOtherwise(String),
    /// The registry has reserved the name.
    #[error("the registry has reserved this name")]
    Reserved,
    /// A note, a reason or a person's name is too long, or holds a control character.
    #[error("a note or a reason cannot be stored")]
    InvalidText,
}

impl Record {
    /// Everything that would keep `records` out of an empty registry of `pattern`.
    pub fn rejections(records: &[Self], pattern: &Pattern) -> Vec<Rejection> {
        let spelled = |record: &Self| record.name.as_deref().map(|name| pattern.read(name));
        own_faults(
            records.iter(),
            &records.iter().map(spelled).collect::<Vec<_>>(),
        )
    }
}

/// What is wrong with `records` whatever the registry holds. `names` has each one's exact spelling.
pub(super) fn own_faults<'r>(
    records: impl Iterator<Item = &'r Record>,
    names: &[Option<Result<String, NameError>>],
) -> Vec<Rejection> {
    let (mut first_of_id, mut first_of_name) = (FxHashMap::default(), FxHashMap::default());
    let mut rejections = Vec::new();
    for (index, (record, name)) in records.zip(names).enumerate() {
        let mut reject = |reason| {
            rejections.push(Rejection {
                record: index,
                reason,
            })
        };
        if !is_valid_id(&record.id) && (record.is_robot() || !record.id.is_empty()) {
            reject(Reason::InvalidId);
        } else if record.is_robot() && *first_of_id.entry(&record.id).or_insert(index) != index {
            reject(Reason::SameId(first_of_id[&record.id]));
        }
        match (name, record.state) {
            (None, State::Unnamed) | (Some(Ok(_)), State::Released) => {}
            (Some(_), State::Unnamed) | (None, _) => reject(Reason::WrongState),
            (Some(Err(error)), _) => reject(Reason::Name(*error)),
            (Some(Ok(name)), _) => {
                let first = *first_of_name.entry(name).or_insert(index);
                if first != index {
                    reject(Reason::SameName(first));
                }
            }
        }
    }
    rejections
}
