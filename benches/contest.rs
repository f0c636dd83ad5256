//! Contests of trivial C entries, beside a bare loop that starts the same program and trades the
//! same lines.

mod support;

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use rustix::thread::{CpuSet, sched_getcpu, sched_setaffinity};

use crate::support::{adivina, medians, peak_megabytes, seconds, write_entries};

const PROGRAM: &str = r#"#include <stdio.h>
int main(void) { for (int n; scanf("%d", &n) == 1 && n; fflush(stdout)) printf("%d\n", n); }"#;
const BARE_PLAYS: usize = 300;

fn main() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
    let folder = folder.path();
    fs::write(folder.join("oracle.c"), PROGRAM).expect("room for the program");
    seconds(
        Command::new("cc")
            .args(["-O2", "oracle.c", "-o", "oracle"])
            .current_dir(folder),
    );
    let lines: Vec<String> = (1..=1000).map(|number| format!("{number}\n")).collect();

    println!(
        "| entrants | plays | bare loop | one job | ratio | two jobs | speed-up | memory |\n|---|---|---|---|---|---|---|---|"
    );
    for (entrants, rounds) in [(10, 3), (32, 1)] {
        write_entries(folder, entrants, PROGRAM);
        let plays = entrants * (entrants - 1) * 10;
        let run = |jobs: usize| adivina(folder, &format!("contest run . --fresh --jobs {jobs}"));
        // This first run also makes the builds, which the timed ones keep.
        let memory = peak_megabytes(&run(2));
        let per_play = |jobs| 1000.0 * seconds(&mut run(jobs)) / f64::from(plays);
        let [bare, one, two] = medians(
            rounds,
            [
                &mut || bare_milliseconds(folder, &lines[..999]),
                &mut || per_play(1),
                &mut || per_play(2),
            ],
        );
        println!(
            "| {entrants} | {plays} | {bare:.2} ms | {one:.2} ms | {:.2} | {two:.2} ms | {:.2} | {memory:.0} MB |",
            one / bare,
            one / two
        );
    }
}

/// The time of one play with no limits and no sandbox, over pipes, on one core.
fn bare_milliseconds(folder: &Path, lines: &[String]) -> f64 {
    let play = || -> std::io::Result<()> {
        let mut child = Command::new(folder.join("oracle"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (mut input, mut output) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .expect("both are piped");
        let mut answer = [0; 16];
        for line in lines {
            input.write_all(line.as_bytes())?;
            let length = output.read(&mut answer)?;
            assert_eq!(&answer[..length], line.as_bytes());
        }
        input.write_all(b"0\n")?;
        child.wait().map(drop)
    };
    let pinned = || {
        let mut one_core = CpuSet::new();
        one_core.set(sched_getcpu());
        sched_setaffinity(None, &one_core).expect("a thread may pin itself");
        let started = Instant::now();
        (0..BARE_PLAYS)
            .try_for_each(|_| play())
            .expect("the program plays");
        1000.0 * started.elapsed().as_secs_f64() / BARE_PLAYS as f64
    };
    std::thread::scope(|scope| scope.spawn(pinned).join()).expect("the loop ends")
}
