//! The forms in which the judge's rulings are written.

use std::io::{self, Write};

use adivina_mind::{Contradiction, Feedback, Ruling};
use serde_json::json;

/// Appends `EXACT NEAR C|N` and a line end.
#[inline]
pub fn push_line(out: &mut Vec<u8>, ruling: Ruling) {
    let Feedback { exact, near } = ruling.feedback;
    let letter = if ruling.coherent { b'C' } else { b'N' };
    if exact < 10 && near < 10 {
        out.extend_from_slice(&[b'0' + exact, b' ', b'0' + near, b' ', letter, b'\n']);
    } else {
        out.extend_from_slice(format!("{exact} {near} {}\n", char::from(letter)).as_bytes());
    }
}

/// The line of MIND.OUT, followed by its reason if it has one.
pub fn write_explained(out: &mut impl Write, ruling: Ruling, reason: Option<&str>) -> io::Result<()> {
    let mut line = Vec::new();
    push_line(&mut line, ruling);
    match reason {
        Some(reason) => {
            out.write_all(line.trim_ascii_end())?;
            writeln!(out, "  {reason}")
        }
        None => out.write_all(&line),
    }
}

/// One element of the JSON list `guesses`.
pub fn to_json(ruling: Ruling, found: Option<Contradiction>) -> serde_json::Value {
    let pair = |feedback: Feedback| json!({"exact": feedback.exact, "near": feedback.near});
    let mut value = pair(ruling.feedback);
    value["coherent"] = ruling.coherent.into();
    if let Some(found) = found {
        value["contradicts"] =
            json!({"row": found.turn, "got": pair(found.got), "would_get": pair(found.would_get)});
    }
    value
}
