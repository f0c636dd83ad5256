//! From what a person sent to a program: zips, projects, and a platform's download. It knows no game.
//!
//! This crate is internal to `adivina` and promises no stable API.
//!
//! [`unpack`] and [`read_class`] give [`Members`], which are files in memory. [`find`] says which of
//! those are the program, and [`adapt`] lets it run away from its author's machine.

mod adapt;
mod archive;
mod bounds;
mod class;
mod code;
mod finder;
mod leftovers;
mod likeness;
mod listing;
mod manifest;
pub mod paths;
mod platform;
mod program;
mod restore;
mod sections;
mod source_text;
pub mod toml_file;
mod unpack;

pub use adapt::{Habit, Tolerance, adapt};
pub use bounds::Bounds;
pub use class::{Work, read_class};
pub use finder::{Candidates, Clue, Contents, Conventions, find, no_program};
pub use likeness::{Likeness, likely_copies};
pub use listing::{files_under, is_clutter, list};
pub use manifest::{MANIFEST, manifest_folder};
pub use platform::{Platform, Student};
pub use program::{Program, files_used};
pub use unpack::{Allowance, Members, Unpacked, two_called, unpack};
