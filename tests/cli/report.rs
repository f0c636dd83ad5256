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
