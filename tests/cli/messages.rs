//! Every sentence is in the Fluent files, and they hold no other.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use adivina_messages::{Lang, PhraseBook};
use proc_macro2::{TokenStream, TokenTree};

/// Calls whose texts are for programmers.
const EXEMPT_CALLS: [&str; 5] = [
    "expect",
    "expect_err",
    "assert",
    "unreachable",
    "debug_assert",
];
/// Libraries with a public API, whose errors display in English.
const PUBLIC_CRATES: [&str; 3] = ["mind", "names", "oracle"];
/// The start of each text that looks like prose, but is matched against another program's output or
/// given to one.
const NOT_FOR_PEOPLE: &[&str] = &[
    "Permissions Violation",
    "error code {})",
    "Picked up",
    "the launcher",
    "memory allocation of",
    "out of memory",
    "cannot allocate",
    "failed to allocate",
    "not enough memory",
    ". case cd",
    "bin conf etc",
    "if true <",
    " at line ",
    "recursion limit exceeded",
    "SIS User ID",
    "default-src",
    "sandbox allow",
    "number IN",
    "name = ?",
    "id, name",
    "SIS Login ID",
    "Points Possible",
];

/// The start of each family of keys that are put together at run time.
const LOOKED_UP: &[&str] = &[
    "model_", "about", "examples", "help_", "value_", "rule_", "script_", "js_",
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_under(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// The text of each source file without its tests, apart from those of the crates named.
fn sources(left_out: &[&str]) -> Vec<String> {
    let crates = fs::read_dir(root().join("crates"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let kept = crates.filter(|path| !left_out.iter().any(|name| path.ends_with(name)));
    kept.chain([root().into()])
        .flat_map(|package| files_under(&package.join("src")))
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .map(|path| {
            fs::read_to_string(path)
                .unwrap()
                .split("#[cfg(test)]")
                .next()
                .unwrap()
                .to_owned()
        })
        .collect()
}

/// The pages' templates, or their scripts.
fn page_files(extension: &str) -> Vec<String> {
    let folders = [
        "crates/contest/templates",
        "crates/web/templates",
        "crates/web/assets",
    ];
    let paths = folders
        .iter()
        .flat_map(|folder| files_under(&root().join(folder)));
    paths
        .filter(|path| path.extension().unwrap() == extension)
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

fn is_sql(text: &str) -> bool {
    let verbs = [
        "ALTER", "BEGIN", "CREATE", "DELETE", "INSERT", "PRAGMA", "REPLACE", "SELECT", "UPDATE",
    ];
    verbs.iter().any(|verb| text.trim_start().starts_with(verb))
}

fn is_prose(literal: &str) -> bool {
    let text = literal.trim_matches('"');
    let words: Vec<&str> = text.split(' ').collect();
    let is_word = |word: &&str| {
        word.len() > 1
            && word
                .trim_end_matches([',', '.', ':', ';'])
                .chars()
                .all(char::is_alphabetic)
    };
    words.windows(2).any(|pair| pair.iter().all(is_word))
        && !is_sql(text)
        && !NOT_FOR_PEOPLE.iter().any(|start| text.starts_with(start))
}

fn find_prose(tokens: TokenStream, found: &mut Vec<String>) {
    let (mut last_name, mut is_attribute) = (String::new(), false);
    for token in tokens {
        match &token {
            TokenTree::Group(group)
                if !is_attribute && !EXEMPT_CALLS.contains(&last_name.as_str()) =>
            {
                find_prose(group.stream(), found);
            }
            TokenTree::Literal(literal) if is_prose(&literal.to_string()) => {
                found.push(literal.to_string())
            }
            _ => {}
        }
        let mark = if let TokenTree::Punct(mark) = &token {
            Some(mark.as_char())
        } else {
            None
        };
        if mark != Some('!') {
            last_name = if let TokenTree::Ident(name) = &token {
                name.to_string()
            } else {
                String::new()
            };
            is_attribute = mark == Some('#');
        }
    }
}

#[test]
fn no_sentence_is_in_the_code() {
    let mut found = Vec::new();
    for source in sources(&PUBLIC_CRATES) {
        find_prose(source.parse().unwrap(), &mut found);
    }
    assert_eq!(found, [""; 0]);
    find_prose(
        r#"#[doc = "an attribute"] f(x.expect("for us"), "for them")"#
            .parse()
            .unwrap(),
        &mut found,
    );
    assert_eq!(found, ["\"for them\""], "the search itself works");
}

#[test]
fn no_word_is_in_a_template() {
    for template in page_files("html") {
        let (mut text, mut in_code, mut is_in_tag) = (String::new(), 0, false);
        for character in template.chars() {
            match character {
                '{' => in_code += 1,
                '}' => in_code -= 1,
                '<' | '>' if in_code == 0 => is_in_tag = character == '<',
                _ => text.extend((in_code == 0 && !is_in_tag).then_some(character)),
            }
        }
        assert!(!text.contains(char::is_alphabetic), "{text}");
    }
}

#[test]
fn the_scripts_use_just_the_texts_that_they_are_given() {
    let (scripts, key) = (
        page_files("js").concat(),
        regex::Regex::new(r#""((?:js|script)_\w+)""#).unwrap(),
    );
    let used: BTreeSet<&str> = key
        .captures_iter(&scripts)
        .map(|found| found.extract::<1>().1[0])
        .collect();
    let given = ["js_", "script_"]
        .into_iter()
        .flat_map(|prefix| Lang::ENGLISH.templates(prefix).into_keys());
    assert_eq!(used, given.collect());
}

#[test]
fn every_key_is_used() {
    let code = sources(&[]).concat() + page_files("html").concat().as_str();
    let first_word = |text: &str| {
        text.trim_start()
            .split([',', ')', ' '])
            .next()
            .unwrap()
            .to_owned()
    };
    let used: BTreeSet<String> = code.split("msg!(").skip(1).map(first_word).collect();
    let is_looked_up = |key: &str| LOOKED_UP.iter().any(|start| key.starts_with(start));
    let mut unused = Vec::new();
    for path in files_under(&root().join("crates/messages/locales/en")) {
        let text = fs::read_to_string(path).unwrap();
        let keys = text
            .lines()
            .filter(|line| line.starts_with(char::is_alphabetic))
            .map(first_word);
        unused.extend(keys.filter(|key| !used.contains(key) && !is_looked_up(key)));
    }
    assert_eq!(unused, [""; 0]);
}

#[test]
fn every_rule_that_the_champion_can_name_is_in_the_phrase_book() {
    let (book, spanish) = (PhraseBook::new("rule_"), "es".parse::<Lang>().unwrap());
    let mut rules = Vec::new();
    for folder in ["src/experts", "src/exact", "src/team", "catalogue"] {
        for path in files_under(&root().join("crates/oracle").join(folder)) {
            if path.extension().unwrap() != "rs" {
                continue;
            }
            let source = fs::read_to_string(path).unwrap();
            find_prose(
                source
                    .split("#[cfg(test)]")
                    .next()
                    .unwrap()
                    .parse()
                    .unwrap(),
                &mut rules,
            );
        }
    }
    assert!(rules.len() > 200, "the search itself works");
    // A fit's terms follow its condition.
    let sentences = rules
        .iter()
        .map(|rule| rule.trim_matches('"').split('=').next().unwrap());
    let phrases = fs::read_to_string(root().join("crates/messages/locales/en/rules.ftl")).unwrap();
    let is_part_of_one = |english: &str| phrases.contains(english.split('{').next().unwrap());
    let is_missing = |english: &&str| {
        spanish.say(book.recognise(english)) == *english && !is_part_of_one(english)
    };
    assert_eq!(sentences.filter(is_missing).collect::<Vec<_>>(), [""; 0]);
}
