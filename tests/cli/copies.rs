//! How often marking finds a copy, and how often it flags honest work.
//!
//! The honest solutions are model-written, each without sight of the others' code.

use std::collections::BTreeSet;
use std::fs;

use adivina_runner::{Files, Recipe, Source};
use adivina_submission::{Likeness, likely_copies};
use regex::{Captures, Regex};

type Solution = (String, String);
type Disguise = fn(&Solution) -> String;

fn honest() -> Vec<Solution> {
    let folder = fs::read_dir(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/programs/honest"
    ))
    .unwrap();
    let solution = |file: fs::DirEntry| {
        (
            file.file_name().into_string().unwrap(),
            fs::read_to_string(file.path()).unwrap(),
        )
    };
    let sorted: BTreeSet<Solution> = folder.flatten().map(solution).collect();
    sorted.into_iter().collect()
}

fn likeness((name, text): &Solution) -> Likeness {
    let source = Source {
        files: Files::single(name, text.as_str()),
        recipe: Recipe::Language {
            source: name.clone(),
        },
    };
    Likeness::of(&source, std::slice::from_ref(name))
}

/// Gives a new name to all that is declared, defined or assigned.
fn renamed((_, text): &Solution) -> String {
    let declaration = Regex::new(
        r"(?m)\b(?:int|char|void|boolean|def|class|for|as)[ *\[\]]+([A-Za-z_]\w*)|^\s*(\w+) = ",
    )
    .unwrap();
    let names: BTreeSet<&str> = declaration
        .captures_iter(text)
        .filter_map(|found| found.get(1).or(found.get(2)))
        .map(|name| name.as_str())
        .collect();
    let rename = |word: &Captures<'_>| match names.iter().position(|name| *name == &word[0]) {
        Some(place) if &word[0] != "main" => format!("my_own_{place}"),
        _ => word[0].to_owned(),
    };
    Regex::new(r"\w+")
        .unwrap()
        .replace_all(text, rename)
        .into_owned()
}

fn reformatted(solution: &Solution) -> String {
    let comment = if solution.0.ends_with(".py") {
        "#"
    } else {
        "//"
    };
    let lines = renamed(solution)
        .replace("    ", "\t")
        .replace(" = ", "=")
        .replace(") {\n", ")\n{\n");
    lines.replace('\n', &format!("  {comment} step\r\n\r\n"))
}

/// Adds a needless statement after every fifth assignment.
fn padded(solution: &Solution) -> String {
    let mut assignments = 0;
    let pad = |found: &Captures<'_>| {
        assignments += 1;
        let padding = format!("{}spare = {assignments};\n", &found[1]);
        found[0].to_owned() + if assignments % 5 == 0 { &padding } else { "" }
    };
    Regex::new(r"(?m)^( +)[\w \[\]]+ \+?= .*\n")
        .unwrap()
        .replace_all(&renamed(solution), pad)
        .into_owned()
}

/// Puts the second half of the paragraphs first.
fn reordered(solution: &Solution) -> String {
    let text = renamed(solution);
    let mut paragraphs: Vec<&str> = text.split("\n\n").collect();
    let half = paragraphs.len() / 2;
    paragraphs.rotate_left(half);
    paragraphs.join("\n\n")
}

#[test]
fn no_honest_pair_is_flagged_in_a_class_of_any_size() {
    let all: Vec<Likeness> = honest().iter().map(likeness).collect();
    assert_eq!(all.len(), 24);
    for size in [2, 5, 24] {
        for class in all.windows(size) {
            assert_eq!(likely_copies(class), []);
        }
    }
}

#[test]
fn every_disguised_copy_is_flagged_and_nothing_else() {
    let solutions = honest();
    let disguises: [(&str, Disguise); 4] = [
        ("renamed", renamed),
        ("reformatted", reformatted),
        ("padded", padded),
        ("reordered", reordered),
    ];
    let mut class: Vec<Likeness> = solutions.iter().map(likeness).collect();
    for (how, disguise) in disguises {
        for (place, solution) in solutions.iter().enumerate() {
            class.push(likeness(&(solution.0.clone(), disguise(solution))));
            let flagged: Vec<[usize; 2]> = likely_copies(&class)
                .into_iter()
                .map(|(pair, _)| pair)
                .collect();
            assert_eq!(flagged, [[place, solutions.len()]], "{} {how}", solution.0);
            class.pop();
        }
    }
}
