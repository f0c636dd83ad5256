//! Strategy trees in files: JSON, compressed or not, indented text, and Graphviz.

mod dot;
mod json;
mod unpack;

use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use adivina_messages::{Lang, Message, msg};
use adivina_text::{Problem, WholeFile, open_limited};
use flate2::Compression;
use flate2::write::GzEncoder;

use self::unpack::{LARGEST_FILE, unpack};
use crate::{Notation, Position, ReadError, Tree};

/// Spaces for each level of a tree in text.
const INDENT: usize = 4;

/// A tree, where it starts, and how its codes are written: all that a tree's file holds.
///
/// ```
/// use adivina_mind::TreeFile;
///
/// # std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))?;
/// let file = TreeFile::open("records/5x10.json.gz")?;
/// let first_guess = file.notation.write(file.tree.guess());
/// assert_eq!(first_guess.len(), 5);
/// assert_eq!(file.tree.verify(&file.start)?.secrets(), 100_000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct TreeFile {
    /// The board and its symbols.
    pub notation: Notation,
    /// The position at the root.
    pub start: Position,
    /// The guesses.
    pub tree: Tree,
}

impl TreeFile {
    /// A tree that starts at `start`. Writing it panics if it has a colour that `notation` lacks.
    pub fn new(notation: Notation, start: Position, tree: Tree) -> Self {
        Self {
            notation,
            start,
            tree,
        }
    }

    /// Reads a file of JSON, compressed or not.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReadError> {
        let path = path.as_ref();
        let file = open_limited(path, LARGEST_FILE).map_err(ReadError)?;
        Self::read_named(file, path, &mut Vec::new()).map_err(ReadError)
    }

    /// Reads JSON, compressed or not.
    pub fn read(source: impl Read) -> Result<Self, ReadError> {
        Self::read_named(source, Path::new("tree"), &mut Vec::new()).map_err(ReadError)
    }

    /// Problems call the source `name`. An encoding other than UTF-8 adds a note.
    #[doc(hidden)]
    pub fn read_named(
        source: impl Read,
        name: &Path,
        notes: &mut Vec<Message>,
    ) -> Result<Self, Problem> {
        let document = unpack(source, name)?;
        notes.extend(document.note);
        json::parse(&document.text).map_err(|problem| problem.in_file(name.display()))
    }

    /// The most bytes that a file may have, compressed or not.
    #[doc(hidden)]
    pub const LARGEST: u64 = LARGEST_FILE;

    /// Writes JSON to a file, whole or not at all. It is compressed if its name ends in `.gz`.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        save_with(path.as_ref(), |out| self.write(out))
    }

    /// Writes JSON.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        json::write(self, &mut out)?;
        out.flush()
    }

    /// Like [`TreeFile::save`], as a drawing for Graphviz. It cannot be read back.
    pub fn save_dot(&self, path: impl AsRef<Path>) -> io::Result<()> {
        save_with(path.as_ref(), |out| {
            let mut out = BufWriter::new(out);
            dot::write(self, &mut out)?;
            out.flush()
        })
    }

    /// Like [`TreeFile::save`], as indented text.
    #[doc(hidden)]
    pub fn save_text(&self, path: &Path, lang: Lang) -> io::Result<()> {
        save_with(path, |out| self.write_text(out, lang))
    }

    /// Writes indented text, for a person. It cannot be read back.
    #[doc(hidden)]
    pub fn write_text(&self, out: impl Write, lang: Lang) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        let heading = msg!(tree_text_heading, board = self.notation.board().message());
        writeln!(out, "# {}", lang.say(heading))?;
        for row in self.rows_before() {
            writeln!(out, "# {}", lang.say(msg!(tree_text_after, row)))?;
        }
        writeln!(out, "{}", self.notation.write(self.tree.guess()))?;
        self.write_branches(&mut out, &self.tree, INDENT)?;
        out.flush()
    }

    fn write_branches(&self, out: &mut impl Write, tree: &Tree, indent: usize) -> io::Result<()> {
        for (feedback, branch) in tree.branches() {
            let guess = self.notation.write(branch.guess());
            writeln!(out, "{:indent$}{feedback}: {guess}", "")?;
            self.write_branches(out, branch, indent + INDENT)?;
        }
        Ok(())
    }

    /// The clues that come before the root.
    fn rows_before(&self) -> Vec<String> {
        self.start
            .clues()
            .iter()
            .map(|&clue| self.notation.write_clue(clue))
            .collect()
    }
}

fn save_with(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut file = WholeFile::create(path)?;
    if path.extension().is_some_and(|extension| extension == "gz") {
        let mut compressed = GzEncoder::new(&mut file, Compression::best());
        write(&mut compressed)?;
        compressed.finish()?;
    } else {
        write(&mut file)?;
    }
    file.commit()
}
