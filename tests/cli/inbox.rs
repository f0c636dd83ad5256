//! `contest add`, `contest starter` and `contest check --trace`.

use std::io::Cursor;
use std::process::Command;

use zip::write::SimpleFileOptions;

use crate::club::{ECHO, c_program, has_tool, ten_lines};
use crate::support::{ADIVINA, Desk, assert_contains, zipped};

#[test]
fn a_zip_as_a_mac_makes_it_is_filed_and_its_receipt_can_be_checked() {
    let desk = Desk::new();
    desk.enter_echoes(&["bea"]);
    let sequences = (1..=10).map(|number| (format!("Ana\\seq {number}.csv"), "5;".repeat(1000)));
    let others = [
        ("Ana/src/main.c", c_program("", ECHO)),
        ("Ana/README.txt", "1 2 3".into()),
        ("__MACOSX/Ana/._main.c", "?".into()),
        ("Ana/photo.jpg", "?".into()),
    ];
    desk.write(
        "ana.zip",
        zipped(sequences.chain(others.map(|(name, text)| (name.into(), text)))),
    );
    let reply = desk.run("contest add club ana ana.zip").success();
    let checked = desk.json("contest check club/entries/ana");
    assert_contains(
        &reply,
        &[
            "Hello ana",
            "accepted",
            "photo.jpg",
            checked["receipt"].as_str().unwrap(),
        ],
    );
    assert_eq!(desk.json("contest run club")["played"], 20);
}

#[test]
fn a_zip_as_windows_makes_it_keeps_its_names_and_loses_its_clutter() {
    let desk = Desk::new();
    desk.enter_echoes(&["bea"]);
    let program = c_program("if (access(\"NÚMEROS.dat\", R_OK)) return 1", ECHO);
    let members = [
        ("L?EME.txt", "hola".into()),
        ("N?MEROS.dat", "data".into()),
        ("o.c", program),
        ("o.c:Zone.Identifier", "[ZoneTransfer]".into()),
        ("sequences.txt", ten_lines(5)),
        (
            "sequences.txt\u{f03a}Zone.Identifier",
            "[ZoneTransfer]".into(),
        ),
    ];
    let mut archive = zipped(members.map(|(name, text)| (name.to_owned(), text)));
    // The zip writer takes only UTF-8, so code page 850 is patched in.
    for (placeholder, letter) in [(b"L?EME", 0x90), (b"N?MER", 0xe9)] {
        while let Some(start) = archive.windows(5).position(|bytes| bytes == placeholder) {
            archive[start + 1] = letter;
        }
    }
    desk.write("ana.zip", archive);
    assert!(
        !desk
            .run("contest add club ana ana.zip")
            .success()
            .contains("not used")
    );
    assert_eq!(
        std::fs::read_dir(desk.path("club/entries/ana"))
            .unwrap()
            .count(),
        3
    );
}

#[test]
fn a_new_half_replaces_the_old_which_is_kept_but_a_bad_entry_replaces_nothing() {
    let desk = Desk::new();
    desk.enter_echoes(&["ana"]);
    desk.write("club/contest.toml", "[limits]\ncpu_seconds = 0.2");
    desk.write("mine.txt", ten_lines(77));
    let first = desk.json("contest add club ana mine.txt");
    assert_contains(
        &desk.read("club/submissions/ana/01/sequences.txt"),
        &["1 1 1"],
    );

    desk.write("slow.c", c_program("for (;;)", ""));
    let refused = desk
        .run("contest add club ana slow.c")
        .fails(1, &["nothing was changed"]);
    assert_contains(
        &refused.stdout,
        &["could not be accepted", "0.2 processor seconds"],
    );
    desk.write("short.txt", ten_lines(9).replacen("9 ", "", 1));
    assert_contains(
        &desk
            .run("contest add club ana short.txt")
            .fails(1, &[])
            .stdout,
        &["error: short.txt: sequence 1 has 999"],
    );
    assert_eq!(
        desk.json("contest check club/entries/ana")["receipt"],
        first["receipt"]
    );

    desk.write("new.formula", "a(n-1)");
    assert_ne!(
        desk.json("contest add club ana new.formula")["receipt"],
        first["receipt"]
    );
    assert_eq!(desk.read("club/entries/ana/sequences.txt"), ten_lines(77));
    assert!(
        desk.path("club/submissions/ana/02/oracle.c").exists()
            && !desk.path("club/entries/ana/oracle.c").exists()
    );
}

#[test]
fn an_archive_stays_in_its_folder_and_within_its_limits() {
    let desk = Desk::new();
    desk.enter_echoes(&["bea"]);
    let one = |name: &str| zipped([(name.to_owned(), "x")]);
    let mut linking = zip::ZipWriter::new(Cursor::new(Vec::new()));
    linking
        .add_symlink(
            "sequences.txt",
            "../bea/sequences.txt",
            SimpleFileOptions::default(),
        )
        .unwrap();
    let cases = [
        (one("../../../escaped.c"), "not a plain path"),
        (one("a\\..\\..\\escaped.c"), "not a plain path"),
        (
            one(&desk.path("escaped.c").display().to_string()),
            "not a plain path",
        ),
        (linking.finish().unwrap().into_inner(), "is a link"),
        (zipped([("a", "x"), ("a/b.c", "x")]), "two files"),
        (zipped([("zeros", vec![0; 33 << 20])]), "32 MB"),
        (
            zipped((0..2001).map(|number| (number.to_string(), ""))),
            "2000 files",
        ),
        (b"PK but no more".to_vec(), "cannot be unpacked"),
    ];
    for (archive, phrase) in cases {
        desk.write("ana.zip", archive);
        desk.run("contest add club ana ana.zip")
            .fails(2, &["ana.zip", phrase]);
    }
    for (name, phrase) in [
        ("../ana", "cannot be a name"),
        ("Bea", "bea exists already"),
    ] {
        desk.run(&format!("contest add club {name} club/entries/bea"))
            .fails(2, &[phrase]);
    }
    assert!(!desk.path("escaped.c").exists() && !desk.path("club/entries/ana").exists());
}

#[test]
fn a_starter_has_its_own_sequences_and_overwrites_nothing() {
    let desk = Desk::new();
    desk.run("contest starter formula one").success();
    desk.run("contest starter C two").success();
    assert_ne!(
        desk.json("contest check one")["receipt"],
        desk.json("contest check two")["receipt"]
    );
    assert!(
        (1..=10)
            .map(|number| format!("sequences/{number:02}.txt"))
            .any(|file| desk.read(&format!("one/{file}")) != desk.read(&format!("two/{file}")))
    );
    desk.run("contest starter c one")
        .fails(2, &["exists already"]);
    desk.run("contest starter cobol three")
        .fails(2, &["Pascal"]);
}

#[test]
fn a_trace_shows_the_round_that_went_wrong_up_to_the_turn_that_did() {
    let desk = Desk::new();
    desk.enter_c(
        "ana",
        "",
        "if (turn == 3) return 0; puts(turn == 1 ? \"1\" : \"hm\")",
    );
    let shown = desk
        .run("contest check club/entries/ana --trace")
        .fails(1, &[])
        .stdout;
    let rows: Vec<String> = shown
        .lines()
        .skip(2)
        .take(3)
        .map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    assert_eq!(
        rows,
        ["1 1 1 1 hit 1", "2 1 hm 1 miss 1", "3 1 (none) 1 miss 1"]
    );
}

#[test]
fn a_real_contest_warns_of_starter_entries_until_they_are_gone() {
    let desk = Desk::new();
    desk.write("club/contest.toml", "[limits]\ncpu_seconds = 7");
    desk.run("contest init club").success();
    assert_contains(&desk.read("club/RULES.md"), &["| 7 s | 30 s | 512 MB |"]);
    std::fs::remove_dir_all(desk.path("club/entries/polynomial")).unwrap();
    desk.enter_echoes(&["ana", "bea"]);
    desk.run("contest run club")
        .fails(0, &["starter entries", "follower;"]);
    std::fs::remove_dir_all(desk.path("club/entries/follower")).unwrap();
    assert!(!desk.run("contest run club").stderr.contains("starter"));
}

#[test]
fn a_check_notices_two_answers_a_turn_and_sequences_in_columns() {
    let desk = Desk::new();
    desk.enter_c("ana", "", "puts(\"5\\n6\")");
    assert_contains(
        &desk.run("contest check club/entries/ana").success(),
        &["out of step"],
    );
    desk.enter_echoes(&["ana"]);
    desk.write(
        "club/entries/ana/sequences.txt",
        "1,2,3,4,5,6,7,8,9,10\n".repeat(1000),
    );
    assert_contains(
        &desk
            .run("contest check club/entries/ana")
            .fails(0, &[])
            .stderr,
        &["each column is read as a sequence"],
    );
}

#[test]
fn an_entrant_survives_a_kill_at_any_step_of_filing_on_any_file_system() {
    if !has_tool(&["strace"]) {
        return;
    }
    // The last is a file system that cannot exchange two folders.
    for (killed_at, refused) in [
        ("rename", ""),
        ("renameat2", ""),
        ("rename", "-e inject=renameat2:error=EINVAL"),
    ] {
        let is_filed = |step: usize| {
            let desk = Desk::new();
            desk.enter_echoes(&["ana", "bea"]);
            desk.write("new.txt", ten_lines(77));
            let options = format!("-o log -e inject={killed_at}:signal=KILL:when={step} {refused}");
            let mut traced = Command::new("strace");
            traced
                .args(options.split_whitespace())
                .arg(ADIVINA)
                .args(["contest", "add", "club", "ana", "new.txt"]);
            let is_filed = traced
                .current_dir(desk.path(""))
                .output()
                .unwrap()
                .status
                .success();
            assert!(
                !refused.is_empty() || desk.path("club/entries/ana/oracle.c").exists(),
                "step {step}"
            );
            assert_eq!(
                desk.json("contest run club")["standings"][0]["name"],
                "ana",
                "step {step}"
            );
            let places = ["club/entries/ana", "club/submissions/ana/01"]
                .map(|place| desk.path(place).join("sequences.txt"));
            let kept = places.map(|place| std::fs::read_to_string(place).unwrap_or_default());
            assert!(
                kept.iter().any(|sequences| sequences.starts_with("1 1 1")),
                "step {step}"
            );
            is_filed
        };
        assert!((1..20).position(is_filed).is_some_and(|kills| kills > 0));
    }
}

#[test]
fn a_resent_half_that_is_not_recognised_never_leaves_the_old_one_playing_unsaid() {
    let desk = Desk::new();
    desk.enter_echoes(&["ana"]);
    desk.write("new.txt", ten_lines(77));
    desk.write("new.c", c_program("", ECHO));
    let cases = [
        ("new.txt", "oracle.cobol", "no program"),
        ("new.txt", "oracle.py.txt", "NameError"),
        ("new.txt", "oracle.exe", "no program"),
        (
            "new.c",
            "secuencias.xlsx",
            "cannot be read as a spreadsheet",
        ),
        ("new.c", "secuencias.pdf", "no sequences"),
    ];
    for (known, unknown, phrase) in cases {
        desk.write(unknown, "something");
        let refused = desk
            .run(&format!("contest add club ana {known} {unknown}"))
            .fails(1, &["nothing was changed"]);
        assert_contains(&refused.stdout, &[phrase, unknown]);
    }
    assert!(!desk.path("club/submissions").exists());
}

#[test]
fn a_new_contest_lets_no_entrant_send_a_built_in_oracle() {
    let desk = Desk::new();
    desk.run("contest init club").success();
    desk.run("contest check club/entries/ppm").success();
    desk.write("sequences.txt", ten_lines(5));
    for (name, recipe) in [
        ("ana", "builtin = 'champion'"),
        ("ppm", "builtin = 'ppm'"),
        ("eva", "run = 'adivina oracle play'"),
    ] {
        desk.write("entry.toml", recipe);
        let refused = desk
            .run(&format!("contest add club {name} entry.toml sequences.txt"))
            .fails(1, &[]);
        assert_contains(&refused.stdout, &["takes no built-in oracles"]);
    }
}

#[test]
fn an_entry_is_filed_while_a_run_goes_on() {
    let desk = Desk::new();
    desk.enter_echoes(&["ana", "bea"]);
    let (started, gate) = (desk.path("started"), desk.path("gate"));
    let wait = format!(
        "touch {}; until test -e {}; do sleep 0.1; done",
        started.display(),
        gate.display()
    );
    desk.write(
        "club/entries/bea/entry.toml",
        format!("build = '{wait}'\nrun = 'exec cat'"),
    );
    let _run = crate::support::Background::start(
        &desk,
        "run",
        &mut desk.command("contest run club --no-sandbox"),
    );
    crate::club::eventually("the run builds", || started.exists());

    let filed = desk.run("contest add club eva club/entries/ana");
    assert!(!filed.stderr.contains("waiting"), "{}", filed.stderr);
    filed.success();
    desk.write("gate", "");
    crate::club::eventually("the run ends", || {
        desk.path("club/.adivina/last-run.json").exists()
    });
    assert!(!desk.read("club/results/results.json").contains("eva"));
    desk.run("contest close club 2026")
        .fails(2, &["contest run"]);
}

#[test]
fn a_resent_program_with_the_name_of_clutter_does_not_leave_the_old_one_playing() {
    for name in ["README.py", ".oracle.py"] {
        let desk = Desk::new();
        desk.enter_echoes(&["ana"]);
        desk.write(&format!("sent/{name}"), "print(1)");
        desk.write("sent/sequences.txt", ("7 ".repeat(1000) + "\n").repeat(10));
        let reply = desk.run("contest add club ana sent").fails(1, &[]).stdout;
        assert_contains(&reply, &[name]);
    }
}
