//! Neither the organiser's shell nor the machine's load decides a score.

use std::process::Command;

use rustix::thread::{CpuSet, sched_getaffinity};

use crate::club::{ECHO, assert_plays, c_program, eventually, plays_of};
use crate::support::{Background, Desk, Ran};

#[test]
fn the_stack_may_take_all_the_memory_and_leaves_room_for_threads() {
    let desk = Desk::new();
    let use_40_mb = "volatile char table[40 << 20]; for (int at = sizeof table - 1; at >= 0; at -= 4096) table[at] = 1";
    desk.enter_c("arrays", use_40_mb, ECHO);
    let start_threads = "pthread_t thread; for (int count = 0; count < 20; count++) \
        if (pthread_create(&thread, NULL, (void *(*)(void *))pause, NULL)) return 1";
    desk.enter_c("threads", start_threads, ECHO);
    let results = desk
        .run_after("ulimit -S -s 1024", "contest run club --json")
        .json();
    for name in ["arrays", "threads"] {
        assert_plays(&results, name, 999, "ok");
    }
    desk.write("club/contest.toml", "[limits]\nmemory_mb = 64");
    let endless = format!(
        "int down(volatile char *above) {{ volatile char here[999]; *here = *above; return down(here) + *here; }}\n{}",
        c_program("return down(\"\")", "")
    );
    desk.enter("arrays", "oracle.c", endless);
    assert_plays(&desk.json("contest run club"), "arrays", 0, "memory");
}

#[test]
fn no_limit_signal_or_mask_of_the_shell_reaches_a_program() {
    let desk = Desk::new();
    desk.enter_echoes(&["plain"]);
    let setup = "struct rlimit space; getrlimit(RLIMIT_AS, &space); \
        if (space.rlim_cur != RLIM_INFINITY || signal(SIGALRM, SIG_DFL) != SIG_DFL || umask(0) != 022) return 1";
    desk.enter_c("picky", setup, ECHO);
    let results = desk
        .run_after(
            "ulimit -S -v 8000000; umask 077; trap '' ALRM",
            "contest run club --json",
        )
        .json();
    assert_plays(&results, "picky", 999, "ok");
}

#[test]
fn what_is_played_under_a_limit_that_cannot_be_raised_is_not_reused_without_it() {
    let desk = Desk::new();
    desk.enter_echoes(&["ana", "bea"]);
    let may_raise = Ran::of(bash("ulimit -s 1024; ulimit -s unlimited"), "").code == 0;
    let cramped = desk.run_after("ulimit -s 1024", "contest run club");
    assert_eq!(
        cramped.fails(0, &[]).stderr.contains("`ulimit -s 1024`"),
        !may_raise
    );
    assert_eq!(
        desk.json("contest run club")["played"],
        if may_raise { 0 } else { 20 }
    );
}

fn bash(script: &str) -> Command {
    let mut command = Command::new("bash");
    command.args(["-c", script]);
    command
}

#[test]
fn a_program_whose_wait_cannot_be_seen_still_gets_its_terminal() {
    let desk = Desk::new();
    desk.write("club/contest.toml", "[limits]\nwall_seconds = 2");
    desk.enter("me", "entry.toml", "build = 'cc main.c'\nrun = './a.out'");
    let polls = "#include <poll.h>\n#include <stdio.h>\nint main(void) { struct pollfd input = {0, POLLIN};\n\
        for (int number;;) if (poll(&input, 1, 500)) { if (scanf(\"%d\", &number) < 1 || !number) break; printf(\"%d\\n\", number); } }";
    desk.write("club/entries/me/main.c", polls);
    desk.run("contest check club/entries/me").success();
}

/// Plays `club` on one core, beside five processes that want all of it.
fn run_under_load(desk: &Desk) -> Ran {
    let allowed = sched_getaffinity(None).unwrap();
    let core = (0..CpuSet::MAX_CPU)
        .find(|&core| allowed.is_set(core))
        .unwrap()
        .to_string();
    let _load = [(); 5].map(|()| {
        Background::start(
            desk,
            "load",
            Command::new("taskset").args([
                "-c",
                &core,
                "setsid",
                "sh",
                "-c",
                "while :; do :; done",
            ]),
        )
    });
    desk.run_after(
        &format!("taskset -cp {core} $$ >/dev/null"),
        "contest run club --jobs 1 --json",
    )
}

/// A contest with one short round left to play, in which `bea` needs 0.2 s of the processor and has
/// 0.5 s by the clock.
fn club_with_a_thinker(recipe: Option<&str>) -> Desk {
    let desk = Desk::new();
    desk.enter_echoes(&["ana"]);
    desk.enter_c(
        "bea",
        "",
        &format!("if (number == 777) while (clock() < 200000); {ECHO}"),
    );
    recipe.inspect(|recipe| desk.write("club/entries/bea/entry.toml", recipe));
    desk.write("club/contest.toml", "[limits]\nwall_seconds = 0.5");
    // Other tests are load too.
    eventually("the other rounds are played", || {
        desk.run("contest run club").code == 0
    });
    desk.write("club/extra/hard.txt", "777 777");
    desk
}

#[test]
fn under_load_a_program_gets_its_points_or_nothing_is_judged() {
    let ran = run_under_load(&club_with_a_thinker(None));
    if ran.code == 0 {
        assert_eq!(plays_of(&ran.json(), "bea")[10]["points"], 1);
    } else {
        ran.fails(3, &["too busy to judge"]);
    }
}

#[test]
fn a_play_that_load_cut_short_is_never_stored() {
    let desk = club_with_a_thinker(Some("build = 'cc oracle.c'\nrun = './a.out'"));
    let before = desk.read("club/results/results.json");
    run_under_load(&desk).fails(3, &["too busy to judge"]);
    assert_eq!(desk.read("club/results/results.json"), before);
    eventually("the machine is quiet", || {
        desk.run("contest run club").code == 0
    });
    assert_eq!(
        plays_of(&desk.json("contest run club"), "bea")[10]["points"],
        1
    );
}
