//! Strategy trees as JSON, compressed or not, and as indented text.

use std::collections::BTreeSet;
use std::fmt;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use adivina_messages::{Lang, msg};
use adivina_mind::{Position, Tree};
use adivina_text::{Problem, WholeFile};
use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::setup::{Setup, parse_feedback};
use super::wording;
use crate::input;
use crate::terminal::Console;

const FORMAT: u64 = 1;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// The largest board's tree takes about a third of this.
const LARGEST_FILE: u64 = 3 << 30;
/// Gzip shrinks a tree about ten times, and an indented one about forty.
const MOST_EXPANSION: u64 = 100;
/// Any file may unpack to this much.
const SMALL_FILE: u64 = 1 << 20;
const MOST_ROWS: usize = 1000;

/// A tree, and where it starts.
pub struct TreeFile {
    pub setup: Setup,
    pub start: Position,
    pub tree: Tree,
}

/// How a tree is written.
#[derive(Debug, Clone, Copy)]
pub enum Layout {
    Json,
    /// Indented, for a person to read. It cannot be read back.
    Text(Lang),
}

#[derive(Serialize, Deserialize)]
struct Document<Root> {
    format: u64,
    pegs: usize,
    symbols: String,
    repeats: bool,
    /// The rows that come before the root.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    from: Vec<String>,
    root: Root,
}

#[derive(Deserialize)]
struct Version {
    format: u64,
}

#[derive(Deserialize)]
struct Node {
    guess: String,
    #[serde(default)]
    next: Branches,
}

/// A JSON object as a list, which takes a tenth of a map's memory, and shows a key that is given twice.
#[derive(Default)]
struct Branches(Box<[(String, Node)]>);

impl<'de> Deserialize<'de> for Branches {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Branches {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Self)
    }
}

impl TreeFile {
    pub fn read(console: Console, path: &Path) -> Result<Self, Problem> {
        Self::parse(&read_text(console, path)?).map_err(|problem| problem.in_file(path.display()))
    }

    pub fn parse(text: &str) -> Result<Self, Problem> {
        let Version { format } = from_json(text)?;
        if format != FORMAT {
            return Err(Problem::new(msg!(tree_format_adivina, format)).help(msg!(upgrade_adivina)));
        }
        let document: Document<Node> = from_json(text)?;
        let symbols: super::symbols::Symbols =
            document.symbols.parse().map_err(|reason| within("symbols", Problem::new(reason)))?;
        let setup = Setup::new(document.pegs, symbols.len(), document.repeats, symbols)?;
        if document.from.len() > MOST_ROWS {
            return Err(Problem::new(msg!(from_tree_starts, most_rows = MOST_ROWS)));
        }
        let start = setup.position(&document.from).map_err(|problem| within("from", problem))?;
        Ok(Self { tree: to_tree(document.root, &setup, &mut Vec::new())?, setup, start })
    }

    /// Writes JSON or text. A name that ends in `.gz` is compressed.
    pub fn write(&self, path: &Path, layout: Layout) -> io::Result<()> {
        let mut file = WholeFile::create(path)?;
        if path.extension().is_some_and(|extension| extension == "gz") {
            let mut compressed = GzEncoder::new(&mut file, Compression::best());
            self.write_to(&mut compressed, layout)?;
            compressed.finish()?;
        } else {
            self.write_to(&mut file, layout)?;
        }
        file.commit()
    }

    pub fn write_to(&self, out: &mut dyn Write, layout: Layout) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        let Self { setup, start, tree } = self;
        let from: Vec<String> = start.clues().iter().map(|&clue| setup.write_clue(clue)).collect();
        if let Layout::Text(lang) = layout {
            writeln!(out, "# {}", lang.say(msg!(tree_text_heading, board = wording::of_board(setup.board))))?;
            from.iter().try_for_each(|row| writeln!(out, "# {}", lang.say(msg!(tree_text_after, row))))?;
            writeln!(out, "{}", setup.write(tree.guess()))?;
            write_branches(&mut out, setup, tree, 1)?;
        } else {
            let (pegs, repeats) = (setup.board.pegs(), setup.board.repeats());
            let document = Document {
                format: FORMAT,
                pegs,
                symbols: setup.symbols.to_string(),
                repeats,
                from,
                root: AsNode(setup, tree),
            };
            serde_json::to_writer(&mut out, &document)?;
            writeln!(out)?;
        }
        out.flush()
    }
}

fn read_text(console: Console, path: &Path) -> Result<String, Problem> {
    let bytes = input::bytes(path, LARGEST_FILE)?;
    let source: Box<dyn Read> = if bytes.starts_with(&GZIP_MAGIC) {
        check_expansion(&bytes).map_err(|problem| problem.in_file(input::name(path)))?;
        Box::new(MultiGzDecoder::new(&bytes[..]))
    } else {
        Box::new(&bytes[..])
    };
    let document = adivina_text::Document::read(source, input::name(path), LARGEST_FILE)?;
    console.notes(document.note.as_slice());
    Ok(document.text)
}

/// Unpacks without keeping anything, so that a small file cannot take much memory.
fn check_expansion(compressed: &[u8]) -> Result<(), Problem> {
    let most_bytes = (MOST_EXPANSION * compressed.len() as u64).clamp(SMALL_FILE, LARGEST_FILE);
    match io::copy(&mut MultiGzDecoder::new(compressed).take(most_bytes + 1), &mut io::sink()) {
        Ok(size) if size <= most_bytes => Ok(()),
        Ok(_) => Err(Problem::new(msg!(
            unpacks_over_times,
            most_expansion = MOST_EXPANSION,
            largest_file = LARGEST_FILE >> 30
        ))
        .help(msg!(tree_json_adivina))),
        Err(error) => Err(Problem::new(msg!(cannot_unpacked, english = error)).help(msg!(tree_json_adivina))),
    }
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(|error| {
        let full = error.to_string();
        let message = match full.rsplit_once(" at line ").map_or(&*full, |(reason, _)| reason) {
            "recursion limit exceeded" => {
                msg!(tree_nested_too)
            }
            _ if error.is_eof() => msg!(tree_incomplete_file),
            reason => msg!(tree_damaged, reason),
        };
        let line_start: usize =
            text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let offset = line_start + error.column().saturating_sub(1);
        Problem::new(message).at_offset(text, offset..offset + 1).help(msg!(tree_json_adivina))
    })
}

/// A problem with a value inside the document, whose own position is that value's path.
fn within(path: &str, problem: Problem) -> Problem {
    Problem { message: msg!(in_tree_at, path, message = problem.message), excerpt: None, ..problem }
}

fn to_tree(node: Node, setup: &Setup, path: &mut Vec<String>) -> Result<Tree, Problem> {
    let here = |path: &[String], problem| within(&format!("root/{}", path.join("/")), problem);
    let guess = setup.code(&node.guess, "", 1).map_err(|problem| here(path, problem))?;
    let mut branches = Vec::with_capacity(node.next.0.len());
    let mut seen = BTreeSet::new();
    for (key, child) in node.next.0 {
        let Some(feedback) = parse_feedback(&key) else {
            return Err(here(
                path,
                Problem::new(msg!(key_not_feedback, key = format!("{key:?}"))).help(msg!(write_feedback)),
            ));
        };
        if !seen.insert(feedback) {
            return Err(here(
                path,
                Problem::new(msg!(feedback_two_branches, feedback = feedback.to_string()))
                    .help(msg!(keep_one)),
            ));
        }
        path.push(key);
        branches.push((feedback, to_tree(child, setup, path)?));
        path.pop();
    }
    Ok(Tree::new(guess, branches))
}

fn write_branches(out: &mut impl Write, setup: &Setup, tree: &Tree, depth: usize) -> io::Result<()> {
    for (feedback, branch) in tree.branches() {
        writeln!(out, "{:indent$}{feedback}: {}", "", setup.write(branch.guess()), indent = 4 * depth)?;
        write_branches(out, setup, branch, depth + 1)?;
    }
    Ok(())
}

struct AsNode<'a>(&'a Setup, &'a Tree);
struct AsBranches<'a>(&'a Setup, &'a Tree);

impl Serialize for AsNode<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut node = serializer.serialize_map(Some(2))?;
        node.serialize_entry("guess", &self.0.write(self.1.guess()))?;
        node.serialize_entry("next", &AsBranches(self.0, self.1))?;
        node.end()
    }
}

impl Serialize for AsBranches<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            self.1.branches().map(|(feedback, branch)| (feedback.to_string(), AsNode(self.0, branch))),
        )
    }
}
