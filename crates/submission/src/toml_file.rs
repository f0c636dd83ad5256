//! Small TOML files that users write, with their faults as our own messages.

use std::path::Path;

use adivina_messages::{Message, msg};
use adivina_text::{Document, Problem};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Of a file of settings, a formula, or the record of a run.
pub const LARGEST_SETTINGS: u64 = 1 << 20;

/// The version of a file's format, which is 1. Where users write the file, it is optional.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Format;

impl TryFrom<u32> for Format {
    type Error = String;

    fn try_from(format: u32) -> Result<Self, String> {
        if format == 1 {
            Ok(Self)
        } else {
            Err(for_serde(&msg!(adivina_reads_format, format)))
        }
    }
}

impl From<Format> for u32 {
    fn from(_: Format) -> Self {
        1
    }
}

/// Serde's errors hold only text, so a message of ours crosses one as JSON.
pub fn for_serde(message: &Message) -> String {
    serde_json::to_string(message).expect("plain data can be serialised")
}

/// The message that [`for_serde`] put at the start of an error's text.
pub fn own_refusal(error: &str) -> Option<Message> {
    serde_json::Deserializer::from_str(error)
        .into_iter()
        .next()?
        .ok()
}

/// The file at `path`. Its faults get `help`.
pub fn read_toml<T: DeserializeOwned>(path: &Path, help: Message) -> Result<T, Problem> {
    parse_toml(Document::open(path, LARGEST_SETTINGS)?, help)
}

pub(crate) fn parse_toml<T: DeserializeOwned>(
    Document { text, file, .. }: Document,
    help: Message,
) -> Result<T, Problem> {
    toml::from_str(&text).map_err(|error| {
        Problem::new(
            own_refusal(error.message())
                .unwrap_or_else(|| msg!(toml_misunderstood, english = error.message())),
        )
        .in_file(file)
        .at_offset(&text, error.span().unwrap_or(0..0))
        .help(help)
    })
}
