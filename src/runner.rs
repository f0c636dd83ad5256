//! What every command that runs other people's programs shares: its options and its progress bar.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use adivina_jobs::Event;
use adivina_messages::{Message, msg};
use adivina_runner::{MachineFault, Runner, Setup};

use crate::terminal::{self, Console};

/// More than any machine has cores.
const MOST_AT_ONCE: usize = 1024;

#[derive(clap::Args, Debug, Clone, Copy)]
pub struct Options {
    #[command(flatten)]
    pub jobs: Jobs,
    #[arg(long)]
    pub no_sandbox: bool,
}

#[derive(clap::Args, Debug, Clone, Copy)]
pub struct Jobs {
    #[arg(short, long, value_name = "N", value_parser = parse_count)]
    jobs: Option<NonZeroUsize>,
}

/// A number of jobs or threads.
pub fn parse_count(text: &str) -> Result<NonZeroUsize, Message> {
    let count = text
        .parse()
        .ok()
        .filter(|count: &NonZeroUsize| count.get() <= MOST_AT_ONCE);
    count.ok_or_else(|| msg!(write_number_from, most_at_once = MOST_AT_ONCE))
}

impl Options {
    /// Opens a runner in which `secrets` cannot be read, wherever they lie.
    pub fn open(self, console: Console, secrets: Vec<PathBuf>) -> Result<Runner, MachineFault> {
        let lost = |error: std::io::Error| {
            MachineFault::new(msg!(adivina_cannot_find, error), msg!(check_proc_mounted))
        };
        let jobs = self
            .jobs
            .jobs
            .or_else(|| std::thread::available_parallelism().ok())
            .unwrap_or(NonZeroUsize::MIN);
        Runner::open(Setup {
            launcher: std::env::current_exe().map_err(lost)?,
            sandboxed: !self.no_sandbox,
            secrets,
            jobs,
            on_low_limit: Box::new(move |limit| console.warn(msg!(shell_hard_less, limit))),
        })
    }
}

/// Shows events as a progress bar, which goes away when this is dropped.
pub fn progress(console: Console) -> impl Fn(Event) + Sync {
    let bar = terminal::progress_bar(0);
    move |event| {
        let (stage, length) = match event {
            Event::Step => return bar.inc(1),
            Event::Building(length) => (msg!(stage_building), length),
            Event::Running(length) => (msg!(stage_playing), length),
            Event::Retrying(length) => (msg!(trying_time_outs), length),
        };
        bar.set_message(console.say(stage));
        bar.set_position(0);
        bar.set_length(length as u64);
    }
}
