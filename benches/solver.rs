//! `mind solve` and `mind hint`, beside other solvers.
//!
//! To time a peer on a job, put its shell command in the variable that the job's row names, such as
//! `PEER_5X10_KNUTH`. An argument runs only the tables whose name holds it.

mod support;

use std::path::Path;
use std::process::Command;

use adivina_mind::{Board, Position};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::{adivina, cpu_seconds, medians, peak_megabytes, seconds};

/// A board, a strategy, and the total that it must reach.
type Job = (&'static str, &'static str, u64);

fn main() {
    let wanted = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with("--"))
        .unwrap_or_default();
    let tables: [(&str, fn()); 4] = [
        ("greedy", greedy),
        ("optimal", optimal),
        ("threads", threads),
        ("hint", hint),
    ];
    for (_, table) in tables
        .into_iter()
        .filter(|(name, _)| name.contains(&wanted))
    {
        table();
        println!();
    }
}

fn mind(arguments: &str) -> Command {
    adivina(Path::new("."), &format!("mind {arguments}"))
}

fn greedy() {
    beside_peers(&[
        ("5x10", "knuth", 627_917),
        ("5x10", "parts", 628_244),
        ("5x10", "expected", 613_765),
        ("5x10", "entropy", 611_556),
    ]);
}

fn optimal() {
    beside_peers(&[
        ("4x7", "optimal", 11_228),
        ("5x5", "optimal", 13_496),
        ("4x8", "optimal", 20_471),
        ("4x10 --no-repeats", "optimal", 26_274),
    ]);
}

fn beside_peers(jobs: &[Job]) {
    println!("| job | total | one thread | memory | peer | ratio |\n|---|---|---|---|---|---|");
    let mut ratios = Vec::new();
    for (board, strategy, total) in jobs {
        let ours = mind(&format!(
            "solve --board {board} --strategy {strategy} --threads 1 --json"
        ));
        let mut timed = || {
            let (seconds, printed) = cpu_seconds(&ours);
            assert!(
                printed.contains(&format!("\"total\": {total},")),
                "{printed}"
            );
            seconds
        };
        let variable = format!(
            "PEER_{}_{strategy}",
            board.replace(" --no-repeats", "_distinct")
        )
        .to_uppercase();
        let peer = std::env::var(&variable)
            .ok()
            .map(|line| cpu_seconds(Command::new("sh").args(["-c", &line])).0);
        let [time] = medians(5, [&mut timed]);
        let beside = peer.map_or(format!("set {variable} |"), |peer| {
            format!("{peer:.1} s | {:.0}", peer / time)
        });
        println!(
            "| {board} {strategy} | {total} | {time:.3} s | {:.0} MB | {beside} |",
            peak_megabytes(&ours)
        );
        ratios.extend(peer.map(|peer| (peer / time).ln()));
    }
    if !ratios.is_empty() {
        println!(
            "Geometric mean of the ratios: {:.0}",
            (ratios.iter().sum::<f64>() / ratios.len() as f64).exp()
        );
    }
}

fn threads() {
    println!("| job | one thread | two threads | speed-up |\n|---|---|---|---|");
    for (board, strategy, rounds) in [
        ("5x10", "entropy", 9),
        ("6x9", "entropy", 3),
        ("6x9", "knuth", 1),
        ("6x9", "parts", 1),
        ("6x9", "expected", 1),
    ] {
        let time = |threads| {
            seconds(&mut mind(&format!(
                "solve --board {board} --strategy {strategy} --threads {threads}"
            )))
        };
        let [one, two] = medians(rounds, [&mut || time(1), &mut || time(2)]);
        println!(
            "| {board} {strategy} | {one:.3} s | {two:.3} s | {:.2} |",
            one / two
        );
    }
}

/// Every position of 200 games of random guesses on 5x10.
fn hint() {
    let board = Board::default();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut random_code = || {
        board
            .code(rng.random_range(0..board.size()))
            .expect("the index is on the board")
    };
    let mut times = Vec::new();
    for _ in 0..200 {
        let (secret, mut position, mut rows) = (random_code(), Position::new(board), String::new());
        while position.candidates().len() > 2 {
            times.push(1000.0 * seconds(&mut mind(&format!("hint {rows}"))));
            let guess = random_code();
            rows += &format!(
                " {}={}",
                guess
                    .colours()
                    .map(|colour| colour.to_string())
                    .collect::<String>(),
                secret.score(guess)
            );
            position = position
                .after(guess, secret.score(guess))
                .expect("the guess is on the board");
        }
    }
    times.sort_by(f64::total_cmp);
    println!(
        "hint in {} positions: median {:.0} ms, slowest {:.0} ms",
        times.len(),
        times[times.len() / 2],
        times[times.len() - 1]
    );
}
