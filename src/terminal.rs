//! What commands show: JSON, tables, notes and progress.

use std::io::{self, BufWriter, Write};
use std::time::Duration;

use adivina_text::{pick, printable, tr};
use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

/// Of one kind, on stderr.
const MOST_MESSAGES: usize = 50;
/// In characters.
const LONGEST_MESSAGE: usize = 2000;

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
    first_few(texts, |text| note(text));
}

/// Shows the first of many messages, and says how many others there are.
pub fn first_few<T>(messages: &[T], show: impl FnMut(&T)) {
    messages.iter().take(MOST_MESSAGES).for_each(show);
    if let Some(others @ 1..) = messages.len().checked_sub(MOST_MESSAGES) {
        note(&tr!("and {others} more, which are not shown", "y {others} más, que no se muestran"));
    }
}

/// A line of a message, safe to print, and cut if it quotes a great deal of some input.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_MESSAGE) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// Tells the user something that they may want to act on.
pub fn warn(text: &str) {
    labelled(pick("warning", "aviso"), AnsiColor::Yellow, text);
}

fn labelled(label: &str, colour: AnsiColor, text: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    to_stderr(&format!("{style}{label}{style:#}: {}", shortened(text)));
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
