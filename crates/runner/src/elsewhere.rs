//! Stands in for the runner on systems other than Linux, where none can be opened.
#![allow(missing_docs, reason = "the real ones have them")]

use std::convert::Infallible;
use std::process::ExitCode;

use adivina_messages::msg;

use crate::{
    Batch, BuildFailure, Files, Language, Limits, MachineFault, Setup, Source, Talk, Transcript,
};

pub fn serve_if_keeper() -> Option<ExitCode> {
    None
}

pub(crate) fn is_installed(_: &str) -> bool {
    false
}

#[derive(Debug)]
pub struct Program(Infallible);

/// It holds a value of a type that has none. The field is private, or callers would be warned of
/// unreachable code.
pub struct Runner(Infallible);

impl Runner {
    pub fn open(_: Setup) -> Result<Self, MachineFault> {
        let help = msg!(use_linux_wsl);
        Err(MachineFault::new(msg!(other_people_programs), help))
    }

    pub fn is_sandboxed(&self) -> bool {
        match self.0 {}
    }

    pub fn toolchain(&self, _: &Source, _: Limits) -> Result<String, MachineFault> {
        match self.0 {}
    }

    pub fn build(&self, _: &Source) -> Result<Result<Files, BuildFailure>, MachineFault> {
        match self.0 {}
    }

    pub fn install(&self, _: &Source, _: &Files) -> Result<Program, MachineFault> {
        match self.0 {}
    }

    pub fn talk(&self, _: &Program, _: Talk, _: Limits) -> Result<Transcript, MachineFault> {
        match self.0 {}
    }

    pub fn batch(&self, _: &Program, _: Batch, _: Limits) -> Result<Transcript, MachineFault> {
        match self.0 {}
    }

    pub fn has_tool(&self, _: &str) -> bool {
        match self.0 {}
    }

    pub fn room(&self) -> usize {
        match self.0 {}
    }

    pub fn check_language(&self, _: &Language, _: Limits) -> Result<(), MachineFault> {
        match self.0 {}
    }

    pub fn map<T: Sync, R: Send, E: Send>(
        &self,
        _: &[T],
        _: impl Fn(&T) -> Result<R, E> + Sync,
    ) -> Result<Vec<R>, E> {
        match self.0 {}
    }
}
