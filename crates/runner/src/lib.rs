//! Builds strangers' programs and talks to them line by line, under limits and in a sandbox.
//!
//! This crate is internal to `adivina` and promises no stable API. It knows no game.
//!
//! A [`Workshop`] turns a [`Source`] into a [`Program`], and runs a [`Talk`] with it. Each child is started
//! by a *keeper*: a small process of our own that enforces the limits and ends all that the child started,
//! even when we are killed. The executable named in [`Setup::launcher`] must therefore call
//! [`serve_if_keeper`] before it does anything else.

mod fault;
mod files;
mod java;
mod keeper;
mod language;
mod sandbox;
mod slots;
mod source;
mod talk;
mod toolchain;
mod workshop;

pub use fault::MachineFault;
pub use files::{File, Files};
pub use keeper::serve_if_keeper;
pub use language::Language;
pub use source::{Recipe, Source};
pub use talk::{Ending, Limits, Talk, Transcript};
pub use workshop::{Program, Setup, Workshop};
