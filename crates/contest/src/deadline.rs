//! The moment after which a contest takes no entry.

use std::fmt;
use std::str::FromStr;

use adivina_messages::{Message, msg};
use adivina_submission::toml_file::for_serde;
use jiff::Timestamp;
use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// An instant, with the offset from UTC in which its organiser thinks of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Deadline {
    /// The last second in which an entry is on time.
    pub at: Timestamp,
    offset: Offset,
}

impl Deadline {
    /// The present second, by the clock of `earlier`.
    pub fn this_second(earlier: Option<Self>) -> Self {
        Self {
            at: now(),
            offset: earlier.map_or(Offset::UTC, |earlier| earlier.offset),
        }
    }

    /// Whether an entry received at `time` is late.
    pub(crate) fn is_before(self, time: Timestamp) -> bool {
        self.at.as_second() < time.as_second()
    }
}

/// `time` for people, by the clock of the deadline if there is one, so that the two can be compared.
pub fn clock_time(time: Timestamp, deadline: Option<Deadline>) -> String {
    let offset = deadline.map_or(Offset::UTC, |deadline| deadline.offset);
    let zoned = time.to_zoned_datetime(offset.to_time_zone());
    let pattern = if offset.is_zero() {
        "%F %T UTC"
    } else {
        "%F %T UTC%:z"
    };
    zoned.strftime(pattern).to_string()
}

/// Now, in whole seconds.
pub fn now() -> Timestamp {
    Timestamp::from_second(Timestamp::now().as_second()).expect("it was a timestamp")
}

impl FromStr for Deadline {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let text = text.trim();
        let offset = Pieces::parse(text)
            .ok()
            .and_then(|pieces| pieces.to_numeric_offset());
        match (text.parse(), offset) {
            (Ok(at), Some(offset)) => Ok(Self { at, offset }),
            _ => Err(msg!(deadline_needs_offset)),
        }
    }
}

/// In RFC 3339.
impl fmt::Display for Deadline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.at.display_with_offset(self.offset).fmt(f)
    }
}

/// From text, or from TOML's own kind of date.
impl<'de> Deserialize<'de> for Deadline {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = match toml::Value::deserialize(deserializer)? {
            toml::Value::String(text) => text,
            toml::Value::Datetime(time) => time.to_string(),
            _ => String::new(),
        };
        text.parse()
            .map_err(|message| D::Error::custom(for_serde(&message)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_second_is_on_time_and_is_shown_by_the_organisers_clock() {
        let deadline: Deadline = "2027-06-28T23:59:59-03:00".parse().unwrap();
        assert!(!deadline.is_before("2027-06-29T02:59:59.9Z".parse().unwrap()));
        assert!(deadline.is_before("2027-06-29T03:00:00Z".parse().unwrap()));
        assert_eq!(
            clock_time(deadline.at, Some(deadline)),
            "2027-06-28 23:59:59 UTC-03:00"
        );
        assert_eq!(clock_time(deadline.at, None), "2027-06-29 02:59:59 UTC");
        assert_eq!(deadline.to_string(), "2027-06-28T23:59:59-03:00");
    }

    #[test]
    fn a_time_with_no_offset_is_no_deadline() {
        for text in ["2027-06-28", "2027-06-28T23:59:59", "28/06/2027 23:59", ""] {
            assert!(text.parse::<Deadline>().is_err(), "{text}");
        }
    }
}
