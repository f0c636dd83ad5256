//! The records of an import or a merge, once each has been checked by itself.

use rustc_hash::FxHashSet;

use super::change::{Change, Stamp};
use super::error::Fault;
use super::record::{FullRecord, State, to_seconds};
use super::rejection::{Reason, Rejection, own_faults};
use super::text::is_valid_id;
use crate::NameError;

/// How a record stands to what the registry has.
#[derive(PartialEq, Eq)]
pub(super) enum Verdict {
    New,
    /// It is here already, or is out of date.
    Known,
    Clash(Reason),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Import,
    Merge,
}

/// A record with no fault of its own.
pub(super) struct Arrival<'a> {
    /// Among the records given.
    pub(super) index: usize,
    pub(super) full: &'a FullRecord,
    /// This and the name are as they are here, which may not be as in the record.
    pub(super) id: String,
    pub(super) name: Option<String>,
}

impl<'a> Arrival<'a> {
    pub(super) fn state(&self) -> State {
        self.full.record.state
    }

    pub(super) fn named(&self) -> Stamp<'a> {
        Stamp {
            at: self.full.record.named_at.map(to_seconds),
            by: self.full.named_by.as_deref(),
        }
    }

    pub(super) fn wiped(&self) -> Stamp<'a> {
        Stamp {
            at: self.full.record.wiped_at.map(to_seconds),
            by: self.full.wiped_by.as_deref(),
        }
    }
}

impl Change<'_> {
    /// The records that may be taken, and the faults of the others.
    pub(super) fn sort_out<'a>(
        &self,
        records: &'a [FullRecord],
        mode: Mode,
    ) -> Result<(Vec<Arrival<'a>>, Vec<Rejection>), Fault> {
        let mut names = Vec::new();
        for full in records {
            let text = full.record.name.as_deref();
            names.push(
                text.map(|text| self.spell_arriving(text, mode))
                    .transpose()?,
            );
        }
        let mut rejections = own_faults(records.iter().map(|full| &full.record), &names);
        for (index, full) in records.iter().enumerate() {
            if !full.has_valid_texts() {
                rejections.push(Rejection {
                    record: index,
                    reason: Reason::InvalidText,
                });
            }
        }
        let rejected: FxHashSet<usize> = rejections
            .iter()
            .map(|rejection| rejection.record)
            .collect();
        let mut arrivals = Vec::new();
        for (index, (full, name)) in records.iter().zip(names).enumerate() {
            if !rejected.contains(&index) {
                arrivals.push(Arrival {
                    index,
                    full,
                    id: full.record.id.clone(),
                    name: name.and_then(Result::ok),
                });
            }
        }
        Ok((arrivals, rejections))
    }

    /// A merge keeps a name that fits no pattern here as it is.
    fn spell_arriving(&self, text: &str, mode: Mode) -> Result<Result<String, NameError>, Fault> {
        let spelled = self.patterns.spell(self.view, text)?;
        let may_be_foreign =
            mode == Mode::Merge && is_valid_id(text) && !text.contains(char::is_whitespace);
        if spelled.is_err() && may_be_foreign {
            return Ok(Ok(text.to_owned()));
        }
        Ok(spelled)
    }
}
