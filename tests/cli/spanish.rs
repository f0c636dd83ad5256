//! All that is handed to students and entrants comes in Spanish too.

use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

use crate::club::c_program;
use crate::grade::student;
use crate::support::{Desk, assert_contains};

/// The sources of what students and entrants read.
const TRANSLATED: &str = "crates/text/src/{decode,document,fields,gaps,lines,problem} crates/formula/src/{lib} crates/runner/src/{fault,talk} \
    crates/contest/src/{check,crew,entry,local,play,program_files,sequence/mod,sequence/rows,sequence/shape,report/page,inbox/mod,inbox/layout,inbox/unpack} \
    crates/grading/src/{compare,generate,mark,submissions} src/contest/{add,check,findings,handouts} \
    src/mind/{advice,contradiction,exercise,game_file,grade,notation,play,self_check,setup}";
/// Calls whose texts are in both languages, or else are for programmers or for whoever runs the machine.
const EXEMPT: [&str; 8] = ["tr", "pick", "counted", "expect", "serde", "MachineFault", "running", "cfg"];

fn source(path: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn is_prose(text: &str) -> bool {
    let words: Vec<&str> = text.trim_matches('"').split(' ').collect();
    let is_word = |word: &&str| {
        word.len() > 1 && word.trim_end_matches([',', '.', ':', ';']).chars().all(char::is_alphabetic)
    };
    words.windows(2).any(|pair| pair.iter().all(is_word))
}

/// The prose among `tokens` that is in one language only.
fn untranslated(tokens: TokenStream, found: &mut Vec<String>) {
    let (mut names, mut is_attribute) = (Vec::<String>::new(), false);
    for token in tokens {
        match &token {
            TokenTree::Group(group) => {
                let called = &names[names.len().saturating_sub(2)..];
                if called.last().is_some_and(|name| name == "count") && !group.stream().is_empty() {
                    found.push(format!("count{group}"));
                }
                if !is_attribute && !called.iter().any(|name| EXEMPT.contains(&name.as_str())) {
                    untranslated(group.stream(), found);
                }
                names.clear();
            }
            TokenTree::Literal(literal) if is_prose(&literal.to_string()) => found.push(literal.to_string()),
            TokenTree::Ident(name) => names.push(name.to_string()),
            TokenTree::Punct(mark) if !"!:".contains(mark.as_char()) => names.clear(),
            _ => {}
        }
        is_attribute = matches!(&token, TokenTree::Punct(mark) if mark.as_char() == '#' || (is_attribute && mark.as_char() == '!'));
    }
}

#[test]
fn no_message_lacks_its_translation() {
    let mut found = Vec::new();
    for (folder, files) in
        TRANSLATED.split_whitespace().map(|group| group.trim_end_matches('}').split_once('{').unwrap())
    {
        for file in files.split(',') {
            let text = source(&format!("{folder}{file}.rs"));
            untranslated(text.split("#[cfg(test)]").next().unwrap().parse().unwrap(), &mut found);
        }
    }
    assert_eq!(found, [""; 0]);
    untranslated(r#"f(tr!("in both", "en ambos"), "in one", count(1, "peg"))"#.parse().unwrap(), &mut found);
    assert_eq!(found.len(), 2, "the search itself works");
}

#[test]
fn the_report_and_the_rules_lack_no_translation() {
    let (mut text, mut depth) = (String::new(), 0);
    for character in source("crates/contest/templates/report.html").chars() {
        depth += i32::from("<{".contains(character));
        text.extend((depth == 0).then_some(character));
        depth -= i32::from(">}".contains(character));
    }
    assert!(!text.contains(char::is_alphabetic), "{text}");

    let shape = |language: &str| {
        let rules = source(&format!("crates/contest/starter/rules.{language}.md"));
        ["\n#", "\n- ", "\n\n", "{", "`"].map(|mark| rules.matches(mark).count())
    };
    assert_eq!(shape("en"), shape("es"));
}

#[test]
fn a_spanish_contest_speaks_spanish_but_its_json_stays_the_same() {
    let desk = Desk::new();
    desk.run("contest init nuevo --lang es").success();
    assert_contains(&desk.read("nuevo/REGLAS.md"), &["las reglas", "| 10 s | 30 s | 512 MB |"]);
    assert_contains(&desk.run("contest rules nuevo").success(), &["las reglas"]);

    desk.enter_echoes(&["ana"]);
    desk.enter_c("bea", "abort()", "");
    let in_english = [
        desk.run("contest check club/entries/bea --json").stdout,
        desk.json("contest run club --fresh").to_string(),
    ];
    desk.write("club/contest.toml", "language = 'es'");
    let in_spanish = [
        desk.run("contest check club/entries/bea --json --lang es").stdout,
        desk.json("contest run club --fresh").to_string(),
    ];
    assert_eq!(in_english, in_spanish);
    assert_contains(
        &desk.read("club/results/report.html"),
        &["lang=\"es\"", "Clasificación", "se cerró de golpe en 10 rondas"],
    );
    assert_contains(
        &desk.run("contest check club/entries/bea").stdout,
        &["en el turno 1 de su propia secuencia 1", "ayuda"],
    );
    assert_contains(&desk.run("contest check club/entries/bea --lang en").stdout, &["at turn 1"]);
    desk.write("roto.c", c_program("?", ""));
    assert_contains(
        &desk.run("contest add club eva roto.c").stdout,
        &["Hola, eva", "no hay secuencias", "no compila"],
    );
}

#[test]
fn marks_and_games_come_in_spanish() {
    let desk = Desk::new();
    desk.write("clase/ana.c", student("only-exact"));
    assert_contains(
        &desk.run("mind grade clase --lang es").success(),
        &["estudiante", "esta propuesta contradice la propuesta 2"],
    );
    assert_eq!(desk.json("mind grade clase --lang es"), desk.json("mind grade clase"));
    let game = desk
        .run_with_input("mind play --board 4x6 --secret 1234 --lang es", "12\n1122\npista\ndeshacer\n1234\n")
        .success();
    assert_contains(
        &game,
        &["tiene 2 fichas", "Quedan 208 secretos", "retirado la fila 1", "adivinado en 1 intento!"],
    );
}
