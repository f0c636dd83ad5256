//! A tree in Graphviz's language: a box for each guess, and an arrow for each feedback.

use std::io::{self, Write};

use super::TreeFile;
use crate::{Code, Feedback, Tree};

struct Drawing<'a, W> {
    file: &'a TreeFile,
    out: W,
    /// The clues that lead to the node in hand.
    path: Vec<(Code, Feedback)>,
    nodes: usize,
}

pub(super) fn write(file: &TreeFile, mut out: impl Write) -> io::Result<()> {
    writeln!(out, "digraph strategy {{")?;
    writeln!(
        out,
        "  rankdir=LR; labelloc=t; label={};",
        quoted(&file.rows_before().join("  "))
    )?;
    writeln!(out, "  node [shape=box, fontname=monospace];")?;
    let mut drawing = Drawing {
        file,
        out,
        path: file.start.clues().to_vec(),
        nodes: 0,
    };
    drawing.node(&file.tree)?;
    writeln!(drawing.out, "}}")
}

impl<W: Write> Drawing<'_, W> {
    /// Draws `tree`, and returns the number of its root. A guess that cannot win is dashed.
    fn node(&mut self, tree: &Tree) -> io::Result<usize> {
        let (number, guess) = (self.nodes, tree.guess());
        self.nodes += 1;
        let fits = |&(earlier, feedback): &(Code, Feedback)| guess.score(earlier) == feedback;
        let style = if self.path.iter().all(fits) {
            ""
        } else {
            ", style=dashed"
        };
        let label = quoted(&self.file.notation.write(guess));
        writeln!(self.out, "  {number} [label={label}{style}];")?;
        for (feedback, branch) in tree.branches() {
            self.path.push((guess, feedback));
            let next = self.node(branch)?;
            self.path.pop();
            writeln!(self.out, "  {number} -> {next} [label=\"{feedback}\"];")?;
        }
        Ok(number)
    }
}

/// In a label, a backslash starts an escape, and an ampersand an HTML entity.
fn quoted(text: &str) -> String {
    let escaped = text
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace('&', "&amp;");
    format!("\"{escaped}\"")
}
