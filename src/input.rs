//! Opens the files named on the command line, where `-` is stdin.

use std::fs::File;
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

/// All of `path`, with the name that errors give it.
pub fn bytes(path: &Path) -> Result<(Vec<u8>, String), Problem> {
    let mut bytes = Vec::new();
    let (read, name) = if is_stdin(path) {
        (io::stdin().read_to_end(&mut bytes), Path::new("stdin"))
    } else {
        (File::open(path).and_then(|mut file| file.read_to_end(&mut bytes)), path)
    };
    read.map(|_| (bytes, name.display().to_string())).map_err(|error| Problem::unreadable(name, &error))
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
