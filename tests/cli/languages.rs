//! Each row of the language table, with a program that never flushes.

use adivina_runner::Language;

use crate::club::has_tool;
use crate::support::Desk;

fn plays(extension: &str, tools: &[&str]) {
    if !has_tool(tools) {
        return;
    }
    let file = format!("my oracle.{extension}");
    let desk = Desk::new();
    // As Notepad saves it.
    desk.write(
        &format!("entry/{file}"),
        format!("\u{feff}{}", Language::of_file(&file).unwrap().sample().replace('\n', "\r\n")),
    );
    desk.write("steady.txt", "8\n".repeat(1000));
    assert_eq!(desk.json("oracle eval steady.txt --entry entry")["corpora"][0]["hit_rate"], 1.0);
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
