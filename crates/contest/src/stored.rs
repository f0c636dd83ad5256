//! The JSON files that a contest keeps.

use std::fs;
use std::path::Path;

use adivina_messages::msg;
use adivina_runner::MachineFault;
use adivina_submission::toml_file::own_refusal;
use adivina_text::{Document, Problem};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::folder::write_file;

const LARGEST: u64 = 256 << 20;

/// Writes it whole, making its folder if need be.
pub(crate) fn write_json(path: &Path, value: &impl Serialize) -> Result<(), MachineFault> {
    write_file(
        path,
        serde_json::to_string_pretty(value).expect("plain data can be serialised") + "\n",
    )
}

/// Refuses a file that is damaged, or of a later format.
pub(crate) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, Problem> {
    let text = Document::open(path, LARGEST)?.text;
    serde_json::from_str(&text).map_err(|error| {
        let english = error.to_string();
        let message = own_refusal(&english).unwrap_or_else(|| msg!(json_misunderstood, english));
        Problem::new(message)
            .in_file(path.display())
            .help(msg!(restore_from_backup))
    })
}

/// `None` if it is missing or not a `T`. It is read as a stream, since a large contest's results
/// take many megabytes.
pub(crate) fn parsed<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_reader(std::io::BufReader::new(fs::File::open(path).ok()?)).ok()
}
