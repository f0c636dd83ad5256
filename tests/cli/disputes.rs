//! Deadlines, replays, and what an organiser is warned of.

use serde_json::json;

use crate::club::{ECHO, c_program, ten_lines};
use crate::support::{Desk, assert_contains};

#[test]
fn after_the_deadline_only_late_takes_an_entry() {
    let desk = Desk::new();
    desk.enter_echoes(&["bea"]);
    desk.write("o.c", c_program("", ECHO));
    desk.write("s.txt", ten_lines(77));
    desk.write(
        "club/contest.toml",
        "deadline = 2001-06-28T23:59:59-03:00\ncontact = 'club@example.org'",
    );
    let shown = ["2001-06-28 23:59:59 UTC-03:00", "club@example.org"];
    assert_contains(&desk.run("contest rules club").success(), &shown);
    let refused = desk
        .run("contest add club ana o.c s.txt")
        .fails(1, &["--late"]);
    assert_contains(
        &refused.stdout,
        &[shown[0], shown[1], "too late", "Received: 20"],
    );
    assert!(!desk.path("club/entries/ana").exists() && !desk.path("club/.adivina").exists());

    let taken = desk.json("contest add club ana o.c s.txt --late");
    assert!(taken["ok"] == true && taken["received_at"].as_str().unwrap().ends_with('Z'));
    desk.write("club/contest.toml", "deadline = '2999-01-01T00:00:00Z'");
    desk.run("contest add club ana o.c").success();
    desk.write("club/contest.toml", "deadline = '2999-01-01 12:00'");
    desk.run("contest add club ana o.c")
        .fails(2, &["contest.toml:1:12", "offset"]);
}

fn club_with_a_crash() -> Desk {
    let desk = Desk::new();
    desk.enter_echoes(&["bea", "carl"]);
    desk.write("club/entries/bea/sequences.txt", ten_lines(613));
    let turn =
        r#"if (number == 613 && turn == 40) { fprintf(stderr, "choked on %d", number); abort(); }"#;
    desk.enter_c("ana", "", &format!("{turn} {ECHO}"));
    desk
}

#[test]
fn a_replay_gives_each_fault_but_no_sequence_and_leaves_the_results_alone() {
    let desk = club_with_a_crash();
    let receipt = desk.json("contest run club")["receipts"]["ana"].clone();
    let results = desk.read("club/results/results.json");
    desk.run("contest replay club ana -o ana.txt").success();
    let account = desk.read("ana.txt");
    let receipt = receipt.as_str().unwrap();
    assert_contains(
        &account,
        &[
            receipt,
            "bea/3: at turn 40, the program crashed",
            "choked on #",
            "what the results say",
        ],
    );
    assert!(!account.replace(receipt, "").contains("613"));

    let one = desk.json("contest replay club ana --round bea/3");
    assert_eq!(one["rounds"].as_array().unwrap().len(), 1);
    assert_eq!(
        [&one["points"], &one["rounds"][0]["faults"][0]["turn"]],
        [39, 40]
    );
    desk.run("contest replay club ana --round ana/1")
        .fails(2, &["such as bea/1"]);
    desk.run("contest replay club anna")
        .fails(2, &["ana, bea, carl"]);

    desk.enter_echoes(&["ana"]);
    assert_contains(
        &desk.run("contest replay club ana").success(),
        &["another entry", "10 rounds scored otherwise"],
    );
    assert_eq!(desk.read("club/results/results.json"), results);
}

#[test]
fn a_replay_of_anonymous_results_names_no_rival() {
    let desk = club_with_a_crash();
    assert_eq!(
        desk.json("contest run club --anonymous")["receipts"],
        json!({})
    );
    let account = desk.run("contest replay club ana").success();
    assert_contains(&account, &["what the results say"]);
    assert!(
        !account.contains("bea/") && !account.contains("carl"),
        "{account}"
    );
}

#[test]
fn the_organiser_is_warned_of_the_same_program_and_the_same_sequences() {
    let desk = club_with_a_crash();
    let ran = desk.run("contest run club");
    assert_contains(
        &ran.stderr,
        &[
            "bea, carl bring the same program",
            "ana, carl have 10 sequences in common",
        ],
    );
    desk.write(
        "mine.c",
        c_program("", ECHO).replace("number", "numero") + "// mine\n",
    );
    desk.write("s.txt", ten_lines(613));
    let added = desk.run("contest add club dora mine.c s.txt");
    assert_contains(
        &added.stderr,
        &["bea, carl, dora bring", "bea, dora have 1 sequence"],
    );
    assert!(!added.stdout.contains("bea,") && !added.stderr.contains("ana, carl"));
}

#[test]
fn revealed_sequences_are_remembered_after_their_report_is_gone() {
    let desk = club_with_a_crash();
    let warning = "an earlier --reveal published 30 sequences";
    assert!(
        !desk
            .run("contest run club --reveal")
            .stderr
            .contains("--reveal")
    );
    // As the first release left it.
    std::fs::remove_file(desk.path("club/.adivina/revealed.json")).unwrap();
    for _ in 0..2 {
        assert_contains(&desk.run("contest run club").stderr, &[warning]);
    }
    desk.write("club/entries/bea/sequences.txt", ten_lines(614));
    assert_contains(
        &desk.run("contest run club").stderr,
        &["20 sequences that will be played, of: ana, carl"],
    );
}
