//! Reads `.xlsx` and `.ods` files as text, within bounds, and writes tables of text as `.xlsx`.
//!
//! This crate is internal to `adivina` and promises no stable API.

mod read;
mod text;
mod write;

pub use read::{EXTENSIONS, is_workbook};
pub use text::{first_sheet_as_csv, to_text};
pub use write::to_xlsx;
