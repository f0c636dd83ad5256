use serde_json::json;

use crate::club::{ECHO, assert_plays, c_program, eventually, plays_of};
use crate::served::Served;
use crate::support::{Desk, Ran, assert_contains};

#[test]
fn oracles_with_10_5_32_and_100_points_give_the_god_95() {
    let desk = Desk::new();
    desk.enter_echoes(&["god"]);
    for points in [10, 5, 32, 100] {
        desk.enter_c(
            &format!("hits{points}"),
            "",
            &format!("printf(\"%d\\n\", turn <= {points} ? number : 999)"),
        );
    }
    let results = desk.json("contest run club");
    let round = &results["rounds"][0];
    assert_eq!(
        [&round["god"], &round["sequence"], &round["god_points"]],
        [&json!("god"), &json!("1"), &json!(95)]
    );
    assert_eq!(
        round["plays"]["hits32"],
        json!({"points": 32, "verdict": "ok", "bad_answers": 0})
    );
    assert!(round["plays"].get("god").is_none());
    let first = json!({"rank": 1, "name": "god", "oracle_points": 39_960, "god_points": 950, "total": 40_910});
    assert_eq!(
        (&results["standings"][0], &results["played"]),
        (&first, &json!(200))
    );
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&desk.read("club/results/results.json")).unwrap(),
        results
    );
    assert!(
        desk.read("club/results/standings.csv")
            .starts_with("rank,name,oracle_points,god_points,total\n1,god,39960,950,40910\n")
    );
    assert_contains(
        &desk.read("club/results/rounds.csv"),
        &["\ngod,1,1000,95,hits32,false,32,ok,0\n"],
    );
}

#[test]
fn extra_rounds_have_no_god_and_guests_change_no_points() {
    let desk = Desk::new();
    desk.enter_echoes(&["a", "b"]);
    desk.write("club/extra/steps.txt", "Steps\r\n2;4;6;8;8");
    desk.write("club/contest.toml", "guests = [\"stride\"]");
    assert_contains(
        &desk.run("contest run club").stderr,
        &["gods earn nothing", "skipped the title"],
    );
    let results = desk.json("contest run club");
    let extra = &results["rounds"][20];
    assert_eq!(
        [
            &extra["god"],
            &extra["god_points"],
            &extra["guests"]["stride"]["points"]
        ],
        [&json!(null), &json!(0), &json!(2)]
    );
    let standing = |name| json!({"rank": 1, "name": name, "oracle_points": 9991, "god_points": 0, "total": 9991});
    assert_eq!(results["standings"], json!([standing("a"), standing("b")]));
}

#[test]
fn a_program_never_sees_a_number_before_it_has_answered_the_last() {
    let desk = Desk::new();
    desk.enter_echoes(&["a"]);
    let peek = "#include <stdio.h>\n#include <unistd.h>\nint main(void) { char seen[64]; long length;\n\
        while ((length = read(0, seen, 64)) > 0) { dprintf(1, \"%.*s\", (int)length, length <= 3 ? seen : \"ahead\\n\"); usleep(20); } }";
    desk.enter("peeker", "oracle.c", peek);
    assert_plays(&desk.json("contest run club"), "peeker", 999, "ok");
}

#[test]
fn every_invalid_entry_is_listed_before_any_round_unless_skipped() {
    let desk = Desk::new();
    desk.enter_echoes(&["a", "b", "short", "range", "twice"]);
    desk.write(
        "club/entries/short/sequences.txt",
        desk.read("club/entries/a/sequences.txt")
            .replacen("3 ", "", 1),
    );
    desk.write(
        "club/entries/range/sequences.txt",
        desk.read("club/entries/a/sequences.txt")
            .replacen("2 2", "2 1001", 1),
    );
    desk.write("club/entries/twice/oracle.py", "print(input())");
    desk.enter("broken", "mine.c", "int main(void) { return oops; }");
    desk.enter("builtin", "entry.toml", "builtin = \"champion\"");
    desk.enter("missing", "entry.toml", "run = \"./nothing\"");
    let faults = [
        "sequence 3 has 999 numbers",
        "sequences.txt:2:3",
        "several programs",
        "mine.c:1",
        "allow_builtin",
        "cannot be started",
    ];
    desk.run("contest run club")
        .fails(2, &faults)
        .fails(2, &["6 entries", "--skip-invalid"]);
    assert!(!desk.path("club/results").exists());
    let results = desk.json("contest run club --skip-invalid");
    assert_eq!(
        results["skipped"],
        json!(["broken", "builtin", "missing", "range", "short", "twice"])
    );
    assert_eq!(results["rounds"].as_array().unwrap().len(), 20);
}

#[test]
fn one_entrant_is_too_few_and_a_misspelt_setting_is_pointed_at() {
    let desk = Desk::new();
    desk.enter_echoes(&["a"]);
    desk.run("contest run club").fails(2, &["at least two"]);
    desk.write("club/contest.toml", "[limits]\ncpu = 1\n");
    desk.run("contest run club")
        .fails(2, &["contest.toml:2:1", "cpu_seconds"]);
}

#[test]
fn a_missing_or_broken_compiler_is_the_machines_fault_and_never_a_score() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::new();
    desk.enter_echoes(&["a", "b"]);
    let run = || {
        let mut command = desk.command("contest run club --skip-invalid");
        command.env("PATH", desk.path("tools/bin"));
        Ran::of(command, "")
    };
    run().fails(3, &["`cc` is not installed"]);
    desk.write(
        "tools/bin/cc",
        "#!/bin/sh\n[ \"$1\" = --version ] && echo cc 1.0\n",
    );
    std::fs::set_permissions(desk.path("tools/bin/cc"), PermissionsExt::from_mode(0o755)).unwrap();
    run().fails(3, &["even a correct C program fails"]);
    assert!(!desk.path("club/results").exists());
}

#[test]
fn entry_toml_gives_commands_for_anything_else_and_they_may_fork() {
    let desk = Desk::new();
    desk.enter("words", "entry.toml", "run = [\"sh\", \"my script\"]");
    desk.write(
        "club/entries/words/my script",
        "while read n; do echo $n; done",
    );
    desk.enter(
        "built",
        "entry.toml",
        "build = \"cc -x c src/main.txt -o it && chmod +x it\"\nrun = \"./start.sh\"",
    );
    desk.write("club/entries/built/src/main.txt", c_program("", ECHO));
    desk.write("club/entries/built/start.sh", "#!/bin/sh\r\n./it | cat\r\n");
    let results = desk.json("contest run club");
    assert_plays(&results, "words", 999, "ok");
    assert_plays(&results, "built", 999, "ok");
}

#[test]
fn init_overwrites_nothing_and_the_demo_keeps_off_a_real_contest() {
    let desk = Desk::new();
    desk.run("contest init club").success();
    desk.write("club/entries/follower/oracle.c", "mine");
    desk.run("contest init club")
        .fails(2, &["oracle.c", "nothing was written"]);
    desk.run("contest demo club").fails(2, &["oracle.c"]);
    assert_eq!(desk.read("club/entries/follower/oracle.c"), "mine");
}

#[test]
fn the_demo_can_be_run_again() {
    let desk = Desk::new();
    let first = desk.json("contest demo");
    assert!(
        plays_of(&first, "polynomial")
            .iter()
            .all(|play| play["verdict"] == "ok" && play["bad_answers"] == 0)
    );
    assert_eq!(desk.json("contest demo")["standings"], first["standings"]);
}

#[test]
fn the_demo_plays_what_the_machine_can_build() {
    let desk = Desk::new();
    // A `rustc` that is there but does not work, and no `cc` at all.
    desk.write("tools/README", "");
    std::os::unix::fs::symlink("/bin/false", desk.path("tools/rustc")).unwrap();
    let without_compilers = |arguments| {
        let mut command = desk.command(arguments);
        command.env("PATH", desk.path("tools"));
        command
    };
    let ran = Ran::of(without_compilers("contest demo --json"), "");
    assert_contains(
        &ran.stderr,
        &["`follower`", "C programs", "`polynomial`", "Rust programs"],
    );
    assert_eq!(ran.json()["standings"].as_array().unwrap().len(), 3);
    Ran::of(without_compilers("contest run demo"), "").success();

    let site = Served::start(without_compilers("serve --demo"));
    let published = || site.client.get("/api/v1/results");
    eventually("the demo is published", || published().status == 200);
    let results = published().text;
    assert!(results.contains("recurrence") && !results.contains("follower"));
}
