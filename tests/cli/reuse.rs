//! Nothing is played twice, and nothing stale is reused.

use std::process::Stdio;

use serde_json::Value;

use crate::club::{ECHO, assert_plays, eventually, plays_of};
use crate::support::Desk;

fn played_and_reused(desk: &Desk, options: &str) -> [u64; 2] {
    let results = desk.json(&format!("contest run club {options}"));
    ["played", "reused"].map(|field| results[field].as_u64().unwrap())
}

#[test]
fn a_ninth_entrant_among_eight_plays_160_pairs() {
    let desk = Desk::new();
    desk.enter_echoes(&["a", "b", "c", "d", "e", "f", "g", "h"]);
    assert_eq!(played_and_reused(&desk, ""), [560, 0]);
    desk.enter_echoes(&["i"]);
    assert_eq!(played_and_reused(&desk, ""), [160, 560]);
}

#[test]
fn each_change_replays_just_what_it_touches() {
    let desk = Desk::new();
    desk.enter_echoes(&["a", "b", "c"]);
    assert_eq!(played_and_reused(&desk, ""), [60, 0]);
    assert_eq!(played_and_reused(&desk, ""), [0, 60]);
    desk.enter_c("a", "(void)0", ECHO);
    assert_eq!(played_and_reused(&desk, ""), [20, 40]);
    desk.write(
        "club/entries/a/entry.toml",
        "build = \"cc oracle.c\"\nrun = \"./a.out\"",
    );
    assert_eq!(played_and_reused(&desk, ""), [20, 40]);
    desk.write(
        "club/entries/b/sequences.txt",
        desk.read("club/entries/b/sequences.txt")
            .replacen('1', "2", 1),
    );
    assert_eq!(played_and_reused(&desk, ""), [2, 58]);
    assert_eq!(played_and_reused(&desk, "--no-sandbox"), [60, 0]);
    assert_eq!(played_and_reused(&desk, "--fresh"), [60, 0]);
    desk.write("club/contest.toml", "[limits]\nmemory_mb = 500");
    assert_eq!(played_and_reused(&desk, ""), [60, 0]);
}

#[test]
fn a_new_toolchain_replays_and_fresh_keeps_the_builds() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::new();
    let builds = desk.path("builds");
    for name in ["a", "b"] {
        desk.enter(
            name,
            "entry.toml",
            format!(
                "build = \"echo {name} >> {}\"\nrun = \"mytool\"",
                builds.display()
            ),
        );
    }
    let run = |version: &str, options: &str| {
        desk.write(
            "tools/bin/mytool",
            format!("#!/bin/sh\n# {version}\nexec cat\n"),
        );
        std::fs::set_permissions(
            desk.path("tools/bin/mytool"),
            PermissionsExt::from_mode(0o755),
        )
        .unwrap();
        let mut command = desk.command(&format!("contest run club --no-sandbox --json {options}"));
        let output = command
            .env("PATH", desk.path("tools/bin"))
            .output()
            .unwrap();
        let results: Value = serde_json::from_slice(&output.stdout).unwrap();
        (
            results["played"].as_u64().unwrap(),
            desk.read("builds").lines().count(),
        )
    };
    assert_eq!(
        [
            run("1", ""),
            run("1", ""),
            run("1", "--fresh"),
            run("2", "")
        ],
        [(20, 2), (0, 2), (20, 2), (20, 4)]
    );
}

#[test]
fn after_kill_9_the_same_command_resumes() {
    let desk = Desk::new();
    desk.enter_echoes(&["a"]);
    let reached = desk.path("reached").display().to_string();
    let stall_once = format!(
        "if (number == 9 && open(\"{reached}\", O_CREAT | O_EXCL, 0600) >= 0) for (;;); {ECHO}"
    );
    desk.enter_c("b", "", &stall_once);
    // The program stalls while the file is missing, so the first run can be killed at a known
    // point.
    desk.write("reached", "");
    desk.write(
        "club/entries/a/sequences.txt",
        desk.read("club/entries/a/sequences.txt")
            .replace("9 ", "11 "),
    );
    assert_eq!(played_and_reused(&desk, "--no-sandbox"), [20, 0]);
    std::fs::remove_file(&reached).unwrap();
    desk.enter_echoes(&["c"]);
    let mut run = desk
        .command("contest run club --no-sandbox --jobs 1")
        .spawn()
        .unwrap();
    eventually("the program stalls", || desk.path("reached").exists());
    run.kill().unwrap();
    run.wait().unwrap();
    let results = desk.json("contest run club --no-sandbox");
    let reused = results["reused"].as_u64().unwrap();
    assert!((21..60).contains(&reused), "{reused}");
    assert_plays(&results, "b", 999, "ok");
}

#[test]
fn two_runs_in_one_folder_take_turns() {
    let desk = Desk::new();
    desk.enter_echoes(&["a", "b", "c"]);
    let runs = [(); 2].map(|()| {
        desk.command("contest run club --json")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    });
    let mut played = runs.map(|run| {
        serde_json::from_slice::<Value>(&run.wait_with_output().unwrap().stdout).unwrap()["played"].as_u64()
    });
    played.sort();
    assert_eq!(played, [Some(0), Some(60)]);
}

#[test]
fn a_time_out_by_the_clock_is_tried_again_before_it_counts() {
    let desk = Desk::new();
    desk.write("club/contest.toml", "[limits]\nwall_seconds = 2");
    desk.enter_echoes(&["a"]);
    let once = format!(
        "open(\"{}\", O_CREAT | O_EXCL, 0600) >= 0",
        desk.path("once").display()
    );
    desk.enter_c(
        "b",
        "",
        &format!("if (number == 7 && turn == 1 && {once}) pause(); {ECHO}"),
    );
    assert_plays(&desk.json("contest run club --no-sandbox"), "b", 999, "ok");
    assert!(desk.path("once").exists());
}

#[test]
fn a_stuck_entry_sleeps_beside_the_others_and_is_tried_again_only_once() {
    let desk = Desk::new();
    desk.write("club/contest.toml", "[limits]\nwall_seconds = 3");
    desk.enter_echoes(&["a"]);
    let log = format!(
        "int log = open(\"{}\", O_WRONLY | O_APPEND | O_CREAT, 0600)",
        desk.path("log").display()
    );
    desk.enter_c(
        "b",
        &log,
        &format!(
            "if (turn == 20) {{ write(log, \"<\", 1); sleep(2); write(log, \">\", 1); pause(); }} {ECHO}"
        ),
    );
    let results = desk.json("contest run club --no-sandbox --jobs 1");
    assert_eq!(plays_of(&results, "b").len(), 10);
    assert_plays(&results, "b", 19, "timeout");
    let log = desk.read("log");
    assert!(log.contains("<<"), "the sleepers did not overlap: {log}");
    assert!((11..15).contains(&log.matches('<').count()), "{log}");
}

#[test]
fn a_store_that_is_damaged_or_newer_is_refused_and_left_alone() {
    let desk = Desk::new();
    desk.enter_echoes(&["a", "b"]);
    desk.write("club/.adivina/plays.db", "not a database");
    desk.run("contest run club")
        .fails(2, &["damaged", "delete this file"]);
    assert_eq!(desk.read("club/.adivina/plays.db"), "not a database");
    desk.write("club/.adivina/plays.db", "");
    rusqlite::Connection::open(desk.path("club/.adivina/plays.db"))
        .unwrap()
        .pragma_update(None, "user_version", 2)
        .unwrap();
    desk.run("contest run club")
        .fails(2, &["format 2", "upgrade"]);
}

#[test]
fn a_zeroed_sector_anywhere_in_the_store_changes_no_score() {
    const SECTOR: usize = 512;
    let desk = Desk::new();
    desk.enter_echoes(&["a", "b"]);
    let sound = desk.json("contest run club");
    let store = std::fs::read(desk.path("club/.adivina/plays.db")).unwrap();
    let (mut warnings, mut reused) = (0, 0);
    // The step is odd, so it meets both the heads of pages and their middles.
    for sector in (8..store.len() / SECTOR).step_by(13) {
        let mut damaged = store.clone();
        damaged[sector * SECTOR..][..SECTOR].fill(0);
        desk.write("club/.adivina/plays.db", damaged);
        let ran = desk.run("contest run club --json");
        let has_warned = ran.stderr.contains("was damaged");
        let results = ran.json();
        assert_eq!(results["rounds"], sound["rounds"], "sector {sector}");
        assert!(has_warned || results["played"] == 0, "sector {sector}");
        warnings += usize::from(has_warned);
        reused += results["reused"].as_u64().unwrap();
    }
    assert!(
        warnings > 3 && reused > 200,
        "{warnings} warnings, {reused} reused"
    );
    assert_eq!(played_and_reused(&desk, ""), [0, 20]);
}
