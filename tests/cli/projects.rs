//! What runs when its author presses Run, runs here.

use crate::club::{ECHO, c_program, has_tool, ten_lines};
use crate::support::{Desk, assert_contains};

const NOTEBOOK: &str = r##"{"nbformat": 4, "metadata": {}, "cells": [
    {"cell_type": "markdown", "source": ["# P3"]},
    {"cell_type": "code", "source": ["!pip install nothing\n", "ls\n", "open?\n", "display(1)\n", "out = open('MIND.OUT', 'w')"]},
    {"cell_type": "code", "source": "out.write('5 0 C\\n')"}]}"##;

/// A tool, and the files of a project that answers a game of one winning guess, the main one first.
const PROJECTS: &[(&str, &[(&str, &str)])] = &[
    (
        "cc",
        &[
            (
                "src/main.c",
                "#include \"judge.h\"\nint main() { judge(); }",
            ),
            (
                "src/judge.c",
                "#include <stdio.h>\nvoid judge() { fputs(\"5 0 C\\n\", fopen(\"MIND.OUT\", \"w\")); }",
            ),
            ("include/judge.h", "void judge();"),
            (
                "cmake-build-debug/CMakeFiles/CMakeCCompilerId.c",
                "int main() {}",
            ),
            ("tests/test_judge.c", "int main() { judge(); return 1; }"),
        ],
    ),
    (
        "c++",
        &[
            (
                "P3/main.cpp",
                "#include \"Judge.hpp\"\nint main() { Judge().run(); }",
            ),
            ("P3/Judge.hpp", "struct Judge { void run(); };"),
            (
                "P3/Judge.cpp",
                "#include <fstream>\n#include \"Judge.hpp\"\nvoid Judge::run() { std::ofstream(\"MIND.OUT\") << \"5 0 C\\n\"; }",
            ),
            ("P3.sln", ""),
        ],
    ),
    (
        "javac",
        &[
            (
                "src/main/java/es/p3/App.java",
                "package es.p3;\nimport es.p3.game.Judge;\npublic class App { public static void main(String[] a) throws Exception { Judge.run(); } }",
            ),
            (
                "src/main/java/es/p3/game/Judge.java",
                "package es.p3.game;\nimport java.nio.file.*;\npublic class Judge { public static void run() throws Exception { Files.writeString(Path.of(\"MIND.OUT\"), \"5 0 C\\n\"); } }",
            ),
            (
                "src/test/java/es/p3/AppTest.java",
                "import org.junit.Test;\nclass AppTest {}",
            ),
            ("pom.xml", "<project/>"),
        ],
    ),
    (
        "python3",
        &[
            ("run.py", "from game.judge import judge\njudge()"),
            (
                "game/judge.py",
                "def judge():\n    open('MIND.OUT', 'w').write('5 0 C\\n')",
            ),
            ("game/__init__.py", ""),
            ("venv/pyvenv.cfg", ""),
            (
                "venv/Lib/site-packages/pip/__main__.py",
                "print('MIND.DAT MIND.OUT')",
            ),
        ],
    ),
    ("python3", &[("Practica.ipynb", NOTEBOOK)]),
    (
        "python3",
        &[
            (
                ".venv/main.pyw",
                "open('MIND.OUT', 'w', encoding='ANSI').write('5 0 C\\n')",
            ),
            (".venv/pyvenv.cfg", ""),
        ],
    ),
    (
        "cc",
        &[(
            "m.c",
            "#include <stdio.h>\n#include <string.h>\nint index;\nint getline() { return 0; }\nint main() { char s[] = \"5 0 c\\n\"; fputs(strupr(s), fopen(\"MIND.OUT\", \"w\")); }",
        )],
    ),
    (
        "python3",
        &[
            ("mind (1).py", "open('MIND.OUT', 'w').write('5 0 C\\n')"),
            ("mind.py", "open('MIND.OUT', 'w')"),
        ],
    ),
    (
        "node",
        &[
            ("index.js", "require('./lib/judge').run();"),
            (
                "lib/judge.js",
                "exports.run = () => require('fs').writeFileSync('MIND.OUT', '5 0 C\\n');",
            ),
        ],
    ),
    (
        "rustc",
        &[
            ("src/main.rs", "mod judge;\nfn main() { judge::run() }"),
            (
                "src/judge.rs",
                "pub fn run() { std::fs::write(\"MIND.OUT\", \"5 0 C\\n\").unwrap() }",
            ),
            ("Cargo.toml", "[package]"),
        ],
    ),
    (
        "mcs",
        &[
            (
                "Program.cs",
                "class Program { static void Main() { Judge.Run(); } }",
            ),
            (
                "Judge.cs",
                "class Judge { public static void Run() { System.IO.File.WriteAllText(\"MIND.OUT\", \"5 0 C\\n\"); } }",
            ),
            ("obj/Debug/AssemblyInfo.cs", "broken"),
        ],
    ),
    (
        "gfortran",
        &[
            ("p.f90", "program p\nuse judge\ncall run()\nend program"),
            (
                "z.f90",
                "module judge\ncontains\nsubroutine run()\nopen(9, file='MIND.OUT')\nwrite(9, '(a)') '5 0 C'\nend subroutine\nend module",
            ),
        ],
    ),
];

#[test]
fn a_project_is_found_by_its_entry_point() {
    let desk = Desk::new();
    desk.write("tests/1.dat", "1 2 3 4 5\n1 2 3 4 5\n");
    let projects: Vec<_> = PROJECTS
        .iter()
        .filter(|(tool, _)| has_tool(&[tool]))
        .collect();
    for (number, (_, files)) in projects.iter().enumerate() {
        files
            .iter()
            .for_each(|(path, text)| desk.write(&format!("class/{number:02}/{path}"), text));
    }
    let marks = desk.json("mind grade class --tests tests --time 20");
    assert_eq!(
        marks["submissions"].as_array().unwrap().len(),
        projects.len()
    );
    for (row, (_, files)) in marks["submissions"]
        .as_array()
        .unwrap()
        .iter()
        .zip(projects)
    {
        assert!(row["passed"] == 1 && row["files"][0] == files[0].0, "{row}");
    }
}

#[test]
fn an_oracle_is_told_from_its_generator_and_keeps_its_table() {
    let desk = Desk::new();
    desk.write(
        "sent/generate.c",
        "#include <stdio.h>\nint main() { puts(\"7\"); }",
    );
    desk.write(
        "sent/src/mine.c",
        c_program("if (!fopen(\"primes.txt\", \"r\")) return 1", ECHO),
    );
    desk.write("sent/src/primes.txt", "2 3 5 7 ".repeat(100));
    desk.write("sent/out.txt", ten_lines(7));
    assert_contains(
        &desk.run("contest check sent").success(),
        &["src/mine.c", "src/primes.txt"],
    );

    desk.write("sent/src/other.c", c_program("puts(\"\")", ECHO));
    assert_contains(
        &desk.run("contest check sent").fails(1, &[]).stdout,
        &["mine.c", "other.c"],
    );
}
