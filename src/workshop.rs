//! What every command that runs other people's programs shares: its options and its progress bar.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use adivina_contest::Event;
use adivina_runner::{MachineFault, Setup, Workshop};

use crate::terminal;

/// More than any machine has cores.
const MOST_AT_ONCE: usize = 1024;

#[derive(clap::Args, Debug, Clone, Copy)]
pub struct Options {
    /// How many programs to run at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = parse_count)]
    jobs: Option<NonZeroUsize>,
    /// Run programs with all your own rights; only for programs that you trust
    #[arg(long)]
    pub no_sandbox: bool,
}

/// A number of jobs or threads.
pub fn parse_count(text: &str) -> Result<NonZeroUsize, String> {
    let count = text.parse().ok().filter(|count: &NonZeroUsize| count.get() <= MOST_AT_ONCE);
    count.ok_or_else(|| format!("write a number from 1 to {MOST_AT_ONCE}"))
}

impl Options {
    /// Opens a workshop in which `secrets` cannot be read, wherever they lie.
    pub fn open(self, secrets: Vec<PathBuf>) -> Result<Workshop, MachineFault> {
        let lost = |error| {
            MachineFault::new(
                format!("adivina cannot find its own file: {error}"),
                "check that /proc is mounted",
            )
        };
        let jobs =
            self.jobs.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
        Workshop::open(Setup {
            launcher: std::env::current_exe().map_err(lost)?,
            sandboxed: !self.no_sandbox,
            secrets,
            jobs,
            on_low_limit: warn_of_low_limit,
        })
    }
}

fn warn_of_low_limit(limit: &str) {
    terminal::warn(&format!(
        "this shell's hard `{limit}` is less than the rules allow a program; what is played under it is not reused without it"
    ));
}

/// Shows events as a progress bar, which goes away when this is dropped.
pub fn progress() -> impl Fn(Event) + Sync {
    let bar = terminal::progress_bar(0);
    move |event| {
        let (stage, length) = match event {
            Event::Step => return bar.inc(1),
            Event::Building(length) => ("building", length),
            Event::Playing(length) => ("playing", length),
            Event::Retrying(length) => ("trying time-outs again, alone", length),
        };
        bar.set_message(stage);
        bar.set_position(0);
        bar.set_length(length as u64);
    }
}
