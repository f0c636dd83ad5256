//! The forms in which the judge's rulings are written.

use std::io::{self, Write};

use adivina_mind::{Contradiction, Ruling};
use serde_json::json;

/// The line of MIND.OUT, followed by its reason if it has one.
pub fn write_explained(
    out: &mut impl Write,
    ruling: Ruling,
    reason: Option<&str>,
) -> io::Result<()> {
    match reason {
        Some(reason) => writeln!(out, "{ruling}  {reason}"),
        None => writeln!(out, "{ruling}"),
    }
}

/// One element of the JSON list `guesses`.
pub fn to_json(ruling: Ruling, found: Option<Contradiction>) -> serde_json::Value {
    let mut value = json!(ruling.feedback);
    value["coherent"] = ruling.coherent.into();
    if let Some(found) = found {
        value["contradicts"] =
            json!({"row": found.turn, "got": found.got, "would_get": found.would_get});
    }
    value
}
