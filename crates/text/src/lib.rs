//! Reads text as people save it, with positions for errors, and writes files whole.
//!
//! This crate is internal to `adivina` and promises no stable API.

mod fields;
mod lang;
mod lines;
mod plain;
mod problem;
mod table;
mod utf8;
mod whole_file;

pub use fields::Field;
pub use lang::{Lang, counted, pick};
pub use lines::{Line, Lines, decode, read_to_string};
pub use plain::{count, csv_line, printable};
pub use problem::{Excerpt, Problem};
pub use table::{Cell, Table};
pub use whole_file::{WholeFile, write_whole};
