//! Runs the tests in `tests/browser`, which do each person's whole job in Chromium.

use std::process::Command;

use crate::club::{has_tool, skip};
use crate::support::{ADIVINA, Ran};

fn assert_passes(file: &str) {
    let node = |arguments: &[&str]| {
        let mut node = Command::new("node");
        node.args(arguments)
            .env("ADIVINA", ADIVINA)
            .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser"));
        Ran::of(node, "")
    };
    let has_libraries = || {
        node(&[
            "-e",
            "require.resolve('playwright-core'); require.resolve('axe-core')",
        ])
        .code
            == 0
    };
    if has_tool(&["chromium"])
        && has_tool(&["node"])
        && (has_libraries() || skip("NODE_PATH lacks playwright-core or axe-core"))
    {
        node(&[file]).success();
    }
}

#[test]
fn an_organiser_an_entrant_and_a_student_do_their_jobs() {
    assert_passes("contest.cjs");
}

#[test]
fn anyone_plays_mastermind() {
    assert_passes("play.cjs");
}

#[test]
fn the_report_works_by_keyboard_by_finger_and_on_paper() {
    assert_passes("report.cjs");
}

#[test]
fn a_station_looks_up_a_name() {
    assert_passes("robots.cjs");
}
