//! No entry can stop a contest or a marking.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use serde_json::json;

use crate::club::{ECHO, c_program, plays_of};
use crate::support::{Desk, assert_contains};

/// Each is a name, an `entry.toml`, and what its author is told.
fn bad_recipes() -> [(&'static str, String, &'static str); 5] {
    let odd_name = r"$(printf '\\377%.0s' $(seq 100))";
    [
        (
            "bare",
            "build = 'cp /bin/cat oracle'\nrun = 'oracle'".into(),
            "oracle: not found",
        ),
        (
            "deep",
            "build = 'mkdir -p $(printf dddd/%.0s $(seq 300))'\nrun = 'cat'".into(),
            "too much memory or space",
        ),
        (
            "long",
            format!("run = 'cat {}'", "a".repeat(200_000)),
            "longer than 32 KiB",
        ),
        (
            "odd",
            format!("build = \"touch {odd_name}\"\nrun = 'cat'"),
            "name is too long",
        ),
        ("typo", "run = 'pyhton3 o.py'".into(), "pyhton3: not found"),
    ]
}

#[test]
fn an_entry_that_cannot_be_built_or_started_is_only_invalid() {
    let desk = Desk::new();
    desk.enter_echoes(&["ana", "bea", "name"]);
    for (name, recipe, _) in bad_recipes() {
        desk.enter(name, "entry.toml", recipe);
    }
    std::fs::write(
        desk.path("club/entries/name")
            .join(OsStr::from_bytes(&[0xf1; 200])),
        "",
    )
    .unwrap();
    desk.run("contest run club")
        .fails(2, &bad_recipes().map(|(.., told)| told));
    let results = desk.json("contest run club --skip-invalid");
    assert_eq!(
        results["skipped"],
        json!(["bare", "deep", "long", "name", "odd", "typo"])
    );
}

#[test]
fn such_a_submission_gets_its_row() {
    let desk = Desk::new();
    desk.write("tests/1.dat", "1 2\n1 2\n");
    for (name, recipe, _) in bad_recipes() {
        desk.write(&format!("class/{name}/entry.toml"), recipe);
    }
    desk.write("class/zoe.sh", "echo 2 0 C > MIND.OUT");
    let marks = desk.json("mind grade class --tests tests");
    for (marks, (.., told)) in marks["submissions"]
        .as_array()
        .unwrap()
        .iter()
        .zip(bad_recipes())
    {
        assert_contains(&marks.to_string(), &[told]);
    }
    assert_eq!(marks["submissions"][5]["passed"], 1);
}

#[test]
fn deep_folders_and_long_paths_cost_only_their_own_round_and_are_removed() {
    let desk = Desk::new();
    desk.enter_echoes(&["ana"]);
    let nest = |name: &str, depth| {
        format!(
            "for (int level = 0; level < {depth}; level++) {{ mkdir(\"{name}\", 0700); chdir(\"{name}\"); }}"
        )
    };
    let turn = format!(
        "if (turn == 21 && number == 1) {{ {} }} if (turn == 21 && number == 2) {{ {} pause(); }} \
         if (turn == 21 && number == 3) {{ {} pause(); }} {ECHO}",
        nest("d", 300),
        nest("d", 5000),
        nest(&"d".repeat(250), 20),
    );
    desk.write("club/entries/eve/oracle.c", c_program("", &turn));
    desk.write(
        "club/entries/eve/sequences.txt",
        desk.read("club/entries/ana/sequences.txt"),
    );
    std::fs::create_dir(desk.path("tmp")).unwrap();
    let results = desk
        .run_after(
            "ulimit -n 256; export TMPDIR=$PWD/tmp",
            "contest run club --json",
        )
        .json();
    let verdicts: Vec<_> = plays_of(&results, "eve")
        .iter()
        .take(4)
        .map(|play| &play["verdict"])
        .collect();
    assert_eq!(verdicts, ["ok", "memory", "memory", "ok"]);
    assert_eq!(std::fs::read_dir(desk.path("tmp")).unwrap().count(), 0);
}
