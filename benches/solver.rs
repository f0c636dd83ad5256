//! `mind solve` and `mind hint`, beside other solvers.
//!
//! To time a peer on a job, put its shell command in the variable that the job's row names, such as
//! `PEER_5X10_KNUTH`. To time an earlier release on the jobs that have no peer, put its path in
//! `EARLIER_ADIVINA`. An argument runs only the tables whose name holds it; `long` must be asked for.

mod support;

use std::path::Path;
use std::process::Command;

use adivina_mind::{Board, Position};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::{Usage, adivina, medians, peak_megabytes, seconds, usage};

/// A board, a strategy, and the total that it must reach.
type Job = (&'static str, &'static str, u64);

fn main() {
    let wanted = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with("--"))
        .unwrap_or_default();
    let tables: [(&str, fn()); 7] = [
        ("greedy", greedy),
        ("greedy on large boards", greedy_on_large_boards),
        ("optimal", optimal),
        ("optimal on large boards", optimal_on_large_boards),
        ("threads", threads),
        ("hint", hint),
        ("long", long),
    ];
    let is_wanted = |name: &str| name.contains(&wanted) && (name != "long" || wanted == name);
    for (_, table) in tables.into_iter().filter(|(name, _)| is_wanted(name)) {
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
    beside_peers(&[("4x7", "optimal", 11_228), ("5x5", "optimal", 13_496)]);
}

fn greedy_on_large_boards() {
    beside_peers(&[
        ("6x9", "knuth", 3_417_414),
        ("6x9", "parts", 3_418_761),
        ("6x9", "expected", 3_346_126),
        ("6x9", "entropy", 3_338_805),
        ("7x7", "entropy", 5_011_069),
    ]);
}

fn optimal_on_large_boards() {
    beside_peers(&[("4x9", "optimal", 34_666), ("5x6", "optimal", 36_721)]);
}

/// Jobs of minutes, each run once.
fn long() {
    println!("| job | processor | clock |\n|---|---|---|");
    for (job, total) in [
        ("7x10 --strategy entropy --threads 2", 71_256_040),
        ("5x7 --strategy optimal --threads 1", 85_645),
        (
            "5x8 --strategy optimal --possible-only --threads 1",
            179_929,
        ),
    ] {
        let used = reaching(&mind(&format!("solve --json --board {job}")), total);
        println!(
            "| {job} | {:.0} s | {:.0} s |",
            used.cpu_seconds, used.clock_seconds
        );
    }
}

fn reaching(command: &Command, total: u64) -> Usage {
    let used = usage(command);
    let printed: serde_json::Value = serde_json::from_str(&used.stdout).expect("it prints JSON");
    assert_eq!(printed["total"], total, "{command:?}");
    used
}

fn beside_peers(jobs: &[Job]) {
    println!("| job | total | one thread | memory | peer | ratio |\n|---|---|---|---|---|---|");
    let mut ratios = Vec::new();
    for (board, strategy, total) in jobs {
        let ours = mind(&format!(
            "solve --board {board} --strategy {strategy} --threads 1 --json"
        ));
        let variable = format!("PEER_{board}_{strategy}").to_uppercase();
        let peer = match (
            std::env::var(&variable),
            std::env::var_os("EARLIER_ADIVINA"),
        ) {
            (Ok(line), _) => Some(usage(Command::new("sh").args(["-c", &line]))),
            (_, Some(earlier)) => Some(usage(Command::new(earlier).args(ours.get_args()))),
            _ => None,
        };
        let peer = peer.map(|used| used.cpu_seconds);
        let [time] = medians(5, [&mut || reaching(&ours, *total).cpu_seconds]);
        let beside = peer.map_or(format!("set {variable} |"), |peer| {
            format!("{peer:.1} s | {:.1}", peer / time)
        });
        println!(
            "| {board} {strategy} | {total} | {time:.3} s | {:.0} MB | {beside} |",
            peak_megabytes(&ours)
        );
        ratios.extend(peer.map(|peer| (peer / time).ln()));
    }
    if !ratios.is_empty() {
        println!(
            "Geometric mean of the ratios: {:.1}",
            (ratios.iter().sum::<f64>() / ratios.len() as f64).exp()
        );
    }
}

fn threads() {
    println!("| job | one thread | two threads | speed-up |\n|---|---|---|---|");
    for (board, strategy, rounds) in [
        ("5x10", "entropy", 9),
        ("6x9", "entropy", 3),
        ("4x8", "optimal", 5),
        ("4x9", "optimal", 3),
        ("5x6", "optimal", 3),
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
