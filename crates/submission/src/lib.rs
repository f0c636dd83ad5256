//! From what a person sent to a program: zips, folders and loose files. It knows no game.
//!
//! This crate is internal to `adivina` and promises no stable API.

mod bounds;
mod listing;
mod program;
mod source_text;
pub mod toml_file;
mod unpack;

pub use bounds::Bounds;
pub use listing::{files_under, is_clutter, list};
pub use program::{Contents, Conventions, MANIFEST, read_folder, read_lone_file};
pub use unpack::{Members, two_called, unpack};
