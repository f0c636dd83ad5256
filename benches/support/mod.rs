//! Timing whole commands.
#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

/// The `adivina` program with `arguments`, which are split at spaces, to be run in `folder`.
pub fn adivina(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_adivina"));
    command
        .args(arguments.split_whitespace())
        .current_dir(folder);
    command
}

/// Fills a contest with entries that differ only in a comment in `program`, which is C.
pub fn write_entries(contest: &Path, entrants: u32, program: &str) {
    let sequence: String = (1..=1000).map(|number| format!("{number} ")).collect();
    for entrant in 0..entrants {
        let entry = contest.join(format!("entries/{entrant}"));
        fs::create_dir_all(&entry)
            .and_then(|()| fs::write(entry.join("oracle.c"), format!("{program} // {entrant}\n")))
            .and_then(|()| {
                fs::write(
                    entry.join("sequences.txt"),
                    format!("{sequence}\n").repeat(10),
                )
            })
            .expect("room for an entry");
    }
}

/// The seconds that `command` takes by the clock. It must succeed.
pub fn seconds(command: &mut Command) -> f64 {
    let started = Instant::now();
    let status = command
        .stdout(Stdio::null())
        .status()
        .expect("the command starts");
    assert!(status.success(), "{command:?} failed");
    started.elapsed().as_secs_f64()
}

/// What one run of a command took and printed.
pub struct Usage {
    /// User and system time together.
    pub cpu_seconds: f64,
    pub clock_seconds: f64,
    pub stdout: String,
}

/// Runs `command` once under hyperfine. It must succeed.
pub fn usage(command: &Command) -> Usage {
    let scratch = tempfile::tempdir().expect("room for a report");
    let (report, stdout) = (scratch.path().join("report"), scratch.path().join("stdout"));
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let line = shlex::try_join(words.map(|word| word.to_str().expect("a plain argument")));
    let status = Command::new("hyperfine")
        .args(["--runs=1", "--shell=none", "--style=none", "--export-json"])
        .args([&report, Path::new("--output"), &stdout])
        .arg(line.expect("a plain command"))
        .current_dir(command.get_current_dir().unwrap_or(Path::new(".")))
        .status();
    assert!(
        status.expect("hyperfine is installed").success(),
        "{command:?} failed"
    );
    let read = |path| fs::read_to_string(path).expect("hyperfine reports");
    let report: serde_json::Value = serde_json::from_str(&read(&report)).expect("it writes JSON");
    let seconds = |field| {
        report["results"][0][field]
            .as_f64()
            .expect("it has this field")
    };
    Usage {
        cpu_seconds: seconds("user") + seconds("system"),
        clock_seconds: seconds("mean"),
        stdout: read(&stdout),
    }
}

/// The peak resident megabytes of `command`, by GNU time: Debian's hyperfine does not count memory.
pub fn peak_megabytes(command: &Command) -> f64 {
    let report = tempfile::NamedTempFile::new().expect("room for a report");
    seconds(
        Command::new("time")
            .args(["--format=%M", "--output"])
            .arg(report.path())
            .arg(command.get_program())
            .args(command.get_args())
            .current_dir(command.get_current_dir().unwrap_or(Path::new("."))),
    );
    let kilobytes = fs::read_to_string(report.path()).expect("GNU time reports");
    kilobytes.trim().parse::<f64>().expect("a number") / 1024.0
}

/// Runs the `rivals` in turn, `rounds` times, and gives the median of each one's figures.
pub fn medians<const N: usize>(
    rounds: usize,
    mut rivals: [&mut dyn FnMut() -> f64; N],
) -> [f64; N] {
    let mut figures: [Vec<f64>; N] = std::array::from_fn(|_| Vec::new());
    for _ in 0..rounds {
        for (rival, figures) in rivals.iter_mut().zip(&mut figures) {
            figures.push(rival());
        }
    }
    figures.map(|mut figures| {
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    })
}
