//! `mind solve`, `verify`, `hint`, `review` and `play`.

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
fn a_hint_lists_few_secrets_and_says_why_a_guess_that_cannot_win_is_best() {
    let desk = Desk::new();
    let command = "mind hint --board 4x6 1122=3,0 1223=2,1";
    let hint = desk.json(command);
    assert_eq!(
        [&hint["candidates"], &hint["possible"]],
        [&json!(3), &json!(false)]
    );
    assert_contains(
        &desk.run(command).success(),
        &[
            "3 secrets are left: 1422 1522 1622",
            "cannot be the secret",
            "guess that could win",
        ],
    );
    assert_contains(&desk.run("mind hint 01234=5,0").success(), &["won"]);
}

#[test]
fn contradicting_clues_name_the_rows_that_may_be_mis_scored() {
    let desk = Desk::new();
    let ran = desk
        .run("mind hint --board 2x2 11=0,0 22=0,0 --json")
        .fails(1, &["row 1, 11=0,0, should be 2,0"]);
    let suspect = |row| json!({"row": row, "exact": 2, "near": 0, "candidates": 1});
    assert_eq!(
        serde_json::from_str::<Value>(&ran.stdout).unwrap()["suspects"],
        json!([suspect(1), suspect(2)])
    );
    desk.run("mind hint 01234=4,1")
        .fails(1, &["cannot exist", "no other place"]);
    desk.run("mind hint 11111=0,1 01234=3,3")
        .fails(1, &["no secret gives", "more than 5 pegs", "two rows"]);
}

#[test]
fn a_review_is_the_same_from_a_file_and_from_rows() {
    let desk = Desk::new();
    desk.write("game", "2 1\n1 1\n1 1\n1 2\n2 1\n2 2\n");
    let review = desk.json("mind review --time 600 --board 2x2 game");
    assert_eq!(
        review,
        desk.json("mind review --time 600 --board 2x2 11=1,0 11=1,0 12=0,2 21=2,0 22=1,0")
    );
    let wasted = json!({"guess": "11", "exact": 1, "near": 0, "coherent": false, "before": 2, "after": 2, "best": "12", "basis": "optimal", "cost": 1.0});
    assert_eq!(
        [&review["guesses"][1], &review["guesses"][4]["cost"]],
        [&wasted, &json!(null)]
    );
}

#[test]
fn a_review_takes_colour_names_on_a_board_of_ten() {
    let desk = Desk::new();
    desk.write("game", "Rojo Turquesa\nturquoise azul\n");
    let row = &desk.json("mind review game")["guesses"][0];
    assert_eq!(
        [&row["guess"], &row["before"]],
        [&json!("Turquesa,azul"), &json!(100)]
    );
}

#[test]
fn a_breaker_gets_hints_undo_a_warning_and_a_win() {
    let desk = Desk::new();
    let said = desk
        .run_with_input(
            "mind play --board 4x6 --secret 1234",
            "undo\n12\n5555\n5 1 1 1\nundo\nhint\n1234\nunread\n",
        )
        .success();
    assert_contains(
        &said,
        &[
            "nothing to undo",
            "Not a guess",
            "row 1 would have got 1,0, not 0,0",
            "625 secrets are left",
            "●●●●",
            "in 2 guesses",
        ],
    );
    assert!(!said.contains('\x1b'));
    assert_contains(
        &desk.run("mind play --board 2x2 --secret 21").success(),
        &["The secret was  2  1 "],
    );
}

#[test]
fn the_engine_breaks_a_code_through_slips_and_stops_at_the_win() {
    let ran = Desk::new().run_with_input(
        "mind play --board 2x2 --solver --json",
        "what\n1,1\n0 0\n0,0\nundo\n1,0\n0,2\n2,0\n2,0\n",
    );
    assert_contains(
        &ran.stderr,
        &[
            "two numbers",
            "cannot exist",
            "row 1, 11=0,0, should be 2,0",
            "I broke it in 3 guesses",
        ],
    );
    assert_eq!(
        serde_json::from_str::<Value>(&ran.success()).unwrap()["rows"],
        json!(["11=1,0", "12=0,2", "21=2,0"])
    );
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
    desk.run("mind solve --board 4x6 --strategy parts --max-guesses 5")
        .fails(1, &["one may exist"]);
    desk.run("mind solve --board 5x7 --strategy optimal --memory 100")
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
    desk.run("mind solve --board 4x6 --strategy optimal --checkpoint proof")
        .fails(2, &["another board"]);
}

#[test]
fn a_hint_is_optimal_where_it_has_the_time_and_can_follow_a_tree() {
    let desk = Desk::new();
    let hint = |options: &str| {
        let hint = desk.json(&format!("mind hint {options}"));
        format!(
            "{} {}",
            hint["guess"].as_str().unwrap(),
            hint["basis"].as_str().unwrap()
        )
    };
    assert_eq!(hint("--board 4x6 --time 600"), "1123 optimal");
    assert_eq!(hint("--board 4x6 --time 0"), "1234 entropy");
    desk.run("mind solve --board 4x6 --strategy knuth -o knuth")
        .success();
    assert_eq!(hint("--tree knuth 1122=0,0"), "3345 tree");
    assert!(hint("--tree knuth 1123=0,0 --time 600").ends_with("optimal"));
    desk.run("mind hint --tree knuth --board 5x8")
        .fails(2, &["4x6"]);
    let row = &desk.json("mind review --board 4x6 --time 600 1122=0,0")["guesses"][0];
    assert!(
        row["basis"] == "optimal" && row["cost"].as_f64().unwrap() > 0.0,
        "{row}"
    );
}

#[test]
fn the_record_trees_replay_to_the_totals_in_the_docs() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = std::fs::read_to_string(root.join("docs/records.md")).unwrap();
    for (board, total, worst) in [
        ("5x7", 85_645, 7),
        ("5x8", 178_312, 8),
        ("5x10", 603_495, 9),
        ("6x9", 3_312_539, 9),
    ] {
        let desk = Desk::new();
        desk.write(
            "tree.json.gz",
            std::fs::read(root.join(format!("records/{board}.json.gz"))).unwrap(),
        );
        let replayed = desk.json("mind verify tree.json.gz");
        assert_eq!([&replayed["total"], &replayed["worst"]], [total, worst]);
        assert_contains(
            &page.replace(',', ""),
            &[&format!("| {board} | {total} | {worst} |")],
        );
    }
}
