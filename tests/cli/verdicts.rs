//! A zoo of misbehaving programs.

use serde_json::{Value, json};

use crate::club::{ECHO, assert_plays, plays_of};
use crate::support::Desk;

/// Plays a program that echoes, except that it first does `misdeed` at turn 21 of the round of
/// sevens.
fn play_with(limits: &str, misdeed: &str) -> Value {
    let desk = Desk::new();
    desk.write("club/contest.toml", format!("[limits]\n{limits}"));
    desk.enter_echoes(&["a"]);
    desk.enter_c(
        "b",
        "",
        &format!("if (number == 7 && turn == 21) {{ {misdeed}; }} {ECHO}"),
    );
    let results = desk.json("contest run club");
    let plays = plays_of(&results, "b");
    assert_eq!(plays[7]["points"], 999, "the next round is a fresh process");
    plays[6].clone()
}

fn stopped(verdict: &str) -> Value {
    json!({"points": 20, "verdict": verdict, "bad_answers": 0})
}

#[test]
fn a_program_that_ends_early_keeps_its_points() {
    assert_eq!(play_with("", "return 0"), stopped("exited"));
    assert_eq!(play_with("", "return 1"), stopped("crashed"));
    assert_eq!(play_with("", "abort()"), stopped("crashed"));
}

#[test]
fn a_program_that_spins_or_sleeps_for_ever_times_out() {
    assert_eq!(
        play_with("cpu_seconds = 0.3", "for (;;)"),
        stopped("timeout")
    );
    assert_eq!(
        play_with("wall_seconds = 1", "close(1); pause()"),
        stopped("timeout")
    );
}

#[test]
fn a_program_that_waits_for_input_times_out_but_one_that_naps_does_not() {
    assert_eq!(
        play_with("wall_seconds = 86400", "continue"),
        stopped("timeout")
    );
    assert_eq!(play_with("", "usleep(2500000)")["points"], 999);
}

#[test]
fn a_program_that_takes_all_the_memory_is_stopped() {
    let hoard = "for (;;) { volatile char *page = malloc(4096); *page = 1; }";
    assert_eq!(play_with("memory_mb = 64", hoard), stopped("memory"));
}

#[test]
fn a_program_that_fills_its_scratch_folder_is_stopped() {
    let fill = "for (int file = 0; file < 8; file++) { char name[2] = {'a' + file}; ftruncate(creat(name, 0600), 16 << 20); } pause()";
    assert_eq!(play_with("memory_mb = 32", fill), stopped("memory"));
}

#[test]
fn an_endless_line_passes_the_output_limit_but_one_of_4_kib_does_not() {
    assert_eq!(
        play_with("", "for (;;) putchar('7')"),
        stopped("output_limit")
    );
    assert_eq!(play_with("", "printf(\"%4095s\", \"\")")["points"], 999);
    assert_eq!(
        play_with("", "printf(\"%4096s\", \"\")"),
        stopped("output_limit")
    );
}

#[test]
fn only_a_whole_number_from_1_to_1000_is_an_answer() {
    let desk = Desk::new();
    desk.enter_c("padded", "", "printf(\" %d \\r\\n\", number)");
    let answers = r#"const char *bad[] = {"0", "1001", "-1", "1.0", "", "1 1", "one", "\xff"}"#;
    desk.enter_c(
        "bad",
        answers,
        &format!("if (turn <= 8) puts(bad[turn - 1]); else {ECHO}"),
    );
    let results = desk.json("contest run club");
    assert_plays(&results, "padded", 999, "ok");
    assert_eq!(
        plays_of(&results, "bad")[0],
        &json!({"points": 991, "verdict": "ok", "bad_answers": 8})
    );
}

#[test]
fn stderr_unread_lines_and_the_end_after_the_last_answer_cost_nothing() {
    let desk = Desk::new();
    desk.enter_c(
        "chatty",
        "",
        &format!("fprintf(stderr, \"%999d\\n\", turn); {ECHO}"),
    );
    desk.enter_c(
        "dies",
        "",
        &format!("{ECHO}; if (turn == 999) {{ fflush(stdout); abort(); }}"),
    );
    desk.enter_c(
        "lingers",
        "",
        &format!("{ECHO}; while (turn == 999) puts(\"bye\")"),
    );
    let results = desk.json("contest run club");
    for name in ["chatty", "dies", "lingers"] {
        assert_plays(&results, name, 999, "ok");
    }
}

#[test]
fn a_program_that_never_reads_does_not_block_the_referee_whoever_ends_first() {
    let desk = Desk::new();
    desk.enter_c("endless", "for (;;) puts(\"1000\")", "");
    desk.enter_c(
        "hasty",
        "for (int line = 1; line < 40000; line++) puts(\"1000\"); return 0",
        "",
    );
    desk.write("club/extra/long.txt", "1000\n".repeat(40_000));
    let results = desk.json("contest run club");
    for name in ["endless", "hasty"] {
        assert_eq!(
            plays_of(&results, name)[10],
            &json!({"points": 39_999, "verdict": "ok", "bad_answers": 0})
        );
    }
}
