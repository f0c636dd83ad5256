//! `mind judge` beside copying the same file through `tr`.

mod support;

use std::fs;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::{adivina, medians, peak_megabytes, seconds};

fn main() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    println!(
        "| game | guesses | judge | tr and sync | ratio | memory |\n|---|---|---|---|---|---|"
    );
    for (pegs, guesses) in [(5, 10_000_000), (10, 1_000_000), (10, 10_000_000)] {
        let secret = &[1, 4, 4, 5, 7, 2, 3, 3, 8, 9][..pegs];
        let random = |_| (0..pegs).map(|_| rng.random_range(0..10)).collect();
        measure(
            folder.path(),
            &format!("{pegs} pegs, random"),
            secret,
            (0..guesses).map(random),
        );
        // A judge that checks every earlier guess passes the whole first half for each guess of the
        // second.
        let useless_then_coherent = |turn| {
            if turn < guesses / 2 {
                vec![0; pegs]
            } else {
                secret.to_vec()
            }
        };
        measure(
            folder.path(),
            &format!("{pegs} pegs, useless then coherent"),
            secret,
            (0..guesses).map(useless_then_coherent),
        );
    }
}

fn measure(
    folder: &Path,
    name: &str,
    secret: &[u8],
    guesses: impl ExactSizeIterator<Item = Vec<u8>>,
) {
    let count = guesses.len();
    let mut file =
        BufWriter::new(fs::File::create(folder.join("MIND.DAT")).expect("room for the game"));
    for code in [secret.to_vec()].into_iter().chain(guesses) {
        let mut line: Vec<u8> = code
            .iter()
            .flat_map(|colour| [b'0' + colour, b' '])
            .collect();
        line[2 * code.len() - 1] = b'\n';
        file.write_all(&line).expect("room for the game");
    }
    file.into_inner()
        .expect("room for the game")
        .sync_all()
        .expect("room for the game");

    let mut judge = adivina(folder, "mind judge");
    let mut copy = Command::new("sh");
    copy.args(["-c", "tr 0-9 a-j < MIND.DAT > copy && sync copy"])
        .current_dir(folder);
    let afresh = |command: &mut Command, output: &str| {
        let _ = fs::remove_file(folder.join(output));
        seconds(command)
    };
    let [ours, theirs] = medians(
        5,
        [&mut || afresh(&mut judge, "MIND.OUT"), &mut || {
            afresh(&mut copy, "copy")
        }],
    );
    assert_eq!(
        fs::read_to_string(folder.join("MIND.OUT"))
            .expect("the rulings")
            .lines()
            .count(),
        count
    );
    println!(
        "| {name} | {count} | {ours:.3} s | {theirs:.3} s | {:.2} | {:.0} MB |",
        ours / theirs,
        peak_megabytes(&judge)
    );
}
