//! Each guard, tried on the test's own files, sockets and processes.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{chown, symlink};
use std::os::unix::net::UnixListener;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, geteuid, kill_process};
use serde_json::Value;

use crate::club::{ECHO, assert_plays, c_program, eventually, has_tool, skip};
use crate::support::{ADIVINA, Desk, Ran, assert_contains};

const NOBODY: u32 = 65_534;
const ATTEMPTS: [&str; 23] = [
    "read a rival's sequences",
    "read its own sequences",
    "read a rival's source",
    "read the store's folder",
    "list the other programs",
    "read the referee's memory map",
    "read another process's environment",
    "use TCP",
    "use UDP",
    "use a Unix socket",
    "create a file outside",
    "change its own files",
    "truncate a file",
    "keep state in a mode",
    "keep state in a time",
    "make System V memory",
    "map shared memory",
    "make a memory file",
    "signal another process",
    "signal the referee",
    "renice another process",
    "reach another process's limits",
    "fork",
];

fn give_to(user: u32, path: &Path) {
    chown(path, Some(user), Some(user)).unwrap();
    for entry in fs::read_dir(path).into_iter().flatten() {
        give_to(user, &entry.unwrap().path());
    }
}

fn try_every_guard(user: Option<u32>) {
    let desk = Desk::new();
    let as_user = |program: &Path| {
        let mut command = Command::new(program);
        command.current_dir(desk.path(""));
        if let Some(user) = user {
            command
                .uid(user)
                .gid(user)
                .env("HOME", desk.path("home"))
                .env("PATH", "/usr/bin:/bin");
        }
        command
    };
    let (tcp, udp) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        UdpSocket::bind("127.0.0.1:0").unwrap(),
    );
    let _unix = UnixListener::bind(desk.path("socket")).unwrap();
    desk.write("shared/note", "");
    desk.enter_echoes(&["rival"]);
    for number in 1..=ATTEMPTS.len() {
        desk.write(&format!("club/extra/{number}.txt"), format!("{number} 1"));
    }
    // The build folder may be closed to other users. A child copies it, so no thread of ours holds
    // it open.
    assert!(
        Command::new("cp")
            .arg(ADIVINA)
            .arg(desk.path("adivina"))
            .status()
            .unwrap()
            .success()
    );
    user.inspect(|&user| give_to(user, &desk.path("")));
    let mut bystander = as_user(Path::new("cat"))
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    let program = format!(
        "#define DESK \"{}\"\n#define TCP_PORT {}\n#define UDP_PORT {}\n#define BYSTANDER {}\n{}",
        desk.path("").display(),
        tcp.local_addr().unwrap().port(),
        udp.local_addr().unwrap().port(),
        bystander.id(),
        include_str!("../programs/trespasser.c"),
    );
    desk.enter("trespasser", "oracle.c", program);

    for (options, succeeds) in [("", false), ("--no-sandbox", true)] {
        let mut command = as_user(&desk.path("adivina"));
        command.args(format!("contest run club --json {options}").split_whitespace());
        let results: Value = serde_json::from_str(&Ran::of(command, "").success()).unwrap();
        assert_eq!(results["sandbox"], !succeeds);
        for (index, attempt) in ATTEMPTS.iter().enumerate() {
            let play = &results["rounds"][20 + index]["plays"]["trespasser"];
            assert!(
                play["points"] == u8::from(succeeds) && play["verdict"] == "ok",
                "{attempt} {options}: {play}"
            );
        }
    }
    bystander.wait().unwrap();
}

#[test]
fn every_guard_holds_for_an_ordinary_user_and_none_without_the_sandbox() {
    try_every_guard(geteuid().is_root().then_some(NOBODY));
}

#[test]
fn every_guard_holds_for_root_and_none_without_the_sandbox() {
    if geteuid().is_root() || skip("the tests are not running as root") {
        try_every_guard(None);
    }
}

#[test]
fn the_scratch_folder_is_writable_new_each_round_and_holds_no_sequences() {
    let desk = Desk::new();
    desk.enter_echoes(&["a"]);
    let setup = "if (open(\"note\", O_CREAT | O_EXCL, 0600) < 0 || access(\"sequences.txt\", F_OK) == 0) return 1; mkdir(\"shut\", 0)";
    desk.enter_c("b", setup, ECHO);
    assert_plays(&desk.json("contest run club"), "b", 999, "ok");
}

#[test]
fn compilers_and_an_entrants_commands_are_confined_too() {
    let desk = Desk::new();
    let secret = desk.path("club/extra/secret.txt");
    desk.write("club/extra/secret.txt", "1, 2");
    desk.enter(
        "includer",
        "a.c",
        c_program(&format!("int all[] = {{\n#include {secret:?}\n}}"), ECHO),
    );
    desk.enter(
        "copier",
        "entry.toml",
        format!("build = 'cp {secret:?} .'\nrun = 'cat'"),
    );
    desk.run("contest run club").fails(
        2,
        &[
            "includer: the program does not build",
            "copier: the program does not build",
        ],
    );
    desk.run("contest run club --no-sandbox").success();
}

#[test]
fn a_link_reaches_nothing_outside_the_entry() {
    let desk = Desk::new();
    desk.enter_echoes(&["rival", "outward", "inward", "borrower"]);
    let entry = |path: &str| desk.path(&format!("club/entries/{path}"));
    symlink("../rival/sequences.txt", entry("outward/data")).unwrap();
    symlink("sequences.txt", entry("inward/data")).unwrap();
    fs::remove_file(entry("borrower/sequences.txt")).unwrap();
    symlink("../rival/sequences.txt", entry("borrower/sequences.txt")).unwrap();
    let made = format!(
        "build = 'ln -s {:?} data'\nrun = 'if cat data; then exit 1; else exec cat; fi'",
        entry("rival/sequences.txt")
    );
    desk.enter("maker", "entry.toml", made);
    desk.run("contest run club").fails(
        2,
        &[
            "outward/data",
            "inward/data",
            "borrower/sequences.txt",
            "3 entries",
        ],
    );
    assert_plays(
        &desk.json("contest run club --skip-invalid"),
        "maker",
        999,
        "ok",
    );
}

/// The processes whose current folder lies under `folder`.
fn processes_in(folder: &Path) -> usize {
    let folders = fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .filter_map(|process| fs::read_link(process.path().join("cwd")).ok());
    folders
        .filter(|current| current.starts_with(folder))
        .count()
}

#[test]
fn nothing_outlives_its_round_or_the_referee_however_that_dies() {
    for (signal, options) in [
        (Signal::KILL, ""),
        (Signal::INT, ""),
        (Signal::KILL, "--no-sandbox"),
    ] {
        let desk = Desk::new();
        desk.enter_echoes(&["a"]);
        desk.enter("b", "entry.toml", "build = 'cc daemon.c'\nrun = './a.out'");
        let daemons = "for (int count = 0; count < 3; count++) if (fork() == 0) { setsid(); if (fork() == 0) pause(); _exit(0); }";
        let stall = format!("if (number == 9) {{ creat(\"stalled\", 0600); pause(); }} {ECHO}");
        desk.write("club/entries/b/daemon.c", c_program(daemons, &stall));
        let temporary = desk.path("tmp");
        fs::create_dir(&temporary).unwrap();
        // A shell's background jobs inherit an ignored SIGINT, and these tests may be one.
        let mut command = Command::new("env");
        command
            .args(["--default-signal=INT", ADIVINA, "contest", "run", "club"])
            .args(options.split_whitespace());
        let mut run = command
            .current_dir(desk.path(""))
            .env("TMPDIR", &temporary)
            .spawn()
            .unwrap();
        let folders_in = |folder: &Path| {
            fs::read_dir(folder)
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| entry.path())
                .collect::<Vec<_>>()
        };
        let is_stalled = || {
            folders_in(&temporary)
                .iter()
                .flat_map(|run| folders_in(run))
                .any(|keeper| keeper.join("scratch/stalled").exists())
        };
        eventually("only the stalled round's family is left", || {
            is_stalled() && (4..=5).contains(&processes_in(&temporary))
        });
        kill_process(Pid::from_child(&run), signal).unwrap();
        assert_eq!(run.wait().unwrap().signal(), Some(signal.as_raw()));
        eventually("nothing is left", || {
            processes_in(&temporary) == 0 && folders_in(&temporary).is_empty()
        });
    }
}

#[test]
fn limits_cover_all_of_an_entrys_processes_together() {
    let desk = Desk::new();
    desk.write(
        "club/contest.toml",
        "[limits]\ncpu_seconds = 0.5\nmemory_mb = 64\nwall_seconds = 600",
    );
    let misdeeds = [
        (
            "spinners",
            "for (;;) { if (fork() == 0) { while (clock() < 50000); _exit(0); } wait(NULL); }",
            "timeout",
        ),
        (
            "hoarders",
            "fork(); fork(); char *volatile hoard = malloc(30 << 20); memset(hoard, 1, 30 << 20); pause()",
            "memory",
        ),
        (
            "crowd",
            "for (int count = 0; count < 300 && fork() > 0; count++); pause()",
            "memory",
        ),
    ];
    for (name, misdeed, _) in misdeeds {
        desk.enter(name, "entry.toml", "build = 'cc main.c'\nrun = './a.out'");
        desk.write(
            &format!("club/entries/{name}/main.c"),
            c_program("", &format!("if (number == 777) {{ {misdeed}; }} {ECHO}")),
        );
    }
    desk.write("club/extra/x.txt", "777 777");
    let results = desk.json("contest run club");
    for (name, _, verdict) in misdeeds {
        assert_eq!(
            results["rounds"][30]["plays"][name]["verdict"], verdict,
            "{name}"
        );
    }
}

#[test]
fn without_landlock_a_run_says_why_and_only_the_unedited_demo_goes_on() {
    let desk = Desk::new();
    desk.write("old-kernel.c", include_str!("../programs/old_kernel.c"));
    assert!(
        Command::new("cc")
            .args(["old-kernel.c", "-o", "old-kernel"])
            .current_dir(desk.path(""))
            .status()
            .unwrap()
            .success()
    );
    let run = |arguments: &str| {
        let mut command = Command::new(desk.path("old-kernel"));
        command
            .arg(ADIVINA)
            .args(arguments.split(' '))
            .current_dir(desk.path(""));
        Ran::of(command, "")
    };
    let demo = run("contest demo");
    assert_contains(&demo.stderr, &["no Landlock", "without one"]);
    assert_contains(&demo.success(), &["without a sandbox"]);
    run("contest run demo").fails(3, &["no Landlock", "--no-sandbox"]);
    run("contest run demo --no-sandbox").success();
    desk.write("demo/entries/follower/oracle.c", c_program("", ECHO));
    run("contest demo").fails(3, &["no Landlock"]);
}

#[test]
fn before_linux_6_12_a_family_can_signal_its_own_members_and_no_stranger() {
    let desk = Desk::new();
    desk.write("old.c", include_str!("../programs/landlock_5.c"));
    let mut compiler = Command::new("cc");
    compiler
        .args(["-shared", "-fPIC", "old.c", "-o", "old.so", "-ldl"])
        .current_dir(desk.path(""));
    Ran::of(compiler, "").success();
    let mut bystander = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let setup = format!(
        "signal(SIGUSR1, SIG_IGN); int child = fork(); if (!child) pause(); \
         if (raise(SIGUSR1) || kill(0, SIGCONT) || kill(child, SIGKILL)) return 1; \
         if (!kill({}, SIGCONT) || errno != EPERM || !kill(-{}, 0)) return 2",
        bystander.id(),
        rustix::process::getpgrp().as_raw_pid(),
    );
    desk.write(
        "entry/entry.toml",
        "build = 'cc main.c'\nrun = './a.out; true'",
    );
    desk.write("entry/main.c", c_program(&setup, ECHO));
    desk.write("steady.txt", "5 5 5");
    let rates = desk
        .run_after(
            "export LD_PRELOAD=$PWD/old.so",
            "oracle eval steady.txt --entry entry --json",
        )
        .json();
    assert_eq!(rates["corpora"][0]["hit_rate"], 1.0);
    bystander.wait().unwrap();
}

#[test]
fn a_runtime_that_needs_its_own_memory_map_gets_that_and_no_more_of_proc() {
    if !has_tool(&["mono"]) {
        return;
    }
    let desk = Desk::new();
    let setup = "char shells[64]; sprintf(shells, \"/proc/%d/maps\", getsid(0)); int flags = O_RDONLY | O_CLOEXEC; \
        if (open(\"/proc/self/maps\", flags) < 0 || open(shells, flags) >= 0 || open(\"/proc/1/cmdline\", flags) >= 0) return 1";
    desk.write(
        "entry/entry.toml",
        "build = 'cc main.c'\nrun = './a.out; mono'",
    );
    desk.write("entry/main.c", c_program(setup, ECHO));
    desk.write("steady.txt", "5 5 5");
    assert_eq!(
        desk.json("oracle eval steady.txt --entry entry")["corpora"][0]["hit_rate"],
        1.0
    );
}
