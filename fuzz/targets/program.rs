//! Any Java source, and any commands of an entry.toml, give a plan.
#![no_main]

use adivina_runner::{Files, Recipe, Source};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let files = Files::single("Main.java", text);
    let by_table = Recipe::Language {
        source: "Main.java".into(),
    };
    assert_eq!(
        Source {
            files: files.clone(),
            recipe: by_table
        }
        .tools()
        .len(),
        2
    );
    let by_commands = Recipe::Commands {
        build: None,
        run: text.into(),
    };
    assert!(
        Source {
            files,
            recipe: by_commands
        }
        .tools()
        .iter()
        .all(|tool| !tool.contains('/'))
    );
});
