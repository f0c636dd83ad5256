//! `god make`, `god rate`, formulas and `oracle explain`.

use serde_json::json;

use crate::club::assert_plays;
use crate::support::{Desk, assert_contains};

#[test]
fn made_sequences_are_a_valid_entry_and_earn_9000_against_a_strong_and_a_trivial_program() {
    let desk = Desk::new();
    desk.write("club/contest.toml", "allow_builtin = true");
    desk.enter("strong", "entry.toml", "builtin = 'champion'");
    desk.enter_echoes(&["trivial"]);
    desk.write("club/entries/me/oracle.formula", "7");
    desk.run("god make club/entries/me/sequences --seed 1")
        .success();
    assert_eq!(desk.json("contest check club/entries/me")["ok"], true);
    let rated = desk.json("god rate club/entries/me --against club");
    assert!(rated["god_points"].as_u64().unwrap() >= 9000, "{rated}");
    assert_eq!(
        rated["sequences"][0]["oracles"].as_array().unwrap().len(),
        2,
        "the god sits out"
    );
    desk.run("god make club/entries/me/sequences")
        .fails(2, &["nothing was overwritten"]);
}

#[test]
fn a_seed_repeats_and_no_seed_does_not() {
    let desk = Desk::new();
    desk.enter("last", "oracle.formula", "a(n-1)");
    desk.enter("stride", "oracle.formula", "2*a(n-1) - a(n-2)");
    let made = [("a", "--seed 5"), ("b", "--seed 5"), ("c", "")].map(|(folder, seed)| {
        let rated = desk.json(&format!("god make {folder} --against club {seed}"));
        (
            rated["sequences"][0]["god_points"].as_u64(),
            ["01", "10"].map(|name| desk.read(&format!("{folder}/{name}.txt"))),
        )
    });
    assert!(made[0] == made[1] && made[0].1 != made[2].1);
    assert_eq!(made[0].0, Some(998), "a progression tells these two apart");
}

#[test]
fn rate_warns_of_sequences_that_are_too_easy_or_too_hard() {
    let desk = Desk::new();
    desk.write(
        "mine",
        "easy: 4 4 4 4 4 4\nhard: 91 540 3 777 218 660\ngood: 5 10 15 20 25 30 35 40 45",
    );
    let rated = desk.json("god rate mine");
    assert_eq!(
        [0, 1, 2].map(|index| rated["sequences"][index]["warning"].clone()),
        [json!("too easy"), json!("too hard"), json!(null)]
    );
}

#[test]
fn a_formula_writes_a_wrapped_sequence_under_the_first_free_number() {
    let desk = Desk::new();
    desk.run("god make mine --formula a(n-1)+a(n-2) --start 1,1")
        .success();
    desk.run("god make mine --formula -n^2").success();
    assert_contains(&desk.read("mine/01.txt"), &["\n610\n987\n597\n584\n"]);
    assert!(
        desk.read("mine/02.txt").starts_with("999\n996\n991\n")
            && desk.read("mine/02.txt").lines().count() == 1000
    );
    desk.run("god make mine --formula a(n-1)")
        .fails(2, &["--start"]);
    desk.run("god make mine --formula 2^n")
        .fails(2, &["at n = 63", "powmod"]);
    assert!(!desk.path("mine/03.txt").exists());
}

#[test]
fn a_formula_is_an_entry_and_a_bad_one_is_pointed_at() {
    let desk = Desk::new();
    desk.enter(
        "line",
        "oracle.formula",
        "# Straight on.\r\n2*a(n-1) - a(n-2)\r\n",
    );
    desk.enter("unlucky", "mine.formula", "a(n-1) + 0 / (n - 500)");
    desk.enter("typo", "oracle.formula", "a(n-1) + b");
    desk.run("contest run club")
        .fails(2, &["typo/oracle.formula:1:10"]);
    let results = desk.json("contest run club --skip-invalid");
    assert_plays(&results, "line", 999, "ok");
    assert_plays(&results, "unlucky", 998, "ok");
}

#[test]
fn explain_gives_the_rule_in_words_or_says_that_there_is_none() {
    let explain = |numbers: Vec<u64>| {
        Desk::new()
            .run_with_input(
                "oracle explain -",
                format!("{numbers:?}").replace(['[', ']'], ""),
            )
            .success()
    };
    let iterate = |next: fn(u64) -> u64| {
        std::iter::successors(Some(1), move |&last| Some(next(last))).take(150)
    };
    assert_contains(
        &explain(iterate(|last| (3 * last + 7) % 997).collect()),
        &["a(n) = 3a(n-1) + 7 mod 997, right on the last 1"],
    );
    assert_contains(
        &explain(vec![1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144]),
        &[
            "a(n) = a(n-1) + a(n-2) mod 1000",
            "expects: 233 377 610 987 597",
        ],
    );
    assert_contains(
        &explain(vec![3, 1, 4, 1, 5, 9, 2, 6, 5, 3, 5, 8, 9, 7, 9, 3]),
        &["digits of pi"],
    );
    assert_contains(
        &explain((1..=8).map(|n| 5 * n).collect()),
        &["a(n) = 5n mod 1000"],
    );
    let noise = iterate(|last| last.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1))
        .map(|state| (state >> 40) % 1000 + 1);
    assert_contains(&explain(noise.collect()), &["no rule found"]);
}

#[test]
fn what_a_starter_is_promised_it_earns_among_amateurs() {
    let desk = Desk::new();
    desk.enter("last", "oracle.formula", "a(n-1)");
    desk.enter("line", "oracle.formula", "2*a(n-1) - a(n-2)");
    desk.enter("curve", "oracle.formula", "3*a(n-1) - 3*a(n-2) + a(n-3)");
    desk.enter(
        "table",
        "o.c",
        include_str!("../../crates/contest/starter/follower.c"),
    );
    desk.run("contest starter c mine").success();
    let [promised, earned] =
        ["", "--against club"].map(|field| desk.json(&format!("god rate mine {field}")));
    assert_eq!([&promised["field"], &earned["field"]], ["club", "contest"]);
    let [promised, earned] = [promised, earned].map(|rated| rated["god_points"].as_f64().unwrap());
    assert!(
        promised > 7000.0 && earned > 0.9 * promised,
        "{earned} of {promised}"
    );
    assert_contains(&desk.run("god rate mine").success(), &["like a club's"]);
}
