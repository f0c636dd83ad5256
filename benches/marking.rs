//! Marking a class of C solutions, beside compiling and running them bare.

mod support;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use rayon::prelude::*;

use crate::support::{adivina, medians, seconds};

const STUDENTS: usize = 200;
const SOLUTION: &str = concat!(
    "#define MISTAKE \"none\"\n",
    include_str!("../tests/programs/student.c")
);

fn main() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
    let folder = folder.path();
    fs::create_dir(folder.join("class")).expect("room for the class");
    (0..STUDENTS).for_each(|student| hand_in(folder, student));
    let tests: Vec<String> = adivina_grading::generate(1)
        .iter()
        .map(|test| test.game.input())
        .collect();

    let mark = || seconds(&mut adivina(folder, "mind grade class --cache cache"));
    let mut mark_afresh = || {
        fs::remove_dir_all(folder.join("cache")).ok();
        mark()
    };
    let [bare, marking] = medians(3, [&mut || bare_seconds(folder, &tests), &mut mark_afresh]);
    hand_in(folder, STUDENTS);
    println!(
        "| students | bare | `mind grade` | ratio | again, with one more |\n|---|---|---|---|---|"
    );
    println!(
        "| {STUDENTS} | {bare:.1} s | {marking:.1} s | {:.2} | {:.1} s |",
        marking / bare,
        mark()
    );
}

/// Each solution differs, so that none is built for another.
fn hand_in(folder: &Path, student: usize) {
    let text = format!("{SOLUTION}int student = {student};\n");
    fs::write(folder.join(format!("class/{student}.c")), text).expect("room for a solution");
}

/// With the same compiler options, on every core, with no limits and no comparison of answers.
fn bare_seconds(folder: &Path, tests: &[String]) -> f64 {
    let started = Instant::now();
    (0..STUDENTS).into_par_iter().for_each(|student| {
        let desk = tempfile::tempdir().expect("a scratch folder");
        let source = folder.join(format!("class/{student}.c"));
        seconds(
            Command::new("cc")
                .args(["-O2", "-pthread"])
                .arg(source)
                .arg("-lm")
                .current_dir(&desk),
        );
        for input in tests {
            fs::write(desk.path().join("MIND.DAT"), input).expect("room for a test");
            seconds(Command::new(desk.path().join("a.out")).current_dir(&desk));
        }
    });
    started.elapsed().as_secs_f64()
}
