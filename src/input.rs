//! Opens the files named on the command line, where `-` is stdin.

use std::io::{self, Read};
use std::path::Path;

use adivina_contest::sequence::{self, Sequence};
use adivina_text::{Lines, Problem};

use crate::terminal;

/// The longest line of a file that holds one short record a line.
pub const LONGEST_RECORD: usize = 64 * 1024;

/// Whether `path` stands for stdin.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The lines of `path`, each of at most `longest` bytes.
pub fn lines(path: &Path, longest: usize) -> Result<Lines<'static>, Problem> {
    if is_stdin(path) { Ok(Lines::new(io::stdin(), "stdin", longest)) } else { Lines::open(path, longest) }
}

/// The whole text of `path`, with the name that errors give it.
pub fn document(path: &Path) -> Result<(String, String), Problem> {
    if !is_stdin(path) {
        return Ok((adivina_text::read_to_string(path)?, path.display().to_string()));
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map_err(|error| Problem::unreadable(Path::new("stdin"), &error))?;
    Ok((adivina_text::decode(&bytes), "stdin".into()))
}

/// The sequences in a file of any layout, or in a folder of such files. There is at least one.
pub fn sequences(path: &Path) -> Result<Vec<Sequence>, Problem> {
    let mut notes = Vec::new();
    let mut sequences = Vec::new();
    for file in sequence::files_at(path)? {
        sequences.extend(sequence::read_any(lines(&file, sequence::LONGEST_LINE)?, &mut notes)?);
    }
    terminal::notes(&notes);
    Ok(sequences)
}
