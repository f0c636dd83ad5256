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

/// The processor seconds that `command` takes, and what it prints. It must succeed.
pub fn cpu_seconds(command: &Command) -> (f64, String) {
    let mut timed = Command::new("bash");
    timed
        .args(["-c", r#"TIMEFORMAT="%3U %3S"; time "$@""#, "bash"])
        .env("LC_ALL", "C");
    let (stdout, report) = run_under(timed, command);
    (
        report
            .split(' ')
            .map(|seconds| seconds.parse::<f64>().expect("bash reports"))
            .sum(),
        stdout,
    )
}

/// Runs `command` as the arguments of `wrapper`, and gives its stdout and the last line of stderr.
fn run_under(mut wrapper: Command, command: &Command) -> (String, String) {
    wrapper.arg(command.get_program()).args(command.get_args());
    let output = wrapper
        .current_dir(command.get_current_dir().unwrap_or(Path::new(".")))
        .output()
        .expect("the timer is installed");
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed: {stderr}");
    (
        String::from_utf8_lossy(&output.stdout).into(),
        stderr.lines().last().unwrap_or_default().to_owned(),
    )
}

/// The peak resident megabytes of `command`.
pub fn peak_megabytes(command: &Command) -> f64 {
    cpu_seconds_and_megabytes(command).1
}

/// Both figures from one run, by GNU time, which counts only hundredths of a second.
pub fn cpu_seconds_and_megabytes(command: &Command) -> (f64, f64) {
    let mut timed = Command::new("time");
    timed.args(["-f", "%U %S %M"]);
    let report = run_under(timed, command).1;
    let figures: Vec<f64> = report
        .split(' ')
        .map(|figure| figure.parse().expect("GNU time reports"))
        .collect();
    (figures[0] + figures[1], figures[2] / 1024.0)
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
