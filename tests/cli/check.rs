use serde_json::{Value, json};

use crate::club::{ECHO, c_program, has_tool};
use crate::support::{Desk, assert_contains};

#[track_caller]
fn assert_told(file: &str, program: &str, phrases: &[&str]) {
    let desk = Desk::new();
    desk.write("club/contest.toml", "[limits]\ncpu_seconds = 0.5");
    desk.enter("me", file, program);
    let report: Value = serde_json::from_str(
        &desk
            .run("contest check club/entries/me --json")
            .fails(1, &["1 problem"])
            .stdout,
    )
    .unwrap();
    assert_eq!(report["ok"], false);
    assert_contains(report["problems"][0].as_str().unwrap(), phrases);
}

#[test]
fn a_sound_entry_passes() {
    let desk = Desk::new();
    desk.enter_echoes(&["me"]);
    let report = desk.json("contest check club/entries/me");
    assert_eq!(
        [&report["ok"], &report["problems"]],
        [&json!(true), &json!([])]
    );
}

#[test]
fn every_bad_sequence_is_named_along_with_the_compilers_error() {
    let desk = Desk::new();
    desk.write("me/oracle.c", "int main(void) { return oops; }");
    for number in 1..=10 {
        let last = [(3, ""), (10, "1001")]
            .iter()
            .find(|bad| bad.0 == number)
            .map_or("5", |bad| bad.1);
        desk.write(
            &format!("me/sequences/s{number}.txt"),
            "5\n".repeat(999) + last,
        );
    }
    desk.write("me/sequences/Thumbs.db", "\0");
    let told = desk
        .run("contest check me")
        .fails(1, &["3 problems"])
        .stdout;
    assert_contains(
        &told,
        &[
            "s3 has 999 numbers",
            "add 1",
            "s10.txt:1000:1",
            "`1001`",
            "oracle.c:1",
            "oops",
        ],
    );
}

#[test]
fn a_prompt_on_stdout_is_quoted() {
    assert_told(
        "a.c",
        &c_program("printf(\"Number? \")", ECHO),
        &["Number? 1", "prompt", "stderr"],
    );
}

#[test]
fn an_answer_never_flushed_is_explained() {
    assert_told(
        "a.c",
        &c_program(
            "",
            "static char kept[9999]; sprintf(kept, \"%d\\n\", number); continue",
        ),
        &["prints nothing"],
    );
    if has_tool(&["c++"]) {
        let program = "#include <iostream>\nint main() { std::ios::sync_with_stdio(false); std::cin.tie(0);\n\
            for (int n; std::cin >> n && n;) std::cout << n << '\\n'; }";
        assert_told("a.cpp", program, &["turn 1", "flush"]);
    }
}

#[test]
fn reading_ahead_with_scanf_is_explained() {
    assert_told(
        "a.c",
        &c_program("", ECHO).replace("scanf(\"%d\"", "scanf(\"%d\\n\""),
        &["scanf(\"%d\\n\")"],
    );
}

#[test]
fn a_slow_program_is_told_the_limit() {
    assert_told(
        "a.c",
        &c_program("", &format!("while (turn == 500); {ECHO}")),
        &["turn 500", "too slow", "0.5"],
    );
}

#[test]
fn a_slow_start_is_not_taken_for_a_missing_flush() {
    let desk = Desk::new();
    desk.enter_c(
        "slow",
        "static int turns",
        &format!("if (number == 2 && turn == 3 && !turns++) sleep(3); {ECHO}"),
    );
    desk.enter_c("lazy", "", &format!("{ECHO}; continue"));
    assert!(
        !desk
            .run("contest check club/entries/slow")
            .success()
            .contains("does not flush")
    );
    assert_contains(
        &desk.run("contest check club/entries/lazy").success(),
        &["does not flush"],
    );
}

#[test]
fn each_kind_of_crash_gets_its_own_advice() {
    assert_told(
        "a.c",
        &c_program("", &format!("if (number == 1000) raise(SIGFPE); {ECHO}")),
        &["divided by zero"],
    );
    assert_told(
        "a.c",
        &c_program("", &format!("if (number == 1000) raise(SIGSEGV); {ECHO}")),
        &["array bounds"],
    );
}

#[test]
fn a_crash_on_1000_is_found_though_the_entrys_own_sequences_lack_it() {
    let turn = format!("if (number == 1000) {{ fputs(\"overrun\", stderr); abort(); }} {ECHO}");
    assert_told("a.c", &c_program("", &turn), &["crashed", "overrun"]);
}
