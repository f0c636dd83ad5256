//! Each row of the language table: with a program that never flushes, with its starter, and from
//! file to file.

use adivina_runner::Language;

use crate::club::has_tool;
use crate::support::Desk;

/// Programs that write the one line of a game won at once.
const WRITERS: [(&str, &str); 14] = [
    (
        "c",
        "#include <stdio.h>\nint main(void) { fputs(\"5 0 C\", fopen(\"MIND.OUT\", \"w\")); }",
    ),
    (
        "cpp",
        "#include <fstream>\nint main() { std::ofstream(\"MIND.OUT\") << \"5 0 C\"; }",
    ),
    (
        "rs",
        r#"fn main() { std::fs::write("MIND.OUT", "5 0 C").unwrap() }"#,
    ),
    (
        "go",
        r#"package main; import "os"; func main() { os.WriteFile("MIND.OUT", []byte("5 0 C"), 0644) }"#,
    ),
    ("py", r#"print("5 0 C", file=open("MIND.OUT", "w"))"#),
    (
        "java",
        r#"public class Mind { public static void main(String[] a) throws Exception { new java.io.PrintStream("MIND.OUT").println("5 0 C"); } }"#,
    ),
    ("js", r#"require("fs").writeFileSync("MIND.OUT", "5 0 C")"#),
    ("rb", r#"File.write("MIND.OUT", "5 0 C")"#),
    (
        "pl",
        r#"open(my $out, ">", "MIND.OUT"); print $out "5 0 C";"#,
    ),
    ("lua", r#"io.output("MIND.OUT"):write("5 0 C")"#),
    (
        "pas",
        "var F: Text; begin Assign(F, 'MIND.OUT'); Rewrite(F); WriteLn(F, '5 0 C'); Close(F); ReadLn end.",
    ),
    ("hs", r#"main = writeFile "MIND.OUT" "5 0 C""#),
    ("jl", r#"write("MIND.OUT", "5 0 C")"#),
    ("sh", "echo 5 0 C > MIND.OUT"),
];

fn plays(extension: &str, tools: &[&str]) {
    if !has_tool(tools) {
        return;
    }
    let file = format!("my oracle.{extension}");
    let desk = Desk::new();
    // As Notepad saves it.
    desk.write(
        &format!("entry/{file}"),
        format!(
            "\u{feff}{}",
            Language::of_file(&file)
                .unwrap()
                .sample()
                .replace('\n', "\r\n")
        ),
    );
    desk.write("steady.txt", "8\n".repeat(1000));
    assert_eq!(
        desk.json("oracle eval steady.txt --entry entry")["corpora"][0]["hit_rate"],
        1.0
    );

    desk.run(&format!("contest starter {extension} starter"))
        .success();
    desk.write(
        "rising.txt",
        (0..200)
            .map(|n| format!("{}\n", (37 * n + 36) % 1000 + 1))
            .collect::<String>(),
    );
    assert_eq!(
        desk.json("oracle eval rising.txt --entry starter")["corpora"][0]["hit_rate"],
        1.0
    );

    let (_, writer) = WRITERS
        .iter()
        .find(|(known, _)| *known == extension)
        .unwrap();
    desk.write(&format!("class/ana.{extension}"), writer);
    desk.write("tests/01.dat", "1 2 3 4 5\n1 2 3 4 5\n");
    let marks = desk.json("mind grade class --tests tests --time 20");
    assert_eq!(marks["submissions"][0]["passed"], 1, "{marks}");
}

macro_rules! languages {
    ($($name:ident: $extension:literal, $tools:expr;)*) => {
        $(#[test] fn $name() { plays($extension, &$tools); })*

        #[test]
        fn every_row_is_tested() {
            let rows: Vec<&str> = Language::all().iter().map(|language| language.extensions[0].as_str()).collect();
            assert_eq!(rows, [$($extension),*]);
        }
    };
}

languages! {
    c: "c", ["cc"];
    cpp: "cpp", ["c++"];
    rust: "rs", ["rustc"];
    go: "go", ["go"];
    python: "py", ["python3"];
    java: "java", ["javac"];
    javascript: "js", ["node"];
    ruby: "rb", ["ruby"];
    perl: "pl", ["perl"];
    lua: "lua", ["lua", "lua5.4"];
    pascal: "pas", ["fpc"];
    haskell: "hs", ["ghc"];
    julia: "jl", ["julia"];
    shell: "sh", ["bash"];
}

#[test]
fn a_python_file_that_declares_its_encoding_runs_as_it_does_by_hand() {
    if !has_tool(&["python3"]) {
        return;
    }
    let desk = Desk::new();
    desk.write(
        "entry/o.py",
        b"# coding: cp1252\r\nwhile int(input()):\r\n    print(len('a\xf1o'))\r\n",
    );
    desk.write("threes.txt", "3 3 3");
    assert_eq!(
        desk.json("oracle eval threes.txt --entry entry")["corpora"][0]["hit_rate"],
        1.0
    );
}
