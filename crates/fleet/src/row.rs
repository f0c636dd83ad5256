//! Records and events as text, for JSON, tables and exports.

use std::time::SystemTime;

use adivina_messages::Message;
use adivina_names::{Event, FullRecord, Record, State};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::wording;

const STATES: [(State, &str); 5] = [
    (State::Unnamed, "unnamed"),
    (State::InUse, "in_use"),
    (State::Retired, "retired"),
    (State::Released, "released"),
    (State::Reserved, "reserved"),
];

/// A robot with its name.
#[derive(Serialize, Deserialize)]
#[expect(missing_docs, reason = "the manual describes the JSON")]
pub struct Named {
    pub id: String,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drawn: Option<bool>,
}

/// A [`FullRecord`].
#[derive(Serialize, Deserialize)]
#[expect(missing_docs, reason = "the manual describes the JSON")]
pub struct Row {
    pub id: String,
    pub name: Option<String>,
    pub state: String,
    pub named_at: Option<String>,
    pub wiped_at: Option<String>,
    pub named_by: Option<String>,
    pub wiped_by: Option<String>,
    pub reason: Option<String>,
}

/// An [`Event`].
#[derive(Serialize, Deserialize)]
#[expect(missing_docs, reason = "the manual describes the JSON")]
pub struct EventRow {
    pub at: Option<String>,
    pub by: Option<String>,
    pub action: String,
    pub id: Option<String>,
    pub detail: String,
    pub reason: Option<String>,
}

impl Named {
    pub(crate) fn of(record: Record) -> Option<Self> {
        Some(Self {
            id: record.id,
            name: record.name?,
            drawn: None,
        })
    }
}

impl From<&FullRecord> for Row {
    fn from(full: &FullRecord) -> Self {
        let record = &full.record;
        let state = STATES.iter().find(|(state, _)| *state == record.state);
        Self {
            id: record.id.clone(),
            name: record.name.clone(),
            state: state.map_or("", |(_, word)| word).into(),
            named_at: record.named_at.and_then(as_text),
            wiped_at: record.wiped_at.and_then(as_text),
            named_by: full.named_by.clone(),
            wiped_by: full.wiped_by.clone(),
            reason: full.reason.clone(),
        }
    }
}

impl Row {
    /// Its state, for a person.
    pub fn state_in_words(&self) -> Message {
        parse_state(&self.state).map_or_else(|| Message::verbatim(&self.state), wording::of_state)
    }
}

impl From<Event> for EventRow {
    fn from(event: Event) -> Self {
        Self {
            at: as_text(event.at),
            by: event.by,
            action: event.action,
            id: event.id,
            detail: event.detail,
            reason: event.reason,
        }
    }
}

fn as_text(time: SystemTime) -> Option<String> {
    Some(Timestamp::try_from(time).ok()?.to_string())
}

pub(crate) fn parse_state(text: &str) -> Option<State> {
    let text = text.trim().to_lowercase().replace(' ', "_");
    STATES
        .iter()
        .find(|(_, word)| *word == text)
        .map(|&(state, _)| state)
}
