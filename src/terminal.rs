//! What commands show: JSON, tables, notes and progress.

use std::io::{self, BufWriter, Write};
use std::time::Duration;

use adivina_messages::{Lang, Message, ToValue, msg};
use adivina_text::printable;
use anstyle::{AnsiColor, Style};
use comfy_table::{CellAlignment, Table, presets};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

/// Of one kind, on stderr.
const MOST_MESSAGES: usize = 50;
/// In characters.
const LONGEST_MESSAGE: usize = 2000;
const STDOUT_BUFFER: usize = 64 * 1024;
const PROGRESS_TICK: Duration = Duration::from_millis(200);

/// Whether a command prints for people or for programs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

/// How a command speaks to its user.
#[derive(Debug, Clone, Copy)]
pub struct Console {
    pub format: Format,
    /// Of all but JSON and CSV, which are the same in every language.
    pub lang: Lang,
}

/// A column's heading, and the side to which it is aligned.
#[derive(Clone)]
pub enum Column {
    Left(Message),
    Right(Message),
    Untitled,
}

impl Console {
    pub fn is_json(self) -> bool {
        self.format == Format::Json
    }

    pub fn say(self, what: impl ToValue) -> String {
        self.lang.say(what)
    }

    /// Prints `what` and a line end, with its colours only where they are wanted.
    pub fn print(self, what: impl ToValue) -> io::Result<()> {
        writeln!(anstream::stdout(), "{}", self.say(what))
    }

    /// Tells the user something that is not part of the result.
    pub fn note(self, what: impl ToValue) {
        self.labelled(msg!(note), AnsiColor::Cyan, what);
    }

    /// A [`Console::note`] for each of the first few `notes`.
    pub fn notes(self, notes: &[Message]) {
        self.first_few(notes, |note| self.note(note));
    }

    /// Tells the user something that they may want to act on.
    pub fn warn(self, what: impl ToValue) {
        self.labelled(msg!(warning), AnsiColor::Yellow, what);
    }

    /// Shows the first of many messages, and says how many others there are.
    pub fn first_few<T>(self, messages: &[T], show: impl FnMut(&T)) {
        messages.iter().take(MOST_MESSAGES).for_each(show);
        if let Some(others @ 1..) = messages.len().checked_sub(MOST_MESSAGES) {
            self.note(msg!(more_not_shown, others));
        }
    }

    /// Only the first line is shown. What follows it is some program's output.
    fn labelled(self, label: Message, colour: AnsiColor, what: impl ToValue) {
        let style = Style::new().bold().fg_color(Some(colour.into()));
        let text = shortened(self.say(what).lines().next().unwrap_or_default());
        to_stderr(&format!("{style}{}{style:#}: {text}", self.say(label)));
    }

    /// A table without rules.
    pub fn table(self, columns: &[Column], rows: impl IntoIterator<Item = Vec<String>>) -> String {
        let mut table = Table::new();
        table.load_style(presets::NOTHING);
        table.set_header(columns.iter().map(|column| match column {
            Column::Left(heading) | Column::Right(heading) => printable(&self.say(heading)),
            Column::Untitled => String::new(),
        }));
        for row in rows {
            table.add_row(row.iter().map(|cell| printable(cell)));
        }
        for (cells, column) in table.column_iter_mut().zip(columns) {
            cells.set_padding((0, 2));
            if matches!(column, Column::Right(_)) {
                cells.set_cell_alignment(CellAlignment::Right);
            }
        }
        table.trim_fmt()
    }
}

/// Buffered stdout. Flush it, so that a full disk is noticed.
pub fn stdout() -> BufWriter<io::StdoutLock<'static>> {
    BufWriter::with_capacity(STDOUT_BUFFER, io::stdout().lock())
}

/// Prints `bytes` as they are.
pub fn print_bytes(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout();
    out.write_all(bytes).and_then(|()| out.flush())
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

/// A line of a message, safe to print, and cut if it quotes a great deal of some input.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_MESSAGE) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}

/// A progress bar on stderr, which is drawn only on a terminal and is cleared when dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len} {elapsed}");
    let bar =
        ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    if !bar.is_hidden() {
        bar.enable_steady_tick(PROGRESS_TICK);
    }
    bar
}
