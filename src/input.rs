//! Opens the files named on the command line, where `-` is stdin.

use std::io::{self, Read};
use std::path::Path;

use adivina_contest::sequence::{self, Sequence};
use adivina_text::{Document, Lines, Problem, open_limited, read_bytes};

use crate::terminal::Console;

/// The longest line of a file that holds one short record a line.
pub const LONGEST_RECORD: usize = 64 * 1024;

/// What messages call it.
pub const STDIN: &str = "stdin";

/// Whether `path` stands for stdin.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The lines of `path`, each of at most `longest` bytes.
pub fn lines(path: &Path, longest: usize) -> Result<Lines<'static>, Problem> {
    if is_stdin(path) {
        Ok(Lines::new(io::stdin(), STDIN, longest))
    } else {
        Lines::open(path, longest)
    }
}

/// The text of `path`, of at most `most_bytes`.
pub fn document(console: Console, path: &Path, most_bytes: u64) -> Result<Document, Problem> {
    let document = if is_stdin(path) {
        Document::read(io::stdin(), STDIN, most_bytes)?
    } else {
        Document::open(path, most_bytes)?
    };
    console.notes(document.note.as_slice());
    Ok(document)
}

/// The bytes of `path`, at most `most_bytes`.
pub fn bytes(path: &Path, most_bytes: u64) -> Result<Vec<u8>, Problem> {
    read_bytes(
        reader(path, most_bytes)?,
        Path::new(&name(path)),
        most_bytes,
    )
}

/// Opens `path`, unless it is known at once to have more than `most_bytes`.
pub fn reader(path: &Path, most_bytes: u64) -> Result<Box<dyn Read>, Problem> {
    Ok(if is_stdin(path) {
        Box::new(io::stdin())
    } else {
        Box::new(open_limited(path, most_bytes)?)
    })
}

/// What messages call `path`.
pub fn name(path: &Path) -> String {
    if is_stdin(path) {
        STDIN.into()
    } else {
        path.display().to_string()
    }
}

/// Names the encoding of a file that has been read, if it is not UTF-8.
pub fn note_encoding(console: Console, lines: &Lines<'_>) {
    console.notes(lines.encoding_note().as_slice());
}

/// The sequences in a file of any layout, or in a folder of such files. There is at least one.
pub fn sequences(console: Console, path: &Path) -> Result<Vec<Sequence>, Problem> {
    let mut notes = Vec::new();
    let mut sequences = Vec::new();
    for file in sequence::files_at(path)? {
        sequences.extend(if is_stdin(&file) {
            sequence::read_any(lines(&file, sequence::LONGEST_LINE)?, &mut notes)?
        } else {
            sequence::read_file(&file, &mut notes)?
        });
    }
    console.notes(&notes);
    Ok(sequences)
}
