//! What works by hand works in the sandbox: build tools, other languages, and version managers.

use std::os::unix::fs::PermissionsExt;

use adivina_runner::Language;

use crate::club::{ECHO, c_program, has_tool};
use crate::support::Desk;

/// Plays an entry that repeats each number, after `setup` has run in the organiser's shell.
#[track_caller]
fn assert_echoes(desk: &Desk, setup: &str, files: &[(&str, &str)]) {
    for (name, text) in files {
        desk.write(&format!("entry/{name}"), text);
    }
    desk.write("steady.txt", "8\n".repeat(50));
    let ran = desk.run_after(setup, "oracle eval steady.txt --entry entry --json");
    let stderr = ran.stderr.clone();
    assert_eq!(ran.json()["corpora"][0]["hit_rate"], 1.0, "{stderr}");
}

fn sample(file: &str) -> &'static str {
    Language::of_file(file).unwrap().sample().1
}

fn write_script(desk: &Desk, name: &str, text: &str) {
    desk.write(name, format!("#!/bin/sh\n{text}\n"));
    std::fs::set_permissions(desk.path(name), PermissionsExt::from_mode(0o755)).unwrap();
}

#[test]
fn make() {
    if has_tool(&["make"]) {
        let recipe = ("entry.toml", "build = 'make -j2'\nrun = './oracle'");
        let makefile = (
            "Makefile",
            "oracle: main.c\n\tcc main.c -o made\n\tinstall made oracle\n",
        );
        assert_echoes(
            &Desk::new(),
            ":",
            &[recipe, makefile, ("main.c", &c_program("", ECHO))],
        );
    }
}

#[test]
fn make_builds_anew_what_was_sent_already_built() {
    if has_tool(&["make"]) {
        let recipe = ("entry.toml", "build = 'make'\nrun = './oracle'");
        let makefile = (
            "Makefile",
            "oracle: main.c\n\tcc main.c -o made\n\tcp -p made oracle\n",
        );
        let stale = ("oracle", "\x7fELF\0");
        assert_echoes(
            &Desk::new(),
            ":",
            &[recipe, makefile, stale, ("main.c", &c_program("", ECHO))],
        );
    }
}

#[test]
fn cargo() {
    let recipe = (
        "entry.toml",
        "build = 'cargo build --offline'\nrun = 'target/debug/oracle'",
    );
    let manifest = ("Cargo.toml", "[package]\nname = 'oracle'\nedition = '2021'");
    assert_echoes(
        &Desk::new(),
        ":",
        &[recipe, manifest, ("src/main.rs", sample("a.rs"))],
    );
}

#[test]
fn every_go_build_starts_from_a_warm_cache_that_no_other_can_taint() {
    if has_tool(&["go"]) {
        let desk = Desk::new();
        let build = "ls $GOCACHE/*/*-d && test ! -e $GOCACHE/taint && touch $GOCACHE/taint && go build o.go";
        for name in ["ana", "bea"] {
            desk.enter(
                name,
                "entry.toml",
                format!("build = '{build} # {name}'\nrun = 'exec cat'"),
            );
            desk.write(&format!("club/entries/{name}/o.go"), sample("a.go"));
        }
        assert_eq!(desk.json("contest run club --jobs 1")["played"], 20);
    }
}

#[test]
fn mono() {
    if has_tool(&["mcs"]) {
        let program = "class P { static void Main() { for (string n; (n = System.Console.ReadLine()) != \"0\";) \
            { System.GC.Collect(); System.Console.WriteLine(n); } } }";
        let recipe = (
            "entry.toml",
            "build = 'mcs -out:o.exe P.cs'\nrun = 'mono o.exe'",
        );
        assert_echoes(&Desk::new(), ":", &[recipe, ("P.cs", program)]);
    }
}

#[test]
fn r() {
    if has_tool(&["Rscript"]) {
        let program =
            "input <- file('stdin', 'r')\nwhile ((n <- readLines(input, 1)) != '0') cat(n, '\\n')";
        assert_echoes(
            &Desk::new(),
            ":",
            &[("entry.toml", "run = 'Rscript o.R'"), ("o.R", program)],
        );
    }
}

#[test]
fn sbcl() {
    if has_tool(&["sbcl"]) {
        let program =
            "(loop for n = (read) until (= n 0) do (format t \"~a~%\" n) (finish-output))";
        assert_echoes(
            &Desk::new(),
            ":",
            &[
                ("entry.toml", "run = 'sbcl --script o.lisp'"),
                ("o.lisp", program),
            ],
        );
    }
}

#[test]
fn a_managers_shim_is_followed_to_its_program() {
    let desk = Desk::new();
    let real = desk.path("home/.catenv/versions/1/bin/kitten");
    write_script(&desk, "home/.catenv/versions/1/bin/kitten", "exec cat");
    write_script(
        &desk,
        "home/.catenv/bin/catenv",
        &format!("[ \"$*\" = 'which kitten' ] && echo {real:?}"),
    );
    write_script(
        &desk,
        "home/.catenv/shims/kitten",
        &format!("exec {real:?}"),
    );
    assert_echoes(
        &desk,
        "PATH=$PWD/home/.catenv/shims:$PATH",
        &[("entry.toml", "run = 'kitten'")],
    );
}

#[test]
fn a_wrapper_that_needs_the_home_folder_is_asked_for_its_program() {
    let cases = [
        (
            &["java", "javac"][..],
            vec![("Echo.java", sample("a.java"))],
        ),
        (
            &["java", "javac"],
            vec![
                ("entry.toml", "build = 'javac Echo.java'\nrun = 'java Echo'"),
                ("Echo.java", sample("a.java")),
            ],
        ),
        (
            &["python"],
            vec![
                ("entry.toml", "run = 'python o.py'"),
                ("o.py", sample("a.py")),
            ],
        ),
    ];
    for (tools, files) in cases
        .into_iter()
        .filter(|_| has_tool(&["javac"]) && has_tool(&["python3"]))
    {
        let desk = Desk::new();
        desk.write("home/path", std::env::var("PATH").unwrap());
        for tool in tools {
            let (path, real) = (desk.path("home/path"), tool.replace("python", "python3"));
            write_script(
                &desk,
                &format!("wrappers/{tool}"),
                &format!("PATH=$(cat {path:?}) || exit; exec {real} \"$@\""),
            );
        }
        assert_echoes(&desk, "PATH=$PWD/wrappers:$PATH", &files);
    }
}
