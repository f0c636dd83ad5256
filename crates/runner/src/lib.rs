//! Builds strangers' programs and talks to them line by line, under limits and in a sandbox.
//!
//! This crate is internal to `adivina` and promises no stable API. It knows no game.
//!
//! A [`Runner`] turns a [`Source`] into a [`Program`], and runs a [`Talk`] with it. Each child is
//! started by a *keeper*: a small process of our own that enforces the limits and ends all that the
//! child started, even when we are killed. The executable named in [`Setup::launcher`] must
//! therefore call [`serve_if_keeper`] before it does anything else.
#![cfg_attr(
    not(target_os = "linux"),
    allow(dead_code, reason = "only Linux runs programs")
)]

mod fault;
mod files;
mod java;
mod language;
mod plan;
mod setup;
mod source;
mod syntax;
mod talk;

pub use fault::{BuildFailure, MachineFault};
pub use files::{File, Files};
pub use language::Language;
pub use setup::Setup;
pub use source::{Recipe, Source};
pub use syntax::{Adaptation, Pattern, Syntax};
pub use talk::{Batch, Ending, Limits, Talk, Transcript};

#[cfg(target_os = "linux")]
mod build_cache;
#[cfg(target_os = "linux")]
mod disk;
#[cfg(target_os = "linux")]
mod host;
#[cfg(target_os = "linux")]
mod keeper;
#[cfg(target_os = "linux")]
mod load;
#[cfg(target_os = "linux")]
mod mutex;
#[cfg(target_os = "linux")]
mod program;
#[cfg(target_os = "linux")]
mod runner;
#[cfg(target_os = "linux")]
mod sandbox;
#[cfg(target_os = "linux")]
mod shim;
#[cfg(target_os = "linux")]
mod slots;
#[cfg(target_os = "linux")]
mod toolbox;
#[cfg(target_os = "linux")]
mod toolchain;
#[cfg(target_os = "linux")]
pub use {keeper::serve_if_keeper, program::Program, runner::Runner};

#[cfg(target_os = "linux")]
use toolchain::is_installed;

#[cfg(not(target_os = "linux"))]
mod elsewhere;
#[cfg(not(target_os = "linux"))]
use elsewhere::is_installed;
#[cfg(not(target_os = "linux"))]
pub use elsewhere::{Program, Runner, serve_if_keeper};
