//! A record as text: what `list --csv` and `whois` write, and `import` reads.

use std::time::{SystemTime, UNIX_EPOCH};

use adivina_names::{Record, State};
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use serde::Serialize;

pub const COLUMNS: [&str; 5] = ["id", "name", "state", "named_at", "wiped_at"];

const STATES: [(State, &str); 4] = [
    (State::Unnamed, "unnamed"),
    (State::InUse, "in_use"),
    (State::Retired, "retired"),
    (State::Released, "released"),
];

#[derive(Serialize)]
pub struct Row<'a> {
    pub id: &'a str,
    pub name: Option<&'a str>,
    pub state: &'static str,
    pub named_at: Option<String>,
    pub wiped_at: Option<String>,
}

impl<'a> From<&'a Record> for Row<'a> {
    fn from(record: &'a Record) -> Self {
        let state = STATES
            .iter()
            .find(|(state, _)| *state == record.state)
            .map_or("", |(_, word)| word);
        let time = |time: Option<SystemTime>| Some(Timestamp::try_from(time?).ok()?.to_string());
        let (named_at, wiped_at) = (time(record.named_at), time(record.wiped_at));
        Self {
            id: &record.id,
            name: record.name.as_deref(),
            state,
            named_at,
            wiped_at,
        }
    }
}

pub fn parse_state(text: &str) -> Option<State> {
    let text = text.trim().to_lowercase().replace(' ', "_");
    STATES
        .iter()
        .find(|(_, word)| *word == text)
        .map(|&(state, _)| state)
}

/// A time with no zone is in UTC.
pub fn parse_time(text: &str) -> Option<SystemTime> {
    let in_utc = || {
        TimeZone::UTC
            .to_timestamp(text.parse::<DateTime>().ok()?)
            .ok()
    };
    text.parse::<Timestamp>()
        .ok()
        .or_else(in_utc)
        .filter(|time| *time >= Timestamp::UNIX_EPOCH)
        .map(|time| UNIX_EPOCH + time.as_duration().unsigned_abs())
}
