//! `mind hint`, `review` and `play`.

use serde_json::{Value, json};

use crate::support::{Desk, assert_contains};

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
fn a_hint_tells_more_only_where_its_figures_say_so() {
    let desk = Desk::new();
    let proved = desk
        .run("mind hint --board 5x5 12345=0,5 --time 600")
        .success();
    assert_contains(&proved, &["proved optimal", "ends the game sooner"]);
    assert!(!proved.contains("tells more"), "{proved}");
}

#[test]
fn a_hint_lists_all_the_secrets_if_asked() {
    let listed = |options| {
        Desk::new().json(&format!("mind hint --board 4x6 1122=1,0 {options}"))["secrets"].clone()
    };
    assert_eq!(listed(""), json!(null));
    assert_eq!(listed("--all").as_array().unwrap().len(), 256);
}

#[test]
fn rows_may_be_in_colour_names_of_either_language() {
    let desk = Desk::new();
    let rows = "--board 3x4 Rojo,rojo,verde=2,0 red,white,GREEN=1,1";
    let ran = desk.run(&format!("mind hint {rows}"));
    assert_contains(&ran.stderr, &["Rojo, verde, white, blue"]);
    assert_contains(
        &desk.run("mind hint --board 2x3 rojo,rojo=1,0").stderr,
        &["rojo, verde, azul"],
    );
    let in_digits = desk.json("mind hint --board 3x4 112=2,0 132=1,1");
    assert_eq!(
        desk.json(&format!("mind hint {rows}"))["candidates"],
        in_digits["candidates"]
    );
    assert_eq!(
        desk.json(&format!("mind review {rows}"))["guesses"][1]["after"],
        in_digits["candidates"]
    );
    desk.run("mind hint red,gren,blue=1,0")
        .fails(2, &["row:1:5", "green"]);
}

#[test]
fn a_player_who_follows_a_hint_is_not_warned() {
    let desk = Desk::new();
    let options = "--board 4x6 --strategy knuth";
    let hint = desk.json(&format!("mind hint {options} 1122=3,0 1223=2,1"));
    assert_eq!(hint["possible"], false);
    let warnings = |asking: &str| {
        let moves = format!("1122\n1223\n{asking}{}\n", hint["guess"].as_str().unwrap());
        let said = desk
            .run_with_input(&format!("mind play {options} --secret 1422"), &moves)
            .success();
        said.matches("would have got").count()
    };
    assert_eq!(warnings("hint\n") + 1, warnings(""));
}

#[test]
fn a_game_ends_at_its_limit_of_guesses() {
    let desk = Desk::new();
    let lost = desk.run_with_input(
        "mind play --board 2x2 --secret 21 --max-guesses 2 --json",
        "11\n22\n21\n",
    );
    assert_contains(&lost.stderr, &["2/2", "no guesses left"]);
    assert_eq!(
        serde_json::from_str::<Value>(&lost.success()).unwrap()["won"],
        false
    );
    let outlasted = desk.run_with_input("mind play --board 2x2 --solver --max-guesses 1", "1,0\n");
    assert_contains(&outlasted.success(), &["You win"]);
}
