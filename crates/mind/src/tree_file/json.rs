//! A tree as JSON.

use std::collections::BTreeSet;
use std::fmt;
use std::io::{self, Write};

use adivina_messages::msg;
use adivina_text::Problem;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Feedback, Notation, ReadError, Symbols, Tree, TreeFile};

const FORMAT: u64 = 1;
/// Of the clues before the root.
const MOST_ROWS: usize = 1000;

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

/// A JSON object as a list, which takes a tenth of a map's memory, and shows a key that is given
/// twice.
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
        std::iter::from_fn(|| map.next_entry().transpose())
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

pub(super) fn parse(text: &str) -> Result<TreeFile, Problem> {
    let Version { format } = from_json(text)?;
    if format != FORMAT {
        return Err(Problem::new(msg!(tree_format_adivina, format)).help(msg!(upgrade_adivina)));
    }
    let document: Document<Node> = from_json(text)?;
    let symbols: Symbols = document
        .symbols
        .parse()
        .map_err(|error| within("symbols", error))?;
    let notation = Notation::of_parts(document.pegs, symbols.colours(), document.repeats, symbols)?;
    if document.from.len() > MOST_ROWS {
        return Err(Problem::new(msg!(from_tree_starts, most_rows = MOST_ROWS)));
    }
    let start = notation
        .position(&document.from)
        .map_err(|error| within("from", error))?;
    let tree = to_tree(document.root, &notation, &mut Vec::new())?;
    Ok(TreeFile::new(notation, start, tree))
}

pub(super) fn write(file: &TreeFile, out: &mut impl Write) -> io::Result<()> {
    let board = file.notation.board();
    let document = Document {
        format: FORMAT,
        pegs: board.pegs(),
        symbols: file.notation.symbols().to_string(),
        repeats: board.repeats(),
        from: file.rows_before(),
        root: AsNode(&file.notation, &file.tree),
    };
    serde_json::to_writer(&mut *out, &document)?;
    writeln!(out)
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(|error| json_problem(text, &error))
}

fn json_problem(text: &str, error: &serde_json::Error) -> Problem {
    let full = error.to_string();
    let reason = full
        .rsplit_once(" at line ")
        .map_or(&*full, |(reason, _)| reason);
    let message = if reason == "recursion limit exceeded" {
        msg!(tree_nested_too)
    } else if error.is_eof() {
        msg!(tree_incomplete_file)
    } else {
        msg!(tree_damaged, reason)
    };
    let line_start: usize = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1))
        .map(str::len)
        .sum();
    let offset = line_start + error.column().saturating_sub(1);
    Problem::new(message)
        .at_offset(text, offset..offset + 1)
        .help(msg!(tree_json_adivina))
}

/// A problem with a value inside the document, whose own position is that value's path.
fn within(path: &str, ReadError(problem): ReadError) -> Problem {
    Problem {
        message: msg!(in_tree_at, path, message = problem.message),
        excerpt: None,
        ..problem
    }
}

/// `path` has the feedback of each branch from the root to `node`.
fn to_tree(node: Node, notation: &Notation, path: &mut Vec<String>) -> Result<Tree, Problem> {
    let here = |path: &[String], error| within(&format!("root/{}", path.join("/")), error);
    let guess = notation
        .parse(&node.guess)
        .map_err(|error| here(path, error))?;
    let mut branches = Vec::with_capacity(node.next.0.len());
    let mut seen = BTreeSet::new();
    for (key, child) in node.next.0 {
        let feedback: Feedback = key.parse().map_err(|error| here(path, error))?;
        if !seen.insert(feedback) {
            let problem =
                Problem::new(msg!(feedback_two_branches, feedback = feedback.to_string()));
            return Err(here(path, ReadError(problem.help(msg!(keep_one)))));
        }
        path.push(key);
        branches.push((feedback, to_tree(child, notation, path)?));
        path.pop();
    }
    Ok(Tree::new(guess, branches))
}

struct AsNode<'a>(&'a Notation, &'a Tree);
struct AsBranches<'a>(&'a Notation, &'a Tree);

impl Serialize for AsNode<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(notation, tree) = *self;
        let mut node = serializer.serialize_map(Some(2))?;
        node.serialize_entry("guess", &notation.write(tree.guess()))?;
        node.serialize_entry("next", &AsBranches(notation, tree))?;
        node.end()
    }
}

impl Serialize for AsBranches<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(notation, tree) = *self;
        let entries = tree
            .branches()
            .map(|(feedback, branch)| (feedback.to_string(), AsNode(notation, branch)));
        serializer.collect_map(entries)
    }
}
