//! What travels between organisers and workers. A change here needs a new [`VERSION`].

use std::collections::BTreeSet;

use adivina_jobs::Outcome;
use adivina_messages::{Message, ToValue, Value, msg};
use adivina_runner::{Language, Limits, Recipe, Runner, Source, Talk};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::ServerError;

const VERSION: u32 = 3;
const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// What a job asks of a worker. Jobs with the same needs share a consumer, whose description this
/// is, as JSON.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Needs {
    version: u32,
    tools: BTreeSet<String>,
    sandboxed: bool,
    /// Built-in programs are run by the worker's own adivina, which must be the organiser's
    /// release.
    release: Option<String>,
}

/// A job. Its run and its id are in its subject.
#[derive(Serialize, Deserialize)]
pub(crate) struct JobMessage {
    pub(crate) owner: String,
    /// The name of the object that holds the program.
    pub(crate) source_hash: String,
    pub(crate) probe: Option<Talk>,
    pub(crate) probe_limits: Limits,
    /// The input, and the limits of the run on it.
    pub(crate) run: Option<(Parcel, Limits)>,
    pub(crate) is_alone: bool,
}

/// An encoded value, or the name of the object that holds it because it is too large for a message.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Parcel {
    Inline(Vec<u8>),
    Stored(String),
}

/// What came of a job, or why workers have failed on it again and again through no fault of the
/// program's. It travels in a [`Parcel`].
pub(crate) type Reply = Result<Outcome, Message>;

impl Needs {
    pub(crate) fn of(source: &Source, sandboxed: bool) -> Self {
        let release = matches!(source.recipe, Recipe::Launcher { .. }).then(|| RELEASE.into());
        Self {
            version: VERSION,
            tools: source.tools(),
            sandboxed,
            release,
        }
    }

    /// The same, with only the tools that some language needs.
    pub(crate) fn without_authors_tools(&self) -> Self {
        Self {
            tools: self
                .tools
                .iter()
                .filter(|tool| Language::any_needs(tool))
                .cloned()
                .collect(),
            ..self.clone()
        }
    }

    pub(crate) fn are_met_by(&self, runner: &Runner) -> bool {
        self.version == VERSION
            && self.sandboxed == runner.is_sandboxed()
            && self
                .release
                .as_deref()
                .is_none_or(|release| release == RELEASE)
            && self.tools.iter().all(|tool| runner.has_tool(tool))
    }

    pub(crate) fn description(&self) -> String {
        serde_json::to_string(self).expect("plain data can be serialised")
    }

    /// Its consumer's name.
    pub(crate) fn name(&self) -> String {
        short_hash(self.description().as_bytes())
    }
}

/// In words that follow "a worker with".
impl ToValue for Needs {
    fn to_value(&self) -> Value {
        let tools = self
            .tools
            .iter()
            .map(|tool| Message::verbatim(format!("`{tool}`")));
        let release = self
            .release
            .iter()
            .map(|release| Message::verbatim(format!("adivina {release}")));
        let mode = if self.sandboxed {
            msg!(needs_the_sandbox)
        } else {
            Message::verbatim("--no-sandbox")
        };
        Message::joined(tools.chain(release).chain([mode]), msg!(and_between)).to_value()
    }
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("plain data can be serialised")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ServerError> {
    postcard::from_bytes(bytes).map_err(|_| msg!(wire_unreadable).into())
}

pub(crate) fn short_hash(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..32].to_owned()
}
