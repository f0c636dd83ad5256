use std::process::Command;

use serde_json::json;

use crate::club::{ECHO, has_tool};
use crate::support::{Desk, Ran, assert_contains};

const FILES: [&str; 4] = ["results.json", "standings.csv", "rounds.csv", "report.html"];

fn all_results(desk: &Desk) -> String {
    FILES
        .map(|file| desk.read(&format!("club/results/{file}")))
        .concat()
}

#[test]
fn sequences_and_output_stay_out_of_the_results_unless_revealed() {
    let desk = Desk::new();
    desk.enter_echoes(&["a"]);
    desk.enter_c("b", "fputs(\"whisper\", stderr); puts(\"mutter\")", ECHO);
    desk.write("club/extra/x.txt", "613 727 839");
    desk.run("contest run club --reveal").success();
    assert_contains(&all_results(&desk), &["613,727,839", "whisper"]);
    desk.run("contest run club").success();
    for secret in ["613", "727", "839", "whisper", "mutter"] {
        assert!(!all_results(&desk).contains(secret), "{secret}");
    }
}

#[test]
fn a_program_that_always_crashes_counts_but_the_standings_without_it_are_shown() {
    let desk = Desk::new();
    desk.enter_echoes(&["a", "b", "c"]);
    desk.enter_c("wreck", "abort()", "");
    let results = desk.json("contest run club");
    assert_eq!(
        [
            &results["standings"][0]["god_points"],
            &results["standings_without_failing"][0]["god_points"]
        ],
        [9990, 0]
    );
    assert_eq!(results["always_failing"], json!(["wreck"]));
    assert_contains(
        &desk.run("contest run club").success(),
        &["30 crashed", "Without wreck"],
    );
    assert_contains(
        &desk.read("club/results/report.html"),
        &["failed in every round", "crashed in 30 rounds"],
    );
}

#[test]
fn anonymous_names_are_stable_and_their_key_is_outside_the_results() {
    let desk = Desk::new();
    desk.enter_echoes(&["zoraida"]);
    desk.enter_c("wenceslao", "fputs(\"wenceslao\", stderr)", ECHO);
    desk.enter("xiomara", "broken.c", "?");
    let run = || {
        desk.run("contest run club --anonymous --reveal --skip-invalid")
            .success()
    };
    let printed = run();
    let key = desk.read("club/anonymous-key.csv");
    for (entrant, name) in key
        .lines()
        .skip(1)
        .map(|line| line.split_once(',').unwrap())
    {
        assert!(
            !(all_results(&desk) + printed.as_str()).contains(entrant),
            "{entrant}"
        );
        assert_contains(&desk.read("club/results/results.json"), &[name]);
    }
    desk.enter_echoes(&["zuleima"]);
    run();
    assert!(key.lines().count() == 4 && desk.read("club/anonymous-key.csv").starts_with(&key));
}

#[test]
fn names_stay_text_in_the_terminal_and_in_spreadsheets() {
    let desk = Desk::new();
    desk.enter_echoes(&["=1+1", "red\x1b[31m"]);
    desk.enter("broken", "a.c", "#error \x1b[2J");
    let mut command = desk.command("contest run club --skip-invalid");
    command.env("CLICOLOR_FORCE", "1");
    let ran = Ran::of(command, "");
    assert!(
        !ran.stdout.contains('\x1b') && !ran.stderr.contains("\x1b[2J"),
        "{ran:?}"
    );
    for file in ["standings.csv", "rounds.csv"] {
        let text = desk.read(&format!("club/results/{file}"));
        assert!(
            text.contains(",'=1+1,")
                && !text.contains(",=")
                && !text.contains("\n=")
                && !text.contains('\x1b'),
            "{text}"
        );
    }
}

#[test]
fn a_browser_draws_the_report_and_takes_no_name_or_output_for_markup() {
    if !has_tool(&["chromium"]) {
        return;
    }
    let desk = Desk::new();
    desk.enter_echoes(&["<img src=x>"]);
    desk.enter_c(
        "b",
        "fputs(\"</script><marquee>\", stderr)",
        &format!("if (turn == 8) abort(); {ECHO}"),
    );
    desk.enter_echoes(&["c"]);
    desk.run("contest run club --reveal").success();
    let mut browser = Command::new("chromium");
    browser.args("--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update --disable-sync --dump-dom".split(' '));
    browser.args(
        rustix::process::geteuid()
            .is_root()
            .then_some("--no-sandbox"),
    );
    browser
        .arg(format!(
            "--user-data-dir={}",
            desk.path("profile").display()
        ))
        .arg(desk.path("club/results/report.html"));
    let page = Ran::of(browser, "").success();
    let body = page.split("<script").next().unwrap();
    assert_contains(
        body,
        &[
            "As god, &lt;img src=x&gt; earns 992",
            "At turn 8 it crashed",
            "<pre>&lt;/script&gt;&lt;marquee&gt;</pre>",
        ],
    );
    assert_eq!(
        body.matches("style=\"background: rgb").count(),
        60,
        "a cell for each play"
    );
    assert!(!body.contains("<marquee") && !body.contains("><img"));
}

#[test]
fn anonymous_results_keep_no_named_editions_ranks_and_no_files_name() {
    let desk = Desk::new();
    desk.enter_echoes(&["ana", "bea"]);
    desk.write("club/extra/from-wenceslao.txt", "1 2 3");
    for (edition, options) in [("named", ""), ("hidden", "--anonymous")] {
        desk.run(&format!("contest run club {options}")).success();
        desk.run(&format!("contest close club {edition}")).success();
    }
    let editions = &desk.json("contest run club --anonymous")["editions"];
    assert_eq!(
        [0, 1].map(|index| editions[index]["ranks"].as_object().unwrap().len()),
        [0, 2]
    );
    assert!(!all_results(&desk).contains("wenceslao"));
}

#[test]
fn a_name_is_the_same_in_either_unicode_form_and_sorts_by_its_letters() {
    let desk = Desk::new();
    desk.enter_echoes(&["Zoe", "A\u{301}ngel", "bea"]);
    desk.run("contest add club Ángel club/entries/Zoe/oracle.c")
        .success();
    let results = desk.json("contest run club");
    let names = results["standings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| &row["name"]);
    assert_eq!(names.collect::<Vec<_>>(), ["Ángel", "bea", "Zoe"]);
    assert_eq!(results["rounds"][0]["god"], "Ángel");
    assert!(!all_results(&desk).contains('\u{301}'));
}

#[test]
fn the_report_links_each_entrant_to_their_worst_rounds_and_credits_kept_ones() {
    let desk = Desk::new();
    desk.write("club/contest.toml", "keep_sequences = true");
    desk.enter_echoes(&["ana", "old"]);
    desk.write("club/entries/old/sequences.txt", crate::club::ten_lines(77));
    desk.run("contest run club").success();
    desk.run("contest close club 2026").success();
    std::fs::remove_dir_all(desk.path("club/entries/old")).unwrap();
    desk.enter_c(
        "bea",
        "",
        &format!("if (number == 77) *(volatile int *)0 = 1; {ECHO}"),
    );
    desk.run("contest run club").success();
    assert_contains(
        &desk.read("club/results/report.html"),
        &[
            r##"<a href="#round=extra%2F2026%2Fold%2F1">old (2026) · 1</a>: 0 against 999"##,
            "crashed in 1 round (segmentation fault)",
        ],
    );
}
