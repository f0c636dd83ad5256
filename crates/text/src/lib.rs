//! Reads text as people save it, with positions for errors, and writes files whole.
//!
//! This crate is internal to `adivina` and promises no stable API.

mod decode;
mod document;
mod fields;
mod gaps;
mod lines;
mod name;
mod plain;
mod problem;
mod table;
mod whole_file;

pub use document::{Document, open_limited, read_bytes, with_lf_line_ends};
pub use fields::Field;
pub use lines::{Line, Lines};
pub use name::{composed, name_order};
pub use plain::{csv_line, printable, spreadsheet_cell};
pub use problem::{Excerpt, Problem};
pub use table::{Cell, Table, heading_key};
pub use whole_file::{WholeFile, write_whole};
