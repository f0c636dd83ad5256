//! Files that are read whole, up to a stated size.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use adivina_messages::{Message, msg};

use crate::Problem;
use crate::decode::{Decoded, problem_of};
use crate::lines::CTRL_Z;

/// A whole text, with LF line ends.
#[derive(Debug)]
pub struct Document {
    /// The text.
    pub text: String,
    /// The name that errors give it.
    pub file: String,
    /// The note that names its encoding, if that is not UTF-8.
    pub note: Option<Message>,
}

impl Document {
    /// Reads the file at `path`, refusing one of over `most_bytes`.
    pub fn open(path: &Path, most_bytes: u64) -> Result<Self, Problem> {
        Self::read(
            open_limited(path, most_bytes)?,
            path.display().to_string(),
            most_bytes,
        )
    }

    /// Reads `reader`, which errors will call `file`, refusing over `most_bytes` of text.
    pub fn read(
        reader: impl Read,
        file: impl Into<String>,
        most_bytes: u64,
    ) -> Result<Self, Problem> {
        let file = file.into();
        let mut decoded = Decoded::new(reader);
        let mut bytes = Vec::new();
        let read = decoded
            .by_ref()
            .take(most_bytes.saturating_add(1))
            .read_to_end(&mut bytes);
        if bytes.len() as u64 > most_bytes {
            return Err(too_large(most_bytes).in_file(file));
        }
        let mut text = String::from_utf8(with_lf_line_ends(bytes))
            .expect("the decoder gives whole characters");
        if let Err(error) = read {
            let last_line = text.rsplit('\n').next().unwrap_or_default();
            return Err(problem_of(
                &error,
                &file,
                text.matches('\n').count() + 1,
                last_line,
            ));
        }
        text.truncate(text.trim_end_matches(CTRL_Z).len());
        Ok(Self {
            note: decoded.note(&file),
            text,
            file,
        })
    }
}

/// `bytes` with each CRLF and each lone CR turned into LF.
pub fn with_lf_line_ends(mut bytes: Vec<u8>) -> Vec<u8> {
    if bytes.contains(&b'\r') {
        let mut after_cr = false;
        bytes.retain_mut(|byte| {
            let ends_crlf = after_cr && *byte == b'\n';
            after_cr = *byte == b'\r';
            if after_cr {
                *byte = b'\n';
            }
            !ends_crlf
        });
    }
    bytes
}

/// All the bytes of `reader`, which errors will call `file`, refusing over `most_bytes`.
pub fn read_bytes(reader: impl Read, file: &Path, most_bytes: u64) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    reader
        .take(most_bytes.saturating_add(1))
        .read_to_end(&mut bytes)
        .map_err(|error| Problem::unreadable(file, &error))?;
    if bytes.len() as u64 > most_bytes {
        return Err(too_large(most_bytes).in_file(file.display()));
    }
    Ok(bytes)
}

/// Opens the file at `path`, unless its size shows at once that it is over `most_bytes`.
pub fn open_limited(path: &Path, most_bytes: u64) -> Result<File, Problem> {
    let file = File::open(path).map_err(|error| Problem::unreadable(path, &error))?;
    if file
        .metadata()
        .is_ok_and(|metadata| metadata.len() > most_bytes)
    {
        return Err(too_large(most_bytes).in_file(path.display()));
    }
    Ok(file)
}

fn too_large(most_bytes: u64) -> Problem {
    let megabytes = most_bytes >> 20;
    Problem::new(msg!(larger_mb, megabytes)).help(msg!(check_right_file))
}
