//! `mind solve`, `verify` and `puzzle`.

use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::club::eventually;
use crate::support::{Desk, assert_contains};

/// Format 1, as written by hand. It must open in every release.
const TREE: &str = r#"{"format": 1, "pegs": 2, "symbols": "12", "repeats": true,
 "root": {"guess": "11", "next": {"0,0": {"guess": "22"},
                                  "1,0": {"guess": "12", "next": {"0,2": {"guess": "21", "next": {}}}}}}}"#;

#[test]
fn solve_reports_knuths_result_and_verify_agrees() {
    let desk = Desk::new();
    let expected = json!({"secrets": 1296, "total": 5801, "worst": 5, "histogram": [1, 6, 62, 533, 694], "first_guess": "1122", "optimal": false});
    assert_eq!(
        desk.json("mind solve --board 4x6 --strategy knuth -o tree.json"),
        expected
    );
    let tree: Value = serde_json::from_str(&desk.read("tree.json")).unwrap();
    assert_eq!(
        [&tree["symbols"], &tree["root"]["next"]["0,0"]["guess"]],
        ["123456", "3345"]
    );
    assert_eq!(desk.json("mind verify tree.json")["total"], 5801);
}

#[test]
fn trees_from_a_position_with_words_and_without_repeats_go_through_gzip_and_back() {
    let desk = Desk::new();
    let solved = desk.json("mind solve --board 2x4 --no-repeats --symbols oro,plata,cobre,zinc --from oro,plata=0,1 -o tree.json.gz");
    assert_eq!(solved["secrets"], 4);
    assert_eq!(
        desk.json("mind verify tree.json.gz")["histogram"],
        solved["histogram"]
    );
}

#[test]
fn a_tree_can_be_printed_as_indented_text() {
    let text = Desk::new()
        .run("mind solve --board 2x2 --strategy first -o - --text")
        .success();
    assert!(
        text.ends_with("\n11\n    0,0: 22\n    1,0: 12\n        0,2: 21\n"),
        "{text}"
    );
}

#[test]
fn bad_boards_and_codes_are_refused_with_the_limit() {
    let desk = Desk::new();
    desk.run("mind solve --board 8x9")
        .fails(2, &["43046721", "20 million"]);
    desk.run("mind solve --board 4x6 --first-guess 1127")
        .fails(2, &["--first-guess:1:4", "1 2 3 4 5 6"]);
    desk.run("mind solve --no-repeats --first-guess 11234")
        .fails(2, &["twice"]);
    desk.run("mind solve --board 4x6 --symbols RGB")
        .fails(2, &["symbols for 3"]);
    desk.run("mind solve --board 2x3 --from 11=0,0 --possible-only --first-guess 11")
        .fails(2, &["cannot be the secret"]);
    desk.run("mind hint 01234=1")
        .fails(2, &["row:1:7", "GUESS=EXACT,NEAR"]);
}

#[test]
fn verify_names_a_secret_that_is_missed_and_explains_a_bad_file() {
    let verify = |tree: &str| Desk::new().run_with_input("mind verify -", tree);
    assert_contains(&verify(TREE).success(), &["8 guesses for 4 secrets"]);
    verify(&TREE.replace("0,2", "1,0")).fails(1, &["secret 21", "11=1,0 12=0,2"]);
    verify(&TREE[..90]).fails(2, &["incomplete", ":2:"]);
    verify(&TREE.replace("\"21\"", "\"31\"")).fails(2, &["root/1,0/0,2", "`3`"]);
    verify(&TREE.replace("\"format\": 1", "\"format\": 2")).fails(2, &["format 2"]);
    let deep = r#"{"guess": "11", "next": {"0,0": "#.repeat(50_000)
        + r#"{"guess": "22"}"#
        + "}}".repeat(50_000).as_str();
    verify(&TREE.replace(r#"{"guess": "22"}"#, &deep)).fails(2, &["nested too deeply"]);
}

#[test]
fn a_proof_says_so_and_an_impossible_depth_is_a_proved_no() {
    let desk = Desk::new();
    let solved = desk.json("mind solve --board 3x6 --strategy optimal");
    assert_eq!(
        [&solved["total"], &solved["lower_bound"], &solved["optimal"]],
        [&json!(854), &json!(854), &json!(true)]
    );
    desk.run("mind solve --board 3x6 --strategy optimal --max-guesses 4")
        .fails(1, &["no strategy finds"]);
    for (strategy, proved) in [("optimal", true), ("knuth", false)] {
        let no = desk.run(&format!(
            "mind solve --board 3x6 --strategy {strategy} --max-guesses 4 --json"
        ));
        let document: Value = serde_json::from_str(&no.fails(1, &[]).stdout).unwrap();
        assert_eq!(document, json!({"total": null, "proved": proved}));
    }
    desk.run("mind solve --board 4x6 --strategy parts --max-guesses 5")
        .fails(1, &["one may exist"]);
    desk.run("mind solve --board 5x7 --strategy optimal --memory 1")
        .fails(2, &["too large", "--memory"]);
}

#[test]
fn a_long_proof_survives_kill_9_and_gives_its_best_at_ctrl_c() {
    let desk = Desk::new();
    let command = "mind solve --board 5x7 --strategy optimal --checkpoint proof --json -o tree";
    let mut killed = desk.command(command).spawn().unwrap();
    eventually("there is a checkpoint", || desk.path("proof").exists());
    killed.kill().unwrap();
    killed.wait().unwrap();

    let saved = || desk.path("proof").metadata().unwrap().modified().unwrap();
    let before = saved();
    let resumed = desk
        .command(command)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    eventually("it has resumed", || saved() != before);
    kill_process(Pid::from_child(&resumed), Signal::INT).unwrap();
    let solved: Value =
        serde_json::from_slice(&resumed.wait_with_output().unwrap().stdout).unwrap();
    assert!(
        solved["optimal"] == false && solved["lower_bound"].as_u64() < solved["total"].as_u64()
    );
    assert_eq!(desk.json("mind verify tree")["total"], solved["total"]);
    let last_saved = saved();
    desk.run("mind solve --board 4x6 --strategy optimal --checkpoint proof")
        .fails(2, &["another board"]);
    assert_eq!(
        saved(),
        last_saved,
        "another board's checkpoint is left alone"
    );
}

#[test]
fn the_record_trees_replay_to_the_totals_in_the_docs() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = std::fs::read_to_string(root.join("docs/records.md")).unwrap();
    for (file, total, worst) in [
        ("4x10-worst-7", 55_634, 7),
        ("5x10-worst-8", 604_513, 8),
        ("5x7", 85_645, 7),
        ("5x8", 178_292, 7),
        ("5x10", 603_471, 9),
        ("6x9", 3_312_539, 9),
    ] {
        let desk = Desk::new();
        desk.write(
            "tree.json.gz",
            std::fs::read(root.join(format!("records/{file}.json.gz"))).unwrap(),
        );
        let replayed = desk.json("mind verify tree.json.gz");
        assert_eq!([&replayed["total"], &replayed["worst"]], [total, worst]);
        let board = file.split('-').next().unwrap();
        assert_contains(
            &page.replace(',', ""),
            &[&format!("| {board} | {total} | {worst} |")],
        );
    }
}

#[test]
fn a_certificate_passes_with_its_tree_and_with_no_other() {
    let desk = Desk::new();
    desk.run("mind solve --board 3x6 --certificate proof -o best")
        .success();
    let verified = desk.json("mind verify best --certificate proof");
    assert_eq!(
        [&verified["optimal"], &verified["lower_bound"]],
        [&json!(true), &json!(854)]
    );
    desk.run("mind solve --board 3x6 --strategy first -o worse")
        .success();
    desk.run("mind verify worse --certificate proof")
        .fails(1, &["only that no total is below 854"]);
    desk.run("mind solve --board 3x6 --from 111=0,0 -o other")
        .success();
    desk.run("mind verify other --certificate proof")
        .fails(2, &["another board or position"]);

    let whole = desk.read("proof");
    let verify = |text: String| {
        desk.write("changed", text);
        desk.run("mind verify best --certificate changed")
    };
    verify(format!("\u{feff}{}", whole.replace('\n', "\r\n"))).success();
    verify(whole.replace(whole.lines().nth(2).unwrap(), "")).fails(1, &["claim 1 is not shown"]);
    verify(whole[..whole.len() / 2].into()).fails(2, &["not a whole certificate"]);
    verify(r#"{"format": 2}"#.into()).fails(2, &["format 2"]);
    desk.run("mind solve --board 5x8 --certificate proof")
        .fails(2, &["128 million"]);
    assert_eq!(desk.read("proof"), whole);
}

#[test]
fn the_worst_case_can_be_minimised_first() {
    let desk = Desk::new();
    let solved = desk.json("mind solve --board 4x6 --minimise worst");
    assert_eq!(
        [&solved["worst"], &solved["total"], &solved["optimal"]],
        [&json!(5), &json!(5626), &json!(true)]
    );
    desk.run("mind solve --minimise worst --strategy knuth")
        .fails(2, &["--strategy optimal"]);
}

#[test]
fn a_board_too_large_for_the_time_has_no_tree_yet() {
    let ran = Desk::new().run("mind solve --board 6x16 --strategy search --time 0 --json");
    let ran = ran.fails(1, &["before it had any tree", "--time"]);
    assert_eq!(
        serde_json::from_str::<Value>(&ran.stdout).unwrap(),
        json!({"total": null, "proved": false})
    );
}

#[test]
fn a_tree_for_graphviz_keeps_odd_symbols_as_text() {
    let desk = Desk::new();
    let symbols = ["--symbols", r#"\N,a&b"#];
    let mut command = desk.command("mind solve --board 2x2 --strategy first -o tree.DOT");
    assert!(command.args(symbols).output().unwrap().status.success());
    assert_contains(
        &desk.read("tree.DOT"),
        &[
            "digraph",
            r#"0 [label="\\N,\\N"];"#,
            r#"1 [label="a&amp;b,a&amp;b"];"#,
            r#"0 -> 1 [label="0,0"];"#,
        ],
    );
}

#[test]
fn a_puzzles_rows_lead_hint_to_its_secret_and_a_seed_repeats_it() {
    let desk = Desk::new();
    let command = "mind puzzle --board 3x10 --no-repeats --clues 5 --count 3 --seed 9";
    let made = desk.json(command);
    assert_eq!(made, desk.json(command));
    let puzzles = made["puzzles"].as_array().unwrap();
    assert_eq!(puzzles.len(), 3);
    for puzzle in puzzles {
        let rows: Vec<String> = serde_json::from_value(puzzle["rows"].clone()).unwrap();
        let hint = desk.json(&format!(
            "mind hint --board 3x10 --no-repeats {}",
            rows.join(" ")
        ));
        assert_eq!(
            (rows.len(), &hint["secrets"]),
            (5, &json!([puzzle["secret"]]))
        );
    }
    desk.run("mind puzzle --board 2x2 --clues 6")
        .fails(1, &["exactly 6 clues", "try about"]);
}
