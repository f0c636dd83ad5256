//! Timing whole commands.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

/// The `adivina` program with `arguments`, which are split at spaces, to be run in `folder`.
pub fn adivina(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_adivina"));
    command.args(arguments.split_whitespace()).current_dir(folder);
    command
}

/// The seconds that `command` takes by the clock. It must succeed.
pub fn seconds(command: &mut Command) -> f64 {
    let started = Instant::now();
    let status = command.stdout(Stdio::null()).status().expect("the command starts");
    assert!(status.success(), "{command:?} failed");
    started.elapsed().as_secs_f64()
}

/// The peak resident megabytes of `command`, by GNU time.
pub fn peak_megabytes(command: &Command) -> f64 {
    let mut timed = Command::new("time");
    timed.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args());
    let output = timed
        .current_dir(command.get_current_dir().unwrap_or(Path::new(".")))
        .output()
        .expect("GNU time is installed");
    let report = String::from_utf8_lossy(&output.stderr);
    report.lines().last().and_then(|line| line.parse::<f64>().ok()).expect("GNU time reports") / 1024.0
}

/// Runs the `rivals` in turn, `rounds` times, and gives the median of each one's figures.
pub fn medians<const N: usize>(rounds: usize, mut rivals: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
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
