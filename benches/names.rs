//! Drawing names in memory, beside retry-until-free; and in the registry, beside a bare SQLite
//! insert.

mod support;

use std::collections::HashSet;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use adivina_names::{Factory, Robot};
use rand::RngExt;

use crate::support::{adivina, medians, seconds};

const NAMES: usize = 676_000;
const BARE: &str = "bare-insert";

fn main() {
    if std::env::args().any(|argument| argument == BARE) {
        return bare_insert().expect("SQLite inserts");
    }
    in_memory();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
    in_the_registry(folder.path());
}

fn in_memory() {
    println!("| all {NAMES} names | draws a second | first 1000 | last 1000 |\n|---|---|---|---|");
    print_draws("adivina", || {
        let factory = Factory::default();
        let robots: Vec<Robot> = (0..NAMES).map(|_| factory.robot()).collect();
        time_thousands(|index| _ = black_box(robots[index].name().expect("a name is free")))
    });
    print_draws("retry until free", || {
        let (mut rng, mut taken) = (rand::rng(), HashSet::new());
        let mut random_name = || {
            let [first, second] = [(); 2].map(|()| rng.random_range('A'..='Z'));
            format!("{first}{second}{:03}", rng.random_range(0..1000))
        };
        time_thousands(|_| while !taken.insert(random_name()) {})
    });
}

/// The seconds that each thousand draws take.
fn time_thousands(mut draw: impl FnMut(usize)) -> Vec<f64> {
    let thousand = |start| {
        let started = Instant::now();
        (start..start + 1000).for_each(&mut draw);
        started.elapsed().as_secs_f64()
    };
    (0..NAMES).step_by(1000).map(thousand).collect()
}

fn print_draws(label: &str, run: impl Fn() -> Vec<f64>) {
    let runs: Vec<Vec<f64>> = (0..5).map(|_| run()).collect();
    let median = |figure: fn(&[f64]) -> f64| {
        let mut figures = runs.iter().map(|run| figure(run));
        medians(
            runs.len(),
            [&mut || figures.next().expect("one for each run")],
        )[0]
    };
    println!(
        "| {label} | {:.1} million | {:.3} ms | {:.3} ms |",
        NAMES as f64 / median(|run| run.iter().sum()) / 1e6,
        1000.0 * median(|run| run[0]),
        1000.0 * median(|run| run[run.len() - 1])
    );
}

fn in_the_registry(folder: &Path) {
    let robot = |arguments: &str| seconds(&mut adivina(folder, &format!("robot {arguments}")));
    let mut files = 0..;
    let [mint] = medians(
        3,
        [&mut || {
            robot(&format!(
                "mint {NAMES} --registry {}",
                files.next().unwrap_or(0)
            ))
        }],
    );
    println!(
        "\nmint {NAMES}: {mint:.2} s, or {:.0} names a second",
        NAMES as f64 / mint
    );

    println!(
        "\n| names held | minted a second | bare insert | robot name | ratio |\n|---|---|---|---|---|"
    );
    let mut bare = Command::new(std::env::current_exe().expect("the benchmark has a path"));
    bare.arg(BARE).current_dir(folder);
    for held in [10, 4000, 5_000_000] {
        robot(&format!(
            "init --pattern [A-Z]{{4}}[0-9]{{3}} --registry {held}.db"
        ));
        let rate = f64::from(held) / robot(&format!("mint {held} --registry {held}.db"));
        let mut ids = 0..;
        let mut name = || {
            robot(&format!(
                "name --add {} --registry {held}.db",
                ids.next().unwrap_or(0)
            ))
        };
        let [insert, name] =
            medians(101, [&mut || seconds(&mut bare), &mut name]).map(|time| 1000.0 * time);
        println!(
            "| {held} | {rate:.0} | {insert:.2} ms | {name:.2} ms | {:.2} |",
            name / insert
        );
    }
}

/// All that a process must do to store one row as durably as the registry does.
fn bare_insert() -> rusqlite::Result<()> {
    rusqlite::Connection::open("bare.db")?.execute_batch(
        "PRAGMA synchronous = EXTRA; CREATE TABLE IF NOT EXISTS names (name); INSERT INTO names VALUES ('RX837')",
    )
}
