//! `contest.toml`.

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use adivina_jobs::RunError;
use adivina_messages::{Lang, Message, msg};
use adivina_oracle::Model;
use adivina_runner::Limits;
use adivina_submission::toml_file::{Format, LARGEST_SETTINGS, for_serde, read_toml};
use adivina_text::{Document, Problem};
use jiff::Timestamp;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml_edit::{DocumentMut, TomlError};

use crate::folder::write_file;
use crate::{Deadline, clock_time};

pub(crate) const FILE: &str = "contest.toml";
/// What a limit on time may be: up to a day.
const SECONDS: RangeInclusive<f64> = 0.01..=86_400.0;
/// What the limit on memory may be: up to a terabyte.
const MEGABYTES: RangeInclusive<u64> = 1..=1 << 20;

/// An organiser's choices.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[serde(rename = "format")]
    _format: Format,
    /// The contest's name in its report.
    pub title: String,
    /// After it, no entry is taken.
    pub deadline: Option<Deadline>,
    /// Where entries and questions go.
    pub contact: Option<String>,
    guests: Vec<Builtin>,
    /// Whether an entry may be a built-in oracle.
    pub allow_builtin: bool,
    /// Whether the sequences of closed editions are played as extra rounds.
    pub keep_sequences: bool,
    /// The language of all that is handed to entrants.
    #[serde(deserialize_with = "language")]
    pub language: Lang,
    limits: RoundLimits,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct RoundLimits {
    #[serde(deserialize_with = "seconds")]
    cpu_seconds: Duration,
    #[serde(deserialize_with = "seconds")]
    wall_seconds: Duration,
    #[serde(deserialize_with = "megabytes")]
    memory_mb: u64,
}

/// A built-in oracle's name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Builtin(pub(crate) Model);

impl Settings {
    /// The settings of the contest in `folder`, which are the defaults if it has no `contest.toml`.
    pub fn read(folder: &Path) -> Result<Self, Problem> {
        let path = folder.join(FILE);
        if path.symlink_metadata().is_err() {
            return Ok(Self::default());
        }
        read_toml(&path, msg!(takes_title_language))
    }

    /// Changes the deadline in the `contest.toml` of `folder`, and nothing else there.
    pub fn move_deadline(folder: &Path, deadline: Option<Deadline>) -> Result<(), RunError> {
        Self::read(folder)?;
        let path = folder.join(FILE);
        let text = if path.exists() {
            Document::open(&path, LARGEST_SETTINGS)?.text
        } else {
            String::new()
        };
        let mut document: DocumentMut = text.parse().map_err(|error: TomlError| {
            Problem::new(msg!(toml_misunderstood, english = error.message()))
                .in_file(path.display())
        })?;
        match deadline {
            Some(deadline) => document["deadline"] = toml_edit::value(deadline.to_string()),
            None => {
                document.remove("deadline");
            }
        }
        Ok(write_file(&path, document.to_string())?)
    }

    /// What a program may use in a round of up to 1000 numbers.
    pub fn limits(&self) -> Limits {
        Limits {
            cpu: self.limits.cpu_seconds,
            wall: self.limits.wall_seconds,
            memory_mb: self.limits.memory_mb,
        }
    }

    /// Why an entry received at `time` cannot be taken, if it is late.
    pub fn lateness(&self, time: Timestamp) -> Option<Message> {
        let deadline = self.deadline.filter(|deadline| deadline.is_before(time))?;
        Some(msg!(
            deadline_has_passed,
            deadline = clock_time(deadline.at, self.deadline)
        ))
    }

    /// The built-in oracles that play for comparison, each once.
    pub fn guests(&self) -> Vec<Model> {
        Model::ALL
            .iter()
            .copied()
            .filter(|&model| self.guests.contains(&Builtin(model)))
            .collect()
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            _format: Format,
            title: "Oráculo".into(),
            deadline: None,
            contact: None,
            guests: Vec::new(),
            allow_builtin: false,
            keep_sequences: false,
            language: Lang::default(),
            limits: RoundLimits::default(),
        }
    }
}

impl Default for RoundLimits {
    fn default() -> Self {
        Self {
            cpu_seconds: Duration::from_secs(10),
            wall_seconds: Duration::from_secs(30),
            memory_mb: 512,
        }
    }
}

impl TryFrom<String> for Builtin {
    type Error = String;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
            .map(Self)
            .map_err(|_| for_serde(&unknown_oracle(&name)))
    }
}

fn language<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Lang, D::Error> {
    String::deserialize(deserializer)?
        .parse()
        .map_err(|message| D::Error::custom(for_serde(&message)))
}

fn seconds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
    match f64::deserialize(deserializer) {
        Ok(seconds) if SECONDS.contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(D::Error::custom(for_serde(&msg!(time_number_seconds)))),
    }
}

fn megabytes<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    match u64::deserialize(deserializer) {
        Ok(megabytes) if MEGABYTES.contains(&megabytes) => Ok(megabytes),
        _ => Err(D::Error::custom(for_serde(&msg!(memory_whole_number)))),
    }
}

/// Says that no built-in oracle is called `name`.
fn unknown_oracle(name: &str) -> Message {
    let all = Message::joined(Model::ALL.iter().map(|model| model.name()), ", ");
    msg!(unknown_oracle, name = format!("{name:?}"), all)
}
