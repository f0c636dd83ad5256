//! The champion's time and memory, through the protocol.

mod support;

use std::process::Command;

use adivina_oracle::{Number, compose};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::{medians, peak_megabytes, usage};

fn main() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
    let play = |numbers: &[Number]| {
        std::fs::write(
            folder.path().join("numbers"),
            adivina_contest::sequence::to_text(numbers),
        )
        .expect("room for the numbers");
        let mut command = Command::new("sh");
        command
            .args([
                "-c",
                "exec \"$0\" oracle play < numbers",
                env!("CARGO_BIN_EXE_adivina"),
            ])
            .current_dir(folder.path());
        command
    };
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let noise: Vec<Number> = (0..1_000_000)
        .map(|_| Number::wrapping(rng.random_range(1..=1000)))
        .collect();

    // By the fourth number every table has been built.
    let [start] = medians(9, [&mut || usage(&play(&noise[..4])).cpu_seconds]);
    let mut rounds: Vec<f64> = (0..40)
        .map(|_| usage(&play(&compose(1000, &mut rng).numbers)).cpu_seconds)
        .collect();
    rounds.sort_by(f64::total_cmp);
    println!(
        "start-up {:.0} ms; 40 composed rounds: median {:.3} s, slowest {:.3} s",
        1000.0 * start,
        rounds[20],
        rounds[39]
    );
    println!("| random numbers | time | for each | memory |\n|---|---|---|---|");
    for length in [1000, 100_000, 1_000_000] {
        let command = play(&noise[..length]);
        let (seconds, megabytes) = (usage(&command).cpu_seconds, peak_megabytes(&command));
        println!(
            "| {length} | {seconds:.2} s | {:.0} µs | {megabytes:.0} MB |",
            1e6 * seconds / length as f64
        );
    }
}
