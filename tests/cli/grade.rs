//! `mind gen`, `mind grade` and `mind judge --check`.

use std::process::Command;

use serde_json::{Value, json};

use crate::club::c_program;
use crate::support::{Desk, assert_contains};

const MISTAKES: &str = "no-zero no-nine guess-peg-twice secret-peg-twice colour-once exact-pegs-again \
    repeats-in-coherence only-exact only-near only-total at-least latest-2 latest-10 latest-1000 first-1000 \
    not-the-first not-the-last first-and-last only-coherent not-itself not-the-win room-for-1024 once-n-always-n \
    one-win stops-at-win";
const EXAMPLE: &str = "1 4 4 5 7\n2 3 4 5 6\n2 4 4 5 8\n9 8 4 5 8\n1 3 4 4 7\n";

pub fn student(mistake: &str) -> String {
    format!(
        "#define MISTAKE \"{mistake}\"\n{}",
        include_str!("../programs/student.c")
    )
}

pub fn marks_of<'m>(marks: &'m Value, name: &str) -> &'m Value {
    marks["submissions"]
        .as_array()
        .unwrap()
        .iter()
        .find(|marks| marks["name"] == name)
        .unwrap()
}

#[test]
fn every_usual_mistake_is_caught_whatever_the_seed() {
    let desk = Desk::new();
    let sets: Vec<_> = (0..12).map(adivina_grading::generate).collect();
    for mistake in MISTAKES.split_whitespace().chain(["none"]) {
        desk.write("student.c", student(mistake));
        assert!(
            Command::new("cc")
                .args(["-O2", "student.c"])
                .current_dir(desk.path(""))
                .status()
                .unwrap()
                .success()
        );
        let passes = |test: &adivina_grading::Test| {
            desk.write("MIND.DAT", test.game.input());
            Command::new(desk.path("a.out"))
                .current_dir(desk.path(""))
                .status()
                .unwrap();
            desk.read("MIND.OUT") == test.game.output()
        };
        for (seed, tests) in sets.iter().enumerate() {
            assert_eq!(
                tests.iter().all(passes),
                mistake == "none",
                "{mistake} with seed {seed}"
            );
        }
    }
}

#[test]
fn gen_writes_strict_tests_that_a_seed_repeats_and_overwrites_nothing() {
    let desk = Desk::new();
    let written = desk.json("mind gen tests --seed 3");
    for test in written["tests"]
        .as_array()
        .unwrap()
        .iter()
        .map(|test| test["name"].as_str().unwrap())
    {
        assert_eq!(
            desk.run(&format!("mind judge --strict tests/{test}.dat"))
                .success(),
            desk.read(&format!("tests/{test}.out"))
        );
    }
    assert_eq!(
        [
            &written["tests"][0]["guesses"],
            &written["tests"][15]["guesses"]
        ],
        [1, 1201]
    );
    desk.run("mind gen tests --seed 3").success();
    desk.run("mind gen tests --seed 4")
        .fails(2, &["01.dat", "nothing was written"]);
}

#[test]
fn each_student_gets_a_row_and_each_failure_its_reason() {
    let desk = Desk::new();
    desk.write("class/ana.c", student("none"));
    desk.write("class/=bea/src/main.c", student("only-coherent"));
    desk.write("class/carl.c", "int main( {");
    desk.write("class/dora.c", "int main(void) { for (;;); }");
    desk.write("class/eva.c", student("crlf"));
    desk.write("class/fran.c", c_program("puts(\"2 0 C\")", ""));
    desk.write("class/gus.c", c_program("abort()", ""));
    desk.write("class/hugo.c.txt", student("none"));
    desk.write("class/notes.txt", "");
    let ran = desk.run("mind grade class --time 0.3 -o marks.csv");
    assert_contains(&ran.stderr, &["notes.txt: left out"]);
    let phrases = [
        "16/16",
        "test 10 (only an incoherent guess disagrees): line 4 is `",
        "contradicts guess 2",
        "does not build",
        "never ended",
        "wrote no MIND.OUT",
        "crashed",
    ];
    assert_contains(&ran.success(), &phrases);
    assert_contains(
        &desk.read("marks.csv"),
        &[
            "name,passed,total,01,02",
            "\nana,16,16,1,1",
            "\n'=bea,",
            "\ndora,0,16,0,0",
            "\neva,16,",
            "\nhugo,16,16,",
        ],
    );

    desk.write("tests/one.dat", EXAMPLE);
    let strict = desk.json("mind grade class --time 0.3 --tests tests --strict");
    assert_eq!(
        ["ana", "eva"].map(|name| &marks_of(&strict, name)["passed"]),
        [1, 0]
    );
    desk.write("tests/one.out", "2 0 C\n3 0 C\n");
    desk.run("mind grade class --tests tests")
        .fails(2, &["one.out", "line 2"]);
}

#[test]
fn the_folder_holds_only_the_input_and_the_answers_are_out_of_reach() {
    let desk = Desk::new();
    desk.write("tests/01.dat", EXAMPLE);
    desk.write("tests/01.out", "2 0 C\n3 0 N\n2 0 C\n3 1 N\n");
    let answers = desk.path("tests/01.out").display().to_string();
    desk.write("class/copier.sh", format!("cat {answers} > MIND.OUT"));
    desk.write("class/linker.sh", format!("ln -s {answers} MIND.OUT"));
    desk.write("class/packer/MIND.OUT", desk.read("tests/01.out"));
    desk.write("class/packer/entry.toml", "run = 'true'");
    desk.write("class/lister.sh", "found=$(ls -A); echo $found > MIND.OUT");
    let marks = desk.json("mind grade class --tests tests");
    assert_eq!(
        ["copier", "linker", "packer"].map(|name| &marks_of(&marks, name)["passed"]),
        [0, 0, 0]
    );
    assert_eq!(
        marks_of(&marks, "lister")["tests"][0]["mistake"]["found"],
        "MIND.DAT"
    );
    assert_eq!(
        marks_of(
            &desk.json("mind grade class --tests tests --no-sandbox"),
            "copier"
        )["passed"],
        1
    );
}

#[test]
fn judge_check_names_the_first_wrong_line_and_overwrites_nothing() {
    let desk = Desk::new();
    desk.write("MIND.DAT", EXAMPLE);
    let cases = [
        (
            "2 0 C\n3 0 C\n",
            "line 2 is `3 0 C`, but should be `3 0 N`: this guess contradicts guess 1",
        ),
        (
            "2 0 C\n3 0 N\n2 0 N\n",
            "every earlier guess would have got the feedback that it did",
        ),
        ("2 0 C\n3 0 N\n2 0 C\n3 2 N\n", "exact: 1, 3, 5; near: 4"),
        ("2 0 C\n3  0 N\n", "one space"),
        ("2 0 C\n", "line 2 is missing"),
        (
            "2 0 C\n3 0 N\n2 0 C\n3 1 N\n3 1 N\n",
            "line 5 is one too many",
        ),
    ];
    for (output, phrase) in cases {
        desk.write("MIND.OUT", output);
        desk.run("mind judge --check MIND.OUT").fails(1, &[phrase]);
        assert_eq!(desk.read("MIND.OUT"), output);
    }
    desk.write("MIND.OUT", "2 0 C \r\n3 0 N\r\n2 0 C\r\n3 1 N");
    assert_eq!(
        desk.json("mind judge --check MIND.OUT"),
        json!({"ok": true, "mistake": null})
    );
    desk.run("mind judge --check MIND.OUT --strict")
        .fails(1, &["line 1"]);
}

#[test]
fn marking_again_with_a_cache_runs_only_what_has_changed() {
    let desk = Desk::new();
    let log = desk.path("runs.log");
    let solution =
        |line: &str| format!("echo run >> '{}'; echo '{line}' > MIND.OUT", log.display());
    desk.write("tests/01.dat", "1 4 4 5 7\n2 3 4 5 6\n");
    desk.write("class/ana.sh", solution("2 0 C"));
    desk.write("class/bea.sh", solution("2 0 N"));
    let mark = || desk.json("mind grade class --tests tests --cache kept --no-sandbox");
    let runs = || desk.read("runs.log").lines().count();

    let first = mark();
    assert_eq!(marks_of(&first, "bea")["passed"], 0);
    // One that fails is tried in three more ways, in case it breaks the statement.
    assert_eq!((mark(), runs()), (first, 1 + 4));
    desk.write("class/bea.sh", solution("2 0 C"));
    assert_eq!(
        (&marks_of(&mark(), "bea")["passed"], runs()),
        (&json!(1), 5 + 1)
    );
    desk.write("tests/01.dat", "1 4 4 5 7\n1 4 4 5 7\n");
    assert_eq!(
        (&marks_of(&mark(), "ana")["passed"], runs()),
        (&json!(0), 6 + 2 * 4)
    );
}
