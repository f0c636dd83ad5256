//! Each language: with a program that never flushes, with its starter, and from file to file.

use std::thread;

use adivina_runner::Language;

use crate::club::{has_tool, skip};
use crate::support::{Desk, assert_contains};

fn assert_predicts(desk: &Desk, entry: &str, sequence: &str) {
    desk.write("sequence.txt", sequence);
    let ran = desk.run(&format!("oracle eval sequence.txt --entry {entry} --json"));
    let stderr = ran.stderr.clone();
    assert_eq!(ran.json()["corpora"][0]["hit_rate"], 1.0, "{stderr}");
}

fn plays(language: &Language) {
    let (desk, extension) = (Desk::new(), &language.extensions[0]);
    let as_notepad_saves_it = format!("\u{feff}{}", language.sample().1.replace('\n', "\r\n"));
    desk.write(&format!("entry/my oracle.{extension}"), as_notepad_saves_it);
    assert_predicts(&desk, "entry", &"8\n".repeat(1000));

    desk.run(&format!("contest starter {extension} starter"))
        .success();
    let rising = (0..200).map(|n| format!("{}\n", (37 * n + 36) % 1000 + 1));
    assert_predicts(&desk, "starter", &rising.collect::<String>());

    desk.write(
        &format!("class/ana.{extension}"),
        language.file("file").unwrap().1,
    );
    desk.write("tests/01.dat", "1 2 3 4 5\n1 2 3 4 5\n");
    let marks = desk.json("mind grade class --tests tests --time 20");
    assert_eq!(marks["submissions"][0]["passed"], 1, "{marks}");
}

#[test]
fn every_language_plays_and_is_marked() {
    let listed = Desk::new().json("languages");
    let mut failed = Vec::new();
    for (language, row) in Language::all().iter().zip(listed.as_array().unwrap()) {
        let name = &language.name;
        if row["installed"] == true || skip(&format!("{name} is not installed")) {
            // A thread of its own names the language in a failure, and lets the others go on.
            let trial = thread::Builder::new().name(name.clone());
            let ended = trial.spawn(|| plays(language)).unwrap().join();
            failed.extend(ended.err().map(|_| name));
        }
    }
    assert!(failed.is_empty(), "{failed:?}");
}

#[test]
fn the_list_says_what_is_missing_and_how_to_get_it() {
    let listed = Desk::new()
        .run_after("PATH=/nowhere", "languages")
        .success();
    assert_contains(&listed, &["Kotlin", ".kt", "kotlinc", "apt install kotlin"]);
}

#[test]
fn a_python_file_that_declares_its_encoding_runs_as_it_does_by_hand() {
    if !has_tool(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.write(
        "entry/o.py",
        b"# coding: cp1252\r\nwhile int(input()):\r\n    print(len('a\xf1o'))\r\n",
    );
    desk.write("threes.txt", "3 3 3");
    assert_eq!(
        desk.json("oracle eval threes.txt --entry entry")["corpora"][0]["hit_rate"],
        1.0
    );
}
