//! `contest close`, and the editions that follow.

use serde_json::json;

use crate::support::{Desk, assert_contains};

/// Ana wins. Zoe always answers 1.
fn played_club() -> Desk {
    let desk = Desk::new();
    desk.enter_echoes(&["ana"]);
    desk.enter_c("zoe", "", "puts(\"1\")");
    desk.run("contest run club").success();
    desk
}

#[test]
fn only_a_contest_that_was_played_as_it_stands_can_be_closed_and_only_once() {
    let desk = played_club();
    desk.enter_echoes(&["late"]);
    desk.run("contest close club 2025")
        .fails(2, &["play it first"]);
    desk.run("contest run club").success();
    let mut inside = desk.command("contest close 2025");
    assert!(
        inside
            .current_dir(desk.path("club"))
            .output()
            .unwrap()
            .status
            .success()
    );
    assert_eq!(
        desk.read("club/editions/2025/results/results.json"),
        desk.read("club/results/results.json")
    );
    desk.run("contest close club 2025")
        .fails(2, &["closed already"]);
    desk.run("contest close club ../2026")
        .fails(2, &["cannot be a name"]);
    assert_eq!(desk.json("contest run club")["played"], 0);
}

#[test]
fn replaced_sequences_become_extra_rounds_and_the_report_shows_every_rank() {
    let desk = played_club();
    desk.run("contest close club spring").success();
    let frozen = desk.read("club/editions/spring/entries/zoe/oracle.c");
    desk.enter_echoes(&["zoe"]);
    for name in ["ana", "zoe"] {
        desk.write(
            "new.txt",
            ("500 ".repeat(1000) + "\n").repeat(9) + "1 ".repeat(1000).as_str(),
        );
        desk.run(&format!("contest add club {name} new.txt"))
            .success();
    }
    desk.write("club/contest.toml", "keep_sequences = true");
    let results = desk.json("contest run club");
    let rounds = results["rounds"].as_array().unwrap();
    let rounds_of = |god| rounds.iter().filter(|round| round["god"] == god).count();
    assert_eq!(
        [json!("ana"), json!("zoe"), json!(null)].map(rounds_of),
        [10, 10, 9]
    );
    assert_eq!(rounds[20]["sequence"], "spring/ana/2");
    assert_eq!(
        results["editions"],
        json!([{"name": "spring", "ranks": {"ana": 1, "zoe": 2}}])
    );
    assert_contains(
        &desk.read("club/results/report.html"),
        &[
            "Ranks across editions",
            "zoe</bdi></th><td class=\"number\">2</td><td class=\"number\">1<",
        ],
    );
    assert_eq!(
        desk.read("club/editions/spring/entries/zoe/oracle.c"),
        frozen
    );

    desk.run("contest close club autumn").success();
    std::fs::rename(desk.path("club/entries/zoe"), desk.path("club/entries/new")).unwrap();
    let hidden = desk.json("contest run club --anonymous");
    assert_eq!(
        [
            &hidden["editions"][0]["name"],
            &hidden["editions"][1]["name"]
        ],
        ["spring", "autumn"]
    );
    assert!(
        !hidden.to_string().contains("ana")
            && !desk.read("club/results/report.html").contains("zoe")
    );
}

#[test]
fn an_edition_of_format_1_opens_and_a_newer_one_is_refused() {
    let desk = played_club();
    desk.write(
        "club/editions/2008/edition.json",
        r#"{"format": 1, "number": 1, "ranks": {"ana": 3}}"#,
    );
    assert_eq!(
        desk.json("contest run club")["editions"][0]["ranks"]["ana"],
        3
    );
    desk.write("club/editions/2008/edition.json", r#"{"format": 2}"#);
    desk.run("contest run club")
        .fails(2, &["edition.json", "upgrade"]);
}

#[test]
fn results_that_were_changed_are_never_frozen_and_newer_ones_never_overwritten() {
    let desk = played_club();
    for file in ["results.json", "standings.csv"] {
        desk.write(&format!("club/results/{file}"), "garbage");
        desk.run("contest close club 2025")
            .fails(2, &[file, "not what the last run wrote"]);
        desk.run("contest run club").success();
    }
    for file in ["club/results/results.json", "club/.adivina/last-run.json"] {
        desk.write(file, r#"{"format": 2}"#);
        desk.run("contest run club")
            .fails(2, &[file, "format 2", "upgrade"]);
        assert_eq!(desk.read(file), r#"{"format": 2}"#);
        std::fs::remove_file(desk.path(file)).unwrap();
    }
    assert!(!desk.path("club/editions").exists());
}
