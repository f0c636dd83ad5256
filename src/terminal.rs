//! What commands show: JSON, tables, notes and progress.

use std::io::{self, BufWriter, Write};
use std::time::Duration;

use adivina_text::{pick, printable};
use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

/// Whether a command prints for people or for programs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

/// Buffered stdout. Flush it, so that a full disk is noticed.
pub fn stdout() -> BufWriter<io::StdoutLock<'static>> {
    BufWriter::with_capacity(64 * 1024, io::stdout().lock())
}

/// Prints `text` and a line end, with its colours only where they are wanted.
pub fn print(text: impl std::fmt::Display) -> io::Result<()> {
    writeln!(anstream::stdout(), "{text}")
}

/// Prints one JSON document.
pub fn print_json(document: &impl Serialize) -> io::Result<()> {
    let mut out = stdout();
    serde_json::to_writer_pretty(&mut out, document)?;
    writeln!(out)?;
    out.flush()
}

/// Prints a line on stderr. If that fails there is nowhere left to say so.
pub fn to_stderr(text: &str) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Tells the user something that is not part of the result.
pub fn note(text: &str) {
    labelled(pick("note", "nota"), AnsiColor::Cyan, text);
}

/// A [`note`] for each of `texts`.
pub fn notes(texts: &[String]) {
    texts.iter().for_each(|text| note(text));
}

/// Tells the user something that they may want to act on.
pub fn warn(text: &str) {
    labelled(pick("warning", "aviso"), AnsiColor::Yellow, text);
}

fn labelled(label: &str, colour: AnsiColor, text: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    to_stderr(&format!("{style}{label}{style:#}: {}", printable(text)));
}

/// A table without rules. A heading that starts with `>` aligns its column to the right.
pub fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.set_header(headings.iter().map(|heading| heading.trim_start_matches('>')));
    for row in rows {
        table.add_row(row.iter().map(|cell| printable(cell)));
    }
    for (column, heading) in table.column_iter_mut().zip(headings) {
        column.set_padding((0, 2));
        if heading.starts_with('>') {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

/// A progress bar on stderr, which is drawn only on a terminal and is cleared when dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len} {elapsed}");
    let bar = ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}
